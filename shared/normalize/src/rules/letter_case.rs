use serde_json::Value;

use super::{Logic, Rule};
use crate::place::{Document, Place, Role, Table};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "letter-case",
    summary: "the service ignores the case of this value",
    cause: "Services store many names and keywords in a case of their own.",
    evidence: "The value is an Azure resource id, a UUID or a MAC address, its schema says that the service changes \
        its case, or the attribute is one that is known to. Tags, variables and object keys keep their case.",
    cure: "Write the value as the service returns it.",
    logic: Logic::Equivalence(rewrite),
};

const CASELESS: Table = &[
    (
        "*",
        "*maintenance_window|*.protocol|protocol|ip_protocol|engine|engine_type|*email|*email_address|*email_addresses",
    ),
    ("*network_acl*|*secgroup*|*firewall*", "action|rule_action|*.action|*.rule_action|direction|ether_type|ethertype"),
    (
        "aws_db_*|aws_rds_*|aws_docdb_*|aws_neptune_*|aws_redshift_*|aws_dms_*",
        "*identifier|*_group_name|parameter.name|family",
    ),
    (
        "aws_elasticache_*|aws_memorydb_*|aws_dax_*",
        "cluster_id|replication_group_id|user_id|user_group_id|cluster_name|*_group_name|parameter.name|family",
    ),
    ("aws_*_subnet_group|aws_*_parameter_group|aws_db_option_group", "name"),
    ("aws_mq_*", "authentication_strategy|storage_type|deployment_mode|*.day_of_week"),
    ("aws_lb*|aws_alb*", "*action.type|*.host_header.values|*.http_header_name"),
    ("aws_wafv2_*", "*.single_header.name|*.single_query_argument.name"),
    ("aws_batch_*", "type|state|compute_resources.type|compute_resources.allocation_strategy"),
    (
        "aws_glue_catalog_*|aws_athena_database",
        "name|database_name|*columns.name|*columns.type|partition_keys.name|partition_keys.type",
    ),
    ("aws_iam_openid_connect_provider|awscc_iam_oidc_provider", "thumbprint_list"),
    ("aws_cloudfront_*", "*forwarded_values.headers|*headers.items"),
    ("azurerm_*", "*resource_group_name|*sku_name|*.access|*.direction|access|direction"),
    ("google_storage_bucket|google_bigquery_dataset", "location|storage_class"),
    ("google_*_iam_member|google_*_iam_binding", "member|members"),
    ("github_*", "username|*.username|repository"),
];

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let text = value.as_str()?;
    if place.is("azurerm_*", "location|*.location") && place.role != Role::Entry {
        return Some(text.to_lowercase().replace(' ', "").into());
    }
    if !text.contains(char::is_uppercase)
        || value::document(value).is_some()
        || place.document == Some(Document::Policy)
    {
        return None;
    }
    let is_data = place.is_free_text()
        && (place.document.is_some() || place.is("*", "*tags.*|*labels.*|*variables.*|*.value|value"));
    let by_schema = place.has_fact(|facts| facts.is_lower_cased() || facts.is_upper_cased());
    let by_shape = || {
        text.to_ascii_lowercase().starts_with("/subscriptions/")
            || (is_hexadecimal_id(text) && place.is_named("*id|*ids|*address"))
    };
    (by_schema || !is_data && (by_shape() || !place.is_free_text() && place.is_in(CASELESS)))
        .then(|| text.to_lowercase().into())
}

fn is_hexadecimal_id(text: &str) -> bool {
    let lengths: Vec<_> = text.split(['-', ':']).map(str::len).collect();
    (lengths == [8, 4, 4, 4, 12] || lengths == [2; 6])
        && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-' || c == ':')
}
