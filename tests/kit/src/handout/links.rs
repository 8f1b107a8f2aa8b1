//! Finds the links in an instructor's text that lead nowhere on the handout's page.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag};
use regex_lite::Regex;
use std::collections::HashSet;
use std::sync::LazyLock;

/// Whether `link` leaves the page.
pub fn is_remote(link: &str) -> bool {
    link.contains("://") || link.contains('@') || link.starts_with("data:")
}

/// A sentence for each link in `markdown` that has no target in `page`, in the order of the text.
/// `resolve` gives the `#fragment` that a Markdown link becomes.
pub fn find_broken_links(
    markdown: &str,
    page: &str,
    resolve: impl Fn(&str) -> Option<String>,
) -> Vec<String> {
    static TARGET: LazyLock<Regex> = LazyLock::new(|| compile_attribute("(?:id|name)"));
    static HREF: LazyLock<Regex> = LazyLock::new(|| compile_attribute("href"));
    let targets: HashSet<&str> = list_values(&TARGET, page).collect();
    let has_target = |fragment: &str| {
        let id = fragment.strip_prefix('#').map(percent_decode_str);
        id.is_some_and(|id| targets.contains(&*id.decode_utf8_lossy()))
    };
    // `[text]` alone is far more often prose than a link with no definition.
    let keep_reference = |link: BrokenLink| {
        (link.link_type != LinkType::Shortcut).then(|| (link.reference.into_static(), "".into()))
    };
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
    let parser = Parser::new_with_broken_link_callback(markdown, options, Some(keep_reference));
    let mut sentences = Vec::new();
    for (event, range) in parser.into_offset_iter() {
        let mut report = |link: &str, problem: &str| {
            let line = markdown[..range.start].matches('\n').count() + 1;
            sentences.push(format!("line {line}, {link:?} {problem}."));
        };
        match event {
            Event::Start(Tag::Link {
                link_type: LinkType::ReferenceUnknown | LinkType::CollapsedUnknown,
                dest_url,
                ..
            }) => report(&dest_url, "is a reference with no definition"),
            Event::Start(Tag::Link { dest_url, .. }) if !is_remote(&dest_url) => {
                match resolve(&dest_url) {
                    Some(fragment) if has_target(&fragment) => {}
                    Some(_) => report(&dest_url, "matches no heading"),
                    None => report(&dest_url, "is not part of the handout, which is one page"),
                }
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                for link in list_values(&HREF, &html) {
                    if !is_remote(link) && !has_target(link) {
                        report(link, "matches no `id` on the page");
                    }
                }
            }
            _ => {}
        }
    }
    sentences
}

fn compile_attribute(name: &str) -> Regex {
    Regex::new(&format!(r#"(?i)\s{name}\s*=\s*["']([^"']*)"#)).expect("the pattern is valid")
}

fn list_values<'a>(attribute: &Regex, html: &'a str) -> impl Iterator<Item = &'a str> {
    (attribute.captures_iter(html)).filter_map(|parts| Some(parts.get(1)?.as_str()))
}
