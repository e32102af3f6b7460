//! What a reader gives back for a resource that exists.

use serde_json::Value;
use truedrift_normalize::{Attributes, Related, Resource, Unread};

use super::error::{Error, Result};
use super::value::IntoValue;

#[derive(Clone, Default)]
pub struct Found {
    pub attributes: Attributes,
    /// Values that wait for the maintenance window.
    pub queued: Attributes,
    pub related: Vec<Related>,
    pub unread: Vec<(String, Unread)>,
}

impl Found {
    /// `tags` sets `tags_all` too: AWS does not know which of them came from the provider's defaults.
    pub fn set<K>(&mut self, name: &str, cell: impl Cell<K>) {
        self.store(name, cell.into_cell());
    }

    fn store(&mut self, name: &str, cell: Result<Option<Value>>) {
        match cell {
            Ok(Some(value)) => {
                if name == "tags" {
                    self.attributes.insert("tags_all".to_owned(), value.clone());
                }
                self.attributes.insert(name.to_owned(), value);
            }
            Ok(None) => {}
            Err(error) => self.unread.push((name.to_owned(), error.into())),
        }
    }

    /// Adds the fields of an [`object!`](super::object).
    pub fn extend(&mut self, fields: Value) {
        self.attributes.extend(members(fields));
    }

    /// Notes the fields of an [`object!`](super::object) that are not null as waiting for the maintenance window.
    pub fn queue(&mut self, fields: Value) {
        self.queued.extend(members(fields).into_iter().filter(|(_, value)| !value.is_null()));
    }

    /// Those of `names` that are not exactly as recorded. Evidence is worth a call only if there are any.
    pub fn differing<'a>(&self, resource: &Resource, names: &[&'a str]) -> Vec<&'a str> {
        let differs = |name: &&str| {
            let recorded = resource.recorded.as_ref().and_then(|recorded| recorded.get(*name));
            recorded.zip(self.attributes.get(*name)).is_some_and(|(recorded, live)| recorded != live)
        };
        names.iter().copied().filter(differs).collect()
    }

    /// Brings along [`object!`](super::object)s of another type, by which rules judge the attributes `about`.
    ///
    /// If they could not be read, those attributes are unchecked.
    pub fn relate(&mut self, type_name: &'static str, about: &[&str], evidence: Result<Vec<Value>>) {
        let objects = self.depends_on(about, evidence).into_iter().flatten();
        self.related.extend(objects.map(|object| Related { type_name, attributes: members(object) }));
    }

    /// The reply of a side call that the attributes `about` are judged by. If it failed, they are unchecked.
    pub fn depends_on<T>(&mut self, about: &[&str], reply: Result<T>) -> Option<T> {
        if let Err(error) = &reply {
            for &name in about {
                if self.attributes.remove(name).is_some() {
                    self.unread.push((name.to_owned(), error.clone().into()));
                }
            }
        }
        reply.ok()
    }
}

fn members(object: Value) -> Attributes {
    match object {
        Value::Object(members) => members,
        _ => Attributes::new(),
    }
}

/// A value in a [`table!`]. The `Result` of a side call is one too: if it failed, only that attribute is unchecked.
pub trait Cell<Kind> {
    fn into_cell(self) -> Result<Option<Value>>;
}

impl<K, T: IntoValue<K>> Cell<Option<K>> for T {
    fn into_cell(self) -> Result<Option<Value>> {
        Ok(self.into_value())
    }
}

impl<K, T: IntoValue<K>> Cell<Result<K>> for Result<T> {
    fn into_cell(self) -> Result<Option<Value>> {
        self.map(T::into_value)
    }
}

/// For a side call that fills several attributes: `reply.as_ref().map(|reply| reply.name())`.
impl<K, T: IntoValue<K>> Cell<Result<K>> for Result<T, &Error> {
    fn into_cell(self) -> Result<Option<Value>> {
        self.map(T::into_value).map_err(Error::clone)
    }
}

/// Defines a function that fills in a [`Found`], and a constant that lists the attributes it names.
macro_rules! table {
    (
        $(#[$meta:meta])*
        $visibility:vis const $names:ident = fn $function:ident($($argument:ident: $type:ty),* $(,)?) {
            $($name:literal => $cell:expr),* $(,)?
        }
    ) => {
        $visibility const $names: &[&str] = &[$($name),*];

        $(#[$meta])*
        $visibility fn $function($($argument: $type),*) -> $crate::reader::Found {
            let mut found = $crate::reader::Found::default();
            $(found.set($name, $cell);)*
            found
        }
    };
}
pub(crate) use table;
