//! Hands each resource to its reader, in the right account and region.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use aws_config::SdkConfig;
use aws_config::identity::IdentityCache;
use aws_config::stalled_stream_protection::StalledStreamProtectionConfig;
use aws_config::timeout::TimeoutConfig;
use futures::FutureExt;
use futures::future::{join_all, select};
use futures::stream::{FuturesUnordered, StreamExt};
use truedrift_normalize::unmanaged::{Area, Listing, StackResource};
use truedrift_normalize::{Cause, Live, Resource, Unread, compose_accents};

use crate::account::{Account, Logins, Role};
use crate::catalog::reader_for;
use crate::connections::{self, Silences};
use crate::convoy::Convoys;
use crate::listing;
use crate::lookup::{Lookup, Lookups};
use crate::reader::{Aws, Error, Namespace, OptIns, Reader, Service};

/// How many resources of one service are read at a time: enough to fill the largest batch, and a bound on memory.
const READS_AT_ONCE: usize = 200;

/// For one request and the whole of its reply, unless the SDK's configuration has a read timeout.
const READ_TIMEOUT: Duration = Duration::from_secs(30);

/// The IAM actions that [`Session::reading_string_parameters`] takes. No [`TypeInfo`](crate::TypeInfo) lists them.
pub const STRING_PARAMETER_ACTIONS: &[&str] = &["ssm:GetParameters"];

/// Credentials and rate limits, kept from one source to the next. Making one sends no request.
///
/// A request and its whole reply get the SDK's read timeout, or else 30 seconds. A service that answers nothing in that
/// time is not called again in that region for a minute, and its resources are unchecked.
pub struct Session {
    logins: Logins,
    convoys: Option<Convoys>,
    sdk_region: Option<String>,
    opt_ins: OptIns,
    lookups: Lookups,
}

/// The settings of one [`Session::read`].
#[derive(Clone, Default)]
pub struct ReadOptions {
    /// For resources that name no region. The SDK's own region comes after it.
    pub default_region: Option<String>,
    /// What is not read by then is unchecked.
    pub deadline: Option<tokio::time::Instant>,
    /// Told how many more resources are done.
    pub progress: Option<Arc<dyn Fn(usize) + Send + Sync>>,
}

impl ReadOptions {
    fn settle(&self, resource: &mut Resource, live: Live) {
        resource.live = live;
        if let Some(progress) = &self.progress {
            progress(1);
        }
    }
}

/// Resources in one place share credentials and replies.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    account: Option<String>,
    region: String,
    /// Neither the source nor the user named the region.
    region_is_guess: bool,
    global: bool,
}

struct Task<'a> {
    service: &'static Service,
    reader: &'static Reader,
    resource: &'a mut Resource,
}

impl Session {
    /// `roles` names the role to assume for each account id.
    pub fn new(aws: &SdkConfig, roles: BTreeMap<String, String>) -> Self {
        let timeouts = aws.timeout_config().map_or_else(TimeoutConfig::builder, TimeoutConfig::to_builder);
        let timeouts = timeouts.take_unset_from(TimeoutConfig::builder().read_timeout(READ_TIMEOUT)).build();
        let silences = Arc::new(Silences::new(timeouts.read_timeout().unwrap_or(READ_TIMEOUT)));
        let cache = aws.identity_cache().unwrap_or_else(|| IdentityCache::lazy().build());
        let pool = aws.http_client().unwrap_or_else(connections::pool);
        // A request that waits for its turn is no stalled upload.
        let stalls = StalledStreamProtectionConfig::enabled().upload_enabled(false).build();
        let base = aws.to_builder().timeout_config(timeouts).identity_cache(cache);
        let base = base.http_client(pool).stalled_stream_protection(stalls).build();
        Self {
            sdk_region: base.region().map(ToString::to_string),
            logins: Logins::new(base, roles, silences),
            convoys: None,
            opt_ins: OptIns::default(),
            lookups: Lookups::default(),
        }
    }

    /// Asks `role_for` about any account that has no role, and is not that of the session's own credentials.
    #[must_use]
    pub fn assuming(mut self, role_for: impl Fn(&str) -> Option<Role> + Send + Sync + 'static) -> Self {
        self.logins.role_for = Box::new(role_for);
        self
    }

    /// Has reads that begin together share their calls, for which each waits a tenth of a second.
    #[must_use]
    pub fn sharing_replies(self) -> Self {
        Self { convoys: Some(Convoys::default()), ..self }
    }

    /// Reads at this percentage of every service's rate.
    #[must_use]
    pub fn at_rate_percent(self, percent: u32) -> Self {
        self.logins.shares.scale(percent);
        self
    }

