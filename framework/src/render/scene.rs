//! All that a player sees of one moment of a game.

use super::{ToDo, notices};
use crate::engine::{BadValue, CallbackError, DrawCommand, Engine, Origin};
use crate::{Color, GameState, Rectangle2D};

/// A game's picture, and what the framework has to say about it.
///
/// ```
/// # use breakout_framework::render::{Canvas, Scene};
/// let scene = Scene {
///     width: 320,
///     height: 240,
///     message: Some("You win!".to_owned()),
///     ..Scene::default()
/// };
/// let mut canvas = Canvas::new(scene.width, scene.height, 1.0);
/// canvas.draw(scene.background, &scene.picture(&[]));
/// assert_ne!(canvas.pixel(160, 120), canvas.pixel(0, 0));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// How many ticks had passed.
    pub tick: u64,
    /// The frame's width.
    pub width: u32,
    /// The frame's height.
    pub height: u32,
    /// What the picture starts from.
    pub background: Color,
    /// What `paint` drew.
    pub commands: Vec<DrawCommand>,
    /// Where each command came from.
    pub origins: Vec<Origin>,
    /// What `paint_display` drew.
    pub display_commands: Vec<DrawCommand>,
    /// What `inspect` listed.
    pub state: GameState,
    /// The drawing calls that got a wild number.
    pub bad_values: Vec<BadValue>,
    /// The text of the open message box.
    pub message: Option<String>,
    /// Whether the game is over.
    pub is_over: bool,
    /// What stopped the game for good.
    pub crash: Option<CallbackError>,
}

impl Scene {
    /// Asks the game for its pictures.
    pub fn capture(engine: &mut Engine) -> Scene {
        let (mut display_commands, mut bad_values) = (Vec::new(), Vec::new());
        if engine.settings().display().is_some() {
            display_commands.extend_from_slice(engine.paint_display());
            bad_values.extend(engine.bad_values());
        }
        let commands = engine.paint().to_vec();
        bad_values.extend(engine.bad_values());
        Scene {
            tick: engine.ticks(),
            width: engine.frame().width,
            height: engine.frame().height,
            background: engine.settings().background(),
            commands,
            origins: engine.origins().to_vec(),
            display_commands,
            state: engine.inspect().clone(),
            bad_values,
            message: engine.message().map(str::to_owned),
            is_over: engine.has_ended(),
            crash: engine.crash().cloned(),
        }
    }

    /// Whether ticks do nothing: the game is over, has crashed, or shows a message.
    pub fn is_held(&self) -> bool {
        self.is_over || self.crash.is_some() || self.message.is_some()
    }

    /// The frame as a rectangle.
    pub fn bounds(&self) -> Rectangle2D {
        Rectangle2D::new(0.0, 0.0, self.width.into(), self.height.into())
    }

    /// The game's commands with the to-do panel, and the panic, message box or game-over banner.
    pub fn picture(&self, to_dos: &[ToDo]) -> Vec<DrawCommand> {
        let mut picture = self.commands.clone();
        if let Some(crash) = &self.crash {
            notices::add_crash(&mut picture, self, crash);
            return picture;
        }
        notices::add_to_dos(&mut picture, self, to_dos);
        if let Some(message) = &self.message {
            notices::add_message(&mut picture, self, message);
        } else if self.is_over {
            notices::add_game_over(&mut picture, self);
        }
        picture
    }
}
