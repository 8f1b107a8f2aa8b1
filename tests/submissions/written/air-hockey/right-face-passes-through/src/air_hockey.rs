use breakout_framework::*;

const MARGIN: f64 = 16.0;
const RADIUS: f64 = 9.0;

#[derive(Default)]
pub struct AirHockey {
    field: Rectangle2D,
    paddle: Rectangle2D,
    phase: f64,
    center: Point2D,
    velocity: Point2D,
    scores: [u32; 2],
}

impl AirHockey {
    fn get_goal(&self, side: usize) -> Rectangle2D {
        let height = self.field.height * 0.36;
        Rectangle2D::new(
            side as f64 * (self.field.width - MARGIN),
            self.field.center().y - height / 2.0,
            MARGIN,
            height,
        )
    }

    fn get_ball_bounds(&self) -> Rectangle2D {
        Rectangle2D::new(
            self.center.x - RADIUS,
            self.center.y - RADIUS,
            2.0 * RADIUS,
            2.0 * RADIUS,
        )
    }

    fn spawn_ball(&mut self, frame: &mut BreakoutFrame) {
        let area = self.field.grown(-MARGIN - RADIUS);
        loop {
            self.center = Point2D::new(
                frame.random_between(area.x, area.right()),
                frame.random_between(area.y, area.bottom()),
            );
            if !self.get_ball_bounds().intersects(&self.paddle) {
                break;
            }
        }
        loop {
            self.velocity = Point2D::new(
                frame.random_between(-6.0, 6.0),
                frame.random_between(-4.0, 4.0),
            );
            if self.velocity.x.abs() > 2.5 && self.velocity.y.abs() > 1.0 {
                break;
            }
        }
    }
}

impl BreakoutMvc for AirHockey {
    fn settings(&self) -> Settings {
        Settings::new("Ice", 900, 560)
            .with_tick_rate(75)
            .with_resizing()
            .with_background(Color::DARK_GRAY)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.field = Rectangle2D::new(0.0, 36.0, frame.width(), frame.height() - 36.0);
        self.phase = 0.0;
        self.paddle = Rectangle2D::new(
            frame.width() / 2.0 - 6.0,
            self.field.center().y - 32.0,
            12.0,
            64.0,
        );
        self.spawn_ball(frame);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        self.init(frame);
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.scores = [0; 2];
        self.spawn_ball(frame);
    }

    fn key_pressed(&mut self, _key: Key, _frame: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.phase += 0.025;
        self.paddle.y = self.field.center().y - 32.0
            + (self.field.height / 2.0 - 32.0 - MARGIN) * self.phase.sin();
        let previous_x = self.center.x;
        self.center.x += self.velocity.x;
        self.center.y += self.velocity.y;
        let area = self.field.grown(-MARGIN - RADIUS);
        if self.center.y < area.y {
            self.velocity.y = self.velocity.y.abs();
        }
        if self.center.y > area.bottom() {
            self.velocity.y = -self.velocity.y.abs();
        }
        if self.velocity.x > 0.0 && self.get_ball_bounds().intersects(&self.paddle) {
            let direction = (previous_x - self.paddle.center().x).signum();
            self.velocity.x = self.velocity.x.abs() * direction;
            self.center.x = self.paddle.center().x + direction * (6.0 + RADIUS);
        }
        let side = if self.center.x < area.x && self.velocity.x < 0.0 {
            0
        } else if self.center.x > area.right() && self.velocity.x > 0.0 {
            1
        } else {
            return;
        };
        self.velocity.x = -self.velocity.x;
        let goal = self.get_goal(side);
        if self.center.y - RADIUS >= goal.y && self.center.y + RADIUS <= goal.bottom() {
            self.scores[side] += 1;
            if self.scores[side] == 10 {
                frame.show_message(["Victory for me!", "Victory for you!"][side]);
            }
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_image("ice.bmp", &self.field);
        g.set_color(Color::rgb(120, 70, 40));
        g.set_line_width(4.0);
        g.draw(&self.field.grown(2.0 - MARGIN));
        g.set_color(Color::rgb(240, 210, 20));
        for side in 0..2 {
            g.fill(&self.get_goal(side));
        }
        g.set_color(Color::rgb(25, 70, 200));
        g.fill(&RoundRectangle2D::new(self.paddle, 6.0));
        g.set_color(Color::BLACK);
        g.fill(&Ellipse2D::circle(self.center.x, self.center.y, RADIUS));
        g.set_color(Color::WHITE);
        let text = format!(
            "My Score: {}   |   Your Score: {}",
            self.scores[0], self.scores[1]
        );
        g.draw_string(&text, (g.width() - g.string_width(&text)) / 2.0, 24.0);
    }

    fn is_game_over(&self) -> bool {
        false
    }

    fn inspect(&self, state: &mut GameState) {
        state.add_entity("field", self.field, Color::WHITE);
        for side in 0..2 {
            state.add_entity("goal", self.get_goal(side), Color::YELLOW);
            state.set_value(["my_score", "your_score"][side], self.scores[side].into());
        }
        state.add_entity("paddle", self.paddle, Color::BLUE);
        state
            .add_entity("ball", self.get_ball_bounds(), Color::BLACK)
            .set_velocity(self.velocity.x, self.velocity.y);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        if edit.kind == "ball" {
            self.center = Point2D::new(edit.x + RADIUS, edit.y + RADIUS);
            self.velocity = Point2D::new(edit.dx, edit.dy);
        } else {
            (self.paddle.x, self.paddle.y) = (edit.x, edit.y);
        }
    }
}
