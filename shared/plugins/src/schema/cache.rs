//! Schemas on disk. Asking the AWS plugin for its own costs more than reading a hundred resources. They hold no values.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use prost::Message;
use prost::bytes::Bytes;
use truedrift_normalize::digest;

use crate::protocol::Version;
use crate::protocol::messages::SchemaReply;

/// Goes up when [`SchemaReply`] gains a field, which an older entry would lack.
const FIELDS: u8 = 2;

/// The place of one program's schemas. A new build at the same path takes the place of the old.
pub(crate) struct Cache {
    file: PathBuf,
    build: String,
}

/// A file that was cut short would still be a valid [`SchemaReply`], but is no valid entry.
#[derive(Message)]
struct Entry {
    #[prost(bytes = "bytes", tag = "1")]
    reply: Bytes,
    #[prost(string, tag = "2")]
    build: String,
}

impl Cache {
    pub fn of(folder: &Path, program: &Path, protocol: Version) -> Option<Self> {
        let (program, about) = (program.canonicalize().ok()?, program.metadata().ok()?);
        let modified = about.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
        let build = format!("{FIELDS} {} {} {}", protocol as u8, about.len(), modified.as_nanos());
        Some(Self { file: folder.join(digest(&[&program.to_string_lossy()], 16)), build })
    }

    pub fn load(&self) -> Option<SchemaReply> {
        let entry = Entry::decode(Bytes::from(std::fs::read(&self.file).ok()?)).ok()?;
        SchemaReply::decode((entry.build == self.build).then_some(entry.reply)?).ok()
    }

    /// Keeps only what a plugin allows to be kept: the others do not work unless they were asked.
    pub fn store(&self, reply: &SchemaReply) {
        if reply.capabilities.as_ref().is_some_and(|capabilities| capabilities.schema_call_is_optional)
            && let Err(error) = self.write(&Entry { reply: reply.encode_to_vec().into(), build: self.build.clone() })
        {
            tracing::debug!("cannot cache a schema in {}: {error}", self.file.display());
        }
    }

    fn write(&self, entry: &Entry) -> io::Result<()> {
        let folder = self.file.parent().unwrap_or(&self.file);
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&entry.encode_to_vec())?;
        file.persist(&self.file).map(drop).map_err(io::Error::from)
    }
}
