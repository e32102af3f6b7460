use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::finding::Side;
use crate::model::value;

pub(crate) static RULE: Rule = Rule {
    id: "secret-rotation",
    summary: "rotation made another version of the secret the current one",
    cause: "Rotation writes a new version of a secret and moves the `AWSCURRENT` label off the one that Terraform \
        wrote.",
    evidence: "A live `aws_secretsmanager_secret_rotation` in the same plan names this very secret and is enabled. \
        Only the labels that rotation moves have changed.",
    cure: "Add `version_stages` to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if !difference.place.is("aws_secretsmanager_secret_version", "version_stages")
        || difference.against != Side::Recorded
    {
        return None;
    }
    let rotations = difference.find("aws_secretsmanager_secret_rotation", "secret_id", difference.text("secret_id")?);
    let is_label_of_rotation = |stage: &&Value| stage.as_str().is_some_and(|stage| stage.starts_with("AWS"));
    let own_labels =
        |stages| value::members(stages).iter().filter(|stage| !is_label_of_rotation(stage)).collect::<Vec<_>>();
    let is_rotated = own_labels(difference.live) == own_labels(difference.declared)
        && rotations.iter().any(|rotation| rotation.live("rotation_enabled").and_then(value::flag) == Some(true));
    is_rotated
        .then(|| Reason::new(RULE.summary).with_warning("the apply will make the old version the current one again"))
}
