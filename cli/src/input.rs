//! From the command's arguments to parsed sources. One that cannot be loaded does not stop the others.

use std::fs::File;
use std::io::{self, Read};

use anyhow::ensure;
use aws_config::SdkConfig;
use futures::{StreamExt, stream};
use tokio::sync::OnceCell;
use truedrift_check::bucket::Buckets;
use truedrift_check::{Config, Location};
use truedrift_sources::{Kind, LARGEST_SOURCE, Source};

/// The name of a piped source that was given none.
pub const STANDARD_INPUT: &str = "standard input";

const FETCHES_AT_ONCE: usize = 16;

/// A source as it was loaded.
pub struct Input {
    pub name: String,
    /// Where it is in S3, and the ETag that was read.
    pub object: Option<(Location, String)>,
    /// With nothing read from AWS yet. Or why it could not be fetched or parsed.
    pub source: Result<Source, String>,
}

/// The sources, and the prefixes that were listed to find them.
pub async fn load(
    arguments: &[String],
    name: Option<&str>,
    config: &Config,
    aws: &impl AsyncFn() -> SdkConfig,
) -> anyhow::Result<(Vec<Input>, Vec<Location>)> {
    let is_prefix = |argument: &String| argument.parse::<Location>().is_ok_and(|location| location.is_prefix());
    ensure!(name.is_none() || (arguments.len() == 1 && !is_prefix(&arguments[0])), "--name takes exactly one source");
    ensure!(arguments.iter().filter(|argument| *argument == "-").count() < 2, "standard input can be read only once");

    let (mut inputs, mut prefixes) = (Vec::new(), Vec::new());
    let buckets = OnceCell::new();
    for argument in arguments {
        if !argument.starts_with("s3://") {
            inputs.push(local(argument));
            continue;
        }
        let location: Location = argument.parse().map_err(|hint| anyhow::anyhow!("{argument}: {hint}"))?;
        let buckets = buckets.get_or_init(async || Buckets::new(&aws().await)).await;
        if !location.is_prefix() {
            inputs.push(fetch(buckets, location).await);
            continue;
        }
        match under(buckets, &location, config).await {
            Ok(found) => {
                inputs.extend(found);
                prefixes.push(location);
            }
            Err(error) => inputs.push(Input { name: argument.clone(), object: None, source: Err(error) }),
        }
    }
    if let (Some(name), [only]) = (name, &mut inputs[..]) {
        name.clone_into(&mut only.name);
    }
    Ok((inputs, prefixes))
}

fn local(argument: &str) -> Input {
    let (name, bytes) = match argument {
        "-" => (STANDARD_INPUT, read_within(io::stdin(), LARGEST_SOURCE)),
        path => (path, File::open(path).and_then(|file| read_within(file, LARGEST_SOURCE))),
    };
    let source = bytes.map_err(|error| format!("cannot read it: {error}")).and_then(|bytes| parse(&bytes));
    Input { name: name.to_owned(), object: None, source }
}

/// Stops one byte past `limit`, which is enough for a parser to name it.
pub fn read_within(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

async fn fetch(buckets: &Buckets, location: Location) -> Input {
    let name = location.to_string();
    match buckets.fetch(&location, None).await {
        Ok(Some(object)) => Input { name, source: parse(&object.bytes), object: Some((location, object.etag)) },
        Ok(None) => {
            Input { name, object: None, source: Err("there is no such object; end a prefix with a slash".to_owned()) }
        }
        Err(error) => Input { name, object: None, source: Err(error.to_string()) },
    }
}

async fn under(buckets: &Buckets, prefix: &Location, config: &Config) -> Result<Vec<Input>, String> {
    let listed = buckets.list_watched(prefix, &config.watch).await.map_err(|error| error.to_string())?;
    if listed.is_empty() {
        return Err("no key under it matches the patterns of watch.include, by default *.tfstate".to_owned());
    }
    let fetches = stream::iter(listed).map(|listed| fetch(buckets, listed.location)).buffered(FETCHES_AT_ONCE);
    let mut inputs: Vec<_> = fetches.collect().await;
    // A stored plan tells of the day that it was made.
    inputs.retain(|input| !input.source.as_ref().is_ok_and(|source| source.kind == Kind::Plan));
    Ok(inputs)
}

fn parse(bytes: &[u8]) -> Result<Source, String> {
    truedrift_sources::parse(bytes).map_err(|error| error.to_string())
}
