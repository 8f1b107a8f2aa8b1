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
const SOFTEST_SHOT: f64 = 150.0;
const HARDEST_SHOT: f64 = 6000.0; //= {{ 6000 if hardest_shot == 'any' else hardest_shot }}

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
}

impl BreakoutMvc for Snooker {
    fn settings(&self) -> Settings {
        view::settings()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let position = Position::chosen(frame);
        // Make a `Box::new(CueBall::new(..))` and a `ColouredBall` for each of `position.balls`.
        // Make the manager, and choose the state: is the cue ball in hand?
        todo!("step 4: set the table")
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {
        // Only the challenges use keys.
    }

    fn mouse_moved(&mut self, _x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer = view::to_table(frame.mouse());
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        // While aiming, `MouseButton::Left` starts to charge. Step 6 adds placing the cue ball.
        todo!("step 5: start to charge a shot")
    }

    fn mouse_released(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        // If the left button was charging a shot, send the cue ball towards the pointer.
        todo!("step 5: shoot")
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        // `match self.state`. While aiming, any power grows. While the balls move, call
        // `physics::advance`. Both go by `frame.seconds_per_tick()`. Later steps add more.
        todo!("step 5: let a tick pass")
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
        // Remember to start the next shot with an empty `Shot`. Step 13 brings colours back.
        todo!("step 12: finish the shot")
    }
}
