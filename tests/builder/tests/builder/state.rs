//! The wire format of a game's state, and deltas that no honest game sends.

use crate::decoding::{build_delta, decode_reply, encode_replies, get_seeded_config};
use breakout_builder::FrameDecoder;
use breakout_framework::engine::{
    Callback, CallbackError, CallbackErrorKind, Input, MAX_ENTITIES, MAX_VALUES, StateEntity,
    StateValue, Velocity,
};
use breakout_framework::{Color, GameState, Rectangle2D, StateEdit};
use breakout_guest::wire::{self, FrameDelta, Reply, Request, StateDelta, Unreadable, Wire};
use breakout_harness::Action;
use proptest::collection::vec;
use proptest::prelude::*;

fn generate_number() -> impl Strategy<Value = f64> {
    // Few values, so that successive states share entities.
    prop_oneof![8 => Just(1.0), 1 => Just(f64::NAN), 1 => Just(f64::INFINITY), 1 => any::<f64>()]
}

fn generate_entity() -> impl Strategy<Value = StateEntity> {
    let numbers = prop::array::uniform6(generate_number());
    ("ball|blöck|", numbers, any::<bool>()).prop_map(|(kind, numbers, is_moving)| {
        let [x, y, width, height, dx, dy] = numbers;
        StateEntity {
            kind: kind.into(),
            bounds: Rectangle2D {
                x,
                y,
                width,
                height,
            },
            color: Color::RED,
            velocity: is_moving.then_some(Velocity { dx, dy }),
        }
    })
}

fn generate_state() -> impl Strategy<Value = GameState> {
    let value = ("[a-zé]{0,9}", generate_number()).prop_map(|(name, value)| StateValue {
        name: name.into(),
        value,
    });
    (
        vec(generate_entity(), 0..6),
        vec(value, 0..3),
        any::<bool>(),
    )
        .prop_map(|(entities, values, is_unreported)| {
            GameState::from_parts(entities, values, is_unreported)
        })
}

fn build_state(kind: &str, entity_count: usize) -> GameState {
    let mut state = GameState::default();
    for _ in 0..entity_count {
        state.add_entity(kind, Rectangle2D::new(0.0, 0.0, 1.0, 1.0), Color::RED);
    }
    state
}

fn transmit_state(old: &GameState, new: &GameState) -> Result<FrameDelta, Unreadable> {
    transmit_delta(FrameDelta {
        state: StateDelta::between(old, new),
        ..build_delta(Vec::new())
    })
}

fn transmit_delta(delta: FrameDelta) -> Result<FrameDelta, Unreadable> {
    match decode_reply(&encode_replies(&[Reply::Seen(delta)]))? {
        Reply::Seen(delta) => Ok(delta),
        other => panic!("{other:?}"),
    }
}

/// A delta that claims `entity_count` entities, and supplies one for each of `indexes`.
fn forge_delta(entity_count: usize, indexes: &[usize]) -> Result<StateDelta, Unreadable> {
    let mut bytes = Vec::new();
    entity_count.put(&mut bytes);
    indexes.len().put(&mut bytes);
    for index in indexes {
        index.put(&mut bytes);
        build_state("new", 1).entities()[0].put(&mut bytes);
    }
    Vec::<StateValue>::new().put(&mut bytes);
    false.put(&mut bytes);
    StateDelta::take(&mut &*bytes)
}

proptest! {
    #![proptest_config(get_seeded_config())]

    #[test]
    fn any_series_of_states_arrives_unchanged(states in vec(generate_state(), 1..5)) {
        let (mut decoder, mut old) = (FrameDecoder::default(), GameState::default());
        for new in states {
            let view = decoder.decode(transmit_state(&old, &new).unwrap()).unwrap();
            // NaN is not equal to itself, but prints the same.
            prop_assert_eq!(format!("{:?}", view.state), format!("{new:?}"));
            old = new;
        }
    }

    #[test]
    fn a_forged_delta_applies_only_if_it_defines_each_entity_once(
        old_count in 0..4_usize,
        entity_count in 0..5_usize,
        indexes in vec(0..6_usize, 0..5),
    ) {
        let is_valid = indexes.is_sorted_by(|a, b| a < b)
            && indexes.iter().all(|&index| index < entity_count)
            && (old_count..entity_count).all(|index| indexes.contains(&index));
        let result = forge_delta(entity_count, &indexes).unwrap().apply(&build_state("old", old_count));
        let expected = is_valid.then(|| (0..entity_count).map(|index| indexes.contains(&index)).collect());
        let are_new = |state: GameState| state.entities().iter().map(|it| &*it.kind == "new").collect();
        prop_assert_eq!(result.ok().map(are_new), expected as Option<Vec<bool>>);
    }

    #[test]
    fn any_edit_arrives_unchanged(kind in ".{0,9}", index in 0..MAX_ENTITIES, numbers in prop::array::uniform4(-1e9..1e9)) {
        let [x, y, dx, dy] = numbers;
        let edit = Input::Edit(StateEdit { kind, index, x, y, dx, dy });
        let request = Request::Act(Action::Input(edit));
        let mut bytes = Vec::new();
        wire::send(&request, &mut bytes);
        prop_assert_eq!(wire::receive(&bytes), Ok(request));
    }
}

#[test]
fn counts_past_the_limits_are_refused() {
    assert!(forge_delta(MAX_ENTITIES, &[]).is_ok());
    assert!(forge_delta(MAX_ENTITIES + 1, &[]).is_err());
    assert!(forge_delta(1, &[0; MAX_ENTITIES + 1]).is_err());
    let value = StateValue {
        name: "score".into(),
        value: 0.0,
    };
    let state = GameState::from_parts(Vec::new(), vec![value; MAX_VALUES + 1], false);
    assert!(transmit_state(&GameState::default(), &state).is_err());
    assert!(transmit_delta(build_panicking_delta(Callback::ALL.len() + 1)).is_err());
}

#[test]
fn a_long_kind_is_cut_between_characters() {
    let delta = transmit_state(&GameState::default(), &build_state(&"€".repeat(99), 1));
    let view = FrameDecoder::default().decode(delta.unwrap()).unwrap();
    assert_eq!(*view.state.entities()[0].kind, "€".repeat(21));
}

fn build_panicking_delta(panic_count: usize) -> FrameDelta {
    let error = CallbackError {
        kind: CallbackErrorKind::Panic,
        callback: Callback::Step,
        message: String::new(),
        location: None,
    };
    FrameDelta {
        panics: vec![error; panic_count],
        ..build_delta(Vec::new())
    }
}

#[test]
fn small_deltas_cannot_make_the_checks_hold_much_memory() {
    let full = build_state("block", MAX_ENTITIES);
    let unchanged = transmit_state(&full, &full).unwrap();
    for repeated in [unchanged, build_panicking_delta(Callback::ALL.len())] {
        let mut decoder = FrameDecoder::default();
        let first = transmit_state(&GameState::default(), &full).unwrap();
        decoder.decode(first).unwrap();
        let views: Result<Vec<_>, _> = (0..20_000)
            .map(|_| decoder.decode(repeated.clone()))
            .collect();
        assert_eq!(views.err(), Some(Unreadable::TooBig));
    }
}
