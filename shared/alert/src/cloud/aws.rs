//! S3, the lock table and the readers.

use std::sync::OnceLock;

use aws_config::SdkConfig;
use jiff::Timestamp;
use truedrift_check::bucket::{Buckets, Listed, Object};
use truedrift_check::trail::Inquiry;
use truedrift_check::unmanaged::{Home, Sighting};
use truedrift_check::{CallError, Checker, Location};
use truedrift_live::ReadOptions;
use truedrift_normalize::lead::Call;
use truedrift_normalize::unmanaged::{Area, Holdings};
use truedrift_normalize::{Cause, Resource, Unread};
use truedrift_sources::Document;

use super::interface::Cloud;
use super::lock_table::LockTables;

/// AWS itself. Making one sends no request.
pub struct AwsCloud<'a> {
    aws: SdkConfig,
    buckets: OnceLock<Buckets>,
    lock_tables: LockTables,
    readers: Option<(&'a Checker, ReadOptions)>,
}

impl<'a> AwsCloud<'a> {
    /// One that has no readers, and so leaves every resource unchecked.
    pub fn new(aws: &SdkConfig) -> Self {
        Self { aws: aws.clone(), buckets: OnceLock::new(), lock_tables: LockTables::new(aws), readers: None }
    }

    /// Shares what `buckets` has learnt of regions, and of S3's silence.
    pub fn with_buckets(self, buckets: &Buckets) -> Self {
        Self { buckets: buckets.clone().into(), ..self }
    }

    /// Reads live resources through `checker`.
    pub fn reading(self, checker: &'a Checker, options: ReadOptions) -> Self {
        Self { readers: Some((checker, options)), ..self }
    }

    fn buckets(&self) -> &Buckets {
        self.buckets.get_or_init(|| Buckets::new(&self.aws))
    }
}

// Calls are boxed, or the futures of callers would nest deeper than the compiler allows.
impl Cloud for AwsCloud<'_> {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    async fn fetch(&self, at: &Location, version: Option<&str>) -> Result<Option<Object>, CallError> {
        Box::pin(self.buckets().fetch(at, version)).await
    }

    async fn etag(&self, at: &Location) -> Result<Option<String>, CallError> {
        Box::pin(self.buckets().etag(at)).await
    }

    async fn list(&self, prefix: &Location) -> Result<Vec<Listed>, CallError> {
        Box::pin(self.buckets().list(prefix)).await
    }

    async fn lock_item(&self, table: &str, state: &Location) -> Result<Option<String>, CallError> {
        self.lock_tables.item((table, self.buckets().region_of(&state.bucket)), state).await
    }

    async fn lock_items(&self, table: &str, bucket: &str) -> Result<Vec<(Location, String)>, CallError> {
        self.lock_tables.items((table, self.buckets().region_of(bucket)), bucket).await
    }

    fn share_rates(&self, account: &str, workers: u32) {
        self.readers.iter().for_each(|(checker, _)| checker.share_rates(account, workers));
    }

    async fn read_live(&self, source: &str, document: &Document, resources: &mut [Resource]) {
        if let Some((checker, options)) = &self.readers {
            Box::pin(checker.read_live(source, document, resources, options.clone())).await;
        }
    }

    async fn look_up(&self, source: &str, inquiry: &Inquiry) -> Result<Vec<Call>, Unread> {
        let (checker, options) = self.readers.as_ref().ok_or_else(|| Unread::new(Cause::Unsupported, ""))?;
        Box::pin(checker.look_up(source, inquiry, options.clone())).await
    }

    fn listed_services(&self) -> Vec<&'static str> {
        self.readers.iter().flat_map(|(checker, _)| checker.listed_services()).collect()
    }

    async fn home(&self) -> Result<Home, Unread> {
        Box::pin(self.readers.as_ref().ok_or_else(|| Unread::new(Cause::Unsupported, ""))?.0.home()).await
    }

    async fn sight(&self, area: &Area, holdings: &Holdings, regions: &[String]) -> Sighting {
        let Some((checker, options)) = &self.readers else { return Sighting::default() };
        Box::pin(checker.sight(area, holdings, regions, options)).await
    }
}
