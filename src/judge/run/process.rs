//! One child process, watched for time, memory and output, and ended when dropped.

use std::{
    io::{self, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::os::{self, Exit};
use crate::judge::{Error, Verdict, check_interrupt};

/// How often memory is looked at, and how soon an interrupt is noticed.
const TICK: Duration = Duration::from_millis(10);
/// How long pipes may stay open after the process has ended, held by something that it started.
const LINGER: Duration = Duration::from_millis(200);

/// The most that a solution may use.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Wall-clock time for one board.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes written for one board, to standard output and error together.
    pub output: u64,
}

/// Why watching stopped.
pub enum Ending<T> {
    /// The output held what was waited for, and the process runs on.
    Said(T),
    Exited(ExitStatus),
    Exceeded(Verdict),
}

pub struct Process {
    child: Child,
    exit: Option<Exit>,
    /// Which stream, and what was read from it.
    chunks: Receiver<(usize, Vec<u8>)>,
    /// Standard output and error, since they were last cleared.
    pub streams: [Vec<u8>; 2],
}

impl Process {
    pub fn spawn(command: &mut Command, stdin: Stdio) -> io::Result<Self> {
        os::prepare(command);
        let mut child =
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (sender, chunks) = sync_channel(16);
        let pipes = (child.stdout.take(), child.stderr.take());
        let process = Self { child, exit: None, chunks, streams: Default::default() };
        forward(pipes.0, 0, sender.clone())?;
        forward(pipes.1, 1, sender)?;
        Ok(process)
    }

    /// Writes a short line, which fits the pipe. If the process has gone, `watch` will say so.
    pub fn send(&mut self, line: &str) {
        self.streams.iter_mut().for_each(Vec::clear);
        if let Some(stdin) = &mut self.child.stdin {
            let _ = stdin.write_all(line.as_bytes());
        }
    }

    pub fn text(&self, stream: usize) -> String {
        String::from_utf8_lossy(&self.streams[stream]).into_owned()
    }

    /// Runs the process until it ends, passes a limit, or `wanted` finds something. That is given
    /// standard output, and the length that it has already seen.
    pub fn watch<T>(
        &mut self,
        limits: Limits,
        wanted: impl Fn(&[u8], usize) -> Option<T>,
    ) -> Result<Ending<T>, Error> {
        let began = Instant::now();
        let (mut next_look, mut ended_at) = (began, None);
        loop {
            check_interrupt()?;
            let is_drained = match self.chunks.recv_timeout(TICK) {
                Ok((stream, chunk)) => {
                    let seen = self.streams[0].len();
                    self.streams[stream].extend(chunk);
                    if (self.streams[0].len() + self.streams[1].len()) as u64 > limits.output {
                        return Ok(Ending::Exceeded(Verdict::OutputLimit));
                    }
                    if let Some(found) = wanted(&self.streams[0], seen) {
                        return Ok(Ending::Said(found));
                    }
                    false
                }
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            self.reap().map_err(|error| Error::io("wait for a process", &error))?;
            let now = Instant::now();
            if let Some(exit) = &self.exit {
                if exit.peak_memory > limits.memory {
                    return Ok(Ending::Exceeded(Verdict::MemoryLimit));
                }
                if is_drained || now > *ended_at.get_or_insert(now) + LINGER {
                    return Ok(Ending::Exited(exit.status));
                }
            } else if now - began > limits.time {
                return Ok(Ending::Exceeded(Verdict::TimeLimit));
            } else if now > next_look + TICK {
                next_look = now;
                if os::resident_memory(self.child.id()) > limits.memory {
                    return Ok(Ending::Exceeded(Verdict::MemoryLimit));
                }
            } else if is_drained {
                thread::sleep(Duration::from_micros(200));
            }
        }
    }

    /// As `watch`, with nothing to wait for but the end.
    pub fn finish(&mut self, limits: Limits) -> Result<Ending<()>, Error> {
        self.watch(limits, |_, _| None)
    }

    fn reap(&mut self) -> io::Result<()> {
        if self.exit.is_none() {
            self.exit = os::try_reap(&mut self.child)?;
            if self.exit.is_some() {
                os::kill_group(&mut self.child);
            }
        }
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit.is_none() {
            os::kill_group(&mut self.child);
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    sender: SyncSender<(usize, Vec<u8>)>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let pump = move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(pump).map(drop)
}
