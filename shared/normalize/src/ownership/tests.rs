//! A case for every owner in the tables, made from its row: what it holds is explained, and nothing else is.

use serde_json::{Value, json};

use crate::model::pattern::matches;
use crate::rules::{owned_elsewhere, security_group_rules};
use crate::schema::facts;
use crate::tables::family::{Family, Member, Own, Owner};
use crate::{Attributes, Judge, JudgeContext, Live, Resource, Verdict, tables};

const PARENT: &str = "parent-1";
const MEMBER: &str = "member-1";
const HELD: &str = "held";

/// A name that fits the first alternative of `pattern`.
fn example(pattern: &str) -> String {
    pattern.split('|').next().unwrap().replace('*', "x")
}

fn set(attributes: &mut Attributes, dotted: &str, value: &str) {
    match dotted.split_once('.') {
        Some((block, field)) => attributes.insert(block.to_owned(), json!([{field: value}])),
        None => attributes.insert(dotted.to_owned(), value.into()),
    };
}

fn group_rule(peer: &str) -> Value {
    json!({"protocol": "tcp", "from_port": 22, "to_port": 22, "security_groups": [peer]})
}

/// The parent's attribute or its member's field, and where the owner has the same value, unless it only implies one.
fn held(family: &Family, owner: &Owner) -> Option<(String, Option<String>)> {
    let held = owner.holds.first()?;
    let is_whole = matches!(family.member, Member::Whole);
    let shown = example(if is_whole && held.shown_as == "*" { family.attribute } else { held.shown_as });
    let own = match (held.own, owner.member) {
        // The block with the member's key holds its value too.
        (Own::Attributes([block]), Member::Field([key])) if key.starts_with(&format!("{block}.")) => return None,
        (Own::Attributes(names), _) => Some(names[0].to_owned()),
        (Own::Same | Own::Everything, _) => Some(shown.clone()),
        (Own::Implied, _) => None,
    };
    Some((shown, own))
}

fn resource(type_name: &str, recorded: Attributes, live: Live) -> Resource {
    let (address, type_name) = (format!("{type_name}.a"), type_name.to_owned());
    Resource { address, type_name, recorded: Some(recorded), live, refreshed: true, ..Resource::default() }
}

/// A parent that has gained `member`, with `value` where the owner holds one.
fn parent_with(family: &Family, owner: &Owner, member: &str, value: &str) -> Resource {
    let first = family.parents.split('|').next().unwrap();
    let type_name = facts::types().find(|name| matches(first, name)).unwrap_or(first);
    let field = held(family, owner).map(|(shown, _)| shown);
    let (attribute, shown) = match family.member {
        Member::Whole => match owner.holds[0].own {
            // Several attributes of the owner make one block of the parent.
            Own::Attributes([first, _, ..]) => (field.unwrap(), json!([{*first: value}])),
            _ => (field.unwrap(), json!(value)),
        },
        Member::Itself => (family.attribute.to_owned(), json!([member])),
        Member::MapKey => (family.attribute.to_owned(), json!({member: value})),
        Member::GroupRule => (family.attribute.to_owned(), json!([group_rule(member)])),
        Member::Field(keys) => {
            let fields = field.map(|field| (field, value)).into_iter().chain([(keys[0].to_owned(), member)]);
            (family.attribute.to_owned(), json!([Value::from_iter(fields)]))
        }
    };
    let side = |shown: Value| json!({family.parent_key: PARENT, &attribute: shown}).as_object().cloned().unwrap();
    resource(type_name, side(Value::Null), Live::Found(side(shown)))
}

fn owner_of(family: &Family, owner: &Owner, parent: &str, is_read: bool) -> Resource {
    let mut attributes = Attributes::new();
    match owner.member {
        Member::GroupRule => attributes = group_rule(MEMBER).as_object().cloned().unwrap(),
        Member::Field(keys) => set(&mut attributes, keys[0], MEMBER),
        _ => {}
    }
    set(&mut attributes, owner.parent, parent);
    owner.only_if.into_iter().for_each(|(name, value)| set(&mut attributes, name, value));
    held(family, owner).and_then(|(_, own)| own).into_iter().for_each(|own| set(&mut attributes, &own, HELD));
    resource(owner.type_name, attributes.clone(), if is_read { Live::Found(attributes) } else { Live::Unasked })
}

fn verdict(parent: &Resource, owner: &Resource) -> Option<Verdict> {
    let (rules, context) = ([&owned_elsewhere::RULE, &security_group_rules::RULE], JudgeContext::default());
    let findings = Judge::new("source", &rules, &context).judge([parent], [owner]).judgement.findings;
    findings.iter().map(|finding| finding.verdict).min()
}

#[test]
fn every_owner_explains_its_own_member_and_no_other() {
    let mut wrong = Vec::new();
    let pairs = tables::families().flat_map(|family| family.owners.iter().map(move |owner| (family, owner)));
    // `reported/exclusive-lists.yaml` has the cases of those that only list their members.
    let pairs = pairs.filter(|(_, owner)| !owner.only_lists);
    for ((family, owner), is_read) in pairs.flat_map(|pair| [(pair, true), (pair, false)]) {
        let mut cases = vec![
            ("its member", MEMBER, HELD, PARENT, Verdict::Suppressed),
            ("another parent's", MEMBER, HELD, "parent-2", Verdict::Drift),
        ];
        if !matches!(family.member, Member::Whole) {
            cases.push(("a stray", "member-2", HELD, PARENT, Verdict::Drift));
        }
        if held(family, owner).is_some_and(|(_, own)| own.is_some()) {
            cases.push(("another value", MEMBER, "other", PARENT, Verdict::Drift));
        }
        for (about, member, value, parent, expected) in cases {
            let found = verdict(&parent_with(family, owner, member, value), &owner_of(family, owner, parent, is_read));
            if found != Some(expected) {
                wrong.push(format!(
                    "{} on {}, read: {is_read}: {about} is {found:?}",
                    owner.type_name, family.attribute
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
