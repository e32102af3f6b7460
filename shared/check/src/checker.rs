//! The readers, set up from a configuration.

use aws_config::SdkConfig;
use jiff::Timestamp;
use truedrift_config::Config;
use truedrift_live::{ReadOptions, Session};
use truedrift_normalize::{JudgeContext, Resource};
use truedrift_sources::{Kind, Source, manifest};

use crate::reading::{Reading, Terms};
use crate::report::Report;

/// Reads the live side of sources. Its checks share credentials and rate limits.
pub struct Checker {
    config: Config,
    session: Session,
}

/// A whole source in memory, with the live side of its resources. A [`Reading`] takes far less room.
pub struct Observation {
    /// What reports call it.
    pub name: String,
    /// Its resources.
    pub source: Source,
}

impl Checker {
    /// Sends no request.
    pub fn new(aws: &SdkConfig, config: Config) -> Self {
        let session = Session::new(aws, config.roles.clone());
        Self { session: session.reading_string_parameters(config.reads_string_parameters()), config }
    }

    /// The one that it was made with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Fills in the live side of `resources`, which belong to the source called `name`.
    pub async fn read_live(&self, name: &str, resources: &mut [Resource], mut options: ReadOptions) {
        options.default_region = self.config.default_region(name).map(str::to_owned).or(options.default_region);
        self.session.read(resources, &options).await;
    }

    /// Reads the live side of `source`. A plan has its own, so AWS is not asked.
    pub async fn observe(&self, name: &str, mut source: Source, options: ReadOptions) -> Observation {
        if source.kind != Kind::Plan {
            self.read_live(name, &mut source.resources, options).await;
        }
        if source.kind == Kind::Manifest {
            source.resources.iter_mut().for_each(manifest::keep_to_the_declared);
        }
        Observation { name: name.to_owned(), source }
    }
}

impl Observation {
    /// Judges all of it, and applies the ignores that hold at `now`.
    pub fn judge(&self, config: &Config, context: &JudgeContext, now: Timestamp) -> Report {
        let terms = Terms { seen: context.open.clone(), ..Terms::new(config, now) };
        Reading::of(&self.name, &self.source, &terms).judge(context.elsewhere.clone()).report
    }
}
