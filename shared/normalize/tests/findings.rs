//! What findings say: their paths, identities, effects and severities.

mod support;

use serde_json::json;
use support::{brief, case, drift, the_drift};
use truedrift_normalize::{Cause, Change, Claims, Effect, Live, Memory, Severity, Unread, Verdict, judge, rules};

#[test]
fn one_map_can_hold_all_three_verdicts() {
    let tags =
        "{address: aws_vpc.a, recorded: {tags: {a: '1', b.c: '1', d: '1'}}, live: {tags: {a: '2', b.c: '1', d: '2'}},
                 desired: {tags: {a: '1', b.c: '2', d: '2'}}}";
    let found: Vec<_> = case(false, tags)
        .findings()
        .into_iter()
        .map(|found| (found.attribute.unwrap(), found.verdict, found.effect.unwrap()))
        .collect();
    let expected = [
        ("tags.a".to_owned(), Verdict::Drift, Effect::Revert),
        ("tags[\"b.c\"]".to_owned(), Verdict::Pending, Effect::Update),
        ("tags.d".to_owned(), Verdict::Suppressed, Effect::Leave),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_default_tag_that_changes_is_one_finding() {
    let finding = the_drift(
        "{address: aws_vpc.a, recorded: {tags: {}, tags_all: {Team: a}}, live: {tags: {Team: b}, tags_all: {Team: b}}}",
    );
    assert_eq!(
        (finding.attribute.unwrap().as_str(), finding.expected, finding.actual),
        ("tags.Team", json!("a"), json!("b"))
    );
}

#[test]
fn a_policy_change_is_shown_as_the_action_that_was_added() {
    let finding = the_drift(
        r#"{address: aws_iam_policy.a,
            recorded: {policy: '{"Statement":[{"Effect":"Deny","Action":"*","Resource":"x"},{"Sid":"Read","Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'},
            live: {policy: '{"Statement":[{"Sid":"Read","Effect":"Allow","Action":["s3:PutObject","S3:GETOBJECT"],"Resource":"*"},{"Sid":"Named","Effect":"Deny","Action":"*","Resource":"x"}]}'}}"#,
    );
    assert_eq!(finding.attribute.as_deref(), Some("policy"));
    assert_eq!(finding.path.as_deref(), Some(r#"policy.Statement["Read"].Action"#));
    assert_eq!(
        (finding.change, finding.actual, finding.severity),
        (Change::Added, json!("s3:PutObject"), Severity::High)
    );
}

#[test]
fn a_new_policy_is_shown_by_its_statement() {
    let finding = the_drift(
        r#"{address: aws_sqs_queue.a, recorded: {policy: ''}, live: {policy: '{"Statement":{"Effect":"Allow","Principal":"*","Action":"sqs:*"}}'}}"#,
    );
    assert_eq!(finding.actual, json!({"Effect": "Allow", "Principal": {"AWS": ["*"]}, "Action": ["sqs:*"]}));
}

#[test]
fn an_insertion_into_an_ordered_list_is_one_change() {
    let finding =
        the_drift("{address: aws_lambda_function.a, recorded: {layers: [b, c, d]}, live: {layers: [a, b, c, d]}}");
    assert_eq!((finding.change, finding.actual), (Change::Added, json!("a")));
}

#[test]
fn a_swapped_member_is_one_change() {
    let finding = the_drift("{address: aws_lb.a, recorded: {subnets: [a, b]}, live: {subnets: [c, a]}}");
    assert_eq!(
        (finding.attribute.unwrap().as_str(), finding.expected, finding.actual),
        ("subnets", json!("b"), json!("c"))
    );
}

#[test]
fn one_change_in_a_shuffled_set_is_one_finding() {
    let with_schema = the_drift(
        "{address: aws_db_parameter_group.a,
          recorded: {parameter: [{name: a, value: '1'}, {name: b, value: '2'}, {name: c, value: '3'}]},
          live: {parameter: [{name: c, value: '3'}, {name: a, value: '1'}, {name: b, value: '9'}]}}",
    );
    assert_eq!((with_schema.path.unwrap().as_str(), with_schema.actual), (r#"parameter["b"].value"#, json!("9")));
    // Without a schema, the member that changed has moved, and the others keep their order.
    let without = the_drift(
        "{address: example_pool.a,
          recorded: {node: [{host: a, port: 1}, {host: b, port: 1}, {host: c, port: 1}]},
          live: {node: [{host: b, port: 1}, {host: c, port: 1}, {host: a, port: 9}]}}",
    );
    assert_eq!((without.expected, without.actual), (json!(1), json!(9)));
}

#[test]
fn an_id_survives_a_move_a_shifted_list_and_a_further_change() {
    let first = the_drift(
        "{address: aws_db_parameter_group.a, values: {id: g}, recorded: {parameter: [{name: work_mem, value: '1'}]},
          live: {parameter: [{name: work_mem, value: '2'}]}}",
    );
    let later = |id: &str| {
        the_drift(&format!(
            "{{address: module.db.aws_db_parameter_group.b, values: {{id: {id}}},
               recorded: {{parameter: [{{name: jit, value: '0'}}, {{name: work_mem, value: '1'}}]}},
               live: {{parameter: [{{name: jit, value: '0'}}, {{name: work_mem, value: '3'}}]}}}}"
        ))
    };
    assert_eq!(later("g").attribute.as_deref(), Some("parameter[1].value"));
    assert_eq!(first.id, later("g").id);
    assert_ne!(first.id, later("other").id);
}

