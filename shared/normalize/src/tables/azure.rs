//! The azurerm and azuread providers.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const NAME: Member = Member::Field(&["name"]);

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("azurerm_*", &[
            at("location|*.location", Location),
            at("*resource_group_name|*sku_name|*.access|*.direction|access|direction", Caseless),
            at("*policy|parameters|metadata|tags_json|configuration_values", Default(r#""{}""#)),
            at("public_network_access_enabled|https_traffic_only_enabled|shared_access_key_enabled", Default("true")),
            at("tags.hidden-link:*|tags.hidden-related:*", Bookkeeping),
            at("administrator_login_password|administrator_password|admin_password", NeverReturned),
        ]),
        about("azurerm_*dns_cname_record|azurerm_*dns_ns_record|azurerm_*dns_ptr_record", &[at("record|records", DnsName)]),
        about("azurerm_*dns_mx_record|azurerm_*dns_srv_record", &[at("record.exchange|record.target", DnsName)]),
        about("azurerm_key_vault|azurerm_key_vault_access_policy", &[at("*_permissions", Caseless)]),
        about("azurerm_kubernetes_cluster", &[
            at("kubernetes_version|default_node_pool.orchestrator_version", Upgraded { opt_in: "automatic_upgrade_channel" }),
            at("kubernetes_version|default_node_pool.orchestrator_version", Upgraded { opt_in: "automatic_channel_upgrade" }),
        ]),
        about("azurerm_kubernetes_cluster*", &[
            at("*node_count", ScalesItself { switch: "auto_scaling_enabled", min: "min_count", max: "max_count" }),
            at("*node_count", ScalesItself { switch: "enable_auto_scaling", min: "min_count", max: "max_count" }),
        ]),
        about("azurerm_postgresql_flexible_server|azurerm_postgresql_server", &[
            at("storage_mb", Grows { switch: "auto_grow_enabled", limit: "" }),
        ]),
        about("azurerm_mysql_flexible_server", &[at("storage.size_gb", Grows { switch: "auto_grow_enabled", limit: "" })]),
        about("azurerm_monitor_diagnostic_setting", &[at("metric|log", ListedWhileOff)]),
    ],
    families: &[
        Parent { types: "azurerm_network_security_group", key: "name" }.members("security_rule", NAME, &[
            adds("azurerm_network_security_rule", "network_security_group_name", &["name"]).holding(EVERY_FIELD),
        ]).guarded(),
        Parent { types: "azurerm_route_table", key: "name" }.members("route", NAME, &[
            adds("azurerm_route", "route_table_name", &["name"]).holding(EVERY_FIELD),
        ]).guarded(),
        Parent { types: "azurerm_route_table", key: "id" }.list("subnets", &[
            adds("azurerm_subnet_route_table_association", "route_table_id", &["subnet_id"]),
        ]),
        Parent { types: "azurerm_virtual_network", key: "name" }.members("subnet", NAME, &[
            adds("azurerm_subnet", "virtual_network_name", &["name"]).holding(&[same("address_prefixes")]),
        ]),
        Parent { types: "azurerm_key_vault", key: "id" }.members("access_policy", Member::Field(&["object_id"]), &[
            adds("azurerm_key_vault_access_policy", "key_vault_id", &["object_id"]).holding(EVERY_FIELD),
        ]).mixed(),
    ],
};
