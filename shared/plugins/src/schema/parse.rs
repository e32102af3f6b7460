//! From the protocol's schema to [`Fields`].

use super::types::{Field, Fields, Form, Type};
use crate::protocol::Version;
use crate::protocol::messages::{AnyAttribute, Attribute5, Attribute6, Block, Schema};

const GROUP: i32 = 5;

/// The version of an encoded schema, and its fields.
pub(super) fn schema(encoded: &[u8], protocol: Version) -> Option<(i64, Fields)> {
    match protocol {
        Version::Five => with(encoded, of_five),
        Version::Six => with(encoded, of_six),
    }
}

fn with<A: AnyAttribute>(encoded: &[u8], attribute: fn(A) -> Option<(String, Field)>) -> Option<(i64, Fields)> {
    let schema: Schema<A> = prost::Message::decode(encoded).ok()?;
    Some((schema.version, block(schema.block.unwrap_or_default(), attribute)?))
}

fn block<A: AnyAttribute>(own: Block<A>, attribute: fn(A) -> Option<(String, Field)>) -> Option<Fields> {
    let blocks = own.blocks.into_iter().map(|inner| {
        let kind = nested(inner.nesting, block(inner.block.unwrap_or_default(), attribute)?)?;
        let (form, required) = (if inner.nesting == GROUP { Form::Group } else { Form::Block }, inner.min_items > 0);
        Some((inner.name, Field { form, required, optional: !required, ..Field::plain(kind) }))
    });
    own.attributes.into_iter().map(attribute).chain(blocks).collect()
}

fn of_five(attribute: Attribute5) -> Option<(String, Field)> {
    let Attribute5 { name, type_json, required, optional, computed, sensitive, write_only } = attribute;
    of_six(Attribute6 { name, type_json, required, optional, computed, sensitive, write_only, nested: None })
}

fn of_six(attribute: Attribute6) -> Option<(String, Field)> {
    let Attribute6 { name, type_json, required, optional, computed, sensitive, write_only, nested: inner } = attribute;
    let kind = match inner {
        Some(inner) => nested(inner.nesting, inner.attributes.into_iter().map(of_six).collect::<Option<_>>()?)?,
        None => Type::parse(&type_json)?,
    };
    Some((name, Field { kind, form: Form::Attribute, required, optional, computed, sensitive, write_only }))
}

fn nested(nesting: i32, fields: Fields) -> Option<Type> {
    let object = Type::Object(fields);
    match nesting {
        1 | GROUP => Some(object),
        2 => Some(Type::List(object.into())),
        3 => Some(Type::Set(object.into())),
        4 => Some(Type::Map(object.into())),
        _ => None,
    }
}