    /// From now on takes only its part of the rates of `account`, which this many `workers` are reading.
    pub fn share_rates(&self, account: &str, workers: u32) {
        self.logins.shares.of(account).divide_among(workers);
    }

    /// Whether to compare the values of SSM `String` and `StringList` parameters, in place of their versions.
    ///
    /// Off by default, as it takes [`STRING_PARAMETER_ACTIONS`]. A `SecureString` is never fetched.
    #[must_use]
    pub fn reading_string_parameters(mut self, on: bool) -> Self {
        self.opt_ins.string_parameters = on;
        self
    }

    /// The SDK's settings, with the credentials that a reader would use in `account`, for a program that reads by itself.
    ///
    /// STS is asked once whose they are, in `region` if the SDK has none. Without an `account`, they are the session's own.
    pub async fn log_in(&self, account: Option<&str>, region: &str) -> Result<SdkConfig, Unread> {
        Ok(self.account(account, region).await?.config.clone())
    }

    /// The newest write calls that CloudTrail has filed under a name, each as the JSON of its record.
    pub async fn look_up_writes(&self, lookup: Lookup<'_>) -> Result<Vec<String>, Unread> {
        let region = lookup.region.or(self.region()).ok_or_else(|| Unread::new(Cause::UnknownRegion, ""))?;
        let clients = self.account(lookup.account, region).await?.clients(region, false);
        Ok(self.lookups.writes(&clients, lookup).await?)
    }

    /// All that `area` has. What cannot be listed by the `deadline` is named in the result.
    pub async fn list(&self, area: &Area, deadline: Option<tokio::time::Instant>) -> Listing {
        let region = area.region.as_deref().or(self.region()).unwrap_or("us-east-1");
        let account = self.account(Some(&area.account), region).await;
        let reach =
            |account: Arc<Account>| Aws::new(account.clients(region, area.region.is_none()), &account.id, self.opt_ins);
        listing::list(&area.service, account.map(reach), deadline).await
    }

    /// What CloudFormation's stacks own in one region.
    pub async fn list_stacks(
        &self,
        (account, region): (&str, &str),
        deadline: Option<tokio::time::Instant>,
    ) -> Result<Vec<StackResource>, Unread> {
        let clients = self.account(Some(account), region).await?.clients(region, false);
        listing::stacks(&Aws::new(clients, account, self.opt_ins).0, deadline).await
    }

    /// The account of the session's own credentials.
    pub async fn own_account(&self) -> Result<String, Unread> {
        Ok(self.account(None, self.region().unwrap_or("us-east-1")).await?.id.clone())
    }

    /// The ARN of the session's own credentials.
    pub async fn caller(&self) -> Result<String, Unread> {
        Ok(self.account(None, self.region().unwrap_or("us-east-1")).await?.caller.clone())
    }

    /// The SDK's own region, which says nothing of where a source's resources are.
    pub fn region(&self) -> Option<&str> {
        self.sdk_region.as_deref()
    }

    /// Fills in the live side of every resource that is still `Live::Unasked`. One failed read never fails the others.
    pub async fn read(&self, resources: &mut [Resource], options: &ReadOptions) {
        let mut places = BTreeMap::<Place, Vec<Task>>::new();
        for resource in resources.iter_mut().filter(|resource| is_unasked(resource)) {
            let Some((service, reader)) = reader_for(&resource.type_name) else {
                options.settle(resource, Live::Unread(Unread::new(Cause::Unsupported, "")));
                continue;
            };
            match self.place(resource, service, options) {
                Ok(place) => places.entry(place).or_default().push(Task { service, reader, resource }),
                Err(unread) => options.settle(resource, Live::Unread(unread)),
            }
        }

        let mut reads = Vec::new();
        for (place, tasks) in places {
            reads.push(self.read_place(place, tasks, options));
        }
        let reads = join_all(reads);
        match options.deadline {
            Some(deadline) => drop(tokio::time::timeout_at(deadline, reads).await),
            None => drop(reads.await),
        }
        for resource in resources.iter_mut().filter(|resource| is_unasked(resource)) {
            options.settle(resource, Live::Unread(Unread::new(Cause::OutOfTime, "")));
        }
    }

    fn place(&self, resource: &Resource, service: &Service, options: &ReadOptions) -> Result<Place, Unread> {
        let global = service.namespace == Namespace::Account;
        let named = resource.region.as_deref().or(options.default_region.as_deref());
        let region = named.or(self.sdk_region.as_deref()).or(global.then_some("us-east-1")).ok_or_else(|| {
            Unread::new(Cause::UnknownRegion, "the source names no region: pass --region, or set one in truedrift.toml")
        })?;
        let region_is_guess = named.is_none() && !global;
        Ok(Place { account: resource.account.clone(), region: region.to_owned(), region_is_guess, global })
    }

