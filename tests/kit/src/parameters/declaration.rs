//! One parameter: its type, its default and the values that it may have.

use crate::typed_file::plain_spelling;
use anyhow::{Result, bail, ensure};
use breakout_framework::engine::Random;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// Values by the names of their parameters.
pub type Values = BTreeMap<String, Value>;

/// The value of a parameter. Its `Display` has no quotation marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, a string, true or false")]
#[expect(missing_docs, reason = "these are TOML's types")]
pub enum Value {
    Integer(i64),
    Float(f64),
    Boolean(bool),
    Text(String),
}

impl Value {
    /// As it is typed in `assignment.toml`.
    pub fn to_toml(&self) -> toml_edit::Value {
        match self {
            Value::Integer(value) => (*value).into(),
            Value::Float(value) => (*value).into(),
            Value::Boolean(value) => (*value).into(),
            Value::Text(value) => value.into(),
        }
    }

    pub(super) fn to_jinja(&self) -> minijinja::Value {
        match self {
            Value::Integer(value) => (*value).into(),
            Value::Float(value) => (*value).into(),
            Value::Boolean(value) => (*value).into(),
            Value::Text(value) => value.into(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Integer(value) => value.fmt(f),
            Value::Float(value) => value.fmt(f),
            Value::Boolean(value) => value.fmt(f),
            Value::Text(value) => value.fmt(f),
        }
    }
}

/// A `[declarations.NAME]` table.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Declaration {
    /// What the parameter decides.
    pub description: String,
    /// Its value unless a course sets another.
    pub default: Value,
    /// The minimum and maximum of an integer.
    range: Option<[i32; 2]>,
    choices: Option<Vec<Value>>,
    /// The values that a variant is drawn from, if not all.
    variant_choices: Option<Vec<Value>>,
    /// The rules whose points a solution for another value loses.
    #[serde(default)]
    pub rules: Vec<String>,
}

impl Declaration {
    /// Fails if the declaration contradicts itself.
    pub(super) fn validate(&mut self) -> Result<()> {
        match (&self.default, self.range, &self.choices) {
            (Value::Boolean(_), None, None) => {
                self.choices = Some([true, false].map(Value::Boolean).into());
            }
            (Value::Integer(_), Some(_), None) | (_, None, Some(_)) => {}
            _ => bail!("give either `range = [MIN, MAX]`, for an integer, or `choices = [...]`"),
        }
        let variant_choices = self.variant_choices.as_deref();
        ensure!(
            variant_choices.is_none_or(|choices| !choices.is_empty()),
            "`variant_choices` is empty"
        );
        for value in variant_choices.into_iter().flatten().chain([&self.default]) {
            ensure!(
                self.find_value(value).as_ref() == Some(value),
                "{} is not {}",
                value.to_toml(),
                self.describe_allowed_values()
            );
        }
        Ok(())
    }

    /// The allowed value that `typed` spells: `"40"` and `40.0` are 40, and case does not matter.
    pub(super) fn find_value(&self, typed: &Value) -> Option<Value> {
        if let Some([min, max]) = self.range {
            let number: i32 = typed.to_string().trim().parse().ok()?;
            return ((min..=max).contains(&number)).then_some(Value::Integer(number.into()));
        }
        let choices = self.choices.as_deref()?;
        let spell = |value: &Value| plain_spelling(&value.to_string());
        (choices.iter().find(|choice| *choice == typed))
            .or_else(|| choices.iter().find(|choice| spell(choice) == spell(typed)))
            .cloned()
    }

    /// The allowed values, as words that follow "must be".
    pub fn describe_allowed_values(&self) -> String {
        if let Some([min, max]) = self.range {
            return format!("an integer from {min} to {max}");
        }
        let choices = self.choices.iter().flatten();
        match Vec::from_iter(choices.map(|choice| choice.to_toml().to_string())).as_slice() {
            [first, second] => format!("{first} or {second}"),
            all => format!("one of {}", all.join(", ")),
        }
    }

    /// Any allowed value.
    pub fn draw_value(&self, random: &mut Random) -> Value {
        match self.range.map(|range| range.map(i64::from)) {
            Some([min, max]) => Value::Integer(min + random.index((max - min + 1) as usize) as i64),
            None => random.pick(self.choices.as_deref().unwrap_or_default()),
        }
    }

    /// A value for a variant. A parameter that no rule enforces keeps its default.
    pub(super) fn draw_variant_value(&self, random: &mut Random) -> Value {
        match &self.variant_choices {
            _ if self.rules.is_empty() => self.default.clone(),
            Some(choices) => random.pick(choices),
            None => self.draw_value(random),
        }
    }
}
