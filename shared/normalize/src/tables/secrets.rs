//! KMS and Secrets Manager.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const SECRET: Parent = Parent { types: "aws_secretsmanager_secret", key: "arn" };

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("*_kms_key", &[
            at("rotation_period_in_days", Default("365")),
            at("is_enabled|enabled", Default("true")),
        ]),
        about("aws_kms_key", &[at("rotation_period_in_days", OffWhen { switch: "enable_key_rotation", is: "false" })]),
        about("aws_secretsmanager_secret_rotation", &[
            at("rotation_rules.automatically_after_days", Follows(&["schedule_expression"])),
        ]),
        about("aws_secretsmanager_secret_version", &[
            at("version_stages", Content),
        ]).judged_by("aws_secretsmanager_secret_rotation"),
    ],
    families: &[
        Parent { types: "aws_kms_key", key: "key_id" }.mirror("policy", &[sets("aws_kms_key_policy", "key_id")]),
        SECRET.mirror("policy", &[sets("aws_secretsmanager_secret_policy", "secret_arn")]),
        SECRET.mirror("rotation_*", &[sets("aws_secretsmanager_secret_rotation", "secret_id")]),
    ],
};
