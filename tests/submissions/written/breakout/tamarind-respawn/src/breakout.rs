//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(36, 22, 14);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    respawn_ticks: u32,
    lives: Option<u32>,
    particles: Vec<Particle>,
}

impl Breakout {
    /// The blocks that are left.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The paddle.
    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// The ball.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Tamarind", 640, 500)
            .with_background(BACKGROUND)
            .with_tick_rate(50)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for index in 0..30u8 {
            let mut block = Block::new(56.0, 28.0, Color::rgb(210, 80 + index * 4, 40));
            block.set_position(
                13.0 + f64::from(index % 10) * 62.0,
                60.0 + f64::from(index / 10) * 34.0,
            );
            self.blocks.push(block);
        }
        self.paddle = Paddle::new(120.0, 16.0, Color::rgb(90, 180, 90));
        self.paddle.set_position(260.0, 440.0);
        self.lives = frame.allows_extras().then_some(3);
        self.spawn_ball();
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.particles.retain_mut(|particle| {
            particle.position.x += particle.dx;
            particle.position.y += particle.dy;
            particle.dy += 0.2;
            particle.ticks -= 1;
            particle.ticks > 0
        });
        if self.respawn_ticks > 0 {
            self.respawn_ticks -= 1;
            if self.respawn_ticks == 0 {
                self.spawn_ball();
            }
            return;
        }
        self.ball.step();
        if self.ball.bounds().bottom() >= frame.height() {
            self.respawn_ticks = 75;
            self.lives = self.lives.map(|lives| lives.saturating_sub(1));
            return;
        }
        self.ball.bounce_within_frame(frame);
        self.ball.bounce_off_bounds(&self.paddle);
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| self.ball.bounce_off_bounds(block))
        {
            let block = self.blocks.remove(index);
            for _ in 0..16 {
                self.particles.push(Particle {
                    position: block.bounds().center(),
                    dx: frame.random_between(-3.0, 3.0),
                    dy: frame.random_between(-3.0, 1.0),
                    ticks: 30,
                    color: block.color(),
                });
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for particle in &self.particles {
            g.set_color(particle.color.with_alpha(particle.ticks * 8));
            g.fill(&Rectangle2D::new(
                particle.position.x,
                particle.position.y,
                4.0,
                4.0,
            ));
        }
        for block in &self.blocks {
            block.paint(g);
        }
        self.paddle.paint(g);
        if self.respawn_ticks == 0 {
            self.ball.paint(g);
        }
        if let Some(lives) = self.lives {
            g.set_color(Color::WHITE);
            g.draw_string(&format!("Lives: {lives}"), 12.0, 24.0);
        }
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty() || self.lives == Some(0)
    }

    // The checks and the F6 inspector see your game through these two methods, which are written
    // for you. Keep them true if you change the fields.

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.bounds(), block.body().color);
        }
        state.add_entity("paddle", self.paddle.bounds(), self.paddle.body().color);
        if self.respawn_ticks > 0 {
            return;
        }
        state
            .add_entity("ball", self.ball.bounds(), self.ball.body().color)
            .set_velocity(self.ball.dx(), self.ball.dy());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let body = match edit.kind.as_str() {
            "block" => self.blocks[edit.index].body_mut(),
            "paddle" => self.paddle.body_mut(),
            _ => {
                let degrees = edit.dy.atan2(edit.dx).to_degrees();
                self.ball.set_direction(degrees, edit.dx.hypot(edit.dy));
                self.ball.body_mut()
            }
        };
        body.bounds.x = edit.x;
        body.bounds.y = edit.y;
    }
}

#[derive(Debug)]
struct Particle {
    position: Point2D,
    dx: f64,
    dy: f64,
    ticks: u8,
    color: Color,
}

impl Breakout {
    fn spawn_ball(&mut self) {
        let paddle = self.paddle.bounds();
        self.ball = Ball::new(14.0, Color::rgb(250, 245, 210));
        self.ball
            .set_position(paddle.center().x - 7.0, paddle.y - 20.0);
        self.ball
            .set_direction(if paddle.x < 300.0 { 303.0 } else { 233.0 }, 5.5);
    }
}
