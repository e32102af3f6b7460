//! The one way from a source to its alerts, which the command, the functions and the simulation all take.
//!
//! A [`Pipeline`] reads a [`source`] and has it judged, while a [`guard`] keeps runs in progress and what other states
//! own from raising an alarm. The [`news`] is written to the [`Ledger`] together with the alert that tells it, and is
//! then delivered as a [`message`]. All I/O goes through a [`backend`] and a [`cloud`].
//!
//! ```
//! use truedrift_alert::cloud::AwsCloud;
//! use truedrift_alert::source::Input;
//! use truedrift_alert::{Pipeline, Request};
//! use truedrift_check::{Config, Scope};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() {
//! let plan = br#"{"format_version": "1.2", "planned_values": {}, "resource_drift": [{
//!     "address": "aws_sqs_queue.jobs", "mode": "managed", "type": "aws_sqs_queue",
//!     "change": {"actions": ["update"], "before": {"delay_seconds": 0}, "after": {"delay_seconds": 9}}
//! }]}"#;
//! let inputs = [Input::of_bytes("plan.json", plan.to_vec())];
//!
//! // A plan holds its own live side, and without a ledger nothing is sent, so no request is made.
//! let (cloud, config) = (AwsCloud::new(&aws_config::SdkConfig::builder().build()), Config::default());
//! let pipeline = Pipeline::new(&cloud, &config, &inputs);
//! let visit = pipeline.check(Request::Loaded(&inputs[0]), &Scope::Whole).await;
//! assert_eq!(visit.report.unwrap().drift().count(), 1);
//! # }
//! ```

#![warn(missing_docs)]

mod accepting;
pub mod backend;
pub mod cloud;
mod delivery;
mod error;
pub mod guard;
mod ledger;
mod listeners;
pub mod message;
pub mod news;
mod pipeline;
mod renamed;
pub mod runtime;
pub mod source;

pub use accepting::{Accepted, Refusal};
pub use delivery::Delivery;
pub use error::Error;
pub use ledger::Ledger;
pub use news::result::Attempt;
pub use pipeline::{Checkable, KnownResult, Outcome, Pipeline, Request, Seat, Sweep, Visit};
#[doc(hidden)]
pub use renamed::*;
pub use truedrift_ledger::records::{Acceptance, Annex, Consent, Outbox, SourceRecord, StoredSource, alert};
