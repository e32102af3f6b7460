//! From the command's arguments to parsed sources. One that cannot be loaded does not stop the others.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::ensure;
use futures::{StreamExt, stream};
use truedrift_alert::source::Input;
use truedrift_check::bucket::Buckets;
use truedrift_check::{CallError, Config, Location};
use truedrift_sources::{Kind, LARGEST_SOURCE};

/// The name of a piped source that was given none.
const STANDARD_INPUT: &str = "standard input";

const FETCHES_AT_ONCE: usize = 16;

/// The sources, and the prefixes that were listed to find them.
pub async fn load(
    arguments: &[String],
    name: Option<&str>,
    config: &Config,
    buckets: &impl AsyncFn() -> Buckets,
) -> anyhow::Result<(Vec<Input>, Vec<Location>)> {
    let is_prefix = |argument: &String| argument.parse::<Location>().is_ok_and(|location| location.is_prefix());
    ensure!(name.is_none() || (arguments.len() == 1 && !is_prefix(&arguments[0])), "--name takes exactly one source");
    ensure!(name.is_none_or(|name| !name.trim().is_empty()), "--name is empty");
    ensure!(arguments.iter().filter(|argument| *argument == "-").count() < 2, "standard input can be read only once");

    let (mut inputs, mut prefixes) = (Vec::new(), Vec::new());
    for argument in arguments {
        if !argument.starts_with("s3://") {
            inputs.push(local(argument));
            continue;
        }
        let location: Location = argument.parse().map_err(|hint| anyhow::anyhow!("{argument}: {hint}"))?;
        let buckets = &buckets().await;
        if !location.is_prefix() {
            inputs.push(fetch(buckets, location).await);
            continue;
        }
        match under(buckets, &location, config).await {
            Ok(found) => {
                inputs.extend(found);
                prefixes.push(location);
            }
            Err(failed) => inputs.push(*failed),
        }
    }
    if let (Some(name), [only]) = (name, &mut inputs[..]) {
        (only.name, only.is_nameless) = (name.to_owned(), false);
    }
    Ok((inputs, prefixes))
}

/// The ways in which people write the path of a file, the plainest first.
pub fn spellings(path: &str) -> [String; 2] {
    let plain: PathBuf = Path::new(path).components().filter(|part| *part != Component::CurDir).collect();
    [Path::new(""), Path::new(".")].map(|start| start.join(&plain).to_string_lossy().into_owned())
}

/// Leaves out the second of two inputs that have one name.
pub fn drop_repeated(inputs: &mut Vec<Input>) {
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(spellings(&input.name)));
}

fn local(argument: &str) -> Input {
    let (name, bytes) = match argument {
        "-" => (STANDARD_INPUT, read_within(io::stdin(), LARGEST_SOURCE)),
        path => (path, File::open(path).and_then(|file| read_within(file, LARGEST_SOURCE))),
    };
    let mut input = match bytes {
        Ok(bytes) => Input::of_bytes(name, bytes),
        Err(error) => Input::failed(name, format!("cannot read it: {error}")),
    };
    input.is_nameless = argument == "-";
    input
}

/// Stops one byte past `limit`, which is enough for a parser to name it.
pub fn read_within(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

async fn fetch(buckets: &Buckets, location: Location) -> Input {
    match buckets.fetch(&location, None).await {
        Ok(Some(object)) => Input::of_object(&location, object),
        Ok(None) => Input::failed(&location.to_string(), "there is no such object; end a prefix with a slash"),
        Err(error) => unreadable(&location, &error),
    }
}

async fn under(buckets: &Buckets, prefix: &Location, config: &Config) -> Result<Vec<Input>, Box<Input>> {
    let listed = buckets.list_watched(prefix, &config.watch).await.map_err(|error| unreadable(prefix, &error))?;
    if listed.is_empty() {
        let cause = "no key under it matches the patterns of watch.include, by default *.tfstate";
        return Err(Input::failed(&prefix.to_string(), cause).into());
    }
    let fetches = stream::iter(listed).map(|listed| fetch(buckets, listed.location)).buffered(FETCHES_AT_ONCE);
    // A stored plan tells of the day that it was made.
    Ok(fetches.filter(|input| std::future::ready(input.kind() != Some(Kind::Plan))).collect().await)
}

fn unreadable(location: &Location, error: &CallError) -> Input {
    let mut input = Input::failed(&location.to_string(), error);
    input.may_recover = !error.is_lasting();
    input
}
