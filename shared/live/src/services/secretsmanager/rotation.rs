use aws_sdk_secretsmanager::operation::describe_secret::DescribeSecretOutput;
use aws_sdk_secretsmanager::types::RotationRulesType;

use super::{GONE, describe_secret};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_secretsmanager_secret_rotation"],
    actions: &["secretsmanager:DescribeSecret"],
    gone: GONE,
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &["secret_id"]), (PROVIDER_ONLY, &["rotate_immediately"])],
    note: Some("A function, a schedule expression and turning rotation off are tested on stubs only."),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let secret = aws.shared(resource.id()?, describe_secret).await?;
    Ok(attributes(&secret, secret.rotation_enabled() == Some(true), &resource.recorded_value("rotation_rules")[0]))
}

table! {
    /// AWS goes on returning the function and the rules of a rotation that is off, which then mean nothing.
    const COMPARED = fn attributes(secret: &DescribeSecretOutput, is_on: bool, recorded_rules: &Value) {
        "rotation_enabled" => is_on,
        "rotation_lambda_arn" => when(is_on, secret.rotation_lambda_arn()),
        "rotation_rules" => when(is_on, block(secret.rotation_rules(), |live| rules(live, recorded_rules))),
    }
}

fn rules(rules: &RotationRulesType, recorded: &Value) -> Value {
    // Beside a schedule, AWS works the days out anew at each rotation. Older providers recorded them.
    let schedule = rules.schedule_expression().filter(|schedule| !schedule.is_empty());
    let days = rules.automatically_after_days().filter(|_| schedule.is_none());
    let keeps_schedule = schedule.is_some_and(|schedule| recorded["schedule_expression"] == schedule);
    object! {
        "automatically_after_days" => when(!keeps_schedule, days),
        "duration" => rules.duration(),
        "schedule_expression" => schedule,
    }
}
