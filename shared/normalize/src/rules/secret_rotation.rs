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
    evidence: "Rotation of this very secret is on, as AWS or a live `aws_secretsmanager_secret_rotation` in the same \
        source says, and AWS does not say that it has yet to run. Only the labels that rotation moves have changed.",
    cure: "Add `version_stages` to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    if !difference.place.is("aws_secretsmanager_secret_version", "version_stages")
        || difference.against != Side::Recorded
    {
        return None;
    }
    // A version may name its secret by name, and a rotation always has the ARN.
    let names = ["secret_id", "arn"].into_iter().filter_map(|name| difference.text(name));
    let rotations: Vec<_> =
        names.flat_map(|name| difference.find("aws_secretsmanager_secret_rotation", "secret_id", name)).collect();
    let says =
        |name, wanted| rotations.iter().any(|rotation| rotation.live(name).and_then(value::flag) == Some(wanted));
    let is_label_of_rotation = |stage: &&Value| stage.as_str().is_some_and(|stage| stage.starts_with("AWS"));
    let own_labels =
        |stages| value::members(stages).iter().filter(|stage| !is_label_of_rotation(stage)).collect::<Vec<_>>();
    let is_rotated = own_labels(difference.live) == own_labels(difference.declared)
        && says("rotation_enabled", true)
        && !says("has_rotated", false);
    is_rotated
        .then(|| Reason::new(RULE.summary).with_warning("the apply will make the old version the current one again"))
}