/// Ledgers hold these ids. If one changes, the drift that it stands for alerts again after an upgrade.
#[test]
fn each_kind_of_id_is_as_it_was_released() {
    let ids = [
        "{address: aws_vpc.a, values: {id: vpc-1}, live: null}",
        "{address: aws_vpc.a, values: {id: vpc-1}, region: eu-west-1, recorded: {tags: {a.b: x}}, live: {tags: {a.b: y}}}",
        "{address: aws_lambda_function.a, values: {arn: 'arn:aws:lambda:eu-west-1:111122223333:function:a'},
          recorded: {tracing_config: [{mode: Active}]}, live: {tracing_config: [{mode: PassThrough}]}}",
        "{address: aws_iam_role.a, values: {id: a}, recorded: {managed_policy_arns: []}, live: {managed_policy_arns: [p]}}",
        "{address: aws_security_group.a, values: {id: sg-1}, recorded: {ingress: []},
          live: {ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [0.0.0.0/0]}]}}",
        r#"{address: aws_iam_policy.a, recorded: {policy: '{"Statement":[]}'},
            live: {policy: '{"Statement":[{"Effect":"Allow","Action":"*","Resource":"*"}]}'}}"#,
    ]
    .map(|resource| the_drift(resource).id);
    assert_eq!(
        ids,
        [
            "83f2a53d9b432163",
            "bac7a0941500e750",
            "d1cd396346343987",
            "2dfe44bfc3dc516c",
            "abb1e24fd72ba066",
            "f025df655cd9d513"
        ]
    );
}

#[test]
fn only_what_both_the_reader_and_the_provider_version_know_is_compared() {
    let state =
        "{address: aws_instance.a, recorded: {ami: a, metadata_options: [{http_tokens: required, not_read: 1}]},
                  live: {newer: true, metadata_options: [{http_tokens: required, newer: enabled}]}}";
    assert_eq!(brief(&case(true, state).findings()), Vec::<String>::new());
}

#[test]
fn what_could_not_be_read_is_unchecked_and_the_rest_is_judged() {
    let mut resources = case(
        true,
        "{address: aws_db_instance.a, recorded: {port: 1, tags: {a: b}}, live: {port: 2, tags: {}}}, {address: aws_vpc.b}, {address: aws_glue_job.c}",
    )
    .resources();
    resources[0].unread.push(("tags".to_owned(), Unread::new(Cause::Throttled, "")));
    resources[1].live = Live::Unread(Unread::new(Cause::Denied, ""));
    resources[2].live = Live::Unasked;
    let judgement = judge("source", &resources, rules::ALL, &Memory::default());
    let causes: Vec<_> =
        judgement.unchecked.iter().map(|unchecked| (unchecked.attribute.as_deref(), unchecked.why.cause)).collect();
    assert_eq!(causes, [(Some("tags"), Cause::Throttled), (None, Cause::Denied), (None, Cause::Unsupported)]);
    assert_eq!(
        (judgement.checked, brief(&judgement.findings)),
        (1, vec!["Drift aws_db_instance.a port: 1 -> 2 []".to_owned()])
    );
}

