use aws_sdk_elasticloadbalancingv2::types::{RewriteConfig, Rule, RuleCondition};

use super::action::{ORDER, actions};
use super::tags_of;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lb_listener_rule", "aws_alb_listener_rule"],
    actions: &["elasticloadbalancing:DescribeRules", "elasticloadbalancing:DescribeTags"],
    gone: &["ListenerNotFound"],
    compared: COMPARED,
    left_out: &[
        (IDENTIFIES, &["listener_arn"]),
        (ORDER, &["action.order"]),
        (NEVER_RETURNED, &["action.authenticate_oidc.client_secret"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

/// What Terraform records for a listener's default rule, whose priority is `default`.
const LAST: i64 = 99_999;

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.id()?;
    let rules = aws.shared(resource.required("listener_arn")?, rules_of).await?;
    let rule = rules.iter().find(|rule| rule.rule_arn() == Some(arn)).ok_or(Error::GoneFromParent)?;
    Ok(attributes(rule, tags_of(aws, arn).await, resource))
}

async fn rules_of(aws: Aws, listener: String) -> Result<Vec<Rule>> {
    let request = aws.elasticloadbalancingv2().describe_rules().listener_arn(listener);
    paged!(request, rules, next_marker => set_marker).await
}

fn condition(condition: &RuleCondition) -> Value {
    let only_for = |field, fields: Value| list((condition.field() == Some(field)).then_some(fields));
    // A rule made through the older form of the API has its hosts or paths on the condition itself.
    let patterns = |nested: Option<(&[String], &[String])>| {
        let (values, regexes) = nested.unwrap_or((condition.values(), condition.regex_values()));
        object! { "regex_values" => regexes, "values" => values }
    };
    let header = condition.http_header_config();
    let hosts = patterns(condition.host_header_config().map(|it| (it.values(), it.regex_values())));
    let paths = patterns(condition.path_pattern_config().map(|it| (it.values(), it.regex_values())));
    object! {
        "host_header" => only_for("host-header", hosts),
        "http_header" => only_for("http-header", object! {
            "http_header_name" => header.map(|it| it.http_header_name()),
            "regex_values" => header.map(|it| it.regex_values()),
            "values" => header.map(|it| it.values()),
        }),
        "http_request_method" => only_for("http-request-method", object! {
            "values" => condition.http_request_method_config().map(|it| it.values()),
        }),
        "path_pattern" => only_for("path-pattern", paths),
        "query_string" => blocks(condition.query_string_config().iter().flat_map(|it| it.values()), |pair| object! {
            "key" => pair.key(),
            "value" => pair.value(),
        }),
        "source_ip" =>
            only_for("source-ip", object! { "values" => condition.source_ip_config().map(|it| it.values()) }),
    }
}

fn rewrites(rewrites: &[RewriteConfig]) -> Value {
    object! { "rewrite" => blocks(rewrites, |it| object! { "regex" => it.regex(), "replace" => it.replace() }) }
}

table! {
    const COMPARED = fn attributes(rule: &Rule, tags: Result<Value>, resource: &Resource) {
        "action" => actions(rule.actions(), resource.recorded_list("action")),
        "condition" => blocks(rule.conditions(), condition),
        "priority" => rule.priority().map(|priority| priority.parse().unwrap_or(LAST)),
        "tags" => tags,
        "transform" => blocks(rule.transforms(), |transform| object! {
            "host_header_rewrite_config" => block(transform.host_header_rewrite_config(), |it| rewrites(it.rewrites())),
            "type" => transform.r#type(),
            "url_rewrite_config" => block(transform.url_rewrite_config(), |it| rewrites(it.rewrites())),
        }),
    }
}
