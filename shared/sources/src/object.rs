//! One object of a state, in either of its forms, and how it becomes a resource.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;
use truedrift_normalize::{Attributes, Cause, Live, Resource, Step, Unread};

use crate::error::{self, Error};
use crate::placement::{self, Placement};
use crate::{marks, weight};

pub(crate) const PART: &str = "the list of resources";

/// The most that is parsed of each part of an object that is too heavy as a whole.
const LIGHT: usize = 1 << 20;

pub(crate) struct Object<'a> {
    pub address: String,
    pub mode: &'a str,
    pub type_name: &'a str,
    pub provider: &'a str,
    pub identity: Option<&'a str>,
    pub for_provider: Unparsed<'a>,
    pub body: Body<&'a str>,
    /// How many lists and objects around it count towards the limit on nesting.
    pub depth: usize,
}

/// The parts of an object that only a plugin needs. They are not parsed until then.
#[derive(Clone, Copy)]
pub(crate) struct Unparsed<'a> {
    pub schema_version: Option<&'a RawValue>,
    pub identity_schema_version: Option<&'a RawValue>,
    pub private: Option<&'a RawValue>,
}

/// The parts that take room once they are parsed. `T` is their JSON, or where to find it.
#[derive(Clone, Copy)]
pub(crate) struct Body<T> {
    pub attributes: Option<T>,
    pub marks: Option<T>,
    /// The marks are a tree, as `show -json` has them, and not a list of paths.
    pub is_shown: bool,
    pub is_tainted: bool,
    pub is_deposed: bool,
    /// It would not fit in memory, so only its short top-level values are parsed.
    pub is_too_heavy: bool,
}

/// What an object turns out to be.
pub(crate) struct Parsed {
    /// Only a managed object is one.
    pub resource: Option<Resource>,
    /// What it says of its provider.
    pub placement: Placement,
    pub weight: usize,
}

impl Object<'_> {
    /// What weighs more than `heaviest` is parsed only in part.
    pub fn parse(&mut self, heaviest: usize) -> Result<Parsed, Error> {
        let mut weight = 0_usize;
        for part in [self.body.attributes, self.body.marks, self.identity].into_iter().flatten().map(weight::of) {
            if self.depth + part.depth >= error::DEEPEST {
                return Err(Error::TooDeep);
            }
            weight = weight.saturating_add(part.bytes);
        }
        self.body.is_too_heavy = weight > heaviest;
        let identity = self.identity.filter(|identity| self.body.has_room_for(identity));
        let identity = identity.map_or(Ok(Value::Null), |identity| error::text_part(identity, PART))?;
        let resource = self.body.resource(std::mem::take(&mut self.address), self.type_name)?;
        let placement = match (self.mode, &resource.recorded) {
            ("managed", Some(attributes)) => placement::of(self.type_name, attributes, &identity),
            ("data", Some(attributes)) => placement::of_data_source(self.type_name, attributes),
            ("managed" | "data" | "ephemeral", _) => Placement::default(),
            _ => return Err(Error::Damaged { part: "a resource's mode" }),
        };
        let weight = if self.body.is_too_heavy { LIGHT } else { weight };
        Ok(Parsed { resource: (self.mode == "managed").then_some(resource), placement, weight })
    }
}

impl<T> Body<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Body<U> {
        let Self { attributes, marks, is_shown, is_tainted, is_deposed, is_too_heavy } = self;
        let (attributes, marks) = (attributes.map(&change), marks.map(&change));
        Body { attributes, marks, is_shown, is_tainted, is_deposed, is_too_heavy }
    }

    /// Why it is not to be read live.
    pub fn obstacle(&self) -> Option<(Cause, &'static str)> {
        if self.is_deposed {
            Some((Cause::Superseded, "the next apply destroys it"))
        } else if self.attributes.is_none() {
            let detail = "it is stored in the form of Terraform 0.11; `terraform apply -refresh-only` rewrites it";
            Some((Cause::Unsupported, detail))
        } else {
            self.is_too_heavy.then_some((Cause::Failed, "its attributes would take too much memory to compare"))
        }
    }
}

impl Body<&str> {
    /// Without its account and region.
    pub fn resource(&self, address: String, type_name: &str) -> Result<Resource, Error> {
        let parse = |json| match self.is_too_heavy {
            true => error::text_part(json, PART).map(|ShortValues(attributes)| attributes),
            false => error::text_part::<Attributes>(json, PART),
        };
        let mut recorded = self.attributes.map(parse).transpose()?;
        if let Some(attributes) = recorded.as_mut().filter(|_| self.is_tainted && !self.is_deposed) {
            // A creation that failed halfway leaves null in whatever the provider had yet to read.
            attributes.retain(|_, value| !value.is_null());
        }
        Ok(Resource {
            address,
            type_name: type_name.to_owned(),
            recorded,
            live: self.obstacle().map_or(Live::Unasked, |(cause, detail)| Live::Unread(Unread::new(cause, detail))),
            sensitive: self.sensitive()?,
            ..Resource::default()
        })
    }

    fn sensitive(&self) -> Result<Vec<Vec<Step>>, Error> {
        match self.marks {
            None => Ok(Vec::new()),
            // Marks that are not read cover everything.
            Some(marks) if !self.has_room_for(marks) => Ok(vec![Vec::new()]),
            Some(tree) if self.is_shown => marks::marked(Some(error::text_part(tree, PART)?), PART),
            Some(paths) => {
                Ok(error::text_part::<Vec<Vec<Value>>>(paths, PART)?.iter().map(|path| steps(path)).collect())
            }
        }
    }

    fn has_room_for(&self, part: &str) -> bool {
        !self.is_too_heavy || is_light(part)
    }
}

pub(crate) fn is_light(json: &str) -> bool {
    weight::of(json).bytes <= LIGHT
}

/// A step that cannot be read ends the path, which then covers more and never less.
fn steps(path: &[Value]) -> Vec<Step> {
    path.iter().map_while(|step| marks::step(step["value"].get("value").unwrap_or(&step["value"]))).collect()
}

/// Enough of an object's attributes to name and place it.
struct ShortValues(Attributes);

impl<'de> Deserialize<'de> for ShortValues {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Attributes::new()))
    }
}

impl<'de> Visitor<'de> for ShortValues {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("attributes")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        const MOST: usize = 400;
        const LONGEST: usize = 2100;
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            let is_short = name.len() + value.get().len() <= LONGEST && !value.get().starts_with(['{', '[']);
            if is_short && (self.0.len() < MOST || name == "id" || name == "arn") {
                self.0.insert(name, serde_json::from_str(value.get()).map_err(serde::de::Error::custom)?);
            }
        }
        Ok(self)
    }
}
