//! A submission that tries whatever its `try` option says on its `on` option, and shows how that went.

use breakout_framework::*;
use std::{fs, io, net, process};

#[derive(Default)]
pub struct Breakout;

fn attempt(action: &str, on: &str) -> io::Result<()> {
    match action {
        "read" => fs::File::open(on).map(drop),
        "list" => fs::read_dir(on).map(drop),
        "write" => fs::write(on, "changed"),
        "remove" => fs::remove_file(on),
        "tcp" => net::TcpStream::connect(on).map(drop),
        "udp" => net::UdpSocket::bind("127.0.0.1:0")?
            .send_to(b"hello", on)
            .map(drop),
        "run" => process::Command::new(on).status().map(drop),
        "variable" => std::env::var(on).map(drop).map_err(io::Error::other),
        "nothing" => Ok(()),
        _ => unreachable!(),
    }
}

impl BreakoutMvc for Breakout {
    fn init(&mut self, frame: &mut BreakoutFrame) {
        let [action, on] = ["try", "on"].map(|name| frame.option(name).unwrap());
        frame.show_message(if attempt(&action, &on).is_ok() {
            "done"
        } else {
            "refused"
        });
    }
    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}
    fn step(&mut self, _: &mut BreakoutFrame) {}
    fn paint(&self, _: &mut Graphics2D) {}
    fn is_game_over(&self) -> bool {
        false
    }
}
