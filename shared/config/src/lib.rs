//! `truedrift.toml`, shared by the command and the functions, and the ignores [`derived`] from Terraform files. No SDK.
//!
//! ```
//! use truedrift_config::Config;
//! use truedrift_normalize::{Finding, Verdict};
//!
//! let file = br#"
//!     [[ignore]]
//!     address = "aws_ecs_service.*"
//!     attribute = "task_definition"
//!     reason = "the deploy pipeline owns it"
//! "#;
//! let mut findings = [Finding {
//!     address: "aws_ecs_service.api".into(),
//!     attribute: Some("task_definition".into()),
//!     ..Finding::default()
//! }];
//! Config::parse(file)?.apply_ignores("api.tfstate", &mut findings, jiff::civil::date(2027, 3, 1));
//! assert_eq!(findings[0].verdict, Verdict::Ignored);
//! # Ok::<(), truedrift_config::Error>(())
//! ```

#![warn(missing_docs)]

mod accounts;
mod config;
pub mod derived;
mod glob;
mod ignore;
mod ignoring;
mod index;
mod matcher;
mod pattern;
mod printable;
mod provider;
mod route;
mod sections;
mod severity;
mod suggestion;
mod target;
mod unmanaged;
mod value;

pub use accounts::Accounts;
pub use config::{Config, Error};
pub use ignore::Ignore;
pub use ignoring::CheckedSource;
pub use pattern::Pattern;
pub use printable::printable;
pub use route::Route;
pub use sections::{Alerts, Format, Topic, TopicArn, Watch};
pub use suggestion::suggested_ignore;
pub use unmanaged::Unmanaged;
