//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(6, 40, 80);
const CORAL_COLORS: [Color; 3] = [
    Color::rgb(255, 110, 120),
    Color::rgb(255, 160, 80),
    Color::rgb(200, 120, 230),
];
const MAX_PADDLE_WIDTH: f64 = 200.0;

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    is_served: bool,
    seconds: f64,
    pickups: Vec<Rectangle2D>,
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

    /// Moves each pickup down, and widens the paddle by 20 pixels for each one that intersects it.
    fn move_pickups(&mut self, frame: &BreakoutFrame) {
        self.pickups.retain_mut(|pickup| {
            pickup.y += 3.0;
            let paddle = self.paddle.bounds();
            if !pickup.intersects(&paddle) {
                return pickup.y < frame.height();
            }
            let width = (paddle.width + 20.0).min(MAX_PADDLE_WIDTH);
            self.paddle.set_size(width, paddle.height);
            self.paddle.set_position(paddle.x.min(frame.width() - width), paddle.y);
            false
        });
    }
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        Settings::new("Aquarium", 700, 600)
            .with_background(BACKGROUND)
            .with_tick_rate(45)
    }

    fn init(&mut self, _frame: &mut BreakoutFrame) {
        for row in 0..6 {
            for column in 0..5 {
                let mut block = Block::new(86.0, 26.0, CORAL_COLORS[(row + column) % 3]);
                block.set_position(107.0 + column as f64 * 100.0, 110.0 + row as f64 * 38.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(110.0, 20.0, Color::rgb(150, 230, 140));
        self.paddle.set_position(295.0, 525.0);
        self.ball = Ball::new(26.0, Color::rgb(250, 245, 225));
        self.ball.set_position(337.0, 490.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        let degrees = match key {
            Key::Left => {
                self.paddle.move_left(frame);
                236.0
            }
            Key::Right => {
                self.paddle.move_right(frame);
                304.0
            }
            _ => return,
        };
        if !self.is_served {
            self.is_served = true;
            self.ball.set_direction(degrees, 6.0);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.seconds = frame.elapsed_seconds();
        self.ball.step();
        self.ball.bounce_within_frame(frame);
        if self.ball.dy() > 0.0 {
            self.ball.bounce_off_bounds(&self.paddle);
        }
        let hit_block = self
            .blocks
            .extract_if(.., |block| self.ball.bounce_off_bounds(block))
            .next();
        if let Some(block) = hit_block
            && frame.allows_extras()
            && frame.random_index(4) == 0
        {
            let center = block.bounds().center();
            self.pickups.push(Rectangle2D::new(center.x, center.y, 14.0, 14.0));
        }
        self.move_pickups(frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        for band in 0..20u8 {
            g.set_color(Color::rgb(10, 110 - band * 4, 160 - band * 5));
            g.fill(&Rectangle2D::new(0.0, f64::from(band) * 30.0, 700.0, 30.0));
        }
        g.set_color(Color::rgba(255, 255, 255, 70));
        for index in 0..24 {
            let seed = f64::from(index);
            g.draw(&Ellipse2D::circle(
                (seed * 131.0) % 700.0 + (self.seconds + seed).sin() * 8.0,
                600.0 - (seed * 77.0 + self.seconds * 45.0) % 600.0,
                4.0 + f64::from(index % 4) * 3.0,
            ));
        }
        g.set_color(Color::rgb(30, 120, 150));
        for index in 0..4 {
            let (x, y) = (
                (f64::from(index) * 190.0 + self.seconds * 35.0) % 780.0 - 50.0,
                360.0 + f64::from(index) * 34.0,
            );
            g.fill(&Ellipse2D::new(x, y, 40.0, 18.0));
            g.fill(&Polygon2D::new(&[
                Point2D::new(x + 4.0, y + 9.0),
                Point2D::new(x - 12.0, y),
                Point2D::new(x - 12.0, y + 18.0),
            ]));
        }
        for block in &self.blocks {
            block.paint(g);
            let bounds = block.bounds();
            g.set_color(Color::rgba(255, 255, 255, 90));
            g.fill(&Rectangle2D::new(
                bounds.x + 4.0,
                bounds.y + 3.0,
                bounds.width - 8.0,
                5.0,
            ));
        }
        g.set_color(Color::YELLOW);
        for pickup in &self.pickups {
            g.fill(pickup);
        }
        self.paddle.paint(g);
        self.ball.paint(g);
        g.set_color(Color::rgba(0, 90, 200, 30));
        g.fill(&Rectangle2D::new(0.0, 0.0, 700.0, 600.0));
        if !self.is_served {
            g.set_color(Color::WHITE);
            g.draw_string("Press an arrow key", 280.0, 50.0);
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
                self.is_served = true;
                let degrees = edit.dy.atan2(edit.dx).to_degrees();
                self.ball.set_direction(degrees, edit.dx.hypot(edit.dy));
                self.ball.body_mut()
            }
        };
        body.bounds.x = edit.x;
        body.bounds.y = edit.y;
    }
}
