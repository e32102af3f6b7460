//! Reading is slow and judging is pure, so they are two steps: one observation can be judged twice.

use aws_config::SdkConfig;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use truedrift_live::{ReadOptions, Session};
use truedrift_normalize::{Memory, rules};
use truedrift_sources::{Kind, Source, manifest};

use crate::{Config, Report};

pub struct Checker {
    config: Config,
    session: Session,
}

/// A source with the live side of its resources.
pub struct Observation {
    pub name: String,
    pub source: Source,
}

impl Checker {
    pub fn new(aws: &SdkConfig, config: Config) -> Self {
        Self { session: Session::new(aws, config.roles.clone()), config }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Reads the live side of `source`. A plan has its own, so AWS is not asked.
    pub async fn observe(&self, name: &str, mut source: Source, mut options: ReadOptions) -> Observation {
        if source.kind != Kind::Plan {
            options.default_region = self.config.default_region(name).map(str::to_owned).or(options.default_region);
            self.session.read(&mut source.resources, &options).await;
        }
        if source.kind == Kind::Manifest {
            source.resources.iter_mut().for_each(manifest::keep_to_the_declared);
        }
        Observation { name: name.to_owned(), source }
    }
}

impl Observation {
    pub fn judge(&self, config: &Config, memory: &Memory, now: Timestamp) -> Report {
        let rules: Vec<_> =
            rules::ALL.iter().copied().filter(|rule| !config.disabled_rules.contains(rule.id)).collect();
        let mut judgement = truedrift_normalize::judge(&self.name, &self.source.resources, &rules, memory);
        if self.source.kind == Kind::Manifest {
            manifest::respell(&self.source.resources, &mut judgement.findings, &mut judgement.unchecked);
        }
        let mut notes = self.source.notes.clone();
        notes.extend(config.apply_ignores(&self.name, &mut judgement.findings, TimeZone::UTC.to_datetime(now).date()));
        judgement.findings.sort_by_key(|finding| (finding.verdict, finding.severity));
        Report {
            source: self.name.clone(),
            kind: Some(self.source.kind),
            checked: judgement.checked + self.source.unchanged,
            findings: judgement.findings,
            unchecked: judgement.unchecked,
            notes,
            error: self.source.fault.clone(),
            resource_ids: judgement.resource_ids,
        }
    }
}
