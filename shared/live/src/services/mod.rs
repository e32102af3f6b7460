//! The readers: a module per service, named like its SDK crate, and a file per type.

use crate::reader::Service;

pub mod applicationautoscaling;
#[cfg(feature = "autoscaling")]
pub mod autoscaling;
#[cfg(feature = "cloudcontrol")]
pub mod cloudcontrol;
#[cfg(feature = "cloudformation")]
pub mod cloudformation;
#[cfg(feature = "cloudtrail")]
pub mod cloudtrail;
#[cfg(feature = "cloudwatch")]
pub mod cloudwatch;
#[cfg(feature = "cloudwatchlogs")]
pub mod cloudwatchlogs;
#[cfg(feature = "dynamodb")]
pub mod dynamodb;
#[cfg(feature = "ec2")]
pub mod ec2;
#[cfg(feature = "ecr")]
pub mod ecr;
#[cfg(feature = "ecs")]
pub mod ecs;
#[cfg(feature = "elasticloadbalancingv2")]
pub mod elasticloadbalancingv2;
#[cfg(feature = "eventbridge")]
pub mod eventbridge;
#[cfg(feature = "iam")]
pub mod iam;
#[cfg(any(feature = "ec2", feature = "ecs"))]
mod instance_requirements;
#[cfg(feature = "kms")]
pub mod kms;
#[cfg(feature = "lambda")]
pub mod lambda;
pub mod rds;
#[cfg(feature = "route53")]
pub mod route53;
#[cfg(feature = "s3")]
pub mod s3;
#[cfg(feature = "secretsmanager")]
pub mod secretsmanager;
#[cfg(feature = "sns")]
pub mod sns;
#[cfg(feature = "sqs")]
pub mod sqs;
#[cfg(feature = "ssm")]
pub mod ssm;

pub const SERVICES: &[&Service] = &[
    &applicationautoscaling::SERVICE,
    #[cfg(feature = "autoscaling")]
    &autoscaling::SERVICE,
    #[cfg(feature = "cloudcontrol")]
    &cloudcontrol::SERVICE,
    #[cfg(feature = "cloudformation")]
    &cloudformation::SERVICE,
    #[cfg(feature = "cloudtrail")]
    &cloudtrail::SERVICE,
    #[cfg(feature = "cloudwatch")]
    &cloudwatch::SERVICE,
    #[cfg(feature = "cloudwatchlogs")]
    &cloudwatchlogs::SERVICE,
    #[cfg(feature = "dynamodb")]
    &dynamodb::SERVICE,
    #[cfg(feature = "ec2")]
    &ec2::SERVICE,
    #[cfg(feature = "ecr")]
    &ecr::SERVICE,
    #[cfg(feature = "ecs")]
    &ecs::SERVICE,
    #[cfg(feature = "elasticloadbalancingv2")]
    &elasticloadbalancingv2::SERVICE,
    #[cfg(feature = "eventbridge")]
    &eventbridge::SERVICE,
    #[cfg(feature = "iam")]
    &iam::SERVICE,
    #[cfg(feature = "kms")]
    &kms::SERVICE,
    #[cfg(feature = "lambda")]
    &lambda::SERVICE,
    &rds::SERVICE,
    #[cfg(feature = "route53")]
    &route53::SERVICE,
    #[cfg(feature = "s3")]
    &s3::SERVICE,
    #[cfg(feature = "secretsmanager")]
    &secretsmanager::SERVICE,
    #[cfg(feature = "sns")]
    &sns::SERVICE,
    #[cfg(feature = "sqs")]
    &sqs::SERVICE,
    #[cfg(feature = "ssm")]
    &ssm::SERVICE,
];
