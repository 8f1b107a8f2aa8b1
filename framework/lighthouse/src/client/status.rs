//! What the player is told. No text from the server is ever shown, since it could quote the token.

use std::fmt;

/// How the connection stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    /// No picture has been accepted yet.
    #[default]
    Connecting,
    /// The server accepts the pictures.
    Live,
    /// It accepts them, but too slowly for 30 a second.
    Slow,
    /// The connection failed, and will be tried again.
    Retrying(Trouble),
    /// The connection failed in a way that trying again cannot mend.
    Stopped(Trouble),
}

/// Why a connection ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The server could not be reached, for the system's reason.
    Unreachable(String),
    /// It stopped answering.
    Silent,
    /// It closed or dropped the connection.
    Vanished,
    /// The encrypted connection could not be trusted or agreed, for the TLS library's reason.
    Untrusted(String),
    /// It answered the first request with this HTTP status, and not with a WebSocket.
    NoWebSocket(u16),
    /// It sent something that is not a Lighthouse reply.
    Gibberish,
    /// It answered a picture with this status.
    Refused(u16),
}

impl Trouble {
    /// Whether it may be gone at the next attempt.
    pub(super) fn may_pass(&self) -> bool {
        match *self {
            Trouble::Unreachable(_) | Trouble::Silent | Trouble::Vanished => true,
            Trouble::NoWebSocket(code) | Trouble::Refused(code) => code == 429 || code >= 500,
            Trouble::Untrusted(_) | Trouble::Gibberish => false,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Status::Connecting => write!(f, "Connecting to the Lighthouse."),
            Status::Live => write!(f, "Live: the Lighthouse accepts the pictures."),
            Status::Slow => write!(
                f,
                "The Lighthouse answers slowly, so it gets fewer pictures."
            ),
            Status::Retrying(trouble) => write!(f, "{trouble} Trying again."),
            Status::Stopped(trouble) => write!(f, "{trouble} Nothing more is sent."),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Trouble::Unreachable(reason) => write!(f, "Cannot reach the Lighthouse: {reason}."),
            Trouble::Silent => write!(f, "The Lighthouse does not answer."),
            Trouble::Vanished => write!(f, "The connection to the Lighthouse was lost."),
            Trouble::Untrusted(reason) => write!(
                f,
                "The server's certificate or encryption cannot be trusted ({reason}). Check \
                 LIGHTHOUSE_URL and your computer's date."
            ),
            Trouble::NoWebSocket(code @ (429 | 500..)) | Trouble::Refused(code @ (429 | 500..)) => {
                write!(f, "The Lighthouse is busy or has a fault (status {code}).")
            }
            Trouble::NoWebSocket(code) => write!(
                f,
                "There is no Lighthouse at that address (HTTP {code}). Check LIGHTHOUSE_URL."
            ),
            Trouble::Gibberish => write!(
                f,
                "The server does not speak the Lighthouse's protocol. Check LIGHTHOUSE_URL."
            ),
            Trouble::Refused(401) => write!(
                f,
                "The Lighthouse refused your name or token (401). Tokens expire after 3 days: \
                 put a new one in LIGHTHOUSE_TOKEN, and check LIGHTHOUSE_USER."
            ),
            Trouble::Refused(code @ (403 | 404)) => write!(
                f,
                "The Lighthouse has no display that you may use under this name ({code}). \
                 Check LIGHTHOUSE_USER."
            ),
            Trouble::Refused(code) => write!(f, "The Lighthouse refused a picture ({code})."),
        }
    }
}
