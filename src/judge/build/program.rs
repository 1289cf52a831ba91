//! A solution that is ready to run.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::{Command, ExitStatus},
};

use super::Language;
use crate::judge::Error;

/// The stem of the copy that is compiled, and what every name in a harness holds.
pub(super) const COPY: &str = "LaddersSolution";
const HARNESS_NAMES: [&str; 4] =
    ["LaddersHarness", "ladders_harness", "jdk.internal.reflect", "java.lang.reflect"];

pub(in crate::judge) struct Program {
    /// `None` for a command of the user's, which runs in the user's own folder.
    pub language: Option<Language>,
    pub is_function: bool,
    pub(super) executable: OsString,
    pub(super) arguments: Vec<String>,
    pub(super) folder: PathBuf,
    /// Text in messages, and what the user would know it as.
    pub(super) renames: Vec<(String, String)>,
}

/// A command that works in `folder`, keeps its temporary files there, and speaks UTF-8.
pub(super) fn command_in(folder: &Path, executable: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(executable);
    command.current_dir(folder).env("TMPDIR", folder).env("PYTHONIOENCODING", "utf-8");
    command.env("LC_ALL", if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" });
    command
}

impl Program {
    pub fn shell(line: &str) -> Self {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let arguments = vec![flag.into(), line.into()];
        Self {
            language: None,
            is_function: false,
            executable: shell.into(),
            arguments,
            folder: PathBuf::new(),
            renames: Vec::new(),
        }
    }

    /// `memory` is the limit in bytes, which a runtime with its own heap must be told.
    pub fn command(&self, memory: u64) -> Command {
        let mut command = match self.language {
            Some(_) => command_in(&self.folder, &self.executable),
            None => Command::new(&self.executable),
        };
        match self.language {
            Some(Language::Java) => command.arg(format!("-Xmx{}m", (memory >> 20).max(8))),
            Some(Language::JavaScript) => {
                command.arg(format!("--max-old-space-size={}", (memory >> 20).max(8)))
            }
            Some(Language::Rust) => command.env("RUST_BACKTRACE", "0"),
            _ => &mut command,
        };
        // HackerRank's own templates write their answers to this file.
        command.env("OUTPUT_PATH", "/dev/stdout").args(&self.arguments);
        command
    }

    /// Bytes that the runtime may use beyond the limit.
    pub fn runtime_memory(&self) -> u64 {
        match self.language {
            Some(Language::Java | Language::JavaScript) => 128 << 20,
            Some(Language::Python) => 32 << 20,
            _ => 0,
        }
    }

    /// Messages with the user's own file name, and without the harness's part of a stack trace.
    pub fn as_users_own(&self, messages: &str) -> String {
        as_users_own(&self.renames, messages)
    }

    pub fn cannot_start(&self, error: &io::Error) -> Error {
        cannot_start(&self.executable.to_string_lossy(), error)
    }

    /// A command that names nothing runnable has not failed a board.
    pub fn check_it_ran(&self, status: ExitStatus, messages: &str) -> Result<(), Error> {
        const NOTHING_TO_RUN: [&str; 9] = [
            "can't open file",
            "Could not find or load main class",
            "Unable to access jarfile",
            "Cannot find module",
            "Can't open perl script",
            "(LoadError)",
            "Could not open input file",
            "No module named",
            "is not recognized as",
        ];
        let is_from_shell = messages.starts_with("sh: ")
            && (status.code() == Some(2) || messages.contains("No such file"));
        let never_ran = matches!(status.code(), Some(126 | 127)) && !messages.is_empty()
            || is_from_shell
            || NOTHING_TO_RUN.iter().any(|sign| messages.contains(sign));
        if self.language.is_none() && never_ran {
            let reason = messages
                .lines()
                .find(|line| NOTHING_TO_RUN.iter().any(|sign| line.contains(sign)))
                .or(messages.lines().next());
            return Err(Error::new(
                format!("the command did not run: {}", reason.unwrap_or("")),
                "check --run: it is run by the shell, in this folder",
            ));
        }
        Ok(())
    }
}

pub(super) fn as_users_own(renames: &[(String, String)], messages: &str) -> String {
    let is_ours = |line: &&str| {
        line.trim_start().starts_with("at ")
            && (line.contains("node:") || HARNESS_NAMES.iter().any(|name| line.contains(name)))
    };
    let kept = messages.lines().filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n");
    renames.iter().fold(kept, |text, (ours, theirs)| text.replace(ours, theirs))
}

pub(super) fn cannot_start(executable: &str, error: &io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => Error::new(
            format!("`{executable}` was not found"),
            "install it or add it to PATH, or run the solution another way with --run",
        ),
        _ => Error::io(format_args!("start `{executable}`"), error),
    }
}
