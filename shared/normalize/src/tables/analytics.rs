//! Glue, Athena, Kinesis, MSK, EMR, OpenSearch and Redshift.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_glue_catalog_*|aws_athena_database", &[
            at("name|database_name|*columns.name|*columns.type|partition_keys.name|partition_keys.type", Caseless),
        ]),
        about("aws_glue_catalog_table", &[
            at("parameters.transient_lastDdlTime|parameters.last_modified_time|parameters.last_modified_by", Bookkeeping),
            // What crawlers and query engines count, and Iceberg's last commit but one.
            at("*parameters.UPDATED_BY_CRAWLER|*parameters.CRAWL_RUN_ID|*parameters.averageRecordSize|\
                *parameters.objectCount|*parameters.recordCount|*parameters.sizeKey|*parameters.numFiles|\
                *parameters.numRows|*parameters.totalSize|*parameters.rawDataSize|\
                parameters.previous_metadata_location", Bookkeeping),
        ]),
        about("aws_glue_*|awscc_glue_*", &[
            at("*connection_properties|default_arguments|non_overridable_arguments", Secret),
        ]),
        about("aws_glue_connection", &[at("connection_properties.*PASSWORD", Masked)]),
        about("aws_glue_trigger", &[at("actions.arguments", Secret)]),
        about("aws_glue_crawler", &[at("*_target.exclusions|catalog_target.tables", OrderFree)]),
        about("aws_glue_job", &[
            at("execution_class", Default("STANDARD")),
            at("execution_property.max_concurrent_runs", Default("1")),
        ]),
        about("aws_kinesis_stream", &[
            at("stream_mode_details.stream_mode", Default("PROVISIONED")),
            at("shard_count", OffWhen { switch: "stream_mode_details.stream_mode", is: "ON_DEMAND" }),
        ]),
        about("aws_kinesis_firehose_delivery_stream", &[
            at("*.custom_time_zone", Default("UTC")),
            at("version_id|destination_id", ReadOnly),
            at("http_endpoint_configuration.access_key|redshift_configuration.password", NeverReturned),
        ]),
        about("aws_msk_cluster", &[
            at("*.volume_size", Scaled { dimension: "kafka:broker-storage:VolumeSize", resource_id: "{arn}" }),
        ]).judged_by("aws_appautoscaling_target"),
        about("aws_emr_instance_group", &[
            at("instance_count", Scaled {
                dimension: "elasticmapreduce:instancegroup:InstanceCount",
                resource_id: "instancegroup/{cluster_id}/{id}",
            }),
        ]).judged_by("aws_appautoscaling_target"),
        about("aws_opensearch_domain|aws_elasticsearch_domain", &[
            at("advanced_security_options.master_user_options", NeverReturned),
            at("advanced_options.override_main_response_version", NewDefault(r#""false""#)),
            at("advanced_options.rest.action.multi.allow_explicit_index", NewDefault(r#""true""#)),
        ]),
        about("aws_redshift_cluster|awscc_redshift_cluster", &[
            at("cluster_version", Upgraded { opt_in: "allow_version_upgrade" }),
        ]),
        about("aws_redshift_cluster", &[
            at("master_password|manage_master_password", NeverReturned),
            at("availability_zone", MovesWhen { attribute: "availability_zone_relocation_enabled", is: "true" }),
        ]),
    ],
    families: &[
        Parent { types: "aws_redshift_cluster", key: "cluster_identifier" }.list("iam_roles", &[
            adds("aws_redshift_cluster_iam_roles", "cluster_identifier", &["iam_role_arns"]),
        ]),
        Parent { types: "aws_redshift_cluster", key: "cluster_identifier" }.mirror("default_iam_role_arn", &[
            sets("aws_redshift_cluster_iam_roles", "cluster_identifier"),
        ]),
        Parent { types: "aws_glue_catalog_table", key: "name" }.members("partition_index", Member::Field(&["index_name"]), &[
            adds("aws_glue_partition_index", "table_name", &["partition_index.index_name"]),
        ]),
        Parent { types: "aws_opensearch_domain|aws_elasticsearch_domain", key: "domain_name" }.mirror("access_policies", &[
            sets("aws_opensearch_domain_policy", "domain_name"),
            sets("aws_elasticsearch_domain_policy", "domain_name"),
        ]),
    ],
};
