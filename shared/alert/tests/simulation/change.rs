//! What people and Terraform do to an estate.

use fastrand::Rng;
use jiff::Timestamp;
use serde_json::json;
use truedrift_check::trail::Record;

use crate::estate::{Estate, GROUP, NARROW, NETWORK, Rule, queue_url};
use crate::truth::Subject;

/// No change by hand gives a value that was there before, unless it undoes another.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    SetDelay(usize, u64),
    /// Makes, widens, narrows or deletes the rule of this port.
    SetRule(u64, Option<u8>),
    Apply(usize, Apply),
}

/// It changes the live side first, and then the state.
#[derive(Clone, Copy, Debug)]
pub enum Apply {
    /// Undoes drift, adopts it, or asks for a third value.
    Delay(u64),
    Create(u64),
    /// Imports a rule, or undoes or adopts its widening.
    Own(u64, u8),
    Destroy(u64),
    /// Copies the live rules into the group.
    Refresh,
}

impl Change {
    /// Mostly drift where there is none, and else what becomes of it. `number` counts the changes.
    pub fn choose(estate: &Estate, number: u8, random: &mut Rng) -> Self {
        let drifted = Vec::from_iter(Subject::drifted(estate).map(|(subject, _)| subject));
        let mut tries = if random.u8(..4) == 0 { 1 } else { 20 };
        loop {
            let Some(change) = Self::any(estate, number, random) else { continue };
            let is_by_hand = !matches!(change, Self::Apply(..));
            tries -= 1;
            if tries == 0 || drifted.is_empty() && is_by_hand || drifted.iter().any(|subject| change.touches(*subject))
            {
                return change;
            }
        }
    }

    /// CloudTrail's record of the call that makes it. A refresh makes none.
    pub fn call(self, now: Timestamp) -> Option<Record> {
        let (source, parameters) = match self {
            Self::SetDelay(stack, _) | Self::Apply(stack, Apply::Delay(_)) => {
                ("sqs", json!({"queueUrl": queue_url(stack)}))
            }
            Self::Apply(_, Apply::Refresh) => return None,
            Self::SetRule(..) | Self::Apply(..) => ("ec2", json!({"groupId": GROUP})),
        };
        Record::of(&json!({
            "eventSource": source, "eventName": "Change", "eventTime": now, "eventID": now, "requestParameters": parameters,
        }))
    }

    fn touches(self, subject: Subject) -> bool {
        match (self, subject) {
            (Self::SetDelay(own, _) | Self::Apply(own, Apply::Delay(_)), Subject::Delay(stack)) => own == stack,
            (
                Self::SetRule(own, _) | Self::Apply(_, Apply::Own(own, _) | Apply::Destroy(own)),
                Subject::Prefix { port, .. } | Subject::Stray { port, .. },
            ) => own == port,
            _ => matches!((self, subject), (Self::Apply(_, Apply::Refresh), Subject::Stray { .. })),
        }
    }

    /// `None` if it cannot be made now, or would touch what a running apply may.
    fn any(estate: &Estate, number: u8, random: &mut Rng) -> Option<Self> {
        let stack = random.usize(..2);
        let (fresh, queue) = (100 + u64::from(number), estate.stacks[stack]);
        // The newest rule is the likeliest to have a story.
        let rule = *if random.bool() { estate.rules.last()? } else { random.choice(&estate.rules)? };
        let (port, is_calm) = (rule.port, estate.stacks.iter().all(|stack| !stack.is_locked));
        let has_drifted = queue.live_delay != queue.recorded_delay;
        let change = match (random.u8(..16), rule.live, rule.owner) {
            (0, ..) => Self::SetDelay(stack, fresh),
            (1 | 2, ..) if has_drifted => Self::SetDelay(stack, queue.recorded_delay),
            (3 | 4, ..) if has_drifted => {
                Self::Apply(stack, Apply::Delay(random.choice([queue.recorded_delay, queue.live_delay, fresh])?))
            }
            (5, ..) if random.bool() => Self::Apply(stack, Apply::Delay(fresh)),
            (6, ..) => return Some(Self::SetRule(fresh, Some(NARROW))),
            (7, ..) => Self::Apply(stack, Apply::Create(fresh)),
            (8, ..) => Self::Apply(NETWORK, Apply::Refresh),
            _ if !is_calm => return None,
            (9 | 10, Some(_), None) => Self::SetRule(port, None),
            (11 | 12, Some(live), None) => Self::Apply(stack, Apply::Own(port, live)),
            (13, Some(_), None) => Self::Apply(NETWORK, Apply::Refresh),
            (9, Some(_), Some(_)) => Self::SetRule(port, Some(NARROW - 1 - number)),
            (10 | 11, Some(live), Some((_, recorded))) if live != recorded => Self::SetRule(port, Some(recorded)),
            (12 | 13, Some(live), Some((owner, recorded))) if live != recorded => {
                Self::Apply(owner, Apply::Own(port, random.choice([live, recorded])?))
            }
            (14, Some(_), Some((owner, _))) if port != estate.rules[0].port => Self::Apply(owner, Apply::Destroy(port)),
            _ => return None,
        };
        match change {
            Self::SetDelay(stack, _) | Self::Apply(stack, _) if estate.stacks[stack].is_locked => None,
            _ => Some(change),
        }
    }
}

impl Estate {
    pub fn rule_mut(&mut self, port: u64) -> &mut Rule {
        match self.rules.iter().position(|rule| rule.port == port) {
            Some(position) => &mut self.rules[position],
            None => self.rules.push_mut(Rule { port, ..Rule::default() }),
        }
    }
}

impl Apply {
    pub fn change_live(self, estate: &mut Estate, stack: usize) {
        match self {
            Self::Delay(delay) => estate.stacks[stack].live_delay = delay,
            Self::Create(port) => {
                *estate.rule_mut(port) = Rule { port, live: Some(NARROW), is_being_made: true, ..Rule::default() }
            }
            Self::Own(port, prefix) => estate.rule_mut(port).live = Some(prefix),
            Self::Destroy(port) => estate.rule_mut(port).live = None,
            Self::Refresh => {}
        }
    }

    pub fn record(self, estate: &mut Estate, stack: usize) {
        estate.stacks[stack].serial += 1;
        match self {
            Self::Delay(delay) => estate.stacks[stack].recorded_delay = delay,
            Self::Create(port) => {
                let rule = estate.rule_mut(port);
                (rule.owner, rule.is_being_made) = (Some((stack, NARROW)), false);
            }
            Self::Own(port, prefix) => estate.rule_mut(port).owner = Some((stack, prefix)),
            Self::Destroy(port) => estate.rule_mut(port).owner = None,
            Self::Refresh => estate.rules.iter_mut().for_each(|rule| rule.copied = rule.live),
        }
    }
}
