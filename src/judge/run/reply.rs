//! What a solution did on one board.

use std::process::ExitStatus;

use crate::judge::Verdict;

/// How each runtime says that it has run out of memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["OutOfMemoryError", "MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];
const LONGEST_ANSWER: usize = 200;

/// What a solution did on one board.
#[derive(Clone, Debug)]
pub struct Reply {
    /// How that counts.
    pub verdict: Verdict,
    /// What it returned or printed, if it got that far.
    pub answer: Option<String>,
    /// How it crashed, if it did.
    pub crash: Option<String>,
}

impl Reply {
    pub(super) fn answered(answer: &str, right: i64) -> Self {
        let verdict =
            if answer == right.to_string() { Verdict::Accepted } else { Verdict::WrongAnswer };
        let shown = &answer[..answer.floor_char_boundary(LONGEST_ANSWER)];
        let dots = if shown.len() < answer.len() { "..." } else { "" };
        Self { verdict, answer: Some(format!("{shown}{dots}")), crash: None }
    }

    pub(super) fn stopped(verdict: Verdict) -> Self {
        Self { verdict, answer: None, crash: None }
    }

    /// `messages` is its standard error.
    pub(super) fn crashed(status: ExitStatus, messages: &str) -> Self {
        if OUT_OF_MEMORY.iter().any(|sign| messages.contains(sign)) {
            return Self::stopped(Verdict::MemoryLimit);
        }
        let ending = if status.success() {
            "It ended the process without returning.".into()
        } else {
            format!("It ended with {status}.")
        };
        let crash = format!("{}\n{ending}", excerpt(messages)).trim_start().to_owned();
        Self { verdict: Verdict::RuntimeError, answer: None, crash: Some(crash) }
    }

    /// The answer, if it is an integer.
    pub fn number(&self) -> Option<i64> {
        self.answer.as_deref().and_then(|answer| {
            answer.parse().ok().filter(|number: &i64| number.to_string() == answer)
        })
    }
}

/// The ends of a long message: a stack trace has its point at one or the other.
pub(in crate::judge) fn excerpt(messages: &str) -> String {
    const LINES_AT_EACH_END: usize = 15;
    const LONGEST_LINE: usize = 300;
    let mut lines: Vec<&str> = messages
        .trim_end()
        .lines()
        .map(|line| &line[..line.floor_char_boundary(LONGEST_LINE)])
        .collect();
    lines.dedup();
    if lines.len() > 2 * LINES_AT_EACH_END + 1 {
        lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, ["..."]);
    }
    lines.join("\n")
}
