//! The readers: a module per service, named like its SDK crate, and a file per type.

use std::sync::OnceLock;

use aws_config::SdkConfig;

use crate::connections::{PER_REGION, PER_SERVICE, limited};
use crate::pace::{Paced, Rate};
use crate::reader::Service;

pub mod applicationautoscaling;
#[cfg(feature = "autoscaling")]
pub mod autoscaling;
#[cfg(feature = "cloudcontrol")]
pub mod cloudcontrol;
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
#[cfg(any(feature = "autoscaling", feature = "ec2"))]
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

macro_rules! services {
    ($($(#[$feature:meta])* $name:ident: $sdk:ident,)*) => {
        pub const SERVICES: &[&Service] = &[$($(#[$feature])* &$name::SERVICE,)*];

        /// The clients of one account and region. Each is made on first use, and keeps to its service's rate.
        pub struct Clients {
            config: SdkConfig,
            $($(#[$feature])* $name: OnceLock<$sdk::Client>,)*
        }

        impl Clients {
            pub fn new(config: SdkConfig) -> Self {
                Self { config: limited(&config, PER_REGION), $($(#[$feature])* $name: OnceLock::new(),)* }
            }

            $(
                $(#[$feature])*
                pub fn $name(&self) -> &$sdk::Client {
                    self.$name.get_or_init(|| $sdk::Client::new(&paced(&self.config, $name::SERVICE.rate)))
                }
            )*
        }
    };
}

services! {
    applicationautoscaling: aws_sdk_applicationautoscaling,
    #[cfg(feature = "autoscaling")] autoscaling: aws_sdk_autoscaling,
    #[cfg(feature = "cloudcontrol")] cloudcontrol: aws_sdk_cloudcontrol,
    #[cfg(feature = "cloudwatch")] cloudwatch: aws_sdk_cloudwatch,
    #[cfg(feature = "cloudwatchlogs")] cloudwatchlogs: aws_sdk_cloudwatchlogs,
    #[cfg(feature = "dynamodb")] dynamodb: aws_sdk_dynamodb,
    #[cfg(feature = "ec2")] ec2: aws_sdk_ec2,
    #[cfg(feature = "ecr")] ecr: aws_sdk_ecr,
    #[cfg(feature = "ecs")] ecs: aws_sdk_ecs,
    #[cfg(feature = "elasticloadbalancingv2")] elasticloadbalancingv2: aws_sdk_elasticloadbalancingv2,
    #[cfg(feature = "eventbridge")] eventbridge: aws_sdk_eventbridge,
    #[cfg(feature = "iam")] iam: aws_sdk_iam,
    #[cfg(feature = "kms")] kms: aws_sdk_kms,
    #[cfg(feature = "lambda")] lambda: aws_sdk_lambda,
    rds: aws_sdk_rds,
    #[cfg(feature = "route53")] route53: aws_sdk_route53,
    #[cfg(feature = "s3")] s3: aws_sdk_s3,
    #[cfg(feature = "secretsmanager")] secretsmanager: aws_sdk_secretsmanager,
    #[cfg(feature = "sns")] sns: aws_sdk_sns,
    #[cfg(feature = "sqs")] sqs: aws_sdk_sqs,
    #[cfg(feature = "ssm")] ssm: aws_sdk_ssm,
}

fn paced(config: &SdkConfig, rate: Rate) -> SdkConfig {
    let cache = config.identity_cache().expect("a session gives its configuration a cache");
    limited(config, PER_SERVICE).into_builder().identity_cache(Paced::new(cache, rate)).build()
}
