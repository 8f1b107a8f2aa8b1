//! The client against servers that these tests start on the loopback address.
#![cfg(feature = "connect")]

mod account;
mod failures;
mod sending;
mod server;
#[cfg(not(any(windows, target_vendor = "apple")))]
mod tls;
