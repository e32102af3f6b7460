use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::ownership::{Claim, Family, Member};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "owned-elsewhere",
    summary: "another resource manages this part",
    cause: "A group's rules, a table's routes, a role's policies and a bucket's settings can be separate resources. \
        The parent reads them back as its own, and the state that an apply writes does not show them there yet.",
    evidence: "A resource in the same source, or in another watched state, names this parent and this very member. \
        That resource reports any change to it. Where the members are separate resources, one that none of them owns \
        may also vanish.",
    cure: "Manage the members either inline or as resources, never both. Then run `terraform apply -refresh-only`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    Family::at(difference.place).find_map(|family| within(difference, family))
}

fn within(difference: &Difference, family: &Family) -> Option<Reason> {
    let (place, resource) = (difference.place, difference.place.resource);
    let find = |member| difference.estate.claims.iter().find_map(|claims| claims.find(resource, family, member));
    let is_gone = value::is_blank(difference.live);
    let is_direct_part =
        place.document.is_none() && difference.node.parent.is_some_and(|parent| parent.place.is_top_level());
    let member = match family.member {
        Member::Whole if place.is_top_level() => String::new(),
        Member::MapKey if is_direct_part => place.name().to_owned(),
        _ if is_direct_part => {
            family.member_key(resource, if is_gone { difference.declared } else { difference.live })?
        }
        _ => return None,
    };
    // What the parent's own configuration asks for is an edit of the parent.
    if difference.against == Side::Desired && !value::is_blank(difference.declared) {
        return None;
    }
    match find(Some(&member)) {
        Some(claim) => covers(difference, claim).then(|| {
            let reason = Reason { is_secret: claim.is_secret, ..Reason::new(format!("managed by {}", claim.owner)) };
            reason.with_warning("the apply will overwrite it, although another resource manages it")
        }),
        // The parent's copy outlives a sibling that the last apply destroyed, and a stray that was cleaned up.
        None if is_gone && !matches!(family.member, Member::MapKey) && !is_wanted_back(difference) => {
            find(None).map(|_| Reason::new("its members are separate resources, and none of them manages this one"))
        }
        None => None,
    }
}

/// An owner accounts for the value that it has itself. One that nothing compares could not report a lost member.
fn covers(difference: &Difference, claim: &Claim) -> bool {
    match claim.copies.get(difference.place.name()) {
        Some(copy) if difference.live.is_string() => difference.are_equivalent(copy, difference.live),
        _ => !claim.is_unchecked || difference.place.is_top_level() || value::is_blank(difference.declared),
    }
}

fn is_wanted_back(difference: &Difference) -> bool {
    difference.node.sides.desired.is_some()
}
