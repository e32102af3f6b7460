//! The module's `provider_plugins`: which programs a deployment may run, and where they are.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use sha2::{Digest, Sha256};
use truedrift_check::Location;
use truedrift_check::bucket::PLUGIN_SUFFIX;

/// What `truedrift providers upload` prints, and the module hands to `reconcile`.
#[derive(Clone, Debug, Deserialize)]
pub struct PinnedPlugins {
    /// The folder that holds them.
    #[serde(deserialize_with = "parsed")]
    pub url: Location,
    /// By `HOST/NAMESPACE/TYPE`.
    pub programs: BTreeMap<String, Pin>,
}

/// One build of a plugin.
#[derive(Clone, Debug, Deserialize)]
pub struct Pin {
    /// The provider's version.
    pub version: String,
    /// Of the program.
    #[serde(deserialize_with = "parsed")]
    pub sha256: Checksum,
    /// The program's size.
    pub bytes: u64,
}

impl Pin {
    /// Its object in `folder`, which is named by its content.
    pub fn object_in(&self, folder: &Location) -> Location {
        folder.join(&format!("{}{PLUGIN_SUFFIX}", self.sha256))
    }
}

/// A SHA-256, written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Checksum(pub [u8; 32]);

impl Checksum {
    /// Reads the file in parts.
    pub fn of_file(path: &Path) -> io::Result<Self> {
        let (mut file, mut digest, mut part) = (File::open(path)?, Sha256::new(), vec![0; 1 << 20]);
        loop {
            match file.read(&mut part)? {
                0 => return Ok(Self(digest.finalize().into())),
                length => digest.update(&part[..length]),
            }
        }
    }
}

impl FromStr for Checksum {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FAULT: &str = "expected a SHA-256 of 64 hexadecimal digits";
        let digits: Option<Vec<u32>> = text.chars().map(|digit| digit.to_digit(16)).collect();
        let digits = digits.filter(|digits| digits.len() == 64).ok_or(FAULT)?;
        Ok(Self(std::array::from_fn(|at| (digits[2 * at] * 16 + digits[2 * at + 1]) as u8)))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = &'static str>>(text: D) -> Result<T, D::Error> {
    String::deserialize(text)?.parse().map_err(serde::de::Error::custom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checksum_is_64_hexadecimal_digits_and_so_cannot_name_a_path() {
        let text = "00ff10a9".repeat(8);
        let checksum: Checksum = text.parse().unwrap();
        assert_eq!((&checksum.0[..4], checksum.to_string()), (&[0, 255, 16, 169][..], text.clone()));
        for wrong in [text[1..].to_owned(), format!("{text}0"), format!("../{}", &text[3..]), "é".repeat(32)] {
            assert!(wrong.parse::<Checksum>().is_err(), "{wrong}");
        }
    }
}
