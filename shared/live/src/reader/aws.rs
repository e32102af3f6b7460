//! A reader's view of one region of one account.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use super::replies::Replies;
use crate::clients::Clients;

/// What is read only if the user asks for it.
#[derive(Clone, Copy, Default)]
pub struct OptIns {
    pub string_parameters: bool,
}

/// Has a client for each service (`aws.rds()`), and the replies of the current check. Cheap to clone.
#[derive(Clone)]
pub struct Aws {
    clients: Arc<Clients>,
    account: Arc<str>,
    pub opt_ins: OptIns,
    pub(super) replies: Arc<Replies>,
}

impl Aws {
    /// The future makes the shared calls. It must be polled beside the readers, and never ends before them.
    pub fn new(clients: Arc<Clients>, account: &str, opt_ins: OptIns) -> (Self, impl Future<Output = ()> + use<>) {
        Self::batching_for(Duration::ZERO, clients, account, opt_ins)
    }

    /// The same, where each call waits this long for more keys.
    pub fn batching_for(
        wait: Duration,
        clients: Arc<Clients>,
        account: &str,
        opt_ins: OptIns,
    ) -> (Self, impl Future<Output = ()> + use<>) {
        let (replies, calls) = Replies::new(wait);
        (Self { clients, account: account.into(), opt_ins, replies: Arc::new(replies) }, calls)
    }

    pub fn account(&self) -> &str {
        &self.account
    }
}

impl Deref for Aws {
    type Target = Clients;

    fn deref(&self) -> &Clients {
        &self.clients
    }
}
