//! No stored object makes a parser panic: valid objects, damaged at random.
//!
//! `MUTATION_SECONDS=600 cargo test -p truedrift-ledger --test mutations -- --nocapture` runs it for that long.

use std::time::{Duration, Instant};

use fastrand::Rng;
use futures::executor::block_on;
use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use truedrift_ledger::inventory::{self, Holding};
use truedrift_ledger::objects::{self, Edit, Fault};
use truedrift_ledger::records::{Audience, Audit, Dispatch, Lease, Recipient, StoredSource};
use truedrift_ledger::{MemoryStore, Store, keys};

const SEED: u64 = 0x6c65_6467;
const SHORT_RUN: u64 = 4000;
const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

const SOURCE: &str = include_str!("../../alert/tests/ledger/format-1/source.json");
const DISPATCH: &str = include_str!("../../alert/tests/ledger/format-1/dispatch.json");
const DEPLOYMENT: &str = include_str!("../../alert/tests/ledger/format-1/deployment.json");

/// Separated by spaces. Most are JSON, and can stand for any value.
const ODDITIES: &str = r#"null true 0 -1 2 0.5 1e999 4294967295 18446744073709551615 99999999999999999999 "" [] {} [[]]
    {"":{}} "\u0000" "\ud800" "é名" "*" "{*}[" "anyone" "deployment" "arn:aws:sns:::" "-009999-01-02T01:59:59Z"
    "9999-12-30T22:00:00.999999999Z" "2027-02-30T00:00:00Z" "2027-01-04T09:00:60+25:59" { } [ ] " , : \"#;

/// Whether the object is accepted.
type Parser = fn(&[u8]) -> bool;

fn store_with(key: &str, bytes: &[u8]) -> MemoryStore {
    let store = MemoryStore::default();
    assert!(block_on(store.put_if(key, bytes, None)).unwrap());
    store
}

/// What is accepted must be written back in a form that is accepted again, and means the same.
fn use_or_refuse<D: Default + Serialize + DeserializeOwned>(bytes: &[u8], put_to_use: impl Fn(&D)) -> bool {
    let store = store_with("object", bytes);
    let read = || block_on(objects::read::<_, D>(&store, "object")).map(|read| read.unwrap().0);
    let content = match read() {
        Ok(content) => content,
        Err(error) => {
            assert!(matches!(error.fault, Fault::Damaged(_) | Fault::Newer(_)), "{error:?}");
            return false;
        }
    };
    put_to_use(&content);
    block_on(objects::update(&store, "object", |_: &mut D| Edit::Write(()))).unwrap();
    assert_eq!(objects::json(&read().unwrap()), objects::json(&content));
    true
}

fn source(bytes: &[u8]) -> bool {
    use_or_refuse(bytes, |StoredSource { record, .. }| {
        let _ = (record.is_forgotten(NOW), record.standing_problem());
        record.outbox.unsent.iter().for_each(|unsent| _ = unsent.is_delivered());
    })
}

fn dispatch(bytes: &[u8]) -> bool {
    use_or_refuse(bytes, |dispatch: &Dispatch| dispatch.outbox.unsent.iter().for_each(|one| _ = one.is_delivered()))
}

fn deployment(bytes: &[u8]) -> bool {
    use_or_refuse(bytes, |audit: &Audit| _ = audit.watch().covers("env:/é/a.tfstate"))
}

/// A check must be able to write its holding over whatever is there, unless a later release wrote that.
fn holding(bytes: &[u8]) -> bool {
    let store = store_with(&holding_key(), bytes);
    if let Err(error) = block_on(inventory::prepare(&store, fresh_holding(), Some(NOW))) {
        assert!(matches!(error.fault, Fault::Newer(_)), "{error:?}");
    }
    use_or_refuse(bytes, |holding: &Holding| _ = holding.is_watched(NOW))
}

fn holding_key() -> String {
    format!("inventory/index/sources/{}.json", keys::fingerprint(&["orders"]))
}

fn fresh_holding() -> Holding {
    let claims = serde_json::from_str::<StoredSource>(SOURCE).unwrap().record.claims.unwrap();
    Holding::new(
        "orders",
        [(inventory::CloudId::new("sg-1", None, None), "aws_security_group.web".to_owned())].into_iter(),
        claims,
        NOW,
    )
}

/// `released` as this release writes it after an `edit`.
fn rewritten<D: Default + Serialize + DeserializeOwned>(released: &str, edit: impl Fn(&mut D)) -> Vec<u8> {
    let store = store_with("object", released.as_bytes());
    let write = |content: &mut D| {
        edit(content);
        Edit::Write(())
    };
    block_on(objects::update(&store, "object", write)).unwrap();
    block_on(store.get("object")).unwrap().unwrap().bytes
}

