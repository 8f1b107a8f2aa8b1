//! The handout and the manuals as one page, which needs no other file and no network.

use super::links::is_remote;
use super::manifest::resolved;
use super::{highlight, links, marks, pictures};
use crate::assignments::Assignment;
use crate::course::{Course, HANDOUT_FILE};
use crate::embedded;
use crate::typed_file::read_at_most;
use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use breakout_student::submission::Files;
use pulldown_cmark::{
    CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream, html,
};
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The pages of `docs` that follow the assignment.
const MANUALS: [&str; 3] = ["students", "framework", "setup"];
const LARGEST_PICTURE: u64 = 20 << 20;

/// The page, and a sentence for each broken link in the course's own text.
pub fn page(assignment: &Assignment, course: &Course) -> Result<(String, Vec<String>)> {
    let rubric = course.rubric(assignment)?;
    let own_text = course.handout_text(assignment)?;
    let text = (own_text.clone()).map_or_else(|| marks::editable_text(assignment.suite.id), Ok)?;
    let parameters = &assignment.source.parameters;
    let path = course.own_file(assignment, HANDOUT_FILE);
    let name = path.map_or(HANDOUT_FILE.to_owned(), |path| path.display().to_string());
    if let (Some(own_text), Ok(built_in)) = (&own_text, assignment.handout_text()) {
        parameters.check_replacement(&name, built_in.as_bytes(), own_text.as_bytes())?;
    }
    let rendered = String::from_utf8(parameters.render_file(&name, text.as_bytes())?)?;
    let own_text = own_text.map(|_| rendered.clone());
    let text = marks::with_table(&rendered, &rubric);
    let should_draw = |path: &str| {
        let exists = course.own_file(assignment, path).is_some()
            || embedded::file(&resolved("docs/assignments", path)).is_ok();
        text.contains(path) && !(exists && parameters.is_default())
    };
    let mut page = Page {
        drawn_pictures: pictures::draw_pictures(assignment, should_draw)?,
        assignment,
        course,
        contents: String::new(),
        body: String::new(),
    };
    page.add_part(assignment.suite.id, "docs/assignments", &text)?;
    for name in MANUALS {
        page.add_part(name, "docs", embedded::text(&format!("docs/{name}.md"))?)?;
    }
    let html = format!(
        include_str!("page.html"),
        title = assignment.suite.title,
        style = include_str!("page.css"),
        contents = page.contents,
        body = page.body,
    );
    let resolve = |link: &str| page.anchor(assignment.suite.id, link);
    let broken_links = links::find_broken_links(&own_text.unwrap_or_default(), &html, resolve);
    Ok((html, broken_links))
}

struct Page<'a> {
    assignment: &'a Assignment,
    course: &'a Course,
    /// By their paths from the handout's text.
    drawn_pictures: Files,
    contents: String,
    body: String,
}

