//! Reads resources through plugins.
