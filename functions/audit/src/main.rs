//! On a schedule: queues every watched source, and sends what is left over or due.

mod audit;
mod schedule;

use lambda_runtime::{Error, LambdaEvent, service_fn};
use truedrift_alert::runtime::deployment::Deployment;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    truedrift_alert::runtime::logs::start(env!("CARGO_CRATE_NAME"));
    let deployment = &Deployment::new(aws_config::load_from_env().await, |name| std::env::var(name).ok())?;
    lambda_runtime::run(service_fn(async |event: LambdaEvent<Option<audit::Input>>| {
        audit::run(deployment, event.payload.unwrap_or_default()).await
    }))
    .await
}
