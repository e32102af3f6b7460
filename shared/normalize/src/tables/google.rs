//! The google provider.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const POOL: &[Owner] = &[adds("google_container_node_pool", "cluster", &["name"]).holding(&[same("node_config")])];

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("google_*", &[
            at("allow_stopping_for_update|disable_on_destroy|disable_dependent_services", ProviderOnly),
            at("*labels.goog-gke-*|*labels.goog-k8s-*|*labels.goog-dataproc-*|*labels.goog-terraform-provisioned|\
                *labels.goog-composer-*", Bookkeeping),
        ]),
        about("google_bigquery_table", &[
            at("schema.type|schema.*.type", Synonyms(&["INTEGER", "INT64"])),
            at("schema.type|schema.*.type", Synonyms(&["FLOAT", "FLOAT64"])),
            at("schema.type|schema.*.type", Synonyms(&["BOOLEAN", "BOOL"])),
            at("schema.type|schema.*.type", Synonyms(&["RECORD", "STRUCT"])),
            at("schema.mode|schema.*.mode", Default("NULLABLE")),
        ]),
        about("google_monitoring_dashboard", &[at("dashboard_json.etag|dashboard_json.name", Bookkeeping)]),
        about("google_cloud_run*", &[
            at("*.resources.limits.*|*.resources.requests.*", Quantity),
            at("client|client_version|*annotations.run.googleapis.com/client-*|\
                *annotations.run.googleapis.com/operation-id|*annotations.serving.knative.dev/creator|\
                *annotations.serving.knative.dev/lastModifier|*labels.cloud.googleapis.com/location", Bookkeeping),
        ]),
        about("google_compute_firewall|google_compute_route", &[at("priority", Default("1000"))]),
        about("google_compute_firewall", &[at("direction", Default("INGRESS"))]),
        about("google_compute_*", &[
            at("users", Reports),
            at("private_ipv6_google_access", Default("DISABLE_GOOGLE_ACCESS")),
        ]),
        about("google_compute_instance*", &[
            at("instance_id", Identity),
            at("network_interface.access_config", PresenceIsMeaning),
            at("tags", Guards),
        ]),
        about("google_container_*", &[
            at("*version", Latest("*")),
            at("master_authorized_networks_config", PresenceIsMeaning),
            at("remove_default_node_pool", ProviderOnly),
        ]),
        about("google_container_node_pool", &[
            at("node_count", ScalesItself { switch: "autoscaling", min: "min_node_count", max: "max_node_count" }),
        ]),
        about("google_dns_record_set", &[at("name", DnsName)]),
        about("google_*_iam_member|google_*_iam_binding", &[at("member|members", Caseless)]),
        about("google_*_iam_policy", &[at("policy_data.bindings|policy_data.bindings.members", OrderFree)]),
        about("google_sql_database_instance", &[
            at("settings.disk_size", Grows { switch: "disk_autoresize", limit: "disk_autoresize_limit" }),
            at("root_password", NeverReturned),
        ]),
        about("google_storage_bucket|google_bigquery_dataset", &[at("location|storage_class", Caseless)]),
        about("google_storage_bucket", &[at("soft_delete_policy.retention_duration_seconds", Default("604800"))]),
    ],
    families: &[
        Parent { types: "google_compute_instance", key: "id" }.members("attached_disk", Member::Field(&["device_name"]), &[
            adds("google_compute_attached_disk", "instance", &["device_name"]).holding(&[same("mode")]),
        ]),
        Parent { types: "google_container_cluster", key: "name" }.members("node_pool", Member::Field(&["name"]), POOL),
        Parent { types: "google_container_cluster", key: "id" }.members("node_pool", Member::Field(&["name"]), POOL),
    ],
};