impl Page<'_> {
    /// Adds one Markdown file, whose links start from the checkout's `folder`.
    fn add_part(&mut self, name: &str, folder: &str, markdown: &str) -> Result<()> {
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
        let mut events: Vec<_> = TextMergeStream::new(Parser::new_ext(markdown, options)).collect();
        self.list_headings(name, &mut events);
        let (mut language, mut is_link_dead) = (None, false);
        let mut kept = Vec::new();
        for mut event in events {
            match &mut event {
                Event::Start(Tag::Image { dest_url, .. }) if !is_remote(dest_url) => {
                    *dest_url = self.picture(folder, dest_url)?.into();
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    *html = self.with_pictures(folder, html)?.into()
                }
                Event::Start(Tag::Link { dest_url, .. }) if !is_remote(dest_url) => {
                    ensure!(
                        dest_url.starts_with('#') || dest_url.contains(".md"),
                        "the handout links to {dest_url}, but it is one page with no other file. Put that on the web, and link to its https:// address"
                    );
                    let Some(anchor) = self.anchor(name, dest_url) else {
                        is_link_dead = true;
                        continue;
                    };
                    *dest_url = anchor.into();
                }
                Event::End(TagEnd::Link) if std::mem::take(&mut is_link_dead) => continue,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    language = Some(info.clone());
                }
                Event::End(TagEnd::CodeBlock) => language = None,
                Event::Text(code) if language.as_deref().is_some_and(highlight::knows) => {
                    kept.extend(highlight::events(code));
                    continue;
                }
                _ => {}
            }
            kept.push(event);
        }
        self.body += &format!("<article id=\"{name}\">\n");
        html::push_html(&mut self.body, kept.into_iter());
        self.body += "</article>\n";
        Ok(())
    }

    /// Gives each heading an id, and enters it in the contents.
    fn list_headings(&mut self, part: &str, events: &mut [Event]) {
        let deepest = if MANUALS.contains(&part) {
            HeadingLevel::H2
        } else {
            HeadingLevel::H3
        };
        let mut uses = BTreeMap::new();
        for index in 0..events.len() {
            let Some((Event::Start(Tag::Heading { level, id, .. }), rest)) =
                events[index..].split_first_mut()
            else {
                continue;
            };
            let words: String = (rest.iter())
                .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))))
                .filter_map(|event| match event {
                    Event::Text(text) | Event::Code(text) => Some(&**text),
                    _ => None,
                })
                .collect();
            let mut anchor = format!("{part}-{}", slug(&words));
            let earlier = *uses
                .entry(anchor.clone())
                .and_modify(|n| *n += 1)
                .or_insert(0);
            if earlier > 0 {
                anchor += &format!("-{earlier}");
            }
            if *level <= deepest {
                self.contents += &format!("<a class=\"{level}\" href=\"#{anchor}\">");
                html::push_html(&mut self.contents, [Event::Text(words.into())].into_iter());
                self.contents += "</a>\n";
            }
            *id = Some(anchor.into());
        }
    }

    /// Where a link leads on this page. One to a file that is not here has nowhere to go.
    fn anchor(&self, part: &str, link: &str) -> Option<String> {
        let (file, heading) = link.split_once('#').unwrap_or((link, ""));
        let name = file.rsplit('/').next()?;
        let name = if file.is_empty() {
            part
        } else {
            name.strip_suffix(".md")?
        };
        let dash = if heading.is_empty() { "" } else { "-" };
        (MANUALS.contains(&name) || name == self.assignment.suite.id)
            .then(|| format!("#{name}{dash}{heading}"))
    }

    /// A piece of HTML, with the picture of each `<img>` put into it.
    fn with_pictures(&self, folder: &str, html: &str) -> Result<String> {
        static SOURCE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"(?i)<img\b[^>]*?\ssrc\s*=\s*["']([^"']*)"#)
                .expect("it is a valid constant")
        });
        let (mut filled, mut copied) = (String::new(), 0);
        let links = SOURCE.captures_iter(html).filter_map(|parts| parts.get(1));
        for link in links.filter(|link| !is_remote(link.as_str())) {
            filled += &html[copied..link.start()];
            filled += &self.picture(folder, link.as_str())?;
            copied = link.end();
        }
        Ok(filled + &html[copied..])
    }

    /// The picture as a `data:` address. A drawn one comes first, and the kit's last.
    fn picture(&self, folder: &str, link: &str) -> Result<String> {
        let path = link.replace("%20", " ");
        let kind = match path.to_lowercase().rsplit('.').next() {
            Some("png") => "png",
            Some("gif") => "gif",
            Some("jpg" | "jpeg") => "jpeg",
            Some("svg") => "svg+xml",
            Some("webp") => "webp",
            _ => bail!("the handout shows {path}, which is not a PNG, GIF, JPEG, SVG or WebP file"),
        };
        let drawn = self.drawn_pictures.get(path.trim_start_matches("./"));
        let bytes = match (drawn, self.course.own_file(self.assignment, &path)) {
            (Some(drawn), _) => drawn.clone(),
            (None, Some(own)) => read_at_most(&own, LARGEST_PICTURE)?,
            (None, None) => (embedded::file(&resolved(folder, &path)).ok())
                .with_context(|| {
                    format!(
                        "the handout shows {path}, but there is no such picture beside its text"
                    )
                })?
                .to_vec(),
        };
        Ok(format!(
            "data:image/{kind};base64,{}",
            BASE64_STANDARD.encode(
                self.assignment
                    .source
                    .parameters
                    .render_file(&path, &bytes)?
            )
        ))
    }
}

/// As GitHub makes them, so that the same links work there.
fn slug(heading: &str) -> String {
    let is_dropped = |c: char| !c.is_alphanumeric() && !"-_ ".contains(c);
    heading
        .to_lowercase()
        .replace(is_dropped, "")
        .replace(' ', "-")
}
