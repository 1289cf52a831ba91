//! Python and JavaScript, whose syntax is checked once in place of compiling.

use super::{
    Program,
    language::Code,
    workshop::{Compiled, Workshop},
};

pub(super) fn python(mut workshop: Workshop, source: &str) -> Compiled<Program> {
    // The copy is UTF-8, whatever encoding the first two lines declare.
    let undeclared = |(number, line): (usize, &str)| {
        if number < 2 && line.trim_start().starts_with('#') {
            line.replace("coding", "")
        } else {
            line.into()
        }
    };
    let copy = workshop.write_copy(
        "py",
        &source.split_inclusive('\n').enumerate().map(undeclared).collect::<String>(),
    )?;
    workshop.write("ladders_harness.py", include_str!("../../../harness/ladders_harness.py"))?;
    // The check prints the interpreter's own path: a version manager's stand-in is slow to start.
    let checked =
        workshop.compile(&["python3", "python"], &["-B", "ladders_harness.py", "check", &copy])?;
    let arguments: &[&str] = if workshop.is_function {
        &["-B", "ladders_harness.py", "serve", &copy]
    } else {
        &["-B", &copy]
    };
    Ok(checked.map(|interpreter| workshop.into_program(interpreter.trim_end(), arguments)))
}

pub(super) fn javascript(mut workshop: Workshop, source: &str, code: &Code) -> Compiled<Program> {
    const EXPORT: &str = "\n;globalThis.ladders_harness_function = typeof snakesAndLadders === 'function' \
        ? snakesAndLadders : (board) => new Solution().snakesAndLadders(board);\n";
    // Within the stack that `run` gives a process, where it gives one.
    const STACK: &str =
        if cfg!(target_os = "linux") { "--stack-size=65500" } else { "--stack-size=984" };

    let is_module = code
        .text
        .lines()
        .any(|line| ["import ", "export "].iter().any(|word| line.trim_start().starts_with(word)));
    let text = format!("{source}{}", if workshop.is_function { EXPORT } else { "" });
    let copy = workshop.write_copy(if is_module { "mjs" } else { "cjs" }, &text)?;
    workshop.write("ladders_harness.mjs", include_str!("../../../harness/ladders_harness.mjs"))?;
    let checked = workshop.compile(&["node"], &["--check", &copy])?;
    let arguments: &[&str] =
        if workshop.is_function { &[STACK, "ladders_harness.mjs", &copy] } else { &[STACK, &copy] };
    Ok(checked.map(|_| workshop.into_program("node", arguments)))
}
