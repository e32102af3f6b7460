//! On a schedule: queues every watched source, and sends what is left over or due.

mod audit;
mod schedule;

use lambda_runtime::{Error, LambdaEvent, service_fn};
use tracing_subscriber::EnvFilter;
use truedrift_alert::deployment::Deployment;

#[tokio::main]
async fn main() -> Result<(), Error> {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn,audit=info,truedrift=info"));
    tracing_subscriber::fmt().json().flatten_event(true).with_env_filter(filter).init();

    let deployment = &Deployment::new(aws_config::load_from_env().await, |name| std::env::var(name).ok())?;
    lambda_runtime::run(service_fn(async |event: LambdaEvent<Option<audit::Input>>| {
        audit::run(deployment, event.payload.unwrap_or_default()).await
    }))
    .await
}
