//! OBJ files on disk, with the files beside them.

use std::sync::Arc;

use common::Color;
use course::in_repository;
use glam::{IVec2, vec2};
use lesson08::wrap::Wrap;
use lesson11::material::AlphaMode;
use lesson11::scene::Scene;

use crate::folder::{Folder, Opened, RED, assert_refused, png};

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n";
const FACE: &str = "f 1/1 2/2 3/3\n";

/// Loads a triangle for each of the materials that `names` lists.
fn load(folder: &Folder, mtllib: &str, names: &[&str]) -> (Scene, Vec<String>) {
    let faces: String = names.iter().map(|name| format!("usemtl {name}\n{FACE}")).collect();
    let opened = folder.open("Model.OBJ", format!("mtllib {mtllib}\n{TRIANGLE}{faces}")).unwrap();
    (opened.model.scene, opened.warnings)
}

fn texel(scene: &Scene, triangle: usize) -> Option<Color> {
    Some(scene.material(triangle).color_map.as_ref()?.levels()[0].get(IVec2::ZERO))
}

#[test]
fn the_cottages_files_draw_what_the_built_in_cottage_does() {
    let lesson = lesson11::lesson();
    let path = in_repository("lessons/11-models/models/cottage.obj");
    let from_files = lesson.default_settings().with("model", path.to_str().unwrap()).unwrap();
    assert!(from_files.render().unwrap() == lesson.view("cottage").unwrap().render().unwrap());
}

