//! The `truedrift` command.

mod ignores;
mod notify;
mod policy;
mod settings;
mod status;

fn main() {}
