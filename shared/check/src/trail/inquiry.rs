//! Asks CloudTrail's history who touched a resource.

use std::collections::BTreeSet;

use jiff::Timestamp;
use truedrift_live::{Lookup, Session};
use truedrift_normalize::lead::{Call, own_arn};
use truedrift_normalize::{Resource, Unread};

use super::handle::{Handle, names_of};
use super::record::Record;

/// Their calls are recorded in the first region of the partition.
const RECORDED_CENTRALLY: [&str; 4] = ["cloudfront", "iam", "organizations", "route53"];

/// What is to be asked about one resource.
#[derive(Clone, Debug)]
pub struct Inquiry {
    account: Option<String>,
    region: Option<String>,
    /// CloudTrail files a call under a name in some services, and under an ARN in others.
    names: Vec<String>,
    handles: BTreeSet<Handle>,
    since: Option<Timestamp>,
}

impl Inquiry {
    /// For the calls `since` it was last seen clean. `None` for a resource that CloudTrail cannot know.
    pub fn about(resource: &Resource, since: Option<Timestamp>) -> Option<Self> {
        let handles = Handle::of(resource);
        let service = handles.first()?.service();
        let (arn, is_central) = (own_arn(resource), RECORDED_CENTRALLY.contains(&service));
        let usable = Vec::from_iter(names_of(resource).filter(|name| Handle::new(service, name).is_some()));
        let first = resource.recorded_str("zone_id").filter(|_| is_central).or(usable.first().copied());
        let mut names =
            Vec::from_iter(first.into_iter().chain(arn.filter(|arn| usable.contains(arn))).map(str::to_owned));
        names.dedup();
        let region = match (is_central, arn.and_then(|arn| arn.split(':').nth(1))) {
            (false, _) => resource.region.as_deref(),
            (true, Some("aws-us-gov")) => Some("us-gov-west-1"),
            (true, Some("aws-cn")) => Some("cn-north-1"),
            (true, _) => Some("us-east-1"),
        };
        Some(Self { account: resource.account.clone(), region: region.map(str::to_owned), names, handles, since })
    }

    /// The newest few write calls. That there is none proves nothing: the history lags by minutes.
    pub(crate) async fn ask(&self, session: &Session, default_region: Option<&str>) -> Result<Vec<Call>, Unread> {
        let (account, region, mut calls) =
            (self.account.as_deref(), self.region.as_deref().or(default_region), Vec::new());
        // CloudTrail keeps whole seconds.
        let since = self.since.map(Timestamp::as_second);
        for name in &self.names {
            let events = session.look_up_writes(Lookup { account, region, name, since }).await?;
            let records = events.iter().filter_map(|event| Record::of(&serde_json::from_str(event).ok()?));
            let relevant =
                records.filter(|record| self.is_about(record) && Some(record.call.time.as_second()) >= since);
            Call::merge(&mut calls, relevant.map(|record| record.call));
            if !calls.is_empty() {
                break;
            }
        }
        Ok(calls)
    }

    /// A name is filed with its namesakes in other services, and with the calls that only refer to it.
    fn is_about(&self, record: &Record) -> bool {
        !self.handles.is_disjoint(&record.asked) || !self.handles.is_disjoint(&record.answered)
    }
}
