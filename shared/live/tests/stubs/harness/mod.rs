//! A stand-in for AWS that replays replies, without sockets.
//!
//! A read fails its test if a reader makes a call that has no reply here, or that its declared actions do not grant.

mod grants;
mod reply;
mod wire;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use aws_config::SdkConfig;
pub use serde_json::{Value, json};
use truedrift_live::{ReadOptions, Session};
pub use truedrift_normalize::{Cause, Live, Resource};

pub use self::reply::Reply;
pub use self::wire::Request;

pub const ACCOUNT: &str = "123456789012";
pub const REGION: &str = "us-east-1";

/// A resource of a state, in [`ACCOUNT`] and [`REGION`].
pub fn resource(type_name: &str, recorded: Value) -> Resource {
    Resource {
        address: format!("{type_name}.test"),
        type_name: type_name.to_owned(),
        region: Some(REGION.to_owned()),
        account: Some(ACCOUNT.to_owned()),
        recorded: recorded.as_object().cloned(),
        ..Resource::default()
    }
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}

type Answer = Box<dyn Fn(&Request) -> Option<Reply> + Send>;

/// Of the replies that fit a request, the one added last is given.
#[derive(Clone, Debug)]
pub struct Stub(Arc<Mutex<Script>>);

#[derive(Default)]
struct Script {
    answers: Vec<(&'static str, Answer)>,
    requests: Vec<Request>,
    unanswered: Vec<Request>,
}

impl std::fmt::Debug for Script {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.requests.fmt(f)
    }
}

impl Stub {
    pub fn new() -> Self {
        Self(Arc::default()).on("GetCallerIdentity", Reply::xml(format!("<Account>{ACCOUNT}</Account>")))
    }

    /// Answers every call of an operation, such as `DescribeDBClusters`.
    pub fn on(self, operation: &'static str, reply: Reply) -> Self {
        self.on_text(operation, "", reply)
    }

    /// Answers the calls whose decoded address or body holds `text`: one name, or the token of a later page.
    pub fn on_text(self, operation: &'static str, text: &'static str, reply: Reply) -> Self {
        self.add(operation, Box::new(move |request| request.text.contains(text).then(|| reply.clone())))
    }

    /// Works out the reply from the request.
    pub fn answer(self, operation: &'static str, answer: impl Fn(&Request) -> Reply + Send + 'static) -> Self {
        self.add(operation, Box::new(move |request| Some(answer(request))))
    }

    fn add(self, operation: &'static str, answer: Answer) -> Self {
        self.0.lock().unwrap().answers.push((operation, answer));
        self
    }

    fn reply_to(&self, request: &Request) -> Reply {
        let mut script = self.0.lock().unwrap();
        script.requests.push(request.clone());
        let fitting = script.answers.iter().rev().filter(|(operation, _)| *operation == request.operation);
        let reply = fitting.into_iter().find_map(|(_, answer)| answer(request));
        reply.unwrap_or_else(|| {
            script.unanswered.push(request.clone());
            Reply::error(501, "NotStubbed")
        })
    }

    /// The calls of an operation so far.
    pub fn calls(&self, operation: &str) -> Vec<Request> {
        self.0.lock().unwrap().requests.iter().filter(|request| request.operation == operation).cloned().collect()
    }

    /// The bytes in the body that a region is given.
    #[cfg(feature = "all-services")]
    pub fn length_of_reply(&self, operation: &str, region: &str) -> usize {
        let request = self.calls(operation).into_iter().find(|request| request.region == region).unwrap();
        self.reply_to(&request).to_http(&request).unwrap().body().bytes().unwrap().len()
    }

    /// For a test that keeps its session. Its calls are not held to the declared actions.
    pub async fn config(&self) -> SdkConfig {
        wire::config(self).await
    }

