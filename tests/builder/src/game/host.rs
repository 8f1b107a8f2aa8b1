//! The module's imports: all that a game can reach outside its own memory.

use super::fuel::FuelBudget;
use super::halt::Halt;
use super::output::Output;
use breakout_framework::engine::Callback;
use breakout_guest::limits::{GuestLimit, MAX_MEMORY_SIZE};
use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use wasmi::errors::{LimiterError, MemoryError};
use wasmi::{
    Caller, Engine, Error, Extern, Linker, Memory, Module, ResourceLimiter, TrapCode, TypedFunc,
    Val,
};

const WASI: &str = "wasi_snapshot_preview1";
const SUCCESS: i32 = 0;
const BAD_DESCRIPTOR: i32 = 8;

/// Each call from the host back into the module uses the host's own stack.
const MAX_REENTRY_DEPTH: u32 = 8;

/// The fuel for the host's work on one WASI call, and on each byte that it prints.
const WASI_CALL_FUEL: u64 = 500;
const BYTE_FUEL: u64 = 20;

const MAX_TABLE_LENGTH: usize = 1 << 20;

/// The host's state for one game.
#[derive(Default)]
pub struct Host {
    pub budget: FuelBudget,
    pub output: Option<Rc<RefCell<Output>>>,
    pub echoes_output: bool,
    pub run: RunState,
}

/// The host's state for one instance.
#[derive(Default)]
pub struct RunState {
    pub memory: Option<Memory>,
    pub call_export: Option<TypedFunc<u32, ()>>,
    /// The callback that is running or, after it has returned, the last that is no state method.
    /// An error in a state method leaves the submission not marked, so it is never a guess.
    pub callback: Option<Callback>,
    /// The callback that first tried to open a file.
    pub file_callback: Option<Callback>,
    pub is_system_out_of_memory: bool,
    reentry_depth: u32,
}

/// Defines every function that `module` imports. One that is unknown halts the game when called.
pub fn link_imports(engine: &Engine, module: &Module) -> Result<Linker<Host>, Error> {
    let mut linker = Linker::new(engine);
    linker.allow_shadowing(true);
    for import in module.imports() {
        let Some(signature) = import.ty().func().cloned() else {
            continue;
        };
        let (is_wasi, name) = (import.module() == WASI, import.name().to_owned());
        let function = move |caller: Caller<Host>, arguments: &[Val], results: &mut [Val]| {
            if !is_wasi {
                return Err(Halt::UnknownImport(name.clone()).into());
            }
            let code = call_wasi(caller, &name, arguments)?;
            let [result @ Val::I32(_)] = results else {
                return Err(Halt::Protocol.into());
            };
            *result = Val::I32(code);
            Ok(())
        };
        linker.func_new(import.module(), import.name(), signature, function)?;
    }
    linker.func_wrap("breakout", "try_call", try_call)?;
    linker.func_wrap("breakout", "halt", |limit: u32| -> Result<(), Error> {
        let is_sleep = limit == GuestLimit::Sleep as u32;
        Err(if is_sleep { Halt::Sleep } else { Halt::Drawing }.into())
    })?;
    Ok(linker)
}

/// Runs one callback on its own fuel. Returns 1 if it panicked.
fn try_call(mut caller: Caller<Host>, callback: u32, closure: u32) -> Result<u32, Error> {
    // A game may call `catch_panic` itself, which earns it no fuel.
    if caller.data().run.reentry_depth > 0 {
        return call_closure(&mut caller, closure);
    }
    let callback = *Callback::ALL.get(callback as usize).ok_or(Halt::Protocol)?;
    let previous = caller.data_mut().run.callback.replace(callback);
    let (outer_fuel, limit) = (
        caller.get_fuel()?,
        caller.data().budget.get_call_limit(callback),
    );
    caller.set_fuel(limit)?;
    let result = call_closure(&mut caller, closure);
    let used = limit - caller.get_fuel()?;
    caller.set_fuel(outer_fuel)?;
    let host = caller.data_mut();
    let charged = host.budget.charge_call(callback, used);
    let has_panicked = result?;
    charged?;
    // After a trap that was no panic, the module aborts again, which is still this callback's error.
    if callback.is_state_method() && has_panicked == 0 {
        host.run.callback = previous;
    }
    Ok(has_panicked)
}

fn call_closure(caller: &mut Caller<Host>, closure: u32) -> Result<u32, Error> {
    let export = caller.data().run.call_export.ok_or(Halt::Protocol)?;
    match reenter(caller, |caller| export.call(caller, closure)) {
        Err(error) if error.as_trap_code() == Some(TrapCode::UnreachableCodeReached) => Ok(1),
        result => result.map(|()| 0),
    }
}

