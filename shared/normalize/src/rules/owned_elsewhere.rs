use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::model::finding::Side;
use crate::model::pattern::matches;
use crate::model::resource::{Attributes, Resource};
use crate::model::value;
use crate::ownership::{Claim, Standing, holding, keys};
use crate::place::Role;
use crate::tables::family::{Family, Kind, Member};
use crate::tables::row::Fact;

mod patch;

pub(crate) static RULE: Rule = Rule {
    id: "owned-elsewhere",
    summary: "another resource manages this part",
    cause: "A group's rules, a table's routes, a role's policies and a bucket's settings can be separate resources. \
        The parent reads them back as its own, and the state that an apply writes does not show them there yet.",
    evidence: "A resource in the same source, or in another watched state, names this parent and this very member. \
        It is compared itself, and so reports any change; or, if it is unread or yet to be created, it holds the very \
        value that the parent shows. One that only lists the members' names answers for their coming and going. \
        Where all members are separate resources, one that none of them owns may also vanish, unless it denied something.",
    cure: "Manage the members either inline or as resources, never both. Then run `terraform apply -refresh-only`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    // What the parent's own configuration asks for is an edit of the parent.
    if difference.against == Side::Desired && !value::is_blank(difference.declared) {
        return None;
    }
    if let Some(owner) = patch::owner(difference) {
        return Some(managed_by_name(owner));
    }
    let mut families = difference.place.families().peekable();
    if families.peek().is_none() {
        return by_switch(difference).or_else(|| by_companion(difference));
    }
    families.find_map(|family| within(difference, family))
}

fn within(difference: &Difference, family: &Family) -> Option<Reason> {
    let (place, resource) = (difference.place, difference.place.resource);
    let is_gone = value::is_blank(difference.live);
    let member = match family.member {
        Member::Whole if place.is_top_level() => String::new(),
        Member::MapKey if is_direct_part(difference) => place.name().to_owned(),
        _ if is_direct_part(difference) => {
            keys::member(family, resource, if is_gone { difference.declared } else { difference.live })?
        }
        _ => return None,
    };
    let mut claims = difference.estate.claims(resource, family, Some(&member));
    // A list leaves a member to the resource that holds it, so it cannot answer in that one's place.
    if claims.iter().any(|claim| !claim.only_lists) {
        claims.retain(|claim| !claim.only_lists);
    }
    if !claims.is_empty() {
        return claims.into_iter().find(|claim| covers(difference, family, claim)).map(managed_by);
    }
    if is_gone { outlived(difference, family) } else { by_masked_claim(difference, family, &member).map(managed_by) }
}

fn is_direct_part(difference: &Difference) -> bool {
    difference.place.document.is_none() && difference.node.parent.is_some_and(|parent| parent.place.is_top_level())
}

fn managed_by(claim: &Claim) -> Reason {
    Reason { is_secret: claim.is_secret, is_told_elsewhere: claim.is_changed, ..managed_by_name(&claim.owner) }
}

fn managed_by_name(owner: &str) -> Reason {
    Reason::new(format!("managed by {owner}"))
        .with_warning("the apply will overwrite it, although another resource manages it")
}

/// That an owner exists proves nothing.
fn covers(difference: &Difference, family: &Family, claim: &Claim) -> bool {
    let is_compared = claim.standing == Standing::Compared;
    let is_of_members = !matches!(family.member, Member::Whole);
    if claim.standing == Standing::Gone || is_of_members && value::is_blank(difference.live) {
        return is_compared || claim.standing == Standing::Gone;
    }
    if claim.only_lists {
        return is_compared && difference.declared.is_null();
    }
    let Some(holds) = &claim.holds else { return is_compared };
    let shown = match difference.live.as_object().filter(|_| is_of_members) {
        Some(fields) => fields.clone(),
        None => Attributes::from_iter([(difference.place.name().to_owned(), difference.live.clone())]),
    };
    let is_named = |names: &str| matches(names, &difference.place.attribute);
    let mut bearing = holds.iter().filter(|(names, _)| is_of_members || is_named(names)).peekable();
    (is_of_members || bearing.peek().is_some())
        && bearing.all(|(names, held)| {
            let mut shown = shown.clone();
            shown.retain(|name, _| !is_of_members || matches(names, name));
            match held {
                None => is_compared,
                Some(implied) if implied.is_empty() => is_compared || !value::is_unset(difference.live),
                Some(held) if is_compared => holding::admits(held, &shown),
                Some(held) => holding::holds(held, &shown),
            }
        })
}

