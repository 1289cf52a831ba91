//! Output files: written whole or not at all, and never over something that the user needs.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use same_file::{Handle, is_same_file};
use tempfile::NamedTempFile;

use crate::{
    failure::{Failure, Result},
    source,
};

/// Refuses targets that are the input, or each other, under any name.
pub fn check_targets(targets: &[&Path], input: &Path) -> Result<()> {
    let refuse = |target: &Path, why: &str| {
        Err(Failure::new(
            &format!("cannot write {}: {why}", target.display()),
            Some("choose another name"),
        ))
    };
    for (place, &target) in targets.iter().enumerate() {
        if source::is_stdin(target) {
            return refuse(target, "this needs the name of a file");
        }
        // Only regular files are opened to compare them: opening a pipe can block.
        let is_input = target.is_file()
            && if source::is_stdin(input) {
                Handle::stdin()
                    .is_ok_and(|stdin| Handle::from_path(target).is_ok_and(|file| file == stdin))
            } else {
                input.is_file() && is_same_file(input, target).unwrap_or(false)
            };
        if is_input {
            return refuse(target, "it is the input");
        }
        if targets[..place].iter().any(|other| resolved(other) == resolved(target)) {
            return refuse(target, "it is named for two outputs");
        }
    }
    Ok(())
}

/// The path with its links followed, so that writing replaces the file and not a link to it.
fn resolved(path: &Path) -> PathBuf {
    let in_resolved_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_resolved_folder).unwrap_or_else(|| path.into())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(&format!("cannot write {}: {error}", path.display()), None)
}

/// A finished copy of `text` beside `path`, ready to take its name.
fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let create =
        |temporary: &Path| fs::OpenOptions::new().write(true).create_new(true).open(temporary);
    let mut file = tempfile::Builder::new().make_in(folder_of(path), create)?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file)
}

/// Writes each text to its path. None is put in place until all have been written.
pub fn write_whole(files: &[(PathBuf, String)]) -> Result<()> {
    let mut ready = Vec::new();
    for (path, text) in files {
        // A device or a pipe, such as /dev/stdout, is written to and not replaced.
        if path.exists() && !path.is_file() {
            fs::write(path, text).map_err(|error| cannot_write(path, &error))?;
        } else {
            let target = resolved(path);
            ready
                .push((staged(&target, text).map_err(|error| cannot_write(path, &error))?, target));
        }
    }
    ready.into_iter().try_for_each(|(file, path)| {
        file.persist(&path).map(drop).map_err(|error| cannot_write(&path, &error.error))
    })
}

/// Saves a test as `NAME.in` and `NAME.out`, and gives the path of the first. If other files
/// have those names, a number is added to the name.
pub fn save_test(folder: &Path, name: &str, input: &str, output: &str) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let mut stem = name.to_owned();
    for attempt in 2.. {
        let pair = [("in", input), ("out", output)]
            .map(|(extension, text)| (folder.join(format!("{stem}.{extension}")), text.to_owned()));
        let is_free = |(path, text): &(PathBuf, String)| {
            path.symlink_metadata().is_err()
                || path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes())
        };
        if pair.iter().all(is_free) {
            write_whole(&pair)?;
            break;
        }
        stem = format!("{name}-{attempt}");
    }
    Ok(folder.join(stem + ".in"))
}
