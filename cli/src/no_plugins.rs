//! Stands for `plugins.rs` in a build without that feature, which has no `--providers`.

use truedrift_check::{Checker, Report};

#[derive(clap::Args)]
#[group(id = "plugins")]
pub struct Args {}

pub struct Allowed;

impl Args {
    pub fn find(&self) -> anyhow::Result<Allowed> {
        Ok(Allowed)
    }
}

impl Allowed {
    pub fn serve(&self, checker: Checker) -> Checker {
        checker
    }

    pub async fn during<T>(&self, checks: impl Future<Output = T>) -> anyhow::Result<T> {
        Ok(checks.await)
    }

    pub fn advise(&self, _: &mut Report) {}
}