/// The parent's copy outlives a sibling that the last apply destroyed, and a stray that was cleaned up.
fn outlived(difference: &Difference, family: &Family) -> Option<Reason> {
    let is_wanted_back = difference.node.sides.desired.is_some();
    let denied = difference.declared.to_string().to_lowercase().contains("deny");
    let may_vanish =
        family.kind != Kind::Mixed && !matches!(family.member, Member::MapKey) && !is_wanted_back && !denied;
    let owners = difference.estate.claims(difference.place.resource, family, None);
    (may_vanish && owners.iter().any(|claim| claim.standing != Standing::Planned))
        .then(|| Reason::new("its members are separate resources, and none of them manages this one"))
}

/// Another state keeps its members' keys secret. Each is there, or its own check would tell, so they account for the
/// members that fit them if those are no more in number.
fn by_masked_claim<'a>(difference: &Difference<'a>, family: &Family, member: &str) -> Option<&'a Claim> {
    let (estate, resource) = (difference.estate, difference.place.resource);
    let masks: [fn(&str) -> String; 2] = [keys::without_peer, |_| keys::MASK.to_owned()];
    masks.into_iter().find_map(|mask| {
        let mut claims = estate.claims(resource, family, Some(&mask(member)));
        claims.retain(|claim| claim.standing == Standing::Compared);
        let first = *claims.first()?;
        let live =
            value::members(difference.surroundings().0).iter().filter_map(|one| keys::member(family, resource, one));
        let unowned =
            live.filter(|key| mask(key) == mask(member) && estate.claims(resource, family, Some(key)).is_empty());
        (unowned.count() <= claims.len()).then_some(first)
    })
}

/// A flag deep in a block, which a sibling that was read has in the same position.
fn by_switch(difference: &Difference) -> Option<Reason> {
    let listed =
        |fact| if let Fact::SwitchedBy { type_name, key, name } = fact { Some((type_name, key, name)) } else { None };
    let (type_name, key, name) = difference.place.known(listed).next()?;
    let status = if value::flag(difference.live)? { "ENABLED" } else { "DISABLED" };
    let siblings = difference.find(type_name, key, difference.text("id")?);
    let sets_it = |sibling: &&Evidence| {
        sibling.live("name").is_some_and(|own| own == name) && sibling.live("status").is_some_and(|own| own == status)
    };
    Some(managed_by_name(siblings.iter().find(sets_it)?.address()?))
}

/// An owner that no table lists: its type is named after the parent's, it names the parent, and it holds the value.
fn by_companion(difference: &Difference) -> Option<Reason> {
    let (place, resource) = (difference.place, difference.place.resource);
    let is_part = place.is_top_level() || place.role == Role::Member && is_direct_part(difference);
    if !resource.refreshed || !is_part || value::is_unset(difference.live) {
        return None;
    }
    let shown = Attributes::from_iter([(place.name().to_owned(), difference.live.clone())]);
    let holds_it = |companion: &&Resource| {
        let Some(attributes) = companion.live_attributes() else { return false };
        let topic = companion.type_name[resource.type_name.len() + 1..].trim_end_matches('s');
        let mut held = attributes.clone();
        if !place.name().contains(topic) {
            // AWS's owners of that kind are in the tables. A cluster and its instance only happen to share a value.
            held.retain(|name, _| name == place.name() && !resource.type_name.starts_with("aws_"));
        }
        held.retain(|name, _| !matches("id|arn|tags*|timeouts", name));
        // A block in which all is off has no value to look for, so that nothing at all would hold it.
        held.values().any(|own| !value::is_blank(own)) && holding::holds(&held, &shown)
    };
    let companion = difference.estate.companions(resource).into_iter().find(holds_it)?;
    Some(Reason { is_secret: !companion.sensitive.is_empty(), ..managed_by_name(&companion.address) })
}
