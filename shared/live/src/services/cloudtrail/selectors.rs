//! Which events a trail logs.
//!
//! The provider asks only while the trail says that it has selectors, and so never sees them taken away. These are also
//! asked for where the source records some.

use aws_sdk_cloudtrail::types::{AdvancedEventSelector, EventSelector, ReadWriteType, Trail};

use crate::reader::*;

pub struct EventSelectors {
    pub basic: Value,
    pub advanced: Value,
}

pub async fn events(aws: &Aws, resource: &Resource, trail: &Trail) -> Result<EventSelectors> {
    let recorded = resource.recorded_list("event_selector");
    let records_none = recorded.is_empty() && resource.recorded_list("advanced_event_selector").is_empty();
    if records_none && trail.has_custom_event_selectors() == Some(false) {
        return Ok(EventSelectors { basic: Value::Array(Vec::new()), advanced: Value::Array(Vec::new()) });
    }
    let reply = aws.cloudtrail().get_event_selectors().set_trail_name(trail.trail_arn.clone()).send().await?;
    // Every trail starts with this selector, which a state has only if the configuration spells it out.
    let is_unspoken = recorded.is_empty() && matches!(reply.event_selectors(), [only] if is_default(only));
    Ok(EventSelectors {
        basic: blocks(reply.event_selectors().iter().filter(|_| !is_unspoken), basic),
        advanced: blocks(reply.advanced_event_selectors(), advanced),
    })
}

pub async fn insights(aws: &Aws, resource: &Resource, trail: &Trail) -> Result<Value> {
    if resource.recorded_list("insight_selector").is_empty() && trail.has_insight_selectors() == Some(false) {
        return Ok(Value::Array(Vec::new()));
    }
    let request = aws.cloudtrail().get_insight_selectors().set_trail_name(trail.trail_arn.clone());
    let reply = request.send().await.or_absent(&["InsightNotEnabledException"])?;
    let selectors = reply.iter().flat_map(|reply| reply.insight_selectors());
    Ok(blocks(selectors, |selector| object! { "insight_type" => selector.insight_type() }))
}

/// The provider does not look at the management events, and so takes a selector that logs nothing for the default.
fn is_default(selector: &EventSelector) -> bool {
    selector.include_management_events() != Some(false)
        && selector.read_write_type().is_none_or(|kind| *kind == ReadWriteType::All)
        && selector.data_resources().is_empty()
        && selector.exclude_management_event_sources().is_empty()
}

fn basic(selector: &EventSelector) -> Value {
    object! {
        "data_resource" => blocks(selector.data_resources(), |data| object! {
            "type" => data.r#type(),
            "values" => data.values(),
        }),
        "exclude_management_event_sources" => selector.exclude_management_event_sources(),
        "include_management_events" => selector.include_management_events(),
        "read_write_type" => selector.read_write_type(),
    }
}

fn advanced(selector: &AdvancedEventSelector) -> Value {
    object! {
        "field_selector" => blocks(selector.field_selectors(), |field| object! {
            "ends_with" => field.ends_with(),
            "equals" => field.equals(),
            "field" => field.field(),
            "not_ends_with" => field.not_ends_with(),
            "not_equals" => field.not_equals(),
            "not_starts_with" => field.not_starts_with(),
            "starts_with" => field.starts_with(),
        }),
        "name" => selector.name(),
    }
}
