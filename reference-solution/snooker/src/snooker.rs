//! The game: a state machine that joins the mouse, the physics and the rules.

use crate::aim::Aim;
use crate::physics::{self, Event};
use crate::spotting::is_free;
use crate::{
    Ball, BallOn, ColouredBall, CueBall, GameManager, Kind, PlacedBall, Position, Shot, Table,
    Vector2D, referee, table, view,
};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Rectangle2D,
    Settings, StateEdit,
};

/// The cue ball's speed with an empty and a full power bar, in millimetres a second.
const SOFTEST_SHOT: f64 = 120.0;
const HARDEST_SHOT: f64 = 7500.0; //= {{ 7500 if hardest_shot == 'any' else hardest_shot }}

const SECONDS_TO_FULL_POWER: f64 = 2.0;

const REFUSED: Color = Color::rgb(255, 120, 100);

/// The cue ball's index in the list of balls.
const CUE_BALL: usize = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    PlacingCueBall,
    /// `power` is `None` until the button goes down, and then grows from 0 to 1.
    Aiming {
        power: Option<f64>,
    },
    BallsMoving,
    JudgingShot,
    FrameOver,
}

const AIMING: State = State::Aiming { power: None };

/// A frame of snooker between two players who share a mouse.
#[derive(Default)]
pub struct Snooker {
    table: Table,
    balls: Vec<Box<dyn Ball>>,
    manager: GameManager,
    state: State,
    pointer: Vector2D,
    shot: Shot,
    /// The colour that the striker has named with a key, whatever they aim at.
    declared: Option<Kind>,
    /// Whether the cue ball has been in hand since the last shot, and so may be picked up again.
    is_in_hand: bool,
}

impl BreakoutMvc for Snooker {
    fn settings(&self) -> Settings {
        view::settings()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let position = Position::chosen(frame);
        let cue_ball = CueBall::new(position.cue_ball.unwrap_or_default());
        self.balls = vec![Box::new(cue_ball)];
        for ball in &position.balls {
            let ball = ColouredBall::new(ball.kind, ball.place);
            self.balls.push(Box::new(ball));
        }
        self.manager = GameManager::new(&position);
        self.pointer = view::to_table(frame.mouse());
        self.begin_turn(position.cue_ball.is_none());
    }

    fn key_pressed(&mut self, key: Key, _frame: &mut BreakoutFrame) {
        match (self.state, key) {
            (State::Aiming { .. }, Key::Escape) => self.take_back(),
            (State::PlacingCueBall | AIMING, Key::Char('a')) if self.manager.may_ask_again() => {
                self.manager.ask_again();
                self.begin_turn(self.is_in_hand);
            }
            (State::PlacingCueBall | State::Aiming { .. }, Key::Char(sign)) => {
                let is_named = |kind: &Kind| sign.to_digit(10) == Some(kind.value());
                if sign.is_ascii_digit() {
                    self.declared = Kind::COLOURS.into_iter().find(is_named);
                    self.nominate();
                }
            }
            _ => {}
        }
    }

