//! What the second thread does.

use super::connection::Connection;
use super::{Account, Patience, Slot, Status, Trouble, protocol};
use std::collections::VecDeque;
use std::thread::sleep;
use std::time::{Duration, Instant};

const BEAT: Duration = Duration::from_nanos(1_000_000_000 / 30);

/// Enough for 30 pictures a second over a round trip of a quarter of a second. Any more would only
/// queue up old pictures.
const MOST_UNANSWERED: usize = 8;

/// A server counts as slow until it has kept up for this long, so that the status does not flicker.
const SLOW_SPELL: Duration = Duration::from_secs(3);

/// Sends until the client is dropped, or until trying again is pointless.
pub fn keep_sending(account: &Account, patience: Patience, slot: &Slot) {
    let mut wait = patience.first_retry;
    while !slot.lock().is_closed {
        let Err(trouble) = Session::run(account, patience, slot) else {
            return;
        };
        if !trouble.may_pass() {
            slot.lock().status = Status::Stopped(trouble);
            return;
        }
        let before = std::mem::replace(&mut slot.lock().status, Status::Retrying(trouble));
        if matches!(before, Status::Live | Status::Slow) {
            wait = patience.first_retry;
        }
        sleep(wait);
        wait = (wait * 2).min(patience.longest_retry);
    }
}

/// The life of one connection.
struct Session {
    connection: Connection,
    /// When each unanswered picture was sent, oldest first.
    unanswered: VecDeque<Instant>,
    last_id: u64,
    last_skip: Option<Instant>,
}

impl Session {
    fn run(account: &Account, patience: Patience, slot: &Slot) -> Result<(), Trouble> {
        let mut session = Session {
            connection: Connection::open(account, patience.silence)?,
            unanswered: VecDeque::new(),
            last_id: 0,
            last_skip: None,
        };
        let mut next_beat = Instant::now();
        while !slot.lock().is_closed {
            session.read_replies(slot)?;
            if (session.unanswered.front()).is_some_and(|sent| sent.elapsed() > patience.silence) {
                return Err(Trouble::Silent);
            }
            session.send_newest(account, slot)?;
            // A beat that was missed is not made up for.
            next_beat = (next_beat + BEAT).max(Instant::now());
            sleep(next_beat.saturating_duration_since(Instant::now()));
        }
        Ok(())
    }

    fn read_replies(&mut self, slot: &Slot) -> Result<(), Trouble> {
        for _ in 0..MOST_UNANSWERED {
            match self.connection.receive()? {
                None => break,
                Some(200..300) => self.unanswered.pop_front(),
                Some(code) => return Err(Trouble::Refused(code)),
            };
            let is_slow = self.last_skip.is_some_and(|at| at.elapsed() < SLOW_SPELL);
            slot.lock().status = if is_slow { Status::Slow } else { Status::Live };
        }
        Ok(())
    }

    fn send_newest(&mut self, account: &Account, slot: &Slot) -> Result<(), Trouble> {
        if self.unanswered.len() >= MOST_UNANSWERED {
            self.last_skip = Some(Instant::now());
            return self.connection.flush();
        }
        let Some(picture) = slot.lock().newest else {
            return Ok(());
        };
        self.last_id += 1;
        self.unanswered.push_back(Instant::now());
        self.connection
            .send(protocol::put(self.last_id, account, &picture))
    }
}
