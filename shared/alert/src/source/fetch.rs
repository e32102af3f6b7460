//! The source that an event or an audit names.

use truedrift_check::{CallError, Location};
use truedrift_sources::Kind;

use super::input::Input;
use crate::cloud::Cloud;

/// A state counts as it is now, but a plan at the version that was `uploaded`, even if the next has taken its place.
/// `None` if it is gone.
pub(crate) async fn fetch_watched(
    cloud: &impl Cloud,
    at: &Location,
    uploaded: Option<&str>,
) -> Result<Option<Input>, CallError> {
    let current = cloud.fetch(at, None).await?;
    let is_other_version = current.as_ref().is_none_or(|object| object.version.as_deref() != uploaded);
    let current = current.map(|object| Input::of_object(at, object));
    let may_be_plan = current.as_ref().and_then(Input::kind).is_none_or(|kind| kind == Kind::Plan);
    if uploaded.is_some() && is_other_version && may_be_plan {
        match cloud.fetch(at, uploaded).await.map(|object| object.map(|object| Input::of_object(at, object))) {
            Ok(Some(plan)) if plan.kind() == Some(Kind::Plan) => return Ok(Some(plan)),
            // A key that never had this version is refused like a bad request.
            Err(error) if !(error.is_lasting() && current.is_none()) => return Err(error),
            _ => {}
        }
    }
    Ok(current)
}

/// Only if its bucket says so.
pub(crate) async fn is_gone(cloud: &impl Cloud, object: &Location) -> bool {
    !object.is_prefix() && matches!(cloud.fetch(object, None).await, Ok(None))
}
