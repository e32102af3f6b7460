//! RDS, and the database services that share its API: DocumentDB, Neptune and DMS.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const CLUSTER: Parent = Parent { types: "aws_rds_cluster", key: "cluster_identifier" };
const MEMBER: Parent = Parent { types: "aws_rds_cluster_instance", key: "cluster_identifier" };
const ITS_CLUSTER: &[Owner] = &[sets("aws_rds_cluster", "cluster_identifier")];

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_db_*|aws_rds_*|aws_docdb_*|aws_neptune_*|aws_redshift_*|aws_dms_*", &[
            at("*identifier|*_group_name|parameter.name|family", Caseless),
        ]),
        about("aws_*_subnet_group|aws_*_parameter_group|aws_db_option_group", &[at("name", Caseless)]),
        about("aws_*_subnet_group|aws_*_parameter_group", &[at("description", Default("Managed by Terraform"))]),
        about("aws_*_parameter_group", &[at("parameter.apply_method", ApplyMethod)]),
        about("aws_db_instance|aws_rds_cluster|aws_rds_cluster_instance", &[
            at("network_type", Default("IPV4")),
            at("database_insights_mode", Default("standard")),
            at("engine_lifecycle_support", Default("open-source-rds-extended-support")),
            at("auto_minor_version_upgrade", Default("true")),
            at("backup_target", Default("region")),
            at("cluster_resource_id|dbi_resource_id|resource_id", Identity),
        ]),
        about("aws_db_instance|aws_rds_cluster*|aws_docdb_cluster*|aws_neptune_cluster*|*_dms_replication_instance", &[
            at("engine_version", Upgraded { opt_in: "auto_minor_version_upgrade" }),
        ]),
        about("aws_db_instance|aws_rds_cluster|aws_docdb_cluster", &[
            at("password|master_password|manage_master_user_password|snapshot_identifier|source_region|\
                restore_to_point_in_time|s3_import", NeverReturned),
            at("blue_green_update|upgrade_storage_config|db_instance_parameter_group_name", ProviderOnly),
            at("allocated_storage", MovesWhen { attribute: "engine", is: "aurora*" }),
        ]),
        about("aws_db_instance", &[
            at("availability_zone", MovesWhen { attribute: "multi_az", is: "true" }),
            at("allocated_storage", Grows { switch: "max_allocated_storage", limit: "max_allocated_storage" }),
        ]),
        about("aws_rds_cluster|aws_docdb_cluster|aws_neptune_cluster", &[
            at("availability_zones", FilledUpToThree),
            at("serverlessv2_scaling_configuration*|serverless_v2_scaling_configuration*", ServerlessRange),
        ]),
        about("aws_rds_cluster", &[
            at("cluster_members", MembersOf("aws_rds_cluster_instance")),
            at("engine_mode", Default("provisioned")),
            at("storage_type", Default("aurora")),
            at("cluster_scalability_type", Default("standard")),
            at("serverlessv2_scaling_configuration.seconds_until_auto_pause", Default("300")),
            at("enable_global_write_forwarding|enable_local_write_forwarding", NeverReturned),
        ]).judged_by("aws_rds_cluster_instance|aws_appautoscaling_target"),
        about("aws_docdb_cluster", &[
            at("cluster_members", MembersOf("aws_docdb_cluster_instance")),
        ]).judged_by("aws_docdb_cluster_instance"),
        about("aws_neptune_cluster", &[
            at("cluster_members", MembersOf("aws_neptune_cluster_instance")),
        ]).judged_by("aws_neptune_cluster_instance"),
        about("aws_docdb_cluster|aws_neptune_cluster", &[at("storage_type", Default("standard"))]),
        about("aws_dms_*", &[at("replication_task_id|replication_instance_id|endpoint_id", Caseless)]),
        about("aws_dms_replication_instance", &[at("availability_zone", MovesWhen { attribute: "multi_az", is: "true" })]),
        about("aws_dms_replication_task", &[at("replication_task_settings.Logging.CloudWatchLog*", Bookkeeping)]),
        about("aws_dms_endpoint", &[at("password", NeverReturned)]),
    ],
    families: &[
        CLUSTER.list("cluster_members", &[adds("aws_rds_cluster_instance", "cluster_identifier", &["identifier"])]),
        CLUSTER.list("iam_roles", &[adds("aws_rds_cluster_role_association", "db_cluster_identifier", &["role_arn"])]),
        Parent { types: "aws_rds_cluster", key: "arn" }.mirror("global_cluster_identifier", &[
            sets("aws_rds_global_cluster", "source_db_cluster_identifier"),
        ]),
        Parent { types: "aws_docdb_cluster|aws_neptune_cluster", key: "arn" }.mirror("global_cluster_identifier", &[
            sets("aws_docdb_global_cluster", "source_db_cluster_identifier"),
            sets("aws_neptune_global_cluster", "source_db_cluster_identifier"),
        ]),
        MEMBER.mirror("engine_version|preferred_backup_window|port|network_type", ITS_CLUSTER),
        MEMBER.mirror("performance_insights_*|monitoring_*", ITS_CLUSTER),
        Parent { types: "aws_docdb_cluster", key: "cluster_identifier" }.list("cluster_members", &[
            adds("aws_docdb_cluster_instance", "cluster_identifier", &["identifier"]),
        ]),
    ],
};
