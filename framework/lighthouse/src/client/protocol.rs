//! The Lighthouse's messages: one MessagePack map each.

use super::Account;
use crate::Picture;
use rmpv::Value;

/// Real replies nest two deep.
const DEEPEST_REPLY: usize = 32;

/// The request that shows a picture.
pub fn put(id: u64, account: &Account, picture: &Picture) -> Vec<u8> {
    let user = account.user.as_str();
    let lights = picture.iter().flat_map(|c| [c.red, c.green, c.blue]);
    let credentials = [("USER", user.into()), ("TOKEN", (&*account.token).into())];
    let request = map([
        ("REID", id.into()),
        ("AUTH", map(credentials)),
        ("VERB", "PUT".into()),
        ("PATH", ["user", user, "model"].into_iter().collect()),
        ("META", map([])),
        ("PAYL", Value::Binary(lights.collect())),
    ]);
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, &request).expect("a Vec takes any bytes");
    bytes
}

/// The HTTP status in a reply, if it is one.
pub fn status_of(mut reply: &[u8]) -> Option<u16> {
    let reply = rmpv::decode::read_value_with_max_depth(&mut reply, DEEPEST_REPLY).ok()?;
    reply["RNUM"].as_u64()?.try_into().ok()
}

fn map<const N: usize>(entries: [(&str, Value); N]) -> Value {
    Value::Map(entries.map(|(key, value)| (key.into(), value)).into())
}
