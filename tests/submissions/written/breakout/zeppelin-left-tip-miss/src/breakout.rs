//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(8, 4, 24);

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    trail: std::collections::VecDeque<Point2D>,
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
        Settings::new("Zeppelin", 800, 600)
            .with_background(BACKGROUND)
            .with_tick_rate(60)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for (row, color) in ROW_COLORS.into_iter().enumerate() {
            for column in 0..10 {
                let mut block = Block::new(68.0, 26.0, color);
                block.set_position(15.0 + column as f64 * 78.0, 80.0 + row as f64 * 36.0);
                self.blocks.push(block);
            }
        }
        self.paddle = Paddle::new(130.0, 14.0, Color::CYAN);
        self.paddle.set_position(335.0, frame.height() - 60.0);
        self.ball = Ball::new(14.0, Color::WHITE);
        self.attach_ball();
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        if key == Key::Space && self.is_waiting() {
            let degrees = frame.random_between(295.0, 315.0);
            self.ball.set_direction(degrees, 5.5);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        if frame.is_key_down(Key::Left) {
            self.paddle.move_left(frame);
        }
        if frame.is_key_down(Key::Right) {
            self.paddle.move_right(frame);
        }
        if self.is_waiting() {
            self.attach_ball();
            return;
        }
        self.trail.push_front(self.ball.bounds().center());
        self.trail.truncate(14);
        self.ball.step();
        self.ball.bounce_within_frame(frame);
        let (ball, paddle) = (self.ball.bounds(), self.paddle.bounds());
        if self.ball.dy() > 0.0 && paddle.contains(ball.x - ball.width / 2.0, ball.bottom()) {
            let offset = (ball.center().x - paddle.center().x) / 72.0;
            let speed = self.ball.dx().hypot(self.ball.dy());
            self.ball
                .set_direction(270.0 + offset.signum() * 12.0 + offset * 45.0, speed);
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| self.ball.bounce_off_bounds(block))
        {
            self.blocks.swap_remove(index);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(30, 16, 70));
        for index in 0..20 {
            let offset = index as f64 * 40.0;
            g.draw_line(offset, 0.0, offset, 600.0);
            g.draw_line(0.0, offset, 800.0, offset);
        }
        for (age, point) in self.trail.iter().enumerate() {
            g.set_color(Color::rgba(120, 200, 255, 100 - 7 * age as u8));
            g.fill(&Ellipse2D::circle(
                point.x,
                point.y,
                6.0 - age as f64 * 0.35,
            ));
        }
        for block in &self.blocks {
            paint_glow(block.bounds(), block.color(), g);
            block.paint(g);
        }
        paint_glow(self.paddle.bounds(), self.paddle.color(), g);
        self.paddle.paint(g);
        paint_glow(self.ball.bounds(), self.ball.color(), g);
        self.ball.paint(g);
        if self.is_waiting() {
            g.draw_string("Space to launch", 340.0, 350.0);
        }
    }

    fn is_game_over(&self) -> bool {
        self.blocks.is_empty()
    }

    // The checks and the F6 inspector see your game through these two methods, which are written
    // for you. Keep them true if you change the fields.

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

const ROW_COLORS: [Color; 3] = [
    Color::rgb(255, 40, 160),
    Color::rgb(150, 70, 255),
    Color::rgb(255, 150, 30),
];

impl Breakout {
    fn is_waiting(&self) -> bool {
        self.ball.dx() == 0.0 && self.ball.dy() == 0.0
    }

    fn attach_ball(&mut self) {
        let paddle = self.paddle.bounds();
        self.ball
            .set_position(paddle.center().x - 7.0, paddle.y - 15.0);
    }
}

fn paint_glow(bounds: Rectangle2D, color: Color, g: &mut Graphics2D) {
    g.set_color(color.with_alpha(22));
    for margin in [9.0, 6.0, 3.0] {
        g.fill(&RoundRectangle2D::new(bounds.grown(margin), 8.0));
    }
}
