//! Lines up the members of the recorded, live and desired lists.

use std::collections::{HashMap, HashSet, VecDeque};

use serde_json::Value;
use similar::{Algorithm, DiffTag};

use crate::canonical::Canon;
use crate::forms::order;
use crate::model::value;
use crate::ownership::keys;
use crate::place::{Document, Place};
use crate::stakes::secrets;
use crate::tables::family::{Family, Member};

/// Fields that name a member of a set, best first.
const NATURAL_KEYS: &[&str] = &[
    "Sid",
    "name",
    "Name",
    "key",
    "Key",
    "index_name",
    "policy_name",
    "rule_no",
    "rule_number",
    "device_name",
    "origin_id",
    "region_name",
    "capacity_provider",
    "id",
    "arn",
    "subnet_id",
    "priority",
];

/// Past this many pairs, unmatched members are shown as removed and added rather than searched for a likeness.
pub(super) const MOST_PAIRS: usize = 10_000;

/// One member, with its index on each side that has it.
pub(super) struct Row {
    pub indexes: [Option<usize>; 3],
    pub label: Option<String>,
}

struct Entry {
    index: usize,
    canonical: Value,
    text: String,
    key: Option<String>,
}

/// The members that are not the same on every side.
pub(super) fn rows(canon: &Canon, place: &Place, lists: [&[Value]; 3]) -> Vec<Row> {
    let member = place.member();
    let is_policy = place.document == Some(Document::Policy);
    let is_set = is_policy || order::is_order_free(place, &lists);
    let key_of = natural_key(place, lists, is_set);
    // Most members are the same on every side.
    let mut forms = HashMap::new();
    let [recorded, live, desired] = lists.map(|list| {
        let entry = |(index, raw)| {
            let canonical: Value = forms.entry(raw).or_insert_with(|| canon.form(&member, raw)).clone();
            // A statement's name means nothing, and still helps to find it again.
            let key = key_of(if is_policy { raw } else { &canonical });
            Entry { index, text: canonical.to_string(), canonical, key }
        };
        list.iter().enumerate().map(entry).collect::<Vec<_>>()
    });
    let pair = |a: &[&Entry], b: &[&Entry]| match (is_set, place.has_schema || place.document.is_some()) {
        (true, _) => pair_as_sets(place, a, b),
        (false, true) => pair_in_order(a, b),
        (false, false) => pair_either_way(place, a, b),
    };

    let mut rows: Vec<[Option<usize>; 3]> = (0..live.len()).map(|index| [None, Some(index), None]).collect();
    let live: Vec<_> = live.iter().collect();
    let mut unmatched = |side: usize, entries: &'_ [Entry]| {
        let pairs = pair(&live, &entries.iter().collect::<Vec<_>>());
        pairs.iter().for_each(|&(live, other)| rows[live][side] = Some(other));
        let matched: HashSet<_> = pairs.into_iter().map(|(_, other)| other).collect();
        (0..entries.len()).filter(|index| !matched.contains(index)).collect::<Vec<_>>()
    };
    let lost: Vec<_> = unmatched(0, &recorded).into_iter().map(|index| &recorded[index]).collect();
    let mut wanted: Vec<_> = unmatched(2, &desired).into_iter().map(|index| &desired[index]).collect();
    let wanted_back: HashMap<_, _> = pair(&lost, &wanted).into_iter().collect();
    rows.extend(lost.iter().map(|entry| [Some(entry.index), None, wanted_back.get(&entry.index).copied()]));
    let wanted_back: HashSet<_> = wanted_back.into_values().collect();
    wanted.retain(|entry| !wanted_back.contains(&entry.index));
    rows.extend(wanted.iter().map(|entry| [None, None, Some(entry.index)]));

    if !is_set && is_reordering(&live, &recorded, &desired) {
        // One change, which the list as a whole shows best.
        return Vec::new();
    }
    let label = |indexes: &[Option<usize>; 3]| {
        let raw = [0, 1, 2].into_iter().find_map(|side| Some(&lists[side][indexes[side]?]))?;
        raw.is_object().then(|| key_of(&secrets::redact(&member, raw)))?
    };
    let is_untouched = |indexes: &[Option<usize>; 3]| {
        let [recorded, live, desired] = [0, 1, 2].map(|side| indexes[side].map(|index| &lists[side][index]));
        recorded == live && live == desired
    };
    rows.into_iter()
        .filter(|indexes| !is_untouched(indexes))
        .map(|indexes| Row { label: label(&indexes), indexes })
        .collect()
}

