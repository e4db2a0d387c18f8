//! The plumbing under every lesson. Nothing here is taught, the canvas and the sRGB curve aside.
//!
//! A lesson describes itself once, as a [`Lesson`] made of [`View`]s. The window, the command
//! line, the tests, the benchmarks and the book's demos all work from that description.
//!
//! All that a lesson draws with is in `common/core`, and is passed on from here. This half has the
//! command line and the window. It touches no pixels, so it is built unoptimised, which saves a
//! fifth of the first build.

pub use common_core::*;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod exercise;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
