//! The ACK kinds that can be checked, each as the `aws_*` type whose reader and rules it borrows.

pub const RDS: &str = "rds.services.k8s.aws";

/// A field of a spec, then the attribute that it stands for.
type Fields = &'static [(&'static str, &'static str)];

pub struct Kind {
    pub name: &'static str,
    pub type_name: &'static str,
    /// The first one identifies the resource.
    fields: &'static [Fields],
    /// The fields that are fixed when the resource is created.
    pub immutable: &'static [&'static str],
}

const CLUSTER: Kind = Kind {
    name: "DBCluster",
    type_name: "aws_rds_cluster",
    fields: &[
        &[
            ("dbClusterIdentifier", "cluster_identifier"),
            ("availabilityZones", "availability_zones"),
            ("backtrackWindow", "backtrack_window"),
            ("databaseName", "database_name"),
            ("dbClusterInstanceClass", "db_cluster_instance_class"),
            ("dbClusterParameterGroupName", "db_cluster_parameter_group_name"),
            ("dbSystemID", "db_system_id"),
            ("enableGlobalWriteForwarding", "enable_global_write_forwarding"),
            ("enableHTTPEndpoint", "enable_http_endpoint"),
            ("enablePerformanceInsights", "performance_insights_enabled"),
            ("engineMode", "engine_mode"),
            ("globalClusterIdentifier", "global_cluster_identifier"),
            ("masterUsername", "master_username"),
            ("preferredBackupWindow", "preferred_backup_window"),
            ("preferredMaintenanceWindow", "preferred_maintenance_window"),
            ("replicationSourceIdentifier", "replication_source_identifier"),
            ("scalingConfiguration", "scaling_configuration"),
            ("serverlessV2ScalingConfiguration", "serverlessv2_scaling_configuration"),
        ],
        OF_EVERY_DATABASE,
        OF_WHAT_HAS_STORAGE,
    ],
    immutable: &[
        "availabilityZones",
        "characterSetName",
        "databaseName",
        "dbSubnetGroupName",
        "dbSystemID",
        "engine",
        "engineMode",
        "kmsKeyID",
        "masterUsername",
        "publiclyAccessible",
        "storageEncrypted",
    ],
};

pub const INSTANCE: Kind = Kind {
    name: "DBInstance",
    type_name: "aws_db_instance",
    fields: &[
        OF_EVERY_INSTANCE,
        OF_EVERY_DATABASE,
        OF_WHAT_HAS_STORAGE,
        &[
            ("backupTarget", "backup_target"),
            ("dbName", "db_name"),
            ("dbParameterGroupName", "parameter_group_name"),
            ("enableCustomerOwnedIP", "customer_owned_ip_enabled"),
            ("licenseModel", "license_model"),
            ("masterUsername", "username"),
            ("maxAllocatedStorage", "max_allocated_storage"),
            ("multiAZ", "multi_az"),
            ("ncharCharacterSetName", "nchar_character_set_name"),
            ("preferredBackupWindow", "backup_window"),
            ("preferredMaintenanceWindow", "maintenance_window"),
            ("replicaMode", "replica_mode"),
            ("storageThroughput", "storage_throughput"),
            ("timezone", "timezone"),
        ],
    ],
    immutable: &[
        "availabilityZone",
        "backupTarget",
        "characterSetName",
        "customIAMInstanceProfile",
        "dbName",
        "kmsKeyID",
        "masterUsername",
        "ncharCharacterSetName",
        "storageEncrypted",
        "timezone",
    ],
};

/// A DBInstance that names a cluster.
pub const MEMBER: Kind = Kind {
    name: "DBInstance",
    type_name: "aws_rds_cluster_instance",
    fields: &[
        OF_EVERY_INSTANCE,
        OF_EVERY_DATABASE,
        &[
            ("dbClusterIdentifier", "cluster_identifier"),
            ("dbParameterGroupName", "db_parameter_group_name"),
            ("preferredMaintenanceWindow", "preferred_maintenance_window"),
            ("promotionTier", "promotion_tier"),
        ],
    ],
    immutable: &["availabilityZone", "customIAMInstanceProfile", "dbClusterIdentifier", "dbSubnetGroupName", "engine"],
};

const SUBNET_GROUP: Kind = Kind {
    name: "DBSubnetGroup",
    type_name: "aws_db_subnet_group",
    fields: &[OF_EVERY_GROUP, &[("subnetIDs", "subnet_ids")]],
    immutable: &[],
};

