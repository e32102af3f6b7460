//! Every lister.

mod balancers;
mod containers;
mod databases;
mod ec2;
mod firewalls;
mod iam;
mod lambda;
mod messaging;
mod monitoring;
mod route53;
mod scaling;
mod secrets;
mod stacks;
mod storage;

pub use self::stacks::{STACK_ACTIONS, stack_resources};
use super::gathering::Lister;

pub const LISTERS: &[Lister] = &[
    scaling::OF_APPLICATIONS,
    scaling::OF_GROUPS,
    monitoring::CLOUDTRAIL,
    monitoring::ALARMS,
    databases::DYNAMODB,
    ec2::LISTER,
    containers::ECR,
    containers::ECS,
    balancers::LISTER,
    messaging::EVENTS,
    iam::LISTER,
    secrets::KMS,
    lambda::LISTER,
    monitoring::LOGS,
    databases::RDS,
    route53::LISTER,
    storage::LISTER,
    secrets::SECRETS_MANAGER,
    messaging::SNS,
    messaging::SQS,
    secrets::PARAMETERS,
];
