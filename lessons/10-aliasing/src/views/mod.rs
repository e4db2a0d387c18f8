//! The lesson's scenes and figures.

mod avenue;
mod edges;
mod floor;
mod footprints;
mod gate;
mod key;
mod mosaic;
mod pass;
mod pyramid;
mod reading;
mod rings;

#[cfg(test)]
mod tests;

use common::{Color, rgb};

const BACKGROUND: Color = rgb(0.008, 0.01, 0.016);

/// Every view, the default first.
pub fn all() -> Vec<common::View> {
    vec![floor::view(), rings::view(), footprints::view(), pyramid::view(), edges::view()]
}
