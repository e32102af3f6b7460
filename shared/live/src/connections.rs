//! Keeps a large read within the process's limit on open files, 256 on macOS and 1,024 on Lambda, and times each request.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use aws_config::SdkConfig;
use aws_smithy_http_client::Connector;
use aws_smithy_http_client::proxy::ProxyConfig;
use aws_smithy_http_client::tls::Provider;
use aws_smithy_http_client::tls::rustls_provider::CryptoMode;
use aws_smithy_runtime_api::client::http::{
    HttpClient, HttpConnector, HttpConnectorFuture, SharedHttpClient, SharedHttpConnector, http_client_fn,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_runtime_api::client::result::ConnectorError;
use aws_smithy_types::byte_stream::ByteStream;
use tokio::sync::Semaphore;

use crate::guard::{Silence, Unanswered};

/// Requests in flight to one region of one account, beside the first of each service: about what all their rates call
/// for together.
const PER_REGION: usize = 32;

/// Requests in flight to one service there.
const PER_SERVICE: usize = 8;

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

/// A service, and its region unless it is global.
type Endpoint = (&'static str, Option<String>);

/// Which endpoints are silent. All accounts of a session share this, as they share the endpoints.
pub struct Silences {
    timeout: Duration,
    by_endpoint: Mutex<HashMap<Endpoint, Silence>>,
}

impl Silences {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, by_endpoint: Mutex::default() }
    }

    fn of(&self, endpoint: Endpoint) -> Silence {
        let mut by_endpoint = self.by_endpoint.lock().expect("noting an endpoint does not panic");
        by_endpoint.entry(endpoint).or_insert_with(|| Silence::new(self.timeout)).clone()
    }
}

/// The way to one region of one account, or to its global services.
pub struct Connections {
    config: SdkConfig,
    region: Option<String>,
    silences: Arc<Silences>,
    turns: Arc<Semaphore>,
}

impl Connections {
    pub fn new(config: SdkConfig, region: Option<String>, silences: Arc<Silences>) -> Self {
        Self { config, region, silences, turns: Arc::new(Semaphore::new(PER_REGION)) }
    }

    /// The configuration for one service's client, whose requests wait for their turn and are then timed.
    pub fn to(&self, service: &'static str) -> (SdkConfig, Silence) {
        let pool = self.config.http_client().expect("a session gives its configuration a pool");
        let silence = self.silences.of((service, self.region.clone()));
        let lane = Arc::new(Lane {
            service: Semaphore::new(PER_SERVICE),
            reserved: Semaphore::new(1),
            region: self.turns.clone(),
            silence: silence.clone(),
        });
        let share = http_client_fn(move |settings, components| {
            SharedHttpConnector::new(InTurn {
                connector: pool.http_connector(settings, components),
                lane: lane.clone(),
            })
        });
        (self.config.to_builder().http_client(share).build(), silence)
    }
}

#[derive(Debug)]
struct Lane {
    service: Semaphore,
    /// Stands in for a turn of the region, so that silent services which hold all of those hold up no other.
    reserved: Semaphore,
    region: Arc<Semaphore>,
    silence: Silence,
}

#[derive(Clone, Debug)]
struct InTurn {
    connector: SharedHttpConnector,
    lane: Arc<Lane>,
}

impl HttpConnector for InTurn {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let Self { connector, lane } = self.clone();
        HttpConnectorFuture::new(async move {
            let _of_service = lane.service.acquire().await;
            let _of_region = tokio::select! {
                biased;
                turn = lane.reserved.acquire() => turn,
                turn = lane.region.acquire() => turn,
            };
            let timed_out = |reply: &Result<_, _>| reply.as_ref().is_err_and(ConnectorError::is_timeout);
            match lane.silence.watch(exchange(connector, request), timed_out).await {
                Ok(reply) => reply,
                // The SDK tries a timeout again, and any other error not.
                Err(why @ Unanswered::TimedOut) => Err(ConnectorError::timeout(why.into())),
                Err(why @ Unanswered::Silent) => Err(ConnectorError::other(why.into(), None)),
            }
        })
    }
}

/// Reads the body too, since the SDK's read timeout ends with the headers.
async fn exchange(connector: SharedHttpConnector, request: HttpRequest) -> Result<HttpResponse, ConnectorError> {
    let mut response = connector.call(request).await?;
    let body =
        ByteStream::new(response.take_body()).collect().await.map_err(|error| ConnectorError::io(error.into()))?;
    *response.body_mut() = body.into_bytes().into();
    Ok(response)
}
