//! The inventory, on a store that notes what is written.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::convert::Infallible;

use futures::executor::block_on;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use truedrift_ledger::inventory::{self, CloudId, Holding};
use truedrift_ledger::keys::fingerprint;
use truedrift_ledger::{MemoryStore, Store, Stored};
use truedrift_normalize::{Claims, Resource, Step};

const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

#[derive(Default)]
struct Noting {
    store: MemoryStore,
    /// The key and the body of each attempt to write.
    writes: RefCell<Vec<(String, String)>>,
}

impl Store for Noting {
    type Error = Infallible;

    fn is_lasting(error: &Infallible) -> bool {
        match *error {}
    }

    async fn get(&self, key: &str) -> Result<Option<Stored>, Infallible> {
        self.store.get(key).await
    }

    async fn put_if(&self, key: &str, bytes: &[u8], etag: Option<&str>) -> Result<bool, Infallible> {
        self.writes.borrow_mut().push((key.to_owned(), String::from_utf8(bytes.to_vec()).unwrap()));
        self.store.put_if(key, bytes, etag).await
    }

    async fn list(&self, folder: &str) -> Result<Vec<(String, Option<Timestamp>)>, Infallible> {
        self.store.list(folder).await
    }

    async fn sleep(&self, _: SignedDuration) {}
}

impl Noting {
    /// What a check writes for a state that was written at `modified`.
    fn check_state(&self, holding: Holding, modified: Option<Timestamp>) -> Vec<(String, String)> {
        if let Some(pending) = block_on(inventory::prepare(self, holding, modified)).unwrap() {
            if pending.is_first() {
                block_on(inventory::note_bucket(self, "states")).unwrap();
            }
            block_on(pending.commit(self)).unwrap();
        }
        self.writes.take()
    }

    fn check(&self, holding: Holding) -> Vec<(String, String)> {
        self.check_state(holding, None)
    }

    /// Each as `source address`.
    fn holders(&self, cloud_id: &str, now: Timestamp) -> BTreeSet<String> {
        let holders = block_on(inventory::holders(self, &[anywhere(cloud_id)], now)).unwrap();
        holders
            .iter()
            .flat_map(|(source, held)| held.iter().map(move |address| format!("{source} {address}")))
            .collect()
    }
}

fn anywhere(name: &str) -> CloudId {
    CloudId::new(name, None, None)
}

fn holding(source: &str, resources: &[(&str, &str)], now: Timestamp) -> Holding {
    let resources = resources.iter().map(|&(id, address)| (anywhere(id), address.to_owned()));
    Holding::new(source, resources, Claims::default(), now)
}

fn resource(type_name: &str, recorded: Value, secret: &[&str]) -> Resource {
    Resource {
        address: format!("{type_name}.this"),
        type_name: type_name.to_owned(),
        recorded: recorded.as_object().cloned(),
        sensitive: secret.iter().map(|&name| vec![Step::Key(name.into())]).collect(),
        ..Resource::default()
    }
}

/// Of a source that has a rule on the group `sg-0shared`, and keeps the rule's range secret.
fn with_a_rule(source: &str, rule_id: &str) -> Holding {
    let recorded = json!({
        "id": rule_id, "security_group_id": "sg-0shared",
        "ip_protocol": "tcp", "from_port": 22, "to_port": 22, "cidr_ipv4": "203.0.113.7/32",
    });
    let rule = resource("aws_vpc_security_group_ingress_rule", recorded, &["cidr_ipv4"]);
    let resources = [(anywhere(rule_id), rule.address.clone())];
    Holding::new(source, resources.into_iter(), Claims::of(source, &[rule]), NOW)
}

fn owners_on(store: &Noting, group_id: &str) -> BTreeSet<String> {
    let collections = Claims::collections_of(&resource("aws_security_group", json!({"id": group_id}), &[]), "ingress");
    block_on(inventory::owners(store, &collections.into_iter().collect())).unwrap()
}

#[test]
fn a_cloud_id_leads_to_every_source_and_address_that_has_it() {
    let store = Noting::default();
    store.check(holding("one", &[("vpc-1", "a"), ("vpc-1", "b"), ("vpc-2", "c")], NOW));
    store.check(holding("two", &[("vpc-1", "d")], NOW));
    assert_eq!(Vec::from_iter(store.holders("vpc-1", NOW)), ["one a", "one b", "two d"]);
    assert_eq!(Vec::from_iter(store.holders("vpc-2", NOW)), ["one c"]);
    assert!(store.holders("vpc-3", NOW).is_empty());
}

#[test]
fn a_collection_leads_to_the_sources_that_own_something_in_it() {
    let store = Noting::default();
    store.check(with_a_rule("app", "sgr-1"));
    store.check(holding("other", &[("vpc-1", "a")], NOW));
    assert_eq!(owners_on(&store, "sg-0shared"), [fingerprint(&["app"])].into());
    assert!(owners_on(&store, "sg-0other").is_empty());
}

