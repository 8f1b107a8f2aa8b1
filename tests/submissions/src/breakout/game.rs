//! The state of the game, its set-up and its controls.

use super::faults::Bug;
use super::kinds::{Dead, Keys, Pattern, Scenery, Serve};
use super::traits::Traits;
use crate::bricks::{Decor, Quirk};
use breakout_framework::*;

#[derive(Clone, Copy)]
pub struct Brick {
    pub bounds: Rectangle2D,
    pub row: usize,
    pub number: usize,
    pub hits: u32,
    /// The tick at which it was broken.
    pub broken_at: Option<u64>,
}

/// Where the ball is in its life.
#[derive(Clone, Copy, PartialEq)]
pub enum Flight {
    Waiting(u32),
    Flying,
    Away(u32),
}

pub struct Game {
    pub traits: Traits,
    pub bug: Option<Bug>,
    pub bricks: Vec<Brick>,
    pub total: usize,
    pub paddle: Rectangle2D,
    pub paddle_speed: f64,
    pub ball: Rectangle2D,
    pub dx: f64,
    pub dy: f64,
    pub flight: Flight,
    pub trail: Vec<Rectangle2D>,
    pub tick: u64,
    pub last_break: Option<(u64, Point2D)>,
    pub misses: u32,
    pub returns: u32,
    pub decor: Decor,
    pub has_begun: bool,
    is_paused: bool,
}

impl Game {
    pub fn new(traits: Traits, bug: Option<Bug>) -> Game {
        Game {
            decor: Decor::new(traits.quirks, traits.tick_rate),
            has_begun: false,
            is_paused: false,
            traits,
            bug,
            bricks: Vec::new(),
            total: 0,
            paddle: Rectangle2D::default(),
            paddle_speed: 0.0,
            ball: Rectangle2D::default(),
            dx: 0.0,
            dy: 0.0,
            flight: Flight::Flying,
            trail: Vec::new(),
            tick: 0,
            last_break: None,
            misses: 0,
            returns: 0,
        }
    }

    pub fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    pub fn does(&self, quirk: Quirk) -> bool {
        self.traits.quirks.has(quirk)
    }

    pub fn standing(&self) -> usize {
        self.bricks
            .iter()
            .filter(|brick| brick.broken_at.is_none())
            .count()
    }

    /// A game that moves its dead blocks away, or shrinks them, would go on listing them.
    fn is_listed(&self, brick: &Brick) -> bool {
        brick.broken_at.is_none() || matches!(self.traits.dead, Dead::MovedAway | Dead::Shrunk)
    }

    fn lay_bricks(&mut self, frame: &mut BreakoutFrame) {
        let Traits {
            board,
            block: [width, height],
            gap,
            grid_top,
            ..
        } = self.traits;
        let (mut columns, mut rows) = (self.traits.columns, 30 / self.traits.columns);
        let (mut pitch_x, mut pitch_y) = (width + gap, height + gap);
        let mut left = board.center().x - (columns as f64 * pitch_x - gap) / 2.0;
        let (mut top, mut width) = (board.y + grid_top, width);
        let mut stagger = 0.0;
        let lot = if self.traits.pattern == Pattern::ByLot {
            frame.random_index(3)
        } else {
            0
        };
        if self.traits.pattern == Pattern::Staggered || lot == 1 {
            (width, pitch_x) = ((width * 0.85).floor(), (width * 0.85).floor() + gap);
            stagger = pitch_x / 2.0;
        } else if lot == 2 && rows <= 3 {
            pitch_y *= 2.0;
        }
        match self.bug {
            Some(Bug::RowMissing) => rows -= 1,
            Some(Bug::ExtraColumn) => {
                (columns, width, pitch_x) = (columns + 1, width * 0.8, pitch_x * 0.8)
            }
            Some(Bug::RowsStacked) => pitch_y = 0.0,
            Some(Bug::ColumnsOverlap) => pitch_x = width * 0.6,
            Some(Bug::ColumnOffScreen) => {
                left += frame.width() - left - (columns - 1) as f64 * pitch_x
            }
            Some(Bug::GridAtTheBottom) => top = frame.height() * 0.55,
            _ => {}
        }
        let count = columns * rows + usize::from(self.has(Bug::OneBlockExtra))
            - usize::from(self.has(Bug::OneBlockMissing));
        for number in 0..count {
            let (row, column) = match self.traits.pattern {
                Pattern::Pyramid => place_in_pyramid(number),
                _ => (number / columns, (number % columns) as f64),
            };
            let x = left + column * pitch_x + stagger * (row % 2) as f64;
            let bounds = Rectangle2D::new(x, top + row as f64 * pitch_y, width, height);
            self.bricks.push(Brick {
                bounds,
                row,
                number,
                hits: 0,
                broken_at: None,
            });
        }
        self.total = count;
    }