const ATTACHMENT: &str = "{address: aws_iam_role_policy_attachment.a, values: {role: r, policy_arn: 'arn:own'}}";

#[test]
fn a_refresh_does_not_launder_a_stray_policy() {
    let role = |recorded: &str, live: &str| {
        let role = format!(
            "{{address: aws_iam_role.a, values: {{name: r}}, recorded: {{managed_policy_arns: {recorded}}}, live: {{managed_policy_arns: {live}}}}}"
        );
        case(true, &format!("{role}, {ATTACHMENT}")).resources()
    };
    let both = "['arn:own', 'arn:stray']";
    let seen = drift(&role("[]", both), &Memory::default());
    assert_eq!(seen.iter().map(|finding| &finding.actual).collect::<Vec<_>>(), [&json!("arn:stray")]);

    let memory = Memory { open: [seen[0].id.clone()].into(), ..Memory::default() };
    assert_eq!(drift(&role(both, both), &memory), seen, "it stays open once recorded");
    assert_eq!(drift(&role(both, "['arn:own']"), &memory), [], "and ends once it is gone");
    assert_eq!(drift(&role(both, both), &Memory::default()), []);
}

#[test]
fn another_state_can_own_a_member() {
    let role = case(
        true,
        "{address: aws_iam_role.a, values: {name: r}, recorded: {managed_policy_arns: []}, live: {managed_policy_arns: ['arn:own']}}",
    );
    assert!(drift(&role.resources(), &Memory::default())[0].ownable);

    let memory =
        Memory { elsewhere: Claims::of("s3://states/app", &case(true, ATTACHMENT).resources()), ..Memory::default() };
    let findings = judge("source", &role.resources(), rules::ALL, &memory).findings;
    assert_eq!(findings[0].reason.as_deref(), Some("managed by aws_iam_role_policy_attachment.a in s3://states/app"));
}

#[test]
fn an_owner_that_is_not_checked_hides_no_change() {
    let with_live_policy = |action: &str| {
        let policy = |action| format!(r#"'{{"Statement":[{{"Effect":"Allow","Action":"{action}"}}]}}'"#);
        let (own, live) = (policy("kms:Encrypt"), policy(action));
        let key = format!(
            "{{address: aws_kms_key.a, values: {{key_id: k}}, recorded: {{policy: ''}}, live: {{policy: {live}}}}}"
        );
        let mut resources =
            case(true, &format!("{key}, {{address: aws_kms_key_policy.a, values: {{key_id: k, policy: {own}}}}}"))
                .resources();
        resources[1].live = Live::Unasked;
        drift(&resources, &Memory::default()).len()
    };
    assert_eq!((with_live_policy("kms:Encrypt"), with_live_policy("kms:*")), (0, 1));
}

#[test]
fn a_phantom_that_replaces_or_downgrades_is_flagged() {
    let warning = |resource| case(false, resource).findings().into_iter().find_map(|finding| finding.warning);
    let zones = "{address: aws_rds_cluster.a, values: {availability_zones: [a, b, c]}, desired: {availability_zones: [a]}, replace: [availability_zones]}";
    assert!(warning(zones).unwrap().contains("replace"));
    let upgraded = "{address: aws_db_instance.a, values: {engine: postgres, auto_minor_version_upgrade: true, engine_version: '16.3'}, live: {engine_version: '16.6'}}";
    assert!(warning(upgraded).unwrap().contains("downgrade"));
    let left_alone = upgraded.replace("live:", "desired: {engine_version: '16.6'}, live:");
    assert_eq!(warning(&left_alone), None);
}

#[test]
fn deletions_and_changes_that_guard_something_are_of_high_severity() {
    let severity = |type_name: &str, attribute: &str| {
        the_drift(&format!("{{address: {type_name}.a, recorded: {{{attribute}: a}}, live: {{{attribute}: b}}}}"))
            .severity
    };
    for attribute in
        ["publicly_accessible", "storage_encrypted", "backup_retention_period", "iam_database_authentication_enabled"]
    {
        assert_eq!(severity("aws_db_instance", attribute), Severity::High, "{attribute}");
    }
    assert_eq!(severity("aws_db_instance", "instance_class"), Severity::Normal);
    assert_eq!(severity("aws_iam_role", "description"), Severity::Normal);
    assert_eq!(the_drift("{address: aws_sqs_queue.a, live: null}").severity, Severity::High);
}
