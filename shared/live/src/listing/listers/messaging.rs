//! EventBridge, SNS and SQS.

use truedrift_normalize::partition_of;
use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;

pub const EVENTS: Lister = Lister {
    service: "events",
    types: &["aws_cloudwatch_event_rule", "aws_cloudwatch_event_target"],
    actions: &["events:ListEventBuses", "events:ListRules", "events:ListTargetsByRule"],
    absent: &["ResourceNotFoundException"],
    list: |aws, found| {
        Box::pin(async move {
            let rules = found.each("aws_cloudwatch_event_rule", aws, &buses(aws).await.into(), rules).await;
            _ = found.each("aws_cloudwatch_event_target", aws, &rules, targets).await;
        })
    },
};

pub const SNS: Lister = Lister {
    service: "sns",
    types: &["aws_sns_topic", "aws_sns_topic_subscription"],
    actions: &["sns:ListSubscriptionsByTopic", "sns:ListTopics"],
    absent: &["NotFound"],
    list: |aws, found| {
        Box::pin(async move {
            let topics = found.parents("aws_sns_topic", topics(aws).await);
            _ = found.each("aws_sns_topic_subscription", aws, &topics, subscriptions).await;
        })
    },
};

pub const SQS: Lister = Lister {
    service: "sqs",
    types: &["aws_sqs_queue"],
    actions: &["sqs:ListQueues"],
    absent: &[],
    list: |aws, found| Box::pin(async move { found.all("aws_sqs_queue", queues(aws).await) }),
};

async fn buses(aws: &Aws) -> Objects {
    let buses = paged!(aws.eventbridge().list_event_buses(), event_buses).await?;
    objects!(buses, |it| "aws_cloudwatch_event_bus", it.name(), {"arn" => it.arn()})
}

async fn rules(aws: Aws, bus: Listed) -> Objects {
    let bus = &bus.import_id;
    let rules = paged!(aws.eventbridge().list_rules().event_bus_name(bus), rules).await?;
    objects!(rules, |it| "aws_cloudwatch_event_rule", it.name().map(|name| format!("{bus}/{name}")), {
        "name" => it.name(),
        "event_bus_name" => bus,
        "arn" => it.arn(),
        "managed_by" => it.managed_by(),
    })
}

async fn targets(aws: Aws, rule: Listed) -> Objects {
    let (bus, name) = (rule.text("event_bus_name"), rule.text("name"));
    let targets = paged!(aws.eventbridge().list_targets_by_rule().event_bus_name(bus).rule(name), targets).await?;
    objects!(targets, |it| "aws_cloudwatch_event_target", format!("{}/{}", rule.import_id, it.id()), {
        "event_bus_name" => bus,
        "rule" => name,
        "target_id" => it.id(),
        "target" => last(it.arn()),
        "leaves_the_account" => it.arn().split(':').nth(4) != Some(aws.account()) || it.arn().contains(":api-destination/"),
    })
}

async fn topics(aws: &Aws) -> Objects {
    let topics = paged!(aws.sns().list_topics(), topics).await?;
    objects!(topics, |it| "aws_sns_topic", it.topic_arn(), {"name" => it.topic_arn().map(last)})
}

/// By topic, since only that shows the subscribers of other accounts. One that is not confirmed has no ARN yet.
async fn subscriptions(aws: Aws, topic: Listed) -> Objects {
    let all = paged!(aws.sns().list_subscriptions_by_topic().topic_arn(&topic.import_id), subscriptions).await?;
    let confirmed = all.iter().filter(|it| it.subscription_arn().is_some_and(|arn| arn.starts_with("arn:")));
    objects!(confirmed, |it| "aws_sns_topic_subscription", it.subscription_arn(), {
        "topic_arn" => &topic.import_id,
        "protocol" => it.protocol(),
        "endpoint" => it.endpoint().filter(|endpoint| !endpoint.contains("://")),
    })
}

/// Without a page size, SQS stops at a thousand.
async fn queues(aws: &Aws) -> Objects {
    let urls = paged!(aws.sqs().list_queues().max_results(1000), queue_urls).await?;
    let region = aws.sqs().config().region().map_or("", AsRef::as_ref);
    let domain = if partition_of(region) == "aws-cn" { "amazonaws.com.cn" } else { "amazonaws.com" };
    // The provider and CloudFormation know only this spelling, whichever endpoint has answered.
    let usual = |url: &str| format!("https://sqs.{region}.{domain}/{}/{}", aws.account(), last(url));
    objects!(urls, |url| "aws_sqs_queue", usual(&url), {
        "id" => &url,
        "url" => usual(&url),
        "name" => last(&url),
        "arn" => format!("arn:{}:sqs:{region}:{}:{}", partition_of(region), aws.account(), last(&url)),
    })
}
