//! What a state holds and owns, going by what it records.

use truedrift_normalize::{Cause, Claims, Live, Resource, Unread, is_evidence};
use truedrift_sources::{Document, Kind};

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

/// The cloud id and the address of each resource that can be read live. An id that is marked secret is left out.
pub fn cloud_ids(document: &Document) -> impl Iterator<Item = (String, String)> + '_ {
    let readable = document.resources(|type_name| document.kind() != Kind::Plan && truedrift_live::can_read(type_name));
    readable
        .filter(|resource| !hides_its_id(resource))
        .filter_map(|resource| Some((resource.recorded_str("id")?.to_owned(), resource.address)))
}

fn hides_its_id(resource: &Resource) -> bool {
    resource
        .sensitive
        .iter()
        .any(|path| path.first().is_none_or(|step| *step == truedrift_normalize::Step::Key("id".into())))
}
