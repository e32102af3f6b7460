//! Plugs a [`Stub`] into the SDK.

use aws_config::retry::RetryConfig;
use aws_config::{BehaviorVersion, Region, SdkConfig};
use aws_credential_types::Credentials;
use aws_smithy_runtime_api::client::http::{HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn};
use aws_smithy_runtime_api::client::identity::{
    IdentityFuture, ResolveCachedIdentity, ResolveIdentity, SharedIdentityResolver,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, Metadata};
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use aws_smithy_types::config_bag::ConfigBag;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{REGION, Stub};

#[derive(Clone, Debug)]
pub struct Request {
    pub operation: String,
    /// The signing name.
    pub service: String,
    pub region: String,
    pub access_key: String,
    /// The address and the body, decoded.
    pub text: String,
    /// The body, if it is JSON.
    pub json: Value,
    parameters: Vec<(String, String)>,
    pub(super) content_type: String,
}

impl Request {
    /// The values of the form or query parameters whose names start with `prefix`, such as `Filter.1.Value.`.
    pub fn values(&self, prefix: &str) -> Vec<&str> {
        self.parameters.iter().filter(|(name, _)| name.starts_with(prefix)).map(|(_, value)| value.as_str()).collect()
    }

    fn of(request: &HttpRequest) -> Self {
        let header = |name| request.headers().get(name).unwrap_or_default();
        let credential = header("authorization").split_once("Credential=").expect("requests are signed").1;
        let [operation, access_key, _date, region, service, ..] = credential.split('/').collect::<Vec<_>>()[..] else {
            panic!("a signature names its scope");
        };
        let body = String::from_utf8_lossy(request.body().bytes().unwrap_or_default());
        let is_form = header("content-type").contains("form-urlencoded");
        let query = request.uri().split_once('?').unwrap_or_default().1;
        let form: &str = if is_form { &body } else { query };
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
        Self {
            operation: operation.to_owned(),
            service: service.to_owned(),
            region: region.to_owned(),
            access_key: access_key.to_owned(),
            text: format!("{} {}", decoded(request.uri()), if is_form { decoded(&body) } else { body.clone() }),
            json: serde_json::from_str(&body).unwrap_or_default(),
            parameters: form_urlencoded::parse(form.as_bytes()).into_owned().collect(),
            content_type: header("content-type").to_owned(),
        }
    }
}

pub async fn config(stub: &Stub) -> SdkConfig {
    let connector = SharedHttpConnector::new(stub.clone());
    aws_config::defaults(BehaviorVersion::latest())
        .empty_test_environment()
        .region(Region::new(REGION))
        // AssumeRole alone does not go through the cache below.
        .credentials_provider(Credentials::new("AssumeRole/own", "secret", None, None, "stub"))
        .identity_cache(NamesTheOperation)
        .retry_config(RetryConfig::disabled())
        .http_client(http_client_fn(move |_, _| connector.clone()))
        .load()
        .await
}

impl HttpConnector for Stub {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let request = Request::of(&request);
        match self.reply_to(&request).to_http(&request) {
            Some(response) => HttpConnectorFuture::ready(Ok(response)),
            None => HttpConnectorFuture::new(std::future::pending()),
        }
    }
}

/// REST requests do not name their operation, so this puts the name in front of the access key.
#[derive(Debug)]
struct NamesTheOperation;

impl ResolveCachedIdentity for NamesTheOperation {
    fn resolve_cached_identity<'a>(
        &'a self,
        resolver: SharedIdentityResolver,
        components: &'a RuntimeComponents,
        config: &'a ConfigBag,
    ) -> IdentityFuture<'a> {
        IdentityFuture::new(async move {
            let identity = resolver.resolve_identity(components, config).await?;
            let operation = config.load::<Metadata>().expect("an operation is running").name();
            let key = identity.data::<Credentials>().expect("requests are signed with keys").access_key_id();
            let key = key.trim_start_matches("AssumeRole/");
            Ok(Credentials::new(format!("{operation}/{key}"), "secret", None, None, "stub").into())
        })
    }
}
