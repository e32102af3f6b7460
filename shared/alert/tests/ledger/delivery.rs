//! Single failures and races. The simulation combines them.

use std::pin::pin;
use std::task::{Context, Waker};

use futures::future::join_all;
use truedrift_alert::alert::{Alert, Kind};
use truedrift_alert::{Attempt, KnownResult};

use crate::support::*;

#[test]
fn eight_checks_at_once_send_one_alert() {
    let bench = Bench::new("");
    let check = async |_| {
        let mut subject = KnownResult { name: SOURCE, audited: true, sighting: found([drift("a", 1)]) };
        bench.ledger().reconcile(&mut subject).await.unwrap().delivery.sent
    };
    assert_eq!(block_on(join_all((0..8).map(check))).iter().sum::<usize>(), 1);
    assert_eq!(kinds(&bench.alerts()), [Kind::Drift]);
}

#[test]
fn a_worker_may_die_at_any_step() {
    for steps in 0.. {
        let bench = Bench::new("");
        let (ledger, mut subject) =
            (bench.ledger(), KnownResult { name: SOURCE, audited: true, sighting: found([drift("a", 1)]) });
        let mut dying = pin!(ledger.reconcile(&mut subject));
        let finished = (0..steps).any(|_| dying.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready());

        let alerts = bench.check(found([drift("a", 1)]));
        assert!(
            matches!(alerts.len(), 1 | 2) && alerts.iter().all(|alert| alert.id == alerts[0].id),
            "after {steps} steps"
        );
        if finished {
            assert_eq!(alerts.len(), 1);
            break;
        }
    }
}

#[test]
fn a_slow_worker_does_not_resolve_what_a_later_one_found() {
    let bench = Bench::new("");
    let ledger = bench.ledger();
    let looks = [found([]), found([drift("a", 1)])];
    let mut subject = Script(looks.map(Attempt::Saw).into());
    let mut slow = pin!(ledger.reconcile(&mut subject));
    // Far enough to have read the ledger and looked, and not to have written.
    assert!((0..3).all(|_| slow.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()));

    assert_eq!(kinds(&bench.check(found([drift("a", 1)]))), [Kind::Drift]);
    block_on(slow).unwrap();
    assert_eq!(kinds(&bench.alerts()), []);
}

#[test]
fn a_topic_that_refuses_holds_up_no_other_and_catches_up_in_order() {
    let mut bench = Bench::new("");
    bench.config.topics.insert(0, topic("broken"));
    bench.cloud.borrow_mut().refusing.insert(topic("broken").arn);
    for sighting in [found([drift("a", 1)]), found([])] {
        let error = bench.try_check(SOURCE, sighting).err().unwrap().to_string();
        assert!(error.contains("111122223333:broken"), "{error}");
    }
    let ids = |alerts: Vec<Alert>| alerts.into_iter().map(|alert| (alert.kind, alert.id)).collect::<Vec<_>>();
    let healthy = ids(bench.alerts());
    assert_eq!(healthy.len(), 2);

    bench.cloud.borrow_mut().refusing.clear();
    assert_eq!(ids(bench.check(found([]))), healthy);
}

#[test]
fn without_a_topic_alerts_wait_for_one() {
    let mut bench = Bench::new("");
    let topics = std::mem::take(&mut bench.config.topics);
    bench.check(found([drift("a", 1)]));
    bench.config.topics = topics;
    assert_eq!(kinds(&bench.check(found([drift("a", 1)]))), [Kind::Drift]);
}

#[test]
fn an_object_that_cannot_be_understood_is_named_and_left_as_it_is() {
    for (content, complaint) in
        [(r#"{"format_version": 2}"#, "upgrade truedrift"), (r#"{"format_version": 1, "op"#, "damaged")]
    {
        let bench = Bench::new("");
        bench.check(found([]));
        let key = bench.cloud.borrow().objects.keys().next().unwrap().clone();
        bench.cloud.borrow_mut().objects.get_mut(&key).unwrap().bytes = content.into();

        let error = bench.try_check(SOURCE, found([drift("a", 1)])).err().unwrap().to_string();
        assert!(error.contains(complaint) && error.contains(&key), "{error}");
        assert_eq!(bench.cloud.borrow().objects[&key].bytes, content.as_bytes());
    }
}
