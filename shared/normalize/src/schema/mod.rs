//! What the providers' schemas say.

pub mod facts;
pub(crate) mod vocabulary;
