//! Which of the actions that a schema asks for may go into a policy. Some schemas ask for far more than reading.

pub const WITHHELD: &str =
    "Its schema also asks for actions that return secrets or change things, which `truedrift policy` never grants.";

/// How the names of reading actions start, in lower case, as IAM ignores case.
const READING: &[&str] = &["batchdescribe", "batchget", "describe", "get", "list", "lookup", "read", "search", "view"];

/// How the names of reading actions start that return a secret, or data rather than settings.
const REVEALING: &[&str] = &[
    "cognito-idp:describeuserpoolclient",
    "datazone:getconnection",
    "dynamodb:batchgetitem",
    "dynamodb:getitem",
    "glue:getconnection",
    "ivs:getstreamkey",
    "kms:getparametersforimport",
    "route53globalresolver:getaccesstoken",
    "s3:getobject",
    "secretsmanager:batchgetsecretvalue",
    "secretsmanager:getsecretvalue",
    "ssm:getparameter",
    "sts:get",
];

pub fn only_reads_settings(action: &str) -> bool {
    let action = action.to_lowercase();
    let is_reading = action.split_once(':').is_some_and(|(_, name)| READING.iter().any(|verb| name.starts_with(verb)));
    let covers = |revealing: &str| action.strip_suffix('*').is_some_and(|start| revealing.starts_with(start));
    is_reading && !REVEALING.iter().any(|revealing| action.starts_with(revealing) || covers(revealing))
}

#[cfg(test)]
mod tests {
    use super::only_reads_settings;

    #[test]
    fn a_wildcard_is_withheld_if_it_covers_a_secret() {
        assert!(only_reads_settings("autoscaling:Describe*"));
        for action in ["ssm:Get*", "ssm:*", "s3:getObject", "kms:Decrypt", "iam:PassRole"] {
            assert!(!only_reads_settings(action), "{action}");
        }
    }
}
