use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::model::pattern::matches;
use crate::model::value;
use crate::schema::vocabulary;
use crate::stakes::witness::Witness;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "moves-by-itself",
    summary: "the service moves this value by itself",
    cause: "Timestamps, revision counters, Aurora's storage and the zone of a Multi-AZ primary change with nobody \
        touching them.",
    evidence: "The value is a modification time or a revision counter that the configuration does not write, and \
        that is not the only witness of a new secret; or the resource is, or was, in the condition under which its \
        service moves the attribute. What a schema calls a setting is no counter.",
    cure: "Leave the attribute out of the configuration.",
    logic: Logic::Explanation(explain),
};

const TIMES: &str = "*modified*|*updated*|*update_time*|*changed*|last_*|latest_*|*_last_*";
const COUNTERS: &str =
    "etag|generation|resource_version|resourceVersion|*fingerprint|metageneration|lock_token|observed_generation";

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if difference.against != Side::Recorded || Witness::of(place, difference.declared, difference.live).is_some() {
        return None;
    }
    let holds = |(name, values): &(&str, &str)| {
        let sides = [place.resource.live_attributes(), place.resource.recorded.as_ref()].into_iter().flatten();
        sides.flat_map(|side| vocabulary::values(&place.resource.type_name, side, name)).any(|set| {
            value::text(set)
                .map_or(*values == "*" && set.is_object() && !value::is_blank(set), |text| matches(values, &text))
        })
    };
    let conditions = |fact| if let Fact::MovesWhen { attribute, is } = fact { Some((attribute, is)) } else { None };
    if let Some((cause, _)) = place.known(conditions).find(holds) {
        return Some(Reason::new(format!("with this {cause}, the service moves it by itself")));
    }
    let is_time = place.is_named(TIMES)
        && difference
            .live
            .as_str()
            .is_some_and(|text| text.get(..10).is_some_and(|day| day.parse::<jiff::civil::Date>().is_ok()));
    // awscc calls every optional attribute computed.
    let is_setting = place.has_fact(|facts| facts.is_configurable())
        && (!place.has_fact(|facts| facts.is_computed()) || place.resource.type_name.starts_with("awscc_"));
    let is_counter = place.is_named(COUNTERS) && value::text(difference.live).is_some() && !is_setting;
    // On these it is a hash of the content.
    let is_counter = is_counter && !place.is("*_object|*_blob|*_key|*_key_pair|*certificate*", "etag|*fingerprint");
    let is_data = place.is("*", "*tags.*|*labels.*|*variables.*|*annotations.*|data.*") || place.document.is_some();
    let is_pinned = place.resource.planned.as_ref().is_some_and(|planned| planned.written.contains(&place.spelled));
    ((is_time || is_counter) && !is_data && !is_pinned).then(|| Reason::new(RULE.summary))
}
