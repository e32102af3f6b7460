//! Takes the pinned plugins from S3 to the disk, each when it is first needed.

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use truedrift_alert::runtime::plugins::{Checksum, Pin, PinnedPlugins};
use truedrift_check::bucket::Buckets;
use truedrift_check::{CallError, Location};
use truedrift_normalize::{Cause, Unread};

/// Lasts as long as the function is warm. Nothing in it is executable before its checksum has matched.
pub struct Store {
    buckets: Buckets,
    url: Location,
    folder: PathBuf,
    held: BTreeMap<Checksum, Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    is_verified: bool,
    /// The ETag of an object that did not match, which is not worth another download.
    refused: Option<String>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("is refused, since its SHA-256 is not the one that the module pins")]
    Mismatch,
    #[error("cannot be fetched: {0}")]
    Unfetched(#[from] CallError),
    #[error("cannot be stored: {0}")]
    Unstored(#[from] io::Error),
}

impl Store {
    /// Touches neither S3 nor the disk.
    pub fn new(buckets: &Buckets, pinned: &PinnedPlugins, folder: PathBuf) -> Self {
        let held = pinned.programs.values().map(|pin| (pin.sha256, Mutex::default())).collect();
        Self { buckets: buckets.clone(), url: pinned.url.clone(), folder, held }
    }

    /// Where the program is, once it is [fetched](Self::fetch).
    pub fn program(&self, pin: &Pin) -> PathBuf {
        self.folder.join(pin.sha256.to_string())
    }

    /// The error is a failure, so that the provider's open drift stays open.
    pub async fn fetch(&self, pin: &Pin) -> Result<(), Unread> {
        let (mut held, object) = (self.held[&pin.sha256].lock().await, pin.object_in(&self.url));
        if !(held.is_verified && self.program(pin).exists()) {
            held.is_verified = false;
            self.take(pin, &object, &mut held.refused).await.map_err(|fault| {
                tracing::error!(%object, "a plugin {fault}");
                Unread::new(Cause::Failed, format!("its plugin, {object}, {fault}"))
            })?;
            held.is_verified = true;
        }
        Ok(())
    }

    async fn take(&self, pin: &Pin, object: &Location, refused: &mut Option<String>) -> Result<(), Fault> {
        if refused.is_some() && self.buckets.etag(object).await? == *refused {
            return Err(Fault::Mismatch);
        }
        let program = self.program(pin);
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)?;
        // After a timeout or a crash the process is new and the disk is not. On an emulator, processes share it.
        let (path, sha256) = (program.clone(), pin.sha256);
        let (_lock, is_there) =
            spawn_blocking(move || lock_and_verify(&path, sha256)).await.map_err(io::Error::other)??;
        if is_there {
            return Ok(());
        }

        // Always the same name, so that downloads which were cut off do not add up.
        let partial = program.with_extension("partial");
        let downloaded = self.download(pin, object, &partial, refused).await;
        downloaded.inspect_err(|_| drop(fs::remove_file(&partial)))?;
        fs::rename(&partial, &program)?;
        fs::set_permissions(&program, Permissions::from_mode(0o500))?;
        tracing::info!(%object, bytes = pin.bytes, "plugin fetched");
        Ok(())
    }

    async fn download(&self, pin: &Pin, at: &Location, to: &Path, refused: &mut Option<String>) -> Result<(), Fault> {
        let (mut file, mut digest) = (File::create(to)?, Sha256::new());
        let write = |part: &[u8]| {
            digest.update(part);
            file.write_all(part).map_err(Fault::from)
        };
        let etag = self.buckets.fetch_in_parts(at, usize::try_from(pin.bytes).unwrap_or(usize::MAX), write).await?;
        if Checksum(digest.finalize().into()) != pin.sha256 {
            *refused = etag;
            return Err(Fault::Mismatch);
        }
        Ok(())
    }
}

/// Whether `program` is there and right. One that is wrong is removed.
fn lock_and_verify(program: &Path, sha256: Checksum) -> io::Result<(File, bool)> {
    let lock = File::create(program.with_extension("lock"))?;
    lock.lock()?;
    let is_there = match Checksum::of_file(program) {
        Ok(found) if found == sha256 => fs::set_permissions(program, Permissions::from_mode(0o500)).map(|()| true)?,
        Ok(_) => fs::remove_file(program).map(|()| false)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(error),
    };
    Ok((lock, is_there))
}
