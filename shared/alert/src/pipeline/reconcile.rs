//! One check of one source: look, look again if there is news, commit, deliver.

use jiff::SignedDuration;
use truedrift_normalize::{Cause, Unchecked};

use crate::backend::Backend;
use crate::delivery::outbox::Delivery;
use crate::ledger::{Edit, Error, Ledger, entry_key};
use crate::news::diff::LedgerDiff;
use crate::news::record::SourceRecord;
use crate::news::result::{CheckResult, Checked};

/// How often a worker starts over because another one recorded a sighting first.
const MOST_STARTS: u32 = 3;

/// A source that can be looked at.
#[expect(async_fn_in_trait, reason = "callers know the implementation, so they see whether its futures are Send")]
pub trait Checkable {
    fn name(&self) -> &str;

    /// Whether a deployment watches it.
    fn is_audited(&self) -> bool;

    /// Reads it afresh, and judges it with what `entry` remembers.
    async fn look(&mut self, entry: &SourceRecord) -> Attempt;
}

pub enum Attempt {
    Saw(CheckResult),
    /// A run may be in progress, so what is there now means nothing. Worth another look in no less than `wait`.
    Later {
        wait: SignedDuration,
        reason: String,
    },
}

impl From<Result<Checked, Attempt>> for Attempt {
    fn from(checked: Result<Checked, Attempt>) -> Self {
        checked.map_or_else(|otherwise| otherwise, |checked| Self::Saw(CheckResult::Checked(Box::new(checked))))
    }
}

/// A subject of which it is already known what a look would find.
pub struct KnownResult<'a> {
    pub name: &'a str,
    pub audited: bool,
    pub sighting: CheckResult,
}

impl Checkable for KnownResult<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn is_audited(&self) -> bool {
        self.audited
    }

    async fn look(&mut self, _: &SourceRecord) -> Attempt {
        Attempt::Saw(self.sighting.clone())
    }
}

#[derive(Default)]
pub struct Outcome {
    /// `None` if the check was put off.
    pub sighting: Option<CheckResult>,
    /// Why it was put off.
    pub postponed: Option<String>,
    /// The source needs another check, in no less than this.
    pub again_in: Option<SignedDuration>,
    /// A resource was in a passing state.
    pub busy: bool,
    pub delivery: Delivery,
}

impl Outcome {
    fn later(wait: SignedDuration, reason: String) -> Self {
        Self { postponed: Some(reason), again_in: Some(wait), ..Self::default() }
    }
}

impl<B: Backend> Ledger<B> {
    /// Checks `subject`, and tells the topics what has changed. After an error it is safe, and needed, to call again.
    pub async fn reconcile(&self, subject: &mut impl Checkable) -> Result<Outcome, Error> {
        let (mut outcome, has_unsent) = self.record(subject).await?;
        if has_unsent {
            outcome.delivery = self.deliver(subject.name()).await?;
        }
        Ok(outcome)
    }

    /// Also says whether the outbox has anything in it.
    async fn record(&self, subject: &mut impl Checkable) -> Result<(Outcome, bool), Error> {
        let (source, audited) = (subject.name().to_owned(), subject.is_audited());
        for _ in 0..MOST_STARTS {
            let known = self.entry(&source).await?;
            let (sighting, news) = match self.look_twice(subject, &known).await {
                Ok(seen) => seen,
                Err(postponed) => return Ok((*postponed, !known.outbox.is_empty())),
            };
            let commit = |entry: &mut SourceRecord| {
                let (now, unsent) = (self.backend.now(), entry.outbox.len());
                entry.source.clone_from(&source);
                entry.audited |= audited;
                let is_plan = matches!(&sighting, CheckResult::Checked(checked) if checked.is_plan());
                if entry.revision == 0 && matches!(sighting, CheckResult::Removed) {
                    Edit::Leave(Some(false))
                } else if entry.revision == known.revision || is_plan {
                    let news = if is_plan { &self.news(entry, &sighting) } else { &news };
                    entry.record(&sighting, news, self.settings.failed_checks, now);
                    Edit::Write(Some(!entry.outbox.is_empty()))
                } else {
                    // Either sighting may be the later one. That matters only if they disagree.
                    let (news, held) = (self.news(entry, &sighting), entry.held.clone());
                    entry.record(&sighting, &news, self.settings.failed_checks, now);
                    let agrees = entry.outbox.len() == unsent && entry.held.keys().eq(held.keys());
                    Edit::Leave(agrees.then_some(unsent > 0))
                }
            };
            if let Some(has_unsent) = self.update(&entry_key(&source), commit).await? {
                return Ok((self.outcome(sighting, &news, &known), has_unsent));
            }
        }
        Ok((Outcome::later(SignedDuration::ZERO, "other checks of it keep finishing first".to_owned()), true))
    }

    async fn look_twice(
        &self,
        subject: &mut impl Checkable,
        known: &SourceRecord,
    ) -> Result<(CheckResult, LedgerDiff), Box<Outcome>> {
        let mut look = async || match subject.look(known).await {
            Attempt::Saw(sighting) => {
                let news = self.news(known, &sighting);
                Ok((sighting, news))
            }
            Attempt::Later { wait, reason } => Err(Box::new(Outcome::later(wait, reason))),
        };
        let (first, news) = look().await?;
        if news.is_empty() {
            return Ok((first, news));
        }
        self.backend.sleep(SignedDuration::from_secs(self.settings.second_read_seconds.into())).await;
        match look().await? {
            (second @ (CheckResult::Unreadable { .. } | CheckResult::Invalid { .. }), none) => Ok((second, none)),
            (second, again) if std::mem::discriminant(&first) == std::mem::discriminant(&second) => {
                let confirmed = news.confirmed_by(again, &second);
                Ok((first, confirmed))
            }
            _ => Err(Box::new(Outcome::later(SignedDuration::ZERO, "it changed during the check".to_owned()))),
        }
    }

    fn news(&self, entry: &SourceRecord, sighting: &CheckResult) -> LedgerDiff {
        LedgerDiff::between(entry, sighting, self.hold(), self.backend.now())
    }

    fn hold(&self) -> SignedDuration {
        SignedDuration::from_mins(self.settings.hold_minutes.into())
    }

    fn outcome(&self, sighting: CheckResult, news: &LedgerDiff, known: &SourceRecord) -> Outcome {
        let now = self.backend.now();
        let hold_ends = news.held.values().map(|since| self.hold() - now.duration_since(*since));
        let is_passing_failure = matches!(sighting, CheckResult::Unreadable { lasting: false, .. });
        let soon = news.in_doubt || (is_passing_failure && known.standing_problem().is_none());
        let is_busy = |unchecked: &Unchecked| unchecked.why.cause == Cause::Busy;
        let busy = matches!(&sighting, CheckResult::Checked(checked)
            if !checked.is_plan() && checked.report.unchecked.iter().any(is_busy));
        Outcome {
            again_in: hold_ends.filter(SignedDuration::is_positive).chain(soon.then_some(SignedDuration::ZERO)).min(),
            busy,
            sighting: Some(sighting),
            ..Outcome::default()
        }
    }
}
