//! Where a finding's resource is, and how its change is undone or kept.

use serde_json::{Value, json};
use truedrift_normalize::lead::{self, Lead, Revert};
use truedrift_normalize::{Action, JudgeContext, Live, Planned, Resource, Step, Verdict, judge, rules};

/// The live side is the recorded one with these `changes`.
fn drifted(type_name: &str, recorded: Value, changes: Value) -> Resource {
    let recorded = recorded.as_object().cloned().unwrap();
    let live = recorded.clone().into_iter().chain(changes.as_object().cloned().unwrap()).collect();
    Resource {
        address: format!("{type_name}.a"),
        type_name: type_name.to_owned(),
        account: Some("111122223333".into()),
        region: Some("eu-west-1".into()),
        recorded: Some(recorded),
        live: Live::Found(live),
        ..Resource::default()
    }
}

fn lead_of(resource: &Resource) -> Lead {
    let findings = judge("a", std::slice::from_ref(resource), rules::ALL, &JudgeContext::default()).findings;
    let drift = findings.iter().filter(|finding| finding.verdict == Verdict::Drift);
    lead::of(resource, drift).next().expect("it has drifted").1
}

fn changed(type_name: &str, name: &str, from: Value, to: Value) -> Lead {
    lead_of(&drifted(type_name, json!({"id": "a", name: from}), json!({name: to})))
}

#[test]
fn the_link_leads_to_the_resource_or_to_what_it_is_a_part_of() {
    let link = |type_name, recorded| {
        let gone = Resource { live: Live::Gone, ..drifted(type_name, recorded, json!({})) };
        lead_of(&gone).cloud.console.map(|url| url.replace("%3A", ":"))
    };
    let view = |arn: &str| Some(format!("https://console.aws.amazon.com/go/view?arn=arn:aws:{arn}"));
    assert_eq!(link("aws_sns_topic", json!({"arn": "arn:aws:sns:r:1:a)b`<"})), view("sns:r:1:a%29b%60%3C"));
    assert_eq!(link("aws_iam_role_policy", json!({"role": "app"})), view("iam::111122223333:role%2Fapp"));
    assert_eq!(link("aws_s3_bucket_policy", json!({"bucket": "logs"})), view("s3:::logs"));
    assert_eq!(link("awscc_rds_db_cluster", json!({"db_cluster_arn": "arn:aws:rds:r:1:c"})), view("rds:r:1:c"));
    assert_eq!(link("aws_cloudwatch_event_target", json!({"arn": "arn:aws:sqs:r:1:other"})), None);
    assert!(
        link("aws_vpc", json!({"arn": "arn:aws-cn:ec2:r:1:v"})).unwrap().starts_with("https://console.amazonaws.cn/")
    );
}

#[test]
fn an_id_that_is_a_secret_or_holds_one_stays_out() {
    let recorded = json!({"id": "https://q/hush-hush", "arn": "arn:aws:sqs:r:1:hush-hush", "name": "hush-hush", "delay_seconds": 0});
    let queue = drifted("aws_sqs_queue", recorded, json!({"delay_seconds": 9}));
    assert!(json!(lead_of(&queue).cloud).to_string().contains("hush"));

    let marked = Resource { sensitive: vec![vec![Step::Key("name".into())]], ..queue };
    assert_eq!(json!(lead_of(&marked).cloud), json!({"account": "111122223333", "region": "eu-west-1"}));
    let key = drifted(
        "aws_appsync_api_key",
        json!({"id": "api:da2-hush", "key": "da2-hush", "description": "a"}),
        json!({"description": "x"}),
    );
    assert_eq!(lead_of(&key).cloud.id, None);
}

