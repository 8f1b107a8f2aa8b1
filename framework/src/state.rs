//! What a game tells the checks and the inspector about its model, and how they move a part of it.

use crate::{Color, Rectangle2D};
use std::sync::Arc;

/// The most entities in one state. It turns an endless loop in `inspect` into a message.
pub const MAX_ENTITIES: usize = 5_000;

/// The most named values in one state.
pub const MAX_VALUES: usize = 100;

/// A list of the things in your game, which [`inspect`](crate::BreakoutMvc::inspect) fills in.
///
/// ```
/// # use breakout_framework::{Color, GameState, Rectangle2D};
/// let mut state = GameState::default();
/// let bounds = Rectangle2D::new(310.0, 400.0, 16.0, 16.0);
/// state.add_entity("ball", bounds, Color::WHITE).set_velocity(6.0, -8.0);
/// state.set_value("score", 120.0);
/// assert_eq!(state.entities()[0].bounds, bounds);
/// assert_eq!(state.value("score"), Some(120.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameState {
    entities: Vec<StateEntity>,
    values: Vec<StateValue>,
    is_unreported: bool,
}

/// One thing in a game, such as the ball or a block.
#[derive(Clone, Debug, PartialEq)]
pub struct StateEntity {
    /// What it is, in the handout's word.
    pub kind: Arc<str>,
    /// Where it is, and how big.
    pub bounds: Rectangle2D,
    /// Its main colour.
    pub color: Color,
    /// How it moves, if the game has said.
    pub velocity: Option<Velocity>,
}

/// A speed to the right and a speed downwards, in the units that the handout names.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// To the right.
    pub dx: f64,
    /// Downwards.
    pub dy: f64,
}

/// A named number, such as the score.
#[derive(Clone, Debug, PartialEq)]
pub struct StateValue {
    /// Its name, in the handout's word.
    pub name: Arc<str>,
    /// The number.
    pub value: f64,
}

/// A request to move one entity, which [`apply_edit`](crate::BreakoutMvc::apply_edit) carries out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StateEdit {
    /// The entity's kind, such as `"ball"`.
    pub kind: String,
    /// Which one of that kind, counting from 0 in the order of `inspect`.
    pub index: usize,
    /// Its new left edge.
    pub x: f64,
    /// Its new top edge.
    pub y: f64,
    /// Its new speed to the right, if it has a velocity.
    pub dx: f64,
    /// Its new speed downwards, if it has a velocity.
    pub dy: f64,
}

impl GameState {
    /// Lists one thing. If it moves by itself, go on with `.set_velocity(dx, dy)`.
    ///
    /// # Panics
    /// After 5,000 entities.
    #[track_caller]
    pub fn add_entity(
        &mut self,
        kind: &str,
        bounds: Rectangle2D,
        color: Color,
    ) -> &mut StateEntity {
        assert!(
            self.entities.len() < MAX_ENTITIES,
            "more than {MAX_ENTITIES} entities were listed. Leave decoration out"
        );
        // Most entities have the kind of the one before, so they share its text.
        let kind = match self.entities.last() {
            Some(last) if *last.kind == *kind => last.kind.clone(),
            _ => kind.into(),
        };
        self.entities.push_mut(StateEntity {
            kind,
            bounds,
            color,
            velocity: None,
        })
    }

    /// Lists a number under a name, in place of any that has that name.
    ///
    /// # Panics
    /// After 100 names.
    #[track_caller]
    pub fn set_value(&mut self, name: &str, value: f64) {
        if let Some(known) = self.values.iter_mut().find(|known| *known.name == *name) {
            known.value = value;
            return;
        }
        assert!(
            self.values.len() < MAX_VALUES,
            "more than {MAX_VALUES} values were listed"
        );
        let name = name.into();
        self.values.push(StateValue { name, value });
    }

    /// The entities, in the order that they were added.
    pub fn entities(&self) -> &[StateEntity] {
        &self.entities
    }

    /// The named values, in the order that they were first set.
    pub fn values(&self) -> &[StateValue] {
        &self.values
    }

    /// The value with this name.
    pub fn value(&self, name: &str) -> Option<f64> {
        let found = self.values.iter().find(|known| *known.name == *name);
        found.map(|known| known.value)
    }

    /// Whether the game has no `inspect` of its own.
    #[doc(hidden)]
    pub fn is_unreported(&self) -> bool {
        self.is_unreported
    }

    /// A state that was read in another process.
    #[doc(hidden)]
    pub fn from_parts(
        entities: Vec<StateEntity>,
        values: Vec<StateValue>,
        is_unreported: bool,
    ) -> GameState {
        GameState {
            entities,
            values,
            is_unreported,
        }
    }

    pub(crate) fn set_unreported(&mut self) {
        self.is_unreported = true;
    }

    pub(crate) fn clear(&mut self) {
        self.entities.clear();
        self.values.clear();
        self.is_unreported = false;
    }
}

impl StateEntity {
    /// Says how the entity moves: to the right, and downwards.
    pub fn set_velocity(&mut self, dx: f64, dy: f64) {
        self.velocity = Some(Velocity { dx, dy });
    }
}
