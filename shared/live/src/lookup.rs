//! CloudTrail's history of events, which needs no trail.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::clients::Clients;
use crate::reader::Result;

/// The IAM actions that [`Session::look_up_writes`](crate::Session::look_up_writes) takes.
pub const LOOKUP_ACTIONS: &[&str] = &["cloudtrail:LookupEvents"];

/// An account may make two calls a second in each region.
const BETWEEN_CALLS: Duration = Duration::from_millis(500);

/// Reads are filed with the writes, and only one of the two can be asked for with a name.
const MOST_PAGES: usize = 4;

/// Which events are wanted.
#[derive(Clone, Copy)]
pub struct Lookup<'a> {
    /// `None` for that of the session's own credentials.
    pub account: Option<&'a str>,
    /// `None` for the SDK's own.
    pub region: Option<&'a str>,
    /// The id, name or ARN that CloudTrail files them under.
    pub name: &'a str,
    /// In seconds since 1970. `None` for all 90 days.
    pub since: Option<i64>,
}

/// When the last call was made. One for a session, which keeps it within the rate of every account.
#[derive(Default)]
pub(crate) struct Lookups(Mutex<Option<Instant>>);

impl Lookups {
    #[cfg(feature = "cloudtrail")]
    pub async fn writes(&self, clients: &Clients, lookup: Lookup<'_>) -> Result<Vec<String>> {
        use aws_sdk_cloudtrail::types::{LookupAttribute, LookupAttributeKey};

        let name =
            LookupAttribute::builder().attribute_key(LookupAttributeKey::ResourceName).attribute_value(lookup.name);
        let request =
            clients.cloudtrail().lookup_events().lookup_attributes(name.build().expect("both fields are set"));
        let request = request.set_start_time(lookup.since.map(aws_smithy_types::DateTime::from_secs));
        let (mut writes, mut token) = (Vec::new(), None);
        for _ in 0..MOST_PAGES {
            self.wait_for_a_turn(clients.share.workers()).await;
            let page = request.clone().set_next_token(token).send().await?;
            let events = page.events.into_iter().flatten().filter(|event| event.read_only() != Some("true"));
            writes.extend(events.filter_map(|event| event.cloud_trail_event));
            token = page.next_token.filter(|token| !token.is_empty());
            if token.is_none() || !writes.is_empty() {
                break;
            }
        }
        Ok(writes)
    }

    #[cfg(not(feature = "cloudtrail"))]
    pub async fn writes(&self, _: &Clients, _: Lookup<'_>) -> Result<Vec<String>> {
        use truedrift_normalize::{Cause, Unread};

        Err(Unread::new(Cause::Unsupported, "this build lacks the feature `cloudtrail`").into())
    }

    async fn wait_for_a_turn(&self, workers: u32) {
        let mut last = self.0.lock().await;
        if let Some(last) = *last {
            tokio::time::sleep_until(last + BETWEEN_CALLS * workers).await;
        }
        *last = Some(Instant::now());
    }
}
