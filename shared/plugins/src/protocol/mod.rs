//! Terraform's plugin protocol, versions 5 and 6, as far as reading needs it.

mod client;
pub(crate) mod messages;

pub(crate) use client::{Client, Version};
