//! Gradescope's `submission_metadata.yml`, which says who is behind each folder.

use super::node::Node;
use super::timestamp::{parse_time, split_utc_offset};
use crate::assessment::Submitter;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use yaml_rust2::{Yaml, YamlLoader};

pub(super) const FILE_NAME: &str = "submission_metadata.yml";

/// What the list says of one folder.
#[derive(Clone, Debug, Default)]
pub(super) struct Listing {
    pub submitters: Vec<Submitter>,
    pub time: Option<String>,
    pub utc_offset_minutes: Option<i16>,
}

/// The listings by folder name.
///
/// The file also holds every autograder result, which can run to hundreds of megabytes, and stray
/// document markers. So only the two keys that matter go to the YAML parser, a folder at a time.
pub(super) fn read(file: &Node) -> Result<BTreeMap<String, Listing>> {
    let mut excerpts: Vec<(String, String)> = Vec::new();
    let (mut key_indent, mut is_wanted) = (None, false);
    file.with_reader(|bytes| {
        for line in BufReader::new(bytes).split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_start_matches('\u{feff}').trim_end();
            let content = line.trim_start();
            let indent = line.len() - content.len();
            if indent == 0 {
                if let Some(folder) = line.strip_suffix(':') {
                    excerpts.push((folder.to_owned(), String::new()));
                    (key_indent, is_wanted) = (None, false);
                }
                continue;
            }
            if indent == *key_indent.get_or_insert(indent) && !content.starts_with('-') {
                is_wanted = [":submitters:", ":created_at:"]
                    .iter()
                    .any(|key| content.starts_with(key));
            }
            if let Some((_, excerpt)) = excerpts.last_mut().filter(|_| is_wanted) {
                excerpt.extend([line, "\n"]);
            }
        }
        Ok(())
    })
    .with_context(|| format!("cannot read {FILE_NAME}"))?;
    let parse =
        |(folder, excerpt): (String, String)| (folder, listing(&excerpt).unwrap_or_default());
    Ok(excerpts.into_iter().map(parse).collect())
}

fn listing(excerpt: &str) -> Option<Listing> {
    let documents = YamlLoader::load_from_str(excerpt).ok()?;
    let keys = documents.first()?;
    let submitters = keys[":submitters"]
        .as_vec()?
        .iter()
        .map(|person| Submitter {
            name: text(&person[":name"]).unwrap_or_default(),
            student_id: text(&person[":sid"]),
            email: text(&person[":email"]),
        });
    let created_at = keys[":created_at"].as_str().unwrap_or_default();
    Some(Listing {
        submitters: submitters.collect(),
        time: parse_time(created_at),
        utc_offset_minutes: split_utc_offset(created_at).1,
    })
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
