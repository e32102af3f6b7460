//! Keeps a large read within the process's limit on open files: 256 on macOS, and 1,024 on Lambda.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use aws_config::SdkConfig;
use aws_smithy_http_client::Connector;
use aws_smithy_http_client::proxy::ProxyConfig;
use aws_smithy_http_client::tls::Provider;
use aws_smithy_http_client::tls::rustls_provider::CryptoMode;
use aws_smithy_runtime_api::client::http::{
    HttpClient, HttpConnector, HttpConnectorFuture, SharedHttpClient, SharedHttpConnector, http_client_fn,
};
use aws_smithy_runtime_api::client::orchestrator::HttpRequest;
use tokio::sync::Semaphore;

/// Requests in flight to one region of one account: about what all its services' rates call for together.
pub const PER_REGION: usize = 40;

/// A service's part of those, so that one that does not answer holds up no other.
pub const PER_SERVICE: usize = 8;

/// Each bucket is a host of its own, so idle connections would pile up with every bucket that is read.
const IDLE_PER_HOST: usize = 2;
const IDLE_FOR: Duration = Duration::from_secs(1);

/// One pool for all services, which have the same timeouts. It loads the system's certificates on first use.
pub fn pool() -> SharedHttpClient {
    let pool = OnceLock::new();
    http_client_fn(move |settings, _| {
        let connect = || {
            let connector = Connector::builder()
                .connector_settings(settings.clone())
                .proxy_config(ProxyConfig::from_env())
                .pool_max_idle_per_host(IDLE_PER_HOST)
                .pool_idle_timeout(IDLE_FOR);
            SharedHttpConnector::new(connector.tls_provider(Provider::Rustls(CryptoMode::AwsLc)).build())
        };
        pool.get_or_init(connect).clone()
    })
}

/// `config`, with no more than `at_once` requests in flight between all the clients that are made from it.
pub fn limited(config: &SdkConfig, at_once: usize) -> SdkConfig {
    let pool = config.http_client().expect("a session gives its configuration a pool");
    let turns = Arc::new(Semaphore::new(at_once));
    let share = http_client_fn(move |settings, components| {
        SharedHttpConnector::new(InTurn { connector: pool.http_connector(settings, components), turns: turns.clone() })
    });
    config.to_builder().http_client(share).build()
}

#[derive(Clone, Debug)]
struct InTurn {
    connector: SharedHttpConnector,
    turns: Arc<Semaphore>,
}

impl HttpConnector for InTurn {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let Self { connector, turns } = self.clone();
        HttpConnectorFuture::new(async move {
            let _turn = turns.acquire().await;
            connector.call(request).await
        })
    }
}
