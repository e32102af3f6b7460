//! `truedrift.toml`.

use jiff::civil::date;
use truedrift_config::{CheckedSource, Config, Format};
use truedrift_normalize::{Finding, Verdict};

const SOURCE: &str = "s3://states/orders.tfstate";

/// The findings in `SOURCE`, or `None` if it could not be read.
struct Report(Option<Vec<Finding>>);

impl CheckedSource for Report {
    fn name(&self) -> &str {
        SOURCE
    }

    fn findings(&self) -> &[Finding] {
        self.0.as_deref().unwrap_or_default()
    }

    fn has_failed(&self) -> bool {
        self.0.is_none()
    }
}

fn parse(text: &str) -> Config {
    Config::parse(text.as_bytes()).unwrap()
}

fn finding(address: &str, attribute: Option<&str>) -> Finding {
    Finding { address: address.into(), attribute: attribute.map(Into::into), ..Finding::default() }
}

fn is_ignored(fields: &str, finding: Finding) -> bool {
    let mut findings = [finding];
    parse(&format!("[[ignore]]\nreason = 'why'\n{fields}")).apply_ignores(SOURCE, &mut findings, date(2027, 3, 1));
    findings[0].verdict == Verdict::Ignored
}

#[test]
fn the_example_in_the_manual_is_valid() {
    let manual = include_str!("../../../docs/configuration.md");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let config = parse(example);
    assert_eq!(config.roles["444455556666"], "arn:aws:iam::444455556666:role/truedrift-read");
    assert_eq!(config.default_region("s3://acme-states/eu/vpc.tfstate"), Some("eu-west-1"));
    assert_eq!(config.default_region(SOURCE), None);
    assert_eq!(config.topics[0].format, Format::Chat);
    assert_eq!(config.disabled_rules.len(), 1);
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (text, line, words) in [
        ("\n[watch\n", 2, "]"),
        ("[alerts]\nhold_minutes = 1\nhold_minuets = 2", 3, "unknown field `hold_minuets`"),
        ("[alerts]\nhold_minutes = -1", 2, "-1"),
        ("\n[[ignores]]", 2, "unknown field `ignores`"),
        ("\n\n[[ignore]]\naddress = 'a.b'", 3, "missing field `reason`"),
        ("[[ignore]]\naddress = 'a.b'\nreason = ' '", 3, "needs a reason"),
        ("[[ignore]]\naddress = ''\nreason = 'r'", 2, "empty pattern"),
        ("[[ignore]]\naddress = 'a'\nreason = 'r'\nuntil = '2027-03-01'", 4, "without quotes"),
        ("[[ignore]]\naddress = 'a'\nreason = 'r'\nuntil = 2027-03-01T10:00:00Z", 4, "or a time"),
        ("[[ignore]]\naddress = 'a'\nreason = 'r'\nchange = 'gone'", 4, "`removed`, `deleted`"),
        ("[[ignore]]\naddress = 'a'\nreason = 'r'\nvalue = [2027-03-01]", 4, "put it in quotes"),
        ("[[ignore]]\naddress = 'a'\nreason = 'r'\nvalue_digest = 'abc'", 4, "32 hexadecimal digits"),
        (&format!("[[ignore]]\naddress = 'a'\nreason = 'r'\nvalue = 1\nvalue_digest = '{:032}'", 0), 1, "not both"),
        ("\n[[ignore]]\naddress = 'a'\nreason = 'r'\nchange = 'deleted'\nattribute = 'b'", 2, "whole resource"),
        ("[read]\nstring_parameters = 'yes'", 2, "a boolean"),
        ("[rules]\ndisabled = [\n  'no-such-rule',\n]", 3, "no rule `no-such-rule`"),
        ("[[topic]]\narn = 'drift'", 2, "arn:aws:sns:REGION"),
        ("[[topic]]\narn = 'arn:aws:sns:eu-west-1:111122223333:a'\nformat = 'slack'", 3, "`chat`"),
        (&"[[topic]]\narn = 'arn:aws:sns:eu-west-1:111122223333:a'\n".repeat(2), 3, "twice"),
        ("[[account]]\nid = '1111'\nrole = 'r'", 2, "12 digits"),
        ("[[account]]\nid = '111122223333'\nrole = 'arn:aws:iam::444455556666:role/r'", 3, "of that account"),
        ("[[source]]\nmatch = '*'\nregion = 'eu-west-1a'", 3, "a region"),
    ] {
        let message = Config::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line {line}: ")) && message.contains(words), "{text}\n{message}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused_by_that_limit() {
    let refusal = |text: String| Config::parse(text.as_bytes()).unwrap_err().to_string();
    let nested = |depth| format!("a = {}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(refusal(nested(80)).contains("unknown field `a`"));
    assert_eq!(refusal(nested(81)), "line 1: it is nested deeper than the limit of 80 levels");
    assert_eq!(refusal("#".repeat(Config::LARGEST + 1)), "it is larger than the limit of 16 MiB");
}

#[test]
fn a_file_from_windows_is_read_like_any_other() {
    let text = "\u{feff}[alerts]\r\nhold_minutes = 5\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(Config::parse(bytes).unwrap().alerts.hold_minutes, 5);
    }
    assert!(Config::parse(b"# caf\xe9").unwrap_err().to_string().contains("not UTF-8"));
}

#[test]
fn patterns_choose_the_keys() {
    let default = Config::default().watch;
    assert!(default.covers("env:/dev/app.tfstate") && !default.covers("app.tfstate.backup"));
    let watch = parse("watch = { include = ['*'], exclude = ['old/*'] }").watch;
    assert_eq!(["app", "old/app", "app.tflock", "folder/"].map(|key| watch.covers(key)), [true, false, false, false]);
}

#[test]
fn a_star_is_the_only_wildcard() {
    let web = || finding(r#"module.a["x"].aws_instance.web[0]"#, Some("ami"));
    assert!(is_ignored(r#"address = 'module.a["x"].*[0]'"#, web()));
    assert!(!is_ignored(r#"address = 'module.?["x"].*'"#, web()));
    assert!(!is_ignored("address = 'aws_instance.web[0]'", web()));
    assert!(is_ignored("address = '*'\nsource = '*/orders.tfstate'", web()));
    assert!(!is_ignored("address = '*'\nsource = 'orders.tfstate'", web()));
}

#[test]
fn an_attribute_covers_what_is_below_it_and_no_more() {
    for (pattern, attribute, expected) in [
        ("tags", Some("tags.Name"), true),
        ("tags", Some(r#"tags["a.b"]"#), true),
        ("tags.Name", Some("tags_all.Name"), true),
        (r#"tags["Name"]"#, Some("tags.Name"), true),
        ("tags.cost-centre", Some(r#"tags["cost-centre"]"#), true),
        ("rule[*].action", Some("rule[2].action"), true),
        ("tags.a", Some(r#"tags["a.b"]"#), false),
        ("tags.Name", Some("tags.Names"), false),
        (r#"tags_all["k8s/*"#, Some(r#"tags["k8s/role"]"#), true),
        (r#"tags["Na"]*"#, Some("tags.Name"), true),
        (r#"a["b"]["c"].d["e/*"#, Some(r#"a.b.c.d["e/f"]"#), true),
        ("engine", Some("engine_version"), false),
        ("*", None, false),
    ] {
        let fields = format!("address = '*'\nattribute = '{pattern}'");
        assert_eq!(is_ignored(&fields, finding("a.b", attribute)), expected, "{pattern} on {attribute:?}");
    }
}

#[test]
fn an_ignore_holds_through_its_last_day_and_then_says_why_the_drift_is_back() {
    assert!(is_ignored("address = '*'\nuntil = 2027-03-01", finding("a.b", None)));
    let mut findings = [finding("a.b", None)];
    let config = parse("\n[[ignore]]\naddress = 'a.*'\nreason = 'why'\nuntil = 2027-03-01");
    let notes = config.apply_ignores(SOURCE, &mut findings, date(2027, 3, 2));
    assert_eq!(findings[0].verdict, Verdict::Drift);
    assert_eq!(notes, ["the ignore on line 2 (a.*) expired on 2027-03-01"]);
}

#[test]
fn an_ignore_that_matches_nothing_is_pointed_out() {
    let config = parse(
        "ignore = [
            { address = 'a.used', reason = 'why' },
            { address = 'a.typo', reason = 'why' },
            { address = 'a.other', source = 'another.tfstate', reason = 'why' },
        ]",
    );
    let report = Report(Some(vec![finding("a.used", None)]));
    assert_eq!(config.idle_ignores(&[report]), ["the ignore on line 3 (a.typo) matches nothing"]);
    assert_eq!(config.idle_ignores(&[Report(None)]), [""; 0]);
}

#[test]
fn ignores_that_differ_only_in_their_value_are_idle_apart() {
    let config = parse(
        "ignore = [
            { address = 'a.b', value = 1, reason = 'why' },
            { address = 'a.b', value = 2, reason = 'why' },
        ]",
    );
    let report = Report(Some(vec![Finding { actual: 1.into(), ..finding("a.b", Some("size")) }]));
    assert_eq!(config.idle_ignores(&[report]), ["the ignore on line 3 (a.b) matches nothing"]);
}

#[test]
fn the_first_ignore_in_force_gives_the_reason() {
    let config = parse(
        "ignore = [
            { address = 'a.b', reason = 'expired', until = 2020-01-01 },
            { address = '*', reason = 'first' },
            { address = 'a.b', reason = 'second' },
        ]",
    );
    let mut findings = [finding("a.b", None)];
    assert_eq!(config.apply_ignores(SOURCE, &mut findings, date(2027, 3, 1)), [""; 0]);
    assert_eq!(findings[0].reason.as_deref(), Some("first"));
}

#[test]
fn a_star_in_braces_is_a_star_and_without_a_value_or_change_also_any_text_in_braces() {
    for (more, expected) in [("", [true, true, false]), ("change = 'planned'", [true, false, false])] {
        let fields = format!("address = 'a.b[\"/{{*}}\"]'\n{more}");
        let ignored = ["/*", "/{id}", "/id"].map(|key| is_ignored(&fields, finding(&format!("a.b[{key:?}]"), None)));
        assert_eq!(ignored, expected, "{more}");
    }
}

#[test]
fn string_parameters_are_read_only_on_request_and_the_file_comes_before_the_deployment() {
    for (text, alone, deployed) in [
        ("", false, true),
        ("read.string_parameters = true", true, true),
        ("read.string_parameters = false", false, false),
    ] {
        let mut config = parse(text);
        assert_eq!(config.reads_string_parameters(), alone, "{text}");
        config.default_string_parameters(true);
        assert_eq!(config.reads_string_parameters(), deployed, "{text}");
    }
}
