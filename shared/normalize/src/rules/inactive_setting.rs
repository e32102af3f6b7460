use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::model::pattern::matches;
use crate::model::value;
use crate::place::Role;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "inactive-setting",
    summary: "the service does not report the settings of a feature that is off",
    cause: "A service drops the details of a feature that is switched off, such as the duration of stickiness, so \
        they read back as blank or zero.",
    evidence: "The live value is blank or zero, and the switch that it belongs to is off. The switch itself is judged \
        separately. Or it is a port of a rule for every protocol, or a member that the service is known to list while \
        it is off.",
    cure: "Leave the details out while the feature is off.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if difference.added_member().is_some_and(|member| member["enabled"] == false)
        && place.is_known(Fact::ListedWhileOff)
    {
        return Some(Reason::new("the service lists it although it is off"));
    }
    if place.role != Role::Field {
        return None;
    }
    let (live_block, declared_block) = difference.surroundings();
    let is_unset = value::is_unset(difference.live);
    let listed = place.known(|fact| match fact {
        Fact::OffWhen { switch, is } if is_unset => Some((switch, is)),
        Fact::UnusedWhen { switch, is } => Some((switch, is)),
        _ => None,
    });
    let listed = listed.map(|(switch, off)| (switch, off, difference.nearest(switch)));
    // Any block may have a switch of its own.
    let own = ["enabled", "enable"].map(|switch| (switch, "false", live_block.get(switch)));
    let own = own.into_iter().filter(|_| is_unset && place.attribute.contains('.'));
    let (switch, ..) = listed.chain(own).find(|(switch, off, live)| {
        let is_off = |switch: &Value| value::text(switch).is_some_and(|text| matches(off, &text));
        let is_turned_on =
            difference.against == Side::Desired && declared_block.get(switch).is_some_and(|own| !is_off(own));
        place.name() != *switch && live.is_some_and(is_off) && !is_turned_on
    })?;
    Some(Reason::new(format!("{switch} switches it off, so the service does not report it")))
}
