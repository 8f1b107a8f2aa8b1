//! The game.

use breakout_framework::*;

const SIZE: f64 = 40.0;
/// How far a key moves the player, in pixels.
const STRIDE: f64 = 20.0;

/// The whole game.
#[derive(Debug, Default)]
pub struct MyGame {
    player: Rectangle2D,
    coin: Rectangle2D,
    score: u32,
}

impl BreakoutMvc for MyGame {
    fn settings(&self) -> Settings {
        Settings::new("My Game", 640, 240)
    }

    fn init(&mut self, _frame: &mut BreakoutFrame) {
        self.player = Rectangle2D::new(300.0, 100.0, SIZE, SIZE);
        self.coin = Rectangle2D::new(500.0, 100.0, SIZE, SIZE);
    }

    fn paint(&self, g: &mut Graphics2D) {
        // Set a colour and fill a shape, for the player and for the coin.
        // BEGIN SOLUTION step 1: paint the player and the coin
        g.set_color(Color::BLUE);
        g.fill(&self.player);
        g.set_color(Color::ORANGE);
        g.fill(&self.coin);
        // END SOLUTION
    }

    fn key_pressed(&mut self, key: Key, frame: &mut BreakoutFrame) {
        // Move the player, and keep it inside the window.
        // BEGIN SOLUTION step 2: move the player
        match key {
            Key::Left => self.player.x -= STRIDE,
            Key::Right => self.player.x += STRIDE,
            _ => {}
        }
        self.player.x = self.player.x.clamp(0.0, frame.width() - SIZE);
        // END SOLUTION
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        // If the player touches the coin, count it and move the coin.
        // BEGIN SOLUTION step 3: collect the coin
        if self.player.intersects(&self.coin) {
            self.score += 1;
        }
        while self.player.intersects(&self.coin) {
            self.coin.x = frame.random_between(0.0, frame.width() - SIZE);
        }
        // END SOLUTION
    }

    fn is_game_over(&self) -> bool {
        false
    }

    // The checks see your game through these two methods. Keep them true when you change a field.
    fn inspect(&self, state: &mut GameState) {
        state.add_entity("player", self.player, Color::BLUE);
        state.add_entity("coin", self.coin, Color::ORANGE);
        state.set_value("score", self.score as f64);
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        if edit.kind == "player" {
            self.player.x = edit.x;
            self.player.y = edit.y;
        } else {
            self.coin.x = edit.x;
            self.coin.y = edit.y;
        }
    }
}
