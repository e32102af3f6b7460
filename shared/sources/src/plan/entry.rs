//! One entry of `resource_changes` or `resource_drift`.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use truedrift_normalize::{Action, Attributes, Live, Planned, Resource, Step, facts};

use super::configuration::Configuration;
use crate::error::{self, Error};
use crate::marks;

const PART: &str = "a resource's change";

#[derive(Clone, Deserialize)]
pub(super) struct Entry<'a> {
    #[serde(borrow)]
    pub address: Cow<'a, str>,
    pub previous_address: Option<&'a RawValue>,
    mode: &'a str,
    #[serde(borrow, rename = "type")]
    pub type_name: Cow<'a, str>,
    pub deposed: Option<&'a str>,
    change: Change<'a>,
    action_reason: Option<&'a str>,
}

#[derive(Clone, Deserialize)]
struct Change<'a> {
    #[serde(borrow)]
    actions: Vec<&'a str>,
    before: Option<&'a RawValue>,
    after: Option<&'a RawValue>,
    after_unknown: Option<&'a RawValue>,
    before_sensitive: Option<&'a RawValue>,
    after_sensitive: Option<&'a RawValue>,
    replace_paths: Option<Vec<Vec<Value>>>,
    importing: Option<&'a RawValue>,
}

impl Entry<'_> {
    pub fn is_managed(&self) -> bool {
        !matches!(self.mode, "data" | "ephemeral")
    }

    pub fn is_import(&self) -> bool {
        self.change.importing.is_some()
    }

    pub fn exists(&self) -> bool {
        self.change.before.is_some()
    }

    pub fn sides(&self) -> impl Iterator<Item = &str> {
        [self.change.before, self.change.after].into_iter().flatten().map(RawValue::get)
    }

    pub fn action(&self) -> Result<Action, Error> {
        Ok(match self.change.actions[..] {
            [] => return Err(Error::Damaged { part: PART }),
            ["no-op"] => Action::Keep,
            ["create"] => Action::Create,
            ["delete"] => Action::Delete,
            ["forget"] => Action::Forget,
            [_] => Action::Update,
            _ => Action::Replace,
        })
    }

    /// All three sides. `before` is already refreshed, so the recorded values survive only in the entry of drift.
    pub fn resource(&self, refresh: Option<&Entry>, configuration: &Configuration) -> Result<Resource, Error> {
        let before = self.before()?;
        let (recorded, live) = match refresh {
            Some(refresh) if before.is_some() => (refresh.before()?, before),
            Some(refresh) => (refresh.before()?, refresh.after()?),
            None => (before.clone(), before),
        };
        let replace_paths = self.change.replace_paths.iter().flatten();
        let is_kept = self.change.before.is_some()
            && self.change.after.map(RawValue::get) == self.change.before.map(RawValue::get)
            && self.change.after_unknown.is_none_or(|marks| marks.get() == "{}");
        let desired = if is_kept { live.clone() } else { self.after()? };
        let mut written = configuration.written(&self.address)?;
        written.retain(|argument| {
            !argument.may_be_null || self.has_value(&argument.name, live.as_ref(), desired.as_ref())
        });
        let planned = Planned {
            action: self.action()?,
            desired,
            replace_paths: replace_paths.map(|path| path.iter().map_while(marks::step).collect()).collect(),
            written: written.into_iter().map(|argument| argument.name).collect(),
            remark: self.remark().map(str::to_owned),
        };
        Ok(Resource {
            recorded,
            live: live.map_or(Live::Gone, Live::Found),
            planned: Some(planned),
            sensitive: [self.sensitive()?, refresh.map(Entry::sensitive).transpose()?.unwrap_or_default()].concat(),
            ..Resource::default()
        })
    }

    /// Whether the plan shows that an argument is not null: it changes it, or keeps what the provider would clear.
    fn has_value(&self, name: &str, live: Option<&Attributes>, desired: Option<&Attributes>) -> bool {
        let top = name.split('.').next().unwrap_or(name);
        let facts =
            facts::of(&self.type_name).and_then(|root| name.split('.').try_fold(root, |block, name| block.child(name)));
        let is_planned = live.map(|live| live.get(top)) != desired.map(|desired| desired.get(top));
        is_planned || facts.is_some_and(|facts| !facts.is_computed())
    }

    /// Its own ARN, as far as that can be found without parsing it.
    pub fn arn(&self) -> Option<&str> {
        #[derive(Deserialize)]
        struct Named<'a> {
            arn: Option<&'a str>,
        }
        serde_json::from_str::<Named>(self.change.before?.get()).ok()?.arn
    }

    /// The same on every side, so it needs only one.
    pub fn unchanged(&self) -> Result<Resource, Error> {
        Ok(Resource {
            live: self.before()?.map_or(Live::Gone, Live::Found),
            sensitive: self.sensitive()?,
            ..Resource::default()
        })
    }

    /// From an entry of drift that no entry of changes follows up.
    pub fn refreshed_only(&self, is_unwanted: bool) -> Result<Resource, Error> {
        let live = self.after()?;
        Ok(Resource {
            recorded: self.before()?,
            planned: (is_unwanted && live.is_none()).then(Planned::default),
            live: live.map_or(Live::Gone, Live::Found),
            sensitive: self.sensitive()?,
            ..Resource::default()
        })
    }

    fn before(&self) -> Result<Option<Attributes>, Error> {
        error::optional_part(self.change.before, PART)
    }

    fn after(&self) -> Result<Option<Attributes>, Error> {
        let Some(after) = error::optional_part::<Option<Attributes>>(self.change.after, PART)? else { return Ok(None) };
        let mut after = Value::Object(after);
        marks::put_back_unknowns(&mut after, &error::optional_part(self.change.after_unknown, PART)?);
        let Value::Object(after) = after else { return Err(Error::Damaged { part: PART }) };
        Ok(Some(after))
    }

    fn sensitive(&self) -> Result<Vec<Vec<Step>>, Error> {
        let mut paths = marks::marked(self.change.before_sensitive, PART)?;
        if self.change.after_sensitive.map(RawValue::get) != self.change.before_sensitive.map(RawValue::get) {
            paths.extend(marks::marked(self.change.after_sensitive, PART)?);
        }
        Ok(paths)
    }

    fn remark(&self) -> Option<&'static str> {
        Some(match self.action_reason {
            _ if self.deposed.is_some() => "left over from a replacement",
            Some("replace_because_tainted") => "tainted",
            Some("replace_by_request") => "to be replaced on request",
            Some("replace_by_triggers") => "to be replaced because of replace_triggered_by",
            _ => return None,
        })
    }
}
