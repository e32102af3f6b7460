//! Checks the sources that an event names.

mod event;
mod handler;
mod message;
mod observe;
#[cfg(feature = "plugins")]
mod plugins;

use lambda_runtime::{Error, LambdaEvent, service_fn};
use serde_json::Value;
use truedrift_alert::runtime::deployment::Deployment;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    truedrift_alert::runtime::logs::start(env!("CARGO_CRATE_NAME"));
    let deployment = Deployment::new(aws_config::load_from_env().await, |name| std::env::var(name).ok())?;
    if deployment.plugins.is_some() && !cfg!(feature = "plugins") {
        return Err("the module names plugins, and this function was built without the feature `plugins`".into());
    }
    let handler = &handler::Handler::new(deployment);
    lambda_runtime::run(service_fn(async |event: LambdaEvent<Value>| {
        let time_left = event.context.deadline().duration_since(std::time::SystemTime::now()).unwrap_or_default();
        handler.handle(event.payload, time_left).await
    }))
    .await
}
