//! The sweep for unmanaged resources. To the ledger each area is a source, whose findings are what is new there.

mod area;
mod baselines;
mod command;
mod estate;
mod jobs;

pub use self::command::Sweep;
