use serde_json::Value;

use super::name_or_arn;
use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::model::value;
use crate::node::Node;
use crate::place::Role;
use crate::stakes::switch;
use crate::stakes::witness::Witness;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "same-change",
    summary: "it follows from a change that is reported on another attribute",
    cause: "Some settings show under two attributes, such as an instance's security groups by name and by id.",
    evidence: "The attribute that it follows differs too, in more than the way it names a thing, and is judged in its \
        place. Of a list, only the members that repeat the other's count. Of several witnesses of one change, the most \
        telling is reported.",
    cure: "None is needed.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if difference.against != Side::Recorded {
        return None;
    }
    let leader = match difference.place.role {
        Role::Member => repeated(difference),
        _ => followed(difference).or_else(|| better_witness(difference)),
    };
    Some(Reason::new(format!("it follows from the change of {}", leader?)))
}

fn followed<'a>(difference: &Difference<'a>) -> Option<&'a str> {
    let around = difference.node.parent?;
    let leaders = difference.place.known(|fact| if let Fact::Follows(leaders) = fact { Some(leaders) } else { None });
    // A forward block says more than its action's target group once it has a second one, or stickiness.
    let says_more = value::below(difference.live, "target_group").len() > 1
        || value::below(difference.live, "stickiness.enabled").contains(&&Value::Bool(true));
    let block = if difference.place.is_top_level() || says_more { None } else { around.ancestry().last() };
    let blocks = [Some(around).filter(|_| !says_more), block].into_iter().flatten();
    let mut leaders = leaders.flatten().flat_map(|leader| blocks.clone().map(move |block| (block, *leader)));
    leaders.find(|(block, leader)| stands_in(difference, block, leader)).map(|(_, leader)| leader)
}

/// Whether `leader` differs too, and no verdict is lost by judging it alone.
fn stands_in(follower: &Difference, block: &Node, leader: &str) -> bool {
    let form = |side: Option<&Value>| Some(follower.canon.form(&block.place.key(leader), side?.get(leader)?));
    let [recorded, live, desired] = block.sides.all().map(form);
    let own = follower.node.sides;
    let is_put_back = own.desired != own.live && !own.desired.is_some_and(value::is_unknown);
    let is_reported = desired != live || block.place.key(leader).is_known(Fact::Guards);
    recorded.is_some()
        && live.is_some()
        && recorded != live
        && (is_reported || !is_put_back)
        && !is_renamed(follower, &block.field(leader))
}

/// Another name for the same thing is no change that anything could follow.
fn is_renamed(follower: &Difference, leader: &Node) -> bool {
    let [live, declared] = [leader.sides.live, leader.sides.recorded].map(|side| side.unwrap_or(&Value::Null));
    name_or_arn::explain(&Difference { live, declared, place: &leader.place, node: leader, ..*follower }).is_some()
}

fn repeated<'a>(difference: &Difference<'a>) -> Option<&'a str> {
    let repeats = |fact| if let Fact::Repeats { lists, key } = fact { Some((lists, key)) } else { None };
    let (lists, key) = difference.place.known(repeats).next()?;
    let member = if difference.declared.is_null() { difference.live } else { difference.declared };
    let root = difference.node.ancestry().last()?;
    let has =
        |side: Option<&Value>, list: &str| side.is_some_and(|side| value::members(&side[list]).contains(&member[key]));
    let comes_or_goes_with = |list: &&&str| {
        let is_wanted_as_it_is = difference.node.sides.desired == difference.node.sides.live;
        let is_reported = has(root.sides.desired, list) != has(root.sides.live, list) || is_wanted_as_it_is;
        (has(root.sides.recorded, list), has(root.sides.live, list))
            == (!difference.declared.is_null(), !difference.live.is_null())
            && difference.declared.is_null() != difference.live.is_null()
            && is_reported
    };
    lists.iter().find(comes_or_goes_with).copied()
}

/// A sibling that witnesses the same change better, or the switch that a read-only status only follows.
fn better_witness<'a>(difference: &Difference<'a>) -> Option<&'a str> {
    let own = Witness::of(difference.place, difference.declared, difference.live)?;
    let around = difference.node.parent?;
    let (live, recorded) = difference.surroundings();
    let is_better = |(name, now): &(&String, &Value)| {
        let (place, before) = (around.place.key(name), &recorded[name.as_str()]);
        let is_follower = place.known(|fact| matches!(fact, Fact::Follows(_)).then_some(())).next().is_some();
        let follows_it = |fact| matches!(fact, Fact::Follows(leaders) if leaders.contains(&difference.place.name()));
        match Witness::of(&place, before, now).filter(|_| before != *now) {
            Some(_) if place.known(|fact| follows_it(fact).then_some(())).next().is_some() => false,
            Some(other) if other == own && (is_follower || place.is_known(Fact::Content)) => false,
            Some(other) => (other, name.as_str()) < (own, difference.place.name()),
            None => own >= Witness::TurnedOff && before != *now && switch::is_thrown(&place, before, now),
        }
    };
    live.as_object()?.iter().find(is_better).map(|(name, _)| name.as_str())
}
