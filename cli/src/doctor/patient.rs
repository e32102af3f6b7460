//! Whose needs are tried: a deployment as its ledger describes it, or a job with the caller's credentials.

use std::collections::BTreeSet;

use aws_config::SdkConfig;
use truedrift_alert::Ledger;
use truedrift_alert::backend::Aws;
use truedrift_alert::runtime::StoredAudit;
use truedrift_check::bucket::Buckets;
use truedrift_check::config::TopicArn;
use truedrift_check::describe::minute;
use truedrift_check::{CallError, Config, Location};
use truedrift_live::Session;

use super::diagnosis::Diagnosis;
use crate::policy::Holder;

pub struct Asked {
    pub ledger: Option<Location>,
    pub buckets: Vec<String>,
    pub topics: Vec<TopicArn>,
    pub holder: Option<Holder>,
    pub role: Option<String>,
}

pub struct Patient {
    pub aws: SdkConfig,
    pub s3: Buckets,
    pub session: Session,
    pub config: Config,
    pub ledger: Ledger<Aws>,
    pub ledger_url: Option<Location>,
    pub buckets: BTreeSet<String>,
    /// `None` for a job.
    pub deployment: Option<StoredAudit>,
    /// The role or user that reads sources and resources.
    pub reader: String,
}

impl Patient {
    /// `None` if nothing else can be tried.
    pub async fn admit(aws: SdkConfig, mut config: Config, asked: Asked, diagnosis: &mut Diagnosis) -> Option<Self> {
        let caller = truedrift_check::session(&aws, &config).caller().await;
        let cure = "set AWS_PROFILE or pass --profile, and log in";
        let caller = caller.map_err(|why| diagnosis.missing("login", why.detail, cure)).ok()?;
        diagnosis.ok("login", &caller);

        let s3 = Buckets::new(&aws);
        let open = |config: &Config| Ledger::new(Aws::new(&aws, &s3, asked.ledger.as_ref()), config, &asked.topics);
        let cure = "check its address, and grant what `truedrift policy --for ci --ledger URL` prints";
        let stored = open(&config).deployment().await.map_err(|error| diagnosis.missing("ledger", error, cure)).ok()?;
        let deployment = stored.filter(|_| asked.holder != Some(Holder::Ci));
        if deployment.is_none() && asked.holder == Some(Holder::Functions) {
            let cure = "run the first audit: aws lambda invoke --function-name truedrift-audit /dev/stdout";
            diagnosis.missing("ledger", "no audit has written to it", cure);
            return None;
        }

        let (mut buckets, mut reader) =
            (BTreeSet::from_iter(asked.buckets), asked.role.unwrap_or_else(|| role_of(&caller)));
        if let Some(stored) = &deployment {
            diagnosis.ok(
                "ledger",
                format!("deployment {}, last audited {}", stored.audit.name, minute(stored.audit.audited_at)),
            );
            config = config_of(stored, &s3, diagnosis).await?;
            buckets.extend(stored.audit.buckets.clone());
            reader = function_role(stored, "reconcile", &caller);
        }
        let mut ledger = open(&config);
        ledger.join_deployment().await.map_err(|error| diagnosis.missing("ledger", error, cure)).ok()?;
        let session = truedrift_check::session(&aws, &config);
        Some(Self { aws, s3, session, config, ledger, ledger_url: asked.ledger, buckets, deployment, reader })
    }

    /// The role that lists the buckets and sends the digest.
    pub fn auditor(&self) -> Option<String> {
        self.deployment.as_ref().map(|stored| function_role(stored, "audit", &self.reader))
    }

    pub fn account(&self) -> &str {
        self.reader.split(':').nth(4).unwrap_or_default()
    }

    pub fn partition(&self) -> &str {
        self.reader.split(':').nth(1).unwrap_or("aws")
    }

    /// The cure for a deployment, or else that for a job.
    pub fn cure<'a>(&self, of_module: &'a str, of_job: &'a str) -> &'a str {
        if self.deployment.is_some() { of_module } else { of_job }
    }

    /// A denial says something of a job, whose credentials these are, and nothing of a deployment's functions.
    pub fn note_failure(
        &self,
        diagnosis: &mut Diagnosis,
        (subject, what): (&'static str, &str),
        error: &CallError,
        cure: &str,
    ) {
        match (error.is_lasting(), error.is_denial() && self.deployment.is_some()) {
            (true, false) => diagnosis.missing(subject, format!("{what}: {error}"), cure),
            _ => diagnosis.unknown(subject, format!("{what}: {error}")),
        }
    }
}

/// As its functions have it.
async fn config_of(stored: &StoredAudit, s3: &Buckets, diagnosis: &mut Diagnosis) -> Option<Config> {
    let Some(url) = stored.config_url.as_ref().and_then(|url| url.parse::<Location>().ok()) else {
        diagnosis.missing(
            "config",
            "the last audit did not say where it is",
            "upgrade the deployment, and run an audit",
        );
        return None;
    };
    let object =
        s3.fetch(&url, None).await.map_err(|error| diagnosis.unknown("config", format!("{url}: {error}"))).ok()?;
    let parsed = object
        .ok_or("it does not exist".to_owned())
        .and_then(|one| Config::parse(&one.bytes).map_err(|error| error.to_string()));
    let cure = "mend the module's `config`, and apply";
    let mut config = parsed.map_err(|error| diagnosis.missing("config", format!("{url}: {error}"), cure)).ok()?;
    config.watch.include = Some(stored.audit.include.clone());
    config.watch.lock_table = config.watch.lock_table.or_else(|| stored.lock_table.clone());
    diagnosis.ok("config", url);
    Some(config)
}

/// As the module names it. `neighbour` is any ARN of the same partition.
fn function_role(stored: &StoredAudit, function: &str, neighbour: &str) -> String {
    let (partition, account) =
        (neighbour.split(':').nth(1).unwrap_or("aws"), stored.audit.queue_url.rsplit('/').nth(1));
    let (name, region) = (&stored.audit.name, stored.region.as_deref().unwrap_or_default());
    format!("arn:{partition}:iam::{}:role/{name}-{function}-{region}", account.unwrap_or_default())
}

/// A session's ARN names its role, without the path.
fn role_of(caller: &str) -> String {
    match caller.split_once(":assumed-role/") {
        Some((start, rest)) => {
            format!("{}:role/{}", start.replacen(":sts:", ":iam:", 1), rest.split('/').next().unwrap_or(rest))
        }
        None => caller.to_owned(),
    }
}

#[test]
fn a_session_stands_for_its_role() {
    assert_eq!(role_of("arn:aws-cn:sts::111122223333:assumed-role/ci/run-7"), "arn:aws-cn:iam::111122223333:role/ci");
    assert_eq!(role_of("arn:aws:iam::111122223333:user/ci"), "arn:aws:iam::111122223333:user/ci");
}
