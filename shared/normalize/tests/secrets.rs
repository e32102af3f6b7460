//! What findings keep to themselves.

mod support;

use support::the_drift;

#[test]
fn documents_within_documents_are_opened_only_so_far() {
    let nested = |secret: &str| {
        let wrap = |inner: String, _| format!("[\"{}\"]", inner.replace('\\', "\\u005c").replace('"', "\\u0022"));
        (0..60).fold(format!("[\"{secret}\"]"), wrap)
    };
    let (recorded, live) = (nested("canary-1"), nested("canary-2"));
    let finding =
        the_drift(&format!("{{address: example_thing.a, recorded: {{body: '{recorded}'}}, live: {{body: '{live}'}}}}"));
    assert!(finding.sensitive, "{finding:?}");
}

#[test]
fn what_only_sounds_secret_is_shown() {
    for change in [
        "aws_vpc.a, recorded: {tags: {Environment: a}}, live: {tags: {Environment: b}}",
        "aws_api_gateway_method.a, recorded: {authorization: a}, live: {authorization: b}",
        "aws_instance.a, recorded: {metadata_options: [{http_tokens: a}]}, live: {metadata_options: [{http_tokens: b}]}",
    ] {
        assert_eq!(the_drift(&format!("{{address: {change}}}")).actual, "b", "{change}");
    }
}

#[test]
fn secrets_leave_no_trace_in_values_paths_or_ids() {
    let changes = [
        "aws_db_instance.a, recorded: {password: canary-1}, live: {password: canary-SECRET}",
        "example_thing.a, sensitive: [settings], recorded: {settings: {}}, live: {settings: {canary-SECRET: canary-2}}",
        "aws_vpc.a, sensitive: [tags_all.Key], recorded: {tags: {Key: canary-1}}, live: {tags: {Key: canary-SECRET}}",
        "aws_lambda_function.a, recorded: {environment: []}, live: {environment: [{variables: {canary-key: canary-SECRET}}]}",
        "aws_launch_template.a, recorded: {user_data: canary-1}, live: {user_data: canary-SECRET}",
        "aws_sns_topic_subscription.a, recorded: {endpoint: canary-1}, live: {endpoint: canary-SECRET}",
        r#"aws_cloudwatch_event_target.a, recorded: {input: '{}'}, live: {input: '{"canary-SECRET":1}'}"#,
        r#"aws_ecs_task_definition.a, recorded: {container_definitions: '[]'},
           live: {container_definitions: '[{"name":"a","environment":[{"name":"canary-key","value":"canary-SECRET"}]}]'}"#,
        "example_thing.a, recorded: {url: none}, live: {url: 'postgres://app:canary-SECRET@db/orders'}",
        "example_thing.a, sensitive: [user.name], recorded: {user: []}, live: {user: [{name: canary-SECRET}]}",
        "aws_eks_addon.a, recorded: {configuration_values: ''}, live: {configuration_values: 'password: canary-SECRET'}",
        "awscc_dms_endpoint.a, recorded: {redis_settings: null}, live: {redis_settings: {port: 1, auth_password: canary-SECRET}}",
    ];
    for change in changes {
        let [one, other] =
            ["one", "other"].map(|secret| the_drift(&format!("{{address: {}}}", change.replace("SECRET", secret))));
        assert!(!serde_json::to_string(&one).unwrap().contains("canary-"), "{one:?}");
        assert_eq!(one, other, "not even a digest may depend on the secret");
    }
}

/// The finding for `value` in the place of `before`, which may show nothing of it and may not depend on it.
fn assert_hidden(before: &str, value: &str) {
    let [one, other] = ["canary-one", "canary-other"].map(|secret| {
        let live = value.replace("SECRET", secret);
        the_drift(&format!("{{address: example_thing.a, recorded: {{{before}}}, live: {{{live}}}}}"))
    });
    assert!(!serde_json::to_string(&one).unwrap().contains("canary-"), "{one:?}");
    assert_eq!(one, other, "{value}");
}

