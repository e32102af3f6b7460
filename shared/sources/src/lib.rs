//! Reads the bytes of a state, plan or manifest into resources. No I/O.
//!
//! [`parse`] gives every resource at once. A [`Document`] keeps a large state or plan as text, and parses a resource
//! when it is asked for.
//!
//! ```
//! use truedrift_sources::{Document, Kind};
//!
//! let state = r#"{"version": 4, "serial": 7, "lineage": "orders", "resources": [{
//!     "mode": "managed", "type": "aws_sns_topic", "name": "alerts",
//!     "instances": [{"attributes": {"arn": "arn:aws:sns:us-east-2:123456789012:alerts"}}]
//! }]}"#;
//! let document = Document::parse(state.into())?;
//! assert_eq!(document.kind(), Kind::State);
//!
//! let topic = document.resources(|type_name| type_name == "aws_sns_topic").next().unwrap();
//! assert_eq!(topic.address, "aws_sns_topic.alerts");
//! assert_eq!(topic.region.as_deref(), Some("us-east-2"));
//! # Ok::<(), truedrift_sources::Error>(())
//! ```

#![warn(missing_docs)]

mod address;
mod document;
mod envelope;
mod error;
mod form;
pub mod manifest;
mod marks;
mod object;
mod outline;
mod placement;
mod plan;
mod provenance;
mod shown;
mod source;
mod state;
mod text;
mod texts;
mod weight;

pub use document::Document;
pub use error::Error;
pub use form::{parse, parse_keeping};
pub use outline::{Outline, Outlines};
pub use plan::{Listed, Plan};
pub use provenance::{Provenance, ProviderAddress};
pub use source::{Kind, Snapshot, Source};
pub use text::{LARGEST_SOURCE, decode};
