//! The game as a player meets it: the mouse, the keys and the words on the screen.

use crate::file;
use breakout_framework::engine::{Drawing, Engine, Input, Setup, factory};
use breakout_framework::{Key, MouseButton};
use snooker::{Snooker, Vector2D, view};

struct Game(Engine);

impl Game {
    fn new(lines: &str) -> Game {
        let setup = Setup::default().with_option("position", &file(lines));
        Game(Engine::new(factory(Snooker::default), &setup))
    }

    fn input(&mut self, input: Input) -> &mut Game {
        self.0.input(input);
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Game {
        (0..ticks).for_each(|_| self.0.tick());
        self
    }

    fn aim(&mut self, x: f64, y: f64) -> &mut Game {
        self.input(Input::MouseMove(view::to_window(Vector2D::new(x, y))))
    }

    fn key(&mut self, sign: char) -> &mut Game {
        self.input(Input::KeyDown(Key::Char(sign)))
    }

    fn press(&mut self) -> &mut Game {
        self.input(Input::MouseDown(MouseButton::Left)).wait(40)
    }

    fn release(&mut self) -> &mut Game {
        self.input(Input::MouseUp(MouseButton::Left)).wait(600)
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Game {
        let texts: Vec<&String> = (self.0.paint().iter())
            .filter_map(|command| match &command.drawing {
                Drawing::Text { text, .. } => Some(text),
                _ => None,
            })
            .collect();
        assert!(texts.iter().any(|text| text.contains(words)), "{texts:?}");
        self
    }
}

#[test]
fn the_colour_aimed_at_is_nominated_until_a_key_names_another() {
    let mut game = Game::new("on colour/cue 400 -292/red 3000 500");
    game.aim(737.0, 0.0).shows("brown nominated");
    game.key('6').aim(737.0, -292.0).shows("pink nominated");
    game.press().release();
    game.shows("Foul: the green was hit first. 6 to player 2.");
}

#[test]
fn a_split_contact_on_the_table_is_a_foul() {
    let mut game = Game::new("cue 500 600/red 900 640/pink 900 560");
    game.aim(1500.0, 600.0).press().release();
    game.shows("the pink was hit together with the ball on. 6");
}

#[test]
fn a_snooker_after_a_foul_offers_both_choices() {
    let snookered = || {
        let mut game = Game::new("cue 1500 0/red 3300 0");
        game.aim(1500.0, 500.0)
            .input(Input::MouseDown(MouseButton::Left));
        game.release().shows("Free ball").shows("Press A");
        game
    };
    snookered().key('5').shows("red (blue nominated)");
    snookered()
        .key('a')
        .shows("Player 1 to play")
        .shows("Aim, hold");
}

#[test]
fn a_right_click_gives_up_a_shot_and_then_picks_up_a_ball_in_hand() {
    let right_click = Input::MouseDown(MouseButton::Right);
    let mut game = Game::new("red 3000 500");
    game.aim(600.0, 100.0).press().release().aim(900.0, 900.0);
    game.press().input(right_click.clone()).release();
    game.shows("Player 1 to play").shows("Aim, hold");
    game.input(right_click).shows("Click in the D");
}

#[test]
fn a_bad_position_stops_the_game_with_its_line() {
    let game = Game::new("red 100");
    assert!(game.0.crash().unwrap().message.starts_with("Line 2 of"));
}
