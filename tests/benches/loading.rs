//! How long lesson 11 takes to open an OBJ file, against `tobj`, and how that grows with the file.
//!
//! `cargo bench --profile dev --bench loading`
//!
//! Lesson 11's time runs until the model is ready to draw: normals, flattening and framing are in
//! it. `tobj` only reads, with whichever of its two ways of indexing is quicker.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use course::bench::{TENFOLD_GROWTH, Targets};
use course::hills::{Form, write_hills};
use lesson11::loaded::LoadedModel;

const ROUNDS: usize = 3;

const FORMS: [(Form, &str); 3] = [
    (Form::Bare, "triangles, positions only"),
    (Form::Quads, "quads, positions only"),
    (Form::Full, "triangles with `vt` and `vn`"),
];

#[derive(Clone, Copy)]
struct Cost {
    milliseconds: f64,
    /// Known only on Linux.
    megabytes: Option<f64>,
}

fn main() -> Result<ExitCode> {
    if let [_, flag, loader, path] = &Vec::from_iter(std::env::args())[..]
        && flag == "--load"
    {
        return load(loader, Path::new(path));
    }
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("hills.obj");
    let mut targets = Targets::default();
    println!(
        "| A million triangles | ms | tobj ms | / tobj | MB | Time / a tenth | MB / a tenth |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (form, name) in FORMS {
        write_hills(&path, 100, form)?;
        let [tenth] = costs(["lesson11"], &path, 100_000)?;
        write_hills(&path, 1000, form)?;
        let [whole, single, separate] =
            costs(["lesson11", "single", "separate"], &path, 1_000_000)?;
        let peer = single.milliseconds.min(separate.milliseconds);
        let memory = whole.megabytes.zip(tenth.megabytes);
        println!(
            "| {name} | {:.0} | {peer:.0} | {} | {} | {} | {} |",
            whole.milliseconds,
            targets.at_most(whole.milliseconds / peer, 1.0),
            whole.megabytes.map_or("-".into(), |it| format!("{it:.0}")),
            targets.at_most(whole.milliseconds / tenth.milliseconds, TENFOLD_GROWTH),
            memory.map_or("-".into(), |(whole, tenth)| targets
                .at_most(whole / tenth, TENFOLD_GROWTH)),
        );
    }
    Ok(targets.verdict())
}

/// Each loader's best round. Every load has a process to itself, as it would for a reader.
fn costs<const N: usize>(loaders: [&str; N], path: &Path, triangles: u32) -> Result<[Cost; N]> {
    let mut best = [Cost { milliseconds: f64::INFINITY, megabytes: None }; N];
    for _ in 0..ROUNDS {
        for (loader, best) in loaders.iter().zip(&mut best) {
            let mut command = Command::new(std::env::current_exe()?);
            let output = command.args(["--load", loader]).arg(path).output()?;
            let (loaded, milliseconds, megabytes): (u32, f64, Option<f64>) =
                serde_json::from_slice(&output.stdout)
                    .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
            ensure!(loaded == triangles, "{loader} loaded {loaded} of {triangles} triangles");
            *best = Cost { milliseconds: best.milliseconds.min(milliseconds), megabytes };
        }
    }
    Ok(best)
}

fn load(loader: &str, path: &Path) -> Result<ExitCode> {
    let (before, start) = (peak_megabytes(), Instant::now());
    let triangles = if loader == "lesson11" {
        LoadedModel::from_file(path)?.scene.mesh.triangles.len()
    } else {
        let single_index = loader == "single";
        let options = tobj::LoadOptions { single_index, triangulate: true, ..Default::default() };
        tobj::load_obj(path, &options)?.0.iter().map(|model| model.mesh.indices.len() / 3).sum()
    };
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    let megabytes = peak_megabytes().zip(before).map(|(after, before)| after - before);
    println!("{}", serde_json::json!([triangles, milliseconds, megabytes]));
    Ok(ExitCode::SUCCESS)
}

fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}
