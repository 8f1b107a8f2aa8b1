//! The game: a state machine that joins the mouse, the physics and the rules.

use crate::physics::{self, Event};
use crate::{
    Ball, BallOn, ColouredBall, CueBall, GameManager, Kind, Position, Shot, Table, Vector2D, table,
    view,
};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Rectangle2D,
    Settings, StateEdit,
};

/// The cue ball's speed with an empty and a full power bar, in millimetres a second.
const SOFTEST_SHOT: f64 = 300.0;
const HARDEST_SHOT: f64 = 5000.0;

const SECONDS_TO_FULL_POWER: f64 = 1.5;

/// What the game is doing. The handout draws how each leads to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    PlacingCueBall,
    Aiming,
    BallsMoving,
    JudgingShot,
    FrameOver,
}

/// A frame of snooker between two players who share a mouse.
#[derive(Default)]
pub struct Snooker {
    table: Table,
    /// The cue ball comes first.
    balls: Vec<Box<dyn Ball>>,
    manager: GameManager,
    state: State,
    /// The place on the table that the mouse points at.
    pointer: Vector2D,
    /// Seconds for which the left button has charged this shot, or `None` when not charging.
    hold_seconds: Option<f64>,
    theme: view::Theme,

    /// What has happened so far in this shot.
    shot: Shot,
}

impl BreakoutMvc for Snooker {
    fn settings(&self) -> Settings {
        view::settings()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let position = Position::chosen(frame);
        self.manager = GameManager::new(&position);
        self.balls.push(Box::new(CueBall::new(
            position.cue_ball.unwrap_or(table::CUE_BALL_START),
        )));
        for ball in &position.balls {
            self.balls
                .push(Box::new(ColouredBall::new(ball.kind, ball.place)));
        }
        self.pointer = view::to_table(frame.mouse());
        if position.cue_ball.is_some() {
            self.state = State::Aiming;
        } else {
            self.take_cue_ball_in_hand();
        }
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, _x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer = view::to_table(frame.mouse());
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        self.pointer = view::to_table(frame.mouse());
        match self.state {
            State::PlacingCueBall => {
                if self.is_valid_placement(self.pointer) {
                    self.place_cue_ball(self.pointer);
                }
            }
            State::Aiming => {
                self.hold_seconds = Some(0.0);
            }
            _ => {}
        }
    }

