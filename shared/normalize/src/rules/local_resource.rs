use super::rule::{Logic, Rule};
use crate::model::pattern::matches;

pub(crate) static RULE: Rule = Rule {
    id: "local-resource",
    summary: "it lives on the machine that runs Terraform, or expires by design",
    cause: "A local file is missing on every fresh runner, and a `time_rotating` leaves the state when its time is \
        up. Terraform reports both as deleted outside of it.",
    evidence: "The vanished resource is a `local_file`, `local_sensitive_file`, `archive_file` or `time_rotating`.",
    cure: "None for `time_rotating`. For a file, use an output instead.",
    logic: Logic::Procedure,
};

pub(crate) fn is_local(type_name: &str) -> bool {
    matches("local_file|local_sensitive_file|archive_file|time_rotating", type_name)
}
