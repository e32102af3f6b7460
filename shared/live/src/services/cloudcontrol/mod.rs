//! Cloud Control: one reader for every awscc type, driven by the facts.

mod actions;
mod aliases;
mod evidence;
mod shape;

use truedrift_normalize::facts::{self, Attribute, CloudControl};
use truedrift_normalize::{Cause, Unread};

use crate::reader::*;
use crate::type_info::TypeInfo;

pub const SERVICE: Service = Service {
    name: "cloudcontrol",
    namespace: Namespace::Region,
    rate: Rate { burst: 20, per_second: 8 },
    replies: &[("GetResource", Shape::Filled("ResourceDescription"))],
    readers: &[],
};

/// It has no names of its own: the facts say which types it reads, what it compares and which actions it takes.
pub const READER: Reader = Reader {
    names: &[],
    actions: &["cloudformation:GetResource"],
    gone: &["ResourceNotFoundException"],
    compared: &[],
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// The facts of a type that Cloud Control can read.
fn readable(type_name: &str) -> Option<(CloudControl, &'static Attribute)> {
    facts::cloud_control(type_name).filter(|it| it.read_permissions.is_some()).zip(facts::of(type_name))
}

pub fn can_read(type_name: &str) -> bool {
    readable(type_name).is_some()
}

pub fn describe(type_name: &str) -> Option<TypeInfo> {
    let (known, facts) = readable(type_name)?;
    let (left_out, compared): (Vec<_>, Vec<_>) =
        facts.children().filter(|(_, it)| it.is_configurable()).partition(|(_, it)| it.is_write_only());
    let (mut actions, withheld): (Vec<_>, Vec<_>) =
        known.read_permissions?.into_iter().partition(|action| actions::only_reads_settings(action));
    actions.extend(READER.actions.iter().chain(evidence::actions(type_name)));
    actions.extend(aliases::may_name_a_key(facts).then_some(aliases::ACTION));
    actions.sort_unstable();
    actions.dedup();
    Some(TypeInfo {
        name: facts::types().find(|name| *name == type_name)?,
        service: SERVICE.name,
        compared: compared.into_iter().map(|(name, _)| name).collect(),
        left_out: left_out.into_iter().map(|(name, _)| (name, NEVER_RETURNED)).collect(),
        actions,
        note: (!withheld.is_empty()).then_some(actions::WITHHELD),
        withheld,
    })
}

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let unsupported = || Error::from(Unread::new(Cause::Unsupported, "Cloud Control cannot read this type here"));
    let (known, facts) = readable(&resource.type_name).ok_or_else(unsupported)?;
    let request = aws.cloudcontrol().get_resource().type_name(known.type_name).identifier(resource.id()?);
    let reply = request.send().await.map_err(Error::from).map_err(|error| {
        if error.is(&["TypeNotFoundException", "UnsupportedActionException"]) { unsupported() } else { error }
    })?;

    let properties = reply.resource_description().and_then(|description| description.properties());
    let properties = properties
        .and_then(|text| serde_json::from_str(text).ok())
        .ok_or_else(|| Error::failed("GetResource: the properties are not a JSON object"))?;
    let attributes = shape::fields(&properties, facts, resource.recorded.as_ref());
    let mut found = Found { attributes, ..Found::default() };
    evidence::bring(aws, resource, &mut found).await?;
    aliases::bring(aws, resource, &mut found).await;
    Ok(found)
}