    pub(crate) async fn account(&self, owner: Option<&str>, region: &str) -> Result<Arc<Account>, Unread> {
        self.logins.account(owner, region).await
    }

    async fn read_place(&self, place: Place, mut tasks: Vec<Task<'_>>, options: &ReadOptions) {
        let account = match self.account(place.account.as_deref(), &place.region).await {
            Ok(account) => account,
            Err(unread) => {
                return tasks.into_iter().for_each(|task| options.settle(task.resource, Live::Unread(unread.clone())));
            }
        };

        let doubt = place.doubt(&account.id);
        let clients = account.clients(&place.region, place.global);
        let (aws, calls) = match &self.convoys {
            Some(convoys) => {
                let shared = (account.id.clone(), (!place.global).then(|| place.region.clone()));
                let convoy = convoys.join(shared, clients, self.opt_ins).await;
                (convoy.aws.clone(), convoy.calls.clone().boxed())
            }
            None => {
                let (aws, calls) = Aws::new(clients, &account.id, self.opt_ins);
                (aws, calls.boxed())
            }
        };
        {
            let mut by_service = BTreeMap::<&str, Vec<&mut Task>>::new();
            for task in &mut tasks {
                by_service.entry(task.service.name).or_default().push(task);
            }
            let mut services = Vec::new();
            for tasks in by_service.into_values() {
                services.push(read_service(&aws, tasks, doubt.as_ref(), options));
            }
            // The readers are polled first, so a batch goes out once all that can join it have done so.
            select(join_all(services), calls).await;
        }

        if let Some(doubt) = doubt {
            confirm_deletions(tasks, &doubt);
        }
    }
}

/// Finding one of the source's resources shows that this is where the others of its service would be. It says nothing
/// of other services, since a role or a bucket is found from any region.
fn confirm_deletions(tasks: Vec<Task>, doubt: &Unread) {
    let found = tasks.iter().filter(|task| matches!(task.resource.live, Live::Found(_)));
    let found_in: HashSet<String> = found.map(|task| task.aws_service().to_owned()).collect();
    for task in tasks {
        let is_doubted = matches!(&task.resource.live, Live::Unread(unread) if unread == doubt);
        if is_doubted && found_in.contains(task.aws_service()) {
            task.resource.live = Live::Gone;
        }
    }
}

impl Task<'_> {
    /// The service that has the resource, which for an awscc type is not the one that reads it.
    fn aws_service(&self) -> &str {
        let awscc = self.resource.type_name.strip_prefix("awscc_");
        awscc.and_then(|name| name.split('_').next()).unwrap_or(self.service.name)
    }
}

impl Place {
    /// Why "not found" from here would not prove a deletion.
    fn doubt(&self, caller: &str) -> Option<Unread> {
        if self.region_is_guess {
            let detail = format!("not found in {}, but the source names no region: pass --region", self.region);
            Some(Unread::new(Cause::UnknownRegion, detail))
        } else if self.account.is_none() {
            let detail = format!("not found in account {caller}, but the source does not say that it belongs there");
            Some(Unread::new(Cause::OtherAccount, detail))
        } else {
            None
        }
    }
}

async fn read_service(aws: &Aws, tasks: Vec<&mut Task<'_>>, doubt: Option<&Unread>, options: &ReadOptions) {
    let mut reads = Vec::new();
    for task in tasks {
        reads.push(read_one(aws, task.service, task.reader, task.resource, doubt, options));
    }
    side_by_side(reads).await;
}

async fn side_by_side(reads: Vec<impl Future<Output = ()>>) {
    let mut running = FuturesUnordered::new();
    for read in reads {
        if running.len() == READS_AT_ONCE {
            running.next().await;
        }
        running.push(read);
    }
    while running.next().await.is_some() {}
}

async fn read_one(
    aws: &Aws,
    service: &Service,
    reader: &Reader,
    resource: &mut Resource,
    doubt: Option<&Unread>,
    options: &ReadOptions,
) {
    let result = (reader.read)(aws, resource).await;
    let live = match result {
        Ok(mut found) => {
            compose_accents(&mut found.attributes);
            (resource.related, resource.queued) = (found.related, found.queued);
            resource.unread.extend(found.unread);
            Live::Found(found.attributes)
        }
        Err(Error::GoneFromParent) => Live::Gone,
        Err(error) if matches!(error, Error::Gone) || error.is(reader.gone) => match doubt {
            Some(doubt) if service.namespace != Namespace::World => Live::Unread(doubt.clone()),
            _ => Live::Gone,
        },
        Err(error) => Live::Unread(error.into()),
    };
    options.settle(resource, live);
}

fn is_unasked(resource: &Resource) -> bool {
    matches!(resource.live, Live::Unasked)
}
