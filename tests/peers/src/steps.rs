//! The table of what each of lesson 17's ideas buys.

use anyhow::Result;

use crate::race::Race;
use crate::scenes::Stage;

/// Without `binning`, a frame of the large scenes takes seconds. `techniques` times that one.
const SWITCHES: [&str; 7] = [
    "threads",
    "wide_edges",
    "skip_outside",
    "skip_hidden",
    "shade_once",
    "wide_shading",
    "packed_textures",
];

/// Times lesson 17 with each switch off, and with each older instruction set.
pub fn race(race: &Race, stages: &[Stage]) -> Result<()> {
    let off = |switches: &[&str]| Vec::from_iter(switches.iter().map(|it| format!("{it}=false")));
    let names = Vec::from_iter(stages.iter().map(|stage| stage.name.as_str()));
    println!("\n| Setting | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));
    row(race, stages, "Everything on", &[])?;
    let older = ["avx2", "sse4", "sse2"].map(|set| format!("simd={set}"));
    for knob in off(&SWITCHES).into_iter().chain(older) {
        row(race, stages, &format!("`{knob}`"), &[knob])?;
    }
    // Each of these two does much of the other's job.
    row(
        race,
        stages,
        "Neither `skip_hidden` nor `shade_once`",
        &off(&["skip_hidden", "shade_once"]),
    )?;
    row(race, stages, "All seven off", &off(&SWITCHES))
}

fn row(race: &Race, stages: &[Stage], title: &str, knobs: &[String]) -> Result<()> {
    let mut line = format!("| {title} |");
    for Stage { name, knobs: own } in stages {
        let stage = Stage { name: name.clone(), knobs: [own, knobs].concat() };
        let [turns] = race.run(&stage, "studio", [("lesson17", &[""])])?;
        line += &format!(" {:.1} |", turns.least("frame_ms"));
    }
    println!("{line}");
    Ok(())
}
