//! The game: a state machine that joins the mouse, the physics and the rules.

use crate::physics::{self, Event};
use crate::{
    Ball, ColouredBall, CueBall, GameManager, Kind, Position, Shot, Table, Vector2D, table, view,
};
use breakout_framework::{BreakoutFrame, BreakoutMvc, Graphics2D, Key, MouseButton, Settings};

/// The cue ball's speed with an empty and a full power bar, in millimetres a second.
const SOFTEST_SHOT: f64 = 150.0;
const HARDEST_SHOT: f64 = 7000.0;

const SECONDS_TO_FULL_POWER: f64 = 1.6;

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
    /// From 0 to 1 while a shot is being charged, and `None` at other times.
    power: Option<f64>,
    /// What has happened so far in this shot.
    shot: Shot,
}

impl BreakoutMvc for Snooker {
    fn settings(&self) -> Settings {
        view::settings()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let position = Position::chosen(frame);
        self.balls = vec![Box::new(CueBall::new(
            position.cue_ball.unwrap_or(table::CUE_BALL_START),
        ))];
        for ball in &position.balls {
            self.balls
                .push(Box::new(ColouredBall::new(ball.kind, ball.place)));
        }
        self.manager = GameManager::new(&position);
        if position.cue_ball.is_some() {
            self.state = State::Aiming;
        } else {
            self.state = State::PlacingCueBall;
            self.bring_back(Kind::Cue);
        }
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // Only the challenges use keys.
    }

    fn mouse_moved(&mut self, _x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer = view::to_table(frame.mouse());
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        self.pointer = view::to_table(frame.mouse());
        match self.state {
            State::PlacingCueBall if self.may_place(self.pointer) => {
                self.balls[0].body_mut().position = self.pointer;
                self.state = State::Aiming;
            }
            State::Aiming => self.power = Some(0.0),
            _ => {}
        }
    }

    fn mouse_released(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        let Some(power) = self.power.take() else {
            return;
        };
        let cue_ball = self.balls[0].body_mut();
        let direction = (view::to_table(frame.mouse()) - cue_ball.position).unit();
        if direction != Vector2D::ZERO {
            cue_ball.velocity = direction * (SOFTEST_SHOT + power * (HARDEST_SHOT - SOFTEST_SHOT));
            self.state = State::BallsMoving;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        match self.state {
            State::Aiming => {
                self.power = self
                    .power
                    .map(|power| (power + seconds / SECONDS_TO_FULL_POWER).min(1.0));
            }
            State::BallsMoving => {
                for event in physics::advance(&mut self.balls, &self.table, seconds) {
                    self.note(event);
                }
                if !self.balls.iter().any(|ball| ball.is_moving()) {
                    self.state = State::JudgingShot;
                }
            }
            State::JudgingShot => self.finish_shot(),
            State::PlacingCueBall | State::FrameOver => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        view::draw_table(g, &self.table);
        view::draw_scoreboard(g, &self.manager.scoreboard());
        for ball in &self.balls {
            ball.draw(g);
        }
        let power = self.power.unwrap_or(0.0);
        view::draw_power_bar(g, power);
        if self.state == State::Aiming {
            let cue_ball = self.balls[0].body().position;
            view::draw_aim_line(g, cue_ball, self.pointer);
            view::draw_cue(g, cue_ball, self.pointer, power);
        }
    }

    fn is_game_over(&self) -> bool {
        self.state == State::FrameOver
    }

    fn inspect(&self, state: &mut breakout_framework::GameState) {
        use crate::{BallOn, Vector2D, table, view};
        use breakout_framework::{Color, Rectangle2D};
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

    fn apply_edit(&mut self, edit: &breakout_framework::StateEdit) {
        use crate::{Vector2D, table};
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
    /// Whether the cue ball may be put down here.
    fn may_place(&self, place: Vector2D) -> bool {
        table::is_in_d(place) && self.is_free(place, Kind::Cue)
    }

    /// Whether a ball of this kind would be clear of all the others here.
    fn is_free(&self, place: Vector2D, kind: Kind) -> bool {
        self.balls
            .iter()
            .filter(|ball| ball.kind() != kind && !ball.body().is_potted)
            .all(|ball| (ball.body().position - place).length() >= table::BALL_DIAMETER)
    }

    /// Resets a ball. If its place is covered, it goes to the nearest free one along the table.
    fn bring_back(&mut self, kind: Kind) {
        let Some(index) = self.balls.iter().position(|ball| ball.kind() == kind) else {
            return;
        };
        self.balls[index].reset();
        let home = self.balls[index].body().position;
        let free = (0..1000)
            .flat_map(|n| [n, -n])
            .map(|n| home + Vector2D::new(3.0 * f64::from(n), 0.0))
            .find(|&place| {
                table::distance_inside(place) > table::BALL_DIAMETER && self.is_free(place, kind)
            });
        self.balls[index].body_mut().position = free.unwrap_or(home);
    }

    /// Adds something that the physics reported to `self.shot`.
    fn note(&mut self, event: Event) {
        match event {
            Event::Contact(Kind::Cue, other) | Event::Contact(other, Kind::Cue) => {
                self.shot.first_hit.get_or_insert(other);
            }
            Event::Contact(..) => {}
            Event::Potted(kind) => self.shot.potted.push(kind),
        }
    }

    /// Has the finished shot judged, does what the ruling says, and chooses the next state.
    fn finish_shot(&mut self) {
        let ruling = self.manager.judge(&std::mem::take(&mut self.shot));
        for kind in ruling.respot {
            
        }
        self.state = if self.manager.is_over() {
            State::FrameOver
        } else if false {
            self.bring_back(Kind::Cue);
            State::PlacingCueBall
        } else {
            State::Aiming
        };
    }
}