    fn mouse_released(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        self.pointer = view::to_table(frame.mouse());
        let Some(hold_seconds) = self.hold_seconds.take() else {
            return;
        };
        let offset = self.pointer - self.balls[0].body().position;
        if offset.length() > 1e-6 {
            let velocity = offset.unit()
                * (SOFTEST_SHOT + (HARDEST_SHOT - SOFTEST_SHOT) * compute_power(hold_seconds));
            self.launch_cue_ball(velocity);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        match self.state {
            State::Aiming => {
                if let Some(hold_seconds) = &mut self.hold_seconds {
                    *hold_seconds += seconds;
                }
            }
            State::BallsMoving => {
                for event in physics::advance(&mut self.balls, &self.table, seconds) {
                    self.record_event(event);
                }
                if !self.balls.iter().any(|ball| ball.is_moving()) {
                    self.state = State::JudgingShot;
                }
            }
            State::JudgingShot => {
                self.finish_shot();
            }
            State::PlacingCueBall | State::FrameOver => {}
        }
        self.theme.update_effects(&self.balls, frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.theme
            .draw_background(g, &self.table, &self.manager.scoreboard());
        for ball in self.balls.iter().rev() {
            ball.draw(g);
        }
        let aim = (self.state == State::Aiming).then(|| {
            let origin = self.balls[0].body().position;
            (origin, self.pointer)
        });
        self.theme
            .draw_guides(g, aim, self.hold_seconds.map_or(0.0, compute_power));
        if self.state == State::PlacingCueBall {
            view::draw_ring(
                g,
                self.pointer,
                if self.is_valid_placement(self.pointer) {
                    Color::WHITE
                } else {
                    Color::GRAY
                },
            );
        }
    }

    fn is_game_over(&self) -> bool {
        self.state == State::FrameOver
    }

    // The checks and the F6 inspector see your game through these two methods, which are written
    // for you. Keep them true if you change the fields.

    fn inspect(&self, state: &mut GameState) {
        // The playing area is in pixels, so that the checks know where to point the mouse.
        let from = view::to_window(Vector2D::new(0.0, -table::HALF_WIDTH));
        let to = view::to_window(Vector2D::new(table::LENGTH, table::HALF_WIDTH));
        let area = Rectangle2D::new(from.x, from.y, to.x - from.x, to.y - from.y);
        state.add_entity("table", area, Color::GREEN);
        for ball in self.balls.iter().filter(|ball| !ball.body().is_potted) {
            let (kind, body) = (ball.kind(), ball.body());
            let centre = Rectangle2D::new(body.position.x, body.position.y, 0.0, 0.0);
            let bounds = centre.grown(table::BALL_RADIUS);
            state
                .add_entity(kind.name(), bounds, view::ball_color(kind))
                .set_velocity(body.velocity.x, body.velocity.y);
        }
        let board = self.manager.scoreboard();
        for (index, player) in ["1", "2"].into_iter().enumerate() {
            let highest = board.highest_breaks[index];
            state.set_value(&format!("score {player}"), board.scores[index].into());
            state.set_value(&format!("break {player}"), board.breaks[index].into());
            state.set_value(&format!("highest {player}"), highest.into());
        }
        state.set_value("striker", board.striker as f64 + 1.0);
        let ball_on = match board.ball_on {
            BallOn::AnyColour => 0,
            BallOn::Red => 1,
            BallOn::InOrder(colour) => colour.value(),
        };
        state.set_value("ball on", ball_on.into());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let on_table = self.balls.iter_mut().filter(|ball| !ball.body().is_potted);
        let mut of_kind = on_table.filter(|ball| ball.kind().name() == edit.kind);
        if let Some(ball) = of_kind.nth(edit.index) {
            let body = ball.body_mut();
            body.position = Vector2D::new(edit.x + table::BALL_RADIUS, edit.y + table::BALL_RADIUS);
            body.velocity = Vector2D::new(edit.dx, edit.dy);
        }
    }
}

impl Snooker {
    /// Whether a ball at `position` would overlap no ball on the table.
    fn is_free(&self, position: Vector2D) -> bool {
        self.balls.iter().all(|ball| {
            ball.body().is_potted
                || (ball.body().position - position).length() >= table::BALL_DIAMETER
        })
    }

    fn is_valid_placement(&self, position: Vector2D) -> bool {
        table::is_in_d(position)
            && self.balls[1..]
                .iter()
                .map(|ball| ball.body())
                .filter(|body| !body.is_potted)
                .all(|body| (body.position - position).length() >= table::BALL_DIAMETER)
    }

    fn place_cue_ball(&mut self, position: Vector2D) {
        *self.balls[0].body_mut() = crate::Body::at(position);
        self.state = State::Aiming;
    }

    fn take_cue_ball_in_hand(&mut self) {
        self.balls[0].reset();
        self.balls[0].body_mut().is_potted = true;
        self.state = State::PlacingCueBall;
    }

    fn launch_cue_ball(&mut self, velocity: Vector2D) {
        self.balls[0].body_mut().velocity = velocity;
        self.state = State::BallsMoving;
    }

    fn record_event(&mut self, event: Event) {
        match event {
            Event::Contact(Kind::Cue, kind) | Event::Contact(kind, Kind::Cue) => {
                self.shot.first_hit.get_or_insert(kind);
            }
            Event::Contact(..) => {}
            Event::Potted(kind) => self.shot.potted.push(kind),
        }
    }

    fn find_free_position(&self, spot: Vector2D) -> Vector2D {
        Kind::COLOURS
            .into_iter()
            .rev()
            .filter_map(table::spot)
            .chain([1.0, -1.0].into_iter().flat_map(|sign| {
                (1..3600).map(move |distance| spot + Vector2D::new(sign * f64::from(distance), 0.0))
            }))
            .find(|&position| {
                table::distance_inside(position) > table::BALL_RADIUS + 1.0
                    && self.is_free(position)
            })
            .expect("candidate count exceeds the positions that 21 balls can cover")
    }

    fn finish_shot(&mut self) {
        let ruling = self.manager.judge(&std::mem::take(&mut self.shot));

        // Colours with a free spot are respotted first, then the others in descending value.
        let mut colours: Vec<(Kind, Vector2D)> = ruling
            .respot
            .iter()
            .filter_map(|&kind| Some((kind, table::spot(kind)?)))
            .collect();
        colours.sort_by_key(|&(kind, spot)| std::cmp::Reverse((self.is_free(spot), kind)));
        for (kind, spot) in colours {
            let position = if self.is_free(spot) {
                spot
            } else {
                self.find_free_position(spot)
            };
            if let Some(ball) = self.balls.iter_mut().find(|ball| ball.kind() == kind) {
                ball.reset();
                if position != spot {
                    ball.body_mut().position = position;
                }
            }
        }
        if self.manager.is_over() {
            self.state = State::FrameOver;
        } else if ruling.in_hand {
            self.take_cue_ball_in_hand();
        } else {
            self.state = State::Aiming;
        }
    }
}

/// Converts `hold_seconds` to a power from 0 to 1.
fn compute_power(hold_seconds: f64) -> f64 {
    let ratio = hold_seconds / SECONDS_TO_FULL_POWER;
    ratio.min(1.0)
}
