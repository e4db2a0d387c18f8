//! How `common` runs a view: when it prepares, how it averages, and what the controls do.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use clap::Parser;
use common::{Canvas, Color, Frame, Handle, Lesson, Renderer, Settings, Size, View, Viewpoint};
use glam::{Vec3, ivec2, uvec2, vec2, vec3};

common::knobs! {
    struct SceneKnobs {
        /// What the scene is.
        detail: u32 = 1, 0..=9;
    }
}

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 0.0, 4.0), Vec3::ZERO, 45.0);
        /// A point on a grid.
        corner: Handle = Handle(vec2(2.0, 3.0)), uvec2(16, 12);
        /// A file.
        texture: Option<std::path::PathBuf> = None, &["png"];
    }
}

fn lesson_of(view: View) -> Lesson {
    Lesson::new("99-test", "Test", vec![view])
}

fn settings_of(view: View) -> Settings {
    lesson_of(view).default_settings()
}

/// Its colour is the sample's number.
fn counting() -> View {
    View::new("counting", "Counts.", |canvas: &mut Canvas, _: &Knobs, frame: &Frame| {
        canvas.fill(Color::grey(frame.sample() as f32));
    })
}

#[test]
fn a_scene_is_prepared_again_only_when_its_own_knobs_change() {
    static PREPARED: AtomicU32 = AtomicU32::new(0);
    let prepare = |knobs: &SceneKnobs| {
        common::ensure!(knobs.detail > 0, "nothing to make");
        PREPARED.fetch_add(1, Ordering::Relaxed);
        Ok(knobs.detail)
    };
    let draw = |canvas: &mut Canvas, scene: &u32, _: &Knobs, _: &Frame| {
        canvas.fill(Color::grey(*scene as f32));
    };
    let mut settings = settings_of(View::with_scene("scene", "A scene.", prepare, draw));
    let mut renderer = Renderer::default();
    for (knob, value, scene, times) in
        [("fov", "30", 1.0, 1), ("fov", "60", 1.0, 1), ("detail", "3", 3.0, 2)]
    {
        settings.set(knob, value).unwrap();
        assert_eq!(renderer.render(&settings).unwrap().pixels()[0].r, scene);
        assert_eq!(PREPARED.load(Ordering::Relaxed), times);
    }
    let failed = renderer.render(&settings.with("detail", "0").unwrap());
    assert_eq!(failed.unwrap_err().to_string(), "nothing to make");
}

#[test]
fn what_was_loaded_is_kept_while_only_the_second_stage_changes() {
    common::knobs! {
        struct Sun {
            /// What the second stage adds.
            height: u32 = 0, 0..=9;
        }
    }
    static LOADED: AtomicU32 = AtomicU32::new(0);
    let load = |knobs: &SceneKnobs| Ok((knobs.detail, LOADED.fetch_add(1, Ordering::Relaxed)));
    let prepare = |loaded: Arc<(u32, u32)>, sun: &Sun| Ok([loaded.0, loaded.1, sun.height]);
    let draw = |canvas: &mut Canvas, scene: &[u32; 3], _: &Knobs, _: &Frame| {
        canvas.fill(Vec3::from(scene.map(|it| it as f32)).into());
    };
    let mut settings = settings_of(View::with_two_stages("two", "Two.", load, prepare, draw));
    let mut renderer = Renderer::default();
    for (knob, value, scene) in
        [("fov", "30", [1, 0, 0]), ("height", "4", [1, 0, 4]), ("detail", "3", [3, 1, 4])]
    {
        settings.set(knob, value).unwrap();
        let seen = renderer.render(&settings).unwrap().pixels()[0];
        assert_eq!(seen.to_array(), scene.map(|it| it as f32));
    }
}

#[test]
fn samples_are_kept_when_only_their_developing_changes() {
    let develop = |canvas: &mut Canvas, knobs: &SceneKnobs| {
        canvas.update(|_, average| average * knobs.detail as f32);
    };
    let settings = settings_of(counting().progressive(5).developed(develop));
    let mut renderer = Renderer::default();
    assert!(!renderer.develop_again(&settings), "nothing has been drawn");
    assert_eq!(renderer.render(&settings).unwrap().pixels()[0].r, 2.0);

    let brighter = settings.with("detail", "3").unwrap();
    assert!(renderer.develop_again(&brighter));
    assert_eq!((renderer.samples_drawn(), renderer.picture().pixels()[0].r), (5, 6.0));
    assert!(!renderer.develop_again(&brighter.clone().with("fov", "30").unwrap()));
    assert!(!renderer.develop_again(&brighter.at_size(Size::new(3, 2))));
}

#[test]
fn a_scene_chooses_the_defaults_of_fitted_knobs() {
    let draw = |canvas: &mut Canvas, _: &u32, knobs: &Knobs, _: &Frame| {
        canvas.fill(common::rgb(knobs.camera.eye.z, knobs.camera.fov, 0.0));
    };
    let fit = |&detail: &u32| Viewpoint::new(Vec3::Z * detail as f32, Vec3::ZERO, 99.0);
    let view = View::with_scene("fitted", "Fits.", |it: &SceneKnobs| Ok(it.detail), draw);
    let defaults = settings_of(view.fitting(&["eye"], fit)).with("detail", "7").unwrap();
    let seen = |settings: &Settings| settings.render().unwrap().pixels()[0].to_array();
    assert_eq!(seen(&defaults), [7.0, 45.0, 0.0]);

    let chosen = defaults.clone().with("eye", "0,0,4").unwrap();
    assert_eq!(seen(&chosen)[0], 4.0);
    assert!(chosen.arguments().contains(&"eye=0,0,4".into()), "though it is the declared default");
    assert!(chosen.with("eye", "auto").unwrap() == defaults);

    let mut followed = defaults.clone();
    followed.follow(&Renderer::default().prepare(&defaults).unwrap());
    assert!(followed == defaults && followed.arguments() == defaults.arguments());
    followed.zoom(1.0);
    assert!((seen(&followed)[0] - 6.3).abs() < 1e-5);
}

