//! What reading a root module comes to.

use std::io;
use std::path::PathBuf;

use crate::ignore::Ignore;

/// The ignores of a root module and of all that it calls.
#[derive(Debug, Default)]
pub struct Derived {
    /// None of them names a source.
    pub ignores: Vec<Ignore>,
    /// What the files ask to ignore in a way that no ignore could be made from.
    pub warnings: Vec<String>,
}

/// Why no ignores could be derived.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder cannot be read.
    #[error("cannot read {}", path.display())]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A file is not valid HCL or JSON.
    #[error("{}, line {line}: {message}", path.display())]
    Syntax {
        /// The file.
        path: PathBuf,
        /// Counted from 1.
        line: usize,
        /// What is wrong. It quotes nothing of the file.
        message: String,
    },
    /// This folder is no root module.
    #[error("{} holds no Terraform files; give the folder of a root module", .0.display())]
    NoFiles(PathBuf),
    /// The module at this address is not on disk.
    #[error("{0} has not been downloaded; run `terraform init -backend=false` first")]
    NotDownloaded(String),
    /// The module at this address calls itself.
    #[error("{0} calls a module that it is itself part of")]
    Cycle(String),
}
