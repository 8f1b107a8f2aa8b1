//! A game that prints what it hears and misbehaves to order. The tests beside it run it headless,
//! and `.ci/checks/window` drives its window.

use breakout_framework::*;
use std::time::Duration;

const TROUBLE_TICK: u64 = 5;

#[derive(Default)]
struct Trial {
    paddle: f64,
    ball: Point2D,
    trouble: String,
    caption: String,
    is_over: bool,
}

impl BreakoutMvc for Trial {
    fn settings(&self) -> Settings {
        Settings::new("Trial", 480, 360)
            .with_resizing()
            .with_option("trouble", "What goes wrong on the fifth tick")
            .with_option(
                "counter",
                "The name under which to count the ticks of all runs",
            )
            .with_file_option("caption", "The text to show")
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        println!("init");
        self.caption = frame.option("caption").unwrap_or("Trial".to_owned());
        self.ball.y = frame.random_between(100.0, 200.0);
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        println!("pressed {key:?}");
        match key {
            Key::Right => self.paddle += 10.0,
            Key::Char('m') => frame.show_message("You win!"),
            Key::Char('s') => frame.play_sound("beep.wav"),
            Key::Char('t') => frame.play_tone(440.0, 0.5),
            Key::Char('q') => self.is_over = true,
            _ => {}
        }
    }

    fn key_released(&mut self, key: Key, _: &mut BreakoutFrame) {
        println!("released {key:?}");
    }

    fn mouse_pressed(&mut self, button: MouseButton, frame: &mut BreakoutFrame) {
        println!("clicked {button:?} {} {}", frame.mouse().x, frame.mouse().y);
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        println!("resized {} {}", frame.width(), frame.height());
    }

    fn message_dismissed(&mut self, _: &mut BreakoutFrame) {
        println!("dismissed");
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.ball.x = (self.ball.x + 3.3) % frame.width();
        if let Some(name) = frame.option("counter") {
            let count = frame
                .load_value(&name)
                .map_or(0, |text| text.parse().unwrap())
                + 1;
            println!("count {count}");
            frame.save_value(&name, &count.to_string());
        }
        if frame.ticks() + 1 == TROUBLE_TICK {
            self.trouble = frame.option("trouble").unwrap_or_default();
        }
        match self.trouble.as_str() {
            "todo" => todo!("step 4: move the ball"),
            "panic" => panic!("the ball is lost"),
            "library" => _ = Duration::from_secs_f64(-self.ball.x),
            "framework" => _ = frame.random_index(0),
            "error" => frame.stop_with_error("the level is empty"),
            "nan" => self.ball.y = f64::NAN,
            "loop" => std::thread::sleep(Duration::MAX),
            _ => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        if self.trouble == "image" {
            g.draw_image("rink.png", &Rectangle2D::new(0.0, 0.0, 90.0, 90.0));
        }
        g.draw_string(&self.caption, 10.0, 70.0);
        g.fill(&Ellipse2D::circle(self.ball.x, self.ball.y, 8.0));
        g.set_color(Color::BLUE);
        g.fill(&Rectangle2D::new(self.paddle, 280.0, 80.0, 12.0));
    }

    fn is_game_over(&self) -> bool {
        self.is_over
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        println!("edited {} {} {}", edit.kind, edit.x, edit.y);
        (self.ball.x, self.ball.y) = (edit.x, edit.y);
    }
}

fn main() {
    BreakoutFrame::run(Trial::default);
}
