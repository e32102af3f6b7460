//! The readers against replies built from the API's documentation: what emulators hide or cannot serve.

#[cfg(feature = "all-services")]
mod broken_replies;
mod harness;
#[cfg(feature = "all-services")]
mod listing;
#[cfg(feature = "all-services")]
mod paging;
mod session;
#[cfg(feature = "all-services")]
mod silence;

mod applicationautoscaling;
#[cfg(feature = "autoscaling")]
mod autoscaling;
#[cfg(feature = "cloudcontrol")]
mod cloudcontrol;
#[cfg(feature = "cloudtrail")]
mod cloudtrail;
#[cfg(feature = "cloudwatch")]
mod cloudwatch;
#[cfg(feature = "cloudwatchlogs")]
mod cloudwatchlogs;
#[cfg(feature = "dynamodb")]
mod dynamodb;
#[cfg(feature = "ec2")]
mod ec2;
#[cfg(feature = "ecr")]
mod ecr;
#[cfg(feature = "ecs")]
mod ecs;
#[cfg(feature = "elasticloadbalancingv2")]
mod elasticloadbalancingv2;
#[cfg(feature = "eventbridge")]
mod eventbridge;
#[cfg(feature = "iam")]
mod iam;
#[cfg(feature = "kms")]
mod kms;
#[cfg(feature = "lambda")]
mod lambda;
mod rds;
#[cfg(feature = "route53")]
mod route53;
#[cfg(feature = "s3")]
mod s3;
#[cfg(feature = "secretsmanager")]
mod secretsmanager;
#[cfg(feature = "sns")]
mod sns;
#[cfg(feature = "sqs")]
mod sqs;
#[cfg(feature = "ssm")]
mod ssm;
