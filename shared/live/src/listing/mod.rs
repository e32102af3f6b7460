//! Lists all that a service has in one region: a file for each service, or for a few small ones.
//!
//! A lister gives each object the names that a state would record, and what the rules ask about. It leaves out only
//! what is deleted, and what no resource could manage.

mod gathering;
#[cfg(feature = "all-services")]
mod listers;

use std::pin::pin;

use futures::future::select;
use truedrift_normalize::unmanaged::{Listing, StackResource};
use truedrift_normalize::{Cause, Unread};

use self::gathering::Gathering;
#[cfg(feature = "all-services")]
use self::listers::{LISTERS, STACK_ACTIONS, stack_resources};
use crate::reader::Aws;

#[cfg(not(feature = "all-services"))]
const LISTERS: &[gathering::Lister] = &[];
#[cfg(not(feature = "all-services"))]
const STACK_ACTIONS: &[&str] = &[];

#[cfg(not(feature = "all-services"))]
async fn stack_resources(_: &Aws) -> crate::reader::Result<Vec<StackResource>> {
    Ok(Vec::new())
}

/// The services that this build can list, as their IAM actions start, each with its types.
pub fn listed_services() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    LISTERS.iter().map(|lister| (lister.service, lister.types))
}

/// The IAM actions that listing takes. Many are the readers' too.
pub fn list_actions() -> impl Iterator<Item = &'static str> {
    LISTERS.iter().flat_map(|lister| lister.actions).chain(STACK_ACTIONS).copied()
}

/// With an account that cannot be reached, every type is unlisted.
pub(crate) async fn list(
    service: &str,
    aws: Result<(Aws, impl Future<Output = ()>), Unread>,
    deadline: Option<tokio::time::Instant>,
) -> Listing {
    let Some(lister) = LISTERS.iter().find(|lister| lister.service == service) else { return Listing::default() };
    let gathering = Gathering::new(lister);
    let (aws, calls) = match aws {
        Ok(reached) => reached,
        Err(why) => return gathering.end(&why),
    };
    until(deadline, select((lister.list)(&aws, &gathering), pin!(calls))).await;
    gathering.end(&Unread::new(Cause::OutOfTime, ""))
}

pub(crate) async fn stacks(aws: &Aws, deadline: Option<tokio::time::Instant>) -> Result<Vec<StackResource>, Unread> {
    let owned = until(deadline, Box::pin(stack_resources(aws))).await;
    Ok(owned.ok_or_else(|| Unread::new(Cause::OutOfTime, ""))??)
}

async fn until<T>(deadline: Option<tokio::time::Instant>, work: impl Future<Output = T>) -> Option<T> {
    match deadline {
        Some(deadline) => tokio::time::timeout_at(deadline, work).await.ok(),
        None => Some(work.await),
    }
}
