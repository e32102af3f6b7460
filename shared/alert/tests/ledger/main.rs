//! The ledger and its messages, on a stand-in for S3, SNS and the clock.

mod audiences;
mod cloud;
mod delivery;
mod endings;
mod estate;
mod extremes;
mod lifecycle;
mod messages;
mod pipeline;
mod released;
mod routes;
mod storms;
mod support;
mod sweeps;
mod workers;
