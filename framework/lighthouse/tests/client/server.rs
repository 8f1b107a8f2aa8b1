//! A stand-in for the Lighthouse, which each test drives by hand.

use breakout_framework::Color;
use breakout_lighthouse::client::{Account, Client, Patience, Status};
use breakout_lighthouse::{COLUMNS, Picture, ROWS};
use lighthouse_protocol::{ClientMessage, Frame, ServerMessage};
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};
use tungstenite::{Message, WebSocket};

pub const TOKEN: &str = "API-TOK_secret";

/// Only a failing test ever waits this long.
const FOR_EVER: Duration = Duration::from_secs(60);

pub const PATIENT: Patience = Patience {
    silence: FOR_EVER,
    first_retry: Duration::from_millis(10),
    longest_retry: Duration::from_millis(40),
};

pub fn plain(color: Color) -> Picture {
    [color; COLUMNS * ROWS]
}

pub fn account(user: &str, token: &str, url: &str) -> Result<Account, String> {
    Account::from_variables(|name| match name {
        "LIGHTHOUSE_USER" => Some(user.to_owned()),
        "LIGHTHOUSE_TOKEN" => Some(token.to_owned()),
        "LIGHTHOUSE_URL" => Some(url.to_owned()),
        _ => None,
    })
}

/// A client that has a red picture to send.
pub fn client_of(url: &str, patience: Patience) -> Client {
    let client = Client::start(account("student-01", TOKEN, url).unwrap(), patience);
    client.show(&plain(Color::RED));
    client
}

#[track_caller]
pub fn wait_for(client: &Client, is_wanted: impl Fn(&Status) -> bool) -> Status {
    let start = Instant::now();
    loop {
        let status = client.status();
        assert!(!format!("{status} {status:?}").contains(TOKEN));
        if is_wanted(&status) {
            return status;
        }
        assert!(start.elapsed() < FOR_EVER, "the status stays {status:?}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub fn has_stopped(status: &Status) -> bool {
    matches!(status, Status::Stopped(_))
}

pub struct Server(TcpListener);

impl Server {
    pub fn start() -> Server {
        Server(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    pub fn url(&self, scheme: &str) -> String {
        format!("{scheme}://{}/websocket", self.0.local_addr().unwrap())
    }

    pub fn client(&self, patience: Patience) -> Client {
        client_of(&self.url("ws"), patience)
    }

    pub fn accept_socket(&self) -> TcpStream {
        let (socket, _) = self.0.accept().unwrap();
        socket.set_read_timeout(Some(FOR_EVER)).unwrap();
        socket
    }

    pub fn accept(&self) -> Peer<TcpStream> {
        Peer(tungstenite::accept(self.accept_socket()).unwrap())
    }
}

pub struct Peer<S>(pub WebSocket<S>);

impl<S: Read + Write> Peer<S> {
    pub fn bytes(&mut self) -> Vec<u8> {
        match self.0.read().unwrap() {
            Message::Binary(bytes) => bytes.to_vec(),
            other => panic!("the real server drops a client that sends {other:?}"),
        }
    }

    /// The next request, as the official protocol crate reads it.
    pub fn request(&mut self) -> ClientMessage<Frame> {
        rmp_serde::from_slice(&self.bytes()).unwrap()
    }

    /// A reply as the official protocol crate writes it, from a server that quotes the token.
    pub fn reply(&mut self, request: &ClientMessage<Frame>, code: i32) {
        let reply = ServerMessage {
            code,
            request_id: Some(request.request_id),
            warnings: vec![format!("about {TOKEN}")],
            response: Some(format!("for {TOKEN}")),
            payload: (),
        };
        let bytes = rmp_serde::to_vec_named(&reply).unwrap();
        self.0.send(Message::binary(bytes)).unwrap();
    }

    pub fn answer(&mut self, code: i32) -> ClientMessage<Frame> {
        let request = self.request();
        self.reply(&request, code);
        request
    }

    /// Reads on until the client hangs up, and counts its requests.
    pub fn count_the_rest(&mut self) -> usize {
        std::iter::from_fn(|| self.0.read().ok())
            .filter(Message::is_binary)
            .count()
    }
}
