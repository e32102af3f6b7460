//! The ledger and its messages, on a stand-in for S3, SNS and the clock.

mod cloud;
mod delivery;
mod endings;
mod lifecycle;
mod messages;
mod released;
mod simulation;
mod storms;
mod support;
