//! Values in MessagePack, where only the schema tells a set from a list, or a map from an object.

mod decode;
mod encode;

pub(crate) use decode::decode;
pub(crate) use encode::{Mistake, encode};
