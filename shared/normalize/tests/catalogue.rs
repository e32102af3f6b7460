//! Every rule against its phantoms and their genuine twins, and every reported case.

mod support;

use std::fmt::Write;

use support::{Case, RuleCases, brief, every_case, files, parse};
use truedrift_normalize::{Finding, Verdict, rules};

#[test]
fn each_rule_suppresses_its_phantoms_and_none_of_their_twins() {
    let files = files("rules");
    let ids: Vec<_> = rules::ALL.iter().map(|rule| rule.id).collect();
    assert_eq!(files.iter().map(|(id, _)| id).collect::<Vec<_>>(), ids, "one file of cases for each rule, in order");

    let mut wrong = Vec::new();
    for (id, yaml) in &files {
        let cases: RuleCases = parse(yaml);
        assert!(
            !cases.phantoms.is_empty() && cases.drift.len() + cases.pending.len() > 0,
            "{id} needs a phantom and a twin"
        );
        for (cases, verdict) in
            [(cases.phantoms, Verdict::Suppressed), (cases.drift, Verdict::Drift), (cases.pending, Verdict::Pending)]
        {
            for case in cases {
                let findings = case.findings();
                let is_named =
                    verdict != Verdict::Suppressed || findings.iter().any(|finding| finding.rules.contains(id));
                if findings.iter().map(|finding| finding.verdict).min() != Some(verdict) || !is_named {
                    wrong.push(format!("{id}: {}: not {verdict:?}: {:?}", case.about, brief(&findings)));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_rule_that_is_switched_off_suppresses_nothing() {
    for (id, yaml) in files("rules") {
        let others: Vec<_> = rules::ALL.iter().copied().filter(|rule| rule.id != id).collect();
        for case in parse::<RuleCases>(&yaml).phantoms {
            let findings = case.findings_with(&others);
            assert!(findings.iter().all(|finding| !finding.rules.contains(&id)), "{id}: {}", case.about);
            assert_ne!(findings, case.findings(), "{id}: {}", case.about);
        }
    }
}

#[test]
fn reported_cases_get_their_verdicts() {
    for case in files("reported").iter().flat_map(|(_, yaml)| parse::<Vec<Case>>(yaml)) {
        let findings = case.findings();
        let covers = |(address, attribute, _): &(String, String, String), finding: &Finding| {
            let rest = finding.attribute.as_deref().unwrap_or_default().strip_prefix(attribute.as_str());
            finding.address == *address
                && rest.is_some_and(|rest| attribute.is_empty() || rest.is_empty() || rest.starts_with(['.', '[']))
        };
        for expected in &case.expect {
            let strongest =
                findings.iter().filter(|finding| covers(expected, finding)).map(|finding| finding.verdict).min();
            let is_right = match expected.2.as_str() {
                "quiet" => strongest != Some(Verdict::Drift),
                verdict => serde_json::json!(strongest) == verdict,
            };
            assert!(is_right, "{}: {expected:?} in {:#?}", case.about, brief(&findings));
        }
        let mut loud = findings.iter().filter(|finding| finding.verdict != Verdict::Suppressed);
        assert!(
            loud.all(|finding| case.expect.iter().any(|expected| covers(expected, finding))),
            "{}: {:#?}",
            case.about,
            brief(&findings)
        );
    }
}

#[test]
fn every_silence_is_explained_and_no_secret_is_shown() {
    for case in every_case() {
        let findings = case.findings();
        for finding in findings.iter().filter(|finding| finding.verdict == Verdict::Suppressed) {
            assert!(
                !finding.rules.is_empty() && finding.reason.as_ref().is_some_and(|reason| !reason.is_empty()),
                "{}",
                case.about
            );
        }
        assert!(
            !serde_json::to_string(&findings).unwrap().contains("canary-"),
            "{}: {:#?}",
            case.about,
            brief(&findings)
        );
    }
}

#[test]
fn the_rules_page_is_current() {
    let mut page = String::from(
        "# Rules\n\n<!-- Generated from shared/normalize/src/rules by `make docs`. -->\n\n\
         Each suppressed finding names the rules behind it, and `truedrift explain RULE` prints the same text as this \
         page.\n`[rules] disabled` in the [configuration](configuration.md) switches a rule off.\n\n| Rule | Says |\n| --- | --- |\n",
    );
    for rule in rules::ALL {
        writeln!(page, "| [{0}](#{0}) | {1} |", rule.id, rule.summary).unwrap();
    }
    for rule in rules::ALL {
        write!(
            page,
            "\n## {}\n\n{}\n\n**Evidence.** {}\n\n**Cure.** {}\n",
            rule.id, rule.cause, rule.evidence, rule.cure
        )
        .unwrap();
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules.md");
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "docs/rules.md is out of date: run `make docs`");
}
