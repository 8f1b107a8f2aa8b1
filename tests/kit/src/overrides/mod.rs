//! Marks that an instructor sets by hand, in a file that outlives regrading.

mod history;
#[cfg(test)]
mod tests;

pub use crate::rubric::TOTAL;
pub use history::{EntryStatus, History, SubmissionState, hash_version};

use crate::course::check_near_misses;
use crate::files;
use crate::marking::{self, Edit, Target, Value};
use crate::points::Points;
use crate::rubric::{LATE, RESERVED_NAMES, Rubric};
use crate::store::Key;
use crate::typed_file::{TypedFile, nearest, plain_spelling, unknown};
use anyhow::Result;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use toml::Spanned;

/// The file's name in a folder of results.
pub const FILE_NAME: &str = "overrides.toml";

/// The entries, of which there may be several, that add to the total.
const ADJUSTMENT: &str = "adjustment";

/// The entry that chooses which attempt counts.
pub const ATTEMPT: &str = "attempt";

/// The entry that takes a submission off the list for a human.
pub const REVIEWED: &str = "reviewed";

/// The instructor's choice of the attempt that counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttemptChoice {
    /// The attempt's number.
    pub number: usize,
    /// Why, in words for the student.
    pub comment: String,
}

/// One mark set by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Override {
    /// What becomes of the mark.
    #[serde(flatten)]
    pub change: Change,
    /// Why, in words for the student.
    pub comment: String,
}

/// What an override does to a mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Replaces it.
    Points(Points),
    /// Moves it, but not below 0.
    Add(Points),
}

impl Change {
    /// Why it cannot apply to a total out of `max_score`, if it cannot.
    pub fn find_total_error(self, max_score: Points) -> Option<String> {
        match self {
            Change::Points(points) if points > max_score => Some(format!(
                "a total of {points} is above the maximum, {max_score}. For a bonus, use `add`"
            )),
            Change::Add(points) if points > max_score => Some(format!(
                "`add = {points}` is more than the maximum total, {max_score}"
            )),
            _ => None,
        }
    }

    /// The mark that `computed` becomes.
    pub fn applied_to(self, computed: Points) -> Points {
        match self {
            Change::Points(points) => points,
            Change::Add(points) => (computed + points).max(Points::ZERO),
        }
    }
}

/// One submission's overrides, by the id of a row, [`TOTAL`], [`LATE`] or `adjustment N`.
pub type OverridesOfOne = BTreeMap<String, Override>;

/// The contents of the file.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    by_id: BTreeMap<String, SubmissionEntries>,
}

#[derive(Clone, Debug, Default)]
struct SubmissionEntries {
    marks: OverridesOfOne,
    attempt_choice: Option<AttemptChoice>,
    review_comment: Option<String>,
}

type TypedMarks = BTreeMap<Spanned<String>, TypedEntries>;

/// A table, or an array of tables.
struct TypedEntries(Vec<TypedOverride>);

impl<'de> Deserialize<'de> for TypedEntries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TypedEntries(Vec::new()))
    }
}

// An untagged enum would lose the spans.
impl<'de> Visitor<'de> for TypedEntries {
    type Value = TypedEntries;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(
            "a heading such as [\"student-03\".total], with `points` and `comment` below it",
        )
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        let entry = TypedOverride::deserialize(MapAccessDeserializer::new(map))?;
        Ok(TypedEntries(vec![entry]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, sequence: A) -> Result<Self, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(sequence)).map(TypedEntries)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypedOverride {
    points: Option<Spanned<Points>>,
    add: Option<Spanned<Points>>,
    number: Option<usize>,
    #[serde(default)]
    comment: String,
}

impl Overrides {
    /// Reads the file in `out`, if there is one.
    pub fn read(out: &Path, rubric: &Rubric) -> Result<Overrides> {
        Overrides::parse(&file_in(out)?, rubric)
    }

