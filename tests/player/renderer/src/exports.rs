//! The functions that `worker.js` calls. `connection.js` has the types of their JSON.
#![expect(unsafe_code, reason = "exports keep their names")]

use crate::host::{self, RECEIVED};
use crate::player::Player;
use breakout_framework::render::Assets;
use jzon::{JsonValue, object};
use std::cell::RefCell;
use std::collections::BTreeMap;

thread_local! {
    static ASSET_FILES: RefCell<BTreeMap<String, Vec<u8>>> = const { RefCell::new(BTreeMap::new()) };
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// Returns the address at which the host is to write `length` bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    RECEIVED.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Reads the received bytes as a file's name, of `name_length` bytes, and then its content.
#[unsafe(no_mangle)]
extern "C" fn add_asset(name_length: usize) {
    let mut name = RECEIVED.take();
    let content = name.split_off(name_length);
    let name = String::from_utf8_lossy(&name).into_owned();
    ASSET_FILES.with_borrow_mut(|files| files.insert(name, content));
}

/// Reads the received bytes as a request, and responds to it.
#[unsafe(no_mangle)]
extern "C" fn handle_request() {
    let request = jzon::parse(&String::from_utf8_lossy(&RECEIVED.take()));
    let response = request
        .map_err(|error| error.to_string())
        .and_then(|request| PLAYER.with_borrow_mut(|player| dispatch(player, &request)));
    let response = match response {
        Ok(result) => object! { result: result },
        Err(error) => object! { error: error },
    };
    host::respond(&response.dump());
}

fn dispatch(player: &mut Option<Player>, request: &JsonValue) -> Result<JsonValue, String> {
    match (request["type"].as_str(), player) {
        (Some("load"), player) => {
            let assets = Assets::from_files(ASSET_FILES.take());
            *player = Some(Player::load(request, assets)?);
            Ok(JsonValue::Null)
        }
        (Some("update"), Some(player)) => player.update(request),
        (Some("getReplay"), Some(player)) => Ok(player.session.get_replay().to_string().into()),
        (Some("detectKeys"), _) => Ok(crate::key_detection::detect_keys().into()),
        (request_type, _) => Err(format!("unexpected request of type {request_type:?}")),
    }
}
