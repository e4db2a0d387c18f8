//! The part of `common` that reads and writes picture files. Each format's generic code is compiled
//! here, and optimising it only lightly shortens the first build.

pub mod reading;
#[cfg(not(target_arch = "wasm32"))]
pub mod saving;
