//! What one topic received, and whether anything came twice without cause.

use truedrift_alert::alert::{Alert, Kind};
use truedrift_check::config::TopicArn;
use truedrift_ledger::keys;

use crate::tally::Tally;
use crate::world::{Published, World};

/// The alerts in order and each once, with those of a summary fetched from where it points.
pub fn alerts(world: &World, topic: &TopicArn, tally: &mut Tally) -> Result<Vec<Alert>, String> {
    let (mut messages, mut summarised) = (Vec::<&Published>::new(), Vec::new());
    let mut alerts = Vec::<Alert>::new();
    for published in world.published.iter().filter(|published| published.topic == *topic) {
        let id = &published.message.alert_id;
        let earlier = messages.iter().rfind(|earlier| earlier.message.alert_id == *id).copied();
        messages.push(published);
        if let Some(earlier) = earlier {
            tally.count("duplicates");
            let stalled = messages.iter().any(|one| one.message.alert_id == *id && world.runs[one.run].stalled);
            if earlier.message.body != published.message.body || !(stalled || is_in_doubt(world, earlier)) {
                return Err(format!("twice: {id}, without cause"));
            }
            continue;
        }

        tally.add("alerts that name a caller", published.message.body.contains("changed_by").into());
        let alert: Alert = serde_json::from_str(&published.message.body).unwrap();
        let mut told = Vec::new();
        for brief in &alert.sources {
            tally.count("alerts in summaries");
            let id = brief.alert_id.clone().unwrap();
            if summarised.contains(&id) {
                return Err(format!("twice: {id} is in two summaries"));
            }
            let kept = world.ledger.get(&keys::report(&id)).ok_or_else(|| format!("lost: the report of {id}"))?;
            told.push(serde_json::from_slice(&kept.stored.bytes).unwrap());
            summarised.push(id);
        }
        told.extend((alert.kind != Kind::Summary).then_some(alert));
        for alert in told {
            if alerts.iter().all(|earlier| earlier.id != alert.id) {
                alerts.push(alert);
                continue;
            }
            // A run that wakes up past its lease may hand to the summary what another has sent.
            let mut alone = messages.iter().filter(|one| one.message.alert_id == alert.id);
            if !alone.any(|one| is_in_doubt(world, one)) && world.runs.iter().all(|run| !run.stalled) {
                return Err(format!("twice: {} came alone and in a summary, without cause", alert.id));
            }
        }
    }
    Ok(alerts)
}

/// Whether nobody could know afterwards that the topic has it.
fn is_in_doubt(world: &World, published: &Published) -> bool {
    published.is_reply_lost || !published.is_written_down && world.runs[published.run].was_cut_off
}
