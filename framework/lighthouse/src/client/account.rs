//! Who sends, and where to.

use std::net::IpAddr;
use tungstenite::http::Uri;

const REAL_SERVICE: &str = "wss://lighthouse.uni-kiel.de/websocket";

/// The server drops a message of over 2048 bytes. This leaves room for the picture and the rest.
const LONGEST_VALUE: usize = 250;

/// A name, its token and the server's address. It has no `Debug`, so the token cannot be printed.
pub struct Account {
    pub(super) user: String,
    pub(super) token: String,
    pub(super) url: Uri,
}

impl Account {
    /// Reads `LIGHTHOUSE_USER`, `LIGHTHOUSE_TOKEN` and, if it is set, `LIGHTHOUSE_URL`, through
    /// `variable`. An error names the variable, and never quotes its value.
    pub fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Result<Account, String> {
        let required = |name: &str| match variable(name).as_deref().map(str::trim) {
            None | Some("") => Err(format!(
                "{name} is not set. Set LIGHTHOUSE_USER and LIGHTHOUSE_TOKEN to your name and \
                 API token at Project Lighthouse, or leave out --connect to use the preview alone."
            )),
            Some(value) if value.len() > LONGEST_VALUE => Err(format!(
                "{name} is over {LONGEST_VALUE} bytes long. Was more than the value pasted in?"
            )),
            Some(value) => Ok(value.to_owned()),
        };
        let (user, token) = (required("LIGHTHOUSE_USER")?, required("LIGHTHOUSE_TOKEN")?);
        if user.contains('/') {
            return Err("LIGHTHOUSE_USER has a / in it. Give the name alone.".to_owned());
        }
        let url = variable("LIGHTHOUSE_URL");
        let url = parse_url(url.as_deref().unwrap_or(REAL_SERVICE).trim())?;
        Ok(Account { user, token, url })
    }

    /// The server's name and port.
    pub(super) fn server(&self) -> (&str, u16) {
        let usual_port = if is_encrypted(&self.url) { 443 } else { 80 };
        (host(&self.url), self.url.port_u16().unwrap_or(usual_port))
    }
}

fn parse_url(text: &str) -> Result<Uri, String> {
    let url = (text.parse().ok())
        .filter(|url: &Uri| matches!(url.scheme_str(), Some("ws" | "wss")) && has_server(url))
        .ok_or("LIGHTHOUSE_URL is not a WebSocket address. It looks like wss://HOST/websocket.")?;
    let host = host(&url);
    let is_local = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    if !is_encrypted(&url) && !is_local {
        let advice = "Use wss://. Plain ws:// is only for a server on this computer.";
        return Err(format!(
            "LIGHTHOUSE_URL would send your token unencrypted. {advice}"
        ));
    }
    Ok(url)
}

/// A port that is not a number would otherwise be dropped in silence.
fn has_server(url: &Uri) -> bool {
    let is_bare = url.authority().map(|all| all.as_str()) == url.host();
    !host(url).is_empty() && (is_bare || url.port().is_some())
}

fn is_encrypted(url: &Uri) -> bool {
    url.scheme_str() == Some("wss")
}

fn host(url: &Uri) -> &str {
    url.host().unwrap_or_default().trim_matches(['[', ']'])
}
