//! Every call that is ever made to a plugin. None plans, applies or imports.

use std::error::Error;
use std::fmt::Debug;
use std::path::Path;
use std::time::Duration;

use http::uri::PathAndQuery;
use prost::Message;
use tonic::client::Grpc;
use tonic::transport::{Channel, Endpoint};
use tonic::{Code, Request, Status};
use tonic_prost::ProstCodec;
use truedrift_normalize::{Cause, Unread};

use super::messages::{
    ConfigureReply, ConfigureRequest, Diagnostic, DynamicValue, Identity, ListEvent, ListRequest, RawState, ReadReply,
    ReadRequest, SchemaReply, UpgradeReply, UpgradeRequest, ValidateReply, ValidateRequest,
};
use crate::fault::Fault;

/// Providers put it in their user agent, and some refuse an old one.
const TERRAFORM_VERSION: &str = "1.15.0";

/// A plugin's own limit.
const LARGEST_REPLY: usize = 256 << 20;
const WARNING: i32 = 2;
const TIME_TO_SHUT_DOWN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Version {
    Five = 5,
    Six = 6,
}

pub(crate) struct Client {
    grpc: Grpc<Channel>,
    pub version: Version,
    pub timeout: Duration,
}

impl Client {
    pub async fn connect(socket: &Path, version: Version, timeout: Duration) -> Result<Self, Fault> {
        let endpoint = Endpoint::from_shared(format!("unix://{}", socket.display())).or(Err(Fault::Nonsense))?;
        let channel = endpoint.connect().await.or(Err(Fault::Ended))?;
        // All calls share this one connection, so from here on not even the same user can make another.
        let _ = std::fs::remove_file(socket);
        let grpc = Grpc::new(channel).max_decoding_message_size(LARGEST_REPLY);
        tokio::spawn(discard_prints(grpc.clone()));
        Ok(Self { grpc, version, timeout })
    }

    pub async fn schema(&self) -> Result<SchemaReply, Fault> {
        let mut reply: SchemaReply = self.call(self.named("GetSchema", "GetProviderSchema"), ()).await?;
        without_errors(std::mem::take(&mut reply.diagnostics)).map(|()| reply)
    }

    pub async fn configure(&self, settings: Vec<u8>) -> Result<(), Fault> {
        let config = Some(DynamicValue { msgpack: settings });
        let validate = self.named("PrepareProviderConfig", "ValidateProviderConfig");
        let reply: ValidateReply = self.call(validate, ValidateRequest { config: config.clone() }).await?;
        without_errors(reply.diagnostics)?;
        let request = ConfigureRequest { terraform_version: TERRAFORM_VERSION.to_owned(), config };
        let reply: ConfigureReply = self.call(self.named("Configure", "ConfigureProvider"), request).await?;
        without_errors(reply.diagnostics)
    }

    pub async fn upgrade_state(&self, type_name: &str, version: i64, json: String) -> Result<DynamicValue, Fault> {
        self.upgrade("UpgradeResourceState", type_name, version, json).await
    }

    pub async fn upgrade_identity(&self, type_name: &str, version: i64, json: String) -> Result<Identity, Fault> {
        self.upgrade("UpgradeResourceIdentity", type_name, version, json).await
    }

    /// The live state, and the summaries of the warnings that came with it.
    pub async fn read(&self, request: ReadRequest) -> Result<(Option<DynamicValue>, Vec<String>), Fault> {
        let reply: ReadReply = self.call("ReadResource", request).await?;
        let warnings = reply.diagnostics.iter().map(|warning| warning.summary.clone()).collect();
        // A state may come with an error, and is then not to be believed.
        without_errors(reply.diagnostics)?;
        match reply.deferred {
            Some(()) => Err(Unread::new(Cause::Busy, "the plugin put the read off").into()),
            None => Ok((reply.state, warnings)),
        }
    }

