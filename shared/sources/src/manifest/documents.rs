//! The documents of a YAML or JSON file, within limits that no real file comes near.

use serde_json::Value;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::granit_parser::ErrorKind;
use serde_saphyr::{DuplicateKeyPolicy, ExternalMessageSource, NonFiniteFloatPolicy};

use crate::error::{self, ManifestError as Error};

const MAX_BYTES: usize = 64 << 20;
const MAX_DEPTH: usize = 64;
/// Keys, values and collections, with aliases expanded.
const MAX_NODES: usize = 2_000_000;
/// The part of them that aliases may stand for.
const MAX_ALIASED_NODES: usize = 100_000;

pub fn parse(text: &str) -> Result<Vec<Value>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::Limit(format!("{} MiB", MAX_BYTES >> 20)));
    }
    let start = text.trim_start();
    if start.starts_with(['{', '[']) && !start.starts_with("{{") && !text.contains("\n---") {
        let documents = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>();
        return documents.map_err(|error| match error::Error::of_json(&error, "a manifest") {
            error::Error::TooDeep => Error::Limit("128 levels of nesting in JSON".to_owned()),
            _ => Error::Syntax { format: "JSON", line: error.line() as u64 },
        });
    }
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_nodes: MAX_NODES,
            max_total_scalar_bytes: MAX_BYTES,
            max_events: 2 * MAX_NODES,
            max_documents: MAX_NODES,
            enforce_alias_anchor_ratio: false,
        },
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MAX_ALIASED_NODES },
        // As kubectl does. Charts often repeat a label.
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        // A parameter's `on` stays text. The fields that are flags take it for one later.
        strict_booleans: true,
        non_finite_float_policy: NonFiniteFloatPolicy::AsString,
        with_snippet: false,
    };
    serde_saphyr::from_multiple_with_options(text, options).map_err(|error| explain(&error, text))
}

/// The parser's own messages quote the input, which may be a Secret.
fn explain(error: &serde_saphyr::Error, text: &str) -> Error {
    use serde_saphyr::Error as Yaml;
    let line = error.location().map_or(1, |location| location.line());
    Error::Limit(match (error.budget_breach(), error.original_error()) {
        (Some(BudgetBreach::Depth { .. }), _) => format!("{MAX_DEPTH} levels of nesting"),
        (_, Yaml::ExternalMessage { source, .. }) if is_too_deep(source) => format!("{MAX_DEPTH} levels of nesting"),
        (Some(BudgetBreach::Nodes { .. } | BudgetBreach::Events { .. } | BudgetBreach::Documents { .. }), _) => {
            format!("{MAX_NODES} keys and values")
        }
        (Some(BudgetBreach::ScalarBytes { .. }), _) => format!("{} MiB with aliases expanded", MAX_BYTES >> 20),
        (Some(_), _) | (_, Yaml::AliasReplayLimitExceeded { .. } | Yaml::AliasReplayStackDepthExceeded { .. }) => {
            format!("{MAX_ALIASED_NODES} keys and values from alias expansion")
        }
        _ if text.lines().nth((line as usize).saturating_sub(1)).is_some_and(|line| line.contains("{{")) => {
            return Error::Template { line };
        }
        _ => return Error::Syntax { format: "YAML", line },
    })
}

/// The scanner reads ahead, so on deep brackets it gives up before the budget is asked.
fn is_too_deep(source: &ExternalMessageSource) -> bool {
    matches!(source, ExternalMessageSource::Parser(error) if matches!(error.kind(), ErrorKind::RecursionLimitExceeded))
}