    /// Leaves a file of instructions in `out`, unless there is one already.
    pub fn offer_file(out: &Path) -> Result<()> {
        let path = out.join(FILE_NAME);
        if path.symlink_metadata().is_ok() {
            return Ok(());
        }
        files::write(&path, include_str!("help.toml"))
    }

    /// A value that changes whenever the file in `out` is edited.
    pub fn digest(out: &Path) -> Result<Key> {
        Ok(Key::of([(FILE_NAME, file_in(out)?.text().as_bytes())]))
    }

    /// The overrides of the submission `id`.
    pub fn of(&self, id: &str) -> &OverridesOfOne {
        static NONE: OverridesOfOne = BTreeMap::new();
        self.by_id.get(id).map_or(&NONE, |entries| &entries.marks)
    }

    /// The entries of the submission `id`, to merge with the markers' changes. An entry's id follows
    /// from its content, so a marker's change replaces it only until it is edited.
    pub fn list_changes(&self, id: &str) -> Vec<marking::Change> {
        let marks = self.of(id).iter().map(|(name, entry)| {
            let (name, comment) = (name.clone(), entry.comment.clone());
            let target = match is_adjustment(&name) {
                true => Target::Adjustment {
                    key: format!("{name} of {id}"),
                },
                false => Target::Mark { name },
            };
            match entry.change {
                Change::Points(points) => (target, Value::Points { points, comment }),
                Change::Add(points) => (target, Value::Add { points, comment }),
            }
        });
        // To choose an attempt is also to choose that student's submission over a partner's.
        let choice = (self.get_attempt_choice(id))
            .map(|_| (Target::Submission, Value::Submission { id: id.to_owned() }));
        let create_change = |(target, value)| {
            let edit = Edit {
                student: id.to_owned(),
                target,
                value: Some(value),
                replaces: Vec::new(),
                version: None,
            };
            let content = serde_json::to_vec(&edit).expect("an edit has no map");
            marking::Change {
                id: Key::of([(FILE_NAME, &content[..])]),
                author: FILE_NAME.to_owned(),
                time: String::new(),
                edit,
            }
        };
        marks.chain(choice).map(create_change).collect()
    }

    /// Which attempt of the submission `id` counts, if the instructor chose one.
    pub fn get_attempt_choice(&self, id: &str) -> Option<&AttemptChoice> {
        self.by_id.get(id)?.attempt_choice.as_ref()
    }

    /// The comment of the [`REVIEWED`] entry of the submission `id`.
    pub fn get_review_comment(&self, id: &str) -> Option<&str> {
        self.by_id.get(id)?.review_comment.as_deref()
    }

    /// A sentence for each id in the file that is not among `ids`.
    pub fn strays(&self, ids: &BTreeSet<&str>) -> Vec<String> {
        let strays = self.by_id.keys().filter(|id| !ids.contains(id.as_str()));
        strays
            .map(|id| {
                let hint = nearest(id, ids.iter().copied())
                    .map(|near| format!(" Did you mean \"{near}\"?"))
                    .unwrap_or_default();
                format!("{FILE_NAME} names \"{id}\", which matches no submission.{hint}")
            })
            .collect()
    }

