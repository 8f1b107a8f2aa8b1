//! Carries out the host's requests. An instance plays one run, or answers one question.

use crate::limits::{GuestLimit, LARGEST_MESSAGE, MOST_SHAPES};
use crate::wasi;
use crate::wire::{
    self, CallSite, Changes, Details, DrawingDelta, FrameDelta, InvalidNumber, Reply, Request,
    Response, StateDelta,
};
use breakout_framework::engine::{
    Action, AnyGame, BadValue, Callback, DrawCommand, Engine, Origin, StateEntity, catch_panic,
};
use std::io::{self, Write};
use std::rc::Rc;

/// Makes the student's game.
pub type NewGame = fn() -> Box<dyn AnyGame>;

/// Each probe's name, and its `answer` function.
pub type Probes = &'static [(&'static str, Answer)];

type Answer = fn(&str, &[f64]) -> Vec<f64>;

#[derive(Default)]
pub struct Server {
    run: Option<Run>,
}

impl Server {
    pub fn handle(&mut self, request: Request, new_game: NewGame, probes: Probes) -> Response {
        let reply = match request {
            Request::Start(setup) => {
                wasi::set_seed(setup.seed);
                let engine = Engine::new(Rc::new(new_game), &setup);
                Reply::Started(self.run.insert(Run::new(engine)).engine.settings().clone())
            }
            Request::Act(action) => self.run.as_mut().expect("a run has started").act(action),
            Request::Describe { with_origins } => Reply::Described(
                self.run
                    .as_mut()
                    .expect("a run has started")
                    .describe(with_origins),
            ),
            Request::Ask {
                probe,
                question,
                numbers,
            } => {
                let known = probes.iter().find(|(name, _)| *name == probe);
                let (_, answer) = known.expect("the probe was linked in");
                ask_probe(*answer, &question, &numbers)
            }
        };
        if !matches!(reply, Reply::Done) {
            // A `print!` without a newline is still in the buffer.
            let _ = io::stdout().flush();
        }
        match &mut self.run {
            Some(run) => run.build_response(reply),
            None => Response {
                unwritten: Vec::new(),
                reply,
            },
        }
    }
}

fn ask_probe(answer: Answer, question: &str, bits: &[u64]) -> Reply {
    let numbers: Vec<f64> = bits.iter().copied().map(f64::from_bits).collect();
    match catch_panic(Callback::Default, || answer(question, &numbers)) {
        Ok(numbers) => {
            Reply::Answered(Some(numbers).filter(|all| all.iter().all(|n| n.is_finite())))
        }
        Err(error) => Reply::Crashed(error),
    }
}

struct Run {
    engine: Engine,
    picture: Vec<DrawCommand>,
    display: Vec<DrawCommand>,
    entities: Vec<StateEntity>,
    /// From the last look. The engine keeps only those of the picture that it painted last.
    origins: Vec<Origin>,
    bad_values: Vec<BadValue>,
    /// How many of the engine's `todo!()`s the host has been sent.
    reported_count: usize,
}

impl Run {
    fn new(engine: Engine) -> Run {
        Run {
            engine,
            picture: Vec::new(),
            display: Vec::new(),
            entities: Vec::new(),
            origins: Vec::new(),
            bad_values: Vec::new(),
            reported_count: 0,
        }
    }

    fn act(&mut self, action: Action) -> Reply {
        wasi::begin_action();
        match action {
            Action::Input(input) => self.engine.input(input),
            Action::Tick => {
                wasi::begin_tick(self.engine.tick_rate());
                self.engine.tick();
            }
            Action::Inspect => return Reply::Seen(self.inspect(None)),
            Action::Look => {
                let drawing = self.paint();
                return Reply::Seen(self.inspect(Some(drawing)));
            }
        }
        Reply::Done
    }

    fn paint(&mut self) -> DrawingDelta {
        let Run { engine, .. } = self;
        engine.paint();
        let picture = replace_picture(&mut self.picture, engine);
        engine.origins().clone_into(&mut self.origins);
        engine.bad_values().clone_into(&mut self.bad_values);
        let mut display = Changes::new();
        if engine.settings().display().is_some() {
            engine.paint_display();
            display = replace_picture(&mut self.display, engine);
            self.bad_values.extend(engine.bad_values());
        }
        DrawingDelta { picture, display }
    }

    fn inspect(&mut self, drawing: Option<DrawingDelta>) -> FrameDelta {
        let Run { engine, .. } = self;
        let state = StateDelta::from_entities(&self.entities, engine.inspect());
        state.update(&mut self.entities);
        FrameDelta {
            width: engine.frame().width() as u32,
            height: engine.frame().height() as u32,
            state,
            drawing,
            panics: engine.take_ignored_panics(),
            is_over: engine.is_game_over(),
            message: engine.message().map(str::to_owned),
        }
    }

    fn describe(&mut self, with_origins: bool) -> Details {
        let origins = if with_origins { &self.origins[..] } else { &[] };
        let invalid_numbers = self.bad_values.iter().map(|bad| InvalidNumber {
            call: bad.call.to_owned(),
            bits: bad.value.to_bits(),
            site: CallSite::from(&bad.origin),
        });
        Details {
            saved_values: self.engine.saved_values().clone(),
            sounds: self.engine.take_sounds(),
            input: self.engine.input_state(),
            origins: origins.iter().map(CallSite::from).collect(),
            invalid_numbers: invalid_numbers.collect(),
        }
    }

    /// Adds any new `todo!()`. A crash replaces `reply`.
    fn build_response(&mut self, reply: Reply) -> Response {
        let unwritten = self.engine.unwritten()[self.reported_count..].to_vec();
        self.reported_count += unwritten.len();
        let reply = self.engine.crash().cloned().map_or(reply, Reply::Crashed);
        Response { unwritten, reply }
    }
}

/// Remembers the engine's latest picture in place of `old`, and returns the difference.
fn replace_picture(old: &mut Vec<DrawCommand>, engine: &Engine) -> Changes {
    let new = engine.picture();
    if engine.crash().is_some() {
        return Changes::new();
    }
    // Two pictures share a message.
    if new.len() > MOST_SHAPES || wire::weight(new) > LARGEST_MESSAGE / 2 {
        GuestLimit::Drawing.halt();
    }
    let changes = wire::changes(old, new);
    new.clone_into(old);
    changes
}
