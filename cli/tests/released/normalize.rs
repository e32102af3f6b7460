use std::collections::BTreeSet;

use serde_json::{Value, json};
use truedrift_normalize::facts::{self, Attribute, CloudControl, Kind};
use truedrift_normalize::rules::{self, Rule};
use truedrift_normalize::{
    Action, Attributes, Cause, Change, Claims, Effect, Finding, Judgement, Live, Memory, PLACEHOLDERS, Planned,
    Related, Resource, Severity, Side, Step, Unchecked, Unread, Verdict, compose_accents, digest, is_account_id,
    is_evidence, is_region, judge, unknown,
};

fn side(delay: u32) -> Attributes {
    Attributes::from_iter([("id".to_owned(), json!("q")), ("delay_seconds".to_owned(), json!(delay))])
}

pub fn resource() -> Resource {
    let planned = Planned {
        action: Action::Update,
        desired: Some(side(0)),
        replace_paths: Vec::new(),
        written: vec!["delay_seconds".to_owned()],
        remark: None,
    };
    Resource {
        address: "aws_sqs_queue.a".to_owned(),
        type_name: "aws_sqs_queue".to_owned(),
        region: None,
        account: None,
        recorded: Some(side(0)),
        live: Live::Found(side(9)),
        refreshed: true,
        is_data: false,
        planned: Some(planned),
        sensitive: vec![vec![Step::Key("policy".to_owned()), Step::Index(0)]],
        related: vec![Related { type_name: "aws_kms_alias", attributes: Attributes::new() }],
        queued: Attributes::new(),
        unread: vec![("tags".to_owned(), Unread { cause: Cause::Denied, detail: String::new() })],
    }
}

#[test]
fn a_resource_is_judged() {
    let mut elsewhere = Claims::default();
    elsewhere.merge(Claims::of("other", &[]));
    let memory = Memory { open: BTreeSet::new(), elsewhere };
    let Judgement { checked, mut findings, mut unchecked, resource_ids } =
        judge("source", &[resource()], rules::ALL, &memory);
    assert_eq!((checked, resource_ids.len(), findings.len(), unchecked.len()), (1, 1, 1, 1));

    let found = findings.remove(0);
    let Unchecked { address: _, resource_id, type_name: _, attribute: _, why } = unchecked.remove(0);
    assert_eq!((why.cause.is_failure(), why.cause.as_str()), (true, "denied"));
    let expected = Finding {
        id: found.id.clone(),
        resource_id,
        address: "aws_sqs_queue.a".to_owned(),
        type_name: "aws_sqs_queue".to_owned(),
        attribute: Some("delay_seconds".to_owned()),
        path: Some("delay_seconds".to_owned()),
        verdict: Verdict::Drift,
        change: Change::Changed,
        severity: Severity::Normal,
        against: Side::Recorded,
        expected: 0.into(),
        actual: 9.into(),
        sensitive: false,
        effect: Some(Effect::Revert),
        rules: Vec::new(),
        reason: None,
        warning: None,
        ownable: false,
    };
    assert_eq!(found, expected);

    let (Verdict::Drift | Verdict::Pending | Verdict::Suppressed | Verdict::Ignored) = found.verdict;
    let (Change::Changed | Change::Added | Change::Removed) = found.change;
    let (Severity::High | Severity::Normal) = found.severity;
    let (Side::Recorded | Side::Desired) = found.against;
    let (Live::Unasked | Live::Found(_) | Live::Gone | Live::Unread(_)) = resource().live;
    let (Action::Keep | Action::Create | Action::Update | Action::Replace | Action::Delete | Action::Forget) =
        Action::default();
    let (Step::Key(_) | Step::Index(_)) = Step::Index(0);
}

#[test]
fn the_helpers_keep_their_signatures() {
    let _: fn(&mut Attributes) = compose_accents;
    let _: fn() -> Value = unknown;
    let _: [fn(&str) -> bool; 3] = [is_account_id, is_evidence, is_region];
    let _: [&str; 2] = PLACEHOLDERS;
    let _: fn(Effect) -> &'static str = Effect::phrase;
    let _ = [Effect::Update, Effect::Replace, Effect::Leave, Effect::Create, Effect::Delete, Effect::Forget];
    let _ = [Cause::Unsupported, Cause::Superseded, Cause::Busy, Cause::NotPlanned, Cause::Throttled];
    let _ = [Cause::OtherAccount, Cause::UnknownRegion, Cause::OutOfTime, Unread::new(Cause::Failed, "").cause];
    assert_eq!(digest(&["a", "b"], 4), "59b271ae");
    assert_eq!((resource().recorded_str("id"), resource().live_attributes()), (Some("q"), Some(&side(9))));

    let Rule { id, summary: _, cause: _, evidence: _, cure: _, .. } = rules::find("read-only").unwrap();
    assert_eq!(*id, "read-only");
}

#[test]
fn the_facts_keep_their_questions() {
    let tags: &'static Attribute = facts::of("aws_vpc").unwrap().child("tags").unwrap();
    let (Kind::String
    | Kind::Number
    | Kind::Bool
    | Kind::Json
    | Kind::List
    | Kind::Set
    | Kind::Map
    | Kind::Object
    | Kind::Any) = tags.kind();
    let _: [fn(&Attribute) -> bool; 9] = [
        Attribute::is_configurable,
        Attribute::is_required,
        Attribute::is_computed,
        Attribute::is_block,
        Attribute::is_sensitive,
        Attribute::is_write_only,
        Attribute::is_order_free,
        Attribute::is_lower_cased,
        Attribute::is_upper_cased,
    ];
    assert!(tags.element().is_some() && tags.children().next().is_none());
    assert_eq!((tags.property_name(), tags.default_value()), (None, None));
    let CloudControl { type_name, identifier: _, read_permissions: _ } =
        facts::cloud_control("awscc_iam_role").unwrap();
    assert_eq!(type_name, "AWS::IAM::Role");
    assert!(facts::types().any(|name| name == "aws_vpc"));
}