    /// Lists one service. A call without a reply fails, and its types are unlisted.
    #[cfg(feature = "all-services")]
    pub fn list(&self, service: &str, within: std::time::Duration) -> truedrift_normalize::unmanaged::Listing {
        let area = truedrift_normalize::unmanaged::Area::new(ACCOUNT, Some(REGION), service);
        let listing = block_on(async {
            let session = Session::new(&self.config().await, BTreeMap::new());
            session.list(&area, Some(tokio::time::Instant::now() + within)).await
        });
        grants::assert_granted(&self.0.lock().unwrap().requests, &[], &Vec::from_iter(truedrift_live::list_actions()));
        listing
    }

    pub fn read_one(&self, type_name: &str, recorded: Value) -> Resource {
        self.read([resource(type_name, recorded)]).remove(0)
    }

    pub fn read(&self, resources: impl IntoIterator<Item = Resource>) -> Vec<Resource> {
        self.read_with(resources, BTreeMap::new(), &ReadOptions::default())
    }

    pub fn read_with(
        &self,
        resources: impl IntoIterator<Item = Resource>,
        roles: BTreeMap<String, String>,
        options: &ReadOptions,
    ) -> Vec<Resource> {
        self.read_in(resources, options, &[], |aws| Session::new(aws, roles))
    }

    /// Reads in a session of the test's making, which may take the actions `granted` beside the declared ones.
    pub fn read_in(
        &self,
        resources: impl IntoIterator<Item = Resource>,
        options: &ReadOptions,
        granted: &[&str],
        session: impl FnOnce(&SdkConfig) -> Session,
    ) -> Vec<Resource> {
        let mut resources: Vec<_> = resources.into_iter().collect();
        let earlier = self.0.lock().unwrap().requests.len();
        block_on(async { session(&self.config().await).read(&mut resources, options).await });

        let script = self.0.lock().unwrap();
        assert!(script.unanswered.is_empty(), "calls without a reply: {:#?}", script.unanswered);
        grants::assert_granted(&script.requests[earlier..], &resources, granted);
        resources
    }
}

/// What a read made of a resource.
pub trait Outcome {
    /// The live attributes as an object, to index.
    fn found(&self) -> Value;
    fn is_gone(&self) -> bool;
    /// Why the whole resource is unchecked, if it is.
    fn cause(&self) -> Option<Cause>;
    /// What is said of a resource that is unchecked.
    fn detail(&self) -> &str;
    /// The attributes that are unchecked.
    fn unread_attributes(&self) -> Vec<(&str, Cause)>;
    /// The evidence of one type.
    fn evidence(&self, type_name: &str) -> Vec<Value>;

    /// Each attribute that `expected` names has exactly that live value.
    #[track_caller]
    fn assert_has(&self, expected: Value) {
        let found = self.found();
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(found.get(name), Some(value), "{name}");
        }
    }
}

impl Outcome for Resource {
    #[track_caller]
    fn found(&self) -> Value {
        match &self.live {
            Live::Found(attributes) => attributes.clone().into(),
            Live::Unread(unread) => panic!("{} is unchecked: {unread:?}", self.address),
            Live::Gone | Live::Unasked => panic!("{} was not found", self.address),
        }
    }

    fn is_gone(&self) -> bool {
        matches!(self.live, Live::Gone)
    }

    fn cause(&self) -> Option<Cause> {
        match &self.live {
            Live::Unread(unread) => Some(unread.cause),
            _ => None,
        }
    }

    #[track_caller]
    fn detail(&self) -> &str {
        match &self.live {
            Live::Unread(unread) => &unread.detail,
            _ => panic!("{} was read", self.address),
        }
    }

    fn unread_attributes(&self) -> Vec<(&str, Cause)> {
        self.unread.iter().map(|(name, unread)| (name.as_str(), unread.cause)).collect()
    }

    fn evidence(&self, type_name: &str) -> Vec<Value> {
        let related = self.related.iter().filter(|related| related.type_name == type_name);
        related.map(|related| related.attributes.clone().into()).collect()
    }
}
