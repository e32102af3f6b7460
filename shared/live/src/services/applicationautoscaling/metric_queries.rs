//! Metric math, for which the SDK has one set of types in target tracking and another in predictive scaling.

/// Takes the queries, and what the provider calls the dimensions of their metrics.
macro_rules! metric_queries {
    ($queries:expr, $dimensions:literal) => {
        blocks($queries, |query| {
            object! {
                "expression" => query.expression(),
                "id" => query.id(),
                "label" => query.label(),
                "metric_stat" => block(query.metric_stat(), |stat| object! {
                    "metric" => block(stat.metric(), |metric| object! {
                        $dimensions => blocks(metric.dimensions(), |it| object! {
                            "name" => it.name(),
                            "value" => it.value(),
                        }),
                        "metric_name" => metric.metric_name(),
                        "namespace" => metric.namespace(),
                    }),
                    "stat" => stat.stat(),
                    "unit" => stat.unit(),
                }),
                "return_data" => query.return_data(),
            }
        })
    };
}
pub(super) use metric_queries;
