//! Credentials for one account, and the proof of whose they are.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use aws_config::sts::AssumeRoleProvider;
use aws_config::{Region, SdkConfig};
use aws_credential_types::provider::SharedCredentialsProvider;
use tokio::sync::OnceCell;
use truedrift_normalize::{Cause, Unread};

use crate::clients::{Clients, Terms};
use crate::connections::{Connections, Silences};
use crate::guard::{Shape, ShapeCheck};
use crate::reader::Result;
use crate::services::SERVICES;

const STS_REPLIES: &[(&str, Shape)] = &[("GetCallerIdentity", Shape::Filled("Account"))];

/// The session's own credentials, or a role assumed with them.
pub struct Login {
    base: SdkConfig,
    role: Option<String>,
    silences: Arc<Silences>,
    /// Empty until it has worked, so a failure is tried again for the next source.
    account: OnceCell<Account>,
}

pub struct Account {
    /// As STS tells it.
    pub id: String,
    /// The ARN of the credentials.
    pub caller: String,
    pub config: SdkConfig,
    silences: Arc<Silences>,
    clients: Mutex<HashMap<Option<String>, Arc<Clients>>>,
}

impl Login {
    pub fn new(base: SdkConfig, role: Option<String>, silences: Arc<Silences>) -> Self {
        Self { base, role, silences, account: OnceCell::new() }
    }

    /// The account that these credentials belong to. STS is asked once, in `region`.
    pub async fn account(&self, region: &str) -> Result<&Account, Unread> {
        self.account.get_or_try_init(|| self.log_in(region)).await.map_err(|error| {
            let Unread { cause, detail } = error.into();
            match &self.role {
                Some(role) => Unread::new(cause, format!("assuming {role}: {detail}")),
                None => Unread::new(cause, detail),
            }
        })
    }

    async fn log_in(&self, region: &str) -> Result<Account> {
        let mut config = in_region(&self.base, region);
        let to_sts = |config: &SdkConfig| {
            Connections::new(config.clone(), Some(region.to_owned()), self.silences.clone()).to("sts").0
        };
        if let Some(role) = &self.role {
            let provider = AssumeRoleProvider::builder(role).session_name("truedrift").configure(&to_sts(&config));
            let provider = SharedCredentialsProvider::new(provider.build().await);
            config = config.into_builder().credentials_provider(provider).build();
        }
        let sts = aws_sdk_sts::config::Builder::from(&to_sts(&config)).interceptor(ShapeCheck::new(STS_REPLIES));
        let caller = aws_sdk_sts::Client::from_conf(sts.build()).get_caller_identity().send().await?;
        let id = caller.account.ok_or_else(|| Unread::new(Cause::Failed, "GetCallerIdentity named no account"))?;
        let caller = caller.arn.unwrap_or_else(|| id.clone());
        Ok(Account { id, caller, config, silences: self.silences.clone(), clients: Mutex::default() })
    }
}

impl Account {
    /// The clients of one region. Global services share one set, as they share one rate limit.
    pub fn clients(&self, region: &str, global: bool) -> Arc<Clients> {
        let mut clients = self.clients.lock().expect("making clients does not panic");
        let make = |key: &Option<String>| {
            let connections = Connections::new(in_region(&self.config, region), key.clone(), self.silences.clone());
            Arc::new(Clients::new(connections, terms_of))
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
