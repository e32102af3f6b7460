//! Credentials for each account, and the proof of whose they are.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use aws_config::sts::AssumeRoleProvider;
use aws_config::{Region, SdkConfig};
use aws_credential_types::provider::SharedCredentialsProvider;
use tokio::sync::OnceCell;
use truedrift_normalize::{Cause, Unread};

use crate::clients::{Clients, Terms};
use crate::connections::{Connections, Silences};
use crate::guard::{Shape, ShapeCheck};
use crate::pace::{Share, Shares};
use crate::reader::Result;
use crate::services::SERVICES;

const STS_REPLIES: &[(&str, Shape)] = &[("GetCallerIdentity", Shape::Filled("Account"))];

/// A role to assume.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Role {
    /// Its ARN.
    pub arn: String,
    /// What its trust policy asks for as `sts:ExternalId`.
    pub external_id: Option<String>,
}

type RoleFor = Box<dyn Fn(&str) -> Option<Role> + Send + Sync>;

/// Empty until the login has worked, so that a failure is tried again for the next source.
type Login = Arc<OnceCell<Arc<Account>>>;

/// The session's own credentials, and the roles that are assumed with them.
pub struct Logins {
    base: SdkConfig,
    silences: Arc<Silences>,
    pub shares: Shares,
    /// By account. Each is assumed even in the account of the session's own credentials.
    named: BTreeMap<String, String>,
    /// For any other account but that one.
    pub role_for: RoleFor,
    accounts: Mutex<HashMap<Option<Role>, Login>>,
}

pub struct Account {
    /// As STS tells it.
    pub id: String,
    /// The ARN of the credentials.
    pub caller: String,
    pub config: SdkConfig,
    silences: Arc<Silences>,
    share: Share,
    clients: Mutex<HashMap<Option<String>, Arc<Clients>>>,
}

impl Logins {
    pub fn new(base: SdkConfig, named: BTreeMap<String, String>, silences: Arc<Silences>) -> Self {
        Self {
            base,
            silences,
            shares: Shares::default(),
            named,
            role_for: Box::new(|_| None),
            accounts: Mutex::default(),
        }
    }

    /// The way into the account `owner`, or without one into that of the session's own credentials.
    ///
    /// STS is asked in the SDK's own region if there is one, and else in `region`. Its tokens are valid everywhere, and
    /// a resource's region may have STS switched off, or be one that only its own account has enabled.
    pub async fn account(&self, owner: Option<&str>, region: &str) -> Result<Arc<Account>, Unread> {
        let region = self.base.region().map_or(region, AsRef::as_ref);
        let named =
            owner.and_then(|owner| self.named.get(owner)).map(|arn| Role { arn: arn.clone(), external_id: None });
        let mut account = self.once(named, region).await?;
        let Some(owner) = owner.filter(|owner| *owner != account.id) else { return Ok(account) };
        if let Some(role) = (self.role_for)(owner).filter(|_| !self.named.contains_key(owner)) {
            account = self.once(Some(role), region).await?;
        }
        if owner != account.id {
            let detail = format!("it is in account {owner}, and the credentials are for {}", account.id);
            return Err(Unread::new(Cause::OtherAccount, detail));
        }
        Ok(account)
    }

    async fn once(&self, role: Option<Role>, region: &str) -> Result<Arc<Account>, Unread> {
        let cell = self.accounts.lock().expect("noting a role does not panic").entry(role.clone()).or_default().clone();
        cell.get_or_try_init(|| self.log_in(role.as_ref(), region)).await.cloned().map_err(|error| {
            let Unread { cause, detail } = error.into();
            match &role {
                Some(role) => Unread::new(cause, format!("assuming {}: {detail}", role.arn)),
                None => Unread::new(cause, detail),
            }
        })
    }

    async fn log_in(&self, role: Option<&Role>, region: &str) -> Result<Arc<Account>> {
        let mut config = in_region(&self.base, region);
        let to_sts = |config: &SdkConfig| {
            Connections::new(config.clone(), Some(region.to_owned()), self.silences.clone()).to("sts").0
        };
        if let Some(Role { arn, external_id }) = role {
            let provider = AssumeRoleProvider::builder(arn).session_name("truedrift").configure(&to_sts(&config));
            let provider = external_id.iter().fold(provider, |provider, id| provider.external_id(id));
            let provider = SharedCredentialsProvider::new(provider.build().await);
            config = config.into_builder().credentials_provider(provider).build();
        }
        let sts = aws_sdk_sts::config::Builder::from(&to_sts(&config)).interceptor(ShapeCheck::new(STS_REPLIES));
        let caller = aws_sdk_sts::Client::from_conf(sts.build()).get_caller_identity().send().await?;
        let id = caller.account.ok_or_else(|| Unread::new(Cause::Failed, "GetCallerIdentity named no account"))?;
        let (caller, share) = (caller.arn.unwrap_or_else(|| id.clone()), self.shares.of(&id));
        Ok(Arc::new(Account { id, caller, config, silences: self.silences.clone(), share, clients: Mutex::default() }))
    }
}

impl Account {
    /// The clients of one region. Global services share one set, as they share one rate limit.
    pub fn clients(&self, region: &str, global: bool) -> Arc<Clients> {
        let mut clients = self.clients.lock().expect("making clients does not panic");
        let make = |key: &Option<String>| {
            let connections = Connections::new(in_region(&self.config, region), key.clone(), self.silences.clone());
            Arc::new(Clients::new(connections, terms_of, self.share.clone()))
        };
        clients.entry((!global).then(|| region.to_owned())).or_insert_with_key(make).clone()
    }
}

fn terms_of(name: &str) -> Terms {
    let service = SERVICES.iter().find(|service| service.name == name).expect("every client has a service");
    Terms { rate: service.rate, replies: service.replies }
}

fn in_region(config: &SdkConfig, region: &str) -> SdkConfig {
    config.to_builder().region(Region::new(region.to_owned())).build()
}