#[test]
fn a_pointer_that_its_holding_does_not_bear_out_names_no_holder() {
    let store = Noting::default();
    for source in ["moved", "removed"] {
        store.check(holding(source, &[("vpc-1", "a")], NOW));
    }
    store.check(holding("moved", &[("vpc-2", "a")], NOW));
    store.check(Holding::removed("removed", NOW));
    let never_committed = block_on(inventory::prepare(&store, holding("died", &[("vpc-1", "a")], NOW), None));
    assert!(never_committed.unwrap().is_some());
    assert!(store.holders("vpc-1", NOW).is_empty());

    store.check(holding("moved", &[("vpc-1", "b")], NOW));
    assert_eq!(Vec::from_iter(store.holders("vpc-1", NOW)), ["moved b"]);
    assert!(store.holders("vpc-1", NOW + SignedDuration::from_hours(16 * 24)).is_empty());
}

#[test]
fn a_large_source_is_indexed_over_several_checks() {
    let (store, ids) = (Noting::default(), Vec::from_iter((0..2400).map(|number| format!("vpc-{number}"))));
    let resources = Vec::from_iter(ids.iter().map(|id| (id.as_str(), "a")));
    let found_after_a_check = || {
        store.check(holding("large", &resources, NOW));
        ids.iter().step_by(40).filter(|id| !store.holders(id, NOW).is_empty()).count()
    };
    let found = [(); 3].map(|()| found_after_a_check());
    assert!(0 < found[0] && found[0] < found[1] && found[1] < 60 && found[2] == 60, "{found:?}");
    assert_eq!(block_on(store.list("inventory/pointers/")).unwrap().len(), 2400);
    assert_eq!(store.check(holding("large", &resources, NOW)), []);
}

#[test]
fn no_cloud_id_of_a_source_and_no_secret_is_written_in_clear() {
    let writes = Noting::default().check(with_a_rule("app", "sgr-0own"));
    let written = format!("{writes:?}");
    assert!(written.contains("aws_vpc_security_group_ingress_rule.this in app"), "{written}");
    assert!(!written.contains("sgr-0own") && !written.contains("203.0.113"), "{written}");
    // A claim names its parent, but no key does.
    assert!(writes.iter().all(|(key, _)| !key.contains("sg-0shared")), "{written}");
}

#[test]
fn ten_thousand_sources_write_no_object_in_common_but_the_mark_of_their_bucket() {
    let (store, mut keys, mut shared) = (Noting::default(), HashSet::new(), BTreeSet::new());
    for number in 0..10_000 {
        let writes = store.check(with_a_rule(&format!("app{number}"), "sgr-0same"));
        assert_eq!(writes.len(), 4, "two pointers, the mark and the holding");
        shared.extend(writes.into_iter().map(|(key, _)| key).filter(|key| !keys.insert(key.clone())));
    }
    assert_eq!(Vec::from_iter(shared), ["inventory/index/buckets/states.json"]);
    assert_eq!(owners_on(&store, "sg-0shared").len(), 10_000);
}

#[test]
fn an_unchanged_holding_is_written_again_only_after_a_day_or_a_newer_state() {
    let store = Noting::default();
    let writes_at = |hours, modified: Timestamp| {
        let holding = holding("one", &[("vpc-1", "a")], NOW + SignedDuration::from_hours(hours));
        store.check_state(holding, Some(modified)).len()
    };
    let long_ago = NOW - SignedDuration::from_hours(1);
    assert_eq!([0, 0, 23, 24, 25].map(|hours| writes_at(hours, long_ago)), [3, 0, 0, 1, 0]);
    assert_eq!([26, 27].map(|hours| writes_at(hours, NOW + SignedDuration::from_hours(25))), [1, 0]);
}

#[test]
fn a_damaged_holding_is_made_again() {
    let store = Noting::default();
    let (key, _) = store.check(holding("one", &[("vpc-1", "a")], NOW)).pop().unwrap();
    let etag = block_on(store.get(&key)).unwrap().unwrap().etag;
    assert!(block_on(store.put_if(&key, b"{", Some(&etag))).unwrap());
    assert!(block_on(inventory::holders(&store, &[anywhere("vpc-1")], NOW)).is_err());
    store.check(holding("one", &[("vpc-1", "a")], NOW));
    assert_eq!(Vec::from_iter(store.holders("vpc-1", NOW)), ["one a"]);
}

#[test]
fn a_name_is_held_only_in_its_own_account_and_region() {
    let store = Noting::default();
    let at = |account, region| CloudId::new("iam app", account, region);
    let homes = [("one", at(Some("1"), Some("eu"))), ("two", at(Some("2"), Some("eu"))), ("vague", at(None, None))];
    for (source, id) in homes {
        store.check(Holding::new(source, [(id, "a".to_owned())].into_iter(), Claims::default(), NOW));
    }
    let sources = |id| Vec::from_iter(block_on(inventory::holders(&store, &[id], NOW)).unwrap().into_keys());
    assert_eq!(sources(at(Some("1"), Some("eu"))), ["one", "vague"]);
    assert_eq!(sources(at(Some("1"), Some("us"))), ["vague"]);
    assert_eq!(sources(at(Some("2"), None)), ["two", "vague"]);
}