    pub fn new_ball(&mut self, frame: &mut BreakoutFrame) {
        let Traits {
            ball: [width, height],
            speed,
            ..
        } = self.traits;
        self.ball = Rectangle2D::new(0.0, self.paddle.y - height - 2.0, width, height);
        self.rest_ball_on_paddle();
        let angle = if self.traits.serves_at_random {
            frame.random_between(-20.0, 20.0) * 0.7
        } else {
            0.0
        };
        let (sin, cos) = (self.traits.angle + angle).to_radians().sin_cos();
        (self.dx, self.dy) = (
            if self.has(Bug::BallOnlyVertical) {
                0.0
            } else {
                speed * cos
            },
            speed * sin,
        );
        if self.does(Quirk::ServesFromTheMiddle) {
            self.ball.y = self.traits.board.y + 0.62 * self.traits.board.height - height;
            self.ball.x = self.traits.board.center().x;
            self.dy = -self.dy;
        }
        self.flight = match self.traits.serve {
            Serve::AtOnce => Flight::Flying,
            Serve::Countdown => Flight::Waiting(3 * self.traits.tick_rate),
            _ => Flight::Waiting(u32::MAX),
        };
        self.trail.clear();
    }

    pub fn rest_ball_on_paddle(&mut self) {
        let board = self.traits.board;
        self.ball.x = (self.paddle.center().x - self.ball.width / 2.0)
            .clamp(board.x, board.right() - self.ball.width);
    }

    fn serve_if(&mut self, serve: Serve) {
        if self.traits.serve == serve && matches!(self.flight, Flight::Waiting(_)) {
            self.flight = Flight::Flying;
        }
    }

    fn slide(&mut self, distance: f64) {
        if self.is_paused || self.does(Quirk::PaddleWaits) && self.flight != Flight::Flying {
            return;
        }
        let (low, x) = (self.traits.board.x, self.paddle.x);
        let high = self.traits.board.right() - self.paddle.width;
        let to = x + distance;
        self.paddle.x = match self.bug {
            Some(Bug::PaddleMovesUp) => {
                return self.paddle.y = (self.paddle.y + distance).clamp(
                    self.traits.board.height * 0.7,
                    self.traits.board.bottom() - 20.0,
                );
            }
            Some(Bug::NoLimits) => to,
            Some(Bug::NoLeftLimit) => to.min(high),
            Some(Bug::PaddleWidthForgotten) => to.clamp(low, high + self.paddle.width),
            Some(Bug::TestThenMove) if distance < 0.0 && x > low || distance > 0.0 && x < high => {
                to
            }
            Some(Bug::TestThenMove) => x,
            Some(Bug::OvershootUndone) if x < low || x > high => x.clamp(low, high),
            Some(Bug::OvershootUndone) => to,
            Some(Bug::PaddleWraps) if to < low => high,
            Some(Bug::PaddleWraps) if to > high => low,
            Some(Bug::SticksAtEdge) if x <= low || x >= high => x,
            _ if self.traits.stops_short && !(low..=high).contains(&to) => x,
            _ => to.clamp(low, high),
        };
    }

    /// Which way a key is taken to point.
    fn direction(&self, key: Key) -> f64 {
        let sign = f64::from(key == Key::Right) - f64::from(key == Key::Left);
        match self.bug {
            Some(Bug::KeysDead) => 0.0,
            Some(Bug::KeysSwapped) => -sign,
            Some(Bug::LeftDead) => sign.max(0.0),
            Some(Bug::RightDead) => sign.min(0.0),
            Some(Bug::BothKeysGoLeft) => -sign.abs(),
            _ => sign,
        }
    }

    fn step_paddle(&mut self, frame: &BreakoutFrame) {
        let glide = (self.traits.stride / 2.0).max(4.0);
        let held: f64 = [Key::Left, Key::Right]
            .iter()
            .filter(|key| frame.is_key_down(**key))
            .map(|key| self.direction(*key))
            .sum();
        let distance = match self.traits.keys {
            Keys::AtThePress => return,
            Keys::Queued => std::mem::take(&mut self.paddle_speed) * self.traits.stride,
            Keys::UntilRelease | Keys::Latched => self.paddle_speed * glide,
            Keys::Polled => held * glide,
            Keys::Inertia => {
                self.paddle_speed = 0.7 * self.paddle_speed + 0.3 * held * glide;
                if self.paddle_speed.abs() < 0.3 {
                    0.0
                } else {
                    self.paddle_speed
                }
            }
        };
        self.slide(distance);
    }
}

/// The row and the column, in rows of 10, 8, 6, 4 and 2.
fn place_in_pyramid(number: usize) -> (usize, f64) {
    let starts = [0, 10, 18, 24, 28];
    let row = starts.partition_point(|start| *start <= number) - 1;
    (row, (number - starts[row] + row) as f64)
}