#[test]
fn an_encoded_view_gives_the_same_bytes_to_files_and_to_the_probe() {
    let draw = |canvas: &mut common::EncodedCanvas, _: &(), _: &Knobs, _: &Frame| {
        for (pixel, bytes) in canvas.bounds.pixels().zip(&mut *canvas.pixels) {
            *bytes = [pixel.x as u8, pixel.y as u8, 200, 255];
        }
    };
    let settings = settings_of(View::encoded("bytes", "Bytes.", |_: &SceneKnobs| Ok(()), draw));
    let mut renderer = Renderer::default();
    assert_eq!(renderer.render(&settings).unwrap().to_srgb()[(30, 7)].0, [30, 7, 200, 255]);
    assert_eq!(renderer.image()[(30, 7)].0, [30, 7, 200, 255]);
    let story = renderer.probe(&settings, ivec2(30, 7)).unwrap();
    assert_eq!(story.last().unwrap().value.to_string(), "[30, 7, 200]");
}

#[test]
fn only_a_progressive_view_averages_samples() {
    for (view, mean) in [(counting().progressive(2), 2.0), (counting(), 0.0)] {
        let mut settings = settings_of(view).at_size(Size::new(3, 2));
        settings.samples = 5;
        assert_eq!(settings.render().unwrap().pixels(), [Color::grey(mean); 6]);
        let story = Renderer::default().probe(&settings, ivec2(2, 1)).unwrap();
        let linear = story.iter().find(|step| step.name == "linear").unwrap();
        assert_eq!(linear.value.numbers().next(), Some(mean.into()));
    }
}

#[test]
fn a_view_is_animated_if_it_reads_the_time() {
    let clock = View::new("clock", "Ticks.", |canvas: &mut Canvas, _: &Knobs, frame: &Frame| {
        canvas.fill(Color::grey(frame.time()));
    });
    for (view, is_animated) in [(clock, true), (counting(), false)] {
        let mut renderer = Renderer::default();
        renderer.render(&settings_of(view)).unwrap();
        assert_eq!(renderer.is_animated(), is_animated);
    }
}

#[test]
fn the_printed_command_line_gives_the_same_settings() {
    let lesson = lesson_of(counting().progressive(4));
    let mut settings = lesson.default_settings().at_size(Size::new(33, 7));
    settings.orbit(vec2(3.0, -1.0));
    settings.set("texture", "it's a $file; really.png").unwrap();
    (settings.time, settings.samples) = (-0.1, 9);
    let command = settings.command_line(&lesson);
    let words = match cfg!(windows) {
        true => settings.arguments(),
        false => shlex::split(command.split_once(" -- ").unwrap().1).unwrap(),
    };
    let parsed = common::cli::Arguments::parse_from(["lesson".to_owned()].into_iter().chain(words));
    assert!(parsed.settings(&lesson).unwrap() == settings, "{command}");
}

#[test]
fn a_file_alone_chooses_the_first_view_that_takes_it() {
    let view_for = |arguments: &str| {
        let parsed = common::cli::Arguments::parse_from(arguments.split(' '));
        parsed.settings(&lesson15::lesson()).map(|settings| settings.view().name).ok()
    };
    assert_eq!(view_for("lesson"), Some("planet"));
    assert_eq!(view_for("lesson --model a.obj"), Some("model"));
    assert_eq!(view_for("lesson --model a.obj --view compare"), Some("compare"));
    assert_eq!(view_for("lesson --model a.obj --view planet"), None);
    assert_eq!(view_for("lesson --sky a.hdr"), None);
}

#[test]
fn the_camera_orbits_zooms_and_flies() {
    let after = |movement: fn(&mut Settings)| {
        let mut settings = settings_of(counting());
        movement(&mut settings);
        settings.viewpoint().unwrap()
    };
    let orbited = after(|settings| settings.orbit(vec2(80.0, 40.0))).eye;
    assert!((orbited.length() - 4.0).abs() < 1e-5 && orbited.x < 0.0 && orbited.y > 0.0);
    let overhead = after(|settings| settings.orbit(vec2(0.0, 1e4))).eye;
    assert!(overhead.y > 3.99 && overhead.z > 0.0, "it stops short of the pole");
    assert!(after(|settings| settings.zoom(1.0)).eye.abs_diff_eq(vec3(0.0, 0.0, 3.6), 1e-5));
    assert_eq!(after(|settings| settings.zoom(-1e4)).eye.z, 4.0, "out of range");

    let flown = after(|settings| settings.fly(vec3(0.25, 0.0, 0.5)));
    assert_eq!((flown.eye, flown.target), (vec3(1.0, 0.0, 2.0), vec3(1.0, 0.0, -2.0)));
    let turned = after(|settings| settings.look_around(vec2(80.0, 40.0)));
    assert!(turned.eye.z == 4.0 && turned.target.x > 0.0 && turned.target.y < 0.0);
}

#[test]
fn a_handle_is_grabbed_nearby_and_stays_on_its_grid() {
    let mut settings = settings_of(counting());
    assert_eq!(settings.handle_near(vec2(90.0, 110.0)), Some("corner"));
    assert_eq!(settings.handle_near(vec2(200.0, 120.0)), None);
    settings.drag_handle("corner", vec2(103.0, 9000.0));
    assert_eq!(settings.values()["corner"].to_string(), "2.5,12");
}
