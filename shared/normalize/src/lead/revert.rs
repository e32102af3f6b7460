//! What it takes to undo drift.

use serde::{Deserialize, Serialize};

use crate::judge::RECORDED;
use crate::model::finding::{Effect, Finding};
use crate::model::path::AttributePath;
use crate::model::resource::{Action, Resource};
use crate::place::Place;
use crate::schema::facts::Attribute;

/// What an apply of the resource does about its drift. A plan says it, and for a state the facts do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Revert {
    /// It sets the value back.
    Update,
    /// It makes the deleted resource anew.
    Create,
    /// It destroys the resource, and makes it again.
    Replace,
    /// It destroys the resource, which has left the configuration.
    Destroy,
    /// Nothing: the change has to be undone where it was made.
    ByHand,
    /// It sets the value back if the configuration writes it, which a state cannot tell.
    #[serde(other)]
    IfWritten,
}

impl Revert {
    pub(super) fn of(resource: &Resource, finding: &Finding) -> Self {
        match (resource.planned.as_ref().map(|planned| planned.action), finding.effect) {
            // Whatever forces it, the value comes back only with a new resource.
            (Some(Action::Replace), _) => Self::Replace,
            (Some(Action::Delete), _) => Self::Destroy,
            (_, Some(Effect::Leave | Effect::Forget)) => Self::ByHand,
            (_, Some(Effect::Create)) => Self::Create,
            (_, Some(_)) => Self::Update,
            (_, None) => Self::by_the_facts(resource, finding),
        }
    }

    fn by_the_facts(resource: &Resource, finding: &Finding) -> Self {
        let Some(path) = finding.attribute.as_deref().and_then(AttributePath::parse) else { return Self::Create };
        let top = Place::root(resource).key(path.root());
        let mut places = vec![top.clone()];
        for name in path.names().skip(1) {
            places.extend(places.last().map(|above| above.member().key(name)));
        }
        if finding.reason.as_deref() == Some(RECORDED) || top.has_schema && !top.has_fact(Attribute::is_configurable) {
            Self::ByHand
        } else if places.iter().any(|at| at.has_fact(Attribute::is_create_only)) {
            Self::Replace
        } else if !top.has_schema || finding.ownable || places.iter().any(|at| at.has_fact(Attribute::is_computed)) {
            Self::IfWritten
        } else {
            Self::Update
        }
    }
}
