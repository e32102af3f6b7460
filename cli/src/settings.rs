//! Options that several commands share.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Context;
use aws_config::{Region, SdkConfig};
use truedrift_check::Config;

use crate::input::read_within;

const DEFAULT_CONFIG: &str = "truedrift.toml";

#[derive(clap::Args)]
pub struct Settings {
    /// The AWS region, for resources that name none
    #[arg(long)]
    pub region: Option<String>,

    #[command(flatten)]
    pub anywhere: Anywhere,
}

/// Those that hold in any region.
#[derive(clap::Args)]
pub struct Anywhere {
    /// The configuration [default: ./truedrift.toml, if present]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// The AWS profile
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
}

impl Settings {
    pub fn config(&self) -> anyhow::Result<Config> {
        let Some(path) =
            self.anywhere.config.as_deref().or(Some(Path::new(DEFAULT_CONFIG)).filter(|path| path.exists()))
        else {
            return Ok(Config::default());
        };
        let bytes = File::open(path).and_then(|file| read_within(file, Config::LARGEST));
        let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
        Config::parse(&bytes).with_context(|| path.display().to_string())
    }

    pub async fn aws(&self) -> SdkConfig {
        let mut loader = aws_config::from_env();
        if let Some(region) = &self.region {
            loader = loader.region(Region::new(region.clone()));
        }
        if let Some(profile) = &self.anywhere.profile {
            loader = loader.profile_name(profile);
        }
        loader.load().await
    }
}
