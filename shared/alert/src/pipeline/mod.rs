//! The one way from a source to its alerts.

pub(crate) mod reconcile;