fn is_reordering(live: &[&Entry], recorded: &[Entry], desired: &[Entry]) -> bool {
    let live: Vec<_> = live.iter().map(|entry| &entry.text).collect();
    let others = [recorded, desired].map(|side| side.iter().map(|entry| &entry.text).collect::<Vec<_>>());
    let sorted = |texts: &[&String]| {
        let mut texts: Vec<_> = texts.iter().map(|text| (*text).clone()).collect();
        texts.sort_unstable();
        texts
    };
    others.iter().any(|other| *other != live) && others.iter().all(|other| sorted(other) == sorted(&live))
}

fn keying_family(list: &Place) -> Option<&'static Family> {
    let is_keyed = |family: &&Family| matches!(family.member, Member::Field(_) | Member::GroupRule);
    list.families().find(is_keyed).filter(|_| list.is_top_level())
}

/// Whether a path could name this member of `list` by `label`.
pub(super) fn is_keyed(list: &Place, member: &Value, label: &str) -> bool {
    match keying_family(list) {
        Some(family) => keys::member(family, list.resource, member).is_some_and(|key| key == label),
        None => NATURAL_KEYS.iter().any(|name| value::text(&member[name]).is_some_and(|key| key == label)),
    }
}

type KeyOf<'a> = Box<dyn Fn(&Value) -> Option<String> + 'a>;

fn natural_key<'a>(place: &'a Place, lists: [&[Value]; 3], is_set: bool) -> KeyOf<'a> {
    if let Some(family) = keying_family(place) {
        return Box::new(|member| keys::member(family, place.resource, member));
    }
    let is_unique = |name: &&&str| {
        let is_optional = **name == "Sid";
        lists.iter().all(|list| {
            let keys: Vec<_> = list.iter().filter_map(|member| value::text(&member[name])).collect();
            (is_optional || keys.len() == list.len()) && keys.iter().collect::<HashSet<_>>().len() == keys.len()
        }) && lists.iter().copied().flatten().any(|member| member.get(name).is_some())
    };
    let is_one_block = lists.iter().all(|list| list.len() < 2) && !is_set;
    let name = NATURAL_KEYS.iter().find(is_unique).filter(|_| !is_one_block);
    Box::new(move |member| value::text(&member[name?]))
}

/// Pairs of indexes: equal members first, then those with the same key, then those that look alike.
fn pair_as_sets(place: &Place, a: &[&Entry], b: &[&Entry]) -> Vec<(usize, usize)> {
    let (mut a, mut b, mut pairs) = (a.to_vec(), b.to_vec(), Vec::new());
    let is_one_block = a.len() == 1 && b.len() == 1;
    pair_by(&mut a, &mut b, &mut pairs, |entry| Some(&entry.text));
    pair_by(&mut a, &mut b, &mut pairs, |entry| entry.key.as_ref());
    if a.len() * b.len() > MOST_PAIRS {
        return pairs;
    }
    let keys_decide = place.document != Some(Document::Policy);
    let mut candidates = Vec::new();
    for (x, y) in a.iter().flat_map(|x| b.iter().map(move |y| (x, y))) {
        let is_open = !keys_decide
            || (x.key.is_none() && y.key.is_none())
            || has_unknown(&x.canonical)
            || has_unknown(&y.canonical);
        let likeness = likeness(&x.canonical, &y.canonical);
        let is_block = x.canonical.is_object() && y.canonical.is_object();
        if is_open && (likeness >= 50 || is_one_block && is_block) {
            candidates.push((std::cmp::Reverse(likeness), x.index, y.index));
        }
    }
    candidates.sort_unstable();
    let (mut taken_a, mut taken_b) = (HashSet::new(), HashSet::new());
    for (_, x, y) in candidates {
        if !taken_a.contains(&x) && taken_b.insert(y) {
            taken_a.insert(x);
            pairs.push((x, y));
        }
    }
    pairs
}

