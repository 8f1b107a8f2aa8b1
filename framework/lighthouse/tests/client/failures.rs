//! Servers that refuse, stall, vanish or talk nonsense.

use crate::server::{PATIENT, Server, has_stopped, wait_for};
use breakout_lighthouse::client::{Patience, Status, Trouble};
use std::io::{Read, Write};
use std::time::Duration;
use tungstenite::Message;

const HASTY: Patience = Patience {
    silence: Duration::from_millis(300),
    ..PATIENT
};

fn is_accepted(status: &Status) -> bool {
    matches!(status, Status::Live | Status::Slow)
}

#[test]
fn a_refusal_stops_the_client_and_says_what_to_check() {
    for (code, advice) in [
        (401, "expire"),
        (403, "_USER"),
        (404, "_USER"),
        (400, "400"),
    ] {
        let server = Server::start();
        let client = server.client(PATIENT);
        let mut peer = server.accept();
        peer.answer(code);
        let status = wait_for(&client, has_stopped);
        assert_eq!(status, Status::Stopped(Trouble::Refused(code as u16)));
        assert!(status.to_string().contains(advice), "{status}");
        assert!(peer.count_the_rest() < 8);
    }
}

#[test]
fn a_token_that_expires_during_the_game_is_noticed() {
    let server = Server::start();
    let client = server.client(PATIENT);
    let mut peer = server.accept();
    peer.answer(200);
    wait_for(&client, is_accepted);
    peer.answer(401);
    let status = wait_for(&client, has_stopped);
    assert_eq!(status, Status::Stopped(Trouble::Refused(401)));
}

#[test]
fn the_client_comes_back_after_a_fault_and_after_a_drop() {
    let server = Server::start();
    let client = server.client(PATIENT);
    let mut faulty = server.accept();
    faulty.answer(500);
    wait_for(&client, |s| *s == Status::Retrying(Trouble::Refused(500)));
    drop(server.accept());
    wait_for(&client, |s| *s == Status::Retrying(Trouble::Vanished));
    let mut healthy = server.accept();
    healthy.answer(200);
    wait_for(&client, is_accepted);
}

#[test]
fn a_server_that_has_gone_is_tried_again() {
    let server = Server::start();
    let client = server.client(PATIENT);
    // The accepted socket keeps the port taken, so no other test's server can get it.
    let mut peer = server.accept();
    drop(server);
    peer.0.close(None).unwrap();
    let status = wait_for(&client, |status| {
        matches!(status, Status::Retrying(Trouble::Unreachable(_)))
    });
    assert!(status.to_string().ends_with("Trying again."));
}

#[test]
fn a_server_that_never_shakes_hands_counts_as_silent() {
    for scheme in ["ws", "wss"] {
        let server = Server::start();
        let client = crate::server::client_of(&server.url(scheme), HASTY);
        wait_for(&client, |s| *s == Status::Retrying(Trouble::Silent));
    }
}

#[test]
fn a_server_that_stops_answering_is_dropped_and_tried_again() {
    let server = Server::start();
    let client = server.client(HASTY);
    // On a busy machine the client may give up before a handshake is over.
    let shaken = std::iter::repeat_with(|| tungstenite::accept(server.accept_socket()).ok());
    let peers = shaken.flatten().map(crate::server::Peer);
    let counts = peers.map(|mut peer| peer.count_the_rest());
    for count in counts.filter(|count| *count > 0).take(2) {
        assert!(count <= 8);
        wait_for(&client, |s| *s == Status::Retrying(Trouble::Silent));
    }
}

#[test]
fn a_web_server_is_not_taken_for_the_lighthouse() {
    let server = Server::start();
    let client = server.client(PATIENT);
    let mut socket = server.accept_socket();
    assert!(socket.read(&mut [0; 1024]).unwrap() > 0);
    let page = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
    socket.write_all(page).unwrap();
    let status = wait_for(&client, has_stopped);
    assert_eq!(status, Status::Stopped(Trouble::NoWebSocket(404)));
}

#[test]
fn nonsense_stops_the_client() {
    for nonsense in [
        Message::text("hello"),
        Message::binary(vec![]),
        Message::binary(b"\x81\xa4RNUM\xa3200".to_vec()),
        Message::binary(vec![0x91; 60_000]),
        Message::binary(vec![0xc6, 0xff, 0xff, 0xff, 0xff]),
        Message::binary(vec![0; 70_000]),
    ] {
        let server = Server::start();
        let client = server.client(PATIENT);
        let mut peer = server.accept();
        // The client may hang up before a long one is through.
        peer.0.send(nonsense).ok();
        let status = wait_for(&client, has_stopped);
        assert_eq!(status, Status::Stopped(Trouble::Gibberish));
    }
}
