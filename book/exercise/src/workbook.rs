//! The reader's crate for one lesson: making it, keeping it up to date, and running it.

use std::ffi::OsString;
use std::fs;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::course::{Course, Exercise, Lesson};
use crate::findings::Findings;
use crate::progress::Progress;
use crate::starter;

pub struct Workbook<'a> {
    course: &'a Course,
    pub lesson: &'a Lesson,
    pub folder: PathBuf,
    /// The functions that are handed out blank.
    pub blanks: &'a [Exercise],
}

impl<'a> Workbook<'a> {
    /// The workbook for `lesson` in the reader's exercises folder, started or not.
    pub fn new(course: &'a Course, lesson: &'a Lesson, exercises: &Path) -> Self {
        let folder = exercises.join(format!("lesson{}", lesson.number()));
        Self { course, lesson, folder, blanks: &lesson.exercises }
    }

    pub fn is_started(&self) -> bool {
        self.folder.is_dir()
    }

    pub fn ensure_started(&self) -> Result<()> {
        let number = self.lesson.number();
        ensure!(self.is_started(), "start this lesson first: cargo exercise start {number}");
        Ok(())
    }

    /// Writes the files that are missing, and updates those that the course has changed and the
    /// reader has not. A file that the reader has touched is never written.
    pub fn hand_out(&self) -> Result<()> {
        let cannot_write = |path: &Path| format!("cannot write {}", path.display());
        fs::create_dir_all(&self.folder).with_context(|| cannot_write(&self.folder))?;
        // Relative paths in the manifest must start from where the folder really is.
        let place = dunce::canonicalize(&self.folder)?;
        let mut progress = Progress::load(&self.folder)?;
        for (name, contents) in starter::files(self.course, self.lesson, self.blanks, &place)? {
            let path = self.folder.join(&name);
            let (before, now) = (progress.handed_out.get(&name), hash(&contents));
            // Cargo trims the lock file itself, so an edit there is not the reader's.
            let is_untouched = || {
                name == "Cargo.lock" || fs::read(&path).ok().map(|it| hash(&it)).as_ref() == before
            };
            if path.symlink_metadata().is_err()
                || (before.is_some_and(|it| *it != now) && is_untouched())
            {
                fs::create_dir_all(path.parent().unwrap_or(&self.folder))
                    .and_then(|()| fs::write(&path, contents))
                    .with_context(|| cannot_write(&path))?;
                progress.handed_out.insert(name, now);
            } else {
                progress.handed_out.entry(name).or_insert(now);
            }
        }
        progress.save(&self.folder)
    }

    /// Moves the whole crate to a backup folder that does not exist yet, and returns that folder.
    pub fn back_up(&self) -> Result<PathBuf> {
        // Windows would refuse, and elsewhere the reader's shell would be left in the backup.
        let is_inside = dunce::canonicalize(".")?.starts_with(dunce::canonicalize(&self.folder)?);
        ensure!(!is_inside, "nothing was reset: first leave {}", self.folder.display());
        let name = |count| format!("lesson{}-backup-{count}", self.lesson.number());
        let mut backups = (1..).map(|count| self.folder.with_file_name(name(count)));
        let backup =
            backups.find(|path| path.symlink_metadata().is_err()).expect("numbers do not run out");
        fs::rename(&self.folder, &backup).context("cannot make a backup, so nothing was reset")?;
        Ok(backup)
    }

    /// Changes whenever any source file does.
    pub fn sources_hash(&self) -> String {
        let entries =
            WalkDir::new(self.folder.join("src")).sort_by_file_name().into_iter().flatten();
        let sources = entries.filter(|entry| entry.path().extension().is_some_and(|it| it == "rs"));
        hash(&sources.filter_map(|entry| fs::read(entry.path()).ok()).collect::<Vec<_>>().concat())
    }

    /// Tries the functions and the pictures. `None` if the crate does not compile.
    pub fn try_out(&self) -> Result<Option<Findings>> {
        let program = ["--example".to_owned(), format!("check{}", self.lesson.number())];
        if !self.cargo("build")?.args(&program).status()?.success() {
            return Ok(None);
        }
        let file = tempfile::NamedTempFile::new()?;
        let mut run = self.cargo("run")?;
        let status =
            run.args(&program).arg("--").arg(file.path()).args(&self.lesson.figures).status()?;
        if !status.success() {
            bail!(
                "the check stopped before its end ({status}). Does a function call itself for ever?"
            );
        }
        Ok(Some(serde_json::from_slice(&fs::read(file.path())?)?))
    }

    /// Runs the reader's copy of the lesson, and returns its exit status.
    pub fn run(&self, arguments: &[OsString]) -> Result<i32> {
        self.ensure_started()?;
        self.hand_out()?;
        Ok(self.cargo("run")?.arg("--").args(arguments).status()?.code().unwrap_or(1))
    }

    /// Cargo for this crate. It runs in the current folder, where the reader's paths start.
    fn cargo(&self, action: &str) -> Result<Command> {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        let target =
            std::env::var_os("CARGO_TARGET_DIR").unwrap_or(self.course.root.join("target").into());
        cargo.args([action, "--quiet", "--manifest-path"]);
        cargo.arg(dunce::canonicalize(&self.folder)?.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(target).env(starter::SOURCES_VARIABLE, self.sources_hash());
        Ok(cargo)
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every version of Rust.
fn hash(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
