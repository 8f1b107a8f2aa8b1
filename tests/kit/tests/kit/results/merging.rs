//! The markers' files: merging them by copying, and surviving damage.

use crate::uploads::seeded;
use breakout_kit::marking::{Change, Edit, Field, Log, Target, Value, Writer, merge_changes};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const COPY_COUNT: usize = 3;

/// Copies every marker's file, and overwrites any of the same name.
pub fn copy_marking(source: &Path, destination: &Path) {
    fs::create_dir_all(destination.join("marking")).unwrap();
    for entry in fs::read_dir(source.join("marking")).into_iter().flatten() {
        let entry = entry.unwrap();
        let path = destination.join("marking").join(entry.file_name());
        fs::write(path, fs::read(entry.path()).unwrap()).unwrap();
    }
}

fn read_changes(directory: &Path) -> Vec<Change> {
    let log = Log::read(directory).unwrap();
    log.list_changes("a").cloned().collect()
}

fn merge(changes: &[Change]) -> Vec<Field> {
    merge_changes(&Vec::from_iter(changes), |_| None)
}

/// Sets the comment `key` to `text`, in place of whatever `directory` shows for it.
fn save_text(writer: &mut Writer, directory: &Path, key: u8, text: Option<u8>) -> Change {
    let target = Target::ReusableComment {
        key: key.to_string(),
    };
    let fields = merge(&read_changes(directory));
    let field = fields.iter().find(|field| field.target == target);
    let edit = Edit {
        student: "a".into(),
        replaces: field.map_or(Vec::new(), Field::list_head_ids),
        target,
        value: text.map(|text| Value::Text {
            comment: format!("é{text}"),
        }),
        version: None,
    };
    writer.append(edit).unwrap()
}

#[derive(Clone, Debug)]
enum Operation {
    Save {
        copy: usize,
        key: u8,
        text: Option<u8>,
    },
    Copy {
        source: usize,
        destination: usize,
    },
}

fn generate_operation() -> impl Strategy<Value = Operation> {
    prop_oneof![
        (0..COPY_COUNT, 0..2_u8, prop::option::of(0..3_u8))
            .prop_map(|(copy, key, text)| Operation::Save { copy, key, text }),
        (0..COPY_COUNT, 0..COPY_COUNT).prop_map(|(source, destination)| Operation::Copy {
            source,
            destination
        }),
    ]
}

proptest! {
    #![proptest_config(seeded(64))]

    /// The model is causality: a change is a head unless a later one's author could see it.
    #[test]
    fn copies_converge_and_keep_every_concurrent_value(
        operations in prop::collection::vec(generate_operation(), 1..20),
        order in Just(Vec::from_iter(0..COPY_COUNT)).prop_shuffle(),
    ) {
        let copies = [(); COPY_COUNT].map(|()| TempDir::new().unwrap());
        // One marker on every copy is the hardest case.
        let mut writers = copies.each_ref().map(|it| Writer::new(it.path(), "marker").unwrap());
        let mut visible: [BTreeSet<usize>; COPY_COUNT] = Default::default();
        let (mut changes, mut superseded) = (Vec::<Change>::new(), BTreeSet::new());
        for operation in operations {
            match operation {
                Operation::Save { copy, key, text } => {
                    let change = save_text(&mut writers[copy], copies[copy].path(), key, text);
                    let has_same_target = |&&index: &&usize| changes[index].edit.target == change.edit.target;
                    superseded.extend(visible[copy].iter().filter(has_same_target).copied());
                    visible[copy].insert(changes.len());
                    changes.push(change);
                }
                Operation::Copy { source, destination } => {
                    copy_marking(copies[source].path(), copies[destination].path());
                    visible[destination] = &visible[destination] | &visible[source];
                }
            }
        }
        let merged = TempDir::new().unwrap();
        for index in order {
            copy_marking(copies[index].path(), merged.path());
        }
        let mut expected_heads: BTreeMap<Target, Vec<Change>> = BTreeMap::new();
        for (_, change) in changes.iter().enumerate().filter(|it| !superseded.contains(&it.0)) {
            expected_heads.entry(change.edit.target.clone()).or_default().push(change.clone());
        }
        let mut read = read_changes(merged.path());
        changes.sort_by_key(|change| change.id.clone());
        prop_assert_eq!(&read, &changes);
        let fields = merge(&read);
        prop_assert_eq!(fields.len(), expected_heads.len());
        for (field, mut heads) in fields.iter().zip(expected_heads.into_values()) {
            heads.sort_by_key(|head| head.id.clone());
            prop_assert_eq!(field.is_conflict, heads.iter().any(|it| it.edit.value != heads[0].edit.value));
            prop_assert_eq!(&field.heads, &heads);
        }
        // Neither order, repetition nor clocks matter.
        read.reverse();
        read.extend(read.clone());
        read.iter_mut().for_each(|change| change.time = change.id.to_string());
        let summarize = |fields: &[Field]| Vec::from_iter(fields.iter().map(Field::list_head_ids));
        prop_assert_eq!(summarize(&merge(&read)), summarize(&fields));
    }
}

#[test]
fn a_file_cut_at_any_byte_keeps_its_complete_lines() {
    let directory = TempDir::new().unwrap();
    let mut writer = Writer::new(directory.path(), "Åse / TA").unwrap();
    for key in 0..3 {
        save_text(&mut writer, directory.path(), key, Some(key));
    }
    let mut entries = fs::read_dir(directory.path().join("marking")).unwrap();
    let path = entries.next().unwrap().unwrap().path();
    assert!(entries.next().is_none());
    let bytes = fs::read(&path).unwrap();
    for length in 0..bytes.len() {
        fs::write(&path, &bytes[..length]).unwrap();
        let expected_count = bytes[..=length].iter().filter(|&&it| it == b'\n').count();
        let log = Log::read(directory.path()).unwrap();
        assert_eq!(log.list_changes("a").count(), expected_count);
        assert_eq!(log.list_warnings(), [""; 0]);
    }

    // A reader that saw half of the file gets the rest when it arrives.
    fs::write(&path, &bytes[..bytes.len() / 2]).unwrap();
    let mut log = Log::read(directory.path()).unwrap();
    fs::write(&path, &bytes).unwrap();
    assert!(log.refresh().unwrap().contains("a"));
    assert!(log.refresh().unwrap().is_empty());
    assert_eq!(log.list_changes("a").count(), 3);

    fs::write(&path, [b"\0\0", &bytes[2..]].concat()).unwrap();
    let log = Log::read(directory.path()).unwrap();
    assert_eq!(log.list_changes("a").count(), 2);
    assert!(log.list_warnings()[0].starts_with("Line 1 of marking/"));
}
