//! Who checks which state in one history, and so what each topic may hear of.

use fastrand::Rng;
use serde_json::json;
use truedrift_check::Location;
use truedrift_check::config::TopicArn;
use truedrift_ledger::records::Audit;

use crate::estate::{APP, NETWORK};
use crate::workers::Worker;

pub struct Cast {
    pub states: [Location; 2],
    pub jobs: [Worker; 2],
    pub deployment: Option<Worker>,
    /// The deployment gets CloudTrail's events.
    pub has_events: bool,
    /// Somebody accepts drift now and then.
    pub accepts: bool,
}

impl Cast {
    /// An app that `is_apart` has a bucket which only the second job is told of. Others find it through the inventory.
    pub fn choose(random: &mut Rng, is_apart: bool) -> Self {
        let app_bucket = if is_apart { "team" } else { "states" };
        let states = [Location::new("states", "network.tfstate"), Location::new(app_bucket, "app.tfstate")];
        let of = |stacks: &[usize]| Vec::from_iter(stacks.iter().map(|&stack| states[stack].clone()));
        let allowance = random.u32(1..=2);
        let red: &[usize] = if random.u8(..5) == 0 { &[NETWORK, APP] } else { &[NETWORK] };
        let blue: &[usize] = if !is_apart && random.u8(..4) == 0 { &[NETWORK] } else { &[APP] };
        let watched: &[usize] = if is_apart { &[NETWORK] } else { &[NETWORK, APP] };
        let jobs = [Worker::new("red", of(red), allowance), Worker::new("blue", of(blue), allowance)];
        let deployment = (random.u8(..3) > 0).then(|| Worker::new("deployment", of(watched), allowance));
        let (has_events, accepts) = (deployment.is_some() && random.bool(), random.u8(..4) == 0);
        Self { states, jobs, deployment, has_events, accepts }
    }

    /// The ledger's `deployment.json`.
    pub fn audit(&self) -> Option<Vec<u8>> {
        let deployment = self.deployment.as_ref()?;
        let mut audit = json!(Audit {
            buckets: deployment.buckets(),
            include: deployment.config.watch.included(),
            topics: deployment.config.topics.clone(),
            ..Audit::default()
        });
        audit["format_version"] = 1.into();
        Some(audit.to_string().into_bytes())
    }

    /// Each topic, and whether each stack is its own. The deployment's also owns what the jobs check.
    pub fn topics(&self) -> impl Iterator<Item = (&TopicArn, [bool; 2])> {
        let checks = |worker: &Worker, stack: usize| worker.states.contains(&self.states[stack]);
        let of_jobs = self.jobs.iter().map(move |job| (job, [NETWORK, APP].map(|stack| checks(job, stack))));
        let of_deployment = self.deployment.iter().map(move |deployment| {
            let owns = |stack| self.jobs.iter().chain([deployment]).any(|worker| checks(worker, stack));
            (deployment, [NETWORK, APP].map(owns))
        });
        of_jobs.chain(of_deployment).map(|(worker, own)| (&worker.config.topics[0].arn, own))
    }
}
