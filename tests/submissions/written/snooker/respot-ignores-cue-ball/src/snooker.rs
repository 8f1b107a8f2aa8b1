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
const SOFTEST_SHOT: f64 = 200.0;
const HARDEST_SHOT: f64 = 7000.0;

const SECONDS_TO_FULL_POWER: f64 = 2.5;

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
        self.balls.push(Box::new(CueBall::new(position.cue_ball.unwrap_or(table::CUE_BALL_START))));
        for ball in &position.balls {
            self.balls.push(Box::new(ColouredBall::new(ball.kind, ball.place)));
        }
        self.manager = GameManager::new(&position);
        self.state =
            if position.cue_ball.is_some() { State::Aiming } else { State::PlacingCueBall };
        self.pointer = view::to_table(frame.mouse());
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        // Only the challenges use keys.
    }

    fn mouse_moved(&mut self, _x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer = view::to_table(frame.mouse());
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        match self.state {
            State::PlacingCueBall if self.is_valid_placement(self.pointer) => {
                *self.balls[0].body_mut() = crate::Body::at(self.pointer);
                self.state = State::Aiming;
            }
            State::Aiming => {
                self.power = Some(0.0);
            }
            _ => {}
        }
    }

    fn mouse_released(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button != MouseButton::Left {
            return;
        }
        let Some(power) = self.power.take() else { return };
        let direction = (self.pointer - self.balls[0].body().position).unit();
        if direction == Vector2D::ZERO {
            return;
        }
        self.balls[0].body_mut().velocity =
            direction * (SOFTEST_SHOT + (HARDEST_SHOT - SOFTEST_SHOT) * power);
        self.state = State::BallsMoving;
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        match self.state {
            State::Aiming => self.charge_shot(seconds),
            State::BallsMoving => self.simulate_shot(seconds),
            State::JudgingShot => self.finish_shot(frame),
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        view::draw_table(g, &self.table);
        view::draw_scoreboard(g, &self.manager.scoreboard());
        if self.state == State::Aiming {
            let origin = self.balls[0].body().position;
            let direction = (self.pointer - origin).unit();
            for index in 1..14 {
                let start = origin + direction * (45.0 * f64::from(index));
                view::draw_aim_line(g, start, start + direction * 25.0);
            }
        }
        for ball in self.balls.iter().rev() {
            ball.draw(g);
        }
        g.set_color(Color::WHITE);
        g.set_line_width(1.0);
        g.draw(&Rectangle2D::new(350.0, 588.0, 300.0, 12.0));
        g.fill(&Rectangle2D::new(350.0, 588.0, 300.0 * self.power.unwrap_or(0.0), 12.0));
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
    /// Whether the cue ball may be put down here.
    fn is_valid_placement(&self, target: Vector2D) -> bool {
        table::is_in_d(target) && is_clear(&self.balls[1..], target)
    }

    /// Adds something that the physics reported to `self.shot`.
    fn record_event(&mut self, event: Event) {
        match event {
            Event::Contact(Kind::Cue, other) | Event::Contact(other, Kind::Cue) => {
                self.shot.first_hit.get_or_insert(other);
            }
            Event::Potted(kind) => {
                self.shot.potted.push(kind);
            }
            Event::Contact(..) => {}
        }
    }

    /// Has the finished shot judged, does what the ruling says, and chooses the next state.
    fn finish_shot(&mut self, frame: &mut BreakoutFrame) {
        let ruling = self.manager.judge(&std::mem::take(&mut self.shot));
        self.respot_colours(&ruling.respot);
        if ruling.in_hand {
            self.balls[0].reset();
        }
        self.state = if self.manager.is_over() {
            State::FrameOver
        } else if ruling.in_hand {
            State::PlacingCueBall
        } else {
            State::Aiming
        };
    }
}

impl Snooker {
    fn charge_shot(&mut self, seconds: f64) {
        if let Some(power) = &mut self.power {
            *power = (*power + seconds / SECONDS_TO_FULL_POWER).min(1.0);
        }
    }

    fn simulate_shot(&mut self, seconds: f64) {
        for event in physics::advance(&mut self.balls, &self.table, seconds) {
            self.record_event(event);
        }
        if !self.balls.iter().any(|ball| ball.is_moving()) {
            self.state = State::JudgingShot;
        }
    }

    /// Restores `colours`: first those with a free spot, then the others in descending value.
    fn respot_colours(&mut self, colours: &[Kind]) {
        let mut displaced = Vec::new();
        for kind in Kind::COLOURS.into_iter().rev().filter(|kind| colours.contains(kind)) {
            let (Some(index), Some(spot)) =
                (self.balls.iter().position(|ball| ball.kind() == kind), table::spot(kind))
            else {
                continue;
            };
            if is_clear(&self.balls[1..], spot) {
                self.balls[index].reset();
            } else {
                displaced.push((index, spot));
            }
        }
        for (index, spot) in displaced {
            let target = self.find_free_position(spot);
            *self.balls[index].body_mut() = crate::Body::at(target);
        }
    }

    /// Returns an unoccupied position for a colour whose `spot` is covered.
    fn find_free_position(&self, spot: Vector2D) -> Vector2D {
        let spots = Kind::COLOURS.into_iter().rev().filter_map(table::spot);
        let upward = (spot.x as i32..(table::LENGTH - table::BALL_RADIUS) as i32)
            .chain((27..spot.x as i32).rev())
            .map(|x| Vector2D::new(f64::from(x), spot.y));
        spots.chain(upward).find(|&target| is_clear(&self.balls, target)).unwrap_or(spot)
    }
}

/// Whether a ball centred on `target` overlaps none of the unpotted `balls`.
fn is_clear(balls: &[Box<dyn Ball>], target: Vector2D) -> bool {
    balls
        .iter()
        .map(|ball| ball.body())
        .all(|body| body.is_potted || (body.position - target).length() >= table::BALL_DIAMETER)
}
