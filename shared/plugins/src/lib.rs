//! Reads resources through their providers' own plugins, without Terraform.
//!
//! [`Plugins`] is the fallback of a [`Checker`](truedrift_check::Checker): it gets what no native reader knows.
//!
//! ```
//! use std::sync::Arc;
//!
//! use truedrift_check::Checker;
//! use truedrift_config::Config;
//! use truedrift_plugins::Plugins;
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let providers = tempfile::tempdir()?;
//! # let release = providers.path().join("registry.terraform.io/hashicorp/vault/5.9.0").join(truedrift_plugins::platform());
//! # std::fs::create_dir_all(&release)?;
//! # std::fs::write(release.join("terraform-provider-vault"), "")?;
//! # let (folder, aws) = (providers.path().to_owned(), aws_config::SdkConfig::builder().build());
//! let plugins = Arc::new(Plugins::under(&[folder])?);
//! let checker = Checker::new(&aws, Config::default()).with_fallback(plugins.clone());
//! // Each plugin starts when a check first needs it, and serves the later ones too.
//! plugins.stop().await;
//! # Ok(())
//! # }
//! ```

#![warn(missing_docs)]

mod aws;
mod deletion;
mod diagnosis;
mod fault;
mod installed;
mod lists;
mod plugin;
mod plugins;
mod process;
mod protocol;
mod quirks;
mod reads;
mod runner;
mod schema;
mod settings;
mod sides;
mod wire;

pub use installed::{Error, Installed, installed, platform};
pub use plugins::Plugins;
