//! Whether CloudTrail's events come from every account and region that the states use.

use jiff::Timestamp;

use super::buckets::Sample;
use super::diagnosis::Diagnosis;
use super::patient::Patient;

const FORWARD: &str = "apply infra/modules/forward-events there, and add another account to `event_account_ids`";

pub async fn examine(patient: &Patient, sample: &Sample, diagnosis: &mut Diagnosis) {
    let Some(deployment) = &patient.deployment else { return };
    let events = match patient.ledger.event_log().await {
        Ok(events) if events.is_on => events,
        Ok(_) => {
            return diagnosis.ok("trail", "none is needed: `cloudtrail_events` is off, so drift waits for the audit");
        }
        Err(error) => return diagnosis.unknown("trail", error),
    };
    let caller = patient.session.own_account().await.ok();
    for (account, region) in &sample.places {
        let place = format!("account {account}, {region}");
        if events.hears(account, region, Timestamp::now()) {
            diagnosis.ok("trail", format!("events come from {place}"));
            continue;
        }
        let is_home = account == patient.account() && deployment.region.as_ref() == Some(region);
        let logs = match caller.as_ref() == Some(account) {
            true => patient.session.logs_write_calls(region).await.map_err(|why| why.detail),
            false => Err("its trails are another account's".to_owned()),
        };
        match logs {
            Ok(false) => diagnosis.missing(
                "trail",
                format!("no trail logs the write calls of {place}"),
                "create a trail for all regions that logs write management events, or start the one that is stopped",
            ),
            Ok(true) if is_home => {
                diagnosis.ok("trail", format!("a trail logs {place}, and no call has been made for a day"))
            }
            // It may only be quiet there.
            Ok(true) => diagnosis
                .unknown("trail", format!("no event has come from {place} for a day; if a call was made, {FORWARD}")),
            Err(why) => diagnosis.unknown(
                "trail",
                format!("no event has come from {place} for a day ({why}); if a call was made, {FORWARD}"),
            ),
        }
    }
}
