//! The browser player's own WebAssembly module. It drives a game's module through `worker.js`, and
//! draws with the framework's renderer, so a page shows the same pixels as the window.

mod exports;
mod host;
mod key_detection;
mod player;
mod run;
mod screen;
mod session;
mod speaker;
