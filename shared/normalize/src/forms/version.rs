//! Versions, such as `16.4` and `1.33.5-gke.1201000`.

use serde_json::Value;

use crate::model::pattern::matches;

/// What a platform puts behind a release that it has built. Anything else behind a dash comes before that release.
const BUILDS: &str = "gke|eks*|do|ee|gov|ru|rur|amzn*|aurora*|rds*|v*";
const PRERELEASES: &str = "rc*|alpha*|beta*|pre*|dev*|snapshot*|canary*|nightly*";

pub(crate) fn parts(version: &str) -> Vec<&str> {
    version.split(['.', '-']).collect()
}

/// Whether `declared` names the release line of `live`.
pub(crate) fn is_prefix(declared: &Value, live: &Value) -> bool {
    let (Some(declared), Some(live_text)) = (declared.as_str(), live.as_str()) else { return false };
    let (mut declared, live) = (parts(declared), parts(live_text));
    // 6.x is any 6, and 7.1.0 is reported as 7.1.
    declared.pop_if(|last| matches!(*last, "x" | ""));
    if declared.first().is_none_or(|first| first.is_empty()) {
        return false;
    }
    let Some(rest) = live.strip_prefix(&declared[..]) else {
        return live.len() > 1
            && declared.strip_prefix(&live[..]).is_some_and(|rest| rest.iter().all(|part| *part == "0"));
    };
    let is_after_dash = live_text.matches(['.', '-']).nth(declared.len() - 1) == Some("-");
    (!is_after_dash || matches(BUILDS, rest[0])) && !rest.iter().any(|part| matches(PRERELEASES, &part.to_lowercase()))
}
