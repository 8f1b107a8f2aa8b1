//! Sends pictures to the Lighthouse from a thread of its own, so a game never waits for a network.
//!
//! The thread is handed copies of finished pictures. It cannot be lent the game instead:
//!
//! ```compile_fail,E0373
//! let mut model = vec![0, 1, 2];
//! std::thread::spawn(|| println!("{model:?}"));
//! model.push(3);
//! ```

mod account;
mod connection;
mod protocol;
mod sender;
mod status;
mod wire;

pub use account::Account;
pub use status::{Status, Trouble};

use crate::Picture;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How long the client waits for things.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// A server that says nothing for this long counts as gone.
    pub silence: Duration,
    /// The wait before the first attempt to reconnect. It doubles with each failure.
    pub first_retry: Duration,
    /// The longest wait between attempts.
    pub longest_retry: Duration,
}

impl Default for Patience {
    fn default() -> Patience {
        Patience {
            silence: Duration::from_secs(5),
            first_retry: Duration::from_millis(500),
            longest_retry: Duration::from_secs(15),
        }
    }
}

/// The game's end of the sending thread. The thread ends soon after this is dropped.
pub struct Client {
    slot: Slot,
}

impl Client {
    /// Starts the thread, which connects and keeps reconnecting while that can help.
    pub fn start(account: Account, patience: Patience) -> Client {
        let slot = Slot::default();
        let theirs = slot.clone();
        std::thread::spawn(move || sender::keep_sending(&account, patience, &theirs));
        Client { slot }
    }

    /// Replaces the picture that is being sent. This never waits for the network.
    pub fn show(&self, picture: &Picture) {
        self.slot.lock().newest = Some(*picture);
    }

    /// How the connection stands.
    pub fn status(&self) -> Status {
        self.slot.lock().status.clone()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.slot.lock().is_closed = true;
    }
}

/// All that the two threads share. It is only ever locked for as long as a copy takes.
#[derive(Clone, Default)]
struct Slot(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    newest: Option<Picture>,
    status: Status,
    is_closed: bool,
}

impl Slot {
    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
