//! Runs a program, and reads what it cost from the operating system. Unix only.

use std::process::{Command, Stdio};

#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time, over all threads.
    pub seconds: f64,
    pub peak_megabytes: f64,
}

/// The cost of a command, or `None` if it failed.
#[expect(clippy::zombie_processes, reason = "`wait4` reaps the child")]
pub fn measure(command: &mut Command) -> Option<Cost> {
    let child = command.stdout(Stdio::null()).spawn().expect("the program starts");
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, and both pointers are valid for the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) > 0);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let per_megabyte = if cfg!(target_os = "macos") { 1024.0 * 1024.0 } else { 1024.0 };
    (status == 0).then(|| Cost {
        seconds: seconds(usage.ru_utime) + seconds(usage.ru_stime),
        peak_megabytes: usage.ru_maxrss as f64 / per_megabyte,
    })
}

/// What a command prints, or `None` if it is missing or fails.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::inherit()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
