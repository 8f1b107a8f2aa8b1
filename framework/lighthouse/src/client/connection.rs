//! One WebSocket to the Lighthouse.

use super::wire::Wire;
use super::{Account, Trouble, protocol};
use std::io::ErrorKind;
use std::time::Duration;
use tungstenite::error::ProtocolError;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

/// A real reply is under 200 bytes.
const LONGEST_REPLY: usize = 64 * 1024;

/// An open connection. None of its methods waits.
pub struct Connection {
    socket: WebSocket<MaybeTlsStream<Wire>>,
}

impl Connection {
    /// Connects, and checks the certificate of a `wss` server against the system's own list.
    pub fn open(account: &Account, patience: Duration) -> Result<Connection, Trouble> {
        let wire = Wire::connect(account.server(), patience)
            .map_err(|error| Trouble::Unreachable(error.to_string()))?;
        let limits = WebSocketConfig::default()
            .max_frame_size(Some(LONGEST_REPLY))
            .max_message_size(Some(LONGEST_REPLY));
        match tungstenite::client_tls_with_config(&account.url, wire.clone(), Some(limits), None) {
            Ok((socket, _)) => {
                wire.stop_blocking().map_err(|_| Trouble::Vanished)?;
                Ok(Connection { socket })
            }
            Err(HandshakeError::Failure(error)) if !wire.is_overdue() => Err(trouble_of(error)),
            Err(_) => Err(Trouble::Silent),
        }
    }

    /// Sends a request, or as much as fits. The rest goes with the next call of `flush`.
    pub fn send(&mut self, request: Vec<u8>) -> Result<(), Trouble> {
        unless_blocked(self.socket.send(Message::binary(request))).map(drop)
    }

    /// Sends more of what is waiting.
    pub fn flush(&mut self) -> Result<(), Trouble> {
        unless_blocked(self.socket.flush()).map(drop)
    }

    /// The status in the next message, if one has come and is a reply.
    pub fn receive(&mut self) -> Result<Option<u16>, Trouble> {
        match unless_blocked(self.socket.read())? {
            Some(Message::Binary(reply)) => protocol::status_of(&reply)
                .map(Some)
                .ok_or(Trouble::Gibberish),
            Some(Message::Text(_)) => Err(Trouble::Gibberish),
            Some(Message::Close(_)) => Err(Trouble::Vanished),
            _ => Ok(None),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Only a courtesy: the server copes without it.
        self.socket.close(None).ok();
    }
}

fn unless_blocked<T>(result: Result<T, Error>) -> Result<Option<T>, Trouble> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        Err(error) => Err(trouble_of(error)),
    }
}

fn trouble_of(error: Error) -> Trouble {
    use ProtocolError::{HandshakeIncomplete, ResetWithoutClosingHandshake};
    match error {
        // rustls reports a bad certificate, and a system with no list of them, as I/O errors.
        Error::Io(error)
            if matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::NotFound) =>
        {
            Trouble::Untrusted(error.to_string())
        }
        Error::Tls(error) => Trouble::Untrusted(error.to_string()),
        Error::Http(response) => Trouble::NoWebSocket(response.status().as_u16()),
        Error::Io(_)
        | Error::ConnectionClosed
        | Error::AlreadyClosed
        | Error::Protocol(HandshakeIncomplete | ResetWithoutClosingHandshake) => Trouble::Vanished,
        _ => Trouble::Gibberish,
    }
}
