//! Terraform's types, with blocks and nested attributes as the objects that they are on the wire.

use std::collections::BTreeMap;

use serde_json::Value;

pub(crate) type Fields = BTreeMap<String, Field>;

#[derive(Clone)]
pub(crate) enum Type {
    String,
    Number,
    Bool,
    /// Each value brings its own type.
    Dynamic,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>),
    Tuple(Vec<Type>),
    Object(Fields),
}

#[derive(Clone)]
pub(crate) struct Field {
    pub kind: Type,
    pub form: Form,
    pub required: bool,
    pub optional: bool,
    pub computed: bool,
    pub sensitive: bool,
    pub write_only: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Attribute,
    /// A field of an object type. The schema has no flags for it, so those of its attribute hold.
    Plain,
    Block,
    /// A block that is there even where it is not written.
    Group,
}

impl Field {
    pub fn plain(kind: Type) -> Self {
        let no = false;
        Self { kind, form: Form::Plain, required: no, optional: no, computed: no, sensitive: no, write_only: no }
    }
}

impl Type {
    /// From Terraform's notation, such as `["list", "string"]`.
    pub fn parse(json: &[u8]) -> Option<Self> {
        Self::of(&serde_json::from_slice(json).ok()?)
    }

    fn of(json: &Value) -> Option<Self> {
        Some(match (json.as_str().or(json[0].as_str())?, &json[1]) {
            ("string", _) => Self::String,
            ("number", _) => Self::Number,
            ("bool", _) => Self::Bool,
            ("dynamic", _) => Self::Dynamic,
            ("list", element) => Self::List(Self::of(element)?.into()),
            ("set", element) => Self::Set(Self::of(element)?.into()),
            ("map", element) => Self::Map(Self::of(element)?.into()),
            ("tuple", Value::Array(members)) => Self::Tuple(members.iter().map(Self::of).collect::<Option<_>>()?),
            ("object", Value::Object(fields)) => {
                let field = |(name, kind): (&String, _)| Some((name.clone(), Field::plain(Self::of(kind)?)));
                Self::Object(fields.iter().map(field).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// Those of an object, or of the objects in a list or set.
    pub fn fields(&self) -> Option<&Fields> {
        match self {
            Self::Object(fields) => Some(fields),
            Self::List(element) | Self::Set(element) => element.fields(),
            _ => None,
        }
    }
}
