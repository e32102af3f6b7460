//! Credentials for one account, and the proof of whose they are.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use aws_config::sts::AssumeRoleProvider;
use aws_config::{Region, SdkConfig};
use aws_credential_types::provider::SharedCredentialsProvider;
use tokio::sync::OnceCell;
use truedrift_normalize::{Cause, Unread};

use crate::reader::Result;
use crate::services::Clients;

/// The session's own credentials, or a role assumed with them.
pub struct Login {
    base: SdkConfig,
    role: Option<String>,
    /// Empty until it has worked, so a failure is tried again for the next source.
    account: OnceCell<Account>,
}

pub struct Account {
    /// As STS tells it.
    pub id: String,
    config: SdkConfig,
    clients: Mutex<HashMap<Option<String>, Arc<Clients>>>,
}

impl Login {
    pub fn new(base: SdkConfig, role: Option<String>) -> Self {
        Self { base, role, account: OnceCell::new() }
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
        if let Some(role) = &self.role {
            let provider = AssumeRoleProvider::builder(role).session_name("truedrift").configure(&config).build().await;
            config = config.into_builder().credentials_provider(SharedCredentialsProvider::new(provider)).build();
        }
        let caller = aws_sdk_sts::Client::new(&config).get_caller_identity().send().await?;
        let id = caller.account.ok_or_else(|| Unread::new(Cause::Failed, "GetCallerIdentity named no account"))?;
        Ok(Account { id, config, clients: Mutex::default() })
    }
}

impl Account {
    /// The clients of one region. Global services share one set, as they share one rate limit.
    pub fn clients(&self, region: &str, global: bool) -> Arc<Clients> {
        let mut clients = self.clients.lock().expect("making clients does not panic");
        let entry = clients.entry((!global).then(|| region.to_owned()));
        entry.or_insert_with(|| Arc::new(Clients::new(in_region(&self.config, region)))).clone()
    }
}

fn in_region(config: &SdkConfig, region: &str) -> SdkConfig {
    config.to_builder().region(Region::new(region.to_owned())).build()
}
