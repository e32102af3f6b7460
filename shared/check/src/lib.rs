//! The check of one source: read what is live, judge it, report it.
//!
//! A [`Reading`] gets the live side from a function, which in a program is [`Checker::read_live`].
//!
//! ```
//! use truedrift_check::{Reading, Terms};
//! use truedrift_config::Config;
//! use truedrift_normalize::{Claims, Live, Resource};
//! use truedrift_sources::Document;
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), truedrift_sources::Error> {
//! let state = r#"{"version": 4, "resources": [{
//!     "mode": "managed", "type": "aws_sns_topic", "name": "alerts", "instances": [{"attributes": {"id": "alerts"}}]
//! }]}"#;
//! let (document, config) = (Document::parse(state.into())?, Config::default());
//! let terms = Terms::new(&config, jiff::Timestamp::now());
//! let find_nothing = async |resources: &mut [Resource]| resources.iter_mut().for_each(|one| one.live = Live::Gone);
//!
//! let reading = Reading::take("alerts.tfstate", &document, &terms, find_nothing).await;
//! let report = reading.judge(Claims::default()).report;
//! assert_eq!(report.drift().next().unwrap().address, "aws_sns_topic.alerts");
//! # Ok(())
//! # }
//! ```

#![warn(missing_docs)]

pub mod bucket;
mod call_error;
mod checker;
pub mod describe;
mod fallback;
pub mod holdings;
mod location;
mod reading;
pub mod render;
mod report;
mod scope;
mod session;
pub mod trail;
pub mod unmanaged;

pub use call_error::CallError;
pub use checker::{Checker, Observation};
pub use fallback::{FallbackReader, Handover};
pub use location::Location;
pub use reading::{Judged, Reading, Terms};
pub use report::Report;
pub use scope::Scope;
pub use session::{KeptSession, session};
#[doc(hidden)]
pub use truedrift_config::{self as config, Config, derived as ignores};
