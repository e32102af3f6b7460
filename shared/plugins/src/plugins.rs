//! The way in: sorts a state's resources by provider configuration and place, and has the plugins read them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use futures::future::{BoxFuture, join_all};
use tokio::sync::Mutex;
use truedrift_check::{FallbackReader, Handover};
use truedrift_config::Config;
use truedrift_live::{ReadOptions, Session};
use truedrift_normalize::unmanaged::{Area, Listing, Unlisted};
use truedrift_normalize::{Attributes, Cause, Live, Resource, Unread};
use truedrift_sources::ProviderAddress;

use crate::aws::{self, Placing};
use crate::deletion;
use crate::installed::{Error, Installed, installed, platform};
use crate::lists::list_all;
use crate::plugin::Launch;
use crate::reads::{Task, read_all};
use crate::runner::{Purpose, Runner, Start};
use crate::settings::Settings;

type Prepare = dyn Fn(&Installed) -> BoxFuture<'static, Result<(), Unread>> + Send + Sync;

/// The plugins that may be run. Each starts when it is first needed, and is killed when this is dropped.
///
/// On Linux a plugin is also killed when the thread that started it ends, so that none outlives its program.
pub struct Plugins {
    programs: Vec<(Installed, Mutex<Runner>)>,
    cache: Option<PathBuf>,
    prepare: Option<Box<Prepare>>,
}

impl Plugins {
    /// Those for this machine among the [`installed`]. Runs nothing.
    pub fn under(folders: &[PathBuf]) -> Result<Self, Error> {
        let (mut all, here) = (installed(folders)?, platform());
        all.retain(|one| one.platform == here);
        if all.is_empty() && !folders.is_empty() { Err(Error::OtherPlatform) } else { Ok(Self::of(all)) }
    }

    /// These and no others. Their programs need not exist until they are [prepared](Self::preparing).
    pub fn of(installed: Vec<Installed>) -> Self {
        Self {
            programs: installed.into_iter().map(|one| (one, Mutex::default())).collect(),
            cache: None,
            prepare: None,
        }
    }

    /// Keeps the plugins' schemas in `folder`, which saves the AWS plugin half of a run's work.
    #[must_use]
    pub fn caching_schemas_in(self, folder: impl Into<PathBuf>) -> Self {
        Self { cache: Some(folder.into()), ..self }
    }

    /// Awaits `prepare` each time before a program is used, to fetch or verify it. Its error leaves the resources unchecked.
    #[must_use]
    pub fn preparing(
        self,
        prepare: impl Fn(&Installed) -> BoxFuture<'static, Result<(), Unread>> + Send + Sync + 'static,
    ) -> Self {
        Self { prepare: Some(Box::new(prepare)), ..self }
    }

    /// Ends those that run, and waits for that. A later read starts them again.
    pub async fn stop(&self) {
        join_all(self.programs.iter().map(async |(_, runner)| {
            let mut runner = std::mem::take(&mut *runner.lock().await);
            runner.stop().await;
        }))
        .await;
    }

    fn program_for(&self, address: &ProviderAddress) -> Option<&(Installed, Mutex<Runner>)> {
        // Of equals the last is taken, so the first folder comes last.
        let fitting = self.programs.iter().rev().filter_map(|one| Some((one.0.fitness_for(&address.provider)?, one)));
        fitting.max_by(|(one, _), (other, _)| one.cmp(other)).map(|(_, program)| program)
    }

    async fn list_area(
        &self,
        area: &Area,
        config: &Config,
        session: &Session,
        listing: &mut Listing,
    ) -> Result<(), Unread> {
        let address = aws_provider();
        let Some((installed, runner)) = self.program_for(&address) else { return Ok(()) };
        let (runner, none) = (&mut *runner.lock().await, Attributes::new());
        let given = config.provider_settings(&area.name(), &address).unwrap_or(&none);
        let placing = Placing { provider: installed.name(), given, default_region: None, session };
        let region = area.region.as_deref().or(session.region()).unwrap_or("us-east-1");
        let place = placing.place(&Resource {
            account: Some(area.account.clone()),
            region: Some(region.to_owned()),
            ..Resource::default()
        })?;
        let (launch, settings) = (placing.launch(&place).await?, placing.settings(&place));
        let (purpose, cache) = (Purpose { settings, account: place.account }, self.cache.as_deref());
        list_all(runner, &Start { installed, purpose, launch, cache, timeout: config.plugin_timeout() }, area, listing)
            .await
    }

