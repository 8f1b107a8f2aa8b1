//! The harness, tried on a little scripted game.

mod drawing;
mod judging;
mod recording;

use breakout_framework::*;
use breakout_harness::InProcessDriver;
use std::rc::Rc;

type Painter = Rc<dyn Fn(&Script, &mut Graphics2D)>;

const BACKGROUND: Color = Color::rgb(10, 20, 30);

/// A ball that moves right by one a tick, and a paddle. The rest is up to the test.
#[derive(Clone)]
struct Script {
    tick: u32,
    ball: Rectangle2D,
    paddle: Rectangle2D,
    /// The model's colours of the ball and the paddle.
    colors: [Color; 2],
    /// Where the paddle is drawn by a game that eases it.
    eased_x: f64,
    ignores_edits: bool,
    on_step: fn(u32, &mut BreakoutFrame),
    on_inspect: fn(u32),
    paint: Painter,
}

impl Default for Script {
    fn default() -> Script {
        Script {
            tick: 0,
            ball: Rectangle2D::new(40.0, 60.0, 16.0, 16.0),
            paddle: Rectangle2D::new(30.0, 150.0, 60.0, 12.0),
            colors: [Color::WHITE, Color::CYAN],
            eased_x: 30.0,
            ignores_edits: false,
            on_step: |_, _| {},
            on_inspect: |_| {},
            paint: Rc::new(|game, g| g.fill(&game.ball)),
        }
    }
}

impl Script {
    fn into_driver(self) -> InProcessDriver {
        InProcessDriver::new(move || self.clone())
    }
}

impl BreakoutMvc for Script {
    fn settings(&self) -> Settings {
        Settings::new("Script", 320, 200).with_background(BACKGROUND)
    }

    fn init(&mut self, _: &mut BreakoutFrame) {}

    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {}

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.tick += 1;
        self.ball.x += 1.0;
        self.eased_x = self.eased_x.midpoint(self.paddle.x);
        (self.on_step)(self.tick, frame);
    }

    fn paint(&self, g: &mut Graphics2D) {
        (self.paint)(self, g);
    }

    fn is_game_over(&self) -> bool {
        false
    }

    fn inspect(&self, state: &mut GameState) {
        (self.on_inspect)(self.tick);
        state.add_entity("ball", self.ball, self.colors[0]);
        state.add_entity("paddle", self.paddle, self.colors[1]);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let bounds = if edit.kind == "ball" {
            &mut self.ball
        } else {
            &mut self.paddle
        };
        if !self.ignores_edits {
            (bounds.x, bounds.y) = (edit.x, edit.y);
        }
    }
}
