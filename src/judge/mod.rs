//! Finds a small legal board on which a solution is wrong, and names the likely mistake.
//!
//! `build` compiles the solution once, and `run` gives it boards under limits. `hunt` looks for a
//! failure and confirms it, `diagnose` fits the catalogue's models to the answers, and `shrink`
//! makes the board smaller.

mod build;
mod diagnose;
mod hunt;
mod report;
mod run;
mod shrink;

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

pub use build::Language;
pub use report::{Cause, Error, Failure, Report, Verdict};
pub use run::{Limits, MISSING_LIMITS, Reply};

use crate::{generate::Recipe, problem::Problem};

/// What is judged.
pub enum Subject {
    /// A source file.
    File(PathBuf),
    /// A shell command that reads standard input.
    Command(String),
}

/// What the user may choose. `None` is a default that depends on the solution.
pub struct Settings {
    /// The problem.
    pub problem: Option<Problem>,
    /// The seed of the boards.
    pub seed: u64,
    /// The most boards to run in search of a failure.
    pub boards: u64,
    /// The time after which that search stops.
    pub budget: Duration,
    /// The time for one board.
    pub time_limit: Option<Duration>,
    /// The memory for one process, in bytes.
    pub memory_limit: u64,
    /// The output for one board, in bytes.
    pub output_limit: u64,
}

/// How far the judge has got.
#[derive(Clone, Copy)]
pub enum Stage {
    /// Compiling.
    Building,
    /// Looking for a failure.
    Hunting {
        /// The boards passed.
        passed: u64,
        /// The share of the budget that is spent, from 0 to 1.
        done: f64,
    },
    /// Fitting models to the answers.
    Diagnosing,
    /// Making the failing board smaller.
    Shrinking,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes [`judge`] clean up and return soon, from any thread.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

fn check_interrupt() -> Result<(), Error> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}

/// Judges a solution. It runs with the user's own rights: this is no sandbox.
///
/// # Errors
///
/// If the solution cannot be run at all, which is never its fault.
pub fn judge(
    subject: &Subject,
    settings: &Settings,
    on_progress: &dyn Fn(Stage),
) -> Result<Report, Error> {
    let folder = tempfile::Builder::new()
        .prefix("ladders-")
        .tempdir()
        .map_err(|error| Error::io("make a temporary folder", &error))?;
    // Declared after the folder, so that processes end before their files are removed.
    let _orphans = run::Orphans::adopt();

    on_progress(Stage::Building);
    let built = build::build(subject, settings.problem, folder.path())?;
    let limits = Limits {
        time: settings.time_limit.unwrap_or(built.usual_time_limit()),
        memory: settings.memory_limit,
        output: settings.output_limit,
    };
    let mut report = Report::new(&built, settings.seed, limits);
    let program = match built.program {
        Ok(program) => program,
        Err(messages) => return Ok(Report { compiler_output: Some(messages), ..report }),
    };
    let recipe = Recipe { problem: report.problem, size: None, seed: settings.seed };
    let mut runner = run::Runner::new(program, report.problem, limits, folder.path());

    let hunt = hunt::hunt(&mut runner, recipe, settings, on_progress)?;
    (report.passed, report.ran_out_of_time) = (hunt.passed, hunt.ran_out_of_time);
    let Some(mut failure) = hunt.failure else { return Ok(report) };
    if failure.cause == Cause::Board {
        on_progress(Stage::Diagnosing);
        diagnose::gather_evidence(&mut runner, recipe)?;
    }
    on_progress(Stage::Shrinking);
    shrink::shrink(&mut runner, recipe, &mut failure)?;
    (report.mistakes, report.compared) =
        (diagnose::mistakes(&runner, &failure), runner.evidence.len());
    Ok(Report { failure: Some(failure), ..report })
}
