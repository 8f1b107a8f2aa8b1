//! What a check is handed.

use crate::driver::{GameDriver, ProbeError};
use crate::evidence::{Evidence, likely_cause};
use crate::host::Token;
use crate::run::Run;
use crate::run_log::Session;
use crate::verdict::Objection;
use breakout_framework::engine::{CallbackErrorKind, Random, Setup};
use std::any::{Any, type_name};
use std::marker::PhantomData;
use std::path::Path;
use std::rc::Rc;

/// How hard the checks try, and where their randomness starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// Decides every game's seed and every choice of the player.
    pub seed: u64,
    /// Whether to play longer and harder, as hidden checks do.
    pub thorough: bool,
}

impl Effort {
    /// The public checks: the same on a student's machine as in the grader.
    pub const PUBLIC: Effort = Effort {
        seed: 1,
        thorough: false,
    };

    /// The hidden checks, with a course's private seed.
    pub fn hidden(seed: u64) -> Effort {
        Effort {
            seed,
            thorough: true,
        }
    }
}

/// A game under test, with what has been learnt about it so far.
pub struct Examiner<'a> {
    pub(crate) driver: &'a mut dyn GameDriver,
    pub(crate) session: Rc<Session>,
    effort: Effort,
    random: Random,
    studies: Vec<Rc<dyn Any>>,
}

impl<'a> Examiner<'a> {
    /// An examiner that knows nothing yet.
    pub fn new(driver: &'a mut dyn GameDriver, effort: Effort) -> Examiner<'a> {
        Examiner {
            session: Session::new(driver.create_host()),
            driver,
            effort,
            random: Random::new(effort.seed),
            studies: Vec::new(),
        }
    }

    /// The first of two amounts for a public check, the second for a hidden one.
    pub fn effort<T>(&self, quick: T, thorough: T) -> T {
        if self.effort.thorough {
            thorough
        } else {
            quick
        }
    }

    /// A fresh source of the check's own random choices.
    pub fn random(&mut self) -> Random {
        Random::new(self.random.bits())
    }

    /// The game's defaults, with a fresh seed that is short enough to type.
    pub fn setup(&mut self) -> Setup {
        Setup::seeded(self.random.bits() % 1_000_000)
    }

    /// Starts a game with a fresh seed.
    pub fn start(&mut self) -> Result<Run<'_>, Objection> {
        let setup = self.setup();
        self.start_with(&setup)
    }

    /// Starts a game with a chosen seed, tick rate and options.
    ///
    /// The run is isolated: it has no extras, and goes on after a panic and while `is_game_over` is
    /// true, so that one rule's bug does not stop another rule's check. No panic goes unmarked.
    pub fn start_with(&mut self, setup: &Setup) -> Result<Run<'_>, Objection> {
        self.start_unisolated(&Setup {
            ignores_game_over: true,
            ignores_panics: true,
            ..setup.clone()
        })
    }

    /// Starts a game that has no extras, and ignores only what `setup` says.
    pub fn start_unisolated(&mut self, setup: &Setup) -> Result<Run<'_>, Objection> {
        let setup = Setup {
            disables_extras: true,
            ..setup.clone()
        };
        Run::start_in_session(self.driver, &setup, self.session.clone())
    }

    /// Runs `code` with random numbers that depend on `name` and not on what ran before, so a
    /// check gives the same verdict alone as among the others.
    pub(crate) fn with_random_for<T>(
        &mut self,
        name: &str,
        code: impl FnOnce(&mut Examiner) -> T,
    ) -> T {
        let mix_byte = |seed: u64, byte: u8| Random::new(seed ^ u64::from(byte)).bits();
        let seed = name.bytes().fold(self.effort.seed, mix_byte);
        let outer = std::mem::replace(&mut self.random, Random::new(seed));
        let result = code(self);
        self.random = outer;
        result
    }

    /// Makes a `T` the first time that it is asked for, so that many checks can share one long game.
    pub fn study<T: 'static>(&mut self, make: impl FnOnce(&mut Examiner) -> T) -> Rc<T> {
        if let Some(known) = self
            .studies
            .iter()
            .find_map(|any| any.clone().downcast().ok())
        {
            return known;
        }
        let made = Rc::new(self.with_random_for(type_name::<T>(), make));
        self.studies.push(made.clone());
        made
    }

    /// Like [`study`](Self::study), for play that may end in an objection. It is done once for each
    /// function or closure, so two of them may give the same type.
    pub fn once<T: 'static, F>(&mut self, play: F) -> Result<Rc<T>, Objection>
    where
        F: FnOnce(&mut Examiner) -> Result<T, Objection> + 'static,
    {
        let known = self.study(|examiner| (play(examiner).map(Rc::new), PhantomData::<F>));
        known.0.clone()
    }

    /// Puts a question to a [`Probe`](crate::Probe), and expects any number of numbers back.
    pub fn ask(
        &mut self,
        probe: &str,
        question: &str,
        numbers: &[f64],
    ) -> Result<Vec<f64>, Objection> {
        self.driver
            .ask(probe, question, numbers)
            .map_err(|probe_error| match probe_error {
                ProbeError::Broken(reason) => Objection::Broken(reason),
                ProbeError::DoesNotBuild(errors) => Evidence::new(
                    "The template's public types and methods keep their names and signatures.",
                    format!("Code that uses them does not compile:\n{errors}"),
                )
                .because(
                    "One was renamed, removed or changed. Put it back; you may always add others.",
                )
                .into(),
                ProbeError::CallbackError(error) => {
                    // A probe's own line would mean nothing to the student.
                    let location = error
                        .location
                        .as_ref()
                        .filter(|it| !it.file.contains("/probes/"));
                    let location = location
                        .map(|location| format!(" at {location}"))
                        .unwrap_or_default();
                    if error.kind != CallbackErrorKind::Unimplemented {
                        let happened = format!("It stopped{location}: {}", error.message);
                        let mut evidence = Evidence::new("Your code runs to its end.", happened);
                        evidence.cause = likely_cause(&error).map(str::to_owned);
                        return evidence.into();
                    }
                    let happened = format!("There is still a todo!(){location}.");
                    let mut evidence = Evidence::new("This part is written.", happened);
                    evidence.unwritten.push(error);
                    evidence.into()
                }
            })
    }

    /// Like [`ask`](Self::ask), for an answer of exactly `N` numbers.
    pub fn ask_for<const N: usize>(
        &mut self,
        probe: &str,
        question: &str,
        numbers: &[f64],
    ) -> Result<[f64; N], Objection> {
        // The probe always sends the right count, so only tampering can change it.
        self.ask(probe, question, numbers)?
            .try_into()
            .map_err(|answer: Vec<f64>| {
                let happened = format!("It came back with {} numbers.", answer.len());
                Evidence::new(
                    format!("The test `{question}` gives {N} numbers."),
                    happened,
                )
                .into()
            })
    }

    /// The tokens of Rust `source`, for a check of the design. Comments are left out.
    pub fn tokenize(&self, source: &str) -> Vec<Token> {
        self.session.host.borrow_mut().tokenize(source)
    }

    /// The directory that holds the game's `src` and `assets`, if there is one.
    pub fn directory(&self) -> Option<&Path> {
        self.driver.directory()
    }
}
