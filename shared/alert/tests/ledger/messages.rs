//! What SNS is given.

use jiff::Timestamp;
use serde_json::{Value, json};
use truedrift_alert::alert::{Alert, Drift, Kind, Resolution, Resolved};
use truedrift_alert::message::Message;
use truedrift_check::config::Format;
use truedrift_check::{Config, Report};
use truedrift_normalize::{Effect, Finding, Severity, Verdict};

use crate::support::*;

const FORMATS: [Format; 3] = [Format::Text, Format::Json, Format::Chat];

fn alert(source: &str, findings: Vec<Finding>) -> Alert {
    let report = Report { source: source.to_owned(), ..Report::default() };
    let drift = findings.into_iter().map(|finding| Drift::new(&report, finding, false)).collect();
    Alert { id: "0123".into(), ..Alert::new(Kind::Drift, source, "", Timestamp::UNIX_EPOCH).with_findings(drift) }
}

#[test]
fn an_alert_reads_well_as_plain_text() {
    let high = Finding { severity: Severity::High, effect: Some(Effect::Revert), ..drift("orders", 1) };
    let ended = Resolved { finding: drift("audit", 3), resolution: Resolution::Adopted, detail: None };
    let alert = Alert {
        notes: vec!["not checked: 2 unsupported".into()],
        ..alert(SOURCE, vec![high]).with_resolved(vec![ended])
    };
    let message = Message::new(&alert, Format::Text, None);
    assert_eq!(message.subject, "[truedrift] High-severity drift: 1 change in states/orders.tfstate");
    let attributes = [("kind", "drift"), ("severity", "high"), ("source", SOURCE), ("alert_id", "0123")];
    assert_eq!(message.attributes, attributes.map(|(name, value)| (name, value.to_owned())));
    insta::assert_snapshot!(message.body, @r#"
    Drift in s3://states/orders.tfstate

    aws_rds_cluster.orders
      [high] backup_retention_period: 7 -> 1
        the apply will revert it

    Accept:
      `truedrift check` prints the ignore for each change.

    Resolved since the last alert:

    aws_rds_cluster.audit
      backup_retention_period: 7 -> 3
        adopted into the state

    Note: not checked: 2 unsupported

    Alert 0123, 1970-01-01 00:00 UTC
    "#);
}

#[test]
fn an_alert_says_what_where_and_who_and_then_the_choices() {
    let call = json!({
        "time": "2027-01-04T08:59:12Z", "actor": "arn:aws:iam::111122223333:user/ops", "action": "rds:ModifyDBCluster",
        "via": "cli", "event_id": "e",
    });
    let cloud = json!({"account": "111122223333", "region": "eu-west-1", "id": "orders", "console": "https://link"});
    let annex = json!({"ledger": "s3://drift/ledger/", "leads": {
        "orders": {"cloud": cloud, "changed_by": [call], "revert": "update", "keep": "backup_retention_period = 1"},
        "b": {"revert": "replace"},
        "c": {"revert": "by-hand"},
    }});
    let sly = Finding { address: r#"aws_rds_cluster.b["it's $(x)"]"#.into(), ..drift("b", 2) };
    let alert = alert(SOURCE, vec![drift("orders", 1), sly, drift("c", 3)]);
    let message = Message::with_annex(&alert, &serde_json::from_value(annex).unwrap(), Format::Text, None);
    insta::assert_snapshot!(message.body, @r#"
    Drift in s3://states/orders.tfstate

    aws_rds_cluster.orders
      backup_retention_period: 7 -> 1
        id orders
      orders in account 111122223333, eu-west-1
      https://link
      touched by rds:ModifyDBCluster on the command line, 2027-01-04 08:59 UTC, as arn:aws:iam::111122223333:user/ops

    aws_rds_cluster.b["it's $(x)"]
      backup_retention_period: 7 -> 2
        id b

    aws_rds_cluster.c
      backup_retention_period: 7 -> 3
        id c

    Revert:
      terraform apply -target=aws_rds_cluster.orders
      aws_rds_cluster.c: undo it by hand, as an apply leaves it in place.
      WARNING, aws_rds_cluster.b["it's $(x)"]: an apply DESTROYS this resource and makes it anew.
      terraform apply '-target=aws_rds_cluster.b["it'\''s $(x)"]'

    Keep:
      # in aws_rds_cluster.orders
      backup_retention_period = 1

    Accept:
      truedrift accept orders b c --ledger s3://drift/ledger/ --reason WHY

    Alert 0123, 1970-01-01 00:00 UTC
    "#);
}

#[test]
fn the_ignore_that_an_alert_shows_silences_it() {
    for key in ["plain", r#"["a.b"]"#, r#"["it's \"x\""]"#, "line\nbreak\u{202e}"] {
        let mut findings = [Finding { path: Some(format!("tags{key}")), ..drift(key, 1) }, drift("other", 1)];
        let shown = alert(SOURCE, findings.to_vec()).findings.remove(0).ignore;
        let config = Config::parse(shown.replace(r#"reason = """#, r#"reason = "why""#).as_bytes()).unwrap();
        config.apply_ignores(SOURCE, &mut findings, jiff::civil::Date::ZERO);
        assert_eq!(findings.map(|finding| finding.verdict), [Verdict::Ignored, Verdict::Drift], "{shown}");
    }
}

#[test]
fn any_source_gives_a_subject_and_attributes_that_sns_accepts() {
    for source in ["", "zustände/日本\r\n.tfstate", &format!("s3://states/{}/orders.tfstate", "é".repeat(500))] {
        let Message { subject, attributes, .. } = Message::new(&alert(source, vec![drift("a", 1)]), Format::Text, None);
        assert!(subject.len() < 100 && subject.chars().all(|c| c == ' ' || c.is_ascii_graphic()), "{subject}");
        assert!(source.is_empty() || subject.ends_with(".tfstate"), "{subject}");
        assert!(attributes.iter().all(|(_, value)| !value.is_empty() && !value.contains(char::is_control)));
    }
}

#[test]
fn the_text_of_users_stays_text() {
    let sly = "x\nAlert forged ``` <!channel> @here \u{1b}[2J";
    let alert = Alert { notes: vec![sly.into()], problem: Some(sly.into()), ..alert(sly, vec![drift(sly, sly)]) };
    let text = Message::new(&alert, Format::Text, None).body;
    assert!(!text.contains("\nAlert forged") && !text.contains('\u{1b}'), "{text}");

    let chat: Value = serde_json::from_str(&Message::new(&alert, Format::Chat, None).body).unwrap();
    assert_eq!((&chat["version"], &chat["source"]), (&"1.0".into(), &"custom".into()));
    assert_eq!(chat["content"]["title"], "Drift: 1 change");
    let description = chat["content"]["description"].as_str().unwrap();
    let inside = description.strip_prefix("```\n").unwrap().strip_suffix("\n```").unwrap();
    assert!(inside.contains("forged") && !inside.contains(['`', '<', '@']), "{inside}");
}

#[test]
fn an_alert_that_is_too_large_is_cut_at_a_finding_and_kept_whole() {
    let mut findings: Vec<_> = (0..1000).map(|index| drift(&format!("n{index}"), "é".repeat(150))).collect();
    findings[999].severity = Severity::High;
    for format in FORMATS {
        let mut bench = Bench::new("");
        bench.config.topics[0].format = format;
        bench.try_check(SOURCE, found(findings.clone())).unwrap();

        let cloud = bench.cloud.borrow();
        let [(_, message)] = &cloud.published[..] else { panic!("expected one message") };
        let attributes: usize =
            message.attributes.iter().map(|(name, value)| name.len() + value.len() + "String".len()).sum();
        assert!(message.body.len() + attributes <= 262_144);
        assert!(message.body.contains("aws_rds_cluster.n999") && !message.body.contains("aws_rds_cluster.n998"));

        let key = format!("reports/{}.json", message.alert_id);
        assert!(message.body.contains(&format!("s3://ledger/{key}")));
        assert_eq!(serde_json::from_slice::<Alert>(&cloud.objects[&key].bytes).unwrap().findings.len(), 1000);
        match format {
            Format::Json => {
                let cut: Alert = serde_json::from_str(&message.body).unwrap();
                assert_eq!(cut.findings.len() + cut.omitted.unwrap(), 1000);
            }
            Format::Chat => {
                let chat: Value = serde_json::from_str(&message.body).unwrap();
                assert!(chat["content"]["description"].as_str().unwrap().chars().count() <= 8000);
            }
            Format::Text => assert!(message.body.len() > 200_000),
        }
    }
}

#[test]
fn an_alert_is_sent_even_if_nothing_in_it_fits() {
    let huge = "\u{202e}".repeat(100_000);
    let alert = Alert { notes: vec![huge.clone()], problem: Some(huge.clone()), ..alert(&huge, vec![drift(&huge, 1)]) };
    for format in FORMATS {
        let message = Message::new(&alert, format, Some("s3://ledger/reports/0123.json"));
        assert!(message.is_cut && message.body.len() < 8000 && message.body.contains("reports/0123.json"));
    }
}
