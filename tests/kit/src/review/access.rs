//! Who may use the server, and what its pages may load.
//!
//! The token is the first segment of every path. A cookie would also go to every other server on
//! this computer, because cookies ignore ports.

use anyhow::{Result, anyhow};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A worker takes its policy from its own script, so a student's module runs under this one.
const RESOURCE_POLICY: &str =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'";

/// The address of one run of the server.
#[derive(Clone, Debug)]
pub struct Access {
    port: u16,
    token: String,
}

impl Access {
    /// Creates a random token for the server on `port`.
    pub fn new(port: u16) -> Result<Access> {
        let mut bytes = [0; 18];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("cannot create a token: {error}"))?;
        let token = BASE64_URL_SAFE_NO_PAD.encode(bytes);
        Ok(Access { port, token })
    }

    /// The prefix of every path.
    pub fn get_base_path(&self) -> String {
        format!("/{}/", self.token)
    }

    /// The URL to open.
    pub fn get_url(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.port, self.get_base_path())
    }

    fn check_request(&self, path: &str, headers: &HeaderMap) -> Result<(), &'static str> {
        let get_header = |name| headers.get(name).map(|it| it.to_str().unwrap_or_default());
        // Another name that resolves to loopback is another site (DNS rebinding).
        let host = get_header(header::HOST).unwrap_or_default();
        let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
        if !["127.0.0.1", "localhost"].contains(&name) || port.parse() != Ok(self.port) {
            return Err("The Host header does not name this server.");
        }
        if get_header(header::ORIGIN).is_some_and(|it| it.strip_prefix("http://") != Some(host)) {
            return Err("Requests from another origin are refused.");
        }
        // Comparing digests makes the time independent of how much of the token is right.
        let token = path.split('/').nth(1).unwrap_or_default();
        if Sha256::digest(token) != Sha256::digest(&self.token) {
            return Err("The token is missing or out of date. \
                 Open the whole address that `breakout-kit review` printed.");
        }
        Ok(())
    }
}

/// Middleware that refuses other hosts, origins and tokens, and sets the security headers.
pub async fn check_access(State(access): State<Access>, request: Request, next: Next) -> Response {
    let is_page = request.uri().path() == access.get_base_path();
    let mut response = match access.check_request(request.uri().path(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    };
    let policy = if is_page {
        PAGE_POLICY
    } else {
        RESOURCE_POLICY
    };
    for (name, value) in [
        ("content-security-policy", policy),
        ("cache-control", "no-store"),
        ("cross-origin-opener-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        // With `no-referrer`, a browser may send `Origin: null` to this server too.
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ] {
        let entry = response.headers_mut().entry(name);
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}