    fn mouse_moved(&mut self, _x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.pointer = view::to_table(frame.mouse());
        match self.state {
            State::PlacingCueBall => self.carry_cue_ball(),
            State::Aiming { .. } => self.nominate(),
            _ => {}
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        match (self.state, button) {
            (State::PlacingCueBall, MouseButton::Left) if self.may_place() => {
                self.carry_cue_ball();
                self.state = AIMING;
            }
            (AIMING, MouseButton::Left) => self.state = State::Aiming { power: Some(0.0) },
            (State::Aiming { .. }, MouseButton::Right) => self.take_back(),
            _ => {}
        }
    }

    fn mouse_released(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if let (State::Aiming { power: Some(power) }, MouseButton::Left) = (self.state, button) {
            self.strike(power);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        match &mut self.state {
            State::Aiming { power: Some(power) } => {
                *power = (*power + seconds / SECONDS_TO_FULL_POWER).min(1.0);
            }
            State::BallsMoving => self.roll(seconds),
            State::JudgingShot => self.judge(frame.random_index(2)),
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        let mut board = self.manager.scoreboard();
        board.message = format!("{} {}", board.message, self.advice()).trim().into();
        view::draw_table(g, &self.table);
        view::draw_scoreboard(g, &board);
        for ball in &self.balls {
            ball.draw(g);
        }
        let mut shown_power = 0.0;
        if let State::Aiming { power } = self.state {
            shown_power = power.unwrap_or(0.0);
            self.aim().draw(g);
            view::draw_cue(g, self.cue_ball(), self.pointer, shown_power);
        } else if self.state == State::PlacingCueBall && !self.may_place() {
            view::draw_ring(g, self.pointer, REFUSED);
        }
        view::draw_power_bar(g, shown_power);
    }

    fn is_game_over(&self) -> bool {
        self.state == State::FrameOver
    }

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
    fn cue_ball(&self) -> Vector2D {
        self.balls[CUE_BALL].body().position
    }

    /// The balls that are on the table.
    fn standing(&self) -> Vec<PlacedBall> {
        let on_table = self.balls.iter().filter(|ball| !ball.body().is_potted);
        on_table
            .map(|ball| PlacedBall {
                kind: ball.kind(),
                place: ball.body().position,
            })
            .collect()
    }

    fn aim(&self) -> Aim {
        Aim::new(self.cue_ball(), self.pointer, &self.standing(), &self.table)
    }

    fn begin_turn(&mut self, in_hand: bool) {
        self.is_in_hand = in_hand;
        self.declared = None;
        self.state = AIMING;
        if in_hand {
            self.state = State::PlacingCueBall;
            self.balls[CUE_BALL].reset();
            self.balls[CUE_BALL].body_mut().is_potted = !self.has_room(self.cue_ball());
            self.carry_cue_ball();
        }
        self.nominate();
    }

    fn has_room(&self, place: Vector2D) -> bool {
        let mut others = self.standing();
        others.retain(|ball| ball.kind != Kind::Cue);
        is_free(place, &others)
    }

    fn may_place(&self) -> bool {
        table::is_in_d(self.pointer) && self.has_room(self.pointer)
    }

    /// The cue ball in hand follows the pointer wherever it could be put down.
    fn carry_cue_ball(&mut self) {
        if self.may_place() {
            self.balls[CUE_BALL].reset();
            self.balls[CUE_BALL].body_mut().position = self.pointer;
        }
    }

    /// Gives up a shot that is being charged, or else picks up a cue ball that was in hand.
    fn take_back(&mut self) {
        let picks_up = self.state == AIMING && self.is_in_hand;
        self.state = if picks_up {
            State::PlacingCueBall
        } else {
            AIMING
        };
    }

    /// The colour that is aimed at needs no naming, but a free ball does.
    fn nominate(&mut self) {
        let mut choice = self.declared;
        if choice.is_none() && self.manager.ball_on() == BallOn::AnyColour {
            choice = self.aim().ball.map(|ball| ball.kind);
        }
        self.manager.nominate(choice);
    }

    fn strike(&mut self, power: f64) {
        let direction = (self.pointer - self.cue_ball()).unit();
        if direction == Vector2D::ZERO {
            self.state = AIMING;
            return;
        }
        // Squared, so that most of the bar is for the gentle shots that need the finest touch.
        let speed = SOFTEST_SHOT + (HARDEST_SHOT - SOFTEST_SHOT) * power * power;
        self.nominate();
        self.balls[CUE_BALL].body_mut().velocity = direction * speed;
        self.state = State::BallsMoving;
    }

    fn roll(&mut self, seconds: f64) {
        let mut instants: Vec<Vec<(Kind, Kind)>> = Vec::new();
        for event in physics::advance(&mut self.balls, &self.table, seconds) {
            match event {
                Event::Contact(first, second) => instants.push(vec![(first, second)]),
                Event::AlsoContact(first, second) => {
                    if let Some(pairs) = instants.last_mut() {
                        pairs.push((first, second));
                    }
                }
                Event::Potted(kind) => self.shot.potted.push(kind),
                Event::Cushion(_) => {}
            }
        }
        for pairs in instants {
            self.shot.note_contacts(&pairs);
        }
        if !self.balls.iter().any(|ball| ball.is_moving()) {
            self.state = State::JudgingShot;
        }
    }

    fn judge(&mut self, toss: usize) {
        let (shot, standing) = (std::mem::take(&mut self.shot), self.standing());
        let arrangement = referee::settle(&mut self.manager, shot, standing, toss);
        for spotted in arrangement.spotted {
            for ball in (self.balls.iter_mut()).filter(|ball| ball.kind() == spotted.kind) {
                ball.reset();
                ball.body_mut().position = spotted.place;
            }
        }
        self.begin_turn(arrangement.in_hand);
        if self.manager.is_over() {
            self.state = State::FrameOver;
        }
    }

    fn advice(&self) -> String {
        let mut advice = match self.state {
            State::BallsMoving | State::JudgingShot | State::FrameOver => return String::new(),
            State::Aiming { power: Some(_) } => "Let go to shoot, or right-click to think again.",
            _ if self.manager.has_free_ball() => "Free ball: name it with a key from 2 to 7.",
            State::PlacingCueBall => "Click in the D to place the cue ball.",
            _ if self.manager.ball_on() == BallOn::AnyColour => {
                "Aim at a colour to nominate it, or name it with a key from 2 to 7."
            }
            _ => "Aim, hold the button for power, and let go.",
        }
        .to_owned();
        if self.manager.may_ask_again() {
            advice += " Press A to make your opponent play again.";
        }
        advice
    }
}
