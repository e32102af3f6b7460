//! Tells the end of a listing from a listing that broke.

use std::collections::HashSet;
use std::fmt;

/// The paging tokens that one listing has given so far.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct PageTokens {
    seen: HashSet<String>,
}

/// Why a listing cannot be taken as whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BrokenListing {
    /// A token came a second time.
    Loops,
    /// A page says that there is more, and gives no token.
    BreaksOff,
}

impl PageTokens {
    /// The token to ask for next, or `None` at the end. `is_truncated` is the page's own word that there is more.
    pub fn follow(&mut self, token: Option<String>, is_truncated: bool) -> Result<Option<String>, BrokenListing> {
        match token.filter(|token| !token.is_empty()) {
            Some(token) if self.seen.insert(token.clone()) => Ok(Some(token)),
            Some(_) => Err(BrokenListing::Loops),
            None if is_truncated => Err(BrokenListing::BreaksOff),
            None => Ok(None),
        }
    }
}

impl fmt::Display for BrokenListing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Loops => "the listing repeats a page",
            Self::BreaksOff => "the listing breaks off",
        })
    }
}

impl std::error::Error for BrokenListing {}
