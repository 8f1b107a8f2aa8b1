//! Running a program, and what it used.

use anyhow::{Context, Result, ensure};
use std::io::{self, PipeReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

pub struct Usage {
    pub seconds: f64,
    /// User and system time, with that of the programs that it ran.
    pub cpu_seconds: f64,
    /// The peak resident memory of the largest process.
    pub megabytes: f64,
    pub printed: String,
}

/// A program that has been started. It is killed if it is dropped unfinished.
pub struct Running {
    child: Option<Child>,
    output: PipeReader,
    description: String,
    start: Instant,
}

impl Running {
    pub fn start(command: &mut Command) -> Result<Running> {
        let description = format!("{command:?}");
        let (output, writer) = io::pipe()?;
        let start = Instant::now();
        let child = command
            .stdin(Stdio::null())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn();
        // The command would hold the pipe open for ever.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let child = Some(child.with_context(|| format!("cannot run {description}"))?);
        Ok(Running {
            child,
            output,
            description,
            start,
        })
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().map_or(0, Child::id)
    }

    pub fn finish(mut self) -> Result<Usage> {
        let mut printed = String::new();
        self.output.read_to_string(&mut printed)?;
        let ended = self.child.take().context("it has ended already")?.wait4()?;
        let seconds = self.start.elapsed().as_secs_f64();
        ensure!(
            ended.status.success(),
            "{} failed:\n{printed}",
            self.description
        );
        Ok(Usage {
            seconds,
            cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            megabytes: ended.rusage.maxrss as f64 / 1e6,
            printed,
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            _ = child.kill();
            _ = child.wait();
        }
    }
}

pub fn run(command: &mut Command) -> Result<Usage> {
    Running::start(command)?.finish()
}

/// The median of some tries, after one more that warms the caches.
pub fn median(tries: u32, mut measure: impl FnMut(u32) -> Result<f64>) -> Result<f64> {
    measure(0)?;
    let mut values = (1..=tries).map(measure).collect::<Result<Vec<f64>>>()?;
    values.sort_by(f64::total_cmp);
    Ok(values[values.len() / 2])
}
