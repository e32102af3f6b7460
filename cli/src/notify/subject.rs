//! One of the command's sources, as the ledger looks at it.

use std::collections::BTreeSet;

use jiff::Timestamp;
use truedrift_alert::guard::lock::Guard;
use truedrift_alert::guard::owners::OtherStates;
use truedrift_alert::news::record::SourceRecord;
use truedrift_alert::news::result::{CheckResult, Checked};
use truedrift_alert::runtime::deployment::is_source;
use truedrift_alert::{Attempt, Checkable};
use truedrift_check::{Location, Report};
use truedrift_live::ReadOptions;
use truedrift_sources::{Kind, Source};

use super::Run;
use crate::input::Input;

struct Loaded<'a> {
    run: &'a Run<'a>,
    input: &'a Input,
    /// From the last look.
    report: Option<Report>,
}

pub(super) async fn check(run: &Run<'_>, input: &Input) -> (Report, anyhow::Result<()>) {
    let mut loaded = Loaded { run, input, report: None };
    let outcome = run.ledger.reconcile(&mut loaded).await;
    if loaded.report.is_none() {
        // The ledger could not be read. The report is still wanted.
        loaded.look(&SourceRecord::default()).await;
    }
    let mut report = loaded.report.unwrap_or_default();
    let result = outcome.map_err(anyhow::Error::from).and_then(|outcome| {
        report.notes.extend(outcome.postponed.map(|reason| format!("no alert was sent, because {reason}")));
        match outcome.sighting {
            Some(CheckResult::Unreadable { cause, .. }) => {
                anyhow::bail!("no drift was sent for {}: {cause}", input.name)
            }
            Some(CheckResult::Checked(checked)) => report.notes.extend(checked.stale_lock),
            _ => {}
        }
        if outcome.again_in.is_some_and(|wait| wait.is_positive()) {
            report.notes.push("new drift alerts at a later check, once it has lasted for hold_minutes".to_owned());
        }
        Ok(())
    });
    (report, result)
}

impl Checkable for Loaded<'_> {
    fn name(&self) -> &str {
        &self.input.name
    }

    fn is_audited(&self) -> bool {
        false
    }

    async fn look(&mut self, entry: &SourceRecord) -> Attempt {
        match &self.input.source {
            Ok(source) => self.look_at(source, entry).await.into(),
            Err(cause) => {
                self.report = Some(Report::failed(&self.input.name, cause));
                match self.input.name.parse() {
                    // A key that was never checked is more likely a mistake.
                    Ok(object) if entry.checked_at.is_some() && self.run.is_gone(&object).await => {
                        Attempt::Saw(CheckResult::Removed)
                    }
                    _ => Attempt::Saw(CheckResult::Invalid { cause: cause.clone() }),
                }
            }
        }
    }
}

impl Loaded<'_> {
    async fn look_at(&mut self, source: &Source, entry: &SourceRecord) -> Result<Checked, Attempt> {
        let Run { aws, buckets, checker, options, .. } = self.run;
        let (name, config) = (&self.input.name, checker.config());
        let object = self.input.object.as_ref().filter(|_| source.kind != Kind::Plan);
        let guard =
            object.map(|(state, etag)| (Guard { aws, buckets, config, state, wanted_at: Timestamp::now() }, etag));
        let entered = match &guard {
            Some((guard, _)) => guard.enter().await,
            None => Ok(None),
        };

        // A lock keeps back the alert, and not the report.
        let progress = options.progress.clone().filter(|_| self.report.is_none());
        let observation = checker.observe(name, source.clone(), ReadOptions { progress, ..(*options).clone() }).await;
        let other_states = async || Ok::<_, std::convert::Infallible>(self.other_states().await);
        let Ok(checked) = Checked::judge(&observation, config, entry, other_states).await;
        self.report = Some(checked.report.clone());

        let stale_lock = entered?;
        if let Some((guard, etag)) = guard {
            guard.leave(etag).await?;
        }
        let claims = self.run.claims.iter().find(|(owner, _)| owner == name).filter(|_| object.is_none());
        Ok(Checked { stale_lock, claims: claims.map(|(_, claims)| claims.clone()), ..checked })
    }

    /// The other inputs and, with a ledger, every state that it leads to. The command cannot come back later, so it
    /// does not wait for other runs, and names what it could not read.
    async fn other_states(&self) -> OtherStates {
        let mut elsewhere = match &self.run.args.ledger {
            Some(ledger) => self
                .known_to(ledger)
                .await
                .unwrap_or_else(|error| OtherStates { unread: vec![format!("{error:#}")], ..OtherStates::default() }),
            None => OtherStates::default(),
        };
        for (_, claims) in self.run.claims.iter().filter(|(owner, _)| *owner != self.input.name) {
            elsewhere.claims.merge(claims.clone());
        }
        OtherStates { run_in_progress: false, ..elsewhere }
    }

    async fn known_to(&self, url: &Location) -> anyhow::Result<OtherStates> {
        let Run { buckets, checker, ledger, audit, owners, claims, .. } = self.run;
        let (entries, _) = ledger.entries().await?;
        let entries: Vec<_> =
            entries.into_iter().filter(|entry| !entry.removed && !entry.is_forgotten(Timestamp::now())).collect();
        let (audited, config) = (audit.watch(), checker.config());
        let own = self.input.object.as_ref().map(|(object, _)| object);

        let recorded: BTreeSet<Location> = entries.iter().filter_map(|entry| entry.source.parse().ok()).collect();
        let names = recorded.iter().chain(own).map(|object| &object.bucket).chain(&audit.buckets).cloned().collect();
        let is_watched = |object: &Location| {
            let beside_own =
                own.is_some_and(|own| own.bucket == object.bucket) && is_source(object, &config.watch, url);
            let deployed = audit.buckets.contains(&object.bucket) && is_source(object, &audited, url);
            beside_own || deployed || recorded.contains(object)
        };
        let own = own.map(Location::to_string).unwrap_or_default();
        let mut elsewhere = owners.gather(buckets, &names, is_watched, &own, config).await?;

        // An input's own claims are newer than those that its entry has.
        for entry in entries.into_iter().filter(|entry| claims.iter().all(|(input, _)| *input != entry.source)) {
            elsewhere.claims.merge(entry.claims.unwrap_or_default());
        }
        Ok(elsewhere)
    }
}
