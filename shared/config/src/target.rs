//! A finding, in the terms in which an ignore names it.

use std::cell::OnceCell;

use serde::Deserialize;
use serde_json::Value;
use truedrift_normalize::{AttributePath, Change, Finding, Side};

use crate::value;

/// An ignore's `change`. Each finding has exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ChangeKind {
    Added,
    Changed,
    /// The live side lacks the member, key or value.
    Removed,
    /// The whole resource is gone.
    Deleted,
    /// A plan creates, replaces, destroys or forgets the whole resource.
    Planned,
}

impl ChangeKind {
    pub fn of(finding: &Finding) -> Self {
        let is_whole = finding.attribute.is_none() && finding.path.is_none();
        match finding.change {
            Change::Removed if is_whole && finding.against == Side::Recorded => Self::Deleted,
            _ if is_whole => Self::Planned,
            Change::Added => Self::Added,
            Change::Changed if !finding.actual.is_null() => Self::Changed,
            Change::Changed | Change::Removed => Self::Removed,
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Changed => "changed",
            Self::Removed => "removed",
            Self::Deleted => "deleted",
            Self::Planned => "planned",
        }
    }

    pub fn is_of_whole_resource(self) -> bool {
        matches!(self, Self::Deleted | Self::Planned)
    }
}

/// What an ignore's `value` is compared with: the live value, or what was removed. `None` if that is secret or unknown.
pub(crate) fn value_of(finding: &Finding) -> Option<&Value> {
    let value = match ChangeKind::of(finding) {
        ChangeKind::Added | ChangeKind::Changed => &finding.actual,
        ChangeKind::Removed => &finding.expected,
        ChangeKind::Deleted | ChangeKind::Planned => return None,
    };
    let is_hidden = finding.sensitive || truedrift_normalize::PLACEHOLDERS.iter().any(|text| value == text);
    (!is_hidden && !value.is_null()).then_some(value)
}

/// What is worked out once for a finding, however many ignores are tried on it.
pub(crate) struct Target<'a> {
    pub finding: &'a Finding,
    /// Its `attribute` and its `path`, in plain spelling.
    pub paths: Vec<String>,
    digest: OnceCell<Option<String>>,
}

impl<'a> Target<'a> {
    pub fn new(finding: &'a Finding) -> Self {
        let paths = [&finding.attribute, &finding.path].into_iter().flatten().map(|path| plain_path(path));
        Self { finding, paths: paths.collect(), digest: OnceCell::new() }
    }

    pub fn value_digest(&self) -> Option<&str> {
        self.digest.get_or_init(|| value_of(self.finding).map(value::digest)).as_deref()
    }
}

/// One spelling for `tags["Name"]`, `tags.Name` and `tags_all.Name`.
pub(crate) fn plain_path(text: &str) -> String {
    let plain = |text: &str| Some(AttributePath::parse(text)?.plain().to_string());
    // A wildcard can stand for a closing bracket or a dot. Such a pattern is a path only piece by piece.
    let plain_piece = |piece: &str| {
        let (name, rest) = piece.split_at(piece.find('[').unwrap_or(piece.len()));
        plain(piece).unwrap_or_else(|| plain(name).unwrap_or_else(|| name.to_owned()) + rest)
    };
    plain(text).unwrap_or_else(|| {
        let mut pieces = text.split_inclusive(']');
        let first = pieces.next().map(plain_piece);
        // The stand-in for a root keeps a later piece from being taken for one.
        first.into_iter().chain(pieces.map(|piece| plain_piece(&format!("_{piece}")).split_off(1))).collect()
    })
}
