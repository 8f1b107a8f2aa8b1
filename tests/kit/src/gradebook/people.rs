//! What identifies a person, in a gradebook and in a download.

use crate::assessment::{Identity, Platform, Submitter};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// The sorts of id. Equal ids of different sorts say nothing: Canvas's user 1042 need not be the
/// one with the student number 1042.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum IdKind {
    Canvas,
    /// Moodle's number for someone within one assignment.
    Participant,
    StudentNumber,
    Login,
    Email,
    /// What stands before the `@` of an address.
    Mailbox,
    /// The id in the kit's results, which a roster may use.
    Submission,
}

/// An id, spelt so that equal ones compare equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id {
    pub kind: IdKind,
    value: String,
}

impl Id {
    /// Brightspace writes `#` before an id, and a spreadsheet drops a number's leading zeros or
    /// appends `.0`.
    fn new(kind: IdKind, text: &str) -> Option<Id> {
        let text: String = text.trim_start_matches(['#', '\'']).nfkc().collect();
        let text = text.strip_suffix(".0").unwrap_or(&text);
        let value = match kind {
            IdKind::Participant => text.trim_start_matches(|c: char| !c.is_ascii_digit()),
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => text.trim_start_matches('0'),
            _ => text,
        };
        let kind = if value.contains('@') && kind == IdKind::Login {
            IdKind::Email
        } else {
            kind
        };
        let value = value.trim().to_lowercase();
        (!value.is_empty()).then_some(Id { kind, value })
    }
}

/// Someone, as one side knows them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// What to call them in a message.
    pub label: String,
    pub ids: Vec<Id>,
    /// The ways in which their name might be written, each as [`squashed`] gives it.
    pub names: Vec<String>,
    /// Whether their ids are only what a folder's name might be.
    pub ids_are_guesses: bool,
    /// The name in a Moodle download, which is a participant's or a group's.
    pub moodle_name: Option<String>,
}

impl Person {
    /// The people behind a submission: several for a group.
    pub fn list_senders(who: &Identity, uploads: &[String]) -> Vec<Person> {
        if !who.submitters.is_empty() {
            return who.submitters.iter().map(Person::of_submitter).collect();
        }
        let mut person = Person::called(&who.id);
        // Canvas's anonymous ids are in no gradebook, and could equal someone's user id.
        let is_anonymous = |name: &String| name.trim_start_matches("LATE_").starts_with("anon_");
        if who.platform == Some(Platform::Canvas) && uploads.iter().any(is_anonymous) {
            return vec![person];
        }
        let platform_id = who.platform_id.as_deref().unwrap_or_default();
        match who.platform {
            Some(Platform::Canvas) => person.add_id(IdKind::Canvas, platform_id),
            Some(Platform::Moodle) => {
                person.add_id(IdKind::Participant, platform_id);
                person.moodle_name = Some(who.name.clone());
            }
            Some(Platform::Blackboard) => person.add_id(IdKind::Login, platform_id),
            Some(Platform::Brightspace) => person.add_brightspace_parts(&who.name),
            Some(Platform::Gradescope) => {}
            None => person.add_guessed_ids(&who.id),
        }
        person.add_name(&who.name);
        vec![person]
    }

    /// Whoever `text` refers to, by a name or any kind of id.
    pub fn from_reference(text: &str) -> Person {
        let mut person = Person::called(text);
        person.add_guessed_ids(text);
        person.add_name(text);
        person
    }

    fn add_guessed_ids(&mut self, text: &str) {
        use IdKind::{Canvas, Login, Mailbox, StudentNumber};
        for kind in [Canvas, StudentNumber, Login, Mailbox] {
            self.add_id(kind, text);
        }
        self.ids_are_guesses = true;
    }

    /// The id of this `kind`.
    pub fn get_id(&self, kind: IdKind) -> Option<&str> {
        Some(&self.ids.iter().find(|id| id.kind == kind)?.value)
    }

    /// A site may put a student number, a username or a group beside the name: `N0001 - Name`.
    fn add_brightspace_parts(&mut self, text: &str) {
        const MIN_STUDENT_NUMBER_DIGITS: usize = 4;
        let count_digits = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
        let is_student_number = |word: &&str| count_digits(word) >= MIN_STUDENT_NUMBER_DIGITS;
        self.ids_are_guesses = true;
        for part in text.split(" - ") {
            let words = part
                .split_whitespace()
                .map(|word| word.trim_matches(['(', ')', ',']));
            let (numbers, name): (Vec<&str>, Vec<&str>) = words.partition(is_student_number);
            for number in numbers {
                self.add_id(IdKind::StudentNumber, number);
                self.add_id(IdKind::Login, number);
                self.ids_are_guesses = false;
            }
            if let [username] = name[..]
                && count_digits(username) > 0
            {
                self.add_id(IdKind::Login, username);
            }
            self.add_name(&name.concat());
        }
    }

    /// A key that identifies them in another export of the same gradebook.
    pub fn get_key(&self) -> String {
        let id = self.ids.iter().min();
        id.map_or_else(|| squashed(&self.label), |id| id.value.clone())
    }

    fn of_submitter(submitter: &Submitter) -> Person {
        let mut person = Person::called(&submitter.name);
        let number = submitter.student_id.as_deref().unwrap_or_default();
        person.add_id(IdKind::StudentNumber, number);
        person.add_id(
            IdKind::Email,
            submitter.email.as_deref().unwrap_or_default(),
        );
        person.add_name(&submitter.name);
        person
    }

    /// Someone of whom nothing else is known yet.
    pub fn called(label: &str) -> Person {
        Person {
            label: label.to_owned(),
            ..Person::default()
        }
    }

    /// Adds an id, unless it is empty.
    pub fn add_id(&mut self, kind: IdKind, text: &str) {
        self.ids.extend(Id::new(kind, text));
    }

    /// Adds one way to write their name, unless it is empty.
    pub fn add_name(&mut self, name: &str) {
        self.names
            .extend(Some(squashed(name)).filter(|name| !name.is_empty()));
    }

    /// Whether they have an id of this sort.
    pub fn has(&self, kind: IdKind) -> bool {
        self.ids.iter().any(|id| id.kind == kind)
    }
}

/// Only the letters and digits, in lower case and without accents. Canvas writes names much so.
pub fn squashed(text: &str) -> String {
    let letters = text.nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
