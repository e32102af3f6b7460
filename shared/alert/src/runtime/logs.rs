//! The functions' logs: one JSON object for each line.

use tracing::Level;
use tracing_subscriber::EnvFilter;

/// `TRUEDRIFT_LOG` sets the level of truedrift's own logs only, since the SDK's would print requests and replies.
pub fn start(function: &str) {
    let level = level_or(Level::INFO);
    let filter = EnvFilter::new(format!("lambda_runtime=warn,truedrift={level},{function}={level}"));
    tracing_subscriber::fmt().json().flatten_event(true).with_env_filter(filter).init();
}

/// The level that `TRUEDRIFT_LOG` names.
pub fn level_or(default: Level) -> Level {
    std::env::var("TRUEDRIFT_LOG").ok().and_then(|level| level.parse().ok()).unwrap_or(default)
}
