//! Holds every `aws_*` and `awscc_*` name in the tables to the facts. No schema of another provider is at hand.

use super::family::{Family, Member, Own};
use super::row::Fact;
use super::{ALL, families};
use crate::model::pattern::matches;
use crate::schema::facts::{self, Attribute, Kind};
use crate::schema::vocabulary;

/// Names that the facts lack on purpose: those of older providers, and those that only a reader gives.
const OUTSIDE_THE_SCHEMA: &[(&str, &str)] = &[
    ("aws_autoscaling_attachment", "alb_target_group_arn"),
    ("aws_ecs_cluster", "capacity_providers|default_capacity_provider_strategy"),
    ("aws_iam_user|aws_iam_group", "managed_policy_arns|inline_policy*"),
    ("aws_secretsmanager_secret", "rotation_*"),
];

/// Deep enough for every row, and shallow enough for the schemas that nest without end.
const DEEPEST: usize = 6;

fn is_of_aws(types: &str) -> bool {
    types.starts_with("aws") || types.starts_with("*_") && facts::types().any(|name| matches(types, name))
}

/// Whether some attribute at exactly `depth` is `wanted`, or holds the map or document that `wanted` runs into.
fn has_at(parent: &Attribute, above: &str, wanted: &str, depth: usize) -> bool {
    parent.children().any(|(name, child)| {
        let path = format!("{above}{name}");
        if depth > 0 {
            return has_at(child, &format!("{path}."), wanted, depth - 1);
        }
        let is_open = matches!(child.kind(), Kind::String | Kind::Json | Kind::Map | Kind::Any);
        let mut heads = wanted.match_indices('.').map(|(end, _)| &wanted[..end]).filter(|head| *head != "*");
        matches(wanted, &path) || is_open && heads.any(|head| matches(head, &path))
    })
}

#[derive(Default)]
struct Unresolved(Vec<String>);

impl Unresolved {
    fn types(&mut self, types: &str) {
        let is_unknown =
            |pattern: &&str| pattern.starts_with("aws") && !facts::types().any(|name| matches(pattern, name));
        self.0.extend(types.split('|').filter(is_unknown).map(str::to_owned));
    }

    /// Each of `names` must be an attribute of one of `types`, or of its awscc counterpart.
    fn attributes(&mut self, types: &str, names: &str) {
        if !types.split('|').any(is_of_aws) || types == "*_policy" {
            return;
        }
        let is_meant = |name: &&str| matches(types, name) || matches(types, vocabulary::aws_type(name));
        let meant: Vec<_> = facts::types().filter(is_meant).collect();
        for name in names.split('|').filter(|name| !name.is_empty()) {
            let is_excused = |(own, outside): &(&str, &str)| {
                meant.iter().any(|type_name| matches(own, type_name)) && matches(outside, name)
            };
            let has = |depth| meant.iter().any(|type_name| has_at(facts::of(type_name).unwrap(), "", name, depth));
            if !OUTSIDE_THE_SCHEMA.iter().any(is_excused) && !(0..DEEPEST).any(has) {
                self.0.push(format!("{name} of {types}"));
            }
        }
    }

    /// `name` must stand in the same block as `at`, or in one above.
    fn neighbour(&mut self, types: &str, at: &str, name: &str) {
        let blocks = at.split('|').flat_map(|at| at.match_indices('.').map(|(end, _)| &at[..=end]));
        let anywhere = at.starts_with('*').then_some("*.");
        let places: Vec<_> =
            [""].into_iter().chain(blocks).chain(anywhere).map(|block| format!("{block}{name}")).collect();
        let mut missing = Self::default();
        places.iter().for_each(|place| missing.attributes(types, place));
        if !name.is_empty() && missing.0.len() == places.len() {
            self.0.push(format!("{name} beside {at} of {types}"));
        }
    }

    fn family(&mut self, family: &Family) {
        let Family { parents, attribute, .. } = *family;
        self.types(parents);
        self.attributes(parents, &format!("{}|{attribute}", family.parent_key));
        if let Member::Field(fields) = family.member {
            fields.iter().for_each(|field| self.member_field(family, field));
        }
        for owner in family.owners {
            self.types(owner.type_name);
            let mut own = vec![owner.parent];
            own.extend(owner.only_if.map(|(name, _)| name));
            if let Member::Field(fields) = owner.member {
                own.extend(fields);
            }
            for held in owner.holds {
                let shown = if held.shown_as == "*" && matches!(family.member, Member::Whole) {
                    attribute
                } else {
                    held.shown_as
                };
                match family.member {
                    Member::Whole => self.attributes(parents, shown),
                    _ => shown
                        .split('|')
                        .filter(|field| *field != "*")
                        .for_each(|field| self.member_field(family, field)),
                }
                match held.own {
                    Own::Attributes(names) => own.extend(names),
                    Own::Same => own.push(shown),
                    Own::Everything | Own::Implied => {}
                }
            }
            self.attributes(owner.type_name, &own.join("|"));
        }
    }

    fn member_field(&mut self, family: &Family, field: &str) {
        // awscc calls an identity's inline policies `policies`.
        let list = if field.starts_with("policy_") { "policies" } else { family.attribute };
        self.attributes(family.parents, &format!("{list}.{field}"));
    }
}

fn neighbours(fact: Fact) -> Vec<&'static str> {
    match fact {
        Fact::OffWhen { switch, .. } | Fact::UnusedWhen { switch, .. } => vec![switch],
        Fact::MovesWhen { attribute: name, .. } | Fact::Upgraded { opt_in: name } | Fact::VersionOf(name) => vec![name],
        Fact::ContentWhen { attribute: name, .. } | Fact::NextRun { recurrence: name } => vec![name],
        Fact::NameInZone { zone_id, .. } => vec![zone_id],
        Fact::ScalesItself { switch, min, max } => vec![switch, min, max],
        Fact::ScaledIfTagged { min, max, .. } => vec!["tags", min, max],
        Fact::Grows { switch, limit } => vec![switch, limit],
        Fact::Follows(names) | Fact::Repeats { lists: names, .. } => names.to_vec(),
        Fact::Scaled { resource_id, .. } => {
            resource_id.split(['{', '}']).skip(1).step_by(2).filter(|name| *name != "index").collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn every_name_in_every_column_is_in_the_schema() {
    let mut unresolved = Unresolved::default();
    for about in ALL.iter().flat_map(|table| table.about) {
        unresolved.types(about.types);
        unresolved.types(about.evidence);
        for row in about.rows {
            unresolved.attributes(about.types, row.at);
            neighbours(row.fact).into_iter().for_each(|name| unresolved.neighbour(about.types, row.at, name));
            match row.fact {
                Fact::MembersOf(type_name) => unresolved.attributes(type_name, "identifier|instance_class"),
                Fact::SwitchedBy { type_name, key, .. } => {
                    unresolved.attributes(type_name, &format!("{key}|name|status"));
                }
                Fact::Repeats { key, .. } => unresolved.attributes(about.types, &format!("{}.{key}", row.at)),
                _ => {}
            }
        }
    }
    families().for_each(|family| unresolved.family(family));
    assert!(unresolved.0.is_empty(), "{:#?}", unresolved.0);
}

#[test]
fn a_wrong_name_is_noticed() {
    let mut unresolved = Unresolved::default();
    unresolved.types("aws_vpc|aws_vcp");
    unresolved.attributes("aws_ebs_volume", "type|volume_type");
    unresolved.neighbour("aws_kinesis_stream", "shard_count", "stream_mode");
    assert_eq!(unresolved.0.len(), 3, "{:?}", unresolved.0);
}
