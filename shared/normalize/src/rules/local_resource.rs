use super::rule::{Logic, Rule};
use crate::model::pattern::matches;
use crate::model::resource::Resource;
use crate::model::value;

pub(crate) static RULE: Rule = Rule {
    id: "local-resource",
    summary: "it lives on the machine that runs Terraform, or expires by design",
    cause: "A local file is missing on every fresh runner, and a `time_rotating` leaves the state when its time is \
        up. Terraform reports both as deleted outside of it.",
    evidence: "The vanished resource is a `local_file`, `local_sensitive_file`, `archive_file` or `time_rotating`, \
        or a Kubernetes job with `ttl_seconds_after_finished`.",
    cure: "None for what expires. For a file, use an output instead.",
    logic: Logic::Procedure,
};

pub(crate) fn may_vanish(resource: &Resource) -> bool {
    let spec = resource.recorded.as_ref().and_then(|recorded| value::block(recorded.get("spec")?));
    let expires = spec.is_some_and(|spec| value::number(&spec["ttl_seconds_after_finished"]).is_some());
    matches("local_file|local_sensitive_file|archive_file|time_rotating", &resource.type_name)
        || matches("kubernetes_job|kubernetes_job_v1", &resource.type_name) && expires
}
