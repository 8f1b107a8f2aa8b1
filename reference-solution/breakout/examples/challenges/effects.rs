//! What a broken block leaves behind: shards, and sometimes a power-up.

use breakout_framework::{BreakoutFrame, Color, Graphics2D, Point2D, Rectangle2D};

const SHARD_TICKS: u32 = 40;
const GRAVITY: f64 = 0.25;
const POWER_UP_SPEED: f64 = 2.2;

/// A piece of a broken block, which only decorates.
#[derive(Debug)]
pub struct Shard {
    position: Point2D,
    velocity: Point2D,
    color: Color,
    ticks_left: u32,
}

impl Shard {
    /// A shard that flies out of `area` in a random direction.
    pub fn new(area: &Rectangle2D, color: Color, frame: &mut BreakoutFrame) -> Shard {
        Shard {
            position: Point2D::new(frame.random_between(area.x, area.right()), area.center().y),
            velocity: Point2D::new(
                frame.random_between(-2.5, 2.5),
                frame.random_between(-3.5, 1.0),
            ),
            color,
            ticks_left: SHARD_TICKS,
        }
    }

    /// Moves it, and returns whether it can still be seen.
    pub fn step(&mut self) -> bool {
        self.velocity.y += GRAVITY;
        self.position.x += self.velocity.x;
        self.position.y += self.velocity.y;
        self.ticks_left -= 1;
        self.ticks_left > 0
    }

    pub fn paint(&self, g: &mut Graphics2D) {
        g.set_color(
            self.color
                .with_alpha((255 * self.ticks_left / SHARD_TICKS) as u8),
        );
        g.translate(self.position.x, self.position.y);
        g.rotate(self.velocity.x * 6.0 * f64::from(self.ticks_left));
        g.fill(&Rectangle2D::new(-4.0, -2.5, 8.0, 5.0));
        g.reset_transform();
    }
}

/// What catching a power-up does.
#[derive(Clone, Copy, Debug)]
pub enum Reward {
    WiderPaddle,
    MoreBalls,
    ExtraLife,
}

/// A reward that falls towards the paddle.
#[derive(Debug)]
pub struct PowerUp {
    pub position: Point2D,
    pub reward: Reward,
}

impl PowerUp {
    /// About one block in four drops one.
    pub fn try_drop(position: Point2D, frame: &mut BreakoutFrame) -> Option<PowerUp> {
        let reward = match frame.random_index(28) {
            0..3 => Reward::WiderPaddle,
            3..6 => Reward::MoreBalls,
            6 => Reward::ExtraLife,
            _ => return None,
        };
        Some(PowerUp { position, reward })
    }

    pub fn step(&mut self) {
        self.position.y += POWER_UP_SPEED;
    }

    /// The text must be centred.
    pub fn paint(&self, g: &mut Graphics2D) {
        let (symbol, color) = match self.reward {
            Reward::WiderPaddle => ("↔", Color::CYAN),
            Reward::MoreBalls => ("★", Color::YELLOW),
            Reward::ExtraLife => ("♥", Color::PINK),
        };
        g.set_color(color);
        g.set_font_size(28.0);
        g.translate(self.position.x, self.position.y);
        g.rotate(20.0 * (self.position.y / 14.0).sin());
        g.draw_string(symbol, 0.0, 10.0);
        g.reset_transform();
    }
}
