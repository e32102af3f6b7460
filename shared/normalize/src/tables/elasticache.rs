//! ElastiCache, MemoryDB and DAX.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_elasticache_*|aws_memorydb_*|aws_dax_*", &[
            at("cluster_id|replication_group_id|user_id|user_group_id|cluster_name|*_group_name|parameter.name|\
                family", Caseless),
        ]),
        about("aws_elasticache_*|aws_memorydb_cluster", &[
            at("engine_version", Upgraded { opt_in: "auto_minor_version_upgrade" }),
            at("snapshot_name|snapshot_arns", NeverReturned),
        ]),
        about("aws_elasticache_*", &[
            at("network_type|ip_discovery", Default("ipv4")),
            at("snapshot_window", OffWhen { switch: "snapshot_retention_limit", is: "0" }),
        ]),
        about("aws_elasticache_replication_group", &[
            at("auth_token_update_strategy", ProviderOnly),
            at("auth_token|security_group_names", NeverReturned),
            at("preferred_cache_cluster_azs", MovesWhen { attribute: "automatic_failover_enabled", is: "true" }),
            at("num_cache_clusters", Follows(&["replicas_per_node_group", "num_node_groups"])),
            at("num_node_groups", Scaled {
                dimension: "elasticache:replication-group:NodeGroups",
                resource_id: "replication-group/{replication_group_id}",
            }),
            at("replicas_per_node_group", Scaled {
                dimension: "elasticache:replication-group:Replicas",
                resource_id: "replication-group/{replication_group_id}",
            }),
        ]).judged_by("aws_appautoscaling_target"),
        about("aws_elasticache_user|aws_memorydb_user", &[at("authentication_mode.password_count", Content)]),
        about("aws_elasticache_cluster", &[
            at("num_cache_nodes", Scaled {
                dimension: "elasticache:cache-cluster:Nodes",
                resource_id: "cache-cluster/{cluster_id}",
            }),
        ]).judged_by("aws_appautoscaling_target"),
    ],
    families: &[
        Parent { types: "aws_elasticache_replication_group", key: "replication_group_id" }.mirror("global_replication_group_id", &[
            sets("aws_elasticache_global_replication_group", "primary_replication_group_id"),
        ]),
        Parent { types: "aws_elasticache_user_group", key: "user_group_id" }.list("user_ids", &[
            adds("aws_elasticache_user_group_association", "user_group_id", &["user_id"]),
        ]),
    ],
};
