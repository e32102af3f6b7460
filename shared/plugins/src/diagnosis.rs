//! Why a plugin failed, in our own words. Its text may quote any secret, so it is only searched, and never repeated.

use truedrift_normalize::{Cause, Unread};

use crate::fault::{Fault, failed};

/// The first row of which the text holds a sign, in lower case.
const SIGNS: &[(Cause, &str, &[&str])] = &[
    (Cause::OtherAccount, "its credentials are for another account", &["account id not allowed"]),
    (Cause::Failed, "the server refused the connection", &["connection refused"]),
    (Cause::Failed, "the server's name does not resolve", &["no such host"]),
    (Cause::Failed, "the server's certificate is not trusted", &["x509:"]),
    (Cause::Failed, "the server did not answer", &["i/o timeout", "deadline exceeded", "handshake timeout"]),
    (
        Cause::Denied,
        "its credentials were refused, or lack a permission",
        &[
            "accessdenied",
            "access denied",
            "permission denied",
            "forbidden",
            "unauthorized",
            "not authorized",
            "not a superuser",
            "authentication failed",
            "authorizationfailed",
            "bad credentials",
            "expiredtoken",
            "invalidclienttokenid",
            "code: 401",
            "code: 403",
            "error 403",
        ],
    ),
    (
        Cause::Throttled,
        "the service refused for the rate of calls",
        &["throttl", "rate exceeded", "rate limit", "too many requests", "requestlimitexceeded", "code: 429"],
    ),
];

/// Signs that an error is about the provider's settings, which some plugins only look at when they first read.
const ABOUT_SETTINGS: [&str; 5] = ["required", "missing", "must be", "failed to configure", "token set"];

/// `settings` are the names in the provider's schema, and the only words of a refusal that can come back.
pub(crate) fn explain<'a>(fault: Fault, provider: &str, settings: impl Iterator<Item = &'a str>) -> Unread {
    let plugin = format!("the {provider} plugin");
    let text = match fault {
        Fault::Ended => return failed(format!("{plugin} crashed")),
        Fault::Silent(time) => return failed(format!("{plugin} did not answer within {} s", time.as_secs())),
        Fault::Nonsense => return failed(format!("{plugin} gave an answer that breaks the protocol or its schema")),
        Fault::Unread(why) => return why,
        Fault::Refusal(text) => text,
    };
    let lower = text.to_lowercase();
    let holds_any = |signs: &[&str]| signs.iter().any(|sign| lower.contains(sign));
    if let Some((cause, meaning, _)) = SIGNS.iter().find(|(.., signs)| holds_any(signs)) {
        let action = denied_action(&text).map(|action| format!(" ({action})")).unwrap_or_default();
        return Unread::new(*cause, format!("{plugin} failed: {meaning}{action}"));
    }
    let words = Vec::from_iter(lower.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    let named = Vec::from_iter(settings.filter(|name| words.contains(name)).map(|name| format!("`{name}`")));
    if holds_any(&ABOUT_SETTINGS) && !named.is_empty() {
        return failed(format!("{plugin} lacks or refuses {}: see [[provider]] in truedrift.toml", named.join(", ")));
    }
    failed(format!("{plugin} answered with an error, which may quote secrets: `terraform plan` shows it"))
}

/// The IAM action in AWS's wording of a denial.
fn denied_action(text: &str) -> Option<&str> {
    let action = text.split_once("is not authorized to perform: ")?.1.split([' ', '\n']).next()?;
    let (service, operation) = action.split_once(':')?;
    let is_service = service.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    let is_operation =
        operation.starts_with(char::is_uppercase) && operation.chars().all(|c| c.is_ascii_alphanumeric());
    (is_service && is_operation && action.len() <= 100).then_some(action)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_named_and_never_quoted() {
        for (text, cause, said) in [
            ("hunter2 is not authorized to perform: glue:GetJob on resource", Cause::Denied, "(glue:GetJob)"),
            ("is not authorized to perform: postgres://a:hunter2@db", Cause::Denied, "lack a permission"),
            ("dial tcp hunter2:5432: connect: connection refused", Cause::Failed, "refused the connection"),
            ("api error ThrottlingException: hunter2", Cause::Throttled, "rate of calls"),
            ("The argument \"address\" is required, beside hunter2", Cause::Failed, "lacks or refuses `address`:"),
            ("the address hunter2 is odd", Cause::Failed, "answered with an error"),
        ] {
            let why = explain(Fault::Refusal(text.to_owned()), "db", ["address", "port"].into_iter());
            assert!(why.cause == cause && why.detail.contains(said) && !why.detail.contains("hunter2"), "{why:?}");
        }
    }
}
