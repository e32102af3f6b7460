//! Route 53, and the other services that keep DNS names.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_route53_*zone|aws_route53_record|awscc_route53_hosted_zone|awscc_route53_record_set", &[
            at("name|alias.name", DnsName),
        ]),
        about("aws_route53_record", &[at("alias.name", AliasTarget)]),
        about("aws_route53_resolver_firewall_*|aws_ses_domain_*", &[
            at("domains|block_override_domain|mail_from_domain", DnsName),
        ]),
    ],
    families: &[
        Parent { types: "aws_route53_zone", key: "zone_id" }.members("vpc", Member::Field(&["vpc_id"]), &[
            adds("aws_route53_zone_association", "zone_id", &["vpc_id"]),
        ]).mixed(),
    ],
};
