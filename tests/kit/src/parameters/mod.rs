//! An assignment's parameters: their declarations, a course's values, and the rendering of files
//! with them. `docs/parameters.md` gives the syntax.

mod declaration;
mod directives;
mod file;
mod picture;
mod render;
mod variant;

pub use declaration::{Declaration, Value, Values};
pub use directives::to_editable_markdown;
pub use picture::{DisplayPreview, Label, Picture, PictureAction};

use crate::typed_file::unknown;
use anyhow::{Context, Result, anyhow, ensure};
use minijinja::{Environment, UndefinedBehavior};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

/// The declared parameters of one assignment, each with a valid value.
#[derive(Clone, Debug, Default)]
pub struct Parameters {
    /// In the order of the files.
    declarations: Vec<(String, Declaration)>,
    /// Named Jinja expressions, each of which may use the parameters and earlier definitions.
    definitions: Vec<(String, String)>,
    constraints: Vec<Constraint>,
    values: Values,
    pictures: BTreeMap<String, Picture>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Constraint {
    require: String,
    message: String,
}

/// The variables of a template.
type Variables = BTreeMap<String, minijinja::Value>;

impl Parameters {
    /// The value of every parameter.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// Each parameter's name and declaration.
    pub fn declarations(&self) -> &[(String, Declaration)] {
        &self.declarations
    }

    /// The pictures that are drawn from the solution, by their paths from the handout's text.
    pub fn pictures(&self) -> &BTreeMap<String, Picture> {
        &self.pictures
    }

    /// Whether every parameter has its default.
    pub fn is_default(&self) -> bool {
        self.values == self.list_defaults()
    }

    /// The same parameters with `values`. One that is left out has its default.
    pub fn with_values(&self, values: &Values) -> Result<Parameters> {
        let mut parameters = self.with_defaults();
        for (name, value) in values {
            parameters.set_value(name, value)?;
        }
        parameters.check_constraints()?;
        Ok(parameters)
    }

    /// The same parameters with their defaults.
    pub fn with_defaults(&self) -> Parameters {
        Parameters {
            values: self.list_defaults(),
            ..self.clone()
        }
    }

    fn list_defaults(&self) -> Values {
        (self.declarations.iter())
            .map(|(name, declaration)| (name.clone(), declaration.default.clone()))
            .collect()
    }

    fn list_names(&self) -> Vec<&str> {
        self.declarations.iter().map(|it| it.0.as_str()).collect()
    }

    /// Sets the parameter that `typed_name` spells, and returns its declared name.
    fn set_value(&mut self, typed_name: &str, typed_value: &Value) -> Result<String> {
        ensure!(
            !self.declarations.is_empty(),
            "there is no parameter {typed_name:?}: this assignment declares none"
        );
        let spelling = typed_name.trim().to_lowercase().replace(['-', ' '], "_");
        let (name, declaration) = (self.declarations.iter())
            .find(|(name, _)| *name == spelling)
            .ok_or_else(|| anyhow!(unknown("parameter", typed_name, &self.list_names())))?;
        let value = declaration.find_value(typed_value).with_context(|| {
            let allowed = declaration.describe_allowed_values();
            format!("{name} must be {allowed}, not {}", typed_value.to_toml())
        })?;
        self.values.insert(name.clone(), value);
        Ok(name.clone())
    }

    fn check_constraints(&self) -> Result<()> {
        let (environment, variables) = (create_environment(), self.list_variables()?);
        for Constraint { require, message } in &self.constraints {
            let expression = environment.compile_expression(require);
            let expression =
                expression.with_context(|| format!("in the constraint `{require}`"))?;
            let result = expression.eval(&variables);
            let result = result.with_context(|| format!("in the constraint `{require}`"))?;
            let names = self.resolve_names(expression.undeclared_variables(false))?;
            let values = names.iter().map(|name| self.format_assignment(name));
            ensure!(
                result.is_true(),
                "cannot have {}: {message}",
                Vec::from_iter(values).join(" with ")
            );
        }
        Ok(())
    }

    fn format_assignment(&self, name: &str) -> String {
        format!("{name} = {}", self.values[name].to_toml())
    }

    fn list_variables(&self) -> Result<Variables> {
        let environment = create_environment();
        let mut variables: Variables = (self.values.iter())
            .map(|(name, value)| (name.clone(), value.to_jinja()))
            .collect();
        for (name, source) in &self.definitions {
            let value = (environment.compile_expression(source))
                .and_then(|expression| expression.eval(&variables))
                .with_context(|| format!("in the definition of {name}"))?;
            ensure!(
                !value.is_undefined(),
                "the definition of {name} has no value: `{source}`"
            );
            variables.insert(name.clone(), value);
        }
        Ok(variables)
    }

    /// The parameters that the variables `names` depend on. An unknown name is an error.
    fn resolve_names(&self, names: impl IntoIterator<Item = String>) -> Result<BTreeSet<String>> {
        let environment = create_environment();
        let mut names = BTreeSet::from_iter(names);
        for (name, source) in self.definitions.iter().rev() {
            if names.remove(name) {
                names.extend((environment.compile_expression(source)?).undeclared_variables(false));
            }
        }
        names.retain(|name| environment.globals().all(|(global, _)| global != name));
        match names.iter().find(|name| !self.values.contains_key(*name)) {
            Some(name) if self.values.is_empty() => Err(anyhow!(
                "there is no parameter {name:?}. Add [declarations.{name}] to assignment.toml"
            )),
            Some(name) => Err(anyhow!(unknown("parameter", name, &self.list_names()))),
            None => Ok(names),
        }
    }
}

fn create_environment() -> Environment<'static> {
    const WORDS: [&str; 11] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    const ORDINALS: [&str; 11] = [
        "zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
        "ninth", "tenth",
    ];
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.add_filter("words", |number: usize| {
        (WORDS.get(number)).map_or_else(|| number.to_string(), |word| (*word).to_owned())
    });
    environment.add_filter("ordinal", |number: usize| {
        let suffix = match (number % 100, number % 10) {
            (11..=13, _) | (_, 0 | 4..) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
        };
        (ORDINALS.get(number)).map_or_else(|| format!("{number}{suffix}"), |word| (*word).into())
    });
    environment.add_filter("option", |value: String| match value.as_str() {
        "any" => "None".to_owned(),
        _ => format!("Some({value})"),
    });
    // Jinja writes `True`, which is neither Rust nor TOML.
    environment.set_formatter(|output, state, value| match value.kind() {
        minijinja::value::ValueKind::Bool => Ok(write!(output, "{}", value.is_true())?),
        _ => minijinja::escape_formatter(output, state, value),
    });
    environment
}
