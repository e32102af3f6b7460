//! What may be said of an estate. It knows nothing of how the product judges.

use serde_json::Value;
use truedrift_alert::alert::Resolution;
use truedrift_normalize::{Change, Finding};

use crate::estate::{Estate, NETWORK, port_of};

/// Something that can drift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// That of this stack's queue.
    Delay(usize),
    /// That of a rule resource.
    Prefix { stack: usize, port: u64 },
    /// A member of the group that no resource accounts for.
    Stray { port: u64, prefix: u8 },
}

/// A finding, in the estate's own terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Told {
    pub subject: Subject,
    /// `None` for a stray.
    pub expected: Option<u64>,
    pub actual: u64,
}

impl Told {
    /// `None` for drift of a kind that no estate ever has, such as a deletion.
    pub fn of(finding: &Finding, stack: usize) -> Option<Self> {
        let prefix = |range: &Value| range.as_str()?.rsplit_once('/')?.1.parse::<u8>().ok();
        let Finding { expected, actual, .. } = finding;
        let (subject, expected, actual) = match (finding.attribute.as_deref()?, finding.change) {
            ("delay_seconds", _) => (Subject::Delay(stack), expected.as_u64(), actual.as_u64()?),
            ("cidr_ipv4", _) => {
                let subject = Subject::Prefix { stack, port: port_of(&finding.address) };
                (subject, prefix(expected).map(u64::from), prefix(actual)?.into())
            }
            ("ingress", Change::Added) => {
                let prefix = prefix(&actual["cidr_blocks"][0])?;
                (Subject::Stray { port: actual["from_port"].as_u64()?, prefix }, None, prefix.into())
            }
            _ => return None,
        };
        Some(Self { subject, expected, actual })
    }

    pub fn has_ended(&self, how: Resolution, estate: &Estate) -> bool {
        let (recorded, live) = self.subject.sides(estate);
        let is_so = match how {
            Resolution::Reverted => live == self.expected,
            Resolution::Adopted => live == Some(self.actual) && recorded == live,
            Resolution::Unwatched => matches!(self.subject, Subject::Prefix { .. }) && recorded.is_none(),
            Resolution::Settled | Resolution::Explained => true,
            Resolution::Ignored => false,
        };
        is_so && self.subject.drift(estate).is_none()
    }
}

impl Subject {
    /// Those that have drifted, each with its live value.
    pub fn drifted(estate: &Estate) -> impl Iterator<Item = (Self, u64)> {
        let of_rules = estate.rules.iter().flat_map(|rule| {
            let stray = rule.live.map(|prefix| Self::Stray { port: rule.port, prefix });
            stray.into_iter().chain(rule.owner.map(|(stack, _)| Self::Prefix { stack, port: rule.port }))
        });
        (0..2).map(Self::Delay).chain(of_rules).filter_map(|subject| Some((subject, subject.drift(estate)?)))
    }

    pub fn stack(self) -> usize {
        match self {
            Self::Delay(stack) | Self::Prefix { stack, .. } => stack,
            Self::Stray { .. } => NETWORK,
        }
    }

    /// The live value, if it is drift.
    pub fn drift(self, estate: &Estate) -> Option<u64> {
        let (recorded, live) = self.sides(estate);
        live.filter(|_| live != recorded)
    }

    /// A stray that a refresh has copied into the state shows only to a ledger that saw it before.
    pub fn is_covered_up(self, estate: &Estate) -> bool {
        matches!(self, Self::Stray { port, prefix } if estate.rule(port).copied == Some(prefix))
    }

    /// What is accounted for, and what is live.
    fn sides(self, estate: &Estate) -> (Option<u64>, Option<u64>) {
        let (recorded, live) = match self {
            Self::Delay(stack) => {
                return (Some(estate.stacks[stack].recorded_delay), Some(estate.stacks[stack].live_delay));
            }
            Self::Prefix { port, .. } => {
                let rule = estate.rule(port);
                (rule.owner.map(|(_, recorded)| recorded), rule.live)
            }
            // A rule in the group's own state answers for whatever it has become. Of one in another state only the
            // recorded side is known, so its widening is drift in both states.
            Self::Stray { port, prefix } => {
                let rule = estate.rule(port);
                let is_owned = rule.owner.is_some_and(|(stack, recorded)| stack == NETWORK || recorded == prefix);
                ((is_owned || rule.is_being_made).then_some(prefix), rule.live.filter(|live| *live == prefix))
            }
        };
        (recorded.map(u64::from), live.map(u64::from))
    }
}
