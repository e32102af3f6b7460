//! `truedrift providers`.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use truedrift_alert::runtime::plugins::{Checksum, Pin, PinnedPlugins};
use truedrift_check::Location;
use truedrift_check::bucket::Buckets;
use truedrift_plugins::Installed;

use crate::output::tell;
use crate::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Put plugins in S3 for the deployment, and print its variable `provider_plugins`
    Upload(Upload),
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    truedrift providers upload .terraform/providers s3://acme-drift/plugins/ > infra/example/plugins.auto.tfvars")]
pub struct Upload {
    /// A .terraform/providers folder, a plugin cache or an unpacked mirror
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// Where to put them: s3://BUCKET/PREFIX/
    #[arg(value_parser = folder_url)]
    url: Location,

    /// That of the functions
    #[arg(long, default_value = "x86_64", value_parser = ["x86_64", "arm64"])]
    architecture: String,

    #[command(flatten)]
    settings: Settings,
}

pub async fn run(Command::Upload(args): Command, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let platform = if args.architecture == "arm64" { "linux_arm64" } else { "linux_amd64" };
    let builds = newest_builds(truedrift_plugins::installed(&args.folders)?, platform)?;
    let buckets = Buckets::new(&args.settings.aws().await);

    let mut pinned = PinnedPlugins { url: args.url, programs: BTreeMap::new() };
    // A mirror may link one program under the names of two registries.
    let mut checksums = HashMap::new();
    for Installed { provider, version, program, .. } in builds {
        let unreadable = || format!("cannot read {}", program.display());
        let file = program.canonicalize().with_context(unreadable)?;
        let sha256 = checksums.get(&file).copied().map_or_else(|| Checksum::of_file(&file), Ok);
        let (sha256, size) = (sha256.with_context(unreadable)?, file.metadata().with_context(unreadable)?.len());
        let pin = Pin { version, sha256, bytes: size };

        let object = pin.object_in(&pinned.url);
        let is_new = buckets.put_file(&object, &file, &sha256.0).await;
        let is_new = is_new.with_context(|| format!("cannot upload {} to {}", program.display(), pinned.url))?;
        tell(&format!("{provider} {} {}", pin.version, if is_new { "is uploaded" } else { "is already there" }));
        checksums.insert(file, sha256);
        pinned.programs.insert(provider, pin);
    }
    print(&pinned, &args.architecture, out)?;
    Ok(ExitCode::SUCCESS)
}

fn folder_url(text: &str) -> Result<Location, &'static str> {
    let url = text.parse::<Location>().map_err(|_| "expected s3://BUCKET/PREFIX/")?.join("");
    if !is_plain(&url.to_string()) {
        return Err("use only letters, digits and any of / . _ - : + =");
    }
    Ok(url)
}

/// Whether it means itself in Terraform's strings and in IAM's resources.
fn is_plain(text: &str) -> bool {
    text.chars().all(|letter| letter.is_ascii_alphanumeric() || "/._-:+=".contains(letter))
}

/// One for each provider.
fn newest_builds(installed: Vec<Installed>, platform: &str) -> anyhow::Result<Vec<Installed>> {
    let mut newest = BTreeMap::<String, Option<Installed>>::new();
    for build in installed {
        let best = newest.entry(build.provider.clone()).or_default();
        if build.platform == platform && best.as_ref().is_none_or(|best| build.is_newer_than(best)) {
            *best = Some(build);
        }
    }
    for (provider, _) in newest.iter().filter(|(_, build)| build.is_none()) {
        tell(&format!("warning: {provider} is left out, since it has no build for {platform}"));
    }
    let builds = Vec::from_iter(newest.into_values().flatten());
    ensure!(
        !builds.is_empty(),
        "there is no plugin for {platform}: `terraform providers mirror -platform={platform} DIR` fetches them as ZIPs, \
         which unpack to HOST/NAMESPACE/TYPE/VERSION/{platform}"
    );
    for Installed { provider, version, program, .. } in &builds {
        ensure!(is_plain(provider) && is_plain(version), "{} names no provider and version", program.display());
    }
    Ok(builds)
}

/// As `terraform fmt` would leave it, for a module block or a .tfvars file.
fn print(
    PinnedPlugins { url, programs }: &PinnedPlugins,
    architecture: &str,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    writeln!(out, "provider_plugins = {{")?;
    writeln!(out, "  url          = \"{url}\"")?;
    writeln!(out, "  architecture = \"{architecture}\"")?;
    writeln!(out, "  programs = {{")?;
    for (provider, Pin { version, sha256, bytes }) in programs {
        writeln!(out, "    \"{provider}\" = {{")?;
        writeln!(out, "      version = \"{version}\"")?;
        writeln!(out, "      sha256  = \"{sha256}\"")?;
        writeln!(out, "      bytes   = {bytes}")?;
        writeln!(out, "    }}")?;
    }
    Ok(writeln!(out, "  }}\n}}")?)
}
