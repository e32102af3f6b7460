//! The readers' session, as a configuration asks for it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use aws_config::SdkConfig;
use truedrift_config::{Accounts, Config};
use truedrift_live::{Role, Session};

/// All that a session takes from the configuration.
#[derive(PartialEq)]
struct Settings {
    roles: BTreeMap<String, String>,
    accounts: Option<Accounts>,
    reads_string_parameters: bool,
    rate_percent: u32,
}

/// A session that outlasts a check, so that the next one neither logs in again nor starts with a fresh burst.
#[derive(Default)]
pub struct KeptSession(Mutex<Option<(Settings, Arc<Session>)>>);

impl Settings {
    fn of(config: &Config) -> Self {
        Self {
            roles: config.roles.clone(),
            accounts: config.accounts().cloned(),
            reads_string_parameters: config.reads_string_parameters(),
            rate_percent: config.rate_percent(),
        }
    }
}

/// One with the roles and rates of `config`. It sends no request.
pub fn session(aws: &SdkConfig, config: &Config) -> Session {
    let Settings { roles, accounts, reads_string_parameters, rate_percent } = Settings::of(config);
    let role_for = move |account: &str| {
        let accounts = accounts.as_ref()?;
        Some(Role { arn: accounts.role_in(account)?, external_id: accounts.external_id().map(str::to_owned) })
    };
    let session = Session::new(aws, roles).assuming(role_for);
    session.reading_string_parameters(reads_string_parameters).at_rate_percent(rate_percent)
}

impl KeptSession {
    /// The last one, unless `config` asks for another.
    pub(crate) fn take_up(&self, aws: &SdkConfig, config: &Config) -> Arc<Session> {
        let (mut kept, wanted) = (self.0.lock().unwrap_or_else(PoisonError::into_inner), Settings::of(config));
        kept.take_if(|(settings, _)| *settings != wanted);
        kept.get_or_insert_with(|| (wanted, Arc::new(session(aws, config)))).1.clone()
    }
}
