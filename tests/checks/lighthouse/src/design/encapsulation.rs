//! The parts of the design that only the source shows.

use super::outline::{Field, Function, Outline, SourceLocation};
use super::types::check_game_logic;
use breakout_harness::{DESIGN, Evidence, Examiner, Objection, Verdict};
use std::rc::Rc;

const MODEL: [&str; 3] = ["GameLogic", "Board", "Block"];

/// What stays behind `GameLogic`.
const INTERNAL_TYPES: [&str; 2] = ["Board", "Block"];

/// `Lighthouse` holds a `GameLogic`, which holds a `Board`, which holds `Block`s.
pub fn check_composition(examiner: &mut Examiner) -> Verdict {
    let outline = read_outline(examiner)?;
    for (owner, part) in ["Lighthouse", "GameLogic", "Board"].into_iter().zip(MODEL) {
        if !outline
            .list_held_fields(owner, "")
            .iter()
            .any(|field| mentions(&field.type_tokens, &[part]))
        {
            let evidence = Evidence::new(
                format!("`{owner}` holds a `{part}`."),
                "None of its fields does.",
            );
            return Err(evidence
                .because("The game keeps its state somewhere else than the design says.")
                .into());
        }
    }
    let is_optional = |field: &&Field| {
        field
            .type_tokens
            .windows(3)
            .any(|words| words == ["Option", "<", "Block"])
    };
    match outline
        .list_held_fields("Board", "")
        .into_iter()
        .find(is_optional)
    {
        Some(field) => report_failure(
            "An empty cell holds a black block.",
            &field.location,
            "The board holds an `Option<Block>`.",
            "Use `Block::empty()` in place of `None`.",
        ),
        None => Ok(()),
    }
}

/// No field of the model's three types is public.
pub fn check_private_fields(examiner: &mut Examiner) -> Verdict {
    let outline = read_outline(examiner)?;
    match outline
        .fields
        .iter()
        .find(|field| field.is_public && MODEL.contains(&&*field.owner))
    {
        Some(field) => report_failure(
            "Every field of `Block`, `Board` and `GameLogic` is private.",
            &field.location,
            &format!("A field of `{}` is `pub`.", field.owner),
            "Remove the `pub`, and add a method that returns what the others need to know.",
        ),
        None => Ok(()),
    }
}

/// Nothing gets at the board or a block except through `GameLogic`.
pub fn check_single_entry_point(examiner: &mut Examiner) -> Verdict {
    const EXPECTED: &str =
        "A view asks `GameLogic`, which asks the `Board`, which asks the `Block`.";
    let outline = read_outline(examiner)?;
    let belongs_to = |function: &Function, types: &[&str]| {
        function
            .owner
            .as_deref()
            .is_some_and(|owner| types.contains(&owner))
    };
    for function in &outline.functions {
        let Function {
            name,
            parameter_tokens,
            return_tokens,
            location,
            ..
        } = function;
        let exposes_internals =
            mentions(return_tokens, &INTERNAL_TYPES) || mentions(return_tokens, &["mut"]);
        if belongs_to(function, &["GameLogic"]) && function.is_public && exposes_internals {
            let cause = "Return a copy of what the caller needs, such as a colour or a rectangle.";
            return report_failure(
                EXPECTED,
                location,
                &format!("`{name}` hands out the model's insides."),
                cause,
            );
        }
        if mentions(parameter_tokens, &["Graphics2D"])
            && (belongs_to(function, &INTERNAL_TYPES)
                || mentions(parameter_tokens, &INTERNAL_TYPES))
        {
            let cause = "Paint in the views, from what `GameLogic::color_at` says.";
            return report_failure(
                EXPECTED,
                location,
                &format!("`{name}` paints straight from a `Board` or a `Block`."),
                cause,
            );
        }
    }
    let held = outline.list_held_fields("Lighthouse", "GameLogic");
    match held
        .into_iter()
        .find(|field| mentions(&field.type_tokens, &["Board"]))
    {
        Some(field) => report_failure(
            EXPECTED,
            &field.location,
            "The game holds a `Board` outside its `GameLogic`.",
            "Keep the levels, and let `GameLogic::new` build each board.",
        ),
        None => Ok(()),
    }
}

/// The template is closed already, so these parts are earned only once its model works.
fn read_outline(examiner: &mut Examiner) -> Result<Rc<Outline>, Objection> {
    check_game_logic(examiner).map_err(|objection| match objection {
        Objection::Failed(_) => Objection::blocked(DESIGN, "The model does not work yet."),
        other => other,
    })?;
    let directory = examiner.directory().map(ToOwned::to_owned);
    let outline = examiner.study(|examiner| {
        directory
            .map(|directory| Outline::read(&directory, |source| examiner.tokenize(source)))
            .unwrap_or_default()
    });
    match MODEL
        .into_iter()
        .chain(["Lighthouse"])
        .find(|name| !outline.has_type(name))
    {
        Some(name) => Err(Objection::undecided(format!(
            "`{name}` is declared in a way that the checks cannot read, such as by a macro."
        ))),
        None => Ok(outline),
    }
}

fn mentions(words: &[String], names: &[&str]) -> bool {
    words.iter().any(|word| names.contains(&word.as_str()))
}

fn report_failure(
    expected: &str,
    location: &SourceLocation,
    happened: &str,
    cause: &str,
) -> Verdict {
    let happened = format!("{}:{}: {happened}", location.file, location.line);
    Err(Evidence::new(expected, happened).because(cause).into())
}
