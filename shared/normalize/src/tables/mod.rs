//! What no schema holds, written by hand: one file for each service or provider. A test holds every name to the facts.

mod analytics;
mod any;
mod api_gateway;
mod autoscaling;
mod azure;
mod cloudwatch;
mod containers;
mod dynamodb;
mod ec2;
mod elasticache;
pub(crate) mod family;
mod google;
mod iam;
mod kubernetes;
mod lambda;
mod load_balancing;
mod management;
mod messaging;
mod other_providers;
mod postgresql;
mod rds;
mod route53;
pub(crate) mod row;
mod s3;
mod secrets;
mod security;
mod vault;
mod vpc;

use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use self::family::{Family, Owner};
use self::row::{Row, Table};
use crate::model::pattern::matches;

const ALL: &[Table] = &[
    analytics::TABLE,
    any::TABLE,
    api_gateway::TABLE,
    autoscaling::TABLE,
    azure::TABLE,
    cloudwatch::TABLE,
    containers::TABLE,
    dynamodb::TABLE,
    ec2::TABLE,
    elasticache::TABLE,
    google::TABLE,
    iam::TABLE,
    kubernetes::TABLE,
    lambda::TABLE,
    load_balancing::TABLE,
    management::TABLE,
    messaging::TABLE,
    other_providers::TABLE,
    postgresql::TABLE,
    rds::TABLE,
    route53::TABLE,
    s3::TABLE,
    secrets::TABLE,
    security::TABLE,
    vault::TABLE,
    vpc::TABLE,
];

/// What the tables say of one type.
pub(crate) struct Known {
    pub rows: Vec<&'static Row>,
    /// Those of which it is the parent.
    pub families: Vec<&'static Family>,
    /// Those in which it owns members.
    pub owns: Vec<(&'static Family, &'static Owner)>,
    /// Patterns for the types that can explain a difference on it.
    pub evidence: Vec<&'static str>,
}

/// Worked out once for each type, by its name in the `aws_*` vocabulary.
pub(crate) fn of(type_name: &str) -> &'static Known {
    static KNOWN: LazyLock<RwLock<HashMap<String, &'static Known>>> = LazyLock::new(RwLock::default);
    if let Some(known) = KNOWN.read().unwrap_or_else(PoisonError::into_inner).get(type_name) {
        return known;
    }
    let mut known = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
    known.entry(type_name.to_owned()).or_insert_with(|| Box::leak(Box::new(look_up(type_name))))
}

fn look_up(type_name: &str) -> Known {
    let about = || ALL.iter().flat_map(|table| table.about).filter(|about| matches(about.types, type_name));
    let own: Vec<_> = families().filter(|family| matches(family.parents, type_name)).collect();
    let owners = own.iter().flat_map(|family| family.owners).map(|owner| owner.type_name);
    let pairs = families().flat_map(|family| family.owners.iter().map(move |owner| (family, owner)));
    Known {
        rows: about().flat_map(|about| about.rows).collect(),
        owns: pairs.filter(|(_, owner)| owner.type_name == type_name).collect(),
        evidence: about().map(|about| about.evidence).filter(|types| !types.is_empty()).chain(owners).collect(),
        families: own,
    }
}

pub(crate) fn families() -> impl Iterator<Item = &'static Family> {
    ALL.iter().flat_map(|table| table.families)
}

/// Whether a rule may look up a resource of this type, to judge any other.
pub(crate) fn is_looked_up(type_name: &str) -> bool {
    ALL.iter().flat_map(|table| table.about).any(|about| matches(about.evidence, type_name))
}

#[cfg(test)]
mod tests;
