//! The plugins under the user's folders. A state only ever picks from this list, so its text never becomes a path.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each engine files the same providers under the name of its own registry.
const REGISTRIES: [&str; 2] = ["registry.terraform.io/", "registry.opentofu.org/"];

/// One build of one provider.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Installed {
    /// Such as `registry.terraform.io/hashicorp/aws`.
    pub provider: String,
    /// Such as `6.46.0`.
    pub version: String,
    /// Such as `linux_amd64`.
    pub platform: String,
    /// The program to run.
    pub program: PathBuf,
}

/// Why a folder gives no plugins.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is missing, or may not be read.
    #[error("cannot read {}", .0.display())]
    Unreadable(PathBuf, #[source] io::Error),
    /// It has another layout, such as that of a packed mirror.
    #[error(
        "{} holds no plugin: expected HOST/NAMESPACE/TYPE/VERSION/OS_ARCH/terraform-provider-TYPE*, as in \
         .terraform/providers after `terraform init`. A mirror's ZIPs must be unpacked",
        .0.display()
    )]
    Empty(PathBuf),
    /// They were installed for another machine.
    #[error("none of the plugins is built for {}", platform())]
    OtherPlatform,
}

/// This machine, as the folders of plugins name it.
pub fn platform() -> String {
    let system = std::env::consts::OS.replace("macos", "darwin");
    format!("{system}_{}", std::env::consts::ARCH.replace("x86_64", "amd64").replace("aarch64", "arm64"))
}

/// Every plugin of every platform in `folders`: `.terraform/providers`, a plugin cache or an unpacked mirror.
///
/// Links are followed, since Terraform itself links `.terraform/providers` into its cache.
pub fn installed(folders: &[PathBuf]) -> Result<Vec<Installed>, Error> {
    let mut all = Vec::new();
    for folder in folders {
        let unreadable = |error| Error::Unreadable(folder.clone(), error);
        let root = std::path::absolute(folder).map_err(unreadable)?;
        fs::read_dir(&root).map_err(unreadable)?;
        let before = all.len();
        gather(&root, &[], &mut all);
        if all.len() == before {
            return Err(Error::Empty(folder.clone()));
        }
    }
    Ok(all)
}

fn gather(folder: &Path, above: &[&str], all: &mut Vec<Installed>) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names = Vec::from_iter(entries.filter_map(|entry| entry.file_name().into_string().ok()));
    names.sort();
    let &[host, namespace, kind, version, platform] = above else {
        return names.iter().for_each(|name| gather(&folder.join(name), &[above, &[name]].concat(), all));
    };
    let is_program = |name: &&String| {
        let rest = name.strip_prefix("terraform-provider-").and_then(|rest| rest.strip_prefix(kind));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('_')) && folder.join(name).is_file()
    };
    all.extend(names.iter().find(is_program).map(|name| Installed {
        provider: format!("{host}/{namespace}/{kind}"),
        version: version.to_owned(),
        platform: platform.to_owned(),
        program: folder.join(name),
    }));
}

impl Installed {
    /// Such as `aws`.
    pub(crate) fn name(&self) -> &str {
        self.provider.rsplit('/').next().unwrap_or_default()
    }

    /// `None` unless it serves `provider`. Otherwise, the greater the better: a state does not say its version, and a
    /// newer plugin reads what an older one wrote.
    pub(crate) fn fitness_for(&self, provider: &str) -> Option<impl Ord + use<>> {
        let public =
            |address: &str| REGISTRIES.iter().find_map(|host| address.strip_prefix(host)).map(str::to_lowercase);
        let is_same = self.provider.eq_ignore_ascii_case(provider);
        let is_twin = public(provider).is_some() && public(provider) == public(&self.provider);
        (is_same || is_twin).then_some((self.release(), is_same))
    }

    /// Whether its version is the higher one.
    pub fn is_newer_than(&self, other: &Self) -> bool {
        self.release() > other.release()
    }

    /// A preview comes before the release of the same number.
    fn release(&self) -> (Vec<Option<u64>>, bool) {
        let (numbers, preview) = self.version.split_once('-').unwrap_or((&self.version, ""));
        (numbers.split('.').map(|number| number.parse().ok()).collect(), preview.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(files: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for file in files.iter().map(|file| folder.path().join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        folder
    }

    #[test]
    fn the_highest_release_of_the_same_provider_is_taken() {
        let folder = folder_with(&[
            "registry.terraform.io/acme/db/1.9.0/linux_amd64/terraform-provider-db_v1.9.0_x5",
            "registry.opentofu.org/acme/db/1.10.0/linux_amd64/terraform-provider-db",
            "registry.terraform.io/acme/db/1.10.0-rc1/linux_amd64/terraform-provider-db",
            "registry.terraform.io/acme/db/2.0.0/linux_amd64/terraform-provider-dbx",
            "registry.terraform.io/other/db/3.0.0/linux_amd64/terraform-provider-db",
            "example.com/acme/db/4.0.0/linux_amd64/terraform-provider-db",
        ]);
        let all = installed(&[folder.path().to_owned()]).unwrap();
        let best = |provider| {
            let fitting = all.iter().filter_map(|one| Some((one.fitness_for(provider)?, one.version.as_str())));
            fitting.max().map(|(_, version)| version)
        };
        assert_eq!(best("registry.terraform.io/acme/db"), Some("1.10.0"));
        assert_eq!(best("example.com/acme/db"), Some("4.0.0"));
        assert_eq!(best("example.com/acme/../acme/db"), None);
    }

    #[test]
    fn a_packed_mirror_and_a_missing_folder_are_refused() {
        let folder = folder_with(&["registry.terraform.io/acme/db/terraform-provider-db_1.0.0_linux_amd64.zip"]);
        assert!(matches!(installed(&[folder.path().to_owned()]), Err(Error::Empty(_))));
        assert!(matches!(installed(&[folder.path().join("none")]), Err(Error::Unreadable(..))));
    }
}
