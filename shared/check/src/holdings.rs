//! What a state holds and owns, going by what it records.

use std::collections::{BTreeSet, HashSet};

use truedrift_normalize::{Cause, Claims, Live, Resource, Unread, is_evidence};
use truedrift_sources::{Document, Kind};

use crate::report::Report;
use crate::trail::{Handle, place_of_events};

/// What the source called `name` owns on other resources. An old plan names owners that may be long gone, so only a
/// state owns anything.
pub fn claims(name: &str, document: &Document) -> Claims {
    let mut claims = Claims::default();
    for mut owner in document.resources(|type_name| document.kind() == Kind::State && is_evidence(type_name)) {
        if matches!(owner.live, Live::Unasked) && !truedrift_live::can_read(&owner.type_name) {
            owner.live = Live::Unread(Unread::new(Cause::Unsupported, ""));
        }
        claims.merge(Claims::of(name, &[owner]));
    }
    claims
}

/// Each handle of each AWS resource, with the resource. Only its account, region and address are filled in.
pub fn handles(document: &Document) -> impl Iterator<Item = (Handle, Resource)> + '_ {
    let of_aws = document.resources(|type_name| document.kind() != Kind::Plan && type_name.starts_with("aws"));
    of_aws.filter(|resource| !resource.is_data).flat_map(|resource| {
        let handles = Handle::of(&resource);
        let Resource { address, account, region, .. } = resource;
        let holder = Resource { address, account, region, ..Resource::default() };
        handles.into_iter().map(move |handle| (handle, holder.clone()))
    })
}

/// The accounts and regions whose events would tell of a call on any resource that `report` has compared. `None` if
/// there is one of which no event would.
pub fn event_places(document: &Document, report: &Report) -> Option<BTreeSet<(String, String)>> {
    let unsupported =
        report.unchecked.iter().filter(|one| one.attribute.is_none() && one.why.cause == Cause::Unsupported);
    let unsupported = HashSet::<_>::from_iter(unsupported.map(|one| &one.address));
    let is_compared = |one: &Resource| !one.is_data && !one.is_state_only() && !unsupported.contains(&one.address);
    let place = |one: Resource| place_of_events(&one).map(|(account, region)| (account.to_owned(), region.to_owned()));
    document.resources(|_| true).filter(is_compared).map(place).collect()
}
