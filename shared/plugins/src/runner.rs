//! Keeps one program running from one source to the next. The AWS plugin takes 600 MiB, so there is never a second.

use std::path::Path;
use std::time::Duration;

use tokio::time::Instant;
use truedrift_normalize::Unread;

use crate::installed::Installed;
use crate::plugin::{Launch, Plugin};
use crate::settings::Settings;

/// Well within the life of the credentials that a plugin was given.
const KEPT_RUNNING: Duration = Duration::from_secs(600);

/// So that a plugin which hangs costs one timeout, however many states it has.
const KEPT_FAILED: Duration = Duration::from_secs(60);

/// What a plugin is configured for. Another purpose takes another process.
#[derive(Clone, PartialEq)]
pub(crate) struct Purpose {
    pub settings: Settings,
    pub account: Option<String>,
}

#[derive(Default)]
pub(crate) struct Runner {
    running: Option<(Purpose, Instant, Plugin)>,
    failures: Vec<(Purpose, Instant, Unread)>,
}

/// How to start a plugin, should that be needed.
pub(crate) struct Start<'a> {
    pub installed: &'a Installed,
    pub purpose: Purpose,
    pub launch: Launch,
    pub cache: Option<&'a Path>,
    pub timeout: Duration,
}

impl Runner {
    pub async fn plugin(&mut self, start: &Start<'_>) -> Result<&Plugin, Unread> {
        self.failures.retain(|(_, at, _)| at.elapsed() < KEPT_FAILED);
        if let Some((.., why)) = self.failures.iter().find(|(purpose, ..)| *purpose == start.purpose) {
            return Err(why.clone());
        }
        if self
            .running
            .as_ref()
            .is_some_and(|(purpose, at, _)| *purpose != start.purpose || at.elapsed() > KEPT_RUNNING)
        {
            self.stop().await;
        }
        let running = match self.running.take() {
            Some(running) => running,
            None => match Plugin::start(start.installed, &start.launch, start.cache, start.timeout).await {
                Ok(plugin) => (start.purpose.clone(), Instant::now(), plugin),
                Err(why) => return Err(self.give_up(start, why).await),
            },
        };
        Ok(&self.running.insert(running).2)
    }

    /// Does not try again for a while.
    pub async fn give_up(&mut self, start: &Start<'_>, why: Unread) -> Unread {
        self.stop().await;
        self.failures.push((start.purpose.clone(), Instant::now(), why.clone()));
        why
    }

    pub async fn stop(&mut self) {
        if let Some((.., plugin)) = self.running.take() {
            plugin.stop().await;
        }
    }
}
