//! How much of a rule's result a student sees, and when.

use crate::typed_file::{plain_spelling, unknown};
use serde::{Deserialize, Serialize};

/// What a student may see of one rule. Staff always see everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Visibility {
    /// Everything, at once.
    Visible,
    /// Public checks at once; the mark and the hidden checks when marks are published.
    #[default]
    AfterPublication,
    /// As [`Visibility::AfterPublication`], but hidden checks are never named or explained, so
    /// that they and their seeds can be used again.
    PublicOnly,
    /// Nothing. The rule still counts towards the total.
    Hidden,
}

/// When something reaches the student. A returned page counts as publication.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Release {
    /// As soon as it is graded.
    AtOnce,
    /// When marks are published.
    AfterPublication,
    /// Not at all.
    Never,
}

impl Visibility {
    const ALL: [Visibility; 4] = [
        Visibility::Visible,
        Visibility::AfterPublication,
        Visibility::PublicOnly,
        Visibility::Hidden,
    ];

    /// When the student sees the rule's public checks. Style notes and the time log are public.
    pub fn of_public_checks(self) -> Release {
        match self {
            Visibility::Hidden => Release::Never,
            _ => Release::AtOnce,
        }
    }

    /// When the student sees the names and the evidence of its hidden checks.
    pub fn of_hidden_checks(self) -> Release {
        match self {
            Visibility::PublicOnly => Release::Never,
            _ => self.of_mark(),
        }
    }

    /// When the student sees its status and points, which depend on the hidden checks.
    pub fn of_mark(self) -> Release {
        match self {
            Visibility::Visible => Release::AtOnce,
            Visibility::AfterPublication | Visibility::PublicOnly => Release::AfterPublication,
            Visibility::Hidden => Release::Never,
        }
    }
}

impl From<Visibility> for &str {
    fn from(visibility: Visibility) -> &'static str {
        match visibility {
            Visibility::Visible => "visible",
            Visibility::AfterPublication => "after-publication",
            Visibility::PublicOnly => "public-only",
            Visibility::Hidden => "hidden",
        }
    }
}

impl TryFrom<String> for Visibility {
    type Error = String;

    fn try_from(typed: String) -> Result<Visibility, String> {
        let names = Visibility::ALL.map(<&str>::from);
        let spelling = plain_spelling(&typed);
        match names.iter().position(|&name| name == spelling) {
            Some(index) => Ok(Visibility::ALL[index]),
            // Gradescope's word for it.
            None if spelling == "after-published" => Ok(Visibility::AfterPublication),
            None => Err(unknown("visibility", &typed, &names)),
        }
    }
}