fn seeds() -> Vec<(Parser, Vec<u8>)> {
    let topic = Recipient::Topic("arn:aws:sns:eu-west-1:111122223333:red".parse().unwrap());
    let audience = Audience::from([topic, Recipient::Deployment]);
    let new_source = rewritten(SOURCE, |StoredSource { record, memo, .. }| {
        record.outbox.unsent[0].audience.clone_from(&audience);
        record.outbox.lease = Some(Lease { holder: "0a".to_owned(), until: NOW });
        memo.told_to.insert("a".to_owned(), audience.clone());
        memo.put_back.push(record.open["a"].finding.clone());
        memo.busy.insert("b".to_owned(), 2);
        memo.planned_at = Some(NOW);
    });
    let new_dispatch = rewritten(DISPATCH, |dispatch: &mut Dispatch| {
        dispatch.held[0].audience.clone_from(&audience);
        dispatch.taken.push("0b".to_owned());
    });
    let store = MemoryStore::default();
    block_on(block_on(inventory::prepare(&store, fresh_holding(), None)).unwrap().unwrap().commit(&store)).unwrap();
    let new_holding = block_on(store.get(&holding_key())).unwrap().unwrap().bytes;
    vec![
        (source, SOURCE.into()),
        (source, new_source),
        (dispatch, DISPATCH.into()),
        (dispatch, new_dispatch),
        (deployment, DEPLOYMENT.into()),
        (holding, new_holding),
    ]
}

fn with_damaged_bytes(valid: &[u8], random: &mut Rng, oddities: &[&str]) -> Vec<u8> {
    let mut bytes = valid.to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let longest = [2, 2, 40, bytes.len() + 1][random.usize(..4)];
        let end = bytes.len().min(start + random.usize(..longest));
        let instead = match random.usize(..6) {
            0 => vec![random.u8(..)],
            1 => bytes[random.usize(..=start)..start].to_vec(),
            2 => oddities[random.usize(..oddities.len())].repeat(random.usize(..200)).into_bytes(),
            _ => oddities[random.usize(..oddities.len())].into(),
        };
        bytes.splice(start..end, instead);
    }
    bytes
}

/// Still JSON, so that it gets past the syntax.
fn damage_a_value(value: &mut Value, random: &mut Rng, oddities: &[&str]) {
    match value {
        Value::Object(fields) if !fields.is_empty() && random.u8(..12) > 0 => {
            let name = random.choice(fields.keys()).unwrap().clone();
            match random.u8(..8) {
                0 => _ = fields.remove(&name),
                _ => damage_a_value(&mut fields[&name], random, oddities),
            }
        }
        Value::Array(members) if !members.is_empty() && random.u8(..8) > 0 => {
            damage_a_value(random.choice(members.iter_mut()).unwrap(), random, oddities);
        }
        _ => {
            let odd = oddities[random.usize(..oddities.len())];
            *value = serde_json::from_str(odd).unwrap_or_else(|_| json!(odd));
        }
    }
}

#[test]
fn a_damaged_object_is_used_or_refused() {
    let seconds = std::env::var("MUTATION_SECONDS").ok();
    let seconds = seconds.map(|text| text.parse().expect("MUTATION_SECONDS must be a whole number of seconds"));
    let deadline = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let seeds = seeds();
    assert!(seeds.iter().all(|(parse, valid)| parse(valid)));

    let oddities: Vec<_> = ODDITIES.split_whitespace().collect();
    let (mut random, mut tried, mut accepted) = (Rng::with_seed(SEED), 0, 0);
    while tried < SHORT_RUN || deadline.is_some_and(|deadline| Instant::now() < deadline) {
        let (parse, valid) = random.choice(&seeds).unwrap();
        let bytes = if random.bool() {
            with_damaged_bytes(valid, &mut random, &oddities)
        } else {
            let mut value = serde_json::from_slice(valid).unwrap();
            (0..random.usize(1..4)).for_each(|_| damage_a_value(&mut value, &mut random, &oddities));
            value.to_string().into_bytes()
        };
        let outcome = std::panic::catch_unwind(|| parse(&bytes));
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("input {tried}: {}", bytes.escape_ascii())));
        tried += 1;
    }
    println!("tried {tried} inputs, of which {accepted} were accepted");
    assert!(0 < accepted && accepted < tried);
}
