//! Drawing values for which the known solutions are wrong.

use super::{Parameters, Values};
use anyhow::{Context, Result};
use breakout_framework::engine::Random;
use std::cmp::Reverse;

const CANDIDATE_COUNT: usize = 200;

impl Parameters {
    /// Whether the checks enforce any parameter.
    pub fn can_vary(&self) -> bool {
        self.declarations.iter().any(|it| !it.1.rules.is_empty())
    }

    /// The variant that `seed` decides. A solution for the defaults or for any of `earlier` fails
    /// at least one rule of it, and the closest of them as many as can be found.
    pub fn draw_variant(&self, seed: u64, earlier: &[Values]) -> Result<Parameters> {
        let mut random = Random::new(seed);
        let defaults = self.list_defaults();
        let draw_values = |_| -> Values {
            (self.declarations.iter())
                .map(|(name, it)| (name.clone(), it.draw_variant_value(&mut random)))
                .collect()
        };
        let count_failed_rules = |variant: &Parameters| {
            let solutions = earlier.iter().chain([&defaults]);
            (solutions.map(|values| variant.list_failed_rules(values).len())).min()
        };
        ((0..CANDIDATE_COUNT).map(draw_values))
            .filter_map(|values| self.with_values(&values).ok())
            .filter(|variant| count_failed_rules(variant) > Some(0))
            .min_by_key(|variant| Reverse(count_failed_rules(variant)))
            .context(
                "found no variant that the earlier solutions fail. Declare more values, or \
                 parameters with `rules`, in assignment.toml",
            )
    }

    /// The rules whose points a solution for `solution_values` loses under these values.
    pub fn list_failed_rules(&self, solution_values: &Values) -> Vec<String> {
        let mut rules = Vec::new();
        for (name, declaration) in &self.declarations {
            let value = solution_values.get(name).unwrap_or(&declaration.default);
            for rule in &declaration.rules {
                if *value != self.values[name] && !rules.contains(rule) {
                    rules.push(rule.clone());
                }
            }
        }
        rules
    }

    /// A line for each parameter, with its value, and its default if that differs.
    pub fn describe_values(&self) -> String {
        let format_value = |name: &str| self.format_assignment(name);
        let names = self.list_names().into_iter();
        let width = names
            .map(|name| format_value(name).len())
            .max()
            .unwrap_or(0);
        let mut text = String::new();
        for (name, declaration) in &self.declarations {
            text += &format!(
                "    {:width$}  {}",
                format_value(name),
                declaration.description
            );
            if self.values[name] != declaration.default {
                text += &format!(" (default: {})", declaration.default.to_toml());
            }
            text.push('\n');
        }
        text
    }

    /// Lines that give the values, and the rules that the public and the `earlier` solutions fail.
    pub fn describe_variant(&self, earlier: &[Values]) -> String {
        let mut text = self.describe_values();
        let defaults = self.list_defaults();
        let solutions = earlier.iter().map(|it| ("An earlier term's reference", it));
        for (subject, values) in [("The public reference", &defaults)]
            .into_iter()
            .chain(solutions)
        {
            let rules = self.list_failed_rules(values);
            if !rules.is_empty() {
                text += &format!("  {subject} loses at least: {}.\n", rules.join(", "));
            }
        }
        text
    }
}
