//! Providers of which little needs to be known.

use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("cloudflare_*record", &[
            at("name", DnsName),
            at("name", NameInZone { zone_type: "cloudflare_zone", zone_id: "zone_id" }),
            at("ttl", Default("1")),
        ]).judged_by("cloudflare_zone"),
        about("cloudflare_list", &[at("item|items", OrderFree)]),
        about("datadog_monitor", &[at("type", Synonyms(&["query alert", "metric alert"]))]),
        about("digitalocean_kubernetes_cluster", &[at("version", Upgraded { opt_in: "auto_upgrade" })]),
        about("digitalocean_kubernetes_*", &[
            at("*node_count", ScalesItself { switch: "auto_scale", min: "min_nodes", max: "max_nodes" }),
        ]),
        about("github_*", &[at("username|*.username|repository", Caseless), at("repo_id", Identity)]),
        about("github_*_webhook", &[at("configuration.secret", Masked)]),
        about("github_repository", &[at("topics", OrderFree)]),
        about("grafana_dashboard", &[at("config_json.id|config_json.version", Bookkeeping)]),
        about("mysql_grant", &[at("privileges", Caseless), at("privileges", OrderFree)]),
        about("local_*", &[at("content|content_base64", Secret)]),
        about("opentelekomcloud_*secgroup_rule*|huaweicloud_*secgroup_rule*", &[
            at("action", Default("allow")),
            at("priority", Default("1")),
            at("ether_type|ethertype", Default("IPv4")),
        ]),
    ],
    families: &[],
};
