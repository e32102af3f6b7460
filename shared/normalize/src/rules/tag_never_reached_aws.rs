use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::resource::Attributes;
use crate::place::Place;

pub(crate) static RULE: Rule = Rule {
    id: "tag-never-reached-aws",
    summary: "the tag is in `tags` only, and never reaches AWS",
    cause: "The provider sends `tags_all` to AWS. With `ignore_changes = [tags_all]`, or the key under `ignore_tags`, \
        a tag changes in `tags` on every plan and goes nowhere.",
    evidence: "The key changes in `tags`, while `tags_all` says the same about it on every side.",
    cure: "Take `tags_all` out of `ignore_changes`, or the tag out of `tags`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let key = difference.place.spelled.strip_prefix("tags.")?;
    let sides = difference.place.resource.sides().map(|side| Some(side.get("tags_all")?.as_object()?.get(key)));
    let in_aws: Vec<_> = sides.collect::<Option<_>>()?;
    in_aws.iter().all(|tag| *tag == in_aws[0]).then(|| Reason::new(RULE.summary))
}

/// Whether this is a tag that the plan does not send to AWS, whatever it does to `tags`.
pub(crate) fn stays_as_it_is(place: &Place) -> bool {
    let in_aws = |side: Option<&Attributes>| {
        Some(side?.get("tags_all")?.as_object()?.get(place.spelled.strip_prefix("tags.")?).cloned())
    };
    let live = in_aws(place.resource.live_attributes());
    live.is_some() && live == in_aws(place.resource.desired_attributes())
}
