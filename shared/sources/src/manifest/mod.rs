//! Manifests of AWS Controllers for Kubernetes (ACK).
//!
//! An object becomes a resource of the matching `aws_*` type that records only what its author declared, so readers and
//! rules need not know of ACK. [`respell`] turns the findings back.

mod documents;
mod findings;
mod kinds;
mod object;
mod references;
mod spec;

use serde_json::Value;
use truedrift_normalize::unmanaged::ACK_OBJECT;
use truedrift_normalize::{Cause, Live, Related, Resource, Unread};

pub use self::findings::{keep_to_the_declared, respell};
use self::kinds::{KINDS, Kind, MEMBER, RDS};
use self::object::{Object, Objects};
use crate::error;
pub use crate::error::ManifestError as Error;
use crate::source::{self, Source};

const LONGEST_MESSAGE: usize = 300;

pub(crate) fn parse(text: &str) -> Result<Source, error::Error> {
    let documents = documents::parse(text).map_err(|error| match error {
        // Whatever is not JSON ends up here, and to call all of it bad YAML would mislead.
        Error::Syntax { .. } | Error::Template { .. } if !text.contains("apiVersion") => error::Error::NotASource,
        error => error.into(),
    })?;
    let mut objects = Objects::default();
    documents.iter().for_each(|document| objects.add(document));
    if objects.all.is_empty() && !objects.has_list {
        return Err(error::Error::NotASource);
    }

    let managed: Vec<_> = objects.all.iter().filter(|object| object.is_ack()).collect();
    let mut notes: Vec<_> = managed.iter().filter_map(|object| terminal_note(object)).collect();
    if managed.is_empty() {
        notes.push("it holds no ACK object".to_owned());
    }
    let resources = managed.iter().map(|object| resource(object, &objects)).collect();
    Ok(Source { notes, ..Source::new(source::Kind::Manifest, resources) })
}

fn resource(object: &Object, objects: &Objects) -> Resource {
    let placed = Resource {
        address: object.address(),
        type_name: format!("{}.{}", object.kind, object.group),
        region: objects.region_of(object).map(str::to_owned),
        account: objects.account_of(object).map(str::to_owned),
        ..Resource::default()
    };
    let unread = |cause, detail: &str| Live::Unread(Unread::new(cause, detail));
    let spec = object.declared();
    let Some(kind) = kind_of(object, &spec) else {
        let related = vec![Related { type_name: ACK_OBJECT, attributes: object.names() }];
        return Resource { live: unread(Cause::Unsupported, ""), related, ..placed };
    };
    let (field, attribute) = kind.identifier();
    let Some(identifier) = object.identifier(field) else {
        return Resource { live: unread(Cause::Failed, &format!("its spec has no {field}")), ..placed };
    };

    let mut declared = spec::declared(kind, &spec, object, objects);
    // RDS keeps names in lower case.
    for name in ["id", attribute] {
        declared.attributes.insert(name.to_owned(), identifier.to_lowercase().into());
    }
    Resource {
        type_name: kind.type_name.to_owned(),
        recorded: Some(declared.attributes),
        unread: declared.unread,
        live: if object.is_being_deleted() { unread(Cause::Busy, "it is being deleted") } else { Live::Unasked },
        ..placed
    }
}

fn kind_of(object: &Object, spec: &Value) -> Option<&'static Kind> {
    let kind = KINDS.iter().find(|kind| object.group == RDS && kind.name == object.kind)?;
    let names_a_cluster = |spec: &Value| spec["dbClusterIdentifier"].as_str().is_some_and(|name| !name.is_empty());
    let is_member = kind.name == MEMBER.name && (names_a_cluster(spec) || names_a_cluster(&object.value["spec"]));
    Some(if is_member { &MEMBER } else { kind })
}

fn terminal_note(object: &Object) -> Option<String> {
    let message = object.terminal_message()?.lines().next().unwrap_or_default();
    // The message is AWS's refusal, "Code: sentence", and the sentence may quote what was refused.
    let may_quote_a_secret = ["password", "secret", "token"].iter().any(|word| message.to_lowercase().contains(word));
    let code = message.split_once(':').map_or("", |(code, _)| code);
    let shown = match may_quote_a_secret {
        true if code.chars().all(char::is_alphabetic) => code,
        true => "",
        false => message,
    };
    let shown: String = shown.chars().take(LONGEST_MESSAGE).collect();
    let separator = if shown.is_empty() { "" } else { ": " };
    Some(format!(
        "{} is ACK.Terminal, so its controller waits for the spec to change{separator}{shown}",
        object.address()
    ))
}
