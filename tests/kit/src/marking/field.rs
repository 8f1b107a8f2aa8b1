//! The merge: from a set of changes to the present value of each target.

use super::change::{Change, Target, Value};
use crate::store::Key;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

/// The state of one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// What it is the state of.
    pub target: Target,
    /// The changes that no other replaces, in the order of their ids. There is at least one.
    pub heads: Vec<Change>,
    /// Whether the heads have different values.
    pub is_conflict: bool,
    /// Whether it has a value, and every head was made on other code.
    pub is_outdated: bool,
}

impl Field {
    /// Its value, unless that was removed or is in conflict.
    pub fn get_value(&self) -> Option<&Value> {
        let head = self.heads.first().filter(|_| !self.is_conflict)?;
        head.edit.value.as_ref()
    }

    /// What an edit must name in `replaces`.
    pub fn list_head_ids(&self) -> Vec<Key> {
        self.heads.iter().map(|head| head.id.clone()).collect()
    }
}

/// A field for each target of `changes`, whose order and repetitions do not matter.
/// `get_version` gives the present version of the code that a target refers to.
pub fn merge_changes<'a>(
    changes: &[&Change],
    get_version: impl Fn(&Target) -> Option<&'a Key>,
) -> Vec<Field> {
    let replaced: HashSet<&Key> = changes.iter().flat_map(|it| &it.edit.replaces).collect();
    let mut heads: BTreeMap<&Target, BTreeMap<&Key, &Change>> = BTreeMap::new();
    for change in changes.iter().filter(|it| !replaced.contains(&it.id)) {
        (heads.entry(&change.edit.target).or_default()).insert(&change.id, change);
    }
    let create_field = |(target, heads): (&Target, BTreeMap<&Key, &Change>)| {
        let heads: Vec<Change> = heads.into_values().cloned().collect();
        let first_value = &heads[0].edit.value;
        let is_on_other_code = |head: &Change| {
            (head.edit.version.as_ref()).is_some_and(|it| Some(it) != get_version(target))
        };
        Field {
            target: target.clone(),
            // Two markers who accept different concerns do not disagree.
            is_conflict: *target != Target::Reviewed
                && heads.iter().any(|head| head.edit.value != *first_value),
            is_outdated: first_value.is_some() && heads.iter().all(is_on_other_code),
            heads,
        }
    };
    heads.into_iter().map(create_field).collect()
}
