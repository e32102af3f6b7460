//! What sources hold, and each rule of a sweep against what it silences and the worst that it must not.

mod support;

use std::collections::BTreeSet;
use std::fmt::Write;

use serde::Deserialize;
use serde_json::{Value, json};
use support::{assert_current, parse};
use truedrift_normalize::unmanaged::{
    ACK_OBJECT, Addresses, Area, Fate, Held, Holdings, Listed, Listing, RULES, StackResource, Stray, Terms,
    import_block, judge,
};
use truedrift_normalize::{Related, Resource, Severity};

const ACCOUNT: &str = "111122223333";

/// The last of the `live` objects has the fate `is`: `managed`, `unmanaged`, or the id of a rule.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    about: String,
    is: String,
    /// The rule that must not hide it.
    despite: Option<String>,
    live: Vec<(String, Value)>,
    #[serde(default)]
    held: Vec<(String, Value)>,
    #[serde(default)]
    stack: Vec<(String, String)>,
}

fn held(type_name: &str, values: &Value) -> Resource {
    let attributes = values.as_object().cloned().unwrap();
    let place = |name: &str, default: &str| Some(values[name].as_str().unwrap_or(default).to_owned());
    Resource {
        address: format!("{type_name}.held"),
        type_name: type_name.to_owned(),
        account: place("in_account", ACCOUNT),
        region: place("region", "eu-west-1"),
        is_data: values["is_data"] == true,
        related: vec![Related { type_name: ACK_OBJECT, attributes: attributes.clone() }],
        recorded: Some(attributes),
        ..Resource::default()
    }
}

impl Case {
    fn strays(&self, disabled: &BTreeSet<String>) -> Vec<Stray> {
        let listed = |(type_name, values): &(String, Value)| {
            Listed::new(type_name, values["id"].as_str().unwrap_or("x"), values.clone())
        };
        let listing = Listing { objects: self.live.iter().map(listed).collect(), ..Listing::default() };
        let mut holdings = Holdings::default();
        let stored = json!(Held::of(self.held.iter().map(|(type_name, values)| held(type_name, values)), |_| true));
        holdings.add(&serde_json::from_value(stored).unwrap());
        let owned = |(type_name, physical_id): (String, String)| StackResource { type_name, physical_id };
        let stacks = Vec::from_iter(self.stack.iter().cloned().map(owned));
        let terms = Terms {
            disabled_rules: Some(disabled),
            stacks: &stacks,
            deployments: &["drift".to_owned()],
            ledger_bucket: None,
        };
        let service = if self.live[0].0.starts_with("aws_iam_") { "iam" } else { "any" };
        judge(&Area::new(ACCOUNT, Some("eu-west-1"), service), &listing, &holdings, &terms)
    }

    fn fate(&self, disabled: &BTreeSet<String>) -> &'static str {
        match self.strays(disabled).pop().unwrap().fate {
            Fate::Managed => "managed",
            Fate::Silenced(rule) => rule,
            _ => "unmanaged",
        }
    }
}

fn cases() -> Vec<Case> {
    parse(include_str!("unmanaged.yaml"))
}

#[test]
fn each_case_has_its_fate() {
    let fates = cases().into_iter().map(|case| (case.fate(&BTreeSet::new()), case));
    let wrong = Vec::from_iter(
        fates.filter(|(fate, case)| *fate != case.is).map(|(fate, case)| format!("{}: {fate}", case.about)),
    );
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_rule_has_a_case_and_a_twin_and_can_be_switched_off() {
    let (cases, ids) = (cases(), Vec::from_iter(RULES.iter().map(|silence| silence.rule.id)));
    assert!(ids.is_sorted() && ids.iter().all(|id| truedrift_normalize::rules::find(id).is_none()));
    for id in ids {
        assert!(
            cases.iter().any(|case| case.despite.as_deref() == Some(id) && case.is == "unmanaged"),
            "{id} needs a twin"
        );
        let silenced = Vec::from_iter(cases.iter().filter(|case| case.is == id));
        assert!(!silenced.is_empty(), "{id} needs a case");
        assert!(silenced.iter().all(|case| case.fate(&BTreeSet::from([id.to_owned()])) != id), "{id}");
    }
}

#[test]
fn a_part_names_its_managed_parent_and_gives_an_unmanaged_one_its_severity() {
    let live = [("aws_s3_bucket", json!({"id": "b"})), ("aws_s3_bucket_policy", json!({"bucket": "b"}))];
    let live = Vec::from(live.map(|(type_name, values)| (type_name.to_owned(), values)));
    let case = |held| Case {
        about: String::new(),
        is: String::new(),
        despite: None,
        live: live.clone(),
        held,
        stack: Vec::new(),
    };

    let (alone, added) = (case(Vec::new()).strays(&BTreeSet::new()), case(live[..1].to_vec()).strays(&BTreeSet::new()));

    assert_eq!((alone[0].severity, alone[1].part_of), (Severity::High, Some(0)));
    assert_eq!((added[1].parent.as_deref(), &added[1].id), (Some("aws_s3_bucket.held"), &alone[1].id));
}

#[test]
fn import_blocks_have_valid_unique_names_and_ids_that_stay_text() {
    let mut addresses = Addresses::default();
    let ids = [
        "a.b",
        "a-b",
        "a_b-2",
        "9 lives",
        "ünï",
        "*",
        "arn:aws:sns:r:1:orders",
        "app/arn:aws:iam::aws:policy/ReadOnly",
    ];
    assert_eq!(
        ids.map(|id| addresses.next("t", id)),
        ["t.a_b", "t.a_b-2", "t.a_b_2", "t._9_lives", "t.n", "t._", "t.orders", "t.app_readonly"]
    );
    assert_eq!(import_block("t.a", "${x}\"\n"), "import {\n  to = t.a\n  id = \"$${x}\\\"\\n\"\n}");
}

#[test]
fn the_page_of_these_rules_is_current() {
    let mut page = "<!-- Generated from the rules: make docs -->\n\n# Rules for unmanaged resources\n\nEach says why a live resource \
        that no source holds is not [listed](unmanaged.md). `truedrift explain RULE` prints one,\nand \
        [`disabled`](configuration.md#rules) switches it off.\n"
        .to_owned();
    for rule in RULES.iter().map(|silence| &silence.rule) {
        let (id, summary, cause, evidence, cure) = (rule.id, rule.summary, rule.cause, rule.evidence, rule.cure);
        write!(
            page,
            "\n## {id}\n\n{summary}\n\n- **Cause:** {cause}\n- **Evidence:** {evidence}\n- **Cure:** {cure}\n"
        )
        .unwrap();
    }
    assert_current("../../docs/unmanaged-rules.md", &page);
}
