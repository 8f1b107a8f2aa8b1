use breakout_framework::*;

const BOARD_WIDTH: f64 = 560.0;
const RADIUS: f64 = 6.0;

#[derive(Default)]
pub struct BlockBreaker {
    rows: Vec<Vec<Rectangle2D>>,
    paddle: Rectangle2D,
    target_x: f64,
    center: Point2D,
    dx: f64,
    dy: f64,
    is_flying: bool,
    score: usize,
    lives: u32,
    level: u32,
    is_continuous: bool,
}

fn create_row(row: usize) -> Vec<Rectangle2D> {
    (0..7)
        .map(|column| Rectangle2D::new(80.0 * column as f64, 50.0 + 28.0 * row as f64, 80.0, 28.0))
        .collect()
}

impl BlockBreaker {
    fn load_level(&mut self) {
        self.rows = (0..4).map(create_row).collect();
        let width = (120.0 * 0.95_f64.powi(self.level as i32 - 1)).round();
        self.paddle = Rectangle2D::new(self.target_x - width / 2.0, 470.0, width, 16.0);
        self.move_paddle();
        self.reset_ball();
    }

    fn reset_ball(&mut self) {
        self.is_flying = false;
        (self.dx, self.dy) = (0.0, 0.0);
        self.center = Point2D::new(self.paddle.center().x, self.paddle.y - RADIUS);
    }

    fn move_paddle(&mut self) {
        let error = self.target_x - self.paddle.center().x;
        self.paddle.x = (self.paddle.x
            + if error.abs() < 0.5 {
                error
            } else {
                error * 0.25
            })
        .clamp(0.0, BOARD_WIDTH - self.paddle.width);
        if !self.is_flying && error != 0.0 {
            self.reset_ball();
        }
    }

    fn remove_block(&mut self) -> bool {
        let hit = self.rows.iter().enumerate().find_map(|(row, blocks)| {
            Some((
                row,
                blocks
                    .iter()
                    .position(|block| block.contains(self.center.x, self.center.y))?,
            ))
        });
        let Some((row, column)) = hit else {
            return false;
        };
        self.rows[row].remove(column);
        self.score += 5 * 4_usize.saturating_sub(row).max(1);
        if self.is_continuous && self.rows[row].is_empty() {
            self.rows.remove(row);
            for block in self.rows[..row].iter_mut().flatten() {
                block.y += 28.0;
            }
            self.rows.insert(0, create_row(0));
        }
        true
    }
}

impl BreakoutMvc for BlockBreaker {
    fn settings(&self) -> Settings {
        Settings::new("Blocks", 720, 520)
            .with_tick_rate(100)
            .with_background(Color::rgb(245, 240, 225))
            .with_option("level", "Initial level")
            .with_option("mode", "classic or continuous")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lives = 3;
        self.level = crate::options::first_level(frame);
        self.is_continuous = crate::options::is_continuous(frame);
        self.target_x = BOARD_WIDTH / 2.0;
        self.load_level();
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        if key == Key::Space {
            self.mouse_pressed(MouseButton::Left, frame);
        }
    }

    fn mouse_moved(&mut self, x: f64, _y: f64, _frame: &mut BreakoutFrame) {
        self.target_x = x;
    }

    fn mouse_pressed(&mut self, button: MouseButton, _frame: &mut BreakoutFrame) {
        if button == MouseButton::Left && !self.is_flying {
            self.is_flying = true;
            let speed = 2.0 * 1.1_f64.powi(self.level as i32 - 1);
            self.dx = speed.copysign(BOARD_WIDTH / 2.0 - self.center.x);
            self.dy = -speed;
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.move_paddle();
        if !self.is_flying {
            return;
        }
        let (mut dx, mut dy) = (self.dx, self.dy);
        self.center.x += dx;
        self.center.y += dy;
        let Point2D { x, y } = self.center;
        if x < RADIUS {
            dx = dx.abs();
        }
        if x > BOARD_WIDTH - RADIUS {
            dx = -dx.abs();
        }
        if y < RADIUS {
            dy = dy.abs();
        }
        if dy > 0.0 && self.paddle.grown(RADIUS).contains(x, y) {
            dy = -dy;
            let fraction = (x - self.paddle.x) / self.paddle.width;
            dx = if fraction < 0.3 {
                -5.0
            } else if fraction > 0.7 {
                5.0
            } else {
                2.0_f64.copysign(dx)
            };
        }
        if self.remove_block() {
            dy = -dy;
        }
        (self.dx, self.dy) = (dx, dy);
        if self.rows.iter().all(Vec::is_empty) {
            self.level += 1;
            self.load_level();
        } else if y + RADIUS >= frame.height() {
            self.lives = self.lives.saturating_sub(1);
            self.reset_ball();
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        for (row, blocks) in self.rows.iter().enumerate() {
            for block in blocks {
                g.set_color(Color::rgb(200, 60 + 35 * row as u8, 50));
                g.fill(block);
                g.set_color(Color::WHITE);
                g.draw(block);
            }
        }
        g.set_color(Color::rgb(40, 60, 80));
        g.fill(&Rectangle2D::new(BOARD_WIDTH, 0.0, 160.0, 520.0));
        g.fill(&self.paddle);
        g.fill(&Ellipse2D::circle(self.center.x, self.center.y, RADIUS));
        g.set_color(Color::WHITE);
        for (index, (label, value)) in [
            ("Score", self.score),
            ("Lives", self.lives as usize),
            ("Level", self.level as usize),
        ]
        .into_iter()
        .enumerate()
        {
            let y = 70.0 + 110.0 * index as f64;
            g.set_font_size(14.0);
            g.draw_string(label, 585.0, y);
            g.set_font_size(36.0);
            g.draw_string(&value.to_string(), 585.0, y + 40.0);
        }
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0
    }

    fn inspect(&self, state: &mut GameState) {
        for block in self.rows.iter().flatten() {
            state.add_entity("block", *block, Color::RED);
        }
        state.add_entity("paddle", self.paddle, Color::BLACK);
        let (dx, dy) = (self.dx, self.dy);
        state
            .add_entity(
                "ball",
                Rectangle2D::new(
                    self.center.x - RADIUS,
                    self.center.y - RADIUS,
                    2.0 * RADIUS,
                    2.0 * RADIUS,
                ),
                Color::BLACK,
            )
            .set_velocity(dx, dy);
        state.set_value("score", self.score as f64);
        state.set_value("lives", self.lives as f64);
        state.set_value("level", self.level as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        match edit.kind.as_str() {
            "block" => {
                if let Some(block) = self.rows.iter_mut().flatten().nth(edit.index) {
                    (block.x, block.y) = (edit.x, edit.y);
                }
            }
            "paddle" => {
                (self.paddle.x, self.paddle.y) = (edit.x, edit.y);
                self.target_x = self.paddle.center().x;
            }
            _ => {
                self.center = Point2D::new(edit.x + RADIUS, edit.y + RADIUS);
                (self.dx, self.dy) = (edit.dx, edit.dy);
            }
        }
    }
}
