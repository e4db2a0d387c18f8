//! The lesson's scenes and figures.

mod boxes;
mod brute_force;
mod budget;
mod compare;
mod cost;
mod cracks;
mod flower;
mod glass;
mod mirrors;
mod model;
mod photo;
mod planet;
mod pool;
mod scales;
mod shadows;
mod stage;
mod triangles;

/// Every view, the default first.
pub fn all() -> Vec<common::View> {
    vec![
        planet::view(),
        shadows::view(),
        scales::view(),
        triangles::view(),
        cracks::view(),
        mirrors::view(),
        glass::view(),
        pool::view(),
        brute_force::view(),
        boxes::view(),
        cost::view(),
        budget::view(),
        flower::view(),
        model::view(),
        compare::view(),
    ]
}
