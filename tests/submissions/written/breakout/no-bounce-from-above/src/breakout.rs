//! The game: its model, its view and its controller.

use crate::{Ball, Block, MovableShape, Paddle};
use breakout_framework::*;

const BACKGROUND: Color = Color::rgb(6, 8, 28);
const RING_TICKS: u32 = 50;

/// The interval of tick fractions in which `position + speed * time` is between `low` and `high`.
fn get_overlap_interval(position: f64, speed: f64, low: f64, high: f64) -> (f64, f64) {
    if speed == 0.0 {
        return if low < position && position < high {
            (f64::NEG_INFINITY, f64::INFINITY)
        } else {
            (f64::INFINITY, f64::NEG_INFINITY)
        };
    }
    let (first, second) = ((low - position) / speed, (high - position) / speed);
    (first.min(second), first.max(second))
}

/// The tick fraction at which `ball` reaches `target`, and whether it reaches a side face.
fn find_impact(ball: &Ball, target: Rectangle2D) -> Option<(f64, bool)> {
    let bounds = ball.bounds();
    let (entry_x, exit_x) = get_overlap_interval(bounds.x, ball.dx(), target.x - bounds.width, target.right());
    let (entry_y, exit_y) = get_overlap_interval(bounds.y, ball.dy(), target.y - bounds.height, target.bottom());
    let (entry, exit) = (entry_x.max(entry_y), exit_x.min(exit_y));
    (entry < exit && entry <= 1.0 && exit > 1e-6).then_some((entry.max(0.0), entry_x > entry_y))
}

/// The model: everything that is on the board.
#[derive(Debug, Default)]
pub struct Breakout {
    blocks: Vec<Block>,
    paddle: Paddle,
    ball: Ball,
    stars: Vec<Point2D>,
    /// The centre and the age in ticks of each ring.
    rings: Vec<(Point2D, u32)>,
    shake_amplitude: f64,
    tick_count: u32,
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
        Settings::new("Orbit", 1024, 720)
            .with_background(BACKGROUND)
            .with_tick_rate(120)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        for row in 0..3u8 {
            for column in 0..10u8 {
                let mut block = Block::new(
                    80.0,
                    30.0,
                    Color::rgb(90 + column * 16, 80 + row * 50, 240 - column * 12),
                );
                block.set_position(40.0 + f64::from(column) * 96.0, 130.0 + f64::from(row) * 54.0);
                self.blocks.push(block);
            }
        }
        self.stars = (0..90)
            .map(|_| Point2D::new(frame.random_between(0.0, 1024.0), frame.random_between(0.0, 720.0)))
            .collect();
        self.paddle = Paddle::new(160.0, 12.0, Color::rgb(220, 225, 235));
        self.paddle.set_position(432.0, 660.0);
        self.ball = Ball::new(12.0, Color::rgb(255, 220, 70));
        self.ball.set_position(506.0, 640.0);
        self.ball.set_direction(frame.random_between(220.0, 245.0), 3.6);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.tick_count += 1;
        self.shake_amplitude = (self.shake_amplitude - 0.1).max(0.0);
        self.rings.retain_mut(|(_, age)| {
            *age += 1;
            *age < RING_TICKS
        });
        let start = self.ball.bounds();
        let (dx, dy) = (self.ball.dx(), self.ball.dy());
        let impact = self
            .blocks
            .iter()
            .enumerate()
            .filter_map(|(index, block)| Some((index, find_impact(&self.ball, block.bounds())?)))
            .min_by(|(_, a), (_, b)| a.0.total_cmp(&b.0));
        if let Some((index, (time, is_side))) = impact {
            self.ball.set_position(start.x + dx * time, start.y + dy * time);
            if is_side {
                self.ball.set_velocity(-dx, dy);
            } else {
                self.ball.set_velocity(dx, dy.abs());
            }
            self.rings.push((self.blocks.remove(index).bounds().center(), 0));
            self.shake_amplitude = 2.0;
        } else if dy > 0.0
            && start.center().y < self.paddle.bounds().y
            && let Some((time, _)) = find_impact(&self.ball, self.paddle.bounds())
        {
            self.ball.set_position(start.x + dx * time, start.y + dy * time);
            self.ball.set_velocity(dx, -dy);
        } else {
            self.ball.step();
        }
        self.ball.bounce_within_frame(frame);
        if frame.is_key_down(Key::Left) {
            self.paddle.move_left(frame);
        } else if frame.is_key_down(Key::Right) {
            self.paddle.move_right(frame);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        let time = f64::from(self.tick_count);
        let (shake_x, shake_y) = (
            self.shake_amplitude * (time * 1.7).sin(),
            self.shake_amplitude * (time * 2.3).cos(),
        );
        g.set_color(Color::rgb(22, 28, 66));
        g.fill(&Ellipse2D::circle(800.0, 520.0, 150.0));
        g.set_color(Color::rgb(110, 120, 160));
        for (index, star) in self.stars.iter().enumerate() {
            g.fill(&Ellipse2D::circle(
                star.x,
                (star.y + time * 0.05 * (1 + index % 3) as f64) % 720.0,
                1.2,
            ));
        }
        g.set_line_width(3.0);
        for (center, age) in &self.rings {
            let remaining = 1.0 - f64::from(*age) / f64::from(RING_TICKS);
            g.set_color(Color::CYAN.with_alpha((remaining * 200.0) as u8));
            g.draw(&Ellipse2D::circle(
                center.x,
                center.y,
                10.0 + 70.0 * (1.0 - remaining.powi(3)),
            ));
        }
        for block in &self.blocks {
            g.set_color(block.color());
            g.fill(&block.bounds().moved(shake_x, shake_y));
        }
        g.set_color(self.paddle.color());
        g.fill(&RoundRectangle2D::new(self.paddle.bounds().moved(0.0, shake_y), 6.0));
        g.set_color(self.ball.color());
        g.fill(&Ellipse2D {
            bounds: self.ball.bounds().moved(shake_x, shake_y),
        });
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
