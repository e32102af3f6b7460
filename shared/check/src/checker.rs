//! The readers, set up from a configuration.

use std::sync::Arc;

use aws_config::SdkConfig;
use jiff::Timestamp;
use truedrift_config::Config;
use truedrift_live::{ReadOptions, Session};
use truedrift_normalize::lead::Call;
use truedrift_normalize::unmanaged::{Area, Holdings, OTHER_SERVICES};
use truedrift_normalize::{Cause, JudgeContext, Live, Resource, Unread};
use truedrift_sources::{Document, Kind, Source, manifest};

use crate::fallback::{FallbackReader, Handover};
use crate::reading::{Reading, Terms};
use crate::report::Report;
use crate::session::{KeptSession, session};
use crate::trail::Inquiry;
use crate::unmanaged::{Home, Sighter, Sighting, Stacks};

/// Reads the live side of sources. Its checks share credentials and rate limits.
pub struct Checker {
    config: Config,
    session: Arc<Session>,
    fallback: Option<Arc<dyn FallbackReader>>,
    stacks: Stacks,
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
        Self::in_session(session(aws, &config).into(), config)
    }

    /// One whose checks share their calls where they begin together.
    pub fn for_many(aws: &SdkConfig, config: Config) -> Self {
        Self::in_session(session(aws, &config).sharing_replies().into(), config)
    }

    /// One that goes on with the credentials and rate limits of the last.
    pub fn continuing(kept: &KeptSession, aws: &SdkConfig, config: Config) -> Self {
        Self::in_session(kept.take_up(aws, &config), config)
    }

    fn in_session(session: Arc<Session>, config: Config) -> Self {
        Self { session, config, fallback: None, stacks: Stacks::default() }
    }

    /// From now on takes only its part of the rates of `account`, which this many `workers` are reading.
    pub fn share_rates(&self, account: &str, workers: u32) {
        self.session.share_rates(account, workers);
    }

    /// Has `reader` read what no native reader knows, which is otherwise unchecked as unsupported.
    #[must_use]
    pub fn with_fallback(self, reader: Arc<dyn FallbackReader>) -> Self {
        Self { fallback: Some(reader), ..self }
    }

    /// The one that it was made with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Fills in the live side of `resources`, which come from `document`, the source called `name`.
    pub async fn read_live(&self, name: &str, document: &Document, resources: &mut [Resource], options: ReadOptions) {
        let options = &self.options_for(name, options);
        let Some(fallback) = self.fallback.as_deref() else { return self.session.read(resources, options).await };
        let mut handed_over = Vec::new();
        for resource in resources.iter_mut() {
            let is_native = truedrift_live::can_read(&resource.type_name);
            let is_wanted = matches!(resource.live, Live::Unasked)
                && !resource.is_state_only()
                && (!is_native || self.config.prefers_plugin(&resource.type_name));
            let provenance = is_wanted.then(|| document.provenance(&resource.address)).flatten();
            handed_over.push(provenance.filter(|provenance| match fallback.lacks(&provenance.provider) {
                Some(_) if is_native => false,
                Some(why) => {
                    resource.live = Live::Unread(why);
                    options.progress.iter().for_each(|progress| progress(1));
                    false
                }
                None => {
                    resource.live = Live::Unread(Unread::new(Cause::OutOfTime, ""));
                    true
                }
            }));
        }
        self.session.read(resources, options).await;

        let pairs = resources.iter_mut().zip(handed_over);
        let resources = pairs.filter_map(|(resource, provenance)| Some((resource, provenance?))).collect();
        let reads =
            fallback.read(Handover { source: name, resources, config: &self.config, session: &self.session, options });
        match options.deadline {
            Some(deadline) => drop(tokio::time::timeout_at(deadline, reads).await),
            None => reads.await,
        }
    }

    /// The write calls that CloudTrail's history has on a resource of the source called `name`.
    pub async fn look_up(&self, name: &str, inquiry: &Inquiry, options: ReadOptions) -> Result<Vec<Call>, Unread> {
        inquiry.ask(&self.session, self.options_for(name, options).default_region.as_deref()).await
    }

    /// The services that a sweep can list.
    pub fn listed_services(&self) -> Vec<&'static str> {
        let of_plugins = self.fallback.as_ref().is_some_and(|plugins| plugins.can_list()).then_some(OTHER_SERVICES);
        truedrift_live::listed_services().map(|(service, _)| service).chain(of_plugins).collect()
    }

    /// Asks whose the credentials are.
    pub async fn home(&self) -> Result<Home, Unread> {
        Ok(Home { account: self.session.own_account().await?, region: self.session.region().map(str::to_owned) })
    }

    /// Lists `area`. What `holdings` lack is held against the stacks in these `regions`.
    pub async fn sight(&self, area: &Area, holdings: &Holdings, regions: &[String], options: &ReadOptions) -> Sighting {
        let Self { session, config, stacks, fallback } = self;
        Sighter { session, fallback: fallback.as_deref(), stacks, config, options }.sight(area, holdings, regions).await
    }

    fn options_for(&self, name: &str, options: ReadOptions) -> ReadOptions {
        let default_region = self.config.default_region(name).map(str::to_owned).or(options.default_region);
        ReadOptions { default_region, ..options }
    }

    /// Reads the live side of `source` with the native readers. A plan has its own, so AWS is not asked.
    pub async fn observe(&self, name: &str, mut source: Source, options: ReadOptions) -> Observation {
        if source.kind != Kind::Plan {
            self.session.read(&mut source.resources, &self.options_for(name, options)).await;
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
