//! The kubernetes and helm providers. A `kubernetes_manifest` has the API's own names, under `object`.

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

            // Containers, init containers, webhooks and an ingress's rules and paths keep their order.
            at("*.api_groups|*.api_versions|*.resources|*.resource_names|*.non_resource_urls|*.verbs|*.operations|\
                *.apiGroups|*.apiVersions|*.resourceNames|*.nonResourceURLs|subject|object.subjects|object.rules|\
                webhook.rule|object.webhooks.rules", OrderFree),
            at("*.match_expressions|*.match_expressions.values|*.node_selector_term|*.cluster_role_selectors|\
                *.matchExpressions|*.matchExpressions.values|*.nodeSelectorTerms|*.clusterRoleSelectors", OrderFree),
            at("*.toleration|*.volume|*.capabilities.add|*.capabilities.drop|*container.port|*.topology_spread_constraint|\
                *.tolerations|*.spec.volumes|*ontainers.ports|*.topologySpreadConstraints|*.image_pull_secrets|\
                *.imagePullSecrets|*.accessModes|*.tls.hosts|object.metadata.finalizers", OrderFree),
            at("*container.env|*ontainers.env", OrderFreeUnless("$(")),

            at("*annotations.deployment.kubernetes.io/revision|*annotations.kubectl.kubernetes.io/restartedAt|\
                *annotations.kubectl.kubernetes.io/last-applied-configuration|*annotations.kubernetes.io/change-cause|\
                *annotations.deprecated.daemonset.template.generation|*annotations.pv.kubernetes.io/*|\
                *annotations.volume.kubernetes.io/*|*annotations.volume.beta.kubernetes.io/storage-provisioner|\
                *annotations.autoscaling.alpha.kubernetes.io/conditions|\
                *annotations.autoscaling.alpha.kubernetes.io/current-metrics|\
                *annotations.endpoints.kubernetes.io/last-change-trigger-time|\
                *annotations.control-plane.alpha.kubernetes.io/leader|*annotations.kubernetes.io/service-account.uid|\
                *labels.kubernetes.io/legacy-token-last-used|*labels.kubernetes.io/metadata.name", Bookkeeping),
            at("*annotations.cloud.google.com/neg-status|*annotations.ingress.kubernetes.io/backends|\
                *annotations.ingress.kubernetes.io/*forwarding-rule|*annotations.ingress.kubernetes.io/*target-proxy|\
                *annotations.ingress.kubernetes.io/url-map|*annotations.autopilot.gke.io/resource-adjustment|\
                *annotations.autopilot.gke.io/warden-version|*annotations.field.cattle.io/publicEndpoints|\
                *annotations.cattle.io/status|*annotations.lifecycle.cattle.io/*|\
                *annotations.metallb.*/ip-allocated-from-pool|*annotations.reloader.stakater.com/last-reloaded-from|\
                *annotations.cni.projectcalico.org/podIP*|*annotations.cni.projectcalico.org/containerID|\
                *annotations.k8s.v1.cni.cncf.io/network-status", Bookkeeping),
            at("*annotations.cloud.google.com/neg", NewDefault(r#""{\"ingress\":true}""#)),
            at("*annotations.kubernetes.digitalocean.com/load-balancer-id", Assigned),

            at("metadata.labels.*", PatchedBy { type_name: "kubernetes_labels", attribute: "labels" }),
            at("metadata.annotations.*", PatchedBy { type_name: "kubernetes_annotations", attribute: "annotations" }),
            at("spec.*template.metadata.annotations.*",
                PatchedBy { type_name: "kubernetes_annotations", attribute: "template_annotations" }),
            at("*container.env", PatchedBy { type_name: "kubernetes_env", attribute: "env" }),

            at("*labels.pod-security.kubernetes.io/*", Guards),
            at("*annotations.kubectl.kubernetes.io/last-applied-configuration|*.http_header.value|\
                *.httpHeaders.value", Secret),
        ]).judged_by("kubernetes_labels|kubernetes_annotations|kubernetes_env"),
        about("kubernetes_deployment*|kubernetes_stateful_set*|kubernetes_manifest", &[])
            .judged_by("kubernetes_horizontal_pod_autoscaler*|kubernetes_manifest"),
        about("kubernetes_horizontal_pod_autoscaler*", &[at("spec.metric", OrderFree)]),
        about("kubernetes_pod|kubernetes_pod_v1", &[at("spec.node_name", Assigned)]),
        about("kubernetes_persistent_volume*", &[at("spec.volume_name|spec.claim_ref", Assigned)]),
        // A claim that names no class gets the default one, as soon as there is one.
        about("kubernetes_persistent_volume_claim*", &[at("spec.storage_class_name", Assigned)]),
        about("kubernetes_limit_range*", &[at("spec.limit", OrderFree), at("spec.limit.*.*", Quantity)]),
        about("kubernetes_role|kubernetes_role_v1|kubernetes_cluster_role|kubernetes_cluster_role_v1", &[
            at("rule", OrderFree),
            at("rule|rule.*|aggregation_rule*", Guards),
            at("rule", MovesWhen { attribute: "aggregation_rule", is: "*" }),
        ]),
        about("kubernetes_network_policy*", &[
            at("spec.policy_types|spec.*gress|spec.*gress.from|spec.*gress.to|spec.*gress.ports|*.except", OrderFree),
        ]),
        about("kubernetes_service|kubernetes_service_v1", &[
            at("spec.port", OrderFree),
            at("spec.port.node_port", Assigned),
            at("spec.port.node_port", OffWhen { switch: "type", is: "ClusterIP" }),
            at("spec.external_traffic_policy|spec.allocate_load_balancer_node_ports", Follows(&["type"])),
            at("spec.health_check_node_port", Follows(&["type", "external_traffic_policy"])),
            at("spec.type", Guards),
        ]),
        about("kubernetes_config_map|kubernetes_config_map_v1", &[
            at("data.*", PatchedBy { type_name: "kubernetes_config_map_v1_data", attribute: "data" }),
        ]).judged_by("kubernetes_config_map_v1_data"),
        about("kubernetes_secret|kubernetes_secret_v1", &[
            at("data.*", PatchedBy { type_name: "kubernetes_secret_v1_data", attribute: "data" }),
            at("metadata.resource_version", VersionOf("data_wo")),
            at("metadata.resource_version", Follows(&["labels", "annotations", "immutable"])),
        ]).judged_by("kubernetes_secret_v1_data"),
        about("kubernetes_secret*|kubernetes_manifest", &[at("data|binary_data|*.data|*.stringData", Secret)]),
        about("kubernetes_manifest", &[
            at("object|object.*", CopyOf("manifest")),
            at("object.metadata.finalizers|object.spec.volumeName|object.spec.claimRef|object.spec.nodeName|\
                object.spec.ports.nodePort", Assigned),
            at("object.spec.externalTrafficPolicy|object.spec.allocateLoadBalancerNodePorts", Follows(&["type"])),
            at("object.spec.policyTypes|object.spec.*gress.from|object.spec.*gress.to|object.spec.*gress.ports|\
                object.spec.ports|object.spec.dnsNames", OrderFree),
            at("object.rules", MovesWhen { attribute: "object.aggregationRule", is: "*" }),
        ]),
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
