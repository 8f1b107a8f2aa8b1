//! Scripted shots. Each is played with the mouse, and edits then bring about its contacts and pots.

use crate::game::{Game, HOLD_SECONDS, Stage};
use crate::layout::{CUE_START, Layout};
use crate::motion::{Event, GENTLE_SPEED, Motion};
use crate::referee::Play;
use crate::state::SnookerState;
use crate::table::{Ball, BallOn, RADIUS, at, is_in_d, list_pockets};
use breakout_framework::Key;
use breakout_harness::{Examiner, Objection, Vector, Verdict};
use std::cell::RefCell;
use std::rc::Rc;

/// Where the first and the second ball to be hit stand.
const TARGETS: [Vector; 2] = [at(2300.0, CUE_START.y), at(2550.0, -600.0)];

/// What happens in one shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The balls that the cue ball hits, in order.
    pub hits: &'static [Ball],
    /// The balls that drop, in order.
    pub pots: &'static [Ball],
    /// Where some balls come to rest.
    pub stops: &'static [(Ball, Vector)],
    /// A key to press while aiming.
    pub key: Option<char>,
}

pub const fn shot(hits: &'static [Ball], pots: &'static [Ball]) -> Shot {
    Shot {
        hits,
        pots,
        stops: &[],
        key: None,
    }
}

impl Shot {
    pub const fn with_stops(self, stops: &'static [(Ball, Vector)]) -> Shot {
        Shot { stops, ..self }
    }

    pub const fn with_key(self, key: char) -> Shot {
        Shot {
            key: Some(key),
            ..self
        }
    }
}

/// A position, and the shots that are played from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    ball_on: BallOn,
    red_count: usize,
    striker: usize,
    /// The striker's score less the opponent's.
    lead: i64,
    shots: &'static [Shot],
}

impl Scene {
    /// Red, or a colour in order, is on.
    pub const fn on(ball: Ball, shots: &'static [Shot]) -> Scene {
        let red_count = if matches!(ball, Ball::Red) { 3 } else { 0 };
        Scene {
            ball_on: BallOn::Only(ball),
            red_count,
            striker: 0,
            lead: 0,
            shots,
        }
    }

    pub const fn on_a_colour(shots: &'static [Shot]) -> Scene {
        Scene {
            ball_on: BallOn::AnyColour,
            ..Scene::on(Ball::Red, shots)
        }
    }

    pub const fn with_reds(self, red_count: usize) -> Scene {
        Scene { red_count, ..self }
    }

    pub const fn with_lead(self, lead: i64) -> Scene {
        Scene { lead, ..self }
    }

    pub const fn with_player_2(self) -> Scene {
        Scene { striker: 1, ..self }
    }
}

/// The shots of a scene that were played.
pub struct SceneResult {
    pub plays: Vec<Play>,
    /// Why the next shot could not be arranged.
    pub obstacle: Option<Objection>,
    /// Where the scene met that obstacle.
    pub stage: Stage,
}

#[derive(Default)]
struct SceneCache(RefCell<Vec<(Scene, Rc<SceneResult>)>>);

/// Plays `scene`, unless this examiner has already.
pub fn play_scene(examiner: &mut Examiner, scene: &Scene) -> Rc<SceneResult> {
    let cache = examiner.study(|_| SceneCache::default());
    if let Some((_, result)) = cache.0.borrow().iter().find(|(known, _)| known == scene) {
        return result.clone();
    }
    let mut plays = Vec::new();
    let (obstacle, stage) = match load_scene(examiner, scene) {
        Ok(mut game) => (play_shots(&mut game, scene, &mut plays).err(), game.stage),
        Err(objection) => (Some(objection), Stage::Loading),
    };
    let result = Rc::new(SceneResult {
        plays,
        obstacle,
        stage,
    });
    cache.0.borrow_mut().push((*scene, result.clone()));
    result
}

pub fn load_scene<'a>(examiner: &'a mut Examiner, scene: &Scene) -> Result<Game<'a>, Objection> {
    let mut layout = Layout::with_cue_at(CUE_START);
    (layout.ball_on, layout.red_count, layout.striker) =
        (scene.ball_on, scene.red_count, scene.striker);
    layout.scores = [40, 40];
    layout.scores[scene.striker] += scene.lead;
    let game = Game::load(examiner, &layout)?;
    let (ball_on, red_count) = (
        game.now().read_board()?.ball_on,
        game.now().count(Ball::Red),
    );
    if ball_on != scene.ball_on || red_count < scene.red_count {
        let expected = format!(
            "The position has {} reds, and {} is on.",
            scene.red_count, scene.ball_on
        );
        let happened = format!("The game has {red_count} reds, and {ball_on} is on.");
        return Err(game.now().fail(expected, happened).into());
    }
    Ok(game)
}

