//! Where something is in S3.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// An object, or a prefix, written `s3://bucket/key`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Location {
    /// The bucket's name.
    pub bucket: String,
    /// Without a leading slash.
    pub key: String,
}

impl Location {
    /// Checks neither name.
    pub fn new(bucket: impl Into<String>, key: impl Into<String>) -> Self {
        Self { bucket: bucket.into(), key: key.into() }
    }

    /// Whether it names a folder, or the whole bucket.
    pub fn is_prefix(&self) -> bool {
        self.key.is_empty() || self.key.ends_with('/')
    }

    /// Whether a listing of this would show `object`.
    pub fn contains(&self, object: &Self) -> bool {
        self.bucket == object.bucket && object.key.starts_with(&self.key)
    }

    /// The fewest of these `prefixes` whose listings show as much as all.
    pub fn outermost(prefixes: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut prefixes = Vec::from_iter(prefixes);
        prefixes.sort();
        prefixes.dedup_by(|inner, outer| outer.contains(inner));
        prefixes
    }

    /// `name` in the folder that this names, with or without its last slash.
    pub fn join(&self, name: &str) -> Self {
        let slash = if self.is_prefix() { "" } else { "/" };
        Self::new(&self.bucket, format!("{}{slash}{name}", self.key))
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.strip_prefix("s3://").map(|path| path.split_once('/').unwrap_or((path, ""))) {
            Some((bucket, key)) if !bucket.is_empty() => Ok(Self::new(bucket, key)),
            _ => Err("expected s3://BUCKET/KEY or s3://BUCKET/PREFIX/"),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "s3://{}/{}", self.bucket, self.key)
    }
}
