from base64 import b64encode

from oracle.changes import drift, gone, harmless
from support import wait_for

CORE = "/api/v1/namespaces/shop"
APPS = "/apis/apps/v1/namespaces/shop"
BATCH = "/apis/batch/v1/namespaces/shop"
NETWORK = "/apis/networking.k8s.io/v1/namespaces/shop"
RBAC = "/apis/rbac.authorization.k8s.io/v1"
WIDGETS = "/apis/example.com/v1/namespaces/shop/widgets"
CONTAINER = "/spec/template/spec/containers/0"


def before_apply(cluster):
    """A manifest's kind must exist before Terraform can plan it."""
    fields = {"size": {"type": "integer"}, "seed": {"type": "string"}}
    parts = {
        "spec": {"type": "object", "properties": fields},
        "status": {"type": "object", "properties": {"phase": {"type": "string"}}},
    }
    schema = {"openAPIV3Schema": {"type": "object", "properties": parts}}
    spec = {
        "group": "example.com",
        "scope": "Namespaced",
        "names": {"kind": "Widget", "plural": "widgets"},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
    }
    definition = {"metadata": {"name": "widgets.example.com"}, "spec": spec}
    cluster("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition)
    wait_for("widgets to be served", lambda: cluster.has(WIDGETS))


def replace(cluster, path, pointer, value):
    cluster("PATCH", path, [{"op": "add", "path": pointer, "value": value}])


def reverse(cluster, path, pointer):
    members = cluster("GET", path)
    for step in pointer.split("/")[1:]:
        members = members[int(step) if step.isdigit() else step]
    assert len(members) > 1
    cluster("PATCH", path, [{"op": "replace", "path": pointer, "value": members[::-1]}])


def annotate(cluster, path, key, value):
    cluster("PATCH", path, {"metadata": {"annotations": {key: value}}})


def encoded(text):
    return b64encode(text.encode()).decode()


@harmless('kubernetes_deployment_v1.web["web"]')
@harmless("kubernetes_stateful_set_v1.queue")
@harmless("kubernetes_daemon_set_v1.agent")
@harmless("kubernetes_manifest.deployment")
def rollouts_restarted(cluster, _):
    stamp = {"annotations": {"kubectl.kubernetes.io/restartedAt": "2026-03-01T09:00:00Z"}}
    for path in ("deployments/web", "deployments/search", "statefulsets/queue", "daemonsets/agent"):
        cluster("PATCH", f"{APPS}/{path}", {"spec": {"template": {"metadata": stamp}}})


@harmless('kubernetes_deployment_v1.web["scaled"]')
def scaled_within_the_autoscalers_bounds(cluster, _):
    cluster("PATCH", f"{APPS}/deployments/scaled/scale", {"spec": {"replicas": 5}})


@harmless("kubernetes_config_map_v1.settings")
def changed_and_changed_back(cluster, _):
    for colour in ("red", "blue"):
        cluster("PATCH", f"{CORE}/configmaps/settings", {"data": {"colour": colour}})


@harmless("kubernetes_config_map_v1.settings")
def document_applied_again_with_kubectl(cluster, _):
    key = "kubectl.kubernetes.io/last-applied-configuration"
    annotate(cluster, f"{CORE}/configmaps/settings", key, '{"kind":"ConfigMap"}')


@harmless('kubernetes_service_v1.web["edge"]')
@harmless("kubernetes_ingress_v1.web")
def load_balancers_provisioned(cluster, _):
    status = {"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.7"}]}}}
    cluster("PATCH", f"{CORE}/services/edge/status", status)
    cluster("PATCH", f"{NETWORK}/ingresses/web/status", status)
    annotate(cluster, f"{CORE}/services/edge", "cloud.google.com/neg-status", '{"zones":["a"]}')
    cleanup = ["service.kubernetes.io/load-balancer-cleanup"]
    cluster("PATCH", f"{CORE}/services/edge", {"metadata": {"finalizers": cleanup}})


@harmless("kubernetes_persistent_volume_claim_v1.uploads")
def volume_provisioned_for_the_claim(cluster, claim):
    spec = {
        "accessModes": ["ReadWriteOnce"],
        "capacity": {"storage": "2Gi"},
        "storageClassName": "fast",
        "csi": {"driver": "disks.example.com", "volumeHandle": "uploads"},
        "claimRef": {"namespace": "shop", "name": "uploads", "uid": claim["metadata"][0]["uid"]},
    }
    cluster("POST", "/api/v1/persistentvolumes", {"metadata": {"name": "pvc-1"}, "spec": spec})
    path = f"{CORE}/persistentvolumeclaims/uploads"
    wait_for("the claim to be bound", lambda: cluster("GET", path)["spec"].get("volumeName"))


@harmless("kubernetes_persistent_volume_v1.archive")
def volume_claimed(cluster, _):
    spec = {
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": "archive",
        "resources": {"requests": {"storage": "1Gi"}},
    }
    cluster("POST", f"{CORE}/persistentvolumeclaims", {"metadata": {"name": "old"}, "spec": spec})
    path = "/api/v1/persistentvolumes/archive"
    wait_for("the volume to be bound", lambda: cluster("GET", path)["spec"].get("claimRef"))