#[test]
fn a_texture_is_found_however_it_is_named_and_is_loaded_once() {
    let folder = Folder::new();
    folder.write("Textures/Café wall #2.png", png(RED));
    let names: [&[u8]; 8] = [
        "Textures/Café wall #2.png".as_bytes(),
        ".\\textures\\CAFÉ WALL #2.PNG".as_bytes(),
        "\"Textures\\\\Café wall #2.png\" # brick".as_bytes(),
        "C:\\Users\\Someone\\Textures\\Café wall #2.png".as_bytes(),
        "/home/someone/Café wall #2.png".as_bytes(),
        "-blendu on -mm 0 1 -bm 2\tCafé wall #2.png".as_bytes(),
        b"Textures/Caf\xe9 wall #2.png",
        "Textures/Café wall #2.png\t\r".as_bytes(),
    ];
    let definition =
        |(number, name)| [format!("\nnewmtl {number}\nmap_Kd ").as_bytes(), name].concat();
    folder.write("model.mtl", Vec::from_iter(names.into_iter().enumerate().flat_map(definition)));
    let (scene, warnings) = load(&folder, "model.mtl", &["0", "1", "2", "3", "4", "5", "6", "7"]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!((texel(&scene, 0), scene.material(0).color), (Some(Color::RED), Color::WHITE));
    let map = |triangle| scene.material(triangle).color_map.as_ref().unwrap();
    assert!((1..8).all(|triangle| Arc::ptr_eq(map(triangle), map(0))));
}

#[test]
fn each_librarys_pictures_lie_beside_it() {
    let folder = Folder::new();
    for (place, pixel) in [("a b", RED), ("c", [0, 0, 255, 255])] {
        folder.write(&format!("{place}/paint.png"), png(pixel));
        folder.write(&format!("{place}/Paints.mtl"), format!("newmtl {place}\nmap_Kd paint.png"));
    }
    let (scene, warnings) = load(&folder, "a b\\paints.MTL\tc/Paints.mtl # two", &["a b", "c"]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!([0, 1].map(|it| texel(&scene, it)), [Some(Color::RED), Some(Color::BLUE)]);
}

#[test]
fn what_is_missing_is_named_once_and_the_model_still_loads() {
    let folder = Folder::new();
    let (scene, warnings) = load(&folder, "lost.mtl", &["a", "b"]);
    assert_eq!(scene.material(1).color, Color::grey(0.8));
    assert!(matches!(&warnings[..], [only] if only.contains("`lost.mtl`")), "{warnings:?}");

    folder.write("broken.png", "not a picture");
    folder.write("folder.png/inside", "");
    for (line, reason) in [
        ("map_Kd lost.png", "`lost.png` is left out: there is no such file"),
        ("map_Kd broken.png", "damaged"),
        ("map_Kd folder.png", "no such file"),
        ("map_Kd file:///broken.png", "it is a URL"),
    ] {
        folder.write("model.mtl", format!("newmtl a\nKd 0 1 0\n{line}\nnewmtl b\n{line}\n"));
        let (scene, warnings) = load(&folder, "model.mtl", &["a", "b"]);
        assert_eq!((scene.material(0).color, texel(&scene, 0)), (Color::GREEN, None));
        assert!(matches!(&warnings[..], [only] if only.contains(reason)), "{warnings:?}");
    }

    folder.write("model.mtl", "newmtl a\nKd 0 nan 0\nnewmtl unused\nmap_Kd lost.png");
    let (_, warnings) = load(&folder, "model.mtl", &["a", "b"]);
    let [value, name] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(value.contains("`nan`") && name.contains("the material `b`"), "{warnings:?}");
}

#[test]
fn a_maps_options_apply_to_its_own_material_alone() {
    let folder = Folder::new();
    folder.write("red.png", png(RED));
    let mtl = "newmtl a\nmap_Kd -s 2 3 1 -o 0.5 -clamp on red.png\nnewmtl b\nmap_Kd red.png";
    folder.write("model.mtl", mtl);
    let (scene, _) = load(&folder, "model.mtl", &["a", "b"]);
    assert_eq!(scene.mesh.corners(0, &scene.uvs), [vec2(0.5, 0.0), vec2(2.5, 0.0), vec2(0.5, 3.0)]);
    assert_eq!(scene.mesh.corners(1, &scene.uvs), [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0)]);
    let wrap = |it| scene.material(it).color_map.as_ref().unwrap().levels()[0].wrap;
    assert_eq!([wrap(0), wrap(1)], [[Wrap::Clamp; 2], [Wrap::Repeat; 2]]);
}

#[test]
fn alpha_and_normals_come_from_the_pictures_that_hold_them() {
    let folder = Folder::new();
    folder.write("leaf.png", png([0, 255, 0, 51]));
    folder.write("grey.png", png([102, 102, 102, 255]));
    folder.write("blue.png", png([128, 128, 255, 255]));
    let mtl = "newmtl a\nmap_Kd leaf.png\nmap_Bump -bm 0.5 blue.png
               newmtl b\nmap_d grey.png\nmap_Kd leaf.png\nbump grey.png
               newmtl c\nmap_Kd grey.png\nmap_d grey.png";
    folder.write("model.mtl", mtl);
    let (scene, warnings) = load(&folder, "model.mtl", &["a", "b", "c"]);
    let [a, b, c] = [0, 1, 2].map(|triangle| scene.material(triangle));
    let alphas = [a, b, c].map(|it| it.alpha_map.as_ref().map(|map| map.levels()[0].texels()[0]));
    assert_eq!(alphas, [Some(51), Some(102), None]);
    assert_eq!([a.alpha_mode, c.alpha_mode], [AlphaMode::Mask { cutoff: 0.5 }, AlphaMode::Opaque]);
    assert!(a.normal_map.is_some() && a.normal_scale == 0.5 && b.normal_map.is_none());
    assert!(matches!(&warnings[..], [only] if only.contains("heights")), "{warnings:?}");
}

#[test]
fn a_model_that_cannot_be_read_is_named_with_the_reason() {
    assert_refused("blank.obj", "# Only a comment.", "no triangles");
    assert_refused("bad.obj", format!("{TRIANGLE}f 1 2 9\n"), "line 7");
    let folder = tempfile::Builder::new().suffix(".obj").tempdir().unwrap();
    let error = format!("{:#}", Opened::from_file(folder.path()).err().unwrap());
    assert!(error.contains(".obj: it is not a file"), "{error}");
}

#[test]
fn a_picture_that_one_library_lacks_is_still_found_for_another() {
    let folder = Folder::new();
    for place in ["a", "b"] {
        folder.write(&format!("{place}/m.mtl"), format!("newmtl {place}\nmap_Kd paint.png"));
    }
    folder.write("b/paint.png", png(RED));
    let (scene, warnings) = load(&folder, "a/m.mtl b/m.mtl", &["a", "b"]);
    assert_eq!([0, 1].map(|it| texel(&scene, it)), [None, Some(Color::RED)]);
    assert_eq!(warnings.len(), 1, "{warnings:?}");
}
