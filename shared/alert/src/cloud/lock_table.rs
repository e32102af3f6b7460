//! The DynamoDB tables in which the S3 backend keeps its locks.

use std::collections::HashMap;
use std::time::Duration;

use aws_config::{Region, SdkConfig};
use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::types::AttributeValue;
use truedrift_check::{CallError, Location};
use truedrift_live::guard::{PageTokens, Shape, ShapeCheck};

use super::timed::Timed;

const TIMEOUT: Duration = Duration::from_secs(20);
const SCAN: &str = "dynamodb:Scan";

pub(super) struct LockTables {
    aws: SdkConfig,
    getting: Timed,
    scanning: Timed,
}

/// By its name or ARN, with the region of its bucket. The backend has one region for both.
pub(super) type Table<'a> = (&'a str, Option<Region>);

impl LockTables {
    pub fn new(aws: &SdkConfig) -> Self {
        Self { aws: aws.clone(), getting: Timed::new("dynamodb:GetItem", TIMEOUT), scanning: Timed::new(SCAN, TIMEOUT) }
    }

    pub async fn item(
        &self,
        table: Table<'_>,
        Location { bucket, key }: &Location,
    ) -> Result<Option<String>, CallError> {
        let (client, region) = self.client(&table);
        let request = client.get_item().table_name(table.0).consistent_read(true);
        let request = request.key("LockID", AttributeValue::S(format!("{bucket}/{key}")));
        let reply = self.getting.call(&region, Box::pin(request.send())).await?;
        Ok(reply.item.filter(|item| !item.is_empty()).map(|item| text(&item, "Info")))
    }

    /// The table also has a digest of each state, which has no `Info`.
    pub async fn items(&self, table: Table<'_>, bucket: &str) -> Result<Vec<(Location, String)>, CallError> {
        let ((client, region), start) = (self.client(&table), format!("{bucket}/"));
        let request =
            client.scan().table_name(table.0).consistent_read(true).filter_expression("attribute_exists(Info)");
        let (mut locks, mut tokens, mut last) = (Vec::new(), PageTokens::default(), None);
        loop {
            let page =
                self.scanning.call(&region, Box::pin(request.clone().set_exclusive_start_key(last).send())).await?;
            locks.extend(page.items().iter().filter_map(|item| {
                Some((Location::new(bucket, text(item, "LockID").strip_prefix(&start)?), text(item, "Info")))
            }));
            last = page.last_evaluated_key.filter(|key| !key.is_empty());
            let next = tokens.follow(last.as_ref().map(|key| text(key, "LockID")), last.is_some());
            if next.map_err(|fault| CallError::new(SCAN, fault))?.is_none() {
                return Ok(locks);
            }
        }
    }

    fn client(&self, (table, of_bucket): &Table) -> (Client, String) {
        let region = table.split(':').nth(3).map(|in_arn| Region::new(in_arn.to_owned())).or_else(|| of_bucket.clone());
        let config = aws_sdk_dynamodb::config::Builder::from(&self.aws)
            .region(region.clone())
            .interceptor(ShapeCheck::new(&[("GetItem", Shape::Whole), ("Scan", Shape::Has("Items"))]));
        (Client::from_conf(config.build()), region.map(|region| region.to_string()).unwrap_or_default())
    }
}

fn text(item: &HashMap<String, AttributeValue>, name: &str) -> String {
    item.get(name).and_then(|value| value.as_s().ok()).cloned().unwrap_or_default()
}
