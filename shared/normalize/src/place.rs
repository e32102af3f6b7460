//! Where in a resource a value stands, whatever its side. Rules and tables are keyed on this.

use serde_json::Value;

use crate::model::path::dotted;
use crate::model::pattern::{matches, overlaps};
use crate::model::resource::{Action, Resource};
use crate::model::value;
use crate::schema::facts::{self, Attribute, Kind};
use crate::schema::vocabulary;
use crate::tables::family::Family;
use crate::tables::row::Fact;
use crate::tables::{self, Known};

/// Names under which an empty block or object still says something: `allow {}`, `emptyDir: {}`.
const PRESENCE_IS_MEANING: &str = "allow|block|deny|count|none|captcha|challenge|all|any|match_all|all_query_arguments|\
    body|method|query_string|uri_path|ingress|egress|from|to|toleration|tolerations|*selector|*Selector|empty_dir|\
    emptyDir|required_*|restrict*|*_restrictions|automatic|auto|selfSigned|identity|sse_s3|sse_s_3|simple_prefix";

#[derive(Clone)]
pub(crate) struct Place<'a> {
    pub resource: &'a Resource,
    /// In the `aws_*` vocabulary, where the type has a counterpart there.
    pub type_name: &'a str,
    /// Dotted names without indexes, in the same vocabulary. It runs on into embedded documents.
    pub attribute: String,
    /// The same in the source's own spelling.
    pub spelled: String,
    pub facts: Option<&'static Attribute>,
    /// The facts of the resource's type are at hand, so what they do not say is not so.
    pub has_schema: bool,
    known: &'static Known,
    pub document: Option<Document>,
    /// How many documents lie around it.
    pub documents: usize,
    pub role: Role,
    /// Where the last name starts in `spelled`. A map's key may hold dots of its own.
    name_start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// A resource or an embedded document as a whole.
    Root,
    /// An attribute of a resource, block or document.
    Field,
    /// An element of a list or set.
    Member,
    /// A value in a map whose keys are the user's data, or in what may be one.
    Entry,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Document {
    Policy,
    /// ECS and Batch container definitions.
    Containers,
    Other,
}

impl<'a> Place<'a> {
    pub fn root(resource: &'a Resource) -> Self {
        let (type_name, facts) = (vocabulary::aws_type(&resource.type_name), facts::of(&resource.type_name));
        Self {
            resource,
            type_name,
            attribute: String::new(),
            spelled: String::new(),
            facts,
            has_schema: facts.is_some(),
            known: tables::of(type_name),
            document: None,
            documents: 0,
            role: Role::Root,
            name_start: 0,
        }
    }

    pub fn key(&self, key: &str) -> Self {
        let spelled = if self.spelled.is_empty() { key.to_owned() } else { format!("{}.{key}", self.spelled) };
        let is_entry = self.may_be_map();
        let facts = match self.facts {
            // The fields of a map's objects are listed on the map itself.
            Some(map) if is_entry => map.children().next().and(Some(map)),
            facts => facts.and_then(|facts| facts.child(key)),
        };
        Self {
            attribute: vocabulary::aws_attribute(&self.resource.type_name, &spelled),
            name_start: spelled.len() - key.len(),
            spelled,
            facts,
            role: if is_entry { Role::Entry } else { Role::Field },
            ..*self
        }
    }

    pub fn member(&self) -> Self {
        Self { role: Role::Member, ..self.clone() }
    }

    /// The place of `parsed`, the document that the string here holds.
    pub fn inside(&self, parsed: &Value) -> Self {
        let document = if value::is_policy(parsed) {
            Document::Policy
        } else if self.is_named("container_definitions|container_properties|ecs_properties|node_properties") {
            Document::Containers
        } else {
            Document::Other
        };
        Self { document: Some(document), documents: self.documents + 1, facts: None, role: Role::Root, ..self.clone() }
    }

    /// The last name, in the source's spelling.
    pub fn name(&self) -> &str {
        &self.spelled[self.name_start..]
    }

    pub fn is_named(&self, pattern: &str) -> bool {
        matches(pattern, self.name())
    }

    pub fn is(&self, types: &str, attributes: &str) -> bool {
        matches(types, self.type_name) && matches(attributes, &self.attribute)
    }

    /// What `pick` makes of the tables' facts about this place.
    pub fn known<T>(&self, pick: impl Fn(Fact) -> Option<T>) -> impl Iterator<Item = T> {
        self.known.rows.iter().filter_map(move |row| pick(row.fact).filter(|_| matches(row.at, &self.attribute)))
    }

    pub fn is_known(&self, fact: Fact) -> bool {
        self.known.rows.iter().any(|row| row.fact == fact && matches(row.at, &self.attribute))
    }

    /// The attributes that show the same setting as this one, and follow it.
    pub fn followers(&self) -> impl Iterator<Item = &'static str> {
        let is_led = |fact| {
            matches!(fact, Fact::Follows(leaders) | Fact::Repeats { lists: leaders, .. }
            if leaders.contains(&self.attribute.as_str()))
        };
        self.known.rows.iter().filter(move |row| is_led(row.fact)).flat_map(|row| row.at.split('|'))
    }

    /// The families of the top-level attribute that this place is in. At the root, all those of the resource.
    pub fn families(&self) -> impl Iterator<Item = &'static Family> {
        let attribute = self.attribute.split('.').next().unwrap_or_default();
        let families = self.known.families.iter().copied();
        families.filter(move |family| attribute.is_empty() || matches(family.attribute, attribute))
    }

    pub fn is_top_level(&self) -> bool {
        self.name_start == 0 && self.role == Role::Field && self.document.is_none()
    }

    pub fn has_fact(&self, fact: fn(&Attribute) -> bool) -> bool {
        self.facts.is_some_and(fact)
    }

    /// Without a schema, an object that is not a block could be a map as well as a nested attribute.
    pub fn may_be_map(&self) -> bool {
        match (self.role, self.facts, self.document) {
            (Role::Root | Role::Member, ..) => false,
            (_, _, Some(Document::Containers)) => self.is_named("options|dockerLabels"),
            (_, _, Some(_)) => false,
            (role, Some(facts), None) => role == Role::Field && facts.kind() == Kind::Map,
            (_, None, None) => true,
        }
    }

    /// Text that users choose freely and that services keep as it is: a tag, a variable, a document's unknown fields.
    pub fn is_free_text(&self) -> bool {
        self.role == Role::Entry
            || self.document == Some(Document::Other)
            || self.is_named("value|Value|description|comment|command|entryPoint|entry_point|args")
    }

    pub fn presence_is_meaning(&self) -> bool {
        // These selectors are plain maps of labels.
        let is_map = || self.is_named("node_selector|nodeSelector") || self.is("kubernetes_service*", "spec.selector");
        self.is_named(PRESENCE_IS_MEANING) && !is_map() || self.is_known(Fact::PresenceIsMeaning)
    }

    pub fn is_replaced(&self) -> bool {
        self.resource.planned.as_ref().is_some_and(|planned| planned.action == Action::Replace)
    }

    pub fn forces_replacement(&self) -> bool {
        let mut forcing = self.resource.planned.iter().flat_map(|planned| &planned.replace_paths);
        self.is_replaced() && forcing.any(|path| overlaps(&dotted(path), &self.spelled))
    }

    /// Whether the plan's configuration writes this argument, or one above or below it.
    pub fn is_written(&self) -> bool {
        let mut written = self.resource.planned.iter().flat_map(|planned| &planned.written);
        written.any(|name| overlaps(name, &self.spelled))
    }
}
