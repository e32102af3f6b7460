//! Keeps a large read within the process's limit on open files: 256 on macOS, and 1,024 on Lambda.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use aws_smithy_http_client::Connector;
use aws_smithy_http_client::proxy::ProxyConfig;
use aws_smithy_http_client::tls::Provider;
use aws_smithy_http_client::tls::rustls_provider::CryptoMode;
use aws_smithy_runtime_api::client::http::{
    HttpClient, HttpConnector, HttpConnectorFuture, SharedHttpClient, SharedHttpConnector, http_client_fn,
};
use aws_smithy_runtime_api::client::orchestrator::HttpRequest;
use tokio::sync::Semaphore;

/// For each service, so that one that does not answer holds up no other.
const REQUESTS_AT_ONCE: usize = 8;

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

/// One service's share of `pool`.
pub fn share_of(pool: SharedHttpClient) -> SharedHttpClient {
    let turns = Arc::new(Semaphore::new(REQUESTS_AT_ONCE));
    http_client_fn(move |settings, components| {
        SharedHttpConnector::new(InTurn { connector: pool.http_connector(settings, components), turns: turns.clone() })
    })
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
