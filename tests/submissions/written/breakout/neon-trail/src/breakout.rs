//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(8, 4, 24);
const ROW_COLORS: [Color; 5] = [
    Color::rgb(255, 40, 140),
    Color::rgb(255, 120, 40),
    Color::rgb(240, 230, 50),
    Color::rgb(60, 255, 120),
    Color::rgb(160, 90, 255),
];
const PADDLE_WIDTH: f64 = 130.0;
const MAX_SPEED: f64 = 8.0;
const TRAIL_LENGTH: usize = 14;

#[derive(Debug)]
struct Particle {
    position: Point2D,
    dx: f64,
    dy: f64,
    remaining_ticks: u8,
    color: Color,
}

fn paint_glow(g: &mut Graphics2D, shape: &impl MovableShape) {
    for margin in [9.0, 6.0, 3.0] {
        g.set_color(shape.color().with_alpha(28));
        g.fill(&RoundRectangle2D::new(shape.bounds().grown(margin), 14.0));
    }
}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    trail: std::collections::VecDeque<Point2D>,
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

    /// Removes the first block that intersects `area`, and returns whether there was one.
    fn remove_hit_block(&mut self, area: Rectangle2D, frame: &mut BreakoutFrame) -> bool {
        let Some(index) = self.blocks.iter().position(|block| block.bounds().intersects(&area)) else {
            return false;
        };
        let block = self.blocks.swap_remove(index);
        for _ in 0..16 {
            self.particles.push(Particle {
                position: block.bounds().center(),
                dx: frame.random_between(-4.0, 4.0),
                dy: frame.random_between(-3.0, 2.0),
                remaining_ticks: 30,
                color: block.color(),
            });
        }
        true
    }

    /// Sends a falling ball up at 20 to 60 degrees from the vertical, according to its offset from the paddle's centre.
    fn bounce_off_paddle(&mut self) {
        let ball = self.ball.bounds();
        let paddle = self.paddle.bounds();
        if self.ball.dy() > 0.0 && ball.intersects(&paddle) && ball.center().y < paddle.bottom() {
            let offset = ((ball.center().x - paddle.center().x) / (paddle.width / 2.0)).clamp(-1.0, 1.0);
            let speed = (self.ball.dx().hypot(self.ball.dy()) * 1.03).min(MAX_SPEED);
            self.ball
                .set_direction(270.0 + 20.0_f64.copysign(offset) + offset * 40.0, speed);
        }
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Neon", 800, 600)
            .with_background(BACKGROUND)
            .with_tick_rate(60)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for (row, color) in ROW_COLORS.into_iter().enumerate() {
            for column in 0..6 {
                let mut block = Block::new(108.0, 24.0, color);
                block.set_position(46.0 + column as f64 * 120.0, 80.0 + row as f64 * 36.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(PADDLE_WIDTH, 14.0, Color::CYAN);
        self.paddle.set_position((frame.width() - PADDLE_WIDTH) / 2.0, 540.0);
        self.ball = Ball::new(14.0, Color::WHITE);
        self.ball.set_position(393.0, 520.0);
        self.ball.set_direction(frame.random_between(295.0, 320.0), 5.0);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if frame.is_key_down(Key::Left) {
            self.paddle.move_left(frame);
        }
        if frame.is_key_down(Key::Right) {
            self.paddle.move_right(frame);
        }
        let previous = self.ball.bounds();
        self.trail.push_front(previous.center());
        self.trail.truncate(TRAIL_LENGTH);
        let (dx, dy) = (self.ball.dx(), self.ball.dy());
        if self.remove_hit_block(previous.moved(0.0, dy), frame) {
            self.ball.set_velocity(dx, -dy);
            self.ball.set_position(previous.x, previous.y);
        } else if self.remove_hit_block(previous.moved(dx, dy), frame) {
            self.ball.set_velocity(-dx, dy);
            self.ball.set_position(previous.x, previous.y + dy);
        } else {
            self.ball.step();
        }
        self.ball.bounce_within_frame(frame);
        self.bounce_off_paddle();
        self.particles.retain_mut(|particle| {
            particle.position.x += particle.dx;
            particle.position.y += particle.dy;
            particle.dy += 0.15;
            particle.remaining_ticks -= 1;
            particle.remaining_ticks > 0
        });
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(36, 20, 70));
        for index in 0..20 {
            let offset = index as f64 * 40.0;
            g.draw_line(offset, 0.0, offset, 600.0);
            g.draw_line(0.0, offset, 800.0, offset);
        }
        for block in &self.blocks {
            paint_glow(g, block);
        }
        for particle in &self.particles {
            g.set_color(particle.color.with_alpha(particle.remaining_ticks * 8));
            g.fill(&Ellipse2D::circle(particle.position.x, particle.position.y, 2.5));
        }
        for (age, point) in self.trail.iter().enumerate() {
            g.set_color(Color::WHITE.with_alpha(112 - age as u8 * 8));
            g.fill(&Ellipse2D::circle(point.x, point.y, 7.0 - age as f64 * 0.4));
        }
        for block in &self.blocks {
            block.paint(g);
        }
        paint_glow(g, &self.paddle);
        self.paddle.paint(g);
        paint_glow(g, &self.ball);
        self.ball.paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty()
    }

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.bounds(), block.body().color);
        }
        state.add_entity("paddle", self.paddle.bounds(), self.paddle.body().color);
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
