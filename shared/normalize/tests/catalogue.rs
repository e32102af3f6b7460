//! Every rule against its phantoms and their genuine twins, and every reported case.

mod support;

use std::fmt::Write;

use serde_json::Value;
use support::{Case, RuleCases, assert_current, brief, every_case, files, parse};
use truedrift_normalize::{Attributes, Finding, Verdict, rules, unknown};

#[test]
fn each_rule_suppresses_its_phantoms_and_none_of_their_twins() {
    let files = files("rules");
    let ids: Vec<_> = rules::ALL.iter().map(|rule| rule.id).collect();
    assert_eq!(files.iter().map(|(id, _)| id).collect::<Vec<_>>(), ids, "one file of cases for each rule, in order");

    let mut wrong = Vec::new();
    for (id, yaml) in &files {
        let cases: RuleCases = parse(yaml);
        assert!(!cases.phantoms.is_empty(), "{id} needs a phantom");
        let twins = [vec![cases.worst], cases.drift].concat();
        for (cases, verdict) in
            [(cases.phantoms, Verdict::Suppressed), (twins, Verdict::Drift), (cases.pending, Verdict::Pending)]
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
    let mut wrong = Vec::new();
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
            wrong.extend((!is_right).then(|| format!("{}: {expected:?} in {:?}", case.about, brief(&findings))));
        }
        let mut loud = findings.iter().filter(|finding| finding.verdict != Verdict::Suppressed);
        if !loud.all(|finding| case.expect.iter().any(|expected| covers(expected, finding))) {
            wrong.push(format!("{}: more than expected in {:?}", case.about, brief(&findings)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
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
         page.\n`[rules] disabled` in the [configuration](configuration.md) switches a rule off.\n\n\
         Each rule has two examples from its tests: a phantom, and the worst real change that looks like one.\n\
         \n| Rule | Says |\n| --- | --- |\n",
    );
    for rule in rules::ALL {
        writeln!(page, "| [{0}](#{0}) | {1} |", rule.id, rule.summary).unwrap();
    }
    for (rule, (_, yaml)) in rules::ALL.iter().zip(files("rules")) {
        write!(
            page,
            "\n## {}\n\n{}\n\n**Evidence.** {}\n\n**Cure.** {}\n",
            rule.id, rule.cause, rule.evidence, rule.cure
        )
        .unwrap();
        let cases: RuleCases = parse(&yaml);
        page += &example("Suppressed", &cases.phantoms[0]);
        page += &example("Drift", &cases.worst);
    }
    assert_current("../../docs/rules.md", &page);
}

/// The sides of the case's first resource where they differ, and the types that stand beside it as evidence.
fn example(verdict: &str, case: &Case) -> String {
    let resources = case.resources();
    let first = &resources[0];
    let mut sides = vec![("recorded", first.recorded.as_ref()), ("live", first.live_attributes())];
    sides.extend(first.planned.as_ref().map(|planned| ("desired", planned.desired.as_ref())));
    let is_shared = |name: &str| {
        sides.iter().all(|(_, side)| side.map(|side| side.get(name)) == sides[0].1.map(|side| side.get(name)))
    };
    let shown = |attributes: &Attributes, shared: Option<bool>| {
        let wanted = attributes.iter().filter(|(name, _)| shared.is_none_or(|shared| shared == is_shared(name)));
        wanted.map(|(name, value)| format!("{name} = {}", spelled(value))).collect::<Vec<_>>().join(", ")
    };

    let mut lines = vec![format!("{}  {}", first.type_name, shown(first.recorded.as_ref().unwrap(), Some(true)))];
    for (label, side) in &sides {
        lines.push(format!("  {label:<9} {}", side.map_or("(gone)".to_owned(), |side| shown(side, Some(false)))));
    }
    if !first.queued.is_empty() {
        lines.push(format!("  queued    {}", shown(&first.queued, None)));
    }
    let siblings = resources[1..].iter().map(|other| (other.type_name.as_str(), other.recorded.as_ref().unwrap()));
    let related = first.related.iter().map(|other| (other.type_name, &other.attributes));
    lines.extend(siblings.chain(related).map(|(type_name, side)| format!("{type_name}  {}", shown(side, None))));
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    format!("\n**{verdict}.** {}\n\n```text\n{}\n```\n", case.about, lines.join("\n"))
}

fn spelled(value: &Value) -> String {
    match value.as_str() {
        _ if *value == unknown() => "(known after apply)".to_owned(),
        Some(document) if document.starts_with(['{', '[']) => format!("'{document}'"),
        _ => value.to_string().replace("canary-", "secret-"),
    }
}
