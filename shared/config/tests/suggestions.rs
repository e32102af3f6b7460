//! A suggested ignore covers that one change in that one source.

use serde_json::{Value, json};
use truedrift_config::{Config, suggested_ignore};
use truedrift_normalize::{Change, Finding, Side, Verdict};

const SOURCE: &str = "s3://states/*.tfstate";

fn finding(change: Change, expected: Value, actual: Value) -> Finding {
    let (address, path) = (r#"a.b["*.example.com"]"#.to_owned(), Some(r#"rule["*"]"#.to_owned()));
    Finding { address, attribute: path.clone(), path, change, expected, actual, ..Finding::default() }
}

fn changed(actual: Value) -> Finding {
    finding(Change::Changed, json!("before"), actual)
}

fn covers(ignore: &str, source: &str, finding: &Finding) -> bool {
    let text = ignore.replace("\nreason = \"\"", "\nreason = \"why\"");
    let config = Config::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{ignore}"));
    let mut findings = [finding.clone()];
    config.apply_ignores(source, &mut findings, jiff::civil::Date::ZERO);
    findings[0].verdict == Verdict::Ignored
}

/// No two are the same change.
fn changes() -> Vec<Finding> {
    let values = json!([
        1, 2, -1, 0.5, 1e300, u64::MAX, "1", true, false, "", "*", "x", [], {}, [null], [1, 2], [2, 1],
        {"a": 1, "b": null}, {"a": 1, "b": 2}, {"": {"a@b": ["<`>"]}}, "it's \"x\" \\@ ##[y]\n\u{7f}\u{202e}😀",
        "x".repeat(500), "x".repeat(501),
    ]);
    let whole =
        |change, against| Finding { attribute: None, path: None, against, ..finding(change, json!(null), json!(null)) };
    let at = |path: &str| Finding { attribute: None, path: Some(path.to_owned()), ..changed(json!(1)) };
    let mut changes: Vec<_> = values.as_array().unwrap().iter().cloned().map(changed).collect();
    changes.extend([
        changed(json!(null)),
        finding(Change::Added, json!(null), json!("admin")),
        finding(Change::Removed, json!("admin"), json!(null)),
        finding(Change::Removed, json!("reader"), json!(null)),
        whole(Change::Removed, Side::Recorded),
        whole(Change::Removed, Side::Desired),
        at(r#"rule["a:b"]"#),
        at(r#"rule["{*}"]"#),
        at(r#"rule["{id}"]"#),
        Finding { address: r#"a.b["api.example.com"]"#.into(), ..changed(json!(1)) },
        Finding { address: r#"a.b["user@example.com <`"]"#.into(), ..changed(json!(1)) },
    ]);
    changes
}

#[test]
fn it_covers_its_own_change_and_no_other_also_with_the_escapes_of_a_chat_message() {
    let changes = changes();
    for change in &changes {
        let plain = suggested_ignore(SOURCE, change);
        assert!(!plain.contains("##[") && plain.len() < 600, "{plain}");
        let in_chat = plain.replace('`', "\\u0060").replace('<', "\\u003c").replace('@', "\\u0040");
        for ignore in [plain, in_chat] {
            let covered: Vec<_> = changes.iter().filter(|other| covers(&ignore, SOURCE, other)).collect();
            assert_eq!(covered, [change], "{ignore}");
            assert!(!covers(&ignore, "s3://states/other.tfstate", change), "{ignore}");
        }
    }
}

#[test]
fn it_names_the_change_where_the_live_value_does_not() {
    let tail = |finding| suggested_ignore("dev", &finding).lines().skip(3).collect::<Vec<_>>().join("; ");
    let at = r#"attribute = "rule[\"{*}\"]""#;
    assert_eq!(
        tail(changed(json!({"b": [1], "a": "x"}))),
        format!(r#"{at}; value = {{ a = "x", b = [1] }}; reason = """#)
    );
    let removed = finding(Change::Removed, json!("x"), json!(null));
    assert_eq!(tail(removed.clone()), format!(r#"{at}; change = "removed"; value = "x"; reason = """#));
    assert_eq!(tail(Finding { attribute: None, path: None, ..removed }), r#"change = "deleted"; reason = """#);
    // Users keep digests in their files.
    assert_eq!(
        tail(changed(json!("x".repeat(500)))),
        format!(r#"{at}; value_digest = "c1c39929e0a84f72b92d4aebd344a2b0"; reason = """#)
    );
}

#[test]
fn it_holds_nothing_of_a_secret() {
    for secret in [Finding { sensitive: true, ..changed(json!("hunter2")) }, changed(json!("(sensitive value)"))] {
        let ignore = suggested_ignore(SOURCE, &secret);
        assert!(ignore.ends_with("]\"\nchange = \"changed\"\nreason = \"\"\n"), "{ignore}");
        assert!(covers(&ignore, SOURCE, &secret));
    }
}

#[test]
fn a_number_is_the_same_however_it_is_written() {
    let ignore = |value| format!("[[ignore]]\naddress = '*'\nreason = 'why'\nvalue = {value}");
    assert!(covers(&ignore("4"), SOURCE, &changed(json!(4.0))) && covers(&ignore("4.0"), SOURCE, &changed(json!(4))));
}
