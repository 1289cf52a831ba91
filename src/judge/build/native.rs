//! C++, C and Rust. A program is compiled as it is. A function gets its site's headers from the
//! command line, and a call appended, so that no line moves.

use std::ffi::OsString;

use super::{
    Program,
    workshop::{Compiled, Workshop},
};

use crate::judge::Error;

const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

/// Tries each set of flags in turn. If none works, the messages are those with the fewest errors.
fn compile(
    workshop: Workshop,
    tools: &[&str],
    attempts: &[&[&str]],
    common: &[OsString],
) -> Compiled<Program> {
    let mut complaints = Vec::new();
    for flags in attempts {
        let arguments: Vec<OsString> =
            flags.iter().map(OsString::from).chain(common.iter().cloned()).collect();
        match workshop.compile(tools, &arguments) {
            Ok(Ok(_)) => {
                let executable = workshop.folder.join(EXECUTABLE);
                return Ok(Ok(workshop.into_program(executable, &[])));
            }
            Ok(Err(messages)) => complaints.push(messages),
            // An older compiler does not know the later standards.
            Err(Error::Cannot { .. }) if !complaints.is_empty() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(Err(complaints
        .into_iter()
        .min_by_key(|messages| messages.matches("error").count())
        .unwrap_or_default()))
}

fn c_family_arguments(workshop: &Workshop, files: &[&str]) -> Vec<OsString> {
    let flags = [
        "-O1",
        "-w",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "-fdiagnostics-color=never",
        "-o",
        EXECUTABLE,
        "-iquote",
    ];
    let flags = flags.into_iter().map(OsString::from).chain([workshop.original_folder().into()]);
    flags.chain(files.iter().map(OsString::from)).chain(["-lm".into()]).collect()
}

pub(super) fn cpp(mut workshop: Workshop, source: &str) -> Compiled<Program> {
    const TOOLS: [&str; 3] = ["g++", "clang++", "c++"];
    const HARNESS: &str = include_str!("../../../harness/ladders_harness.hpp");
    // Found last, and so only by a compiler that has no <bits/stdc++.h> of its own.
    workshop.write("fallback/bits/stdc++.h", include_str!("../../../harness/library.hpp"))?;
    let call = if workshop.is_function {
        "\n#undef main\nsigned main() { return ladders_harness<Solution>(); }\n"
    } else {
        ""
    };
    let copy = workshop.write_copy("cpp", &format!("{source}\n{call}"))?;
    let arguments = c_family_arguments(&workshop, &["-idirafter", "fallback", &copy]);
    if !workshop.is_function {
        return compile(
            workshop,
            &TOOLS,
            &[&["-std=gnu++17"], &["-std=gnu++20"], &["-std=gnu++14"]],
            &arguments,
        );
    }
    // The whole library takes seconds to compile, so the usual part of it is tried first.
    workshop.write("ladders_harness.hpp", HARNESS)?;
    let usual =
        ["-std=gnu++17", "-include", "fallback/bits/stdc++.h", "-include", "ladders_harness.hpp"];
    let whole = ["-std=gnu++2b", "-include", "bits/stdc++.h", "-include", "ladders_harness.hpp"];
    compile(workshop, &TOOLS, &[&usual, &whole], &arguments)
}

pub(super) fn c(mut workshop: Workshop, source: &str) -> Compiled<Program> {
    let call = if workshop.is_function {
        "\n#undef main\nint main(void) { return ladders_harness(snakesAndLadders); }\n"
    } else {
        ""
    };
    let copy = workshop.write_copy("c", &format!("{source}\n{call}"))?;
    let mut arguments = c_family_arguments(&workshop, &[&copy]);
    if workshop.is_function {
        workshop.write("ladders_harness.h", include_str!("../../../harness/ladders_harness.h"))?;
        arguments.extend(["-include".into(), "ladders_harness.h".into()]);
    }
    compile(workshop, &["gcc", "clang", "cc"], &[&["-std=gnu11"], &["-std=gnu2x"]], &arguments)
}

pub(super) fn rust(mut workshop: Workshop, source: &str) -> Compiled<Program> {
    // A glob gives way to the file's own `struct Solution` and imports.
    const CALL: &str = "\nuse {crate::*, std::collections::*};\n\
        pub fn ladders_harness_call(board: Vec<Vec<i32>>) -> String { Solution::snakes_and_ladders(board).to_string() }\n";
    let call =
        if source.contains("impl Solution") { CALL.into() } else { CALL.replace("Solution::", "") };
    let mut root = workshop
        .write_copy("rs", &format!("{source}{}", if workshop.is_function { &call } else { "" }))?;
    if workshop.is_function {
        root = "ladders_harness.rs".into();
        workshop.write(&root, include_str!("../../../harness/ladders_harness.rs"))?;
    }
    let flags = [
        "-Copt-level=1",
        "-Cdebug-assertions=off",
        "--cap-lints=allow",
        "--color=never",
        "--crate-name=solution",
        "--crate-type=bin",
        "-o",
        EXECUTABLE,
        &root,
    ];
    compile(
        workshop,
        &["rustc"],
        &[&["--edition=2021"], &["--edition=2024"]],
        &flags.map(OsString::from),
    )
}
