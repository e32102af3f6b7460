//! The kubernetes and helm providers.

use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("kubernetes_*", &[
            at("*.limits.*|*.requests.*|*.hard.*|*.capacity.*", Quantity),
            at("*automount_service_account_token|*enable_service_links|*allow_privilege_escalation|\
                *automountServiceAccountToken|*enableServiceLinks|*allowPrivilegeEscalation", Default("true")),
            at("*.termination_grace_period_seconds", Default("30")),
            at("*.termination_message_path", Default("/dev/termination-log")),
            at("*.termination_message_policy", Default("File")),
            at("*.scheduler_name", Default("default-scheduler")),
            at("*.dns_policy", Default("ClusterFirst")),
            at("*.port.protocol|*.ports.protocol", Default("TCP")),
            at("*annotations.deployment.kubernetes.io/revision|*annotations.kubectl.kubernetes.io/restartedAt|\
                *annotations.kubectl.kubernetes.io/last-applied-configuration|\
                *annotations.deprecated.daemonset.template.generation|*annotations.pv.kubernetes.io/*|\
                *annotations.cloud.google.com/neg-status|*annotations.field.cattle.io/publicEndpoints|\
                *labels.kubernetes.io/metadata.name", Bookkeeping),
        ]),
        about("kubernetes_deployment*|kubernetes_stateful_set*", &[]).judged_by("kubernetes_horizontal_pod_autoscaler*"),
        about("kubernetes_secret*|kubernetes_manifest", &[at("data|binary_data|*.data|*.stringData", Secret)]),
        about("helm_release", &[
            at("values", Yaml),
            at("values|set.value|metadata.values|manifest", Secret),
            at("metadata.values|metadata.chart|metadata.version", Content),
            at("metadata.version", Follows(&["version"])),
            at("metadata.revision|metadata.last_deployed|metadata.notes", Bookkeeping),
        ]),
    ],
    families: &[],
};
