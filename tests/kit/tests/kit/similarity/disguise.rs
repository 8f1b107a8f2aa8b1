//! What a student might do to a copy.

use breakout_student::submission::Files;
use proc_macro2::{Group, Ident, Literal, TokenStream, TokenTree};
use proptest::prelude::*;
use quote::ToTokens;
use std::hash::{DefaultHasher, Hash, Hasher};
use syn::Item;

#[derive(Clone, Copy, Debug, Default)]
pub struct Disguise {
    /// Decides the new names, the order of the items and which numbers change.
    pub seed: u64,
    pub renames: bool,
    pub reorders_items: bool,
    pub merges_files: bool,
    pub adds_comments: bool,
    pub adds_code: bool,
    /// The share of the distinct floating-point literals that change.
    pub changed_number_percent: u64,
}

/// Every disguise that leaves the program as it is.
pub fn generate_disguises() -> impl Strategy<Value = Disguise> {
    any::<(u64, [bool; 5])>().prop_map(|(seed, flags)| Disguise {
        seed,
        renames: flags[0],
        reorders_items: flags[1],
        merges_files: flags[2],
        adds_comments: flags[3],
        adds_code: flags[4],
        changed_number_percent: 0,
    })
}

const UNUSED_CODE: &str = "fn count_even(list: &[u32]) -> u32 {
    let mut count = 0;
    for n in list { if n % 2 == 0 && *n > 17 { count += n / 3; } }
    while count > 99 { count -= 7; }
    count
}";

impl Disguise {
    /// Every file is also put on one line, and loses its plain comments.
    pub fn apply(&self, files: &Files) -> Files {
        let mut disguised = Files::new();
        for (path, bytes) in files.iter().filter(|(path, _)| path.ends_with(".rs")) {
            let mut file = syn::parse_file(str::from_utf8(bytes).unwrap()).unwrap();
            file.attrs.clear();
            if self.reorders_items {
                self.shuffle(&mut file.items);
                for item in &mut file.items {
                    if let Item::Impl(block) = item {
                        self.shuffle(&mut block.items);
                    }
                }
            }
            let mut text = self.rewrite(file.into_token_stream()).to_string();
            if self.adds_comments {
                text = text.replace("; let ", "; // Mine.\n/** All mine. */ let ");
            }
            if self.adds_code {
                text += UNUSED_CODE;
            }
            let mut path = path.clone();
            if self.merges_files && path != "src/main.rs" {
                // A module of its own keeps each file's constants apart.
                text = format!("mod part_{} {{ {text} }}\n", self.hash(&path));
                path = "src/lib.rs".into();
            }
            disguised.entry(path).or_default().extend(text.bytes());
        }
        disguised
    }

    fn hash(&self, value: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.seed, value).hash(&mut hasher);
        hasher.finish()
    }

    fn shuffle(&self, items: &mut [impl ToTokens]) {
        items.sort_by_cached_key(|item| self.hash(item.to_token_stream().to_string()));
    }

    fn rewrite(&self, stream: TokenStream) -> TokenStream {
        let mut previous = String::new();
        let rewrite_tree = |tree: TokenTree| {
            let text = match &tree {
                TokenTree::Group(_) => String::new(),
                tree => tree.to_string(),
            };
            // Module names stay, as the files' do, and so do the library's paths.
            let is_fixed = ["mod", ":"].contains(&previous.as_str())
                || ["doc", "cfg", "test", "macro_rules"].contains(&text.as_str());
            previous = text.clone();
            match tree {
                TokenTree::Group(it) => {
                    Group::new(it.delimiter(), self.rewrite(it.stream())).into()
                }
                TokenTree::Ident(it)
                    if self.renames && !is_fixed && syn::parse_str::<Ident>(&text).is_ok() =>
                {
                    Ident::new(&format!("n{}", self.hash(&text)), it.span()).into()
                }
                TokenTree::Literal(_)
                    if text.contains('.')
                        && self.hash(&text) % 100 < self.changed_number_percent
                        && let Ok(number @ 3.0..) = text.parse::<f64>() =>
                {
                    Literal::f64_unsuffixed(number + 1.5).into()
                }
                tree => tree,
            }
        };
        stream.into_iter().map(rewrite_tree).collect()
    }
}
