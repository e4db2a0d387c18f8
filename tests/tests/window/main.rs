//! The window, driven with a real mouse and keyboard under Xvfb.

mod desktop;

use std::path::Path;

use common::compare::{Method, compare};
use common::{Settings, Size, files};
use course::program::{Finished, build, headless};
use desktop::{Desktop, wait_until};

/// The width of the panel, which is to the right of the picture.
const PANEL: u32 = 300;
/// Where the panel has the box that holds the sphere's radius.
const RADIUS_BOX: &str = "832 65";
/// The lights move, so the picture is known only when the clock stands at 0.
const PAUSE_AND_RESET: &str = "sleep 0.5 key space sleep 0.3 key r";

fn sphere() -> Settings {
    lesson05::lesson().default_settings()
}

#[track_caller]
fn wait_to_see(desktop: &Desktop, what: &str, settings: &Settings) {
    let expected = settings.render().unwrap().to_srgb();
    wait_until(what, || {
        let seen = desktop.screenshot(expected.width(), expected.height());
        compare(&expected, &seen, Method::Pixels).largest_difference <= 1
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan or OpenGL driver"]
fn shows_the_picture_obeys_a_knob_survives_resizing_and_quits() {
    let desktop = Desktop::start();
    let (lesson, window) = desktop.open(&mut desktop.command(&build("lesson05")));
    desktop.xdotool(PAUSE_AND_RESET);
    wait_to_see(&desktop, "the sphere shows", &sphere());

    desktop.xdotool(&format!("mousemove {RADIUS_BOX} sleep 0.3 click 1 sleep 1 key ctrl+a"));
    desktop.xdotool("key --delay 100 0 period 5 Return");
    let smaller = sphere().with("radius", "0.5").unwrap();
    wait_to_see(&desktop, "the sphere shrinks", &smaller);

    for step in 0..100 {
        let (width, height) = (1 + step * 137 % 1500, 1 + step * 71 % 900);
        desktop.xdotool(&format!("windowsize {window} {width} {height}"));
    }
    desktop.xdotool(&format!("windowunmap --sync {window} windowmap --sync {window}"));
    desktop.xdotool(&format!("windowsize {window} {} 555 windowfocus {window}", 801 + PANEL));
    wait_to_see(&desktop, "the picture fills the window", &smaller.at_size(Size::new(801, 555)));

    desktop.xdotool("key r");
    wait_to_see(&desktop, "the knob is reset", &sphere().at_size(Size::new(801, 555)));
    desktop.xdotool("key Escape");
    let finished = lesson.finish();
    assert_eq!(finished.status, 0, "{finished:?}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan or OpenGL driver"]
fn the_printed_command_reproduces_the_screenshot_after_moving_the_camera() {
    let (desktop, program) = (Desktop::start(), build("lesson05"));
    let (lesson, _) = desktop.open(&mut desktop.command(&program));
    desktop.xdotool(PAUSE_AND_RESET);
    wait_to_see(&desktop, "the sphere shows", &sphere());
    desktop.xdotool("mousemove 320 240 sleep 0.3 click 1 sleep 1");

    let mut saved = Vec::new();
    for (number, movement) in [
        // Clear of the probe's story, which now covers the top left of the picture.
        "mousemove 560 440 mousedown 1 sleep 0.3 mousemove 620 460 sleep 0.3 mouseup 1",
        "click 5 click 5",
        "keydown d sleep 0.3 keyup d",
    ]
    .into_iter()
    .enumerate()
    {
        desktop.xdotool(&format!("{movement} sleep 1.5 key c key p"));
        let path = desktop.folder().join(format!("renders/lesson05-sphere-00{}.png", number + 1));
        wait_until("the screenshot is saved", || files::read_picture(&path).is_ok());
        saved.push(path);
    }
    desktop.xdotool("key Escape");
    let printed = lesson.finish().stdout;
    assert!(printed.contains("Pixel 320,240") && printed.contains("[121, 135, 122]"), "{printed}");

    let mut commands: Vec<_> = printed.lines().filter_map(|it| it.split_once(" -- ")).collect();
    commands.dedup();
    assert_eq!(commands.len(), saved.len(), "each movement changes the camera: {printed}");
    for ((_, arguments), screenshot) in commands.into_iter().zip(saved) {
        assert!(arguments.contains("eye="));
        let mut diff = headless(&program, desktop.folder());
        let diff = Finished::run(diff.args(arguments.split(' ')).arg("--diff").arg(screenshot));
        assert_eq!(diff.status, 0, "{diff:?}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan or OpenGL driver"]
fn on_a_dense_screen_each_pixel_is_doubled() {
    let desktop = Desktop::start();
    let mut command = desktop.command(&build("lesson05"));
    let (_lesson, _) = desktop.open(command.env("WINIT_X11_SCALE_FACTOR", "2"));
    desktop.xdotool(PAUSE_AND_RESET);
    let expected = sphere().render().unwrap().to_srgb();
    wait_until("the sphere shows at twice the size", || {
        let seen = desktop.screenshot(1280, 960);
        let halved =
            image::RgbaImage::from_fn(640, 480, |x, y| seen[(2 * x + y % 2, 2 * y + x % 2)]);
        compare(&expected, &halved, Method::Pixels).largest_difference <= 1
    });
}

#[track_caller]
fn assert_explained_and_saved(finished: &Finished, folder: &Path, reasons: &[&str]) {
    assert_eq!(finished.status, 0, "{finished:?}");
    assert!(!finished.stderr.contains("panicked"), "{finished:?}");
    let path = Path::new("renders").join("lesson05-sphere-001.png");
    for expected in reasons.iter().chain([&path.to_str().unwrap()]) {
        assert!(finished.stdout.contains(expected), "no `{expected}` in {finished:?}");
    }
    let saved = files::read_picture(&folder.join(path)).unwrap().image.into_rgba8();
    assert!(saved == sphere().render().unwrap().to_srgb());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_reader_gets_the_reason_and_a_picture() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut command = headless(&build("lesson05"), folder.path());
    assert_explained_and_saved(&Finished::run(&mut command), folder.path(), &["DISPLAY"]);
    assert!(Finished::run(&mut command).stdout.contains("lesson05-sphere-002.png"));
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_driver_the_reader_gets_the_reason_and_a_picture() {
    let desktop = Desktop::start();
    let mut command = desktop.command(&build("lesson05"));
    command.env("WGPU_BACKEND", "vulkan").env("VK_ICD_FILENAMES", "none.json");
    let finished = Finished::run(&mut command);
    assert_explained_and_saved(&finished, desktop.folder(), &["driver", "mesa-vulkan-drivers"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_a_library_missing_the_reader_gets_the_reason_and_a_picture() {
    for library in ["libxkbcommon-x11.so.0", "libXcursor.so.1", "libXi.so.6", "libX11-xcb.so.1"] {
        let desktop = Desktop::start();
        // The loader gives up on a library at the first file of its name.
        for name in [library, library.rsplit_once('.').unwrap().0] {
            std::fs::write(desktop.folder().join(name), "").unwrap();
        }
        let mut command = desktop.command(&build("lesson05"));
        let finished = Finished::run(command.env("LD_LIBRARY_PATH", desktop.folder()));
        let package = library.split_once('.').unwrap().0.to_lowercase();
        assert_explained_and_saved(
            &finished,
            desktop.folder(),
            &["librar", "apt install", &package],
        );
    }
}
