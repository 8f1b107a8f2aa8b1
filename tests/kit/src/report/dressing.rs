//! What every page shares: its styles, its script, and the policy that allows nothing else.

use crate::assessment::Status;
use crate::results::{DisplayStatus, RuleMark};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::sync::LazyLock;

/// The styles and script of one kind of page.
#[derive(Debug)]
pub struct Dressing {
    pub style: String,
    pub script: String,
    pub policy: String,
}

pub static CLASS: LazyLock<Dressing> =
    LazyLock::new(|| Dressing::new(include_str!("web/class.css"), include_str!("web/table.js")));

pub static STUDENT: LazyLock<Dressing> = LazyLock::new(|| {
    Dressing::new(
        include_str!("web/student.css"),
        include_str!("web/player.js"),
    )
});

impl Dressing {
    fn new(own_style: &str, script: &str) -> Dressing {
        // A browser hashes these with plain line ends, whatever they were checked out with.
        let style = [include_str!("web/base.css"), own_style].concat();
        let [style, script] = [&style, script].map(|text| text.replace('\r', ""));
        let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text));
        let policy = format!(
            "default-src 'none'; img-src data:; style-src 'sha256-{}'; script-src 'sha256-{}'; \
             base-uri 'none'; form-action 'none'",
            hash(&style),
            hash(&script)
        );
        Dressing {
            style,
            script,
            policy,
        }
    }
}

/// A sentence in which `backticks` mark code.
#[derive(Template)]
#[template(
    ext = "html",
    source = "{% for part in parts %}{% if loop.index0 % 2 == 1 %}<code>{{ part }}</code>\
              {% else %}{{ part }}{% endif %}{% endfor %}"
)]
pub struct Prose<'a> {
    parts: Vec<&'a str>,
}

impl askama::filters::HtmlSafe for Prose<'_> {}

/// The text for a page, with its code marked if its backticks pair up.
pub fn prose(text: &str) -> Prose<'_> {
    let parts: Vec<&str> = text.split('`').collect();
    match parts.len() % 2 {
        1 => Prose { parts },
        _ => Prose { parts: vec![text] },
    }
}

/// A status as a word, which is also its class in the styles.
pub fn word(status: &Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Undecided => "undecided",
        Status::Blocked => "blocked",
        Status::Failed => "failed",
    }
}

/// The word for the status that agrees with a mark's points.
pub fn word_for_mark(mark: &RuleMark) -> &'static str {
    match mark.get_display_status() {
        DisplayStatus::Passed => "passed",
        DisplayStatus::Partial => "partial",
        DisplayStatus::Failed => "failed",
        DisplayStatus::Blocked => "blocked",
        DisplayStatus::Undecided => "undecided",
    }
}

/// A share as a length in SVG. The policy forbids `style` attributes, so bars are drawn in SVG.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share.clamp(0.0, 1.0))
}
