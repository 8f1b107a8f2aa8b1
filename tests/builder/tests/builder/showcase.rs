//! A submission that uses every kind of drawing, setting, input and state.

use breakout_framework::*;

#[derive(Default)]
pub struct Breakout {
    xs: Vec<f64>,
    heard: String,
}

impl BreakoutMvc for Breakout {
    fn settings(&self) -> Settings {
        let settings = Settings::new("Schaukästchen", 300, 200).with_tick_rate(60);
        let settings = settings.with_background(Color::PINK).with_resizing();
        let settings = settings.with_option("speed", "How fast");
        settings
            .with_file_option("level", "A level")
            .with_display(28, 14)
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.heard = format!("{:?} {}", frame.option("level"), frame.allows_extras());
    }

    fn key_pressed(&mut self, key: Key, _: &mut BreakoutFrame) {
        self.heard = format!("{key:?}");
    }

    fn key_released(&mut self, _: Key, _: &mut BreakoutFrame) {
        todo!("step 1: let go");
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        frame.show_message(&format!("{button:?} at {:?}", frame.mouse()));
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let index = frame.random_index(self.xs.len() + 1);
        if index < self.xs.len() && (frame.random_index(3) == 0 || self.xs.len() > 45) {
            self.xs.remove(index);
        } else {
            self.xs.insert(index, frame.random_between(0.0, 300.0));
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        g.draw_string(&self.heard, 1.0, 2.0);
        for &x in &self.xs {
            let bounds = Rectangle2D::new(x, 1.0, 2.0, 3.0);
            let corner = Point2D::new(x, 4.0);
            g.set_color(Color::rgb(x as u8, 5, 6).with_alpha(7));
            g.fill(&bounds);
            g.draw(&Ellipse2D { bounds });
            g.fill(&RoundRectangle2D { bounds, radius: x });
            g.draw(&Arc2D {
                bounds,
                start: x,
                sweep: 8.0,
            });
            g.fill(&Polygon2D::new(&[corner; 3]));
            g.draw_line(x, 9.0, 10.0, f64::NAN);
            g.draw_line(x, 9.0, 10.0, 11.0);
            g.draw_image("ball.png", &bounds);
        }
    }

    fn paint_display(&self, g: &mut Graphics2D) {
        g.fill(&Rectangle2D::new(self.xs.len() as f64, 0.0, 1.0, 1.0));
    }

    fn is_game_over(&self) -> bool {
        self.xs.len() > 40
    }

    fn inspect(&self, state: &mut GameState) {
        for &x in &self.xs {
            let bounds = Rectangle2D::new(x, 1.0, 2.0, 3.0);
            state
                .add_entity("blöck", bounds, Color::PINK)
                .set_velocity(x, 4.0);
        }
        state.set_value("count", self.xs.len() as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        self.heard = format!("{edit:?}");
        self.xs.push(edit.x);
    }
}
