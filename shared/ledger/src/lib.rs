//! What is remembered between checks. No SDK: a [`Store`] stands for S3.
//!
//! The [`records`] are plain data, [`objects`] reads them and changes them with conditional writes, and the
//! [`inventory`] says which source holds and owns what.
//!
//! ```
//! use futures::FutureExt;
//! use truedrift_ledger::objects::{self, Edit};
//! use truedrift_ledger::records::StoredSource;
//! use truedrift_ledger::{MemoryStore, keys};
//!
//! let (store, key) = (MemoryStore::default(), keys::source("orders"));
//! let count = |stored: &mut StoredSource| {
//!     stored.record.revision += 1;
//!     Edit::Write(stored.record.revision)
//! };
//! let update = || objects::update(&store, &key, count).now_or_never().unwrap().unwrap();
//! assert_eq!([update(), update()], [1, 2]);
//! ```

#![warn(missing_docs)]

pub mod inventory;
pub mod keys;
pub mod objects;
pub mod records;
mod store;

pub use store::{MemoryStore, Store, Stored};
