//! The parameters of both kinds of parameter group.

use aws_sdk_rds::types::Parameter;

use super::*;

pub const LEFT_OUT: &[(&str, &[&str])] =
    &[("says when a change takes effect, and is not a setting", &["parameter.apply_method"])];

/// The `parameter` blocks: those that a user has set, and the recorded ones that merely repeat a default.
///
/// `describe` takes a source and filters. Asking by source and by name avoids paging through hundreds of defaults.
pub async fn read<R>(resource: &Resource, describe: impl Fn(Option<String>, Option<Vec<Filter>>) -> R) -> Result<Value>
where
    R: Future<Output = Result<Vec<Parameter>>>,
{
    let recorded: Vec<_> = resource.recorded_list("parameter").iter().filter_map(|it| it["name"].as_str()).collect();
    let mut parameters = describe(Some("user".to_owned()), None).await?;

    let mut missing: Vec<String> = recorded.iter().map(|&name| name.to_owned()).collect();
    missing.retain(|name| !parameters.iter().any(|parameter| is_named(parameter, name)));
    if !missing.is_empty() {
        // The provider records names in lower case, so the filter misses such as DateStyle.
        let mut defaults = Vec::new();
        if missing.len() <= VALUES_PER_FILTER {
            defaults = describe(None, Some(vec![filter("parameter-name", missing.clone())])).await?;
        }
        if !missing.iter().all(|name| defaults.iter().any(|parameter| is_named(parameter, name))) {
            defaults = describe(None, None).await?;
        }
        parameters.extend(defaults.into_iter().filter(|it| missing.iter().any(|name| is_named(it, name))));
    }

    let compared = parameters.iter().filter_map(|parameter| {
        let spelling = recorded.iter().find(|name| is_named(parameter, name)).map(|&name| name.to_owned());
        // RDS returns no value for one that was set to the empty string.
        let value = parameter.parameter_value().or(spelling.is_some().then_some(""))?;
        Some(object! {
            "name" => spelling.or_else(|| parameter.parameter_name().map(str::to_lowercase)),
            "value" => value,
        })
    });
    Ok(compared.collect())
}

fn is_named(parameter: &Parameter, name: &str) -> bool {
    parameter.parameter_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}
