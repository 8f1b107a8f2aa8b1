//! Why an instance was ended, and the explanation for a beginner.

use breakout_guest::limits::{
    MAX_AVERAGE_FUEL, MAX_CALL_FUEL, MAX_HEAP_SIZE, MAX_SLEEP, MOST_SHAPES,
};
use breakout_guest::wire::Unreadable;
use std::fmt;
use wasmi::TrapCode;
use wasmi::errors::{ErrorKind, HostError, InstantiationError, MemoryError};

/// Why an instance was ended. It prints as the rest of "`step` did not finish: ".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    CallFuel,
    AverageFuel,
    TotalFuel,
    Sleep,
    Drawing,
    Memory,
    Stack,
    Abort,
    Exit(i32),
    UnknownImport(String),
    /// It is not what the compiler makes of safe code, or it sent an invalid response.
    Protocol,
    /// The computer is out of memory, which is not the student's fault.
    SystemMemory,
}

impl HostError for Halt {}

impl From<Halt> for wasmi::Error {
    fn from(halt: Halt) -> wasmi::Error {
        wasmi::Error::host(halt)
    }
}

impl From<wasmi::Error> for Halt {
    fn from(error: wasmi::Error) -> Halt {
        if let ErrorKind::Instantiation(InstantiationError::FailedToInstantiateMemory(
            MemoryError::OutOfSystemMemory,
        )) = error.kind()
        {
            return Halt::SystemMemory;
        }
        match error.as_trap_code() {
            Some(TrapCode::OutOfFuel) => Halt::CallFuel,
            // The stack is at the bottom of the memory, so it overflows out of bounds.
            Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds) => Halt::Stack,
            Some(TrapCode::GrowthOperationLimited) => Halt::Memory,
            Some(TrapCode::OutOfSystemMemory) => Halt::SystemMemory,
            Some(TrapCode::UnreachableCodeReached) => Halt::Abort,
            _ => error.downcast().unwrap_or(Halt::Protocol),
        }
    }
}

impl From<Unreadable> for Halt {
    fn from(reason: Unreadable) -> Halt {
        match reason {
            Unreadable::TooBig => Halt::Drawing,
            Unreadable::Garbled => Halt::Protocol,
        }
    }
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Halt::CallFuel => write!(
                f,
                "it ran on and on, and was stopped (one call may run {} million instructions). \
                 Look for a loop whose condition never becomes false. The framework calls `step` \
                 again and again, so you need no game loop",
                MAX_CALL_FUEL / 1_000_000
            ),
            Halt::AverageFuel => write!(
                f,
                "it is too slow, at more than {} million instructions a call. Look for a list that \
                 keeps growing, or for a great deal of printing",
                MAX_AVERAGE_FUEL / 1_000_000
            ),
            Halt::TotalFuel => f.write_str(
                "the game is too slow: it has run all the instructions that its checks may take",
            ),
            Halt::Sleep => write!(
                f,
                "it sleeps for more than {MAX_SLEEP:?}, or on most ticks, which freezes the \
                 window. To wait, count ticks in `step`"
            ),
            Halt::Drawing => write!(
                f,
                "it draws far too much (one picture may have {MOST_SHAPES} shapes, and a long game \
                 fewer). Look for a list that keeps growing"
            ),
            Halt::Memory => write!(
                f,
                "it asked for more than {} MB of memory. Look for a list that keeps growing",
                MAX_HEAP_SIZE >> 20
            ),
            Halt::Stack => f.write_str(
                "it overflowed the stack. Look for a function that calls itself without end, a \
                 huge array, or a mistake in `unsafe` code",
            ),
            Halt::Abort => f.write_str(
                "the program was aborted, by `std::process::abort` or by a panic after \
                 `std::panic::set_hook`",
            ),
            Halt::Exit(code) => write!(
                f,
                "it ended the whole program with `exit({code})`. To end a game, return true from \
                 `is_game_over`"
            ),
            Halt::UnknownImport(name) => write!(
                f,
                "it called the external function `{name:.100}`. Only `std` and \
                 `breakout_framework` are available"
            ),
            Halt::Protocol => f.write_str(
                "it disturbed the link between the game and the checks. Look for `unsafe` code",
            ),
            Halt::SystemMemory => f.write_str("this computer is out of memory"),
        }
    }
}
