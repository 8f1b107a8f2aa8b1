//! The game model, update and rendering.

use breakout_framework::*;

#[derive(Default)]
pub struct BlockBreaker {
    /// Bounds and row index of each block.
    blocks: Vec<(Rectangle2D, u32)>,
    paddle: Rectangle2D,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    score: u32,
    lives: u32,
    level: u32,
    is_continuous: bool,
    is_flying: bool,
    target_x: f64,
    displayed_score: u32,
    trail: Vec<Point2D>,
    sparks: Vec<Spark>,
}
struct Spark {
    position: Point2D,
    angle: f64,
    age: u8,
}

fn get_row_color(row: u32) -> Color {
    [
        Color::rgb(255, 60, 170),
        Color::rgb(190, 90, 255),
        Color::rgb(70, 150, 255),
        Color::rgb(40, 230, 200),
    ][row as usize % 4]
}

impl BlockBreaker {
    fn add_row(&mut self, row: u32) {
        for column in 0..9 {
            self.blocks.push((
                Rectangle2D::new(
                    22.0 + column as f64 * 76.0,
                    84.0 + row as f64 * 30.0,
                    68.0,
                    22.0,
                ),
                row,
            ));
        }
    }

    fn load_level(&mut self) {
        for row in 0..4 {
            self.add_row(row);
        }
        let width = 130.0 * 0.95_f64.powi(self.level as i32 - 1);
        self.paddle = Rectangle2D::new(360.0 - width / 2.0, 500.0, width, 14.0);
        self.attach_ball();
    }

    fn attach_ball(&mut self) {
        self.is_flying = false;
        self.ball = Rectangle2D::new(
            self.paddle.center().x - 8.0,
            self.paddle.y - 18.0,
            16.0,
            16.0,
        );
        self.dx = 0.0;
        self.dy = 0.0;
    }

    fn overlaps_ball(&self, area: &Rectangle2D) -> bool {
        let center = self.ball.center();
        center.distance(Point2D::new(
            center.x.clamp(area.x, area.right()),
            center.y.clamp(area.y, area.bottom()),
        )) < 8.0
    }

    fn update_effects(&mut self) {
        self.displayed_score += (self.score - self.displayed_score).div_ceil(4);
        self.trail.insert(0, self.ball.center());
        self.trail.truncate(14);
        self.sparks.retain_mut(|spark| {
            spark.position.x += spark.angle.cos() * 1.5;
            spark.position.y += spark.angle.sin() * 1.5;
            spark.age += 1;
            spark.age < 35
        });
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Nudibranch", 720, 540)
            .with_tick_rate(100)
            .with_background(Color::rgb(8, 8, 26))
            .with_option("level", "The level to start on")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lives = 3;
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        self.target_x = 360.0;
        self.load_level();
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.target_x = x;
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        if button == MouseButton::Left && !self.is_flying {
            self.is_flying = true;
            self.dy = -2.0 * 1.1_f64.powi(self.level as i32 - 1);
            self.dx = if frame.random_bool() {
                self.dy
            } else {
                -self.dy
            };
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.update_effects();
        let target =
            (self.target_x - self.paddle.width / 2.0).clamp(0.0, 720.0 - self.paddle.width);
        self.paddle.x += (target - self.paddle.x).clamp(-18.0, 18.0);
        if !self.is_flying {
            self.attach_ball();
            return;
        }
        self.ball = self.ball.moved(self.dx, self.dy);
        if self.ball.x < 0.0 {
            self.dx = self.dx.abs();
        }
        if self.ball.right() > 720.0 {
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.dy = self.dy.abs();
        }
        if self.dy > 0.0 && self.overlaps_ball(&self.paddle) {
            self.dy = -self.dy;
            let offset = (self.ball.center().x - self.paddle.center().x) / self.paddle.width;
            self.dx = if offset.abs() > 0.25 {
                5.0_f64.copysign(offset)
            } else {
                2.0_f64.copysign(self.dx)
            };
        }
        if let Some(index) = self
            .blocks
            .iter()
            .position(|block| self.overlaps_ball(&block.0))
        {
            let (bounds, row) = self.blocks.swap_remove(index);
            self.dy = -self.dy;
            self.score += 4_u32.saturating_sub(row).max(1) * 25;
            for _ in 0..12 {
                self.sparks.push(Spark {
                    position: bounds.center(),
                    angle: frame.random_between(0.0, std::f64::consts::TAU),
                    age: 0,
                });
            }
            if self.is_continuous && self.blocks.iter().all(|block| block.1 != row) {
                for block in &mut self.blocks {
                    block.0.y += 30.0;
                    block.1 += 1;
                }
                self.add_row(0);
            }
            if self.blocks.is_empty() {
                self.level += 1;
                self.load_level();
            }
        }
        if self.ball.y > 570.0 {
            self.lives = self.lives.saturating_sub(1);
            self.attach_ball();
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for (bounds, row) in &self.blocks {
            g.set_color(get_row_color(*row).with_alpha(45));
            g.fill(&RoundRectangle2D::new(bounds.grown(3.0), 8.0));
            g.set_color(get_row_color(*row));
            g.fill(&RoundRectangle2D::new(*bounds, 5.0));
        }
        for (index, point) in self.trail.iter().enumerate() {
            g.set_color(Color::rgba(120, 220, 255, 60 - 4 * index as u8));
            g.fill(&Ellipse2D::circle(
                point.x,
                point.y,
                7.0 - index as f64 * 0.4,
            ));
        }
        for spark in &self.sparks {
            g.set_color(Color::rgba(255, 240, 180, 255 - spark.age * 7));
            g.fill(&Ellipse2D::circle(spark.position.x, spark.position.y, 2.0));
        }
        g.set_color(Color::CYAN);
        g.fill(&RoundRectangle2D::new(self.paddle, 7.0));
        let center = self.ball.center();
        for (radius, alpha) in [(15.0, 25), (11.0, 50), (8.0, 255)] {
            g.set_color(Color::WHITE.with_alpha(alpha));
            g.fill(&Ellipse2D::circle(center.x, center.y, radius));
        }
        g.set_font_size(20.0);
        g.draw_string(&format!("{:06}", self.displayed_score), 20.0, 32.0);
        g.draw_string(&format!("LV {}", self.level), 335.0, 32.0);
        g.draw_string(&format!("BALLS x{}", self.lives), 600.0, 32.0);
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn inspect(&self, state: &mut GameState) {
        for block in &self.blocks {
            state.add_entity("block", block.0, Color::RED);
        }
        state.add_entity("paddle", self.paddle, Color::WHITE);
        state
            .add_entity("ball", self.ball, Color::WHITE)
            .set_velocity(self.dx, self.dy);
        state.set_value("score", self.score as f64);
        state.set_value("lives", self.lives as f64);
        state.set_value("level", self.level as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = match edit.kind.as_str() {
            "block" => &mut self.blocks[edit.index].0,
            "paddle" => &mut self.paddle,
            _ => {
                self.dx = edit.dx;
                self.dy = edit.dy;
                &mut self.ball
            }
        };
        bounds.x = edit.x;
        bounds.y = edit.y;
    }
}