fn pair_by<'e>(
    a: &mut Vec<&'e Entry>,
    b: &mut Vec<&'e Entry>,
    pairs: &mut Vec<(usize, usize)>,
    key: impl Fn(&'e Entry) -> Option<&'e String>,
) {
    let mut waiting: HashMap<_, VecDeque<_>> = HashMap::new();
    b.iter().for_each(|entry| {
        key(entry).into_iter().for_each(|key| waiting.entry(key).or_default().push_back(entry.index))
    });
    let mut taken = HashSet::new();
    a.retain(|entry| {
        let other = key(entry).and_then(|key| waiting.get_mut(key)?.pop_front());
        pairs.extend(other.map(|other| (entry.index, other)));
        taken.extend(other);
        other.is_none()
    });
    b.retain(|entry| !taken.contains(&entry.index));
}

/// The share of fields that two blocks agree on, in percent. An unknown member may be any other.
fn likeness(a: &Value, b: &Value) -> usize {
    let (Some(a), Some(b)) = (a.as_object(), b.as_object()) else {
        return if value::is_unknown(a) || value::is_unknown(b) { 50 } else { 0 };
    };
    let agree = |x: &Value, y: &Value| x == y || value::is_unknown(x) || value::is_unknown(y);
    // One side may have null where the other has false or 0.
    let [a_set, b_set] = [a, b].map(|block| block.iter().filter(|(_, field)| !value::is_zero(field)));
    let shared = a_set.clone().filter(|(name, x)| b.get(*name).is_some_and(|y| agree(x, y))).count();
    (100 * shared).checked_div(a_set.count().max(b_set.count())).unwrap_or(100)
}

fn has_unknown(block: &Value) -> bool {
    value::is_unknown(block)
        || block.as_object().is_some_and(|fields| fields.values().flat_map(value::members).any(value::is_unknown))
}

/// An insertion is one change, and members that stand in each other's place are compared with each other.
fn pair_in_order(a: &[&Entry], b: &[&Entry]) -> Vec<(usize, usize)> {
    let identities = |entries: &[&Entry]| {
        entries.iter().map(|entry| entry.key.clone().unwrap_or(entry.text.clone())).collect::<Vec<_>>()
    };
    let mut pairs = Vec::new();
    for operation in similar::capture_diff_slices(Algorithm::Myers, &identities(a), &identities(b)) {
        let (tag, in_a, in_b) = operation.as_tag_tuple();
        let stretch = a[in_a].iter().zip(&b[in_b]);
        let is_pair = |(x, y): &(&&Entry, &&Entry)| tag == DiffTag::Equal || x.key.is_none() || y.key.is_none();
        pairs.extend(stretch.filter(is_pair).map(|(x, y)| (x.index, y.index)));
    }
    pairs
}

/// Without a schema a list may be a set, in which a member that changes also moves. That is one change as long as the
/// others keep their order.
fn pair_either_way(place: &Place, a: &[&Entry], b: &[&Entry]) -> Vec<(usize, usize)> {
    let texts = |entries: &[&'_ Entry]| {
        entries.iter().map(|entry| (entry.index, entry.text.clone())).collect::<HashMap<_, _>>()
    };
    let (in_a, in_b) = (texts(a), texts(b));
    let as_sets = pair_as_sets(place, a, b);
    let (mut same, changed): (Vec<_>, Vec<_>) = as_sets.iter().partition(|(x, y)| in_a[x] == in_b[y]);
    same.sort_unstable();
    let keeps_order = same.is_sorted_by_key(|&&(_, y): &&(usize, usize)| y);
    if keeps_order && !changed.is_empty() { as_sets } else { pair_in_order(a, b) }
}
