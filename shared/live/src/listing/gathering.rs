//! What a lister is written with. One listing that fails never fails the others.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard};

use futures::future::BoxFuture;
use futures::stream::{FuturesOrdered, StreamExt};
use truedrift_normalize::Unread;
use truedrift_normalize::unmanaged::{Listed, Listing, Unlisted};

use crate::reader::{Aws, OrAbsent, Result};

/// The service's own rate holds as well.
const PARENTS_AT_ONCE: usize = 32;

pub type Objects = Result<Vec<Listed>>;

pub struct Lister {
    /// As its IAM actions start.
    pub service: &'static str,
    pub types: &'static [&'static str],
    pub actions: &'static [&'static str],
    /// The error codes for a parent that has just gone, or that has no such part.
    pub absent: &'static [&'static str],
    pub list: for<'a> fn(&'a Aws, &'a Gathering) -> BoxFuture<'a, ()>,
}

/// Objects whose parts are yet to be listed.
#[derive(Clone)]
pub struct Parents {
    pub found: Objects,
    /// Where there may be more, and why. Their parts, at any depth, are missing too.
    gaps: Vec<(String, Unread)>,
}

impl From<Objects> for Parents {
    fn from(found: Objects) -> Self {
        Self { found, gaps: Vec::new() }
    }
}

impl Parents {
    pub fn only(mut self, is_wanted: fn(&Listed) -> bool) -> Self {
        self.found.iter_mut().for_each(|found| found.retain(is_wanted));
        self
    }

    pub fn and(self, other: Self) -> Self {
        let found = self.found.and_then(|found| Ok([found, other.found?].concat()));
        Self { found, gaps: [self.gaps, other.gaps].concat() }
    }
}

pub struct Gathering {
    lister: &'static Lister,
    /// Its `types` are those that have had their turn.
    listing: Mutex<Listing>,
}

impl Gathering {
    pub fn new(lister: &'static Lister) -> Self {
        Self { lister, listing: Mutex::default() }
    }

    /// Takes all objects of the `types`, which have `|` between them.
    pub fn all(&self, types: &str, objects: Objects) {
        let mut listing = self.listing();
        listing.types.extend(types.split('|').map(str::to_owned));
        match objects {
            Ok(objects) => listing.objects.extend(objects),
            Err(error) => {
                listing.unlisted.extend(types.split('|').map(|name| Unlisted::new(name, error.clone().into())))
            }
        }
    }

    /// The same for those that have parts, and gives them back.
    pub fn parents(&self, types: &str, objects: Objects) -> Parents {
        self.all(types, objects.clone());
        objects.into()
    }

    /// Takes the `parts` of each of the `parents`, and gives them back.
    pub async fn each<R>(&self, types: &str, aws: &Aws, parents: &Parents, parts: fn(Aws, Listed) -> R) -> Parents
    where
        R: Future<Output = Objects>,
    {
        let (found, mut gaps) = match &parents.found {
            Ok(found) => (found, parents.gaps.clone()),
            Err(error) => return self.parents(types, Err(error.clone())),
        };
        let (mut running, mut waiting, mut all) = (FuturesOrdered::new(), found.iter(), Vec::new());
        for parent in found {
            while let Some(next) = (running.len() < PARENTS_AT_ONCE).then(|| waiting.next()).flatten() {
                running.push_back(Box::pin(parts(aws.clone(), next.clone())));
            }
            match running.next().await.expect("each parent is asked").or_absent(self.lister.absent) {
                Ok(found) => all.extend(found.into_iter().flatten()),
                Err(error) => gaps.push((parent.import_id.clone(), error.into())),
            }
        }
        for (within, why) in &gaps {
            let unlisted = |name| Unlisted { within: Some(within.clone()), ..Unlisted::new(name, why.clone()) };
            self.listing().unlisted.extend(types.split('|').map(unlisted));
        }
        Parents { gaps, ..self.parents(types, Ok(all)) }
    }

    /// The types that have not had their turn are unlisted, for this reason.
    pub fn end(self, why: &Unread) -> Listing {
        let mut listing = std::mem::take(&mut *self.listing());
        // Two parents can have the same part, and pages can shift.
        let mut seen = HashSet::new();
        listing.objects.retain(|one| seen.insert((one.resource.type_name.clone(), one.import_id.clone())));
        let mut seen = HashSet::new();
        listing.unlisted.retain(|one| seen.insert((one.type_name.clone(), one.within.clone())));
        let left = self.lister.types.iter().filter(|name| !listing.types.iter().any(|done| done == *name));
        listing.unlisted.extend(Vec::from_iter(left.map(|name| Unlisted::new(name, why.clone()))));
        Listing { types: self.lister.types.iter().map(|&name| name.to_owned()).collect(), ..listing }
    }

    fn listing(&self) -> MutexGuard<'_, Listing> {
        self.listing.lock().expect("noting a result does not panic")
    }
}

/// One object for each item of a reply: `objects!(items, |it| "aws_vpc", it.vpc_id(), {"tags" => …})`.
#[cfg(feature = "all-services")]
macro_rules! objects {
    ($items:expr, |$it:ident| $type_name:expr, $import_id:expr, {$($fields:tt)*}) => {
        $items
            .into_iter()
            .map(|$it| $crate::listing::gathering::one($type_name, $import_id, $crate::reader::object! {$($fields)*}))
            .collect::<$crate::listing::gathering::Objects>()
    };
}
#[cfg(feature = "all-services")]
pub(super) use objects;

/// What another account shares with this one is that account's.
pub fn own<T>(aws: &Aws, mut items: Vec<T>, owner: fn(&T) -> Option<&str>) -> Vec<T> {
    items.retain(|item| owner(item).is_none_or(|owner| owner == aws.account()));
    items
}

/// The name that ends an ARN or a URL.
pub fn last(text: &str) -> &str {
    text.rsplit([':', '/']).next().unwrap_or(text)
}

/// Tags, from the SDK's list of them.
#[cfg(feature = "all-services")]
macro_rules! tags {
    ($tags:expr) => {
        $crate::reader::map($tags.iter().map(|tag| (tag.key(), tag.value())))
    };
}
#[cfg(feature = "all-services")]
pub(super) use tags;

pub fn one<K>(
    type_name: &str,
    import_id: impl crate::reader::IntoValue<K>,
    attributes: serde_json::Value,
) -> Result<Listed> {
    match import_id.into_value() {
        Some(serde_json::Value::String(id)) if !id.is_empty() => Ok(Listed::new(type_name, id, attributes)),
        _ => Err(crate::reader::Error::failed("the reply has an item without a name")),
    }
}
