//! What the reader of an alert can do about its drift: revert it, keep it or accept it.

use std::collections::BTreeSet;

use truedrift_check::describe::{self, count, printable};
use truedrift_ledger::records::Annex;
use truedrift_normalize::Finding;
use truedrift_normalize::lead::Revert;

use crate::news::acceptance::hides_its_value;

/// More would push the other choices off a screen.
const MOST_SNIPPETS: usize = 5;

/// A paragraph for each choice that there is.
pub(super) fn paragraphs(findings: &[&Finding], annex: &Annex) -> Vec<String> {
    let sections =
        [("Revert:", revert(findings, annex)), ("Keep:", keep(findings, annex)), ("Accept:", accept(findings, annex))];
    let paragraph = |(title, lines): (&str, Vec<String>)| {
        lines.iter().fold(title.to_owned(), |paragraph, line| format!("{paragraph}\n  {}", printable(line)))
    };
    sections.into_iter().filter(|(_, lines)| !lines.is_empty()).map(paragraph).collect()
}

/// Whatever an apply would destroy has a command of its own, so that the first one is safe to paste.
fn revert(findings: &[&Finding], annex: &Annex) -> Vec<String> {
    let ways =
        Vec::from_iter(findings.iter().filter_map(|one| Some((&*one.address, annex.leads.get(&one.id)?.revert?))));
    let dangers =
        BTreeSet::from_iter(ways.iter().filter_map(|&(address, way)| Some((address, describe::danger(way)?))));
    let with = |wanted: &dyn Fn(Revert) -> bool| {
        let is_safe = |address: &&str| dangers.iter().all(|(endangered, _)| endangered != address);
        BTreeSet::from_iter(ways.iter().filter(|(_, way)| wanted(*way)).map(|&(address, _)| address).filter(is_safe))
    };
    let apply = |addresses: &BTreeSet<&str>| {
        let targets = addresses.iter().map(|address| format!(" {}", quoted(&format!("-target={address}"))));
        format!("terraform apply{}", String::from_iter(targets))
    };

    let (mut lines, by_apply) = (Vec::new(), with(&|way| way != Revert::ByHand));
    lines.extend((!by_apply.is_empty()).then(|| apply(&by_apply)));
    if !with(&|way| way == Revert::IfWritten).is_empty() {
        lines.push("That undoes only what the configuration writes.".to_owned());
    }
    if !with(&|way| way == Revert::Create).is_empty() {
        lines.push("What was deleted comes back new, without its data.".to_owned());
    }
    let by_hand = with(&|way| way == Revert::ByHand).into_iter();
    lines.extend(by_hand.map(|address| format!("{address}: undo it by hand, as an apply leaves it in place.")));
    for &(address, danger) in &dangers {
        lines.extend([format!("WARNING, {address}: {danger}."), apply(&BTreeSet::from([address]))]);
    }
    lines
}

fn keep(findings: &[&Finding], annex: &Annex) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let snippets = findings.iter().filter_map(|one| Some((&one.address, annex.leads.get(&one.id)?.keep.as_ref()?)));
    let snippets = Vec::from_iter(snippets.filter(|snippet| seen.insert(*snippet)));
    let mut lines = Vec::new();
    for group in describe::grouped(snippets.iter().take(MOST_SNIPPETS), |(address, _)| address) {
        lines.extend((!is_unmanaged(annex)).then(|| format!("# in {}", group[0].0)));
        lines.extend(group.iter().flat_map(|(_, snippet)| snippet.lines()).map(str::to_owned));
    }
    if snippets.len() > MOST_SNIPPETS {
        lines.push(format!("# The JSON formats have {}.", count(snippets.len() - MOST_SNIPPETS, "more snippet")));
    }
    lines
}

fn accept(findings: &[&Finding], annex: &Annex) -> Vec<String> {
    let Some(ledger) = annex.ledger.as_ref().filter(|_| !findings.is_empty()) else {
        return Vec::from_iter(findings.first().map(|_| {
            if is_unmanaged(annex) {
                "Add an [[unmanaged.ignore]] to truedrift.toml."
            } else {
                "`truedrift check` prints the ignore for each change."
            }
            .to_owned()
        }));
    };
    let ids = Vec::from_iter(findings.iter().map(|finding| quoted(&finding.id))).join(" ");
    let until = if findings.iter().any(|finding| hides_its_value(finding)) { " --until DATE" } else { "" };
    vec![format!("truedrift accept {ids} --ledger {}{until} --reason WHY", quoted(ledger))]
}

fn is_unmanaged(annex: &Annex) -> bool {
    annex.leads.values().any(|lead| lead.import_id.is_some())
}

/// One word of a POSIX shell.
fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:=".contains(c)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
