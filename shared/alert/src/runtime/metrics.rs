//! Metrics in CloudWatch's embedded format: a log line that is nothing but one JSON object.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::delivery::Delivery;

/// Counts, by name.
#[derive(Default)]
pub struct Metrics(BTreeMap<&'static str, usize>);

impl Metrics {
    /// Adds to the count called `name`.
    pub fn add(&mut self, name: &'static str, count: usize) {
        *self.0.entry(name).or_default() += count;
    }

    /// Counts what was sent and held.
    pub fn add_delivery(&mut self, delivery: Delivery) {
        self.add("AlertsSent", delivery.sent);
        self.add("AlertsHeld", delivery.held);
    }

    /// The deployment is the only dimension, since every further value would be a metric to pay for.
    fn to_json(&self, deployment: &str, now: Timestamp) -> Value {
        let names: Vec<_> = self.0.keys().map(|name| json!({"Name": name, "Unit": "Count"})).collect();
        let mut line = json!(self.0);
        line["Deployment"] = deployment.into();
        line["_aws"] = json!({
            "Timestamp": now.as_millisecond(),
            "CloudWatchMetrics": [{"Namespace": "truedrift", "Dimensions": [["Deployment"]], "Metrics": names}],
        });
        line
    }

    /// Goes past the logger, which would nest the fields.
    pub fn emit(&self, deployment: &str) {
        if !self.0.is_empty() {
            println!("{}", self.to_json(deployment, Timestamp::now()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_and_the_dimension_are_top_level_members() {
        let mut metrics = Metrics::default();
        metrics.add("Problems", 1);
        metrics.add("Problems", 2);
        let directive = json!({"Namespace": "truedrift", "Dimensions": [["Deployment"]], "Metrics": [{"Name": "Problems", "Unit": "Count"}]});
        assert_eq!(
            metrics.to_json("prod", Timestamp::from_second(1).unwrap()),
            json!({"_aws": {"Timestamp": 1000, "CloudWatchMetrics": [directive]}, "Deployment": "prod", "Problems": 3})
        );
    }
}