@harmless("kubernetes_role_v1.reader")
def rules_and_verbs_reordered(cluster, _):
    for pointer in ("/rules/0/verbs", "/rules/0/resources", "/rules"):
        reverse(cluster, f"{RBAC}/namespaces/shop/roles/reader", pointer)


@harmless("kubernetes_cluster_role_v1.auditor")
def cluster_verbs_reordered(cluster, _):
    for pointer in ("/rules/0/verbs", "/rules/0/resources"):
        reverse(cluster, f"{RBAC}/clusterroles/auditor", pointer)


@harmless("kubernetes_cluster_role_v1.monitoring")
def rules_aggregated(cluster, _):
    path = f"{RBAC}/clusterroles/monitoring"
    wait_for("the rules to be aggregated", lambda: cluster("GET", path).get("rules"))


@harmless("kubernetes_role_binding_v1.readers")
@harmless("kubernetes_cluster_role_binding_v1.auditors")
def subjects_reordered(cluster, _):
    reverse(cluster, f"{RBAC}/namespaces/shop/rolebindings/readers", "/subjects")
    reverse(cluster, f"{RBAC}/clusterrolebindings/auditors", "/subjects")


@harmless('kubernetes_service_v1.web["web"]')
def ports_reordered(cluster, _):
    reverse(cluster, f"{CORE}/services/web", "/spec/ports")


@harmless("kubernetes_network_policy_v1.queue")
def peers_reordered(cluster, _):
    for pointer in ("/spec/ingress/0/from", "/spec/policyTypes"):
        reverse(cluster, f"{NETWORK}/networkpolicies/queue", pointer)


@harmless("kubernetes_manifest.widget")
def taken_up_by_its_operator(cluster, _):
    seen = {"metadata": {"finalizers": ["example.com/cleanup"]}, "status": {"phase": "Ready"}}
    cluster("PATCH", f"{WIDGETS}/widget", seen)


@harmless("kubernetes_labels.default")
def label_of_another_manager_added(cluster, _):
    cluster("PATCH", "/api/v1/namespaces/default", {"metadata": {"labels": {"cost": "shared"}}})


@drift("kubernetes_namespace_v1.shop", "metadata")
def pod_security_loosened(cluster, _):
    labels = {"pod-security.kubernetes.io/enforce": "privileged"}
    cluster("PATCH", CORE, {"metadata": {"labels": labels}})


@drift("kubernetes_config_map_v1.settings", "data")
def setting_changed(cluster, _):
    cluster("PATCH", f"{CORE}/configmaps/settings", {"data": {"colour": "green"}})


@gone("kubernetes_config_map_v1.doomed")
@gone("kubernetes_config_map_v1_data.doomed")
def config_map_deleted(cluster, _):
    cluster("DELETE", f"{CORE}/configmaps/doomed")


@drift("kubernetes_secret_v1.database", "data")
def secret_replaced(cluster, _):
    cluster("PATCH", f"{CORE}/secrets/database", {"data": {"dsn": encoded("planted-new-dsn")}})


@drift("kubernetes_service_account_v1.web", "automount_service_account_token")
def token_mounted(cluster, _):
    cluster("PATCH", f"{CORE}/serviceaccounts/web", {"automountServiceAccountToken": True})


@drift("kubernetes_role_v1.reader", "rule")
def verb_added(cluster, _):
    replace(cluster, f"{RBAC}/namespaces/shop/roles/reader", "/rules/0/verbs/-", "delete")


@drift("kubernetes_role_binding_v1.readers", "subject")
def subject_added(cluster, _):
    everyone = {"kind": "Group", "name": "system:authenticated"}
    replace(cluster, f"{RBAC}/namespaces/shop/rolebindings/readers", "/subjects/-", everyone)


@drift("kubernetes_cluster_role_v1.auditor", "rule")
def rule_added(cluster, _):
    rule = {"apiGroups": [""], "resources": ["secrets"], "verbs": ["get"]}
    replace(cluster, f"{RBAC}/clusterroles/auditor", "/rules/-", rule)


@drift("kubernetes_cluster_role_binding_v1.auditors", "subject")
def subject_removed(cluster, _):
    path = f"{RBAC}/clusterrolebindings/auditors"
    cluster("PATCH", path, [{"op": "remove", "path": "/subjects/0"}])


@drift('kubernetes_deployment_v1.web["web"]', "spec")
def variable_changed(cluster, _):
    replace(cluster, f"{APPS}/deployments/web", f"{CONTAINER}/env/0/value", "planted-new-upstream")


@drift('kubernetes_deployment_v1.web["worker"]', "spec")
def scaled_by_hand(cluster, _):
    cluster("PATCH", f"{APPS}/deployments/worker/scale", {"spec": {"replicas": 5}})


