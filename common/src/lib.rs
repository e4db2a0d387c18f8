//! The plumbing under every lesson. Nothing here is taught, the canvas and the sRGB curve aside.
//!
//! A lesson describes itself once, as a [`Lesson`] made of [`View`]s. The window, the command
//! line, the tests, the benchmarks and the book's demos all work from that description.
//!
//! This crate passes on `common/core`, which a lesson draws with, and `common/files`. Its own code
//! is the command line and the window. That touches no pixels, and so is built unoptimised.

pub use common_core::*;
pub use common_files::reading as files;
#[cfg(not(target_arch = "wasm32"))]
pub use common_files::saving;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod exercise;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
