//! Where in a resource a value stands, whatever its side. Rules and tables are keyed on this.

use serde_json::Value;

use crate::facts::{self, Attribute, Kind};
use crate::node::dotted;
use crate::{Action, Resource, policy, vocabulary};

/// Rows of resource types and attributes, each a pattern for [`matches`].
pub(crate) type Table = &'static [(&'static str, &'static str)];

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
        Self {
            resource,
            type_name: vocabulary::aws_type(&resource.type_name),
            attribute: String::new(),
            spelled: String::new(),
            facts: facts::of(&resource.type_name),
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
        let document = if policy::is_policy(parsed) {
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

    pub fn is_in(&self, table: Table) -> bool {
        table.iter().any(|(types, attributes)| self.is(types, attributes))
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
        self.is_named(PRESENCE_IS_MEANING) || self.is("aws_wafv2_*|awscc_wafv2_*", "*.field_to_match.*|*action.*")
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

/// Whether one dotted name is the other, or lies below it.
pub(crate) fn overlaps(a: &str, b: &str) -> bool {
    is_within(a, b) || is_within(b, a)
}

pub(crate) fn is_within(name: &str, outer: &str) -> bool {
    name.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// `|` separates alternatives, and `*` stands for any text.
pub(crate) fn matches(pattern: &str, text: &str) -> bool {
    pattern.as_bytes().split(|&byte| byte == b'|').any(|alternative| fits(alternative, text.as_bytes()))
}

/// Most alternatives differ from the text in their first or last byte, so it works inwards from both ends.
fn fits(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern, text) {
        ([b'*'], _) | ([], []) => true,
        ([b'*', next, .., b'*'], _) => {
            (0..text.len()).any(|skipped| text[skipped] == *next && fits(&pattern[1..], &text[skipped..]))
        }
        ([b'*', .., last], [rest @ .., end]) => last == end && fits(&pattern[..pattern.len() - 1], rest),
        ([first, pattern @ ..], [start, text @ ..]) => first == start && fits(pattern, text),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn patterns_have_alternatives_and_wildcards() {
        assert!(matches("a|b*", "bc") && matches("*_ids", "subnet_ids") && matches("a*b*c", "a-b-c"));
        assert!(!matches("a|b*", "ab") && !matches("a*a", "a") && !matches("a*b*c", "a-c"));
    }
}
