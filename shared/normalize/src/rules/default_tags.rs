use super::rule::{Logic, Rule};
use crate::model::resource::{Attributes, Resource};
use crate::model::value;

pub(crate) static RULE: Rule = Rule {
    id: "default-tags",
    summary: "the tag moves between `tags` and the provider's `default_tags`, and is the same in AWS",
    cause: "A tag can reach AWS from the resource or from the provider. Moving it from one to the other, or writing \
        it in both, changes `tags` and nothing else.",
    evidence: "Taken together, `tags` and `tags_all` hold the same tags on every side.",
    cure: "Write each tag in one of the two places only.",
    logic: Logic::Procedure,
};

pub(crate) fn have_moved(resource: &Resource) -> bool {
    let own_tags = |side: &Attributes| side.get("tags").filter(|tags| !value::is_blank(tags)).cloned();
    // A reader cannot tell default tags from the others.
    resource.refreshed && resource.sides().any(|side| own_tags(side) != resource.sides().next().and_then(own_tags))
}
