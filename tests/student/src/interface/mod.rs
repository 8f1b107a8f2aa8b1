//! Explains a probe that does not compile, by how the student's declarations differ from the
//! template's. The compiler's own errors point into the probe, which the student does not have.

mod declaration;
#[cfg(test)]
mod tests;

use crate::style::Code;
use breakout_builder::{Diagnostic, Game};
use declaration::{Declaration, DeclarationKind, list_declarations};

/// The most differences, or compiler errors, in one explanation.
const MAX_LISTED_COUNT: usize = 5;

/// The codes of the compiler's errors for a name that is not found or is private.
const UNRESOLVED_CODES: [&str; 7] = [
    "E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0603",
];

/// A declaration of the template's, with the student's if they have one of that name.
struct Difference<'a> {
    expected: &'a Declaration,
    actual: Option<&'a Declaration>,
}

/// Makes `game` report each probe that did not compile in terms of `code` and `template`.
pub fn explain_probe_errors(game: &mut Game, code: &Code, template: &Code) {
    game.describe_probe_errors(|probe, errors| {
        describe_differences(probe.source, errors, code, template)
    });
}

/// The template's declarations that the student's own compile `errors` name, and that `code` has
/// changed or lacks. It is empty if there are none.
pub fn explain_build_errors(errors: &[Diagnostic], code: &Code, template: &Code) -> String {
    let (expected, actual) = (list_declarations(template), list_declarations(code));
    // An error with no code is one of syntax, after which the declarations cannot be trusted.
    let is_cause = |difference: &&Difference| {
        (errors.iter()).any(|error| error.code.is_some() && difference.is_named_by(error))
    };
    let differences = list_differences(&expected, &actual);
    let causes = differences.iter().filter(is_cause).take(MAX_LISTED_COUNT);
    causes.map(|cause| cause.describe(&actual) + "\n").collect()
}

fn describe_differences(
    probe_source: &str,
    errors: &[Diagnostic],
    code: &Code,
    template: &Code,
) -> String {
    let (expected, actual) = (list_declarations(template), list_declarations(code));
    let differences = list_differences(&expected, &actual);
    // A difference in spelling may be harmless, so those that the errors name come first. A changed
    // return type can show on a line that does not name its method.
    let mut causes: Vec<&Difference> = (differences.iter())
        .filter(|difference| errors.iter().any(|error| difference.is_named_by(error)))
        .collect();
    if causes.is_empty() {
        causes.extend(differences.iter().filter(|difference| {
            difference.actual.is_some() && has_word(probe_source, &difference.expected.name)
        }));
    }
    let mut paragraphs: Vec<String> = match causes.is_empty() {
        true => (errors.iter().map(|error| format!("{}\n", error.message))).collect(),
        false => causes.iter().map(|it| it.describe(&actual)).collect(),
    };
    paragraphs.dedup();
    paragraphs.truncate(MAX_LISTED_COUNT);
    paragraphs.concat().trim_end().to_owned()
}

fn list_differences<'a>(
    expected: &'a [Declaration],
    actual: &'a [Declaration],
) -> Vec<Difference<'a>> {
    let find_difference = |expected: &'a Declaration| {
        let mut namesakes = actual.iter().filter(|it| it.has_name_of(expected));
        let first = namesakes.clone().next();
        let is_kept = namesakes.any(|it| it.is_public && it.signature == expected.signature);
        // The members of a type that is gone are not listed one by one.
        let is_orphan = find_owner(expected, actual).is_none() && !expected.owner.is_empty();
        (expected.is_public && !is_kept && !is_orphan).then_some(Difference {
            expected,
            actual: first,
        })
    };
    expected.iter().filter_map(find_difference).collect()
}

fn find_owner<'a>(member: &Declaration, among: &'a [Declaration]) -> Option<&'a Declaration> {
    (among.iter()).find(|it| it.kind == DeclarationKind::Type && it.name == member.owner)
}

impl Difference<'_> {
    fn is_named_by(&self, error: &Diagnostic) -> bool {
        let Declaration { name, owner, .. } = self.expected;
        match self.expected.kind {
            DeclarationKind::Export | DeclarationKind::Type => {
                (error.code.as_deref()).is_some_and(|code| UNRESOLVED_CODES.contains(&code))
                    && has_word(&error.message, name)
            }
            DeclarationKind::Implementation => has_word(&error.rendered, owner),
            DeclarationKind::Member | DeclarationKind::Field => has_word(&error.rendered, name),
        }
    }

    fn describe(&self, declarations: &[Declaration]) -> String {
        let Difference { expected, actual } = self;
        let title = match (expected.kind, expected.owner.as_str(), &expected.name) {
            (DeclarationKind::Export, _, name) => format!("The export of `{name}`"),
            (DeclarationKind::Implementation, owner, name) => format!("`{name}` for `{owner}`"),
            (_, "", name) => format!("`{name}`"),
            (_, owner, name) => format!("`{owner}::{name}`"),
        };
        let original = format!("  The template has: {}\n", expected.text);
        let Some(actual) = actual else {
            let file = &find_owner(expected, declarations).unwrap_or(expected).file;
            return format!("{title} is missing from {file}.\n{original}");
        };
        let change = match actual.is_public {
            true => "has changed",
            false => "is not public",
        };
        format!(
            "{title} {change}, at {}:{}.\n{original}  Your code has:    {}\n",
            actual.file, actual.line, actual.text
        )
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|found| found == word)
}
