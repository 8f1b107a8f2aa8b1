//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const COUNTDOWN: u32 = 90;
const TRAIL: usize = 10;

/// A chip of a broken block.
#[derive(Debug)]
struct Spark {
    at: Point2D,
    dx: f64,
    dy: f64,
    life: u8,
    color: Color,
}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    age: u32,
    stars: Vec<Point2D>,
    trail: Vec<Rectangle2D>,
    sparks: Vec<Spark>,
    ghosts: Vec<(Block, u8)>,
    glow: u8,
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

    fn explode(&mut self, block: Block, frame: &mut BreakoutFrame) {
        for _ in 0..14 {
            self.sparks.push(Spark {
                at: block.bounds().center(),
                dx: frame.random_between(-5.0, 5.0),
                dy: frame.random_between(-6.0, 2.0),
                life: 24,
                color: block.color(),
            });
        }
        self.ghosts.push((block, 8));
    }

    fn animate(&mut self, frame: &BreakoutFrame) {
        self.age += 1;
        self.glow = self.glow.saturating_sub(1);
        for (i, star) in self.stars.iter_mut().enumerate() {
            star.y = (star.y + 0.4 * (1 + i % 3) as f64) % frame.height();
        }
        for spark in &mut self.sparks {
            spark.at.x += spark.dx;
            spark.at.y += spark.dy;
            spark.dy += 0.5;
            spark.life -= 1;
        }
        self.sparks.retain(|spark| spark.life > 0);
        for (_, life) in &mut self.ghosts {
            *life -= 1;
        }
        self.ghosts.retain(|(_, life)| *life > 0);
        for block in &mut self.blocks {
            let wave = (f64::from(self.age) * 0.1 + block.bounds().x * 0.01).sin();
            block.set_color(Color::rgb(
                240,
                (110.0 + 60.0 * wave) as u8,
                block.bounds().y as u8,
            ));
        }
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("NEON BREAKOUT", 720, 540)
            .with_tick_rate(30)
            .with_background(Color::rgb(10, 8, 30))
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for row in 0..3 {
            for column in 0..10 {
                let mut block = Block::new(64.0, 26.0, Color::rgb(240, 110, 60 + row * 32));
                block.set_position(13.0 + column as f64 * 70.0, 60.0 + row as f64 * 32.0);
                self.blocks.push(block);
            }
        }
        for _ in 0..45 {
            self.stars.push(Point2D::new(
                frame.random_between(0.0, frame.width()),
                frame.random_between(0.0, frame.height()),
            ));
        }
        self.paddle = Paddle::new(116.0, 14.0, Color::CYAN);
        self.paddle.set_position(302.0, frame.height() - 50.0);
        self.ball = Ball::new(15.0, Color::WHITE);
        self.ball.set_position(352.5, frame.height() - 72.0);
        self.ball
            .set_direction(frame.random_between(295.0, 320.0), 9.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        match key {
            Key::Left => self.paddle.move_left(frame),
            Key::Right => self.paddle.move_right(frame),
            _ => {}
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.animate(frame);
        if self.age < COUNTDOWN {
            return;
        }
        self.trail.push(self.ball.bounds());
        if self.trail.len() > TRAIL {
            self.trail.remove(0);
        }
        self.ball.step();
        self.ball.bounce_within_frame(frame);
        if self.ball.bounce_off_bounds(&self.paddle) {
            self.glow = 8;
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|b| self.ball.bounce_off_bounds(b))
        {
            let block = self.blocks.remove(index);
            self.explode(block, frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::LIGHT_GRAY);
        for star in &self.stars {
            g.fill(&Ellipse2D::circle(star.x, star.y, 1.2));
        }
        for (i, place) in self.trail.iter().enumerate() {
            g.set_color(self.ball.color().with_alpha(12 * (i as u8 + 1)));
            g.fill(&Ellipse2D {
                bounds: place.grown(-0.5 * (self.trail.len() - 1 - i) as f64),
            });
        }
        for (ghost, life) in &self.ghosts {
            g.set_color(ghost.color().with_alpha(life * 16));
            g.fill(&ghost.bounds().grown(f64::from(*life) - 8.0));
        }
        for block in &self.blocks {
            block.paint(g);
        }
        g.set_color(self.paddle.color().with_alpha(40 + self.glow * 12));
        g.fill(&RoundRectangle2D::new(
            self.paddle.bounds().grown(4.0 + f64::from(self.glow)),
            9.0,
        ));
        self.paddle.paint(g);
        for spark in &self.sparks {
            g.set_color(spark.color);
            let side = 1.0 + f64::from(spark.life) / 4.0;
            g.fill(&Rectangle2D::new(spark.at.x, spark.at.y, side, side));
        }
        self.ball.paint(g);
        g.set_color(Color::YELLOW);
        g.draw_string(
            &format!("SCORE {:04}", (30 - self.blocks.len()) * 100),
            14.0,
            28.0,
        );
        g.set_font_size(64.0);
        if self.age < COUNTDOWN {
            g.draw_string(&(3 - self.age / 30).to_string(), 342.0, 310.0);
        } else if self.is_game_over() {
            g.draw_string("YOU WIN!", 215.0, 200.0);
        }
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
