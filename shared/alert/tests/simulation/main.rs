//! Seeded histories on the product's own pipeline.
//!
//! Two jobs and a deployment, each with its own topic, share a ledger. Resources are changed by hand and by applies
//! while they check. CloudTrail's events set off partial checks, and drift is accepted. Calls fail before and after they
//! take effect, bodies are cut short, and runs stall or die between any two steps.
//! Then all is calm, everyone runs once, and what each topic heard is held against what happened.
//!
//! `SIMULATION_HISTORIES` and `SIMULATION_FIRST_SEED` choose the histories. A single one that fails is printed in full.

mod cast;
mod change;
mod estate;
mod history;
mod inbox;
mod link;
mod story;
mod tally;
mod truth;
mod workers;
mod world;

use history::History;
use tally::Tally;
use truedrift_alert::alert::Resolution;
use world::Sabotage;

/// Few, for an unoptimised build. `make test` runs 10,000.
const HISTORIES: u64 = 200;

/// More would only repeat the first.
const MOST_FAULTS: usize = 30;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

/// The histories are split between two tests only so that they run side by side.
fn simulate(half: usize) {
    let (first, histories) = (setting("SIMULATION_FIRST_SEED", 0), setting("SIMULATION_HISTORIES", HISTORIES));
    let (mut tally, mut faults) = (Tally::default(), 0);
    for seed in (first..first + histories).skip(half).step_by(2) {
        let history = History::play(seed, None, histories == 1);
        tally.count("histories");
        if let Err(fault) = story::verify(&history, &mut tally) {
            history.world.borrow().trace.iter().flatten().for_each(|line| println!("{line}"));
            println!("SIMULATION_HISTORIES=1 SIMULATION_FIRST_SEED={seed}: {fault}");
            faults += 1;
            assert!(faults < MOST_FAULTS, "gave up after {} histories", tally.of("histories"));
        }
        if tally.of("histories").is_multiple_of(50_000) {
            println!("at seed {seed}: {faults} faults");
        }
    }
    println!("{tally:?}");
    assert_eq!(faults, 0);

    let news = ["changed settings", "widened rules", "strays", "strays that outlast a refresh", "alerts in summaries"];
    let trouble = ["problems", "duplicates", "failed calls", "cut bodies", "runs cut off", "runs stalled"];
    let endings = [Resolution::Reverted, Resolution::Adopted, Resolution::Ignored].map(Resolution::phrase);
    let acts = ["partial checks", "alerts that name a caller", "withdrawals"];
    for what in news.into_iter().chain(trouble).chain(endings).chain(acts) {
        assert!(tally.of(what) >= tally.of("histories") / 500, "too tame: {} {what}", tally.of(what));
    }
}

#[test]
fn in_even_histories_each_topic_hears_its_own_true_story() {
    simulate(0);
}

#[test]
fn in_odd_histories_each_topic_hears_its_own_true_story() {
    simulate(1);
}

/// The same seeds pass with the safeguard in.
fn assert_is_noticed(sabotage: Sabotage, kind: &str) {
    let verify = |seed| story::verify(&History::play(seed, Some(sabotage), false), &mut Tally::default()).err();
    let noticed = (0..2000).filter_map(verify).filter(|fault| fault.starts_with(kind)).take(3).count();
    assert_eq!(noticed, 3, "too few histories have a fault of the kind `{kind}`");
}

#[test]
fn without_the_outbox_alerts_are_lost() {
    assert_is_noticed(Sabotage::Outboxes, "lost");
}

#[test]
fn without_audiences_topics_hear_what_is_not_theirs() {
    assert_is_noticed(Sabotage::Audiences, "foreign");
}

#[test]
fn without_locks_applies_are_told_as_drift() {
    assert_is_noticed(Sabotage::Locks, "false");
}
