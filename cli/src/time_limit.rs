//! `--time-limit`.

use std::time::Duration;

use tokio::time::Instant;

#[derive(clap::Args)]
pub struct TimeLimit {
    /// Stop asking AWS after this long, and report the rest as out of time
    #[arg(long, value_name = "SECONDS", default_value_t = 3600, value_parser = clap::value_parser!(u32).range(1..))]
    time_limit: u32,
}

impl TimeLimit {
    pub fn deadline(&self) -> Instant {
        Instant::now() + Duration::from_secs(self.time_limit.into())
    }
}
