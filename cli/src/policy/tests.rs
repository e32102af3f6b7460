use serde_json::{Value, json};

use super::*;

const TOPIC: &str = "arn:aws:sns:eu-west-1:111122223333:drift";

/// The resources of each statement but the reads, by Sid.
fn resources(holder: Holder, config: &str) -> Value {
    let grants = Grants {
        holder,
        bucket: vec!["states".into()],
        ledger: "s3://books/drift".parse().ok(),
        topic: vec![TOPIC.parse().unwrap()],
        queue: vec!["arn:aws:sqs:eu-west-1:111122223333:checks".into()],
    };
    let policy = grants.policy(BTreeSet::new(), &Config::parse(config.as_bytes()).unwrap(), None);
    policy.statement.into_iter().map(|statement| (statement.sid, json!(statement.resource))).collect()
}

#[test]
fn a_ci_job_gets_the_watched_keys_the_ledger_and_the_topic() {
    let config = r#"
        watch = { include = ["env:/*/app?.tfstate"], lock_table = "locks" }
        account = [{ id = "444455556666", role = "arn:aws:iam::444455556666:role/read" }]
        accounts = { role = "arn:aws:iam::{account}:role/drift", allow = ["777788889999"] }
        lock = [{ source = "s3://states/eu/*", table = "arn:aws:dynamodb:eu-west-1:444455556666:table/eu" }]
    "#;
    let expected = json!({
        "ReadOtherAccounts": ["arn:aws:iam::444455556666:role/read", "arn:aws:iam::777788889999:role/drift"],
        "ListBuckets": ["arn:aws:s3:::books", "arn:aws:s3:::states"],
        "ReadSources": ["arn:aws:s3:::states/env:/*/app${?}.tfstate", "arn:aws:s3:::states/env:/*/app${?}.tfstate.tflock"],
        "ReadLockTable": ["arn:aws:dynamodb:*:*:table/locks", "arn:aws:dynamodb:eu-west-1:444455556666:table/eu"],
        "KeepLedger": ["arn:aws:s3:::books/drift/*"],
        "Publish": [TOPIC],
    });
    assert_eq!(resources(Holder::Ci, config), expected);
}

#[test]
fn the_functions_also_get_their_queue_and_may_prune_the_ledger() {
    let resources = resources(Holder::Functions, "");
    assert_eq!(resources["QueueChecks"], json!(["arn:aws:sqs:eu-west-1:111122223333:checks"]));
    assert_eq!(resources["ForgetRemovedSources"], json!(["arn:aws:s3:::books/drift/sources/*"]));
    assert_eq!(resources["ReadUploadedPlans"], json!(["arn:aws:s3:::states/*.tfstate"]));
}

#[test]
fn arns_follow_the_partition() {
    let grants = Grants { holder: Holder::Ci, bucket: vec!["states".into()], ..Grants::default() };
    let policy = grants.policy(BTreeSet::new(), &Config::default(), Some("cn-north-1"));
    assert_eq!(json!(policy.statement[0].resource), json!(["arn:aws-cn:s3:::states"]));
}

#[test]
fn no_type_is_granted_secrets_or_objects() {
    let forbidden = [
        "kms:Decrypt",
        "s3:GetObject",
        "s3:GetObjectVersion",
        "secretsmanager:BatchGetSecretValue",
        "secretsmanager:GetSecretValue",
    ];
    let readable: Vec<_> = truedrift_normalize::facts::types().filter_map(truedrift_live::describe).collect();
    assert!(readable.len() >= truedrift_live::types().len() / 2);
    for info in readable {
        for action in info.actions {
            let granted = truedrift_check::config::Pattern::new(&action.to_lowercase());
            assert!(
                !forbidden.iter().any(|name| granted.matches(&name.to_lowercase())),
                "{} asks for {action}",
                info.name
            );
        }
    }
}

#[cfg(feature = "all-services")]
#[test]
fn the_module_grants_what_the_readers_and_listers_declare() {
    let reads = read_actions();
    let lists = &BTreeSet::from_iter(truedrift_live::list_actions()) - &reads;
    for (file, actions) in [("read-actions.json", &reads), ("list-actions.json", &lists)] {
        let path = format!("{}/../infra/{file}", env!("CARGO_MANIFEST_DIR"));
        let declared = serde_json::to_string_pretty(actions).unwrap() + "\n";
        if std::env::var_os("UPDATE_GENERATED").is_some() {
            std::fs::write(&path, &declared).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), declared, "run this test with UPDATE_GENERATED=1");
    }
    // They are one managed policy, whose statements take the rest.
    assert!(serde_json::to_string(&(reads, lists)).unwrap().len() < LONGEST_MANAGED_POLICY - 900);
}

#[test]
fn the_module_grants_what_reading_string_parameters_takes() {
    let actions = json!(truedrift_live::STRING_PARAMETER_ACTIONS);
    let grant = format!("Action   = {actions}\n      Resource = var.read_string_parameters ? [\"*\"] : []");
    assert!(include_str!("../../../infra/reads.tf").contains(&grant), "infra/reads.tf lacks {grant}");
}
