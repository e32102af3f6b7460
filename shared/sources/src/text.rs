//! From bytes to text.

use std::borrow::Cow;

use crate::error::Error;

/// The largest source that is read, in bytes.
pub const LARGEST_SOURCE: usize = 1 << 30;

/// Text as editors and shells save it: UTF-8, or UTF-16 behind a byte order mark. `None` if it is neither.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then_some(text)
}

/// The text of a source, which is copied only if it is UTF-16.
pub(crate) fn of(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    match bytes {
        _ if bytes.len() > LARGEST_SOURCE => Err(Error::TooLarge),
        [b'P', b'K', 3, 4, ..] => Err(Error::BinaryPlan),
        [0xff, 0xfe, units @ ..] => of_utf16(units, u16::from_le_bytes).map(Cow::Owned),
        [0xfe, 0xff, units @ ..] => of_utf16(units, u16::from_be_bytes).map(Cow::Owned),
        [0xef, 0xbb, 0xbf, text @ ..] | text => std::str::from_utf8(text).map(Cow::Borrowed).or(Err(Error::NotText)),
    }
}

/// [`of`], in the room that `bytes` take.
pub(crate) fn from(mut bytes: Vec<u8>) -> Result<String, Error> {
    let length = match of(&bytes)? {
        Cow::Owned(text) => return Ok(text),
        Cow::Borrowed(text) => text.len(),
    };
    bytes.drain(..bytes.len() - length);
    String::from_utf8(bytes).or(Err(Error::NotText))
}

fn of_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let pairs = bytes.chunks_exact(2);
    let chars = || char::decode_utf16(pairs.clone().map(|pair| unit([pair[0], pair[1]])));
    let length: Option<usize> = chars().map(|one| one.ok().map(char::len_utf8)).sum();
    let length = length.filter(|_| pairs.remainder().is_empty()).ok_or(Error::NotText)?;
    let mut text = String::new();
    text.try_reserve_exact(length).or(Err(Error::NoMemory))?;
    text.extend(chars().flatten());
    Ok(text)
}
