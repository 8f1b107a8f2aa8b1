use breakout_framework::*;

const BALL_SIZE: f64 = 20.0;

#[derive(Default)]
pub struct AirHockey {
    field: Rectangle2D,
    goals: [Rectangle2D; 2],
    paddle: Rectangle2D,
    is_paddle_rising: bool,
    ball: Rectangle2D,
    dx: f64,
    dy: f64,
    afterimages: Vec<(Rectangle2D, u64)>,
    my_score: u8,
    your_score: u8,
}

fn paint_checkerboard(g: &mut Graphics2D, area: Rectangle2D, colors: [Color; 2]) {
    for row in 0..(area.height / 4.0) as usize {
        for column in 0..(area.width / 4.0) as usize {
            g.set_color(colors[(row + column) % 2]);
            g.fill(&Rectangle2D::new(
                area.x + 4.0 * column as f64,
                area.y + 4.0 * row as f64,
                4.0,
                4.0,
            ));
        }
    }
}

impl AirHockey {
    /// Moves the ball by `fraction` of its velocity, and returns whether a goal was scored.
    fn advance_ball(&mut self, fraction: f64) -> bool {
        self.ball.x += self.dx * fraction;
        if self.ball.intersects(&self.paddle) {
            self.dx = self
                .dx
                .copysign(self.ball.center().x - self.paddle.center().x);
        }
        self.ball.y += self.dy * fraction;
        if self.ball.y < self.field.y {
            self.dy = self.dy.abs();
        }
        if self.ball.bottom() > self.field.bottom() {
            self.dy = -self.dy.abs();
        }
        let is_aligned =
            self.ball.y >= self.goals[0].y && self.ball.bottom() <= self.goals[0].bottom();
        if self.ball.x < 0.0 && self.dx < 0.0 {
            self.my_score += u8::from(is_aligned);
        } else if self.ball.right() > self.field.width && self.dx > 0.0 {
            self.your_score += u8::from(is_aligned);
        } else {
            return false;
        }
        self.dx = -self.dx;
        is_aligned
    }

    fn spawn_ball(&mut self, frame: &mut BreakoutFrame) {
        self.afterimages.clear();
        loop {
            let x =
                4.0 * frame.random_index(((self.field.width - BALL_SIZE) / 4.0) as usize) as f64;
            let y = self.field.y
                + 4.0 * frame.random_index(((self.field.height - BALL_SIZE) / 4.0) as usize) as f64;
            self.ball = Rectangle2D::new(x, y, BALL_SIZE, BALL_SIZE);
            if !self.ball.intersects(&self.paddle) {
                break;
            }
        }
        [self.dx, self.dy] = [12.0, 9.0].map(|max_speed| {
            frame.random_between(4.0, max_speed) * if frame.random_bool() { 1.0 } else { -1.0 }
        });
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Pixel Hockey", 480, 600)
            .with_tick_rate(30)
            .with_resizing()
            .with_background(Color::BLACK)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.field = Rectangle2D::new(0.0, 28.0, frame.width(), frame.height() - 28.0);
        let center = self.field.center();
        let goal_height = 4.0 * (self.field.height / 11.0).floor();
        self.goals = [0.0, frame.width() - 12.0]
            .map(|x| Rectangle2D::new(x, center.y - goal_height / 2.0, 12.0, goal_height));
        self.paddle = Rectangle2D::new(center.x - 8.0, center.y - 44.0, 16.0, 88.0);
        self.is_paddle_rising = frame.random_bool();
        self.spawn_ball(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        *self = Self::default();
        self.init(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        (self.my_score, self.your_score) = (0, 0);
        self.init(frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.afterimages
            .retain(|(_, tick)| frame.ticks() - tick < 12);
        if frame.ticks() % 4 == 0 {
            self.afterimages.push((self.ball, frame.ticks()));
        }
        let substep_count = (self.dx.hypot(self.dy) / 3.0).ceil().clamp(1.0, 200.0);
        for _ in 0..substep_count as u32 {
            if self.advance_ball(1.0 / substep_count) {
                if self.my_score == 10 {
                    frame.show_message("The winner is me");
                } else if self.your_score == 10 {
                    frame.show_message("The winner is you");
                } else {
                    self.spawn_ball(frame);
                }
                break;
            }
        }
        self.paddle.y += if self.is_paddle_rising { -4.0 } else { 4.0 };
        if self.paddle.y <= self.field.y {
            self.is_paddle_rising = false;
        } else if self.paddle.bottom() >= self.field.bottom() {
            self.is_paddle_rising = true;
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("rink.png", &self.field);
        for goal in self.goals {
            paint_checkerboard(g, goal, [Color::YELLOW, Color::rgb(225, 205, 0)]);
        }
        g.set_color(Color::ORANGE.with_alpha(50));
        for (bounds, _) in &self.afterimages {
            g.fill(&bounds.grown(-3.0));
        }
        paint_checkerboard(g, self.paddle, [Color::BLUE, Color::rgb(70, 110, 255)]);
        for (row, mask) in [0b01110, 0b11111, 0b11011, 0b11111, 0b01110]
            .into_iter()
            .enumerate()
        {
            for column in (0..5).filter(|column| mask >> column & 1 == 1) {
                g.set_color(Color::rgb(255, 110, 30));
                g.fill(&Rectangle2D::new(
                    self.ball.x + 4.0 * column as f64,
                    self.ball.y + 4.0 * row as f64,
                    4.0,
                    4.0,
                ));
            }
        }
        g.set_color(Color::WHITE);
        g.set_bold(true);
        g.draw_string(&format!("My Score: {}", self.my_score), 8.0, 20.0);
        g.draw_string(
            &format!("Your Score: {}", self.your_score),
            g.width() - 130.0,
            20.0,
        );
    }

    fn is_game_over(&self) -> bool {
        false
    }

    fn inspect(&self, state: &mut GameState) {
        for (kind, bounds) in [
            ("field", self.field),
            ("goal", self.goals[0]),
            ("goal", self.goals[1]),
            ("paddle", self.paddle),
        ] {
            state.add_entity(kind, bounds, Color::GRAY);
        }
        state
            .add_entity("ball", self.ball, Color::ORANGE)
            .set_velocity(self.dx, self.dy);
        state.set_value("my_score", self.my_score.into());
        state.set_value("your_score", self.your_score.into());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = if edit.kind == "paddle" {
            &mut self.paddle
        } else {
            (self.dx, self.dy) = (edit.dx, edit.dy);
            &mut self.ball
        };
        (bounds.x, bounds.y) = (edit.x, edit.y);
    }
}
