//! The way into each account that the states name, and what a deployment has itself failed to read.

use std::collections::{BTreeMap, BTreeSet};

use truedrift_check::describe::count;
use truedrift_normalize::Cause;

use super::buckets::Sample;
use super::diagnosis::Diagnosis;
use super::patient::Patient;

const TRUST: &str = "make the role with infra/modules/read-role, which trusts the reader and asks for the external id";

/// The first of these words in a deployment's problem says what it lacks.
const CURES: [(&str, &str); 7] = [
    ("kms:", "add the key to `state_kms_key_arns`, and admit `reconcile_role_arn` in the key's policy"),
    ("assuming ", TRUST),
    ("and the credentials are for", "add the account to `account_roles`"),
    ("dynamodb:", "name the table in `lock_tables`, and if it is another account's, admit `reconcile_role_arn` there"),
    ("s3:", "add the key to `key_patterns`, and admit both of the module's roles in the bucket's policy"),
    ("denied", "grant the action in `extra_read_policies`, or in the role of the other account"),
    ("", "`truedrift status` has each source"),
];

pub fn role_in(patient: &Patient, account: &str) -> Option<String> {
    let shared = || patient.config.accounts().filter(|_| account != patient.account())?.role_in(account);
    patient.config.roles.get(account).cloned().or_else(shared)
}

pub async fn examine(patient: &Patient, sample: &Sample, diagnosis: &mut Diagnosis) {
    for account in BTreeSet::from_iter(sample.accounts.iter().chain(patient.config.roles.keys())) {
        match role_in(patient, account) {
            None if account == patient.account() => {}
            None => {
                let cure = patient.cure("add it to the module's `account_roles`", "add it to `allow` in `[accounts]`");
                diagnosis.missing(
                    "role",
                    format!("states have resources in account {account}, which has no role"),
                    cure,
                );
            }
            // It trusts the function, and not whoever runs this.
            Some(_) if patient.deployment.is_some() => {}
            Some(role) => match patient.session.log_in(Some(account), "us-east-1").await {
                Ok(_) => diagnosis.ok("role", format!("assumed {role}")),
                Err(why) if why.cause == Cause::Denied => diagnosis.missing("role", why.detail, TRUST),
                Err(why) => diagnosis.unknown("role", why.detail),
            },
        }
    }
    if patient.deployment.is_some() {
        recall_problems(patient, diagnosis).await;
    }
}

/// Only the functions can try their own way into other accounts, and past the policies of buckets and keys.
async fn recall_problems(patient: &Patient, diagnosis: &mut Diagnosis) {
    let (records, unreadable) = match patient.ledger.entries().await {
        Ok(entries) => entries,
        Err(error) => return diagnosis.unknown("ledger", error),
    };
    unreadable.iter().for_each(|error| diagnosis.unknown("ledger", error));
    let mut by_cure = BTreeMap::new();
    for record in records.iter().filter(|record| !record.removed) {
        let Some(problem) = &record.problem else { continue };
        let cure = CURES.iter().find(|(word, _)| problem.text.contains(word)).map_or("", |(_, cure)| cure);
        by_cure.entry(cure).or_insert((&record.source, &problem.text, 0)).2 += 1;
    }
    let checked = records.iter().filter(|record| record.audited && record.checked_at.is_some()).count();
    match (by_cure.is_empty(), checked) {
        (true, 0) => diagnosis.unknown("checks", "none has ended yet, so it is not known what the functions can read"),
        (true, _) => {
            diagnosis.ok("checks", format!("the functions have checked {} without a failure", count(checked, "source")))
        }
        (false, _) => {}
    }
    for (cure, (first, text, number)) in by_cure {
        diagnosis.missing("checks", format!("{} failed, such as {first}: {text}", count(number, "source")), cure);
    }
}
