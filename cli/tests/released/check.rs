use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

use aws_config::SdkConfig;
use jiff::Timestamp;
use truedrift_check::bucket::{Buckets, Listed, Object};
use truedrift_check::config::{self, Alerts, Format, Ignore, Pattern, Topic, TopicArn, Watch};
use truedrift_check::ignores::{self, Derived};
use truedrift_check::render::{self, Detail};
use truedrift_check::{CallError, Checker, Config, Location, Observation, Report, describe};
use truedrift_live::ReadOptions;
use truedrift_normalize::{Finding, Memory, Verdict};

pub const TOPIC: &str = "arn:aws:sns:eu-west-1:111122223333:drift";

pub async fn observation() -> Observation {
    let checker = Checker::new(&SdkConfig::builder().build(), Config::default());
    assert!(checker.config().topics.is_empty());
    let source = truedrift_sources::parse(crate::sources::STATE).unwrap();
    let Observation { name, mut source } = checker.observe("orders", source, ReadOptions::default()).await;
    source.resources.push(crate::normalize::resource());
    Observation { name, source }
}

#[tokio::test]
async fn a_source_is_checked_and_reported() {
    let report = observation().await.judge(&Config::default(), &Memory::default(), Timestamp::UNIX_EPOCH);
    assert_eq!((report.drift().count(), report.with_verdict(Verdict::Pending).count()), (1, 0));
    assert!(report.has_failures());
    let reports = [report, Report::failed("other", "unreadable")];
    let (Detail::Brief | Detail::All) = Detail::All;
    for printed in
        [render::text(&reports, Detail::All), render::markdown(&reports, Detail::Brief), render::json(&reports)]
    {
        assert!(printed.contains("aws_sqs_queue.a"));
    }

    let [Report { source, kind, checked: _, mut findings, unchecked: _, notes: _, error: _, resource_ids: _ }, _] =
        reports;
    let ignore = Ignore { reason: "why".to_owned(), ..Ignore::silencing(&source, kind, &findings[0]) };
    let config = Config::parse(ignore.to_string().as_bytes()).unwrap();
    let Ignore { source: _, address: _, attribute: _, reason: _, until: _ } = ignore;
    assert!(config.apply_ignores(&source, &mut findings, jiff::civil::Date::ZERO).is_empty());
    assert_eq!(findings[0].verdict, Verdict::Ignored);

    let _: [fn(&Finding) -> String; 2] = [describe::headline, describe::change];
    let _: fn(&Finding) -> Option<String> = describe::reason;
    let _: fn(&serde_json::Value) -> String = describe::value;
    let _: fn(&str) -> Cow<str> = describe::printable;
    let _: fn(Timestamp) -> String = describe::minute;
    assert_eq!((describe::count(2, "bucket"), describe::json(&1)), ("2 buckets".to_owned(), "1\n".to_owned()));
}

#[test]
fn the_configuration_keeps_its_parts() {
    let Config { disabled_rules: _, roles: _, watch, alerts, topics: _, .. } = Config::default();
    assert!(watch.covers("a.tfstate") && watch.included() == [Pattern::new(Watch::DEFAULT_KEYS)]);
    assert!(Pattern::try_from(Watch::LOCK_SUFFIX.to_owned()).unwrap().matches(&String::from(Pattern::new(".tflock"))));
    let Watch { include: _, exclude: _, lock_table: _ } = watch;
    let Alerts {
        settle_seconds: _,
        second_read_seconds: _,
        lock_wait_minutes: _,
        hold_minutes: _,
        max_sources_per_hour: _,
        summary_delay_seconds: _,
        audit_spread_seconds: _,
        failed_checks: _,
    } = alerts;

    let arn: TopicArn = TOPIC.parse().unwrap();
    assert_eq!((arn.as_str(), arn.region(), arn.is_fifo()), (TOPIC, "eu-west-1", false));
    let Topic { arn: _, format: Format::Text | Format::Json | Format::Chat } = Config::default().topic(&arn);
    assert!(matches!(Config::parse(b"["), Err(config::Error::Mistake { line: 1, message: _ })));
    let _: (usize, [config::Error; 2]) = (Config::LARGEST, [config::Error::NotText, config::Error::TooLarge]);
    let _: for<'a> fn(&'a Config, &str) -> Option<&'a str> = Config::default_region;
    let _: fn(&Config, &[Report]) -> Vec<String> = Config::idle_ignores;
    let _: fn(&Config, &Report) -> BTreeSet<String> = Config::ignores_in_use;
    let _: fn(&Config, &BTreeSet<String>) -> Vec<String> = Config::ignores_not_among;
    let _: fn(&Path, &Path) -> Result<Derived, ignores::Error> = ignores::derive;
    let Derived { ignores: _, warnings: _ } = Derived::default();
}

#[expect(dead_code, reason = "it only has to compile")]
async fn buckets(aws: &SdkConfig, at: &Location) -> Result<bool, CallError> {
    let buckets = Buckets::new(aws).clone();
    let Location { bucket, key } = Location::new(&at.bucket, "").join("a");
    if let Some(Object { bytes, etag, modified: _, version: _ }) = buckets.fetch(at, None).await? {
        buckets.put_if(at, &bytes, buckets.etag(at).await?.as_deref()).await?;
        buckets.delete_if(at, &etag).await?;
    }
    let listed = [buckets.list(at).await?, buckets.list_watched(at, &Watch::default()).await?];
    listed.into_iter().flatten().for_each(|Listed { location: _, etag: _, modified: _ }| {});
    let _: Option<aws_config::Region> = buckets.region_of(&bucket);
    Ok(buckets.sends_events(&bucket, str::is_empty).await? || at.is_prefix() || CallError::new("a", key).is_lasting())
}
