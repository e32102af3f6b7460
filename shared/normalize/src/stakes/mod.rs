//! What is at stake in a value: whether it is secret, guards something, is a switch, or is the only witness of a change.

pub(crate) mod guard;
pub(crate) mod secrets;
pub(crate) mod switch;
pub(crate) mod witness;
