//! The SDK's clients, each held to its service's rate, timeout and shapes of reply.

use std::sync::OnceLock;

use aws_config::SdkConfig;

use crate::connections::Connections;
use crate::guard::{Shape, ShapeCheck};
use crate::pace::{Paced, Rate, Share};

/// What a service declares about its calls.
pub struct Terms {
    pub rate: Rate,
    pub replies: &'static [(&'static str, Shape)],
}

macro_rules! clients {
    ($($(#[$feature:meta])* $name:ident: $sdk:ident,)*) => {
        /// The clients of one account and region. Each is made on first use.
        pub struct Clients {
            connections: Connections,
            terms_of: fn(&str) -> Terms,
            pub share: Share,
            $($(#[$feature])* $name: OnceLock<$sdk::Client>,)*
        }

        impl Clients {
            pub fn new(connections: Connections, terms_of: fn(&str) -> Terms, share: Share) -> Self {
                Self { connections, terms_of, share, $($(#[$feature])* $name: OnceLock::new(),)* }
            }

            $(
                $(#[$feature])*
                pub fn $name(&self) -> &$sdk::Client {
                    self.$name.get_or_init(|| {
                        let (config, check) = self.settings(stringify!($name));
                        $sdk::Client::from_conf($sdk::config::Builder::from(&config).interceptor(check).build())
                    })
                }
            )*
        }
    };
}

clients! {
    applicationautoscaling: aws_sdk_applicationautoscaling,
    #[cfg(feature = "autoscaling")] autoscaling: aws_sdk_autoscaling,
    #[cfg(feature = "cloudcontrol")] cloudcontrol: aws_sdk_cloudcontrol,
    #[cfg(feature = "cloudformation")] cloudformation: aws_sdk_cloudformation,
    #[cfg(feature = "cloudtrail")] cloudtrail: aws_sdk_cloudtrail,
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

impl Clients {
    fn settings(&self, service: &'static str) -> (SdkConfig, ShapeCheck) {
        let Terms { rate, replies } = (self.terms_of)(service);
        let (config, silence) = self.connections.to(service);
        let cache = config.identity_cache().expect("a session gives its configuration a cache");
        let paced = Paced::new(cache, (service, rate), self.share.clone(), silence);
        (config.into_builder().identity_cache(paced).build(), ShapeCheck::new(replies))
    }
}
