//! `--providers`: which plugins a check may run, and their end.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use tokio::signal::unix::{SignalKind, signal};
use truedrift_check::{Checker, Report, describe};
use truedrift_normalize::Cause;
use truedrift_plugins::Plugins;
use truedrift_sources::Kind;

#[derive(clap::Args)]
#[group(id = "plugins")]
pub struct Args {
    /// Read what no native reader knows through the plugins under DIR, such as .terraform/providers. Repeatable
    #[arg(long, value_name = "DIR")]
    providers: Vec<PathBuf>,
}

pub struct Allowed(Option<Arc<Plugins>>);

impl Args {
    pub fn find(&self) -> anyhow::Result<Allowed> {
        if self.providers.is_empty() {
            return Ok(Allowed(None));
        }
        let plugins = Plugins::under(&self.providers).context("--providers")?;
        let named = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
        Ok(Allowed(Some(Arc::new(match named.or_else(|| Some(std::env::home_dir()?.join(".cache"))) {
            Some(cache) => plugins.caching_schemas_in(cache.join("truedrift/schemas")),
            None => plugins,
        }))))
    }
}

impl Allowed {
    pub fn serve(&self, checker: Checker) -> Checker {
        match &self.0 {
            Some(plugins) => checker.with_fallback(plugins.clone()),
            None => checker,
        }
    }

    /// Awaits `checks`, and then the end of the plugins. On a signal it ends them, and the process.
    pub async fn during<T>(&self, checks: impl Future<Output = T>) -> anyhow::Result<T> {
        let Some(plugins) = &self.0 else { return Ok(checks.await) };
        let mut kinds = vec![SignalKind::interrupt(), SignalKind::terminate()];
        // Listening for it would undo `nohup`, and on Linux the kernel ends the plugins anyway.
        kinds.extend((!cfg!(target_os = "linux")).then(SignalKind::hangup));
        let mut signals = Vec::new();
        for &kind in &kinds {
            let mut stream = signal(kind).context("cannot listen for signals")?;
            signals.push(Box::pin(async move { stream.recv().await }));
        }
        let done = tokio::select! {
            done = checks => Ok(done),
            (_, which, _) = futures::future::select_all(signals) => Err(kinds[which]),
        };
        plugins.stop().await;
        // The status that a shell gives to a process which the signal has killed.
        done.or_else(|kind| std::process::exit(128 + kind.as_raw_value()))
    }

    /// Says how to check what `report` left out for want of plugins.
    pub fn advise(&self, report: &mut Report) {
        let has_no_reader =
            |why: &truedrift_normalize::Unread| why.cause == Cause::Unsupported && why.detail.is_empty();
        let left_out = report.unchecked.iter().filter(|unchecked| has_no_reader(&unchecked.why)).count();
        if self.0.is_none() && report.kind == Some(Kind::State) && left_out > 0 {
            let resources = describe::count(left_out, "resource");
            report
                .notes
                .push(format!("to check {resources} of unsupported types, pass --providers .terraform/providers"));
        }
    }
}