    fn parse(file: &TypedFile, rubric: &Rubric) -> Result<Overrides> {
        let typed: BTreeMap<String, TypedMarks> = file.parse()?;
        let mut by_id = BTreeMap::new();
        for (id, marks) in typed {
            let mut entries = SubmissionEntries::default();
            for (name, TypedEntries(tables)) in marks {
                for given in tables {
                    (entries.insert(plain_spelling(name.get_ref()), given, rubric)).map_err(
                        |(span, message)| file.error_at(span.unwrap_or(name.span()), message),
                    )?;
                }
            }
            by_id.insert(id, entries);
        }
        Ok(Overrides { by_id })
    }
}

/// Where an entry is wrong, if not at its heading, and how.
type Fault = (Option<std::ops::Range<usize>>, String);

impl SubmissionEntries {
    fn insert(&mut self, name: String, typed: TypedOverride, rubric: &Rubric) -> Result<(), Fault> {
        let fail = |message: &str| Err((None, message.to_owned()));
        let comment = typed.comment.trim().to_owned();
        let has_comment = !comment.is_empty();
        let has_points = typed.points.is_some() || typed.add.is_some();
        let is_duplicate = match (name.as_str(), typed.number) {
            (ATTEMPT, Some(number)) if !has_points => {
                let choice = AttemptChoice { number, comment };
                self.attempt_choice.replace(choice).is_some()
            }
            (ATTEMPT, _) => return fail("give `number = N` and a `comment`, and nothing else"),
            (REVIEWED, None) if !has_points => self.review_comment.replace(comment).is_some(),
            (REVIEWED, _) => return fail("give a `comment`, and nothing else"),
            _ => {
                let change = parse_change(&name, typed, rubric)?;
                let count = self.marks.keys().filter(|it| is_adjustment(it)).count();
                let name = match name.as_str() {
                    ADJUSTMENT => format!("{ADJUSTMENT} {:02}", count + 1),
                    _ => name,
                };
                self.marks
                    .insert(name, Override { change, comment })
                    .is_some()
            }
        };
        if !has_comment {
            return fail("say why, with `comment = \"...\"`");
        }
        if is_duplicate {
            return fail("this mark is overridden twice");
        }
        Ok(())
    }
}

/// No name that is typed has a space.
fn is_adjustment(name: &str) -> bool {
    name.contains(' ')
}

fn parse_change(name: &str, typed: TypedOverride, rubric: &Rubric) -> Result<Change, Fault> {
    let hand_row = rubric.find_hand_row(name);
    let worth = (rubric.entry(name).map(|it| it.points)).or(hand_row.map(|it| it.points));
    if worth.is_none() && !RESERVED_NAMES.contains(&name) {
        let ids = rubric.entries.iter().map(|entry| entry.id.as_str());
        let ids = ids.chain(rubric.hand_rows.iter().map(|row| row.id.as_str()));
        let known: Vec<&str> = ids.chain(RESERVED_NAMES).collect();
        let scope = (rubric.get_through_step()).map(|step| format!("through step {step}, "));
        return Err((
            None,
            scope.unwrap_or_default() + &unknown("rule", name, &known),
        ));
    }
    let (span, change) = match (typed.points, typed.add, typed.number) {
        (Some(points), None, None) => (points.span(), Change::Points(points.into_inner())),
        (None, Some(points), None) => (points.span(), Change::Add(points.into_inner())),
        _ => return Err((None, "give either `points = N` or `add = N`".to_owned())),
    };
    let error = match (change, worth) {
        (Change::Points(_), _) if name == ADJUSTMENT => Some("give `add = N`".to_owned()),
        (Change::Add(_), _) if hand_row.is_some() => Some("give `points = N`".to_owned()),
        _ if name == LATE => match change {
            Change::Points(it) if (Points::ZERO..=rubric.max_score()).contains(&it) => None,
            _ => {
                Some("give the penalty as `points = 10`, or waive it with `points = 0`".to_owned())
            }
        },
        (Change::Points(given), _) if given < Points::ZERO => {
            Some("a mark cannot be negative. To deduct, use `add`".to_owned())
        }
        (Change::Points(given), Some(max_score)) if given > max_score => Some(format!(
            "`{name}` is worth only {max_score}. For a bonus, `add` to the `total`"
        )),
        (_, Some(_)) => None,
        (_, None) => change.find_total_error(rubric.max_score()),
    };
    error.map_or(Ok(change), |message| Err((Some(span), message)))
}

fn file_in(out: &Path) -> Result<TypedFile> {
    check_near_misses(out, FILE_NAME)?;
    let path = out.join(FILE_NAME);
    match path.symlink_metadata() {
        Ok(_) => TypedFile::read(&path),
        Err(_) => Ok(TypedFile::new(FILE_NAME, "")),
    }
}
