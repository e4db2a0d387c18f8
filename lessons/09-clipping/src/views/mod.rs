//! The lesson's scenes and figures.

mod floor;
mod ground;
mod level;
mod outside;
mod pieces;
mod planes;
mod shot;
mod triangle;

/// Every view, the default first.
pub fn all() -> Vec<common::View> {
    vec![level::view(), floor::view(), triangle::view(), planes::view(), outside::view()]
}

fn prepare_level(_: &common::NoKnobs) -> common::Result<crate::level::Level> {
    Ok(crate::level::level())
}