#[test]
fn a_state_check_says_from_the_facts_what_an_apply_would_do() {
    for (type_name, name, from, to, expected) in [
        ("aws_db_instance", "storage_encrypted", json!(true), json!(false), Revert::Replace),
        ("aws_eks_cluster", "role_arn", json!("a"), json!("b"), Revert::Replace),
        ("aws_rds_cluster", "storage_type", json!("aurora"), json!("aurora-iopt1"), Revert::IfWritten),
        ("awscc_rds_db_cluster", "engine_mode", json!("provisioned"), json!("serverless"), Revert::Replace),
        ("aws_db_instance", "deletion_protection", json!(true), json!(false), Revert::Update),
        ("aws_db_instance", "backup_retention_period", json!(7), json!(1), Revert::IfWritten),
        ("aws_key_pair", "fingerprint", json!("aa"), json!("bb"), Revert::ByHand),
    ] {
        assert_eq!(changed(type_name, name, from, to).revert, Some(expected), "{type_name}.{name}");
    }
}

#[test]
fn drift_on_a_resource_that_the_plan_replaces_for_another_reason_is_no_plain_revert() {
    let mut resource = drifted("aws_db_instance", json!({"id": "a", "port": 1, "db_name": "a"}), json!({"port": 2}));
    let desired = json!({"id": "a", "port": 1, "db_name": "b"}).as_object().cloned();
    let replace_paths = vec![vec![Step::Key("db_name".into())]];
    resource.planned = Some(Planned { action: Action::Replace, desired, replace_paths, ..Planned::default() });
    assert_eq!(lead_of(&resource).revert, Some(Revert::Replace));
}

#[test]
fn what_is_live_comes_as_hcl() {
    let keep = |type_name, name, from, to| changed(type_name, name, from, to).keep.unwrap_or_default();
    assert_eq!(keep("aws_sqs_queue", "delay_seconds", json!(0), json!(9)), "delay_seconds = 9");
    assert_eq!(
        keep("aws_lambda_function", "description", json!("a"), json!("${file(\"x\")} %{if}\n")),
        r#"description = "$${file(\"x\")} %%{if}\n""#
    );
    assert_eq!(keep("aws_lambda_function", "layers", json!(["a"]), json!(["a", "b"])), r#"layers = ["a", "b"]"#);
    assert_eq!(
        keep("aws_vpc", "tags", json!({"A": "a"}), json!({"A": "a", "b-c": "d"})),
        r#"tags = { "b-c" = "d" } # beside what is there"#
    );
    assert_eq!(
        keep("aws_lambda_function", "tracing_config", json!([{"mode": "Active"}]), json!([{"mode": "PassThrough"}])),
        "tracing_config {\n  mode = \"PassThrough\"\n}"
    );
    let rule =
        json!({"protocol": "tcp", "from_port": 22, "to_port": 22, "cidr_blocks": ["0.0.0.0/0"], "description": ""});
    assert_eq!(
        keep("aws_security_group", "ingress", json!([]), json!([rule])),
        "ingress {\n  cidr_blocks = [\"0.0.0.0/0\"]\n  from_port = 22\n  protocol = \"tcp\"\n  to_port = 22\n} # beside what is there"
    );
    let policy = |action| json!(json!({"Statement": [{"Action": action, "Effect": "Allow"}]}).to_string());
    assert_eq!(
        keep("aws_iam_policy", "policy", policy("s3:Get*"), policy("*")),
        r#"policy = jsonencode({ Statement = [{ Action = "*", Effect = "Allow" }] })"#
    );
}

#[test]
fn there_is_nothing_to_paste_of_a_secret_or_of_what_is_read_only() {
    let variables = |value| json!([{"variables": {"TOKEN": value}}]);
    assert_eq!(changed("aws_lambda_function", "environment", variables("a"), variables("b")).keep, None);
    assert_eq!(changed("aws_key_pair", "fingerprint", json!("aa"), json!("bb")).keep, None);
    let document = |size| json!(json!({"size": size, "password": "hunter2"}).to_string());
    assert_eq!(changed("aws_sfn_state_machine", "definition", document(1), document(2)).keep, None);
}
