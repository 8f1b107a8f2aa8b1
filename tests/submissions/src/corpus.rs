//! Making cases, and putting them to the checks.

use breakout_framework::engine::Random;
use breakout_harness::{Check, DESIGN, InProcessDriver, RuleOutcome, Status, Suite, judge};
use rayon::prelude::*;

/// An endless supply of games for one assignment.
pub struct Corpus {
    /// The assignment.
    pub suite: &'static Suite,
    /// Its hidden checks.
    pub hidden: &'static [Check],
    /// Every kind of fault.
    pub faults: fn() -> Vec<Fault>,
    /// The game with this seed, and with the fault of this index in `faults`.
    pub case: fn(u64, Option<usize>) -> Case,
}

/// A kind of mistake.
#[derive(Clone, Debug)]
pub struct Fault {
    /// What it is called in the table.
    pub name: String,
    /// The rule that must fail.
    pub rule: &'static str,
}

impl Fault {
    /// A fault for each mistake in a table, named as the mistake is.
    pub fn list(table: &[(impl std::fmt::Debug, &'static str)]) -> Vec<Fault> {
        let named = table.iter().map(|(bug, rule)| Fault {
            name: format!("{bug:?}"),
            rule,
        });
        named.collect()
    }
}

/// One game.
pub struct Case {
    /// The game itself.
    pub driver: InProcessDriver,
    /// Its traits, for whoever has to explain a wrong verdict.
    pub description: String,
}

/// Which games to try.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// Different samples share no game.
    pub number: u64,
    /// How many correct games.
    pub correct: usize,
    /// How many games for each kind of fault.
    pub each_fault: usize,
}

/// What the checks made of one game.
pub struct Trial {
    /// The seed of the game's traits, and of the hidden checks.
    pub seed: u64,
    /// What was wrong with it.
    pub fault: Option<Fault>,
    /// Its traits.
    pub description: String,
    /// The behaviour rules. These games do not follow the required design.
    pub rules: Vec<RuleOutcome>,
}

impl Corpus {
    /// Tries a sample, on all cores, leaving out faults whose name lacks `only`.
    pub fn try_sample(&self, sample: Sample, only: &str) -> Vec<Trial> {
        let faults = (self.faults)();
        let chosen = (0..faults.len()).filter(|&index| faults[index].name.contains(only));
        let mut random = Random::new(sample.number);
        let cases: Vec<(u64, Option<usize>)> = std::iter::repeat_n(None, sample.correct)
            .chain(chosen.flat_map(|index| std::iter::repeat_n(Some(index), sample.each_fault)))
            .map(|fault| (random.bits() >> 24, fault))
            .collect();
        cases
            .into_par_iter()
            .map(|(seed, fault)| self.try_one(seed, fault))
            .collect()
    }

    /// Tries one game.
    pub fn try_one(&self, seed: u64, fault: Option<usize>) -> Trial {
        self.try_case((self.case)(seed, fault), seed, fault)
    }

    /// Tries a game that was made some other way than from its seed alone.
    pub(crate) fn try_case(&self, case: Case, seed: u64, fault: Option<usize>) -> Trial {
        let Case {
            mut driver,
            description,
        } = case;
        let mut rules = judge(&mut driver, self.suite, self.hidden, seed).rules;
        rules.retain(|outcome| outcome.rule.id != DESIGN);
        let fault = fault.map(|index| (self.faults)().swap_remove(index));
        Trial {
            seed,
            fault,
            description,
            rules,
        }
    }
}

impl Trial {
    /// The ids of the rules with this status.
    pub fn rules_that_are(&self, status: Status) -> Vec<&'static str> {
        let chosen = self
            .rules
            .iter()
            .filter(|outcome| outcome.status() == status);
        chosen.map(|outcome| outcome.rule.id).collect()
    }

    /// Whether it lost any marks.
    pub fn is_marked_down(&self) -> bool {
        (self.rules.iter())
            .any(|outcome| matches!(outcome.status(), Status::Blocked | Status::Failed))
    }

    /// Whether any rule is undecided.
    pub fn is_undecided(&self) -> bool {
        !self.rules_that_are(Status::Undecided).is_empty()
    }

    /// Whether its fault's rule failed.
    pub fn is_caught(&self) -> bool {
        self.rules_that_are(Status::Failed)
            .iter()
            .any(|id| self.breaks(id))
    }

    /// Whether a rule failed that it does not break.
    pub fn fails_unrelated(&self) -> bool {
        self.rules_that_are(Status::Failed)
            .iter()
            .any(|id| !self.breaks(id))
    }

    /// Whether its fault keeps another rule from being tried.
    pub fn blocks_another_rule(&self) -> bool {
        !self.rules_that_are(Status::Blocked).is_empty()
    }

    /// Whether the checks did just what they should.
    pub fn is_ideal(&self) -> bool {
        match self.fault {
            Some(_) => self.is_caught() && !self.fails_unrelated() && !self.is_undecided(),
            None => !self.is_marked_down() && !self.is_undecided(),
        }
    }

    /// The game, and each rule that did not pass, in full.
    pub fn explanation(&self) -> String {
        let name = self.fault.as_ref().map_or("correct", |fault| &fault.name);
        let mut text = format!("{name}, seed {}: {}\n", self.seed, self.description);
        text += &explain_rules(&self.rules);
        text
    }

    fn breaks(&self, rule: &str) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.rule == rule)
    }
}

/// The objection that decides each rule that did not pass.
pub(crate) fn explain_rules(rules: &[RuleOutcome]) -> String {
    let explain_rule = |outcome: &RuleOutcome| {
        let deciding = outcome.deciding_check()?;
        let objection = deciding
            .verdict
            .as_ref()
            .err()?
            .to_string()
            .replace('\n', "\n      ");
        Some(format!(
            "  {} {:?} ({}): {objection}\n",
            outcome.rule.id,
            outcome.status(),
            deciding.check.title
        ))
    };
    rules.iter().filter_map(explain_rule).collect()
}
