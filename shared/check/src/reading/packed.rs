//! What reading has shown of a resource, in little room. Most of it repeats what the state records.

use truedrift_normalize::{Attributes, Live, Related, Resource, Step, Unread};

pub(super) enum Packed {
    Found(Box<Found>),
    /// Any other answer.
    Other(Live),
}

pub(super) struct Found {
    attributes: Delta,
    related: Vec<(&'static str, Delta)>,
    queued: Attributes,
    unread: Vec<(String, Unread)>,
    /// A plugin also gives the recorded side anew, in its own version of the schema, and marks its secrets.
    restated: Option<Box<(Delta, Vec<Vec<Step>>)>>,
}

enum Delta {
    /// The positions of the recorded attributes that are the same, and then all others.
    Json(Box<[u8]>),
    /// What JSON would not give back exactly, such as some fractions.
    Whole(Attributes),
}

impl Packed {
    pub fn of(resource: Resource) -> Self {
        let Live::Found(attributes) = resource.live else { return Self::Other(resource.live) };
        let related = resource.related.into_iter().map(|one| (one.type_name, Delta::of(one.attributes, None)));
        Self::Found(Box::new(Found {
            attributes: Delta::of(attributes, resource.recorded.as_ref()),
            related: related.collect(),
            queued: resource.queued,
            unread: resource.unread,
            restated: (resource.recorded.filter(|_| resource.refreshed))
                .map(|recorded| Box::new((Delta::of(recorded, None), resource.sensitive))),
        }))
    }

    /// Gives `resource`, as its state records it, its live side back.
    pub fn onto(&self, mut resource: Resource) -> Resource {
        let found = match self {
            Self::Found(found) => found,
            Self::Other(live) => return Resource { live: live.clone(), ..resource },
        };
        if let Some((recorded, sensitive)) = found.restated.as_deref() {
            (resource.recorded, resource.sensitive) = (Some(recorded.over(None)), sensitive.clone());
            resource.refreshed = true;
        }
        let related = found.related.iter().map(|(type_name, one)| Related { type_name, attributes: one.over(None) });
        Resource {
            live: Live::Found(found.attributes.over(resource.recorded.as_ref())),
            related: related.collect(),
            queued: found.queued.clone(),
            unread: found.unread.clone(),
            ..resource
        }
    }

    /// About how many bytes [`Self::onto`] gives, for a resource whose recorded side weighs `recorded`.
    pub fn weight(&self, recorded: usize) -> usize {
        /// How much JSON grows when it is parsed.
        const GROWTH: usize = 6;
        match self {
            Self::Found(found) => match &found.attributes {
                Delta::Json(json) => 2 * recorded + GROWTH * json.len(),
                Delta::Whole(_) => 2 * recorded,
            },
            Self::Other(_) => recorded,
        }
    }
}

impl Delta {
    fn of(live: Attributes, recorded: Option<&Attributes>) -> Self {
        let pairs = recorded.into_iter().flatten().enumerate();
        let same = pairs.filter(|(_, (name, value))| live.get(*name) == Some(value)).map(|(position, _)| position);
        let others = live.iter().filter(|(name, value)| recorded.and_then(|side| side.get(*name)) != Some(value));
        let parts = (Vec::from_iter(same), Attributes::from_iter(others.map(|(a, b)| (a.clone(), b.clone()))));
        match serde_json::to_vec(&parts) {
            Ok(json) if parse(&json).as_ref() == Some(&parts) => Self::Json(json.as_slice().into()),
            _ => Self::Whole(live),
        }
    }

    fn over(&self, recorded: Option<&Attributes>) -> Attributes {
        let (same, mut live) = match self {
            Self::Json(json) => parse(json).expect("it was parsed when it was packed"),
            Self::Whole(live) => return live.clone(),
        };
        let pairs = recorded.into_iter().flatten().enumerate();
        let same = pairs.filter(|(position, _)| same.binary_search(position).is_ok());
        live.extend(same.map(|(_, (name, value))| (name.clone(), value.clone())));
        live
    }
}

fn parse(json: &[u8]) -> Option<(Vec<usize>, Attributes)> {
    serde_json::from_slice(json).ok()
}
