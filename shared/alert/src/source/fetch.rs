//! The source that an event or an audit names.

use truedrift_check::{CallError, Location};
use truedrift_sources::Kind;

use super::input::Input;
use crate::cloud::Cloud;

const MOST_FETCHES: u32 = 3;

/// A state counts as it is now, but a plan at the version that was `uploaded`, even if the next has taken its place.
/// `None` if it is gone.
pub(crate) async fn fetch_watched(
    cloud: &impl Cloud,
    at: &Location,
    uploaded: Option<&str>,
) -> Result<Option<Input>, CallError> {
    let (current, version) = fetch(cloud, at, None).await?.unzip();
    let is_other_version = version.is_none_or(|version| version.as_deref() != uploaded);
    let may_be_plan = current.as_ref().and_then(Input::kind).is_none_or(|kind| kind == Kind::Plan);
    if uploaded.is_some() && is_other_version && may_be_plan {
        match fetch(cloud, at, uploaded).await {
            Ok(Some((plan, _))) if plan.kind() == Some(Kind::Plan) => return Ok(Some(plan)),
            // A key that never had this version is refused like a bad request.
            Err(error) if !(error.is_lasting() && current.is_none()) => return Err(error),
            _ => {}
        }
    }
    Ok(current)
}

/// With its version id. It is invalid only if it comes at the same length twice, since a reply may be cut short.
pub(crate) async fn fetch(
    cloud: &impl Cloud,
    at: &Location,
    version: Option<&str>,
) -> Result<Option<(Input, Option<String>)>, CallError> {
    let mut last = None;
    for _ in 0..MOST_FETCHES {
        let Some(mut object) = cloud.fetch(at, version).await? else { return Ok(None) };
        let (length, id) = (object.bytes.len(), object.version.take());
        let input = Input::of_object(at, object);
        if input.document.is_ok() || last.replace(length) == Some(length) {
            return Ok(Some((input, id)));
        }
    }
    Err(CallError::new("s3:GetObject", "the body is broken, and differs from one reply to the next"))
}

/// Only if its bucket says so.
pub(crate) async fn is_gone(cloud: &impl Cloud, object: &Location) -> bool {
    !object.is_prefix() && matches!(cloud.fetch(object, None).await, Ok(None))
}
