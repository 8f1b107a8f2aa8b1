//! A game's state as its changes from the one before. Between two ticks, most entities stand still.

use super::basic::{take_at_most, take_short};
use super::{Unreadable, Wire, require, wire_struct};
use breakout_framework::engine::{MAX_ENTITIES, MAX_VALUES, StateEntity, StateValue, Velocity};
use breakout_framework::{GameState, Rectangle2D};
use std::sync::Arc;

/// Kinds and the names of values are cut to so many bytes.
const MAX_NAME_LENGTH: usize = 64;

/// What turns one state into the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StateDelta {
    entity_count: usize,
    /// In the order of their indexes.
    changed: Vec<IndexedEntity>,
    values: Vec<StateValue>,
    is_unreported: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct IndexedEntity {
    index: usize,
    entity: StateEntity,
}

impl StateDelta {
    /// What turns `old` into `new`.
    pub fn between(old: &GameState, new: &GameState) -> StateDelta {
        StateDelta::from_entities(old.entities(), new)
    }

    pub(crate) fn from_entities(old: &[StateEntity], new: &GameState) -> StateDelta {
        let changed = (new.entities().iter().enumerate())
            .filter(|(index, entity)| !old.get(*index).is_some_and(|it| is_identical(it, entity)))
            .map(|(index, entity)| IndexedEntity {
                index,
                entity: entity.clone(),
            });
        StateDelta {
            entity_count: new.entities().len(),
            changed: changed.collect(),
            values: new.values().to_vec(),
            is_unreported: new.is_unreported(),
        }
    }

    /// Brings the `entities` that this delta was made from up to date, without copying them.
    pub(crate) fn update(&self, entities: &mut Vec<StateEntity>) {
        entities.truncate(self.entity_count);
        for IndexedEntity { index, entity } in &self.changed {
            match entities.get_mut(*index) {
                Some(old) => old.clone_from(entity),
                None => entities.push(entity.clone()),
            }
        }
    }

    /// The state that follows `old`.
    pub fn apply(&self, old: &GameState) -> Result<GameState, Unreadable> {
        let mut changed = self.changed.iter().peekable();
        let mut entities = Vec::with_capacity(self.entity_count);
        for index in 0..self.entity_count {
            let new = changed.next_if(|change| change.index == index);
            let entity = new
                .map(|change| &change.entity)
                .or(old.entities().get(index));
            entities.push(entity.ok_or(Unreadable::Garbled)?.clone());
        }
        require(changed.next().is_none())?;
        let values = self.values.clone();
        Ok(GameState::from_parts(entities, values, self.is_unreported))
    }
}

/// Compares bits, because `0.0 == -0.0`, and a check may read the sign.
fn is_identical(a: &StateEntity, b: &StateEntity) -> bool {
    // Comparing arrays would call `memcmp`, which is a loop over bytes in a module.
    let is_same = |a: f64, b: f64| a.to_bits() == b.to_bits();
    let has_same_velocity = match (a.velocity, b.velocity) {
        (Some(a), Some(b)) => is_same(a.dx, b.dx) && is_same(a.dy, b.dy),
        (a, b) => a.is_none() && b.is_none(),
    };
    is_same(a.bounds.x, b.bounds.x)
        && is_same(a.bounds.y, b.bounds.y)
        && is_same(a.bounds.width, b.bounds.width)
        && is_same(a.bounds.height, b.bounds.height)
        && has_same_velocity
        && a.color == b.color
        && a.kind == b.kind
}

/// An upper estimate of the bytes of memory that `state` holds.
pub fn estimate_state_size(state: &GameState) -> usize {
    let name_count = state.entities().len() + state.values().len();
    size_of_val(state.entities()) + size_of_val(state.values()) + name_count * MAX_NAME_LENGTH
}

wire_struct! { IndexedEntity { index, entity } }

impl Wire for StateDelta {
    fn put(&self, out: &mut Vec<u8>) {
        self.entity_count.put(out);
        self.changed.put(out);
        self.values.put(out);
        self.is_unreported.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<StateDelta, Unreadable> {
        let entity_count = usize::take(bytes)?;
        require(entity_count <= MAX_ENTITIES)?;
        Ok(StateDelta {
            entity_count,
            changed: take_at_most(bytes, MAX_ENTITIES)?,
            values: take_at_most(bytes, MAX_VALUES)?,
            is_unreported: Wire::take(bytes)?,
        })
    }
}

impl Wire for StateEntity {
    fn put(&self, out: &mut Vec<u8>) {
        put_name(&self.kind, out);
        let bounds = self.bounds;
        [bounds.x, bounds.y, bounds.width, bounds.height]
            .iter()
            .for_each(|number| number.put(out));
        self.color.put(out);
        self.velocity.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<StateEntity, Unreadable> {
        Ok(StateEntity {
            kind: take_name(bytes)?,
            bounds: Rectangle2D {
                x: take_any_number(bytes)?,
                y: take_any_number(bytes)?,
                width: take_any_number(bytes)?,
                height: take_any_number(bytes)?,
            },
            color: Wire::take(bytes)?,
            velocity: Wire::take(bytes)?,
        })
    }
}

impl Wire for Velocity {
    fn put(&self, out: &mut Vec<u8>) {
        self.dx.put(out);
        self.dy.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<Velocity, Unreadable> {
        let (dx, dy) = (take_any_number(bytes)?, take_any_number(bytes)?);
        Ok(Velocity { dx, dy })
    }
}

impl Wire for StateValue {
    fn put(&self, out: &mut Vec<u8>) {
        put_name(&self.name, out);
        self.value.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<StateValue, Unreadable> {
        let (name, value) = (take_name(bytes)?, take_any_number(bytes)?);
        Ok(StateValue { name, value })
    }
}

/// An honest game's model can hold NaN, which the checks then report.
fn take_any_number(bytes: &mut &[u8]) -> Result<f64, Unreadable> {
    u64::take(bytes).map(f64::from_bits)
}

fn put_name(name: &str, out: &mut Vec<u8>) {
    super::basic::put_short(&name[..name.floor_char_boundary(MAX_NAME_LENGTH)], out);
}

fn take_name(bytes: &mut &[u8]) -> Result<Arc<str>, Unreadable> {
    let name = take_short(bytes)?;
    require(name.len() <= MAX_NAME_LENGTH)?;
    Ok(name.into())
}