    /// Each object must come within the timeout.
    pub async fn list(&self, request: ListRequest) -> Result<Vec<DynamicValue>, Fault> {
        async fn within<T>(timeout: Duration, step: impl Future<Output = Result<T, Status>>) -> Result<T, Fault> {
            tokio::time::timeout(timeout, step).await.or(Err(Fault::Silent(timeout)))?.map_err(fault_of)
        }
        let (mut grpc, mut objects) = (self.grpc.clone(), Vec::new());
        let path = format!("/tfplugin{}.Provider/ListResource", self.version as u8)
            .try_into()
            .expect("methods are plain words");
        grpc.ready().await.or(Err(Fault::Ended))?;
        let reply = grpc.server_streaming(Request::new(request), path, ProstCodec::<_, ListEvent>::default());
        let mut events = within(self.timeout, reply).await?.into_inner();
        while let Some(ListEvent { object, diagnostics }) = within(self.timeout, events.message()).await? {
            let is_a_warning = !diagnostics.is_empty();
            without_errors(diagnostics)?;
            match object {
                Some(object) => objects.push(object),
                None if is_a_warning => {}
                None => return Err(Fault::Nonsense),
            }
        }
        Ok(objects)
    }

    /// Lets it clean up after itself.
    pub async fn shut_down(&self) {
        let _ = self.send::<_, ()>("/plugin.GRPCController/Shutdown".to_owned(), (), TIME_TO_SHUT_DOWN).await;
    }

    async fn upgrade<T>(&self, method: &str, type_name: &str, version: i64, json: String) -> Result<T, Fault>
    where
        T: Message + Default + Debug + 'static,
    {
        let request = UpgradeRequest { type_name: type_name.to_owned(), version, stored: Some(RawState { json }) };
        let reply: UpgradeReply<T> = self.call(method, request).await?;
        without_errors(reply.diagnostics)?;
        reply.upgraded.ok_or(Fault::Nonsense)
    }

    fn named(&self, in_five: &'static str, in_six: &'static str) -> &'static str {
        if self.version == Version::Five { in_five } else { in_six }
    }

    async fn call<Q, A>(&self, method: &str, request: Q) -> Result<A, Fault>
    where
        Q: Message + 'static,
        A: Message + Default + 'static,
    {
        self.send(format!("/tfplugin{}.Provider/{method}", self.version as u8), request, self.timeout).await
    }

    async fn send<Q, A>(&self, path: String, request: Q, timeout: Duration) -> Result<A, Fault>
    where
        Q: Message + 'static,
        A: Message + Default + 'static,
    {
        let (mut grpc, path) = (self.grpc.clone(), PathAndQuery::try_from(path).expect("methods are plain words"));
        let exchange = async {
            grpc.ready().await.or(Err(Fault::Ended))?;
            Ok(grpc.unary(Request::new(request), path, ProstCodec::default()).await.map_err(fault_of)?.into_inner())
        };
        tokio::time::timeout(timeout, exchange).await.unwrap_or(Err(Fault::Silent(timeout)))
    }
}

/// What a plugin prints after its handshake waits in a stream, and blocks it once that is full.
async fn discard_prints(mut grpc: Grpc<Channel>) -> Option<()> {
    grpc.ready().await.ok()?;
    let path = PathAndQuery::from_static("/plugin.GRPCStdio/StreamStdio");
    let reply = grpc.server_streaming(Request::new(()), path, ProstCodec::<(), ()>::default()).await.ok()?;
    let mut prints = reply.into_inner();
    loop {
        prints.message().await.ok()??;
    }
}

fn fault_of(status: Status) -> Fault {
    match status.code() {
        // Only an error of the connection itself has a source.
        _ if status.source().is_some() => Fault::Ended,
        Code::Internal | Code::Unimplemented | Code::OutOfRange => Fault::Nonsense,
        _ => Fault::Refusal(status.message().to_owned()),
    }
}

fn without_errors(diagnostics: Vec<Diagnostic>) -> Result<(), Fault> {
    let errors = diagnostics.into_iter().filter(|diagnostic| diagnostic.severity != WARNING);
    let text = String::from_iter(errors.map(|error| format!("{}\n{}\n", error.summary, error.detail)));
    if text.is_empty() { Ok(()) } else { Err(Fault::Refusal(text)) }
}
