use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::place::Table;

pub(crate) static RULE: Rule = Rule {
    id: "platform-labels",
    summary: "the platform keeps its own records under this key",
    cause: "Kubernetes controllers, Google Cloud and Azure write bookkeeping into the labels, annotations and tags of \
        a resource.",
    evidence: "The key is one that the platform is known to write, and that configures nothing.",
    cure: "List the key under the provider's setting for ignored labels or annotations, or under `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

const KEYS: Table = &[
    ("kubernetes_*", "*annotations.deployment.kubernetes.io/revision|*annotations.kubectl.kubernetes.io/restartedAt"),
    ("kubernetes_*", "*annotations.deprecated.daemonset.template.generation|*annotations.pv.kubernetes.io/*"),
    (
        "kubernetes_*",
        "*annotations.cloud.google.com/neg-status|*annotations.field.cattle.io/publicEndpoints|\
            *labels.kubernetes.io/metadata.name",
    ),
    (
        "google_*",
        "*labels.goog-gke-*|*labels.goog-k8s-*|*labels.goog-dataproc-*|*labels.goog-terraform-provisioned|\
            *labels.goog-composer-*",
    ),
    (
        "google_cloud_run*",
        "*annotations.run.googleapis.com/operation-id|*annotations.serving.knative.dev/*|\
            *labels.cloud.googleapis.com/location",
    ),
    ("azurerm_*", "tags.hidden-link:*|tags.hidden-related:*"),
];

fn explain(difference: &Difference) -> Option<Reason> {
    let is_asked_for = difference.against == Side::Desired && !difference.declared.is_null();
    (difference.place.is_in(KEYS) && !is_asked_for).then(|| Reason::new(RULE.summary))
}
