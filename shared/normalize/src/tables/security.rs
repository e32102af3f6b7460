//! GuardDuty, Certificate Manager, Config and Transfer Family.

use super::family::*;
use super::row::Fact::{self, *};
use super::row::{Table, about, at};

const fn feature(name: &'static str) -> Fact {
    SwitchedBy { type_name: "aws_guardduty_detector_feature", key: "detector_id", name }
}

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_guardduty_detector", &[
            at("datasources.s3_logs.enable", feature("S3_DATA_EVENTS")),
            at("datasources.kubernetes.audit_logs.enable", feature("EKS_AUDIT_LOGS")),
            at("datasources.malware_protection.*.ebs_volumes.enable", feature("EBS_MALWARE_PROTECTION")),
        ]).judged_by("aws_guardduty_detector_feature"),
        about("aws_guardduty_detector*", &[at("enable|status|datasources.*|additional_configuration*", Guards)]),
        about("aws_guardduty_member", &[at("relationship_status", StoppedAs("Removed|Resigned"))]),
        about("aws_guardduty_filter", &[at("finding_criteria.criterion.*equals|finding_criteria.criterion.*matches", OrderFree)]),
        about("aws_acm_certificate", &[at("not_after|not_before", ContentWhen { attribute: "type", is: "IMPORTED" })]),
        about("aws_config_configuration_recorder*", &[at("is_enabled|recording_group*", Guards)]),
        about("aws_config_configuration_aggregator", &[at("*_source.regions", OrderFree)]),
        about("aws_transfer_server", &[at("host_key_fingerprint", Content)]),
    ],
    families: &[
        Parent { types: "aws_transfer_*", key: "arn" }.members("tags", Member::MapKey, &[
            adds("aws_transfer_tag", "resource_arn", &["key"]).holding(&[held("*", &["value"])]),
        ]),
    ],
};
