//! What cannot be tried without writing, or without being the function: IAM's simulator is asked instead.

use truedrift_check::Location;
use truedrift_check::config::Watch;

use super::accounts::role_in;
use super::buckets::Sample;
use super::diagnosis::Diagnosis;
use super::patient::Patient;
use crate::policy::read_actions;

/// The rest of a long list says nothing more.
const ACTIONS_NAMED: usize = 5;

const POLICY: &str = "grant what `truedrift policy --for ci` prints with the same options";

struct Need {
    actions: Vec<&'static str>,
    resource: String,
    /// For a deployment.
    cure: &'static str,
    /// The audit has it too.
    is_shared: bool,
}

pub async fn examine(patient: &Patient, sample: &Sample, keys: &[String], diagnosis: &mut Diagnosis) {
    let (needs, auditor) = (needs(patient, sample, keys), patient.auditor());
    for (principal, is_reader) in [(&patient.reader, true)].into_iter().chain(auditor.iter().map(|role| (role, false)))
    {
        let mut is_whole = true;
        for Need { actions, resource, cure, .. } in needs.iter().filter(|need| is_reader || need.is_shared) {
            let denied = match patient.session.denied(principal, actions, resource).await {
                Ok(denied) if denied.is_empty() => continue,
                Ok(denied) => denied,
                Err(why) => {
                    let detail = format!("cannot simulate the policies of {principal}: {}", why.detail);
                    return diagnosis.unknown("grant", detail);
                }
            };
            let more = denied.len().checked_sub(ACTIONS_NAMED + 1).map(|more| format!(" and {} more", more + 1));
            let named = denied[..denied.len().min(ACTIONS_NAMED)].join(", ") + &more.unwrap_or_default();
            diagnosis.missing("grant", format!("{principal} lacks {named} on {resource}"), patient.cure(cure, POLICY));
            is_whole = false;
        }
        if is_whole {
            diagnosis.ok("grant", format!("the policies of {principal} allow all that it needs"));
        }
    }
}

fn needs(patient: &Patient, sample: &Sample, keys: &[String]) -> Vec<Need> {
    let own =
        |actions: &[&'static str], resource, cure| Need { actions: actions.to_vec(), resource, cure, is_shared: false };
    let shared = |actions: &[&'static str], resource, cure| Need { is_shared: true, ..own(actions, resource, cure) };
    let s3 = |at: &Location| format!("arn:{}:s3:::{}/{}", patient.partition(), at.bucket, at.key);
    let (mut needs, apply) =
        (Vec::new(), "apply the module again, and see that no boundary or policy of the organisation denies it");

    needs.extend(
        patient
            .ledger_url
            .iter()
            .map(|url| shared(&["s3:GetObject", "s3:PutObject"], s3(&url.join("dispatch.json")), apply)),
    );
    for topic in patient.ledger.topics() {
        needs.push(shared(&["sns:Publish"], topic.arn.to_string(), "add the topic to `extra_topic_arns`"));
    }
    for key in keys {
        needs.push(shared(
            &["kms:Decrypt", "kms:GenerateDataKey"],
            key.clone(),
            "add the key to `extra_topic_kms_key_arns`",
        ));
    }
    // A job that checks only plans reads nothing.
    if !patient.buckets.is_empty() {
        needs.push(own(&Vec::from_iter(read_actions()), "*".to_owned(), apply));
    }
    let Some(deployment) = &patient.deployment else { return needs };

    for state in &sample.examples {
        let (bucket, cure) = (s3(&Location::new(&state.bucket, "")), "add the key's pattern to `key_patterns`");
        needs.push(shared(&["s3:ListBucket"], bucket.trim_end_matches('/').to_owned(), apply));
        needs.extend(["", Watch::LOCK_SUFFIX].map(|ending| own(&["s3:GetObject"], s3(state) + ending, cure)));
        needs.extend(patient.config.lock_table(&state.to_string()).map(|table| {
            let (partition, region) = (patient.partition(), deployment.region.as_deref().unwrap_or_default());
            let at_home = format!("arn:{partition}:dynamodb:{region}:{}:table/{table}", patient.account());
            let arn = if table.starts_with("arn:") { table.to_owned() } else { at_home };
            own(&["dynamodb:GetItem", "dynamodb:Scan"], arn, "name the table in the module's `lock_tables`")
        }));
    }
    let roles = sample.accounts.iter().filter_map(|account| role_in(patient, account));
    needs
        .extend(roles.map(|role| own(&["sts:AssumeRole"], role, "set `account_roles`, or add it to `read_role_arns`")));
    needs
}
