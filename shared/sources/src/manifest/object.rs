//! Kubernetes objects, as far as ACK's conventions give them meaning.

use std::collections::HashMap;

use serde_json::Value;
use truedrift_normalize::Attributes;

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

#[derive(Clone, Copy)]
pub struct Object<'a> {
    /// The API group, which is empty for the core kinds.
    pub group: &'a str,
    pub kind: &'a str,
    pub namespace: Option<&'a str>,
    pub name: &'a str,
    pub value: &'a Value,
}

/// Every object of a source, in order, and by name.
#[derive(Default)]
pub struct Objects<'a> {
    pub all: Vec<Object<'a>>,
    named: HashMap<(&'a str, &'a str, Option<&'a str>, &'a str), Object<'a>>,
    /// A list without items still shows that the source is a manifest.
    pub has_list: bool,
}

impl<'a> Objects<'a> {
    /// Adds an object, or the items of a list.
    pub fn add(&mut self, value: &'a Value) {
        let is_list = value["kind"].as_str().is_some_and(|kind| kind.ends_with("List"));
        if let Some(items) = value.as_array().or(value["items"].as_array().filter(|_| is_list)) {
            self.has_list |= is_list;
            items.iter().for_each(|item| self.add(item));
        } else if let Some(object) = Object::of(value) {
            self.named.insert((object.group, object.kind, object.namespace, object.name), object);
            self.all.push(object);
        }
    }

    pub fn get(&self, group: &'a str, kind: &'a str, namespace: Option<&'a str>, name: &'a str) -> Option<Object<'a>> {
        self.named.get(&(group, kind, namespace, name)).copied()
    }

    pub fn region_of(&self, object: &Object<'a>) -> Option<&'a str> {
        let annotated = || object.annotation("services.k8s.aws/region");
        let default = || self.namespace_annotation(object, "services.k8s.aws/default-region");
        object.in_aws("region").or_else(|| object.arn_part(3)).or_else(annotated).or_else(default)
    }

    pub fn account_of(&self, object: &Object<'a>) -> Option<&'a str> {
        let default = || self.namespace_annotation(object, "services.k8s.aws/owner-account-id");
        object.in_aws("ownerAccountID").or_else(|| object.arn_part(4)).or_else(default)
    }

    fn namespace_annotation(&self, object: &Object<'a>, name: &str) -> Option<&'a str> {
        self.get("", "Namespace", None, object.namespace?)?.annotation(name)
    }
}

impl<'a> Object<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        Some(Self {
            group: value["apiVersion"].as_str()?.split_once('/').unwrap_or_default().0,
            kind: value["kind"].as_str()?,
            namespace: text(&value["metadata"]["namespace"]),
            name: value["metadata"]["name"].as_str().unwrap_or_default(),
            value,
        })
    }

    pub fn is_ack(&self) -> bool {
        self.group.ends_with(".services.k8s.aws")
    }

    pub fn address(&self) -> String {
        [Some(self.kind), self.namespace, Some(self.name)].into_iter().flatten().collect::<Vec<_>>().join("/")
    }

    /// What the author wrote. The controller writes AWS's values back into `spec`, but not into kubectl's annotation.
    pub fn declared(&self) -> Value {
        match self.annotated_json(LAST_APPLIED) {
            Some(mut applied) if applied.is_object() => applied["spec"].take(),
            _ => self.value["spec"].clone(),
        }
    }

    /// What AWS calls it. An adopted object may name it only in an annotation, or in what the controller wrote.
    pub fn identifier(&self, field: &str) -> Option<String> {
        let named_in = |fields: &Value| {
            let (_, value) = fields.as_object()?.iter().find(|(name, _)| name.eq_ignore_ascii_case(field))?;
            text(value).map(str::to_owned)
        };
        named_in(&self.declared())
            .or_else(|| named_in(&self.value["spec"]))
            .or_else(|| named_in(&self.annotated_json("services.k8s.aws/adoption-fields")?))
            .or_else(|| self.arn_part(6).map(str::to_owned))
    }

    /// The `id`, `name` and `arn` that AWS has for it, as far as it shows them. ACK names such fields after the kind.
    pub fn names(&self) -> Attributes {
        let field = |part: &str, ending: &str| {
            let is_it = |name: &&String| {
                let name = name.to_lowercase();
                name.strip_suffix(ending)
                    .is_some_and(|kind| self.kind.to_lowercase().ends_with(kind) || kind == "allocation")
            };
            self.value[part].as_object()?.iter().find(|(name, _)| is_it(name)).and_then(|(_, value)| text(value))
        };
        let name = field("spec", "name").or_else(|| field("spec", "identifier"));
        let names = [("id", field("status", "id").or(name)), ("name", name), ("arn", self.in_aws("arn"))];
        names.into_iter().filter_map(|(key, name)| Some((key.to_owned(), name?.into()))).collect()
    }

    /// The message of a true `ACK.Terminal` condition.
    pub fn terminal_message(&self) -> Option<&'a str> {
        let is_terminal =
            |it: &&Value| it["type"] == "ACK.Terminal" && (it["status"] == "True" || it["status"] == true);
        let condition = self.value["status"]["conditions"].as_array()?.iter().find(is_terminal)?;
        Some(text(&condition["message"]).or(text(&condition["reason"])).unwrap_or_default())
    }

    pub fn is_being_deleted(&self) -> bool {
        !self.value["metadata"]["deletionTimestamp"].is_null()
    }

    fn annotation(&self, name: &str) -> Option<&'a str> {
        text(&self.value["metadata"]["annotations"][name])
    }

    fn annotated_json(&self, name: &str) -> Option<Value> {
        serde_json::from_str(self.annotation(name)?).ok()
    }

    fn in_aws(&self, name: &str) -> Option<&'a str> {
        text(&self.value["status"]["ackResourceMetadata"][name])
    }

    fn arn_part(&self, index: usize) -> Option<&'a str> {
        self.in_aws("arn")?.split(':').nth(index).filter(|part| !part.is_empty())
    }
}

fn text(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}
