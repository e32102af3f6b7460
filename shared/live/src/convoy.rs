//! Reads of one place that begin together share their calls, so that the keys of many states fill one batch.
//!
//! No request leaves before the last has joined. So a read is never answered from before it began, which the guards
//! against alerting during an apply rely on.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use tokio::time::Instant;

use crate::clients::Clients;
use crate::reader::{Aws, OptIns};

/// Longer than the checks of a run differ in the time that they take to look at their locks.
const BOARDING: Duration = Duration::from_millis(100);

/// The members are polled one after the other, so a batch waits for the keys of the rest.
const BATCH_WAITS: Duration = Duration::from_millis(10);

pub struct Convoy {
    pub aws: Aws,
    /// Every member polls it, so that it outlasts the first to finish.
    pub calls: Shared<BoxFuture<'static, ()>>,
    leaves_at: Instant,
}

/// An account, and its region unless the services are global.
type Place = (String, Option<String>);

/// The newest of each place. It keeps no reply alive.
#[derive(Default)]
pub struct Convoys(Mutex<HashMap<Place, Weak<Convoy>>>);

impl Convoys {
    /// Ends when the convoy leaves.
    pub async fn join(&self, place: Place, clients: Arc<Clients>, opt_ins: OptIns) -> Arc<Convoy> {
        let convoy = {
            let mut newest = self.0.lock().expect("noting a place does not panic");
            let boarding = newest.get(&place).and_then(Weak::upgrade).filter(|one| Instant::now() < one.leaves_at);
            boarding.unwrap_or_else(|| {
                let (aws, calls) = Aws::batching_for(BATCH_WAITS, clients, &place.0, opt_ins);
                let convoy =
                    Arc::new(Convoy { aws, calls: calls.boxed().shared(), leaves_at: Instant::now() + BOARDING });
                newest.insert(place, Arc::downgrade(&convoy));
                convoy
            })
        };
        tokio::time::sleep_until(convoy.leaves_at).await;
        convoy
    }
}
