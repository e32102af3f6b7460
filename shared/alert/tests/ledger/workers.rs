//! What a deployment's workers cost: for one apply, for one account, and for many states.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use truedrift_alert::cloud::Cloud;
use truedrift_alert::guard::owners::Owners;
use truedrift_alert::runtime::job::{Check, Written};
use truedrift_alert::{Request, Seat};
use truedrift_check::{Location, Scope};

use crate::estate::{Estate, state};
use crate::support::block_on;

const KEY: &str = "app.tfstate";

fn queue(id: &str, delay: usize) -> Vec<u8> {
    let arn = format!("arn:aws:sqs:eu-west-1:111122223333:{id}");
    state(&[("aws_sqs_queue", json!({"id": id, "arn": arn, "delay_seconds": delay}))])
}

fn written(etag: String) -> Written {
    Written { check: Check { uploaded: true, ..Check::of(Location::new("states", KEY)) }, etag, is_no_plan: false }
}

/// An apply that holds its lock and writes this often. Gives the invocations, the downloads and the full checks.
fn apply(writes: usize, seconds_apart: i64) -> [usize; 3] {
    let mut estate = Estate::configured("watch.lock_table = 'locks'");
    let (start, mut queued, mut invocations) = (estate.now(), BTreeMap::<(Timestamp, usize), Written>::new(), 0);
    let mut times = (0..writes)
        .map(|number| start + SignedDuration::from_secs(seconds_apart * number as i64))
        .enumerate()
        .peekable();
    estate.table_locks.push(Location::new("states", KEY));
    loop {
        let due = queued.keys().next().map(|&(at, _)| at);
        if let Some((number, at)) = times.next_if(|&(_, at)| due.is_none_or(|due| at <= due)) {
            estate.bench.cloud.borrow_mut().now = at;
            queued.insert((at, number), written(estate.write(KEY, queue("jobs", number))));
            estate.table_locks.retain(|_| number + 1 < writes);
            continue;
        }
        let Some(((at, number), job)) = queued.pop_first() else { break };
        estate.bench.cloud.borrow_mut().now = at;
        let (ledger, owners) = (estate.bench.ledger(), Owners::default());
        let again =
            block_on(estate.pipeline(&ledger, &owners).check_written(&job)).unwrap().and_then(|(_, again)| again);
        queued.extend(again.map(|(job, delay)| ((at + delay, number), job)));
        invocations += 1;
    }
    let reads = |name: &str| estate.reads.borrow().iter().filter(|read| *read == name).count();
    [invocations, reads(KEY), reads("jobs")]
}

#[test]
fn one_apply_gives_one_full_check_however_often_it_writes() {
    assert_eq!(apply(30, 20), [60, 31, 1]);
    assert_eq!(apply(41, 40), [122, 42, 1]);
}

#[test]
fn after_a_backlog_only_the_last_write_is_checked_and_every_plan_is() {
    let mut estate = Estate::new();
    let plan = || json!({"format_version": "1.2", "planned_values": {}}).to_string().into_bytes();
    for (bodies, checked) in [([queue("jobs", 1), queue("jobs", 2)], [false, true]), ([plan(), plan()], [true, true])] {
        let jobs = bodies.map(|body| {
            let job = written(estate.write(KEY, body));
            estate.bench.wait_minutes(5);
            job
        });
        let (ledger, owners) = (estate.bench.ledger(), Owners::default());
        assert_eq!(
            jobs.map(|job| block_on(estate.pipeline(&ledger, &owners).check_written(&job)).unwrap().is_some()),
            checked
        );
    }
}

#[test]
fn the_workers_that_read_an_account_divide_its_rates_until_the_others_leave() {
    let mut estate = Estate::new();
    estate.upload(KEY, queue("jobs", 0));
    let (ledger, owners, check) = (estate.bench.ledger(), Owners::default(), Check::of(Location::new("states", KEY)));
    let seats: [Seat; 3] = Default::default();
    let workers_seen_by = |seat| {
        block_on(estate.pipeline(&ledger, &owners).seated_at(seat).check(Request::Watched(&check), &Scope::Whole))
            .outcome
            .unwrap();
        estate.workers.get()
    };
    assert_eq!(seats.each_ref().map(workers_seen_by), [1, 2, 3]);
    estate.bench.wait_minutes(1);
    assert_eq!(workers_seen_by(&seats[2]), 1);
}

/// The ledger's requests in the first audit of this many states and in the second. One in a hundred has drifted.
fn audits(states: usize) -> [usize; 2] {
    let mut estate = Estate::new();
    let checks = Vec::from_iter((0..states).map(|number| {
        let key = format!("{number}.tfstate");
        estate.write(&key, if number % 100 == 0 { queue("drifted", 0) } else { queue(&format!("q{number}"), 0) });
        Check::of(Location::new("states", key))
    }));
    estate.live.insert("drifted", json!({"delay_seconds": 9}));
    let (ledger, owners) = (estate.bench.ledger(), Owners::default());
    [(); 2].map(|()| {
        estate.bench.wait_minutes(60);
        let (entries, _) = block_on(ledger.sources()).unwrap();
        for check in &checks {
            block_on(estate.pipeline(&ledger, &owners).check(Request::Watched(check), &Scope::Whole)).outcome.unwrap();
        }
        block_on(ledger.send_summary(SignedDuration::ZERO)).unwrap();
        block_on(ledger.send_digest_of(&entries, &estate.bench.config, true)).unwrap();
        let requests = std::mem::take(&mut estate.bench.cloud.borrow_mut().requests);
        let open =
            estate.bench.entries().iter().filter(|record| record.checked == 1 && !record.open.is_empty()).count();
        assert_eq!(open, states / 100);
        estate.bench.cloud.borrow_mut().requests = 0;
        requests
    })
}

#[test]
fn the_ledgers_requests_grow_in_line_with_the_states() {
    let (few, many) = (audits(1000), audits(10_000));
    println!("requests in the first audit and the second: {few:?} for 1,000 states, {many:?} for 10,000");
    assert!(many[0] <= 11 * few[0] && many[1] <= 11 * few[1], "{few:?} and {many:?}");
}
