//! What a plugin says of its settings and its types.

mod cache;
mod facts;
mod parse;
mod schemas;
mod types;

pub(crate) use cache::Cache;
pub(crate) use schemas::{ResourceSchema, Schemas};
pub(crate) use types::{Field, Fields, Form, Type};
