//! What judging comes to.

use std::{fmt, io};

use super::{Language, Limits, Reply, build::Built};
use crate::{Board, mistake::Mistake, problem::Problem};

/// A verdict, as the judges abbreviate them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No board failed.
    Accepted,
    /// A wrong answer.
    WrongAnswer,
    /// Over the time limit.
    TimeLimit,
    /// Over the memory limit.
    MemoryLimit,
    /// Over the output limit.
    OutputLimit,
    /// A crash, or an exit status other than 0.
    RuntimeError,
    /// It does not compile.
    CompileError,
}

impl Verdict {
    /// The abbreviation, and what it stands for.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::CompileError => ("CE", "compile error"),
        }
    }

    /// Whether the solution was stopped at a limit, which makes each such run slow.
    pub(super) fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

/// What it takes to see a failure again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The board alone.
    Board,
    /// The board, after others in the same process.
    EarlierBoards,
    /// Luck: it did not happen again.
    Chance,
}

/// A board on which the solution failed.
pub struct Failure {
    /// The boards of one process. The last is the one that failed.
    pub boards: Vec<Board>,
    /// What the solution did on it.
    pub reply: Reply,
    /// What it takes to see this again.
    pub cause: Cause,
}

impl Failure {
    /// The board that failed.
    pub fn board(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }
}

/// The result of judging.
pub struct Report {
    /// The problem.
    pub problem: Problem,
    /// The language, unless a command was run.
    pub language: Option<Language>,
    /// Whether the solution is a LeetCode function, and not a program.
    pub is_function: bool,
    /// The seed of the boards.
    pub seed: u64,
    /// The limits that applied.
    pub limits: Limits,
    /// The boards passed before the search ended.
    pub passed: u64,
    /// Whether it was the time budget that ended it.
    pub ran_out_of_time: bool,
    /// The compiler's messages, if it refused the solution.
    pub compiler_output: Option<String>,
    /// The failure, if one was found.
    pub failure: Option<Failure>,
    /// The mistakes that are consistent with every answer.
    pub mistakes: Vec<&'static Mistake>,
    /// How many answers that is.
    pub compared: usize,
}

impl Report {
    pub(super) fn new(built: &Built, seed: u64, limits: Limits) -> Self {
        Self {
            problem: built.problem,
            language: built.language,
            is_function: built.is_function,
            seed,
            limits,
            passed: 0,
            ran_out_of_time: false,
            compiler_output: None,
            failure: None,
            mistakes: Vec::new(),
            compared: 0,
        }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(failure) => failure.reply.verdict,
            None if self.compiler_output.is_some() => Verdict::CompileError,
            None => Verdict::Accepted,
        }
    }
}

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    /// The judge cannot do its job.
    Cannot {
        /// The cause.
        message: String,
        /// The likely fix.
        help: Option<String>,
    },
    /// [`interrupt`](super::interrupt) was called.
    Interrupted,
}

impl Error {
    pub(super) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Cannot { message: message.into(), help: Some(help.into()) }
    }

    pub(super) fn io(doing: impl fmt::Display, error: &io::Error) -> Self {
        Self::Cannot { message: format!("cannot {doing}: {error}"), help: None }
    }
}
