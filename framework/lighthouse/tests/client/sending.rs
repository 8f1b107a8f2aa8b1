//! What a healthy server receives.

use crate::server::{PATIENT, Server, TOKEN, account, plain, wait_for};
use breakout_framework::Color;
use breakout_lighthouse::client::{Client, Status};
use lighthouse_protocol::{Pos, Verb};
use std::time::Instant;

#[test]
fn the_official_crate_reads_every_window_of_a_request() {
    let server = Server::start();
    let client = Client::start(account("me", TOKEN, &server.url("ws")).unwrap(), PATIENT);
    client.show(&std::array::from_fn(|index| {
        Color::rgb((index % 28) as u8, (index / 28) as u8, 200)
    }));
    let mut peer = server.accept();
    let request = peer.answer(200);
    assert_eq!(request.verb, Verb::Put);
    assert_eq!(request.path, ["user", "me", "model"]);
    assert_eq!(request.authentication.username, "me");
    assert_eq!(request.authentication.token, TOKEN);
    assert!(request.meta.is_empty());
    for (x, y) in (0..28).flat_map(|x| (0..14).map(move |y| (x, y))) {
        let light = request.payload[Pos::new(x, y)];
        assert_eq!(
            (light.red, light.green, light.blue),
            (x as u8, y as u8, 200)
        );
    }
    wait_for(&client, |status| {
        matches!(status, Status::Live | Status::Slow)
    });
    assert_eq!(peer.request().request_id, request.request_id + 1);
}

#[test]
fn a_request_is_a_map_with_the_picture_as_one_binary_value() {
    let server = Server::start();
    let client = Client::start(account("u", "t", &server.url("ws")).unwrap(), PATIENT);
    client.show(&plain(Color::rgb(1, 2, 3)));
    let mut expected = b"\x86\xa4REID\x01\xa4AUTH\x82\xa4USER\xa1u\xa5TOKEN\xa1t\xa4VERB\xa3PUT\
        \xa4PATH\x93\xa4user\xa1u\xa5model\xa4META\x80\xa4PAYL\xc5\x04\x98"
        .to_vec();
    expected.extend([1, 2, 3].repeat(392));
    assert_eq!(server.accept().bytes(), expected);
}

#[test]
fn the_longest_name_and_token_fit_the_servers_limit() {
    let server = Server::start();
    let long = "x".repeat(250);
    let client = Client::start(account(&long, &long, &server.url("ws")).unwrap(), PATIENT);
    client.show(&plain(Color::RED));
    assert!(server.accept().bytes().len() + size_of::<u64>() <= 2048);
}

#[test]
fn at_most_thirty_pictures_go_in_a_second() {
    let server = Server::start();
    let start = Instant::now();
    let client = server.client(PATIENT);
    let mut peer = server.accept();
    for _ in 0..=15 {
        client.show(&plain(Color::BLUE));
        peer.answer(200);
    }
    // A busy machine can only make this longer.
    assert!(start.elapsed().as_millis() >= 499);
}

#[test]
fn a_slow_server_gets_the_newest_picture_and_no_backlog() {
    let server = Server::start();
    let client = server.client(PATIENT);
    let mut peer = server.accept();
    let unanswered: Vec<_> = (0..8).map(|_| peer.request()).collect();
    for shade in 0..=255 {
        client.show(&plain(Color::rgb(0, shade, 0)));
    }
    peer.reply(&unanswered[0], 200);
    let mut next = peer.request();
    assert_eq!(next.payload[Pos::new(0, 0)].green, 255);
    while client.status() != Status::Slow {
        std::thread::sleep(std::time::Duration::from_millis(100));
        peer.reply(&next, 200);
        next = peer.request();
    }
}

#[test]
fn dropping_the_client_closes_the_connection() {
    let server = Server::start();
    let client = server.client(PATIENT);
    let mut peer = server.accept();
    peer.request();
    drop(client);
    let goodbye = std::iter::from_fn(|| peer.0.read().ok()).last();
    assert!(goodbye.is_some_and(|message| message.is_close()));
}
