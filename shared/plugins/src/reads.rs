//! Reads many resources through one plugin, so that a type which crashes or hangs it costs only that type.

use std::collections::{HashMap, VecDeque};

use futures::stream::{FuturesUnordered, StreamExt};
use tokio::time::Instant;
use truedrift_live::ReadOptions;
use truedrift_normalize::{Cause, Live, Resource, Unread};
use truedrift_sources::Provenance;

use crate::fault::Fault;
use crate::plugin::{Answer, Plugin};
use crate::runner::{Runner, Start};
use crate::{deletion, quirks};

/// As many as Terraform reads by default, which is what providers and their APIs are tried with.
const AT_ONCE: usize = 10;

/// Each type that crashes a plugin does so twice: once among others, and once alone.
const MOST_CRASHES: usize = 7;

pub(crate) type Task<'a> = (&'a mut Resource, &'a Provenance);

struct Reads<'t, 'a> {
    waiting: VecDeque<&'t mut Task<'a>>,
    /// They were in flight when it crashed, and are tried again one by one.
    suspects: VecDeque<&'t mut Task<'a>>,
    given_up: HashMap<String, Unread>,
    options: &'t ReadOptions,
}

enum Stop {
    Crashed(Unread),
    Hung(Unread),
}

/// What the plugin calls gone is left unconfirmed.
pub(crate) async fn read_all(runner: &mut Runner, start: &Start<'_>, tasks: &mut [Task<'_>], options: &ReadOptions) {
    let mut reads =
        Reads { waiting: tasks.iter_mut().collect(), suspects: VecDeque::new(), given_up: HashMap::new(), options };
    let mut crashes = 0;
    while !reads.waiting.is_empty() || !reads.suspects.is_empty() {
        let stop = match runner.plugin(start).await {
            Ok(plugin) => reads.round(plugin, start).await,
            Err(why) => return reads.fail_the_rest(&why),
        };
        crashes += usize::from(stop.is_some());
        match stop {
            None => {}
            Some(Stop::Crashed(_)) if crashes < MOST_CRASHES => runner.stop().await,
            Some(Stop::Crashed(why) | Stop::Hung(why)) => {
                return reads.fail_the_rest(&runner.give_up(start, why).await);
            }
        }
    }
}

impl<'t, 'a> Reads<'t, 'a> {
    /// Reads the suspects or else the rest, until they are done or the plugin is.
    async fn round(&mut self, plugin: &Plugin, start: &Start<'_>) -> Option<Stop> {
        let is_alone = !self.suspects.is_empty();
        let (mut running, mut stop, mut answered_at) = (FuturesUnordered::new(), None, Instant::now());
        loop {
            while stop.is_none() && running.len() < if is_alone { 1 } else { AT_ONCE } {
                let Some(task) = self.next(is_alone) else { break };
                running.push(async move { (plugin.read(task.0, task.1).await, task) });
            }
            let Some((result, task)) = running.next().await else { return stop };
            let why = match result {
                Err(Fault::Ended) if !is_alone => {
                    stop = Some(Stop::Crashed(plugin.explain(Fault::Ended)));
                    self.suspects.push_back(task);
                    continue;
                }
                Err(fault @ (Fault::Ended | Fault::Silent(_))) => {
                    let has_ended = matches!(fault, Fault::Ended);
                    let why = plugin.explain(fault);
                    self.given_up.insert(task.0.type_name.clone(), why.clone());
                    if has_ended {
                        stop = Some(Stop::Crashed(why.clone()));
                    } else if answered_at.elapsed() >= 2 * start.timeout {
                        // One silent type may have filled every place. A second timeout shows that it is not that.
                        stop = Some(Stop::Hung(why.clone()));
                    }
                    Some(why)
                }
                answered => {
                    answered_at = Instant::now();
                    match answered {
                        Ok(Answer::Found) => None,
                        Ok(Answer::Gone) => Some(deletion::unconfirmed(&task.0.type_name)),
                        Err(fault) => Some(plugin.explain(fault)),
                    }
                }
            };
            self.settle(task, why);
        }
    }

    fn next(&mut self, of_suspects: bool) -> Option<&'t mut Task<'a>> {
        loop {
            let task = if of_suspects { self.suspects.pop_front() } else { self.waiting.pop_front() }?;
            let never = quirks::why_never_read(task.0).map(|why| Unread::new(Cause::Unsupported, why));
            match never.or_else(|| self.given_up.get(&task.0.type_name).cloned()) {
                Some(why) => self.settle(task, Some(why)),
                None => return Some(task),
            }
        }
    }

    fn fail_the_rest(mut self, why: &Unread) {
        while let Some(task) = self.next(!self.suspects.is_empty()).or_else(|| self.next(false)) {
            self.settle(task, Some(why.clone()));
        }
    }

    fn settle(&self, task: &mut Task, unread: Option<Unread>) {
        if let Some(why) = unread {
            task.0.live = Live::Unread(why);
        }
        self.options.progress.iter().for_each(|progress| progress(1));
    }
}
