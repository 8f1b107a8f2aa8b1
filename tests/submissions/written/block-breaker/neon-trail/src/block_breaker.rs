//! The game: what it remembers, and what each tick and each click does.

use crate::ball::Ball;
use crate::board::Board;
use crate::paddle::Paddle;
use crate::status::Status;
use breakout_framework::*;

const LIVES: u32 = 3;

/// What the game is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    /// The ball rests on the paddle until a click.
    #[default]
    Serving,
    /// The ball is in flight.
    Playing,
}

/// The whole game.
#[derive(Debug, Default)]
pub struct BlockBreaker {
    state: State,
    status: Status,
    board: Board,
    paddle: Paddle,
    ball: Ball,
    is_endless: bool,
    particles: Vec<Particle>,
}

impl BlockBreaker {
    fn start_level(&mut self, level: u32, frame: &BreakoutFrame) {
        self.status.level = level;
        self.board = Board::new(frame);
        self.paddle = Paddle::new(level, frame);
        self.ball = Ball::new(level);
        self.wait_for_serve();
    }

    fn wait_for_serve(&mut self) {
        self.state = State::Serving;
        self.ball.rest_on(&self.paddle);
    }

    fn break_a_block(&mut self, frame: &BreakoutFrame) {
        if let Some(block) = self.board.remove_hit(&self.ball.bounds) {
            self.status.score += block.points();
            self.ball.dy = self.ball.dy.abs();
            for _ in 0..14 {
                self.particles.push(Particle {
                    origin: block.bounds.center(),
                    angle: frame.elapsed_seconds() + self.particles.len() as f64 * 0.45,
                    age: 0,
                    color: block.color,
                });
            }
            if self.is_endless && self.board.is_row_empty(block.row) {
                self.board.push_in_row(frame);
            }
            if self.board.is_empty() {
                self.start_level(self.status.level + 1, frame);
            }
        }
    }

    fn notice_a_lost_ball(&mut self, frame: &BreakoutFrame) {
        if self.ball.bounds.y > frame.height() + 30.0 && self.status.lives > 0 {
            self.status.lives -= 1;
            self.wait_for_serve();
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Block Breaker", 800, 600)
            .with_background(Color::rgb(8, 4, 24))
            .with_tick_rate(144)
            .with_option("level", "The level to start on")
            .with_option("mode", "classic, or continuous for rows without end")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.is_endless = crate::options::is_continuous(frame);
        self.status.lives = LIVES;
        self.start_level(crate::options::first_level(frame), frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, frame: &mut BreakoutFrame) {
        self.paddle.follow(x, frame);
        if let State::Serving = self.state {
            self.wait_for_serve();
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if self.state == State::Serving {
            self.state = State::Playing;
            self.ball.serve(frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.particles.retain_mut(|particle| {
            particle.age += 1;
            particle.age < 70
        });
        if self.state == State::Playing {
            self.ball.step();
            self.ball.bounce_off_walls(frame);
            self.ball.bounce_off_paddle(&self.paddle);
            self.break_a_block(frame);
            self.notice_a_lost_ball(frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.board.paint(g);
        for particle in &self.particles {
            let distance = particle.age as f64;
            g.set_color(particle.color.with_alpha(255 - particle.age * 3));
            g.fill(&Ellipse2D::circle(
                particle.origin.x + distance * particle.angle.cos(),
                particle.origin.y + distance * particle.angle.sin(),
                2.0,
            ));
        }
        self.paddle.paint(g);
        self.ball.paint(g);
        self.status.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.status.lives < 1
    }

    // The checks and the F6 inspector see your game through these two methods, which are written
    // for you. Keep them true if you change the fields.

    fn inspect(&self, state: &mut GameState) {
        for block in &self.board.blocks {
            state.add_entity("block", block.bounds, block.color);
        }
        state.add_entity("paddle", self.paddle.bounds, Color::WHITE);
        state
            .add_entity("ball", self.ball.bounds, Color::WHITE)
            .set_velocity(self.ball.dx, self.ball.dy);
        state.set_value("score", self.status.score as f64);
        state.set_value("lives", self.status.lives as f64);
        state.set_value("level", self.status.level as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = match edit.kind.as_str() {
            "block" => &mut self.board.blocks[edit.index].bounds,
            "paddle" => &mut self.paddle.bounds,
            _ => {
                self.ball.dx = edit.dx;
                self.ball.dy = edit.dy;
                &mut self.ball.bounds
            }
        };
        bounds.x = edit.x;
        bounds.y = edit.y;
    }
}

#[derive(Debug)]
struct Particle {
    origin: Point2D,
    angle: f64,
    age: u8,
    color: Color,
}