const PARAMETER_GROUP: Kind = Kind {
    name: "DBParameterGroup",
    type_name: "aws_db_parameter_group",
    fields: &[
        OF_EVERY_GROUP,
        &[("family", "family"), ("parameterOverrides", "parameter"), ("parameters", "parameter")],
    ],
    immutable: &["description", "family"],
};

const CLUSTER_PARAMETER_GROUP: Kind =
    Kind { name: "DBClusterParameterGroup", type_name: "aws_rds_cluster_parameter_group", ..PARAMETER_GROUP };

pub const KINDS: &[Kind] = &[CLUSTER, INSTANCE, MEMBER, SUBNET_GROUP, PARAMETER_GROUP, CLUSTER_PARAMETER_GROUP];

const OF_EVERY_GROUP: Fields = &[("name", "name"), ("description", "description"), ("tags", "tags")];

const OF_EVERY_INSTANCE: Fields = &[
    ("dbInstanceIdentifier", "identifier"),
    ("availabilityZone", "availability_zone"),
    ("caCertificateIdentifier", "ca_cert_identifier"),
    ("customIAMInstanceProfile", "custom_iam_instance_profile"),
    ("dbInstanceClass", "instance_class"),
    ("performanceInsightsEnabled", "performance_insights_enabled"),
];

const OF_EVERY_DATABASE: Fields = &[
    ("autoMinorVersionUpgrade", "auto_minor_version_upgrade"),
    ("copyTagsToSnapshot", "copy_tags_to_snapshot"),
    ("dbSubnetGroupName", "db_subnet_group_name"),
    ("engine", "engine"),
    ("engineVersion", "engine_version"),
    ("monitoringInterval", "monitoring_interval"),
    ("monitoringRoleARN", "monitoring_role_arn"),
    ("performanceInsightsKMSKeyID", "performance_insights_kms_key_id"),
    ("performanceInsightsRetentionPeriod", "performance_insights_retention_period"),
    ("publiclyAccessible", "publicly_accessible"),
    ("tags", "tags"),
];

/// A member takes these from its cluster.
const OF_WHAT_HAS_STORAGE: Fields = &[
    ("allocatedStorage", "allocated_storage"),
    ("backupRetentionPeriod", "backup_retention_period"),
    ("characterSetName", "character_set_name"),
    ("databaseInsightsMode", "database_insights_mode"),
    ("deletionProtection", "deletion_protection"),
    ("domain", "domain"),
    ("domainIAMRoleName", "domain_iam_role_name"),
    ("enableCloudwatchLogsExports", "enabled_cloudwatch_logs_exports"),
    ("enableIAMDatabaseAuthentication", "iam_database_authentication_enabled"),
    ("iops", "iops"),
    ("kmsKeyID", "kms_key_id"),
    ("manageMasterUserPassword", "manage_master_user_password"),
    ("masterUserSecretKMSKeyID", "master_user_secret_kms_key_id"),
    ("networkType", "network_type"),
    ("optionGroupName", "option_group_name"),
    ("port", "port"),
    ("storageEncrypted", "storage_encrypted"),
    ("storageType", "storage_type"),
    ("vpcSecurityGroupIDs", "vpc_security_group_ids"),
];

/// Secrets, and inputs that only say how to create the resource. AWS returns none of them.
pub const NEVER_RETURNED: &[&str] = &[
    "dbClusterSnapshotIdentifier",
    "dbSnapshotIdentifier",
    "destinationRegion",
    "masterUserPassword",
    "preSignedURL",
    "restoreToTime",
    "restoreType",
    "snapshotIdentifier",
    "sourceDBClusterIdentifier",
    "sourceDBInstanceIdentifier",
    "sourceRegion",
    "tdeCredentialPassword",
    "useDefaultProcessorFeatures",
    "useLatestRestorableTime",
];

impl Kind {
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.fields.iter().copied().flatten().copied()
    }

    /// The field that identifies the resource, and its attribute.
    pub fn identifier(&self) -> (&'static str, &'static str) {
        self.fields[0][0]
    }

    /// Authors and controller versions differ in how they write acronyms.
    pub fn attribute(&self, field: &str) -> Option<&'static str> {
        self.fields().find(|(name, _)| name.eq_ignore_ascii_case(field)).map(|(_, attribute)| attribute)
    }
}
