//! Limits on a compiler's CPU time and memory, enforced by sampling, so alike on every system.

use breakout_builder::{Monitor, POLL_INTERVAL};
use std::io;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding the linker takes a scan of all processes, so only one sample in this many does it.
const SAMPLES_PER_SCAN: u32 = 40;

/// The limits on one call of the compiler, with its linker, or of rustfmt.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Exceeding this is the submission's fault. A loaded machine does not add to it.
    pub cpu_time: Duration,
    /// For each process. Exceeding this is the submission's fault.
    pub memory_bytes: u64,
    /// How long it may use no CPU at all. Exceeding this is the machine's fault.
    pub stall_timeout: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            cpu_time: Duration::from_secs(20),
            memory_bytes: 600 << 20,
            stall_timeout: Duration::from_secs(120),
        }
    }
}

pub fn create_monitor(process_id: u32, limits: Limits) -> Monitor {
    let mut sampler = Sampler {
        system: None,
        process_ids: vec![Pid::from_u32(process_id)],
        sample_count: 0,
    };
    // Counted in samples, and not read from a clock, so that a suspended machine loses nothing.
    let (mut stalled_time, mut previous_cpu_time) = (Duration::ZERO, Duration::ZERO);
    Box::new(move || {
        let usage = sampler.sample_usage()?;
        stalled_time = match usage.cpu_time == previous_cpu_time {
            true => stalled_time + POLL_INTERVAL,
            false => Duration::ZERO,
        };
        previous_cpu_time = usage.cpu_time;
        if stalled_time > limits.stall_timeout {
            let message = format!("it used no CPU for {:?}", limits.stall_timeout);
            return Err(io::Error::new(io::ErrorKind::TimedOut, message));
        }
        let is_exceeded =
            usage.cpu_time > limits.cpu_time || usage.memory_bytes > limits.memory_bytes;
        if is_exceeded {
            sampler.kill_linkers();
        }
        Ok(is_exceeded)
    })
}

#[derive(Default)]
struct Usage {
    cpu_time: Duration,
    memory_bytes: u64,
}

struct Sampler {
    /// Created at the first sample, which a short process never reaches.
    system: Option<System>,
    /// The monitored process, and then its linkers.
    process_ids: Vec<Pid>,
    sample_count: u32,
}

impl Sampler {
    fn sample_usage(&mut self) -> io::Result<Usage> {
        let system = match &mut self.system {
            Some(system) => system,
            none => none.insert(System::new().map_err(io::Error::other)?),
        };
        let names_only = ProcessRefreshKind::nothing().without_tasks();
        self.sample_count += 1;
        if self.sample_count.is_multiple_of(SAMPLES_PER_SCAN) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, names_only);
            let parent = self.process_ids[0];
            // On Windows, an unrelated process can name an earlier owner of that id as its parent.
            let linkers = system.processes_by_name("rust-lld".as_ref());
            let linkers = linkers.filter(|process| process.parent() == Some(parent));
            self.process_ids.splice(1.., linkers.map(|it| it.pid()));
        }
        let selection = ProcessesToUpdate::Some(&self.process_ids);
        system.refresh_processes_specifics(selection, true, names_only.with_cpu().with_memory());
        let mut usage = Usage::default();
        for process in self.process_ids.iter().filter_map(|&id| system.process(id)) {
            usage.cpu_time += Duration::from_millis(process.accumulated_cpu_time());
            usage.memory_bytes = usage.memory_bytes.max(process.memory());
        }
        Ok(usage)
    }

    fn kill_linkers(&self) {
        let find_process = |&id| self.system.as_ref()?.process(id);
        for process in self.process_ids[1..].iter().filter_map(find_process) {
            process.kill();
        }
    }
}
