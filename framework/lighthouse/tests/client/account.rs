//! Reading the environment. No client is started here.

use crate::server::{TOKEN, account};

const LOCAL: &str = "ws://127.0.0.1:1/";

#[test]
fn a_bad_variable_is_named_and_never_quoted() {
    let long = TOKEN.repeat(30);
    for (user, token, url, name) in [
        ("", TOKEN, LOCAL, "LIGHTHOUSE_USER is not set"),
        ("me", " ", LOCAL, "LIGHTHOUSE_TOKEN is not set"),
        ("me", &long, LOCAL, "LIGHTHOUSE_TOKEN is over"),
        ("a/b", TOKEN, LOCAL, "LIGHTHOUSE_USER has a /"),
        ("me", TOKEN, "", "LIGHTHOUSE_URL is not"),
        ("me", TOKEN, TOKEN, "LIGHTHOUSE_URL is not"),
        ("me", TOKEN, "https://localhost/", "LIGHTHOUSE_URL is not"),
        (
            "me",
            TOKEN,
            "ws://localhost:99999/",
            "LIGHTHOUSE_URL is not",
        ),
        ("me", TOKEN, "ws://server.invalid/", "unencrypted"),
    ] {
        let error = account(user, token, url).err().expect(name);
        assert!(error.contains(name) && !error.contains(TOKEN), "{error}");
    }
}

#[test]
fn this_computer_needs_no_encryption() {
    for url in [LOCAL, "ws://localhost:3000", " ws://[::1]:3000/websocket\n"] {
        assert!(account("me", TOKEN, url).is_ok(), "{url}");
    }
}
