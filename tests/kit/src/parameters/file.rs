//! Reading and writing `assignment.toml`.

use super::{Constraint, Declaration, Parameters, Picture, Value};
use crate::typed_file::TypedFile;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use toml::Spanned;
use toml_edit::{DocumentMut, Item, Key, Table};

const FORMAT: u32 = 1;

const HEADER: &str = "\
# Each value reaches the handout, the template, the solution and the checks.
# Set them before you make the handout: a new value regrades everybody.
[parameters]
";

type SpannedTable<T> = BTreeMap<Spanned<String>, T>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedLayer {
    format: Option<Spanned<u32>>,
    #[serde(default, alias = "Parameters", alias = "PARAMETERS")]
    parameters: SpannedTable<Value>,
    #[serde(default)]
    declarations: SpannedTable<Declaration>,
    #[serde(default)]
    definitions: SpannedTable<String>,
    #[serde(default)]
    constraints: Vec<Constraint>,
    #[serde(default)]
    pictures: BTreeMap<String, Picture>,
}

impl Parameters {
    /// Reads each layer's `assignment.toml`. A later layer adds to an earlier one, or replaces
    /// its entries by name.
    pub fn load(layers: &[TypedFile]) -> Result<Parameters> {
        let mut parameters = Parameters::default();
        for file in layers {
            parameters.add_layer(file)?;
        }
        if let Some(file) = layers.last() {
            let defaults = parameters.with_defaults();
            (defaults.check_constraints().context("with the defaults"))
                .and_then(|()| parameters.check_constraints())
                .map_err(|error| file.error(format!("{error:#}")))?;
        }
        Ok(parameters)
    }

    fn add_layer(&mut self, file: &TypedFile) -> Result<()> {
        let layer: TypedLayer = file.parse()?;
        file.check_format(layer.format.as_ref(), FORMAT)?;
        for (name, span, mut declaration) in sort_by_position(layer.declarations) {
            let is_identifier = name.starts_with(|c: char| c.is_ascii_lowercase())
                && (name.chars()).all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'));
            if !is_identifier {
                let message = format!("{name:?} must be in snake case, like block_count");
                return Err(file.error_at(span, message));
            }
            (declaration.validate())
                .map_err(|error| file.error_at(span, format!("{name}: {error}")))?;
            self.values
                .insert(name.clone(), declaration.default.clone());
            insert_entry(&mut self.declarations, name, declaration);
        }
        for (name, span, source) in sort_by_position(layer.definitions) {
            if self.values.contains_key(&name) {
                return Err(file.error_at(span, format!("{name} is a parameter already")));
            }
            insert_entry(&mut self.definitions, name, source);
        }
        self.constraints.extend(layer.constraints);
        self.pictures.extend(layer.pictures);
        let mut set_names = BTreeSet::new();
        for (name, span, value) in sort_by_position(layer.parameters) {
            let result = self.set_value(&name, &value);
            let name = result.map_err(|error| file.error_at(span.clone(), error))?;
            if let Some(name) = set_names.replace(name) {
                return Err(file.error_at(span, format!("{name} is set twice")));
            }
        }
        Ok(())
    }

    /// The text of a course's `assignment.toml` with these values. All else in `existing` is kept.
    pub fn write_values(&self, existing: Option<&str>) -> Result<String> {
        let mut document: DocumentMut = existing.unwrap_or(HEADER).parse()?;
        let name = ["Parameters", "PARAMETERS"]
            .into_iter()
            .find(|name| document.contains_key(name));
        let item = document.entry(name.unwrap_or("parameters"));
        let table = (item.or_insert(Table::new().into()).as_table_like_mut())
            .context("`parameters` in assignment.toml must be a table")?;
        // A name in another spelling would be set twice.
        let other_keys = table.iter().map(|(key, _)| key.to_owned());
        let other_keys = other_keys.filter(|key| !self.values.contains_key(key));
        for key in Vec::from_iter(other_keys) {
            table.remove(&key);
        }
        for (name, declaration) in &self.declarations {
            let mut value = self.values[name].to_toml();
            if let Some(old) = table.get_mut(name).and_then(Item::as_value_mut) {
                *value.decor_mut() = old.decor().clone();
                *old = value;
                continue;
            }
            let mut key = Key::new(name);
            key.leaf_decor_mut().set_prefix(format!(
                "\n# {}.\n# It is {}. The default is {}.\n",
                (declaration.description.trim_end_matches('.')).replace('\n', "\n# "),
                declaration.describe_allowed_values(),
                declaration.default.to_toml()
            ));
            table.entry_format(&key).or_insert(value.into());
        }
        if let Some(table) = document.get_mut("parameters") {
            // An inline table cannot hold the comments.
            *table = (std::mem::take(table).into_table()).map_or_else(|item| item, Item::Table);
        }
        Ok(document.to_string())
    }
}

fn sort_by_position<T>(table: SpannedTable<T>) -> Vec<(String, Range<usize>, T)> {
    let entries = table.into_iter();
    let mut entries: Vec<_> = entries
        .map(|(key, value)| (key.get_ref().clone(), key.span(), value))
        .collect();
    entries.sort_by_key(|(_, span, _)| span.start);
    entries
}

fn insert_entry<T>(entries: &mut Vec<(String, T)>, name: String, value: T) {
    match entries.iter_mut().find(|(known, _)| *known == name) {
        Some(entry) => entry.1 = value,
        None => entries.push((name, value)),
    }
}