#[test]
fn a_text_that_holds_a_credential_is_hidden() {
    for text in [
        "jdbc:postgresql://db/orders?user=app&password=SECRET",
        "https://hooks.example.com/in?token=SECRET",
        "https://files.example.com/a?sv=1&sig=SECRET",
        "Server=db;User Id=app;Pwd=SECRET;",
        "AccountName=a;AccountKey=SECRET",
        "run --api-key=SECRET",
        "export DB_PASSWORD = \"SECRET\"",
        "client_secret: SECRET",
        "curl -H \"Authorization: Bearer SECRET\"",
        "https://a.example.com/,amqps://app:SECRET@b.example.com",
        "https://a.example.com https://SECRET@git.example.com/repo",
        "postgres://app:a/SECRET@db/orders",
        r#"{"hooks":["https://a.example.com","https://b.example.com?access_token=SECRET"]}"#,
    ] {
        assert_hidden("target: none", &format!("target: '{text}'"));
    }
}

#[test]
fn a_password_in_a_statement_is_hidden() {
    for statement in ["CREATE ROLE app LOGIN PASSWORD 'SECRET';", "create user app identified by 'SECRET'"] {
        assert_hidden("statements: []", &format!("statements: [\"{statement}\"]"));
    }
}

#[test]
fn a_mark_on_a_manifest_covers_its_object() {
    let side = |seed| format!("{{manifest: {{}}, object: {{spec: {{seed: {seed}, size: 1}}}}}}");
    let (recorded, live) = (side("canary-old"), side("canary-new"));
    for mark in ["manifest", "manifest.spec.seed"] {
        let change =
            format!("{{address: kubernetes_manifest.a, recorded: {recorded}, live: {live}, sensitive: [{mark}]}}");
        assert_eq!(the_drift(&change).actual, "(sensitive value)");
    }
}

#[test]
fn plural_and_compound_names_are_secret() {
    assert_hidden("tokens: []", "tokens: [SECRET]");
    assert_hidden("api_keys: [a]", "api_keys: [a, SECRET]");
    assert_hidden("passwords: {alice: a}", "passwords: {alice: SECRET}");
    for name in ["secret_key_base", "DB_PASSWORD_PROD", "clientSecretValue", "private_key_openssh", "smtp_pass"] {
        assert_hidden(&format!("{name}: a"), &format!("{name}: SECRET"));
    }
}

#[test]
fn the_value_of_a_pair_with_a_secret_name_is_hidden() {
    for (name, value) in [("name", "value"), ("Key", "Value"), ("parameter_name", "parameter_value")] {
        let live = format!("setting: [{{{name}: DB_PASSWORD, {value}: SECRET}}]");
        assert_hidden("setting: []", &live);
        assert_hidden(&live.replace("SECRET", "canary-old"), &live);
    }
    assert_hidden("body: ''", r#"body: '[{"name":"API_TOKEN","value":"SECRET"}]'"#);
}

#[test]
fn what_is_only_about_a_secret_is_shown() {
    for (name, text) in [
        ("secret_name", "b"),
        ("token_endpoint", "https://id.example.com:8443/token?user=a@example.com"),
        ("password_policy", "b"),
        ("token_policies", "b"),
        ("repository", "ssh://git@example.com/a"),
        ("action", "secretsmanager:GetSecretValue"),
        ("command", "run --password=${PASSWORD} --token-file=/a"),
    ] {
        let change = format!("{{address: example_thing.a, recorded: {{{name}: a}}, live: {{{name}: '{text}'}}}}");
        assert_eq!(the_drift(&change).actual, text);
    }
    let parameter =
        "{address: aws_db_parameter_group.a, recorded: {parameter: [{name: password_encryption, value: a}]},
                      live: {parameter: [{name: password_encryption, value: md5}]}}";
    assert_eq!(the_drift(parameter).actual, "md5");
}
