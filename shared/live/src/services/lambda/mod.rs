//! Lambda.

mod alias;
mod event_source_mapping;
mod function;
mod function_url;
mod permission;

use truedrift_normalize::{Cause, Unread};

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "lambda",
    namespace: Namespace::Region,
    rate: Rate { burst: 30, per_second: 12 },
    replies: &[
        ("GetAlias", Shape::Filled("FunctionVersion")),
        ("GetEventSourceMapping", Shape::Filled("FunctionArn|UUID")),
        ("GetFunction", Shape::Filled("Configuration")),
        // A function without code signing may be answered with no body.
        ("GetFunctionCodeSigningConfig", Shape::WholeOrNone),
        ("GetFunctionUrlConfig", Shape::Filled("AuthType")),
        ("GetPolicy", Shape::Filled("Policy")),
        ("ListAliases", Shape::Has("Aliases")),
        ("ListEventSourceMappings", Shape::Has("EventSourceMappings")),
        ("ListFunctions", Shape::Has("Functions")),
        ("ListTags", Shape::Whole),
    ],
    readers: &[alias::READER, event_source_mapping::READER, function::READER, function_url::READER, permission::READER],
};

const GONE: &[&str] = &["ResourceNotFoundException"];

/// Lambda answers with success and puts an error in place of a part that the caller may not see.
fn unless_withheld<T>(withheld: bool, why: &str, part: T) -> Result<T> {
    if withheld { Err(Unread::new(Cause::Denied, why).into()) } else { Ok(part) }
}
