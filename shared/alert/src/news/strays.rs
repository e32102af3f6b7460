//! Which of an area's unmanaged resources are news, given its baseline.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;
use truedrift_check::Report;
use truedrift_ledger::records::alert::Resolution;
use truedrift_ledger::records::{Baseline, StoredSource};
use truedrift_normalize::lead::Leads;
use truedrift_normalize::unmanaged::{Addresses, Fate, Listing, Stray, Unlisted};
use truedrift_normalize::{Cause, Finding, Severity, Unchecked, Unread, Verdict};

use super::result::Checked;

/// One look at an area, as the check of a source.
pub(crate) struct Sorted {
    /// Its findings are what is new, open or accepted, and nothing of the baseline.
    pub checked: Checked,
    pub leads: Leads,
    pub baseline: Baseline,
}

/// Without `takes_a_baseline` all is news. Accepted `strays` become ignored.
pub(crate) fn sort(
    listing: &Listing,
    strays: &mut [Stray],
    stored: &StoredSource,
    takes_a_baseline: bool,
    now: Timestamp,
) -> Sorted {
    let before = stored.memo.baseline.clone().unwrap_or_default();
    let is_first = |type_name: &str| takes_a_baseline && !before.types.contains_key(type_name);
    let was_there = |stray: &Stray| before.types.get(&stray.type_name).is_some_and(|ids| ids.contains(&stray.id));
    let was_told = |id: &String| stored.record.open.contains_key(id) || stored.memo.accepted.contains_key(id);

    let mut baseline = emptied(&before, listing);
    let (mut addresses, mut findings, mut leads) = (Addresses::default(), Vec::new(), Leads::new());
    let mut counts = (BTreeMap::<String, usize>::new(), 0);
    for position in 0..strays.len() {
        let stray = &strays[position];
        let is_there = matches!(stray.fate, Fate::Unmanaged | Fate::Ignored(_)) || stray.part_of.is_some();
        if is_there && (is_first(&stray.type_name) || was_there(stray)) {
            baseline.types.entry(stray.type_name.clone()).or_default().insert(stray.id.clone());
            if is_first(&stray.type_name) && stray.fate == Fate::Unmanaged {
                *counts.0.entry(stray.type_name.clone()).or_default() += 1;
                counts.1 += usize::from(stray.severity == Severity::High);
            }
            continue;
        }
        // A part is news only on a resource that is none itself.
        let whole = stray.part_of.map(|whole| &strays[whole]);
        let goes_with_it = whole.is_some_and(|whole| {
            let is_left_out = matches!(whole.fate, Fate::Ignored(_)) && !was_told(&whole.id);
            is_left_out || before.parts.contains_key(&stray.id) || !(was_there(whole) || was_told(&whole.id))
        });
        if goes_with_it && !was_told(&stray.id) {
            baseline.parts.insert(stray.id.clone(), stray.type_name.clone());
            continue;
        }
        let (verdict, reason) = match &stray.fate {
            Fate::Unmanaged => (Verdict::Drift, None),
            _ if whole.is_some() => (
                Verdict::Drift,
                whole.map(|whole| format!("added to the unmanaged {} {}", whole.type_name, whole.import_id)),
            ),
            Fate::Ignored(reason) if was_told(&stray.id) => (Verdict::Ignored, Some(reason.clone())),
            Fate::Silenced(rule) if was_told(&stray.id) => (Verdict::Suppressed, Some((*rule).to_owned())),
            _ => continue,
        };
        let (finding, lead) = stray.as_finding(addresses.next(&stray.type_name, &stray.import_id));
        let mut finding = Finding { verdict, reason: reason.or(finding.reason), ..finding };
        if let Some(accepted) = stored.memo.accepted.get(&finding.id).filter(|one| one.is_in_force(now)) {
            let consent = accepted.consent.to_string();
            (finding.verdict, finding.reason) = (Verdict::Ignored, Some(consent.clone()));
            strays[position].fate = Fate::Ignored(consent);
        }
        leads.insert(finding.id.clone(), lead);
        findings.push(finding);
    }
    if baseline.types.len() > before.types.len() {
        (baseline.taken_at, (baseline.counts, baseline.high)) = (now, counts);
    }

    let unchecked = gaps(listing, strays, stored);
    let report = Report { checked: strays.len(), findings, unchecked, ..Report::default() };
    Sorted { checked: Checked { report, endings: endings(strays, stored), ..Checked::default() }, leads, baseline }
}

/// Keeps what the listing cannot speak for. A type has its baseline once any of it could be listed.
fn emptied(before: &Baseline, listing: &Listing) -> Baseline {
    let failures = |type_name: &str| Vec::from_iter(listing.unlisted.iter().filter(|one| one.type_name == type_name));
    let mut baseline = before.clone();
    for type_name in &listing.types {
        let failures = failures(type_name);
        if failures.is_empty() {
            baseline.types.insert(type_name.clone(), BTreeSet::new());
            baseline.parts.retain(|_, own| own != type_name);
        } else if failures.iter().all(|one| one.within.is_some()) {
            baseline.types.entry(type_name.clone()).or_default();
        }
    }
    baseline
}

/// One for each failure, and one for each open or accepted finding that a failure may hide.
fn gaps(listing: &Listing, strays: &[Stray], stored: &StoredSource) -> Vec<Unchecked> {
    let gap = |Unlisted { type_name, why, .. }: &Unlisted, address: String, resource_id: &str| Unchecked {
        address,
        resource_id: resource_id.to_owned(),
        type_name: type_name.clone(),
        attribute: None,
        why: why.clone(),
    };
    let of_type = |one: &Unlisted| {
        let within = one.within.as_ref().map(|parent| format!(" of {parent}")).unwrap_or_default();
        gap(one, format!("{}{within}", one.type_name), "")
    };
    let seen = BTreeSet::from_iter(strays.iter().map(|stray| &stray.id));
    let open = stored.record.open.values().map(|open| &open.finding);
    let missing =
        open.chain(stored.memo.accepted.values().map(|one| &one.finding)).filter(|one| !seen.contains(&one.id));
    let hidden = missing.filter_map(|finding| {
        let not_asked = Unlisted::new(&finding.type_name, Unread::new(Cause::Unsupported, ""));
        let failure = listing.unlisted.iter().find(|one| one.type_name == finding.type_name || one.type_name == "*");
        let failure = failure.or((!listing.types.contains(&finding.type_name)).then_some(&not_asked))?;
        Some(gap(failure, finding.address.clone(), &finding.resource_id))
    });
    listing.unlisted.iter().map(of_type).chain(hidden).collect()
}

fn endings(strays: &[Stray], stored: &StoredSource) -> BTreeMap<String, Resolution> {
    let fates = HashMap::<_, _>::from_iter(strays.iter().map(|stray| (&stray.id, &stray.fate)));
    let ending = |id| if fates.get(id) == Some(&&Fate::Managed) { Resolution::Adopted } else { Resolution::Reverted };
    stored.record.open.keys().map(|id| (id.clone(), ending(id))).collect()
}
