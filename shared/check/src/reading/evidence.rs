//! Which siblings a rule could come upon while it judges a resource, so that no others need to be parsed.
//!
//! An owner matters to the parents on which it claims something. A type in [`LOOKED_UP_BY`] matters to resources that
//! mention it. Any other evidence matters to every resource of a type that it bears on.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hasher};

use serde_json::Value;
use truedrift_normalize::{Claims, Resource, bears_on, is_evidence};

/// The one attribute by which rules find each of these types, always with a value that the judged resource holds. It
/// lists the types of which a state may have many, and every owner that rules also look up.
const LOOKED_UP_BY: [(&str, &str); 14] = [
    ("aws_appautoscaling_target", "resource_id"),
    ("aws_docdb_cluster_instance", "identifier"),
    ("aws_ecs_task_definition", "family"),
    ("aws_iam_role", "unique_id"),
    ("aws_iam_user", "unique_id"),
    ("aws_kms_alias", "name"),
    ("aws_kms_key", "key_id"),
    ("aws_launch_template", "id"),
    ("aws_neptune_cluster_instance", "identifier"),
    ("aws_network_acl_association", "subnet_id"),
    ("aws_rds_cluster_instance", "identifier"),
    ("aws_secretsmanager_secret_rotation", "secret_id"),
    ("aws_security_group", "id"),
    ("aws_subnet", "id"),
];

/// The positions of the evidence in a state, by its type.
#[derive(Default)]
pub(super) struct Evidence<'a>(HashMap<&'a str, Option<OfType>>);

#[derive(Default)]
struct OfType {
    always: BTreeSet<usize>,
    /// By the hash of a collection, or of the last word of a name. A collision only brings in one more.
    keyed: BTreeSet<(u64, usize)>,
}

/// The evidence that bears on one type.
pub(super) struct Bearing<'a>(Vec<&'a OfType>);

impl<'a> Evidence<'a> {
    /// `resource` has been read.
    pub fn add(&mut self, position: usize, type_name: &'a str, resource: &mut Resource) {
        let of_type = self.0.entry(type_name).or_insert_with(|| is_evidence(type_name).then(OfType::default));
        let Some(of_type) = of_type else { return };
        // Within its own state, an owner claims even where the name of its parent is secret.
        let marks = std::mem::take(&mut resource.sensitive);
        let mut keys = Vec::from_iter(Claims::of("", std::slice::from_ref(resource)).collections().map(hash));
        resource.sensitive = marks;
        if let Some((_, key)) = LOOKED_UP_BY.iter().find(|(listed, _)| *listed == type_name) {
            for name in resource.recorded.iter().chain(resource.live_attributes()).filter_map(|side| side.get(*key)) {
                each_text(name, &mut |name| keys.push(hash(words(name).next_back().unwrap_or_default())));
            }
        } else if keys.is_empty() || !type_name.starts_with("aws_") {
            of_type.always.insert(position);
        }
        of_type.keyed.extend(keys.into_iter().map(|key| (key, position)));
    }

    pub fn bearing_on(&self, judged: &str) -> Bearing<'_> {
        let evidence = self.0.iter().filter_map(|(type_name, of_type)| Some((type_name, of_type.as_ref()?)));
        Bearing(evidence.filter(|(type_name, _)| bears_on(type_name, judged)).map(|(_, of_type)| of_type).collect())
    }
}

impl Bearing<'_> {
    pub fn on_all(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(|of_type| &of_type.always).copied()
    }

    /// What bears on `resources` beside [`Self::on_all`].
    pub fn on(&self, resources: &[Resource]) -> BTreeSet<usize> {
        let mut keys = BTreeSet::new();
        for resource in resources.iter().filter(|_| self.0.iter().any(|of_type| !of_type.keyed.is_empty())) {
            keys.extend(Claims::collections_of(resource, "").iter().map(|collection| hash(collection)));
            let sides = resource.recorded.iter().chain(resource.live_attributes()).chain([&resource.queued]);
            for value in sides.flat_map(|side| side.values()) {
                each_text(value, &mut |text| keys.extend(words(text).map(hash)));
            }
        }
        // A name without a word in it cannot be told from any other.
        keys.insert(hash(""));
        let under = |key| self.0.iter().flat_map(move |of_type| of_type.keyed.range((key, 0)..=(key, usize::MAX)));
        keys.into_iter().flat_map(under).map(|&(_, position)| position).collect()
    }
}

fn each_text(value: &Value, visit: &mut impl FnMut(&str)) {
    match value {
        Value::String(text) => visit(text),
        Value::Number(number) => visit(&number.to_string()),
        Value::Array(members) => members.iter().for_each(|member| each_text(member, visit)),
        Value::Object(fields) => fields.values().for_each(|field| each_text(field, visit)),
        Value::Null | Value::Bool(_) => {}
    }
}

/// A name keeps its last word inside an ARN, a path or a policy.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').filter(|word| !word.is_empty())
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.to_ascii_lowercase().as_bytes());
    hasher.finish()
}