impl BreakoutMvc for Game {
    fn settings(&self) -> Settings {
        let settings = Settings::new("Breakout", self.traits.window[0], self.traits.window[1])
            .with_tick_rate(self.traits.tick_rate);
        match self.traits.scenery {
            Scenery::Fill => settings,
            _ => settings.with_background(self.traits.background),
        }
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lay_bricks(frame);
        let Traits {
            board,
            paddle: [width, height],
            paddle_lift,
            ..
        } = self.traits;
        self.paddle = Rectangle2D::new(
            board.center().x - width / 2.0,
            board.bottom() - paddle_lift - height,
            width,
            height,
        );
        self.new_ball(frame);
        if self.does(Quirk::Greeting) {
            frame.show_message("Clear all the blocks!");
        }
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Space if self.does(Quirk::SpacePauses) && self.flight == Flight::Flying => {
                return self.is_paused = !self.is_paused;
            }
            Key::Space => return self.serve_if(Serve::Space),
            Key::Left | Key::Right => self.serve_if(Serve::Arrow),
            _ => return,
        }
        assert!(
            !self.has(Bug::PanicOnKey),
            "attempt to subtract with overflow"
        );
        if self.has(Bug::BallMovesOnKeysOnly) {
            self.fly(frame);
        }
        match self.traits.keys {
            Keys::AtThePress => self.slide(self.direction(key) * self.traits.stride),
            Keys::Queued | Keys::UntilRelease | Keys::Latched => {
                self.paddle_speed = self.direction(key)
            }
            Keys::Polled | Keys::Inertia => {}
        }
    }

    fn key_released(&mut self, key: Key, _: &mut BreakoutFrame) {
        if self.traits.keys == Keys::UntilRelease && self.direction(key) == self.paddle_speed {
            self.paddle_speed = 0.0;
        }
    }

    fn mouse_pressed(&mut self, _: MouseButton, _: &mut BreakoutFrame) {
        self.serve_if(Serve::Click);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        assert!(
            !self.has(Bug::PanicInStep),
            "called `Option::unwrap()` on a `None` value"
        );
        if self.is_paused {
            return;
        }
        let is_flying = self.flight == Flight::Flying;
        self.tick += 1;
        self.has_begun |= is_flying;
        self.decor.step(is_flying.then_some(self.ball));
        self.step_paddle(frame);
        match self.flight {
            Flight::Waiting(0) => self.flight = Flight::Flying,
            Flight::Waiting(ticks) => {
                self.flight = Flight::Waiting(ticks - 1);
                if !self.does(Quirk::ServesFromTheMiddle) {
                    self.rest_ball_on_paddle();
                }
            }
            Flight::Away(0) => self.new_ball(frame),
            Flight::Away(ticks) => self.flight = Flight::Away(ticks - 1),
            Flight::Flying
                if self.has(Bug::BallNeverStepped) || self.has(Bug::BallMovesOnKeysOnly) => {}
            Flight::Flying => self.fly(frame),
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.paint_everything(g);
    }

    fn is_game_over(&self) -> bool {
        let left = self.standing();
        match self.bug {
            Some(Bug::NeverOver) => false,
            Some(Bug::OverAtOnce) => left > 0,
            Some(Bug::OverAtFirstBlock) => left < self.total,
            Some(Bug::OverAtHalf) => left <= self.total / 2,
            Some(Bug::OverWithOneLeft) => left <= 1,
            Some(Bug::OverAtTheFloor) => left == 0 || self.misses > 0,
            Some(Bug::PanicWhenCleared) if left == 0 => {
                panic!("index out of bounds: the len is 0 but the index is 0")
            }
            _ => left == 0,
        }
    }

    fn inspect(&self, state: &mut GameState) {
        for brick in self.bricks.iter().filter(|brick| self.is_listed(brick)) {
            let bounds = match (brick.broken_at, self.traits.dead) {
                (Some(_), Dead::MovedAway) => Rectangle2D {
                    x: -1000.0,
                    ..brick.bounds
                },
                (Some(_), Dead::Shrunk) => Rectangle2D {
                    width: 0.0,
                    height: 0.0,
                    ..brick.bounds
                },
                _ => brick.bounds,
            };
            state.add_entity("block", bounds, self.brick_color(brick));
        }
        state.add_entity("paddle", self.paddle, self.paddle_color());
        if !matches!(self.flight, Flight::Away(_)) || self.traits.draw_order.is_multiple_of(2) {
            (state.add_entity("ball", self.ball, self.ball_color())).set_velocity(self.dx, self.dy);
        }
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = match edit.kind.as_str() {
            "block" => {
                let mut listed =
                    (0..self.bricks.len()).filter(|&index| self.is_listed(&self.bricks[index]));
                let index = listed
                    .nth(edit.index)
                    .expect("the edit names a listed block");
                &mut self.bricks[index].bounds
            }
            "paddle" => &mut self.paddle,
            _ => {
                (self.dx, self.dy) = (edit.dx, edit.dy);
                &mut self.ball
            }
        };
        (bounds.x, bounds.y) = (edit.x, edit.y);
    }
}
