//! The lesson's scenes and figures.

mod ball;
mod cube;
mod cures;
mod filters;
mod perspective;
mod sphere;
mod stage;
mod trapezoid;
mod wrap;

/// Every view, the default first.
pub fn all() -> Vec<common::View> {
    vec![
        cube::view(),
        filters::view(),
        wrap::view(),
        perspective::view(),
        sphere::view(),
        trapezoid::view(),
        cures::view(),
    ]
}