fn play_shots(game: &mut Game, scene: &Scene, plays: &mut Vec<Play>) -> Verdict {
    for shot in scene.shots {
        // After a wrong ruling, which the rule that owns it reports, later shots would make no sense.
        if let Some(last) = plays.last()
            && (!last.can_continue()
                || (last.potted.contains(&Ball::Cue) && !game.try_placing()?))
        {
            break;
        }
        match (game.play_shot(shot), plays.last()) {
            (Err(_), Some(last)) if game.stage == Stage::Shooting && game.was_in_hand()? => {
                game.stage = Stage::Placing;
                let cause = "`in_hand` is true only when the cue ball is among the potted balls.";
                return Err(last.fail(
                    "The cue ball stays where it stopped.",
                    "It is in hand.",
                    cause,
                ));
            }
            (result, _) => plays.push(result?),
        }
    }
    Ok(())
}

impl Game<'_> {
    pub fn play_shot(&mut self, shot: &Shot) -> Result<Play, Objection> {
        let targets = shot.hits.iter().copied().zip(TARGETS);
        let mut layout = Layout::with_cue_at(CUE_START);
        layout.placed.extend(targets.clone());
        self.arrange(&layout)?;
        self.run.begin_scenario();
        let start = self.now().clone();
        if let Some(key) = shot.key {
            self.run.tap(Key::Char(key));
        }
        self.stage = Stage::Shooting;
        self.launch(HOLD_SECONDS)?;
        self.stage = Stage::Hitting;
        for (ball, position) in targets {
            self.hit(ball, position)?;
        }
        if shot.hits.is_empty() {
            self.roll([Motion::new(Ball::Cue, CUE_START, at(900.0, 0.0))], 200.0)?;
        }
        self.stage = Stage::Potting;
        for (index, &ball) in shot.pots.iter().enumerate() {
            self.pot(ball, index)?;
        }
        for (index, &(ball, position)) in shot.stops.iter().enumerate() {
            let earlier_count = shot.stops[..index]
                .iter()
                .filter(|stop| stop.0 == ball)
                .count();
            let entity = self.now().entities(ball.name()).nth(earlier_count);
            if let Some(entity) = entity {
                self.run.place(&entity, position, entity.velocity)?;
            }
        }
        let rest = self.now().clone();
        self.finish_shot()?;
        let end = self.run.look()?;
        Ok(Play {
            first_hit: shot.hits.first().copied(),
            contact_count: shot.hits.len(),
            potted: shot.pots,
            before: start.read_board()?,
            after: end.read_board()?,
            start,
            rest,
            end,
        })
    }

    /// After a shot that did not start: whether its click, or one in the D, put the cue ball down.
    fn was_in_hand(&mut self) -> Result<bool, Objection> {
        let cue = self.now().entity(Ball::Cue.name());
        Ok(cue.is_some_and(|cue| is_in_d(cue.center(), 1.0)) || self.try_placing()?)
    }

    /// An oblique contact, after which the cue ball still rolls.
    fn hit(&mut self, ball: Ball, position: Vector) -> Result<(), Objection> {
        let cue = Motion::new(
            Ball::Cue,
            position + at(-130.0, 0.75 * RADIUS),
            at(1200.0, 0.0),
        );
        let roll = self.roll([cue, Motion::new(ball, position, Vector::ZERO)], 160.0)?;
        if roll.after[1].velocity == Vector::ZERO {
            let happened = format!("When the cue ball ran into {ball}, that did not move.");
            return Err(roll
                .snapshot
                .fail_at(position, "A ball that is hit rolls away.", happened)
                .into());
        }
        // The two are parted, so that a game has no overlap to resolve when they stop.
        let [cue, target] = roll.after;
        self.place(&[
            Motion::new(Ball::Cue, cue.position, at(0.0, GENTLE_SPEED)),
            Motion::new(ball, target.position + at(60.0, 0.0), Vector::ZERO),
        ])
    }

    /// Pots `ball` in the first pocket that takes it, starting from the one at `first_index`.
    pub fn pot(&mut self, ball: Ball, first_index: usize) -> Result<(), Objection> {
        for pocket in list_pockets().iter().cycle().skip(first_index).take(6) {
            if self.roll_into(ball, pocket)?.event == Event::Dropped {
                return Ok(());
            }
        }
        let expected = format!("When {ball} rolls straight into a pocket, it leaves the table.");
        Err(self.now().fail(expected, "No pocket took it.").into())
    }
}
