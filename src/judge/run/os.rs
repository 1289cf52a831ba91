//! What each platform offers for watching and ending processes.

pub use platform::*;

/// The limits that this platform cannot hold, if any.
pub const MISSING_LIMITS: Option<&str> = if cfg!(target_os = "linux") {
    None
} else if cfg!(unix) {
    Some(
        "on this platform memory is checked only when a process ends, and a process that leaves its group is not ended",
    )
} else {
    Some(
        "on this platform memory is limited only for Java and JavaScript, and processes that the solution starts are not ended",
    )
};

/// How a process ended.
pub struct Exit {
    pub status: std::process::ExitStatus,
    /// In bytes; 0 if unknown.
    pub peak_memory: u64,
}

#[cfg(unix)]
mod platform {
    use std::{
        fs, io,
        os::unix::process::{CommandExt, ExitStatusExt},
        process::{Child, Command, ExitStatus},
    };

    use super::Exit;

    /// Judges allow deep recursion; the usual 8 MiB would fail solutions that they accept.
    const STACK: libc::rlim_t = 256 << 20;

    /// Gives the child a process group of its own, a large stack, and no core file.
    pub fn prepare(command: &mut Command) {
        let in_child = || {
            let mut stack = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: plain system calls, on values that outlive them. A limit that cannot be
            // set is left as it was.
            unsafe {
                libc::setrlimit(libc::RLIMIT_CORE, &stack);
                if libc::getrlimit(libc::RLIMIT_STACK, &mut stack) == 0 {
                    stack.rlim_cur = STACK.min(stack.rlim_max);
                    libc::setrlimit(libc::RLIMIT_STACK, &stack);
                }
                // Should the judge be killed outright, the child goes with it.
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            }
            Ok(())
        };
        // SAFETY: `in_child` neither allocates nor locks, so it may run between fork and exec.
        unsafe { command.process_group(0).pre_exec(in_child) };
    }

    pub fn kill_group(child: &mut Child) {
        // SAFETY: no memory is involved, and the group is the one that `prepare` made.
        unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
    }

    /// Reaps the child if it has ended. Unlike `Child::try_wait`, this learns its peak memory.
    pub fn try_reap(child: &mut Child) -> io::Result<Option<Exit>> {
        let mut status = 0;
        // SAFETY: all zeros are a valid `rusage`, and each pointer is to a live local.
        let (reaped, usage, own) = unsafe {
            let (mut usage, mut own): (libc::rusage, libc::rusage) = std::mem::zeroed();
            let reaped =
                libc::wait4(child.id() as libc::pid_t, &mut status, libc::WNOHANG, &mut usage);
            libc::getrusage(libc::RUSAGE_SELF, &mut own);
            (reaped, usage, own)
        };
        // A child's peak starts out as its parent's, so one no higher than ours says nothing.
        let peak = if usage.ru_maxrss > own.ru_maxrss { usage.ru_maxrss as u64 } else { 0 };
        let peak_memory = if cfg!(target_vendor = "apple") { peak } else { peak * 1024 };
        match reaped {
            -1 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            _ => Ok(Some(Exit { status: ExitStatus::from_raw(status), peak_memory })),
        }
    }

    /// The children of a process. Only Linux lists them.
    fn children(process: u32) -> Vec<u32> {
        let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
        let lists =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
        lists
            .collect::<String>()
            .split_whitespace()
            .filter_map(|child| child.parse().ok())
            .collect()
    }

    /// The bytes that a process and its descendants hold now. Address-space limits are no use
    /// here: Java and Node reserve gigabytes that they never touch.
    pub fn resident_memory(process: u32) -> u64 {
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
        let kibibytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
        kibibytes.unwrap_or(0_u64) * 1024
            + children(process).into_iter().map(resident_memory).sum::<u64>()
    }

    /// While this lives, processes whose parents have ended become the judge's own children, and
    /// when it is dropped they are ended: that catches those that left their group.
    pub struct Orphans {
        /// Children that were there before, and so are not the solution's.
        inherited: Vec<u32>,
    }

    impl Orphans {
        pub fn adopt() -> Self {
            // SAFETY: sets a flag of this process; no memory is involved.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
            }
            Self { inherited: children(std::process::id()) }
        }
    }

    impl Drop for Orphans {
        fn drop(&mut self) {
            while let Some(orphan) = children(std::process::id())
                .into_iter()
                .find(|child| !self.inherited.contains(child))
            {
                // SAFETY: no memory is involved. A child's id is not reused before it is reaped.
                let is_reaped = unsafe {
                    libc::kill(orphan as libc::pid_t, libc::SIGKILL) == 0
                        && libc::waitpid(orphan as libc::pid_t, std::ptr::null_mut(), 0) > 0
                };
                if !is_reaped {
                    self.inherited.push(orphan);
                }
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::{
        io,
        process::{Child, Command},
    };

    use super::Exit;

    pub fn prepare(_: &mut Command) {}

    pub fn kill_group(child: &mut Child) {
        let _ = child.kill();
    }

    pub fn try_reap(child: &mut Child) -> io::Result<Option<Exit>> {
        Ok(child.try_wait()?.map(|status| Exit { status, peak_memory: 0 }))
    }

    pub fn resident_memory(_: u32) -> u64 {
        0
    }

    pub struct Orphans;

    impl Orphans {
        pub fn adopt() -> Self {
            Self
        }
    }
}