@drift("kubernetes_horizontal_pod_autoscaler_v2.scaled", "spec")
def maximum_raised(cluster, _):
    path = "/apis/autoscaling/v2/namespaces/shop/horizontalpodautoscalers/scaled"
    cluster("PATCH", path, {"spec": {"maxReplicas": 20}})


@drift("kubernetes_stateful_set_v1.queue", "spec")
def image_changed(cluster, _):
    replace(cluster, f"{APPS}/statefulsets/queue", f"{CONTAINER}/image", "shop/queue:4")


@drift("kubernetes_daemon_set_v1.agent", "spec")
def made_privileged(cluster, _):
    replace(cluster, f"{APPS}/daemonsets/agent", f"{CONTAINER}/securityContext/privileged", True)


@drift("kubernetes_job_v1.migrate", "spec")
def parallelism_raised(cluster, _):
    cluster("PATCH", f"{BATCH}/jobs/migrate", {"spec": {"parallelism": 3}})


@drift("kubernetes_cron_job_v1.report", "spec")
def suspended(cluster, _):
    cluster("PATCH", f"{BATCH}/cronjobs/report", {"spec": {"suspend": True}})


@drift('kubernetes_service_v1.web["web"]', "spec")
def opened_on_every_node(cluster, _):
    cluster("PATCH", f"{CORE}/services/web", {"spec": {"type": "NodePort"}})


@drift("kubernetes_ingress_v1.web", "spec")
def tls_removed(cluster, _):
    cluster("PATCH", f"{NETWORK}/ingresses/web", {"spec": {"tls": None}})


@drift("kubernetes_network_policy_v1.queue", "spec")
def all_egress_allowed(cluster, _):
    cluster("PATCH", f"{NETWORK}/networkpolicies/queue", {"spec": {"egress": [{}]}})


@drift("kubernetes_resource_quota_v1.shop", "spec")
def quota_raised(cluster, _):
    cluster("PATCH", f"{CORE}/resourcequotas/shop", {"spec": {"hard": {"pods": "500"}}})


@drift("kubernetes_limit_range_v1.shop", "spec")
def default_limit_raised(cluster, _):
    replace(cluster, f"{CORE}/limitranges/shop", "/spec/limits/0/default/cpu", "2")


@drift("kubernetes_pod_disruption_budget_v1.web", "spec")
def budget_loosened(cluster, _):
    path = "/apis/policy/v1/namespaces/shop/poddisruptionbudgets/web"
    cluster("PATCH", path, {"spec": {"maxUnavailable": "100%"}})


@drift("kubernetes_persistent_volume_claim_v1.uploads", "spec")
def claim_enlarged(cluster, _):
    path = f"{CORE}/persistentvolumeclaims/uploads"
    wait_for("the claim's status", lambda: cluster("GET", path)["status"]["phase"] == "Bound")
    replace(cluster, path, "/spec/resources/requests/storage", "20Gi")


@drift("kubernetes_storage_class_v1.fast", "allow_volume_expansion")
def expansion_forbidden(cluster, _):
    cluster("PATCH", "/apis/storage.k8s.io/v1/storageclasses/fast", {"allowVolumeExpansion": False})


@drift("kubernetes_persistent_volume_v1.archive", "spec")
def no_longer_retained(cluster, _):
    policy = {"spec": {"persistentVolumeReclaimPolicy": "Delete"}}
    cluster("PATCH", "/api/v1/persistentvolumes/archive", policy)


@drift("kubernetes_priority_class_v1.urgent", "metadata")
def label_added(cluster, _):
    labels = {"metadata": {"labels": {"approved": "no"}}}
    cluster("PATCH", "/apis/scheduling.k8s.io/v1/priorityclasses/urgent", labels)


@drift("kubernetes_manifest.widget", "object.spec.seed")
def custom_field_that_is_marked_changed(cluster, _):
    cluster("PATCH", f"{WIDGETS}/widget", {"spec": {"seed": "planted-new-widget"}})


@drift("kubernetes_manifest.secret", "object.data")
def manifests_secret_replaced(cluster, _):
    cluster("PATCH", f"{CORE}/secrets/signing", {"data": {"seed": encoded("planted-new-seed")}})


@drift("kubernetes_manifest.deployment", "object.spec.template.spec.containers")
def manifests_image_changed(cluster, _):
    replace(cluster, f"{APPS}/deployments/search", f"{CONTAINER}/image", "shop/search:3")


@gone("kubernetes_manifest.doomed")
def manifest_deleted(cluster, _):
    cluster("DELETE", f"{WIDGETS}/doomed")


@drift("kubernetes_config_map_v1_data.settings", "data")
def entry_of_another_resource_changed(cluster, _):
    cluster("PATCH", f"{CORE}/configmaps/settings", {"data": {"banner": "off"}})


@drift("kubernetes_labels.default", "labels")
def label_removed(cluster, _):
    cluster("PATCH", "/api/v1/namespaces/default", {"metadata": {"labels": {"owner": None}}})


@drift("kubernetes_annotations.public", "annotations")
def annotation_changed(cluster, _):
    annotate(cluster, "/api/v1/namespaces/kube-public", "example.com/contact", "nobody")
