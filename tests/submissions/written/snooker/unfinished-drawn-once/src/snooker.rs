//! The game: a state machine that joins the mouse, the physics and the rules.

use crate::physics::{self, Event};
use crate::{
    Ball, ColouredBall, CueBall, GameManager, Kind, Position, Shot, Table, Vector2D, table, view,
};
use breakout_framework::{BreakoutFrame, BreakoutMvc, Graphics2D, Key, MouseButton, Settings};

/// The cue ball's speed with an empty and a full power bar, in millimetres a second.
const SOFTEST_SHOT: f64 = 150.0;
const HARDEST_SHOT: f64 = 6000.0;

const SECONDS_TO_FULL_POWER: f64 = 2.0;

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
    cue: Vector2D,
    velocity: Vector2D,
    others: Vec<(Kind, Vector2D)>,
}

impl BreakoutMvc for Snooker {
    fn settings(&self) -> Settings {
        view::settings()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let position = Position::chosen(frame);
        // Make a `Box::new(CueBall::new(..))` and a `ColouredBall` for each of `position.balls`.
        // Make the manager, and choose the state: is the cue ball in hand?
        self.cue = position.cue_ball.unwrap_or(Vector2D::new(600.0, 100.0));
        self.others = position.balls.iter().map(|b| (b.kind, b.place)).collect();
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // Only the challenges use keys.
    }

    fn mouse_moved(&mut self, _x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer = view::to_table(frame.mouse());
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        // While aiming, `MouseButton::Left` starts to charge. Step 6 adds placing the cue ball.
        self.power = Some(0.0);
    }

    fn mouse_released(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        // If the left button was charging a shot, send the cue ball towards the pointer.
        self.power = None;
        let (dx, dy) = (self.pointer.x - self.cue.x, self.pointer.y - self.cue.y);
        let length = dx.hypot(dy).max(1.0);
        self.velocity = Vector2D::new(dx / length * 8.0, dy / length * 8.0);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        // `match self.state`. While aiming, any power grows. While the balls move, call
        // `physics::advance`. Both go by `frame.seconds_per_tick()`. Later steps add more.
        self.cue = Vector2D::new(self.cue.x + self.velocity.x, self.cue.y + self.velocity.y);
    }

    fn paint(&self, g: &mut Graphics2D) {
        view::draw_table(g, &self.table);
        for &(kind, place) in &self.others {
            view::draw_ball(g, kind, place);
        }
        for i in 0..1 {
            let back = f64::from(i) * 9.0;
            let (x, y) = (
                self.cue.x - self.velocity.x * back,
                self.cue.y - self.velocity.y * back,
            );
            view::draw_ball(g, Kind::Cue, Vector2D::new(x, y));
            if self.velocity == Vector2D::default() {
                break;
            }
        }
    }

    fn is_game_over(&self) -> bool {
        self.state == State::FrameOver
    }

    fn inspect(&self, state: &mut breakout_framework::GameState) {
        use crate::{Vector2D, table, view};
        use breakout_framework::{Color, Rectangle2D};
        // The playing area is in pixels, so that the checks know where to point the mouse.
        let from = view::to_window(Vector2D::new(0.0, -table::HALF_WIDTH));
        let to = view::to_window(Vector2D::new(table::LENGTH, table::HALF_WIDTH));
        let area = Rectangle2D::new(from.x, from.y, to.x - from.x, to.y - from.y);
        state.add_entity("table", area, Color::GREEN);
        let mut add_ball = |kind: Kind, place: Vector2D, velocity: Option<Vector2D>| {
            let bounds = Rectangle2D::new(place.x, place.y, 0.0, 0.0).grown(table::BALL_RADIUS);
            let entity = state.add_entity(kind.name(), bounds, view::ball_color(kind));
            if let Some(velocity) = velocity {
                entity.set_velocity(velocity.x * 60.0, velocity.y * 60.0);
            }
        };
        add_ball(Kind::Cue, self.cue, Some(self.velocity));
        for &(kind, place) in &self.others {
            add_ball(kind, place, None);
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
            crate::BallOn::AnyColour => 0,
            crate::BallOn::Red => 1,
            crate::BallOn::InOrder(colour) => colour.value(),
        };
        state.set_value("ball on", ball_on.into());
    }

    fn apply_edit(&mut self, edit: &breakout_framework::StateEdit) {
        let place = Vector2D::new(edit.x + table::BALL_RADIUS, edit.y + table::BALL_RADIUS);
        if edit.kind == Kind::Cue.name() {
            self.cue = place;
            self.velocity = Vector2D::new(edit.dx / 60.0, edit.dy / 60.0);
        }
        let mut of_kind = self
            .others
            .iter_mut()
            .filter(|ball| ball.0.name() == edit.kind);
        if let Some(ball) = of_kind.nth(edit.index) {
            ball.1 = place;
        }
    }
}

impl Snooker {
    /// Whether the cue ball may be put down here.
    fn may_place(&self, place: Vector2D) -> bool {
        // It must be in the D, and clear of every other ball on the table.
        todo!("step 6: say whether the cue ball may go here")
    }

    /// Adds something that the physics reported to `self.shot`.
    fn note(&mut self, event: Event) {
        // Only the cue ball's first contact counts, and it may be either ball of the pair.
        todo!("step 12: remember what happened")
    }

    /// Has the finished shot judged, does what the ruling says, and chooses the next state.
    fn finish_shot(&mut self) {
        // Remember to start the next shot with an empty `Shot`.
        todo!("step 12: finish the shot")
    }
}
