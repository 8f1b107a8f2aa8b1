//! One thing in a game's state, as a check sees it.

use crate::geometry::Vector;
use breakout_framework::engine::StateEntity;
use breakout_framework::{Color, Rectangle2D, StateEdit};

/// No window or speed is anywhere near this, so a larger number is as wrong as NaN.
const MAX_MAGNITUDE: f64 = 1e9;

/// An entity at one moment. It has an area, and all its numbers are finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entity {
    /// What it is.
    pub kind: &'static str,
    /// Its index among all that `inspect` lists of that kind.
    pub index: usize,
    /// Where it is, in the model's units.
    pub bounds: Rectangle2D,
    /// The colour that the model has for it.
    pub color: Color,
    /// Its velocity in the model's units, or zero if it has none.
    pub velocity: Vector,
    /// Whether `inspect` gave it a velocity.
    pub has_velocity: bool,
}

impl Entity {
    /// The entity, unless it has no area or an invalid number.
    pub(crate) fn from_state(
        kind: &'static str,
        index: usize,
        listed: &StateEntity,
    ) -> Option<Entity> {
        let velocity = listed.velocity.unwrap_or_default();
        (!listed.bounds.is_empty() && !has_invalid_number(listed)).then_some(Entity {
            kind,
            index,
            bounds: listed.bounds,
            color: listed.color,
            velocity: Vector::new(velocity.dx, velocity.dy),
            has_velocity: listed.velocity.is_some(),
        })
    }

    /// Its middle.
    pub fn center(&self) -> Vector {
        self.bounds.center().into()
    }

    /// Its bounds, if its middle were at `center`.
    pub fn bounds_at(&self, center: Vector) -> Rectangle2D {
        let Rectangle2D { width, height, .. } = self.bounds;
        Rectangle2D::new(
            center.x - width / 2.0,
            center.y - height / 2.0,
            width,
            height,
        )
    }

    /// The edit that puts its middle at `center`, with `velocity`.
    pub fn to_edit(&self, center: Vector, velocity: Vector) -> StateEdit {
        // An edit that puts it back must give the very numbers that it had.
        let bounds = if center == self.center() {
            self.bounds
        } else {
            self.bounds_at(center)
        };
        StateEdit {
            kind: self.kind.to_owned(),
            index: self.index,
            x: bounds.x,
            y: bounds.y,
            dx: velocity.x,
            dy: velocity.y,
        }
    }
}

pub(crate) fn has_invalid_number(listed: &StateEntity) -> bool {
    let (bounds, velocity) = (listed.bounds, listed.velocity.unwrap_or_default());
    let numbers = [
        bounds.x,
        bounds.y,
        bounds.width,
        bounds.height,
        velocity.dx,
        velocity.dy,
    ];
    !numbers.iter().all(|number| number.abs() < MAX_MAGNITUDE)
}
