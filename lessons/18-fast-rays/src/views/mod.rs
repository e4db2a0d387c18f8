//! The lesson's scenes and figures.

mod bounce;
mod branches;
mod cost;
mod depth;
mod greys;
mod paths;
mod seams;
mod tea_party;
mod traced;
mod viewer;

pub fn all() -> Vec<common::View> {
    vec![
        viewer::view(),
        paths::view(),
        depth::view(),
        bounce::view(),
        branches::view(),
        cost::view(),
        seams::view(),
    ]
}
