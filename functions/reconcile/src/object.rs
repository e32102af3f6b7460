//! A look at a state, plan or manifest in a watched bucket.

use jiff::{SignedDuration, Timestamp};
use truedrift_alert::guard::lock::{Guard, unreadable};
use truedrift_alert::guard::owners::OtherStates;
use truedrift_alert::news::record::SourceRecord;
use truedrift_alert::news::result::{CheckResult, Checked};
use truedrift_alert::runtime::job::Check;
use truedrift_alert::{Attempt, Checkable};
use truedrift_check::Location;
use truedrift_check::bucket;
use truedrift_live::ReadOptions;
use truedrift_sources::{Kind, Source};

use crate::handler::{Invocation, PATIENT_HOPS};

pub struct Object<'a> {
    invocation: &'a Invocation<'a>,
    check: &'a Check,
    name: String,
}

impl Checkable for Object<'_> {
    fn is_audited(&self) -> bool {
        true
    }

    fn name(&self) -> &str {
        &self.name
    }

    async fn look(&mut self, entry: &SourceRecord) -> Attempt {
        self.try_look(entry).await.into()
    }
}

impl<'a> Object<'a> {
    pub fn new(invocation: &'a Invocation<'a>, check: &'a Check) -> Self {
        Self { invocation, check, name: check.object.to_string() }
    }

    async fn try_look(&self, entry: &SourceRecord) -> Result<Checked, Attempt> {
        let Invocation { deployment, checker, .. } = self.invocation;
        let config = checker.config();
        if !deployment.watches(&self.check.object, config) {
            return Err(Attempt::Saw(CheckResult::Removed));
        }
        let (object, source) = self.fetch().await?;
        match source {
            Ok(plan) if plan.kind == Kind::Plan && self.check.uploaded => return self.judge(plan, entry).await,
            Ok(plan) if plan.kind == Kind::Plan => return Err(Attempt::Saw(CheckResult::OldPlan)),
            _ => {}
        }

        let now = Timestamp::now();
        let age = now.duration_since(object.modified).max(SignedDuration::ZERO);
        let wait = SignedDuration::from_secs(config.alerts.settle_seconds.into()) - age;
        let source = source.map_err(|error| Attempt::Saw(CheckResult::Invalid { cause: error.to_string() }))?;
        if wait.is_positive() {
            return Err(Attempt::Later { wait, reason: "it has only just been written".to_owned() });
        }

        let wanted_at = self.check.wanted_at.unwrap_or(now);
        let guard =
            Guard { aws: &deployment.aws, buckets: &deployment.buckets, config, state: &self.check.object, wanted_at };
        let stale_lock = guard.enter().await?;
        let checked = self.judge(source, entry).await?;
        guard.leave(&object.etag).await?;
        Ok(Checked { stale_lock, ..checked })
    }

    /// A state counts as it is now, but a plan as it was uploaded, even if the next has taken its place.
    async fn fetch(&self) -> Result<(bucket::Object, Result<Source, truedrift_sources::Error>), Attempt> {
        let fetch = async |version| {
            let fetched = self.invocation.deployment.buckets.fetch(&self.check.object, version).await;
            let object = fetched.map_err(|error| unreadable("it cannot be read", &error))?;
            Ok(object.map(|mut object| {
                let source = truedrift_sources::parse(&std::mem::take(&mut object.bytes));
                (object, source)
            }))
        };
        let current = fetch(None).await?;
        let may_be_replaced_plan = current.as_ref().is_none_or(|(object, source)| {
            object.version != self.check.version && !matches!(source, Ok(source) if source.kind != Kind::Plan)
        });
        if let Some(version) = self.check.version.as_deref().filter(|_| may_be_replaced_plan) {
            match fetch(Some(version)).await {
                Ok(Some((object, Ok(plan)))) if plan.kind == Kind::Plan => return Ok((object, Ok(plan))),
                // A key that never had this version is refused like a bad request.
                Err(Attempt::Saw(CheckResult::Unreadable { lasting: true, .. })) if current.is_none() => {}
                Err(unreadable) => return Err(unreadable),
                Ok(_) => {}
            }
        }
        current.ok_or(Attempt::Saw(CheckResult::Removed))
    }

    async fn judge(&self, source: Source, entry: &SourceRecord) -> Result<Checked, Attempt> {
        let Invocation { deployment, owners, checker, deadline, .. } = self.invocation;
        let config = checker.config();
        let options = ReadOptions { deadline: Some(*deadline), ..ReadOptions::default() };
        let observation = checker.observe(&self.name, source, options).await;
        let other_states = async || {
            let is_watched = |object: &Location| deployment.watches(object, config);
            let gathered =
                owners.gather(&deployment.buckets, &deployment.watched_buckets, is_watched, &self.name, config).await;
            let elsewhere = gathered.map_err(|error| unreadable("the other states cannot be read", &error))?;
            // In a large estate some run is always in progress, so it is not waited for without end.
            Ok(OtherStates {
                run_in_progress: elsewhere.run_in_progress && self.check.hops < PATIENT_HOPS,
                ..elsewhere
            })
        };
        Checked::judge(&observation, config, entry, other_states).await
    }
}
