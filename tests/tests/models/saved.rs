//! Files as people save them.

use glam::DVec3;

use crate::folder::{Opened, assert_refused, open};
use crate::gltf_file::Gltf;
use crate::{dxf, samples, x3d};

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

/// Each text sample has the words "a name" in a name or a comment.
fn variants(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let (before, after) = text.split_once("a name").unwrap();
    let crlf = text.replace('\n', "\r\n");
    vec![
        ("CRLF", crlf.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("a byte order mark", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(&crlf, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(text, u16::to_be_bytes)),
        ("Latin-1", [before.as_bytes(), b"caf\xe9 \xb5", after.as_bytes()].concat()),
        ("tabs", text.replace(' ', "\t").replace("a\tname", "a name").into()),
        ("spaces at the ends of lines", text.replace('\n', " \t\n  ").into()),
        ("blank lines around it", format!("\n\n{text}\n\n").into()),
        ("no last line ending", text.trim_end().into()),
        ("an end-of-file mark", format!("{crlf}\x1a").into()),
    ]
}

fn summary(opened: Opened) -> [Vec<String>; 4] {
    [opened.triangles(), opened.normals(), opened.uvs(), opened.warnings]
}

#[test]
fn any_encoding_line_ending_or_spacing_gives_the_same_model() {
    for (name, bytes) in samples() {
        let expected = summary(open(name, &bytes));
        assert_eq!(summary(open(&format!("é 1.{name}").to_uppercase(), &bytes)), expected);
        if name.starts_with("text") {
            for (change, bytes) in variants(str::from_utf8(&bytes).unwrap()) {
                let opened = open(&format!("{name} with {change}.{name}"), bytes);
                assert_eq!(summary(opened), expected, "{name} with {change}");
            }
        }
    }
}

#[test]
fn a_comment_may_follow_any_line_of_stl_or_ply() {
    for (name, bytes) in samples().into_iter().filter(|it| ["text.stl", "text.ply"].contains(&it.0))
    {
        let commented = str::from_utf8(&bytes).unwrap().replace('\n', " # 1 2 3\n");
        assert_eq!(summary(open(name, commented)), summary(open(name, bytes)));
    }
}

/// In each format, a right triangle whose short sides are `size` long, `far` along each axis.
fn triangles(size: f64, far: f64) -> [(&'static str, String); 5] {
    let [a, b, c] = [DVec3::ZERO, DVec3::X, DVec3::Y].map(|it| it * size + far);
    let [p, q, r] = [a, b, c].map(|it| format!("{:e} {:e} {:e}", it.x, it.y, it.z));
    let group = |n, it: DVec3| format!("1{n} {:e} 2{n} {:e} 3{n} {:e} ", it.x, it.y, it.z);
    let face = ["0 3DFACE ".into(), group(0, a), group(1, b), group(2, c)].concat();
    let node =
        serde_json::json!({"mesh": 0, "scale": [size, size, size], "translation": [far, far, far]});
    let header = "element vertex 3\nproperty double x\nproperty double y\nproperty double z
                  element face 1\nproperty list uchar int vertex_indices\nend_header";
    let facet = format!("facet outer loop vertex {p} vertex {q} vertex {r} endloop endfacet");
    [
        ("a.stl", format!("solid\n{facet} endsolid")),
        ("a.ply", format!("ply\nformat ascii 1.0\n{header}\n{p}\n{q}\n{r}\n3 0 1 2")),
        ("a.dxf", dxf::text(&dxf::drawing("", &face))),
        ("a.x3d", x3d::file(&x3d::SHAPE.replace("0 0 0, 1 0 0, 0 1 0", &[p, q, r].join(" ")))),
        ("a.gltf", Gltf::triangle().set("nodes/0", node).text()),
    ]
}

#[test]
fn tiny_huge_and_distant_models_keep_their_shape() {
    for (size, far) in [(1e-30, 0.0), (1e45, 0.0), (0.01, 1e9)] {
        for (name, text) in triangles(size, far) {
            let model = open(name, text).model;
            let [a, b, c] = model.scene.corners(0);
            let sides = [b - a, c - a].map(|it| f64::from(it.length()) / model.placement.scale);
            assert!(sides.iter().all(|it| (it / size - 1.0).abs() < 1e-4), "{name}: {sides:?}");
        }
    }
}

#[test]
fn what_is_no_model_at_all_is_told_apart() {
    for name in samples().into_iter().map(|(name, _)| name).chain(["a.obj"]) {
        assert_refused(name, "", "it is empty");
        assert_refused(name, b"PK\x03\x04", "unpack it");
        assert_refused(name, "\n<!DOCTYPE html>\n<html>", "download the file itself");
        assert_refused(
            name,
            "version https://git-lfs.github.com/spec/v1",
            "download the file itself",
        );
    }
    assert_refused("a.fbx", "Kaydara", "should end in one of obj, gltf, glb");
}
