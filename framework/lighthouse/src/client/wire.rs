//! A socket that cannot hold up its thread for long.

use std::cell::Cell;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A socket that blocks up to one deadline during the handshakes, and never afterwards. Clones
/// share it, so one can be kept while the other is wrapped in TLS.
#[derive(Clone)]
pub struct Wire {
    socket: Rc<TcpStream>,
    deadline: Rc<Cell<Option<Instant>>>,
}

impl Wire {
    /// Connects to the first of a server's addresses that answers.
    pub fn connect(server: (&str, u16), patience: Duration) -> io::Result<Wire> {
        let mut attempt = Err(ErrorKind::AddrNotAvailable.into());
        for address in server.to_socket_addrs()? {
            attempt = attempt.or_else(|_| TcpStream::connect_timeout(&address, patience));
        }
        let socket = attempt?;
        socket.set_nodelay(true)?;
        socket.set_write_timeout(Some(patience))?;
        Ok(Wire {
            socket: Rc::new(socket),
            deadline: Rc::new(Cell::new(Some(Instant::now() + patience))),
        })
    }

    /// From now on, what would have to wait gives `WouldBlock` instead.
    pub fn stop_blocking(&self) -> io::Result<()> {
        self.deadline.set(None);
        self.socket.set_nonblocking(true)
    }

    /// Whether the handshakes have run out of time.
    pub fn is_overdue(&self) -> bool {
        self.deadline.get().is_some_and(|end| Instant::now() >= end)
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(deadline) = self.deadline.get() else {
            return (&*self.socket).read(buffer);
        };
        // Unix reports a time-out as `WouldBlock`, which makes tungstenite's native TLS panic.
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let left = left.max(Duration::from_millis(1));
            self.socket.set_read_timeout(Some(left))?;
            match (&*self.socket).read(buffer) {
                Err(e) if matches!(e.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                result => return result,
            }
        }
        Err(ErrorKind::TimedOut.into())
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (&*self.socket).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        (&*self.socket).flush()
    }
}
