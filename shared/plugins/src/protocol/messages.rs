//! The fields that are used, under the numbers that the protocol gives them. Protobuf skips all others.

use std::collections::BTreeMap;
use std::fmt::Debug;

use prost::Message;
use prost::bytes::Bytes;

#[derive(Clone, Message)]
pub struct DynamicValue {
    #[prost(bytes = "vec", tag = "1")]
    pub msgpack: Vec<u8>,
}

#[derive(Message)]
pub struct Diagnostic {
    #[prost(int32, tag = "1")]
    pub severity: i32,
    #[prost(string, tag = "2")]
    pub summary: String,
    #[prost(string, tag = "3")]
    pub detail: String,
}

#[derive(Message)]
pub struct SchemaReply {
    #[prost(bytes = "bytes", tag = "1")]
    pub provider: Bytes,
    /// Each is a [`Schema`], decoded only if a state has the type: AWS's come to megabytes.
    #[prost(btree_map = "string, bytes", tag = "2")]
    pub resources: BTreeMap<String, Bytes>,
    #[prost(message, repeated, tag = "4")]
    pub diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "6")]
    pub capabilities: Option<Capabilities>,
    /// The types that can be listed, each with the [`Schema`] of its filters.
    #[prost(btree_map = "string, bytes", tag = "9")]
    pub lists: BTreeMap<String, Bytes>,
}

#[derive(Message)]
pub struct Capabilities {
    #[prost(bool, tag = "2")]
    pub schema_call_is_optional: bool,
}

/// The versions differ only in their attributes.
pub trait AnyAttribute: Message + Default + Debug {}
impl AnyAttribute for Attribute5 {}
impl AnyAttribute for Attribute6 {}

#[derive(Message)]
pub struct Schema<A: AnyAttribute> {
    #[prost(int64, tag = "1")]
    pub version: i64,
    #[prost(message, optional, tag = "2")]
    pub block: Option<Block<A>>,
}

#[derive(Message)]
pub struct Block<A: AnyAttribute> {
    #[prost(message, repeated, tag = "2")]
    pub attributes: Vec<A>,
    #[prost(message, repeated, tag = "3")]
    pub blocks: Vec<NestedBlock<A>>,
}

#[derive(Message)]
pub struct NestedBlock<A: AnyAttribute> {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, optional, tag = "2")]
    pub block: Option<Block<A>>,
    #[prost(int32, tag = "3")]
    pub nesting: i32,
    #[prost(int64, tag = "4")]
    pub min_items: i64,
}

macro_rules! attribute {
    ($name:ident { $($own:tt)* }) => {
        #[derive(Message)]
        pub struct $name {
            #[prost(string, tag = "1")]
            pub name: String,
            #[prost(bytes = "vec", tag = "2")]
            pub type_json: Vec<u8>,
            #[prost(bool, tag = "4")]
            pub required: bool,
            #[prost(bool, tag = "5")]
            pub optional: bool,
            #[prost(bool, tag = "6")]
            pub computed: bool,
            #[prost(bool, tag = "7")]
            pub sensitive: bool,
            $($own)*
        }
    };
}

attribute!(Attribute5 {
    #[prost(bool, tag = "10")]
    pub write_only: bool,
});

attribute!(Attribute6 {
    #[prost(message, optional, tag = "10")]
    pub nested: Option<NestedType>,
    #[prost(bool, tag = "11")]
    pub write_only: bool,
});

#[derive(Message)]
pub struct NestedType {
    #[prost(message, repeated, tag = "1")]
    pub attributes: Vec<Attribute6>,
    #[prost(int32, tag = "3")]
    pub nesting: i32,
}

#[derive(Message)]
pub struct ValidateRequest {
    #[prost(message, optional, tag = "1")]
    pub config: Option<DynamicValue>,
}

#[derive(Message)]
pub struct ValidateReply {
    #[prost(message, repeated, tag = "2")]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
pub struct ConfigureRequest {
    #[prost(string, tag = "1")]
    pub terraform_version: String,
    #[prost(message, optional, tag = "2")]
    pub config: Option<DynamicValue>,
}

#[derive(Message)]
pub struct ConfigureReply {
    #[prost(message, repeated, tag = "1")]
    pub diagnostics: Vec<Diagnostic>,
}

/// For a state or an identity.
#[derive(Message)]
pub struct UpgradeRequest {
    #[prost(string, tag = "1")]
    pub type_name: String,
    #[prost(int64, tag = "2")]
    pub version: i64,
    #[prost(message, optional, tag = "3")]
    pub stored: Option<RawState>,
}

#[derive(Message)]
pub struct RawState {
    #[prost(string, tag = "1")]
    pub json: String,
}

#[derive(Message)]
pub struct UpgradeReply<T: Message + Default + Debug> {
    #[prost(message, optional, tag = "1")]
    pub upgraded: Option<T>,
    #[prost(message, repeated, tag = "2")]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
pub struct Identity {
    #[prost(message, optional, tag = "1")]
    pub data: Option<DynamicValue>,
}

#[derive(Message)]
pub struct ReadRequest {
    #[prost(string, tag = "1")]
    pub type_name: String,
    #[prost(message, optional, tag = "2")]
    pub state: Option<DynamicValue>,
    #[prost(bytes = "vec", tag = "3")]
    pub private: Vec<u8>,
    #[prost(message, optional, tag = "6")]
    pub identity: Option<Identity>,
}

#[derive(Message)]
pub struct ReadReply {
    #[prost(message, optional, tag = "1")]
    pub state: Option<DynamicValue>,
    #[prost(message, repeated, tag = "2")]
    pub diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "4")]
    pub deferred: Option<()>,
}

#[derive(Message)]
pub struct ListRequest {
    #[prost(string, tag = "1")]
    pub type_name: String,
    #[prost(message, optional, tag = "2")]
    pub filters: Option<DynamicValue>,
    #[prost(bool, tag = "3")]
    pub with_objects: bool,
    #[prost(int64, tag = "4")]
    pub limit: i64,
}

#[derive(Message)]
pub struct ListEvent {
    #[prost(message, optional, tag = "3")]
    pub object: Option<DynamicValue>,
    #[prost(message, repeated, tag = "4")]
    pub diagnostics: Vec<Diagnostic>,
}
