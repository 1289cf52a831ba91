//! Standard output.

use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::AutoStream;

const BUFFER: usize = 1 << 16;

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(BUFFER, io::stdout().lock())
}

/// Drops styles unless it is a terminal that wants them.
pub fn styled_stdout() -> BufWriter<AutoStream<StdoutLock<'static>>> {
    BufWriter::with_capacity(BUFFER, anstream::stdout().lock())
}

/// The columns that output should fit.
pub fn width() -> usize {
    let from_terminal =
        || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok())
        .or_else(from_terminal)
        .unwrap_or(80)
}

pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
