//! What must hold between each template, its reference and its handout.

use crate::desk::load_assignments;
use breakout_student::submission::Files;
use breakout_student::submission::parse_time_log;
use breakout_student::time_log::TimeLogError;
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::{FnArg, ImplItem, Item, Signature, TraitItem, Visibility};

fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The names of parameters are no part of an interface.
fn signature(of: &Signature) -> String {
    let types: Vec<String> = (of.inputs.iter())
        .map(|input| match input {
            FnArg::Receiver(receiver) => text(receiver),
            FnArg::Typed(typed) => text(&typed.ty),
        })
        .collect();
    let (generics, output) = (text(&of.generics), text(&of.output));
    format!("fn {}{generics}({}) {output}", of.ident, types.join(", "))
}

fn public_parts(item: &Item) -> Vec<String> {
    match item {
        Item::Fn(it) if is_public(&it.vis) => vec![signature(&it.sig)],
        Item::Const(it) if is_public(&it.vis) => vec![format!("{}: {}", it.ident, text(&it.ty))],
        Item::Struct(it) if is_public(&it.vis) => (it.fields.iter())
            .filter(|field| is_public(&field.vis))
            .map(|field| format!("{}.{}: {}", it.ident, text(&field.ident), text(&field.ty)))
            .chain([format!("struct {}", it.ident)])
            .collect(),
        Item::Enum(it) if is_public(&it.vis) => (it.variants.iter())
            .map(|variant| format!("{}::{}{}", it.ident, variant.ident, text(&variant.fields)))
            .collect(),
        Item::Trait(it) if is_public(&it.vis) => (it.items.iter())
            .filter_map(|part| match part {
                TraitItem::Fn(method) => Some(format!("{}: {}", it.ident, signature(&method.sig))),
                _ => None,
            })
            .collect(),
        Item::Impl(it) => (it.items.iter())
            .filter_map(|part| match part {
                ImplItem::Fn(method) if is_public(&method.vis) => {
                    Some(format!("{}: {}", text(&it.self_ty), signature(&method.sig)))
                }
                _ => None,
            })
            .collect(),
        _ => Vec::new(),
    }
}

fn items_of(bytes: &[u8]) -> Vec<Item> {
    syn::parse_file(str::from_utf8(bytes).unwrap())
        .unwrap()
        .items
}

/// A type may move to another file, but a function or a constant is known by its module.
fn public_items(files: &Files) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for (path, bytes) in files.iter().filter(|(path, _)| path.ends_with(".rs")) {
        let module = path.trim_end_matches(".rs").trim_end_matches("/mod");
        for item in items_of(bytes) {
            let is_free = matches!(item, Item::Fn(_) | Item::Const(_));
            let place = if is_free { module } else { "" };
            all.extend(
                (public_parts(&item).iter())
                    .map(|part| format!("{place} {part}").trim().to_owned()),
            );
        }
    }
    all
}

/// A reference may add to the template's items, as a student may.
#[test]
fn a_reference_has_every_public_item_of_its_template() {
    for assignment in load_assignments() {
        let template = public_items(&assignment.template());
        let reference = public_items(&assignment.reference());
        // Where no probe reads the fields, they are only a suggestion.
        let is_binding =
            |item: &&String| !item.contains('.') || !assignment.suite.probes.is_empty();
        let strays: Vec<_> = template.difference(&reference).filter(is_binding).collect();
        assert!(template.contains(&format!("struct {}", assignment.suite.game_type)));
        assert!(strays.is_empty(), "{}: {strays:#?}", assignment.suite.id);
    }
}

/// Source with no stub in it is supplied, unless it only lists modules.
#[test]
fn a_reference_uses_the_supplied_files_as_they_are() {
    for assignment in load_assignments() {
        let reference = assignment.reference();
        for (path, bytes) in &assignment.template() {
            let has_stub = String::from_utf8_lossy(bytes).contains("todo!(");
            if path.starts_with("src/") && path != "src/lib.rs" && !has_stub {
                assert!(
                    reference.get(path) == Some(bytes),
                    "{}: {path}",
                    assignment.suite.id
                );
            }
        }
    }
}

#[test]
fn a_handout_has_every_step_and_rule() {
    for assignment in load_assignments() {
        let (suite, text) = (assignment.suite, assignment.handout_text().unwrap());
        let parameters = &assignment.source.parameters;
        let bytes = parameters.render_file("handout.md", text.as_bytes());
        let handout = String::from_utf8(bytes.unwrap()).unwrap();
        let steps = (1..)
            .zip(suite.steps)
            .map(|(number, step)| format!("### Step {number}: {}\n", step.title));
        let rules = suite.rules.iter().map(|rule| format!("`{}`", rule.id));
        // Breakout's handout numbers its rules, and names none.
        let names_rules = rules.clone().any(|id| handout.contains(&id));
        for words in steps.chain(rules.filter(|_| names_rules)) {
            assert!(handout.contains(&words), "{}: {words}", suite.id);
        }
    }
}

#[test]
fn a_template_has_an_empty_time_log_and_its_reference_a_valid_one() {
    for assignment in load_assignments() {
        let (template, reference) = (assignment.template(), assignment.reference());
        let id = assignment.suite.id;
        assert_eq!(parse_time_log(&template), Err(TimeLogError::Empty), "{id}");
        assert!(parse_time_log(&reference).is_ok(), "{id}");
    }
}

#[test]
fn each_step_names_a_file_of_the_template() {
    for assignment in load_assignments() {
        let template = assignment.template();
        for step in assignment.suite.steps {
            assert!(template.contains_key(step.file), "{}", step.file);
            assert!(!step.checks.is_empty(), "{}", step.title);
        }
    }
}

#[test]
fn templates_in_place_have_the_workspace_s_profiles() {
    let dev_profile = |text| toml::from_str::<toml::Table>(text).unwrap()["profile"]["dev"].clone();
    let mut workspace = dev_profile(include_str!("../../../../Cargo.toml"));
    let mut in_place = dev_profile(include_str!(
        "../../../../student-template/.cargo/config.toml"
    ));
    let packages = workspace["package"].as_table_mut().unwrap();
    // The workspace also tunes packages that no template builds.
    packages.retain(|name, _| in_place["package"].get(name).is_some() || name.ends_with("-checks"));
    // A row that names no package does no harm in a configuration file.
    let rows = in_place["package"].as_table_mut().unwrap();
    rows.retain(|name, _| packages.contains_key(name));
    assert_eq!(
        in_place, workspace,
        "copy them to student-template/.cargo/config.toml"
    );
}