    /// `tasks` are those of the configuration at `address`.
    async fn read_configuration(&self, address: &ProviderAddress, mut tasks: Vec<Task<'_>>, handover: &Handover<'_>) {
        let Some((installed, runner)) = self.program_for(address) else { return };
        let runner = &mut *runner.lock().await;
        if let Some(prepare) = &self.prepare
            && let Err(why) = prepare(installed).await
        {
            return fail(tasks, &why, handover);
        }
        let none = Attributes::new();
        let given = handover.config.provider_settings(handover.source, address).unwrap_or(&none);
        let (cache, timeout) = (self.cache.as_deref(), handover.config.plugin_timeout());
        let start = |purpose, launch| Start { installed, purpose, launch, cache, timeout };

        if !aws::serves(installed.name()) {
            let settings = Settings { given: given.clone(), ..Settings::default() };
            let purpose = Purpose { settings: settings.clone(), account: None };
            read_all(runner, &start(purpose, Launch { settings, ..Launch::default() }), &mut tasks, handover.options)
                .await;
            return deletion::weigh(&mut Vec::from_iter(tasks.into_iter().map(|(resource, _)| resource)));
        }

        let default_region = handover.options.default_region.as_deref();
        let placing = Placing { provider: installed.name(), given, default_region, session: handover.session };
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for task in tasks {
            match placing.place(task.0) {
                Ok(place) => places.entry(place).or_default().push(task),
                Err(why) => fail(vec![task], &why, handover),
            }
        }
        for (place, mut tasks) in places {
            let launch = match placing.launch(&place).await {
                Ok(launch) => launch,
                Err(why) => {
                    fail(tasks, &why, handover);
                    continue;
                }
            };
            let purpose = Purpose { settings: placing.settings(&place), account: place.account };
            read_all(runner, &start(purpose, launch), &mut tasks, handover.options).await;
            tasks.iter_mut().for_each(|task| aws::set_default_tags_apart(task.0));
            placing.confirm_deletions(&mut tasks);
        }
    }
}

impl FallbackReader for Plugins {
    fn lacks(&self, address: &ProviderAddress) -> Option<Unread> {
        let provider = String::from_iter(address.provider.chars().take(200));
        let why = || Unread::new(Cause::Unsupported, format!("there is no plugin for {provider} among those given"));
        self.program_for(address).is_none().then(why)
    }

    fn read<'a>(&'a self, mut handover: Handover<'a>) -> BoxFuture<'a, ()> {
        Box::pin(async move {
            let mut configurations = BTreeMap::<&ProviderAddress, Vec<Task>>::new();
            for task in std::mem::take(&mut handover.resources) {
                configurations.entry(&task.1.provider).or_default().push(task);
            }
            let mut reads = Vec::new();
            for (address, tasks) in configurations {
                reads.push(self.read_configuration(address, tasks, &handover));
            }
            join_all(reads).await;
        })
    }

    /// A function has too little time for a plugin's listings, so those that it prepares make none.
    fn can_list(&self) -> bool {
        self.prepare.is_none() && self.program_for(&aws_provider()).is_some()
    }

    fn list<'a>(
        &'a self,
        area: &'a Area,
        config: &'a Config,
        session: &'a Session,
        options: &'a ReadOptions,
    ) -> BoxFuture<'a, Listing> {
        Box::pin(async move {
            let mut listing = Listing::default();
            let lists = self.list_area(area, config, session, &mut listing);
            let done = match options.deadline {
                Some(deadline) => {
                    tokio::time::timeout_at(deadline, lists).await.unwrap_or(Err(Unread::new(Cause::OutOfTime, "")))
                }
                None => lists.await,
            };
            listing.unlisted.extend(done.err().map(|why| Unlisted::new("*", why)));
            listing
        })
    }
}

fn aws_provider() -> ProviderAddress {
    ProviderAddress::new("registry.terraform.io/hashicorp/aws")
}

fn fail(tasks: Vec<Task>, why: &Unread, handover: &Handover) {
    handover.options.progress.iter().for_each(|progress| progress(tasks.len()));
    tasks.into_iter().for_each(|(resource, _)| resource.live = Live::Unread(why.clone()));
}
