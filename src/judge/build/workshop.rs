//! The temporary folder in which one solution is built.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use super::{
    Language, Program,
    program::{COPY, as_users_own, cannot_start, command_in},
};
use crate::judge::{
    Error, Limits,
    run::{Ending, Process, excerpt},
};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 16 << 20 };

/// A result, or else the compiler's messages; or no verdict at all.
pub(super) type Compiled<T> = Result<Result<T, String>, Error>;

pub(super) struct Workshop<'a> {
    pub folder: &'a Path,
    pub original: &'a Path,
    pub is_function: bool,
    language: Language,
    renames: Vec<(String, String)>,
}

impl<'a> Workshop<'a> {
    pub fn new(
        folder: &'a Path,
        original: &'a Path,
        language: Language,
        is_function: bool,
    ) -> Self {
        Self { folder, original, is_function, language, renames: Vec::new() }
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.folder.join(name);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.map_err(|error| Error::io(format_args!("write {}", path.display()), &error))
    }

    /// Writes the copy of the solution, and gives its name.
    pub fn write_copy(&mut self, extension: &str, text: &str) -> Result<String, Error> {
        let name = format!("{COPY}.{extension}");
        self.write(&name, text)?;
        let resolved = self
            .folder
            .canonicalize()
            .unwrap_or_else(|_| self.folder.into())
            .join(&name)
            .display()
            .to_string();
        let spellings = [
            format!("file://{resolved}"),
            resolved,
            self.folder.join(&name).display().to_string(),
            format!("./{name}"),
        ];
        // All become the bare name first, so that no part of the user's path is replaced in turn.
        self.renames.extend(spellings.map(|spelling| (spelling, name.clone())));
        self.renames.push((name.clone(), self.original.display().to_string()));
        Ok(name)
    }

    /// Hides text that was added to the copy.
    pub fn hide(&mut self, added: &str) {
        self.renames.push((added.into(), String::new()));
    }

    /// The folder of the user's file, where its own headers are.
    pub fn original_folder(&self) -> PathBuf {
        let absolute = std::path::absolute(self.original).unwrap_or_default();
        absolute.parent().map(Path::to_path_buf).unwrap_or_default()
    }

    /// Runs the first of `tools` that is installed, and gives what it printed.
    pub fn compile(&self, tools: &[&str], arguments: &[impl AsRef<OsStr>]) -> Compiled<String> {
        let spawn = |tool: &&str| {
            Process::spawn(command_in(self.folder, tool).args(arguments), Stdio::null())
        };
        let mut process = match spawn(&tools[0]) {
            Ok(process) => process,
            Err(error) => tools[1..]
                .iter()
                .find_map(|tool| spawn(tool).ok())
                .ok_or_else(|| cannot_start(tools[0], &error))?,
        };
        let Ending::Exited(status) = process.finish(COMPILER_LIMITS)? else {
            return Ok(Err(
                "The compiler was stopped, after 2 minutes, 4 GiB or 16 MiB of messages.".into(),
            ));
        };
        if status.success() {
            return Ok(Ok(process.text(0)));
        }
        // A version manager's stand-in is found on PATH, and then fails without reading the file.
        let messages = process.text(1) + &process.text(0);
        let mentions_solution = [COPY, "ladders_harness", "LaddersHarness", "main"]
            .iter()
            .any(|name| messages.contains(name));
        if !mentions_solution {
            return Err(Error::new(
                format!("`{}` does not work: {}", tools[0], excerpt(&messages)),
                "check that it is installed",
            ));
        }
        Ok(Err(excerpt(&as_users_own(&self.renames, &messages))))
    }

    pub fn into_program(self, executable: impl Into<OsString>, arguments: &[&str]) -> Program {
        Program {
            language: Some(self.language),
            is_function: self.is_function,
            executable: executable.into(),
            arguments: arguments.iter().map(|&argument| argument.into()).collect(),
            folder: self.folder.into(),
            renames: self.renames,
        }
    }
}
