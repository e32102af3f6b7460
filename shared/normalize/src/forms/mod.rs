//! The shapes that values take, as far as the judge and several rules need them.

pub(crate) mod defaults;
pub(crate) mod document;
pub(crate) mod group_rule;
pub(crate) mod network;
pub(crate) mod order;
pub(crate) mod policy;
pub(crate) mod version;
