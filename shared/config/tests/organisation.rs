//! The tables for many teams, accounts and backends.

use truedrift_config::{Config, Watch};
use truedrift_normalize::{Finding, Severity};
use truedrift_sources::Document;

fn parse(text: &str) -> Config {
    Config::parse(text.as_bytes()).unwrap()
}

#[test]
fn the_first_severity_that_names_a_finding_sets_its_level() {
    let config = parse(
        "severity = [
            { address = 'aws_sqs_queue.*', attribute = 'tags', level = 'normal' },
            { address = 'aws_sqs_queue.*', source = 'prod', level = 'high' },
        ]",
    );
    let levels = |source| {
        let finding = |address: &str, path: Option<&str>, severity| Finding {
            address: address.to_owned(),
            path: path.map(str::to_owned),
            severity,
            ..Finding::default()
        };
        let mut findings = [
            finding("aws_sqs_queue.a", Some("tags_all.Owner"), Severity::High),
            finding("aws_sqs_queue.a", Some("delay_seconds"), Severity::Normal),
            finding("aws_sns_topic.a", None, Severity::High),
        ];
        config.apply_severities(source, &mut findings);
        findings.map(|finding| finding.severity == Severity::High)
    };
    assert_eq!([levels("prod"), levels("test")], [[false, true, true], [false, false, true]]);
}

#[test]
fn a_role_is_named_only_for_the_accounts_that_are_allowed() {
    let role_in = |allow: &str, account| {
        let config = parse(&format!("accounts = {{ role = 'arn:aws:iam::{{account}}:role/read', allow = [{allow}] }}"));
        config.accounts().unwrap().role_in(account)
    };
    assert_eq!(role_in("'111122223333'", "111122223333").unwrap(), "arn:aws:iam::111122223333:role/read");
    assert_eq!(role_in("'111122223333'", "444455556666"), None);
    assert!(role_in("'*'", "444455556666").is_some() && role_in("'*'", "4:role/admin").is_none());
}

#[test]
fn a_state_has_the_lock_table_of_its_backend() {
    let config = parse("watch.lock_table = 'locks'\nlock = [{ source = 's3://eu/*', table = 'eu' }]");
    assert_eq!(["s3://eu/a", "s3://us/a"].map(|source| config.lock_table(source)), [Some("eu"), Some("locks")]);
}

#[test]
fn only_what_a_pattern_can_match_is_listed() {
    let prefixes = |include: &str| parse(&format!("watch.include = [{include}]")).watch.prefixes();
    assert_eq!(prefixes("'env:/*/a', 'plans/a.json', 'env:/prod/*', 'plans/*'"), ["env:/", "plans/"]);
    assert_eq!([prefixes("'a/*', '*.json'"), Watch::default().prefixes()], [[""], [""]]);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let topic = "arn = 'arn:aws:sns:eu-west-1:111122223333:a'";
    for (table, complaint) in [
        (format!("[[topic]]\n{topic}\nsources = []"), "would hear nothing"),
        (format!("[[topic]]\n{topic}\nmin_severity = 'low'"), "expected `high` or `normal`"),
        ("[[severity]]\naddress = '*'".to_owned(), "missing field `level`"),
        ("[accounts]\nrole = 'arn:aws:iam::111122223333:role/a'\nallow = ['*']".to_owned(), "in place of the id"),
        ("[accounts]\nrole = 'arn:aws:iam::{account}:role/a'\nallow = ['1111*']".to_owned(), "12 digits"),
        ("[accounts]\nrole = 'arn:aws:iam::{account}:role/a'".to_owned(), "missing field `allow`"),
    ] {
        let said = Config::parse(format!("\n{table}").as_bytes()).unwrap_err().to_string();
        assert!(said.contains(complaint) && !said.starts_with("line 1:"), "{said}");
    }
}

#[test]
fn only_an_ignore_that_names_no_resource_is_pointed_out() {
    let config = parse(
        "ignore = [
            { address = 'a_b.quiet[*]', attribute = 'tags', reason = 'not needed today' },
            { address = 'a_b.typo', reason = 'why' },
            { address = 'a_b.absent', reason = 'its count is 0', optional = true },
            { address = 'a_b.other', source = 'another', reason = 'why' },
        ]",
    );
    let state = r#"{"version": 4, "resources": [
        {"mode": "managed", "type": "a_b", "name": "quiet", "instances": [{"index_key": 0, "attributes": {}}]}]}"#;
    let [state, plan] =
        [state, r#"{"format_version": "1.2", "planned_values": {}}"#].map(|text| Document::parse(text.into()).unwrap());

    assert_eq!(config.misdirected_ignores(&[("app", &state)]), ["the ignore on line 3 (a_b.typo) matches nothing"]);
    assert_eq!(config.misdirected_ignores(&[("another", &plan)]), [""; 0]);
}
