//! Whether alerts reach anyone.

use aws_config::SdkConfig;
use truedrift_alert::Ledger;
use truedrift_alert::backend::{Aws, sns_client};
use truedrift_check::CallError;
use truedrift_check::config::TopicArn;
use truedrift_check::describe::count;
use truedrift_live::guard::PageTokens;

const ACTION: &str = "sns:ListSubscriptionsByTopic";

/// A sentence on those of `sources` that no topic hears of.
pub fn unheard(ledger: &Ledger<Aws>, sources: impl Iterator<Item = String>) -> Option<String> {
    let unheard = Vec::from_iter(sources.filter(|source| ledger.leaves_out(source)));
    unheard.first().map(|first| format!("no topic hears of {}, such as {first}", count(unheard.len(), "source")))
}

/// A sentence for each that is wrong with the subscriptions of `topic`.
pub async fn faults(aws: &SdkConfig, topic: &TopicArn) -> Result<Vec<String>, CallError> {
    let (mut subscriptions, mut tokens, mut token) = (Vec::new(), PageTokens::default(), None);
    loop {
        let request = sns_client(aws, topic).list_subscriptions_by_topic().topic_arn(topic.as_str());
        let page = request.set_next_token(token).send().await.map_err(|error| CallError::of_call(ACTION, &error))?;
        subscriptions.extend(page.subscriptions.unwrap_or_default());
        token = tokens.follow(page.next_token, false).map_err(|fault| CallError::new(ACTION, fault))?;
        if token.is_none() {
            break;
        }
    }
    if subscriptions.is_empty() {
        return Ok(vec![format!("nothing subscribes to {topic}")]);
    }
    // Until it is confirmed, a subscription has a word such as PendingConfirmation in place of an ARN.
    let unconfirmed =
        subscriptions.iter().filter(|one| !one.subscription_arn().unwrap_or_default().starts_with("arn:"));
    let faults = unconfirmed.map(|one| match (one.protocol().unwrap_or_default(), one.endpoint()) {
        ("email" | "email-json", Some(address)) => format!("{address} has not confirmed its subscription to {topic}"),
        // A webhook's address is often its password.
        (protocol, _) => format!("a subscription to {topic} by {protocol} is not confirmed"),
    });
    Ok(faults.collect())
}
