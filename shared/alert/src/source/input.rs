//! A source as it was loaded.

use jiff::Timestamp;
use truedrift_check::Location;
use truedrift_check::bucket::Object;
use truedrift_sources::{Document, Kind};

/// A source of which nothing has been read live yet.
#[non_exhaustive]
pub struct Input {
    /// What reports, alerts and the ledger call it.
    pub name: String,
    /// Where it is in S3.
    pub version: Option<Version>,
    /// Or why it could not be fetched or parsed.
    pub document: Result<Document, String>,
    /// It could not be fetched, for a reason that may pass.
    pub may_recover: bool,
    /// Other sources come under the same name, so a plan says nothing of the last one's drift.
    pub is_nameless: bool,
}

/// The object that was read.
#[non_exhaustive]
pub struct Version {
    /// Its bucket and key.
    pub location: Location,
    /// What it must still have once AWS is read.
    pub etag: String,
    /// When it was written.
    pub modified: Timestamp,
}

impl Input {
    /// From a file or a pipe.
    pub fn of_bytes(name: &str, bytes: Vec<u8>) -> Self {
        Self { document: Document::parse(bytes).map_err(|error| error.to_string()), ..Self::failed(name, "") }
    }

    /// From S3.
    pub fn of_object(location: &Location, Object { bytes, etag, modified, .. }: Object) -> Self {
        let version = Version { location: location.clone(), etag, modified };
        Self { version: Some(version), ..Self::of_bytes(&location.to_string(), bytes) }
    }

    /// One that could not be loaded.
    pub fn failed(name: &str, cause: impl ToString) -> Self {
        let document = Err(cause.to_string());
        Self { name: name.to_owned(), version: None, document, may_recover: false, is_nameless: false }
    }

    /// `None` if it could not be loaded.
    pub fn kind(&self) -> Option<Kind> {
        self.document.as_ref().ok().map(Document::kind)
    }
}
