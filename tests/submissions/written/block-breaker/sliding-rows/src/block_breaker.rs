use breakout_framework::*;

const ROW_PITCH: f64 = 32.0;
const COLUMN_COUNT: usize = 6;

struct Block {
    bounds: Rectangle2D,
    row: u32,
    is_alive: bool,
}

#[derive(Default)]
pub struct BlockBreaker {
    blocks: Vec<Block>,
    paddle: Rectangle2D,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    is_served: bool,
    is_continuous: bool,
    pending_shift: u32,
    score: u32,
    miss_count: u32,
    level: u32,
}

impl BlockBreaker {
    fn add_row(&mut self, row: u32) {
        self.blocks.extend((0..COLUMN_COUNT).map(|column| Block {
            bounds: Rectangle2D::new(
                35.0 + 106.0 * column as f64,
                64.0 + ROW_PITCH * row as f64,
                100.0,
                26.0,
            ),
            row,
            is_alive: true,
        }));
    }

    fn fill_board(&mut self) {
        self.blocks.clear();
        for row in 0..4 {
            self.add_row(row);
        }
    }

    fn attach_ball(&mut self) {
        self.ball = Rectangle2D::new(
            self.paddle.center().x - 5.0,
            self.paddle.y - 10.0,
            10.0,
            10.0,
        );
        (self.dx, self.dy, self.is_served) = (0.0, 0.0, false);
    }

    /// Shifts the rows by one pixel, and inserts a row after every `ROW_PITCH` pixels.
    fn shift_rows(&mut self) {
        if self.pending_shift == 0 {
            return;
        }
        self.pending_shift -= 1;
        for block in &mut self.blocks {
            block.bounds.y += 1.0;
        }
        if self.pending_shift % ROW_PITCH as u32 == 0 {
            self.blocks.retain_mut(|block| {
                block.row += 1;
                block.is_alive
            });
            self.add_row(0);
        }
    }

    fn hit_block(&mut self) {
        let Some(block) = self
            .blocks
            .iter_mut()
            .find(|block| block.is_alive && block.bounds.intersects(&self.ball))
        else {
            return;
        };
        block.is_alive = false;
        let row = block.row;
        self.score += 2 * 4_u32.saturating_sub(row) + 1;
        self.dy = self.dy.abs();
        if self.is_continuous {
            if !self
                .blocks
                .iter()
                .any(|block| block.is_alive && block.row == row)
            {
                self.pending_shift += ROW_PITCH as u32;
            }
        } else if self.blocks.iter().all(|block| !block.is_alive) {
            self.level += 1;
            self.fill_board();
            self.dx *= 1.1;
            self.dy *= 1.1;
            self.paddle.x += self.paddle.width * 0.025;
            self.paddle.width *= 0.95;
        }
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Sliding Rows", 700, 500)
            .with_tick_rate(90)
            .with_background(Color::rgb(230, 244, 240))
            .with_option("level", "Initial level")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        let width = 110.0 * 0.95_f64.powi(self.level as i32 - 1);
        self.paddle = Rectangle2D::new(350.0 - width / 2.0, 460.0, width, 6.0);
        self.fill_board();
        self.attach_ball();
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.paddle.x = (x - self.paddle.width / 2.0).clamp(0.0, 700.0 - self.paddle.width);
        if !self.is_served {
            self.attach_ball();
        }
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if !self.is_served && button == MouseButton::Left {
            self.is_served = true;
            self.dy = -2.0 * 1.1_f64.powi(self.level as i32 - 1);
            self.dx = self.dy;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.shift_rows();
        if !self.is_served {
            return;
        }
        let previous = self.ball;
        self.ball = previous.moved(self.dx, self.dy);
        if self.dy > 0.0 && previous.y < self.paddle.y && self.ball.bottom() >= self.paddle.y {
            let time = ((self.paddle.y - previous.bottom()) / self.dy).max(0.0);
            let offset = previous.center().x + self.dx * time - self.paddle.center().x;
            if offset.abs() <= self.paddle.width / 2.0 + 5.0 {
                self.ball.y = self.paddle.y - 10.0;
                self.dy = -self.dy;
                self.dx = if offset.abs() > self.paddle.width / 6.0 {
                    5.0_f64.copysign(offset)
                } else {
                    2.0_f64.copysign(self.dx)
                };
            }
        }
        if self.ball.x < 0.0 {
            self.ball.x = -self.ball.x;
            self.dx = self.dx.abs();
        }
        if self.ball.right() > 700.0 {
            self.ball.x = 1380.0 - self.ball.x;
            self.dx = -self.dx.abs();
        }
        if self.ball.y < 0.0 {
            self.ball.y = -self.ball.y;
            self.dy = self.dy.abs();
        }
        self.hit_block();
        if self.ball.y >= frame.height() {
            self.miss_count = (self.miss_count + 1).min(3);
            self.attach_ball();
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.set_color(Color::rgb(20, 70, 70));
        g.draw_string(
            &format!(
                "Score {}      Level {}      Lives {}",
                self.score,
                self.level,
                3 - self.miss_count
            ),
            240.0,
            30.0,
        );
        g.fill(&self.paddle);
        for block in self.blocks.iter().filter(|block| block.is_alive) {
            g.set_color(Color::rgb(20, 110 + 25 * (block.row % 4) as u8, 140));
            g.fill(&block.bounds);
        }
        g.set_color(Color::RED);
        g.fill(&self.ball);
    }

    fn is_game_over(&self) -> bool {
        self.miss_count >= 3
    }

    fn inspect(&self, state: &mut GameState) {
        state
            .add_entity("ball", self.ball, Color::RED)
            .set_velocity(self.dx, self.dy);
        state.add_entity("paddle", self.paddle, Color::BLACK);
        for block in self.blocks.iter().filter(|block| block.is_alive) {
            state.add_entity("block", block.bounds, Color::CYAN);
        }
        for (name, value) in [
            ("score", self.score),
            ("lives", 3 - self.miss_count),
            ("level", self.level),
        ] {
            state.set_value(name, value.into());
        }
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = match edit.kind.as_str() {
            "ball" => {
                (self.dx, self.dy) = (edit.dx, edit.dy);
                &mut self.ball
            }
            "paddle" => &mut self.paddle,
            _ => {
                &mut self
                    .blocks
                    .iter_mut()
                    .filter(|block| block.is_alive)
                    .nth(edit.index)
                    .expect("edit.index exceeds the block count")
                    .bounds
            }
        };
        (bounds.x, bounds.y) = (edit.x, edit.y);
    }
}
