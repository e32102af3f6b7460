//! The one lookup of what other states own: among the sources at hand, in the inventory, and in those that it lacks.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use futures::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use truedrift_check::holdings;
use truedrift_config::Config;
use truedrift_ledger::inventory;
use truedrift_ledger::keys::fingerprint;

use super::claimants::Claimants;
use super::owners::{OtherStates, Owners};
use super::survey::{Gaps, Survey, Surveyor, Unlisted};
use crate::backend::Backend;
use crate::cloud::Cloud;
use crate::ledger::Ledger;
use crate::source::{Input, Watched};

const HOLDINGS_AT_ONCE: usize = 16;

/// The sources around those that a pipeline checks.
pub(crate) struct Neighbours<'a> {
    inputs: &'a [Input],
    /// Only with a ledger that outlasts the run.
    pub watched: Option<(Watched, &'a Owners)>,
    at_hand: OnceLock<Claimants>,
    unlisted: Unlisted,
    last_survey: tokio::sync::Mutex<Option<(Timestamp, Arc<Survey>)>>,
}

pub(crate) struct Lookup {
    pub others: OtherStates,
    /// A state that might own more could not be read this time.
    pub failure: Option<String>,
}

impl<'a> Neighbours<'a> {
    pub fn new(inputs: &'a [Input]) -> Self {
        Self {
            inputs,
            watched: None,
            at_hand: OnceLock::new(),
            unlisted: Unlisted::default(),
            last_survey: Default::default(),
        }
    }

    /// What all but the source `own` claim in these `collections`.
    pub async fn look_up<B: Backend, C: Cloud>(
        &self,
        (ledger, cloud, config): (Option<&Ledger<B>>, &C, &Config),
        own: &str,
        collections: &BTreeSet<String>,
    ) -> Lookup {
        let mut others = OtherStates::default();
        if self.inputs.iter().any(|input| input.name != own) {
            others.claims = self.at_hand().among(collections, own);
        }
        let mut gaps = Gaps::default();
        if let Some((ledger, (watched, owners))) = ledger.zip(self.watched.as_ref()) {
            let survey =
                self.survey(Surveyor { ledger, cloud, config, watched, owners, unlisted: &self.unlisted }, own).await;
            others.claims.merge(survey.claimants.among(collections, own));
            let own = fingerprint(&[own]);
            others.run_in_progress = survey.locked.iter().any(|locked| *locked != own);
            gaps = survey.gaps.clone();

            let store = ledger.store();
            let owners = gaps.unless_failed(inventory::owners(&store, collections).await).unwrap_or_default();
            let owners = owners.iter().filter(|source| !survey.superseded.contains(*source));
            let reads =
                stream::iter(owners).map(|source| inventory::holding(&store, source)).buffered(HOLDINGS_AT_ONCE);
            for read in reads.collect::<Vec<_>>().await {
                let holding = gaps.unless_failed(read).flatten();
                if let Some(holding) =
                    holding.filter(|holding| holding.is_watched(cloud.now()) && !survey.lacks(holding))
                {
                    others.claims.merge(holding.claims.among(collections));
                }
            }
        } else {
            for input in self.inputs {
                input
                    .document
                    .as_ref()
                    .err()
                    .into_iter()
                    .for_each(|cause| gaps.add(&input.name, cause, !input.may_recover));
            }
        }
        Lookup { others: OtherStates { unread: gaps.lasting, ..others }, failure: gaps.passing }
    }

    fn at_hand(&self) -> &Claimants {
        self.at_hand.get_or_init(|| {
            let mut claimants = Claimants::default();
            for (input, document) in self.inputs.iter().filter_map(|input| Some((input, input.document.as_ref().ok()?)))
            {
                claimants.add(&input.name, holdings::claims(&input.name, document));
            }
            claimants
        })
    }

    /// The checks of one command share a survey, but a second read never has the first one's.
    async fn survey<B: Backend, C: Cloud>(&self, surveyor: Surveyor<'_, B, C>, own: &str) -> Arc<Survey> {
        let mut last = self.last_survey.lock().await;
        let lasts = SignedDuration::from_secs(surveyor.config.alerts.second_read_seconds.into());
        let is_fresh = |made: Timestamp| !self.inputs.is_empty() && surveyor.cloud.now().duration_since(made) < lasts;
        if let Some((_, survey)) = last.as_ref().filter(|(made, _)| is_fresh(*made)) {
            return survey.clone();
        }
        let loaded = self.inputs.iter().filter(|input| input.document.is_ok());
        let names = loaded.clone().map(|input| &*input.name).chain([own]).map(|name| (fingerprint(&[name]), None));
        let versions = loaded.filter_map(|input| input.version.as_ref());
        let objects = versions.map(|version| (fingerprint(&[&version.location.to_string()]), Some(&*version.etag)));
        let survey = Arc::new(surveyor.survey(names.chain(objects).collect()).await);
        *last = Some((surveyor.cloud.now(), survey.clone()));
        survey
    }
}
