//! How a check came out, and its explanation.

use breakout_framework::engine::Replay;

/// The label of the field that says where a stopped game needs mending.
pub const MEND: &str = "Look in";

/// The label of the field that says what to do, where that is not to work on the step itself.
pub const ACTION: &str = "To do";

/// How a check or a step came out. Later ones matter more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Done,
    /// It passes, with a slip that will probably break a later step.
    Advised,
    NotTried,
    /// The check is undecided or broken, so the grader would give no mark.
    Unjudged,
    Failing,
    /// The game crashed or hung, perhaps in the code of another step.
    Stopped,
    Unwritten,
}

impl Standing {
    pub fn needs_work(self) -> bool {
        self > Standing::Advised
    }

    /// Whether code that has been written goes wrong.
    pub fn is_a_fault(self) -> bool {
        matches!(self, Standing::Failing | Standing::Stopped)
    }

    /// Whether the work is needed here, and not in some other step that holds this one up.
    pub fn is_a_cause(self) -> bool {
        self > Standing::NotTried
    }
}

/// One labelled paragraph of an explanation.
#[derive(Clone, Debug)]
pub struct Field {
    pub label: String,
    pub text: String,
}

/// A standing, and its explanation.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub standing: Standing,
    pub fields: Vec<Field>,
    /// A run that ends in the failure.
    pub replay: Option<Replay>,
}

impl Finding {
    pub fn new(standing: Standing) -> Finding {
        Finding {
            standing,
            fields: Vec::new(),
            replay: None,
        }
    }

    pub fn with(mut self, label: impl Into<String>, text: impl Into<String>) -> Finding {
        self.fields.push(Field {
            label: label.into(),
            text: text.into(),
        });
        self
    }

    pub fn get_field(&self, label: &str) -> Option<&str> {
        let field = self.fields.iter().find(|field| field.label == label)?;
        Some(&field.text)
    }
}
