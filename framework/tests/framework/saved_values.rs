//! Values that outlast a run.

use crate::seeded;
use breakout_framework::engine::{MAX_SAVED_VALUE_BYTES, MAX_SAVED_VALUES, Replay, SavedValues};
use proptest::collection::btree_map;
use proptest::prelude::*;

const ANY_TEXT: &str = "[a\"\\\\nr \t\r\n#é\u{85}\u{feff}]{0,8}";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_values_read_back_from_text_and_from_a_replay(
        entries in btree_map(ANY_TEXT, ANY_TEXT, 0..4),
    ) {
        let mut replay = Replay::default();
        for (name, value) in &entries {
            replay.setup.saved_values.insert(name, value).unwrap();
        }
        let values: SavedValues = replay.setup.saved_values.to_string().parse().unwrap();
        for (name, value) in &entries {
            prop_assert_eq!(values.get(name), Some(value.as_str()));
        }
        prop_assert_eq!(replay.to_string().parse(), Ok(replay));
    }
}

#[test]
fn a_malformed_line_is_named() {
    for line in [r#""a" "b"#, r#""a""#, r#""a" "b" c"#, r#""a" "\x""#, "a b"] {
        let error = format!("\n{line}").parse::<SavedValues>().unwrap_err();
        assert!(error.starts_with("line 2: expected"), "{line}: {error}");
    }
}

#[test]
fn a_value_past_a_limit_is_refused_and_changes_nothing() {
    let mut values = SavedValues::default();
    for index in 0..MAX_SAVED_VALUES {
        values.insert(&index.to_string(), "old").unwrap();
    }
    values.insert("0", "new").unwrap();
    let before = values.clone();
    assert!(
        values
            .insert("extra", "")
            .unwrap_err()
            .contains("100 names")
    );
    let long_value = "x".repeat(MAX_SAVED_VALUE_BYTES);
    assert!(
        values
            .insert("0", &long_value)
            .unwrap_err()
            .contains("10001")
    );
    assert_eq!(values, before);
}
