//! The Cargo.toml of the reader's crate.
//!
//! The crate is a workspace of its own, so that a broken exercise cannot break the course. It has
//! the course's profiles and lock file, so that it can use what the course has already built.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use toml::{Table, Value, toml};

use crate::course::{Course, Lesson, read_toml};

pub fn manifest(course: &Course, lesson: &Lesson, folder: &Path) -> Result<String> {
    let (real, program) =
        (format!("lesson{}", lesson.number()), format!("exercise{}", lesson.number()));
    let mut root: Table = read_toml(&course.root.join("Cargo.toml"))?;
    let mut manifest: Table = read_toml(&lesson.path.join("Cargo.toml"))?;

    let mut workspace = table(&mut root, "workspace")?.clone();
    workspace.retain(|key, _| ["resolver", "package", "dependencies"].contains(&key));
    rebase(table(&mut workspace, "dependencies")?, &course.root, folder);
    for kind in ["dependencies", "dev-dependencies"] {
        rebase(table(&mut manifest, kind)?, &lesson.path, folder);
    }

    let (path, check) = (relative(&lesson.path, folder), format!("check{}", lesson.number()));
    table(&mut manifest, "package")?.insert("name".into(), program.as_str().into());
    // The library keeps its name, so that the lesson's files work as they are.
    table(&mut manifest, "lib")?.insert("name".into(), real.as_str().into());
    table(&mut manifest, "dev-dependencies")?
        .extend(toml! { real = { package = (real.as_str()), path = path } });
    manifest.extend(toml! {
        bin = [{ name = program, path = "src/main.rs", test = false }]
        example = [{ name = check, path = "check.rs" }]
        // Blanks leave arguments and imports unused.
        lints = { rust = { unused = "allow" } }
        workspace = workspace
    });
    manifest.insert("profile".into(), profiles(&mut root, course, &real)?.into());
    Ok(manifest.to_string())
}

/// The course's profiles, with overrides for just the packages that this lesson uses.
fn profiles(root: &mut Table, course: &Course, lesson: &str) -> Result<Table> {
    let profiles = table(root, "profile")?;
    let dev = table(profiles, "dev")?;
    let (for_the_course, used) = (dev.clone(), packages_used_by(course, lesson)?);
    let overrides = table(dev, "package")?;
    overrides.retain(|name, _| name == "*" || used.contains_key(name));
    // Seen from here the course's own crates are dependencies, so what "*" does must be undone.
    let for_others = table(overrides, "*")?.clone();
    for name in used.into_iter().filter_map(|(name, is_ours)| is_ours.then_some(name)) {
        for key in for_others.keys() {
            let value = for_the_course.get(key).with_context(|| format!("dev has no {key}"))?;
            table(overrides, &name)?.entry(key).or_insert(value.clone());
        }
    }
    Ok(profiles.clone())
}

/// Each package's name, and whether it is part of the course.
fn packages_used_by(course: &Course, lesson: &str) -> Result<BTreeMap<String, bool>> {
    #[derive(Deserialize)]
    struct Lock {
        package: Vec<Package>,
    }
    #[derive(Deserialize)]
    struct Package {
        name: String,
        source: Option<String>,
        #[serde(default)]
        dependencies: Vec<String>,
    }

    let lock: Lock = read_toml(&course.root.join("Cargo.lock"))?;
    let mut used = BTreeMap::new();
    let mut waiting = vec![lesson];
    while let Some(name) = waiting.pop() {
        if !used.contains_key(name) {
            for package in lock.package.iter().filter(|package| package.name == name) {
                used.insert(name.to_owned(), package.source.is_none());
                waiting.extend(package.dependencies.iter().filter_map(|it| it.split(' ').next()));
            }
        }
    }
    Ok(used)
}

fn table<'a>(parent: &'a mut Table, key: &str) -> Result<&'a mut Table> {
    let value = parent.entry(key).or_insert(Table::new().into());
    value.as_table_mut().with_context(|| format!("`{key}` in a Cargo.toml is not a table"))
}

/// Rewrites the paths of dependencies that were relative to `from`, to be relative to `to`.
fn rebase(dependencies: &mut Table, from: &Path, to: &Path) {
    for (_, dependency) in dependencies.iter_mut() {
        if let Some(Value::String(path)) = dependency.get_mut("path") {
            *path = match path.strip_prefix("../").zip(from.parent()) {
                Some((sibling, parent)) => relative(&parent.join(sibling), to),
                None => relative(&from.join(&*path), to),
            };
        }
    }
}

/// The way to `path` from `base`, so that the repository can be moved with the work inside it.
pub fn relative(path: &Path, base: &Path) -> String {
    let path = pathdiff::diff_paths(path, base).unwrap_or_else(|| path.to_owned());
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