fn reenter(
    caller: &mut Caller<Host>,
    call: impl FnOnce(&mut Caller<Host>) -> Result<(), Error>,
) -> Result<(), Error> {
    if caller.data().run.reentry_depth == MAX_REENTRY_DEPTH {
        return Err(Halt::Stack.into());
    }
    caller.data_mut().run.reentry_depth += 1;
    let result = call(caller);
    caller.data_mut().run.reentry_depth -= 1;
    result
}

/// Returns WASI's error code. There are no files, sockets, arguments or environment variables.
fn call_wasi(mut caller: Caller<Host>, name: &str, arguments: &[Val]) -> Result<i32, Error> {
    charge_fuel(&mut caller, WASI_CALL_FUEL)?;
    let get_argument = |index: usize| {
        let value = arguments.get(index).and_then(Val::i32);
        value
            .map(|value| value as u32 as usize)
            .ok_or(Halt::Protocol)
    };
    let memory = caller.data().run.memory.ok_or(Halt::Protocol)?;
    match name {
        "clock_time_get" | "random_get" | "poll_oneoff" => {
            let export = caller.get_export(&format!("wasi_{name}"));
            let export = export.and_then(Extern::into_func).ok_or(Halt::Protocol)?;
            let mut results = [Val::I32(0)];
            reenter(&mut caller, |it| export.call(it, arguments, &mut results))?;
            return Ok(results[0].i32().ok_or(Halt::Protocol)?);
        }
        "fd_write" if matches!(get_argument(0)?, 1 | 2) => {
            let length = write_output(&mut caller, memory, get_argument(1)?, get_argument(2)?)?;
            memory.write(&mut caller, get_argument(3)?, &length.to_le_bytes())?;
        }
        "environ_sizes_get" | "args_sizes_get" => {
            memory.write(&mut caller, get_argument(0)?, &[0; 4])?;
            memory.write(&mut caller, get_argument(1)?, &[0; 4])?;
        }
        "environ_get" | "args_get" | "sched_yield" => {}
        "proc_exit" => return Err(Halt::Exit(get_argument(0)? as i32).into()),
        // The C library asks for the open directories once, before the first use of a path.
        "fd_prestat_get" => {
            let run = &mut caller.data_mut().run;
            run.file_callback = run.callback;
            return Ok(BAD_DESCRIPTOR);
        }
        _ => return Ok(BAD_DESCRIPTOR),
    }
    Ok(SUCCESS)
}

/// Prints the `count` buffers that are listed at `address`, and returns their total length.
fn write_output(
    caller: &mut Caller<Host>,
    memory: Memory,
    address: usize,
    count: usize,
) -> Result<u32, Error> {
    let mut total = 0;
    for index in 0..count {
        let mut entry = [[0; 4]; 2];
        memory.read(&*caller, address + 8 * index, entry.as_flattened_mut())?;
        let [start, length] = entry.map(u32::from_le_bytes);
        charge_fuel(caller, BYTE_FUEL * (u64::from(length) + 1))?;
        let (data, host) = memory.data_and_store_mut(&mut *caller);
        let bytes = (data.get(start as usize..)).and_then(|rest| rest.get(..length as usize));
        let bytes = bytes.ok_or(Halt::Protocol)?;
        if let Some(output) = &host.output {
            output.borrow_mut().write(bytes);
        }
        if host.echoes_output {
            // A closed pipe must not change the game.
            let _ = io::stdout().write_all(String::from_utf8_lossy(bytes).as_bytes());
        }
        total += length;
    }
    Ok(total)
}

fn charge_fuel(caller: &mut Caller<Host>, fuel: u64) -> Result<(), Error> {
    let left = caller.get_fuel()?.checked_sub(fuel);
    caller.set_fuel(left.ok_or(Halt::CallFuel)?)
}

impl ResourceLimiter for RunState {
    fn memory_growing(
        &mut self,
        _: usize,
        size: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        let denial = LimiterError::ResourceLimiterDeniedAllocation;
        (size <= MAX_MEMORY_SIZE).then_some(true).ok_or(denial)
    }

    fn memory_grow_failed(&mut self, error: &MemoryError) -> Result<(), LimiterError> {
        self.is_system_out_of_memory |= matches!(error, MemoryError::OutOfSystemMemory);
        Ok(())
    }

    fn table_growing(
        &mut self,
        _: usize,
        length: usize,
        _: Option<usize>,
    ) -> Result<bool, LimiterError> {
        Ok(length <= MAX_TABLE_LENGTH)
    }

    fn instances(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        1
    }

    fn memories(&self) -> usize {
        1
    }
}
