//! `Block`, `Board` and `GameLogic`, tried through probes.

use crate::level::{Cell, Level, SIDE};
use breakout_harness::{Evidence, Examiner, Verdict};

/// A block holds its colour and nothing else, and the empty one is black.
pub fn check_block(examiner: &mut Examiner) -> Verdict {
    // Pure red and blue have a part of 0, which a careless test for black takes for empty.
    for given in [[200.0, 120.0, 40.0], [255.0, 0.0, 0.0], [0.0, 0.0, 255.0]] {
        let [red, green, blue, is_empty, extra_size] = examiner.ask_for("block", "new", &given)?;
        let made = format!(
            "Block::new(Color::rgb({}, {}, {}))",
            given[0], given[1], given[2]
        );
        if [red, green, blue] != given {
            return report_failure(
                &format!("`{made}` has that colour."),
                format!("Its colour is ({red}, {green}, {blue})."),
                "Store the parameter in `new`, and return the field in `color`.",
            );
        } else if is_empty != 0.0 {
            return report_failure(
                &format!("`{made}` is not empty."),
                "`is_empty` says true.",
                "Only a block whose whole colour is black is empty.",
            );
        } else if extra_size > 0.0 {
            return report_failure(
                "A block holds only its colour.",
                format!("It is {extra_size} bytes bigger than a colour."),
                "Remove the other fields. The board knows the positions, and black means empty.",
            );
        }
    }
    match examiner.ask_for("block", "empty", &[])? {
        [0.0, 0.0, 0.0, 1.0, _] => Ok(()),
        [red, green, blue, is_empty, _] => report_failure(
            "`Block::empty()` is black, and says that it is empty.",
            format!(
                "Its colour is ({red}, {green}, {blue}), and `is_empty` says {}.",
                is_empty != 0.0
            ),
            "Use `Color::BLACK` in both methods.",
        ),
    }
}

/// A board has its level's blocks, loses those that are removed, and knows when none is left.
pub fn check_board(examiner: &mut Examiner) -> Verdict {
    let level = Level::scatter(&mut examiner.random(), 0.3);
    let all: Vec<Cell> = level.list_cells().into_iter().collect();
    for removed in [&[], &all[1..4], &all[1..], &all[..all.len() - 1], &all] {
        let numbers: Vec<f64> = removed
            .iter()
            .flat_map(|cell| [cell.column as f64, cell.row as f64])
            .collect();
        let answers: [f64; 1 + 2 * SIDE * SIDE] =
            examiner.ask_for("board", &level.to_text(), &numbers)?;
        let when = match removed.len() {
            0 => "On a new board".to_owned(),
            count => format!("After `remove` for {count} of {} blocks", all.len()),
        };
        for (cell, answer) in Cell::list_rows(0..SIDE).zip(answers[1..].chunks(2)) {
            let has_block = all.contains(&cell) && !removed.contains(&cell);
            let cause = "The methods take the column first, but the array takes the row first.";
            if answer[1] == 0.0 {
                return report_failure(
                    "Each cell has the level's colour, or black once it is emptied.",
                    format!("{when}, `color_at` is wrong for {cell}."),
                    cause,
                );
            } else if answer[0] != f64::from(has_block) {
                return report_failure(
                    &format!("{when}, `has_block` is {has_block} for {cell}."),
                    format!("It is {}.", !has_block),
                    "A cell has a block if its block is not empty.",
                );
            }
        }
        let is_cleared = removed.len() == all.len();
        if answers[0] != f64::from(is_cleared) {
            return report_failure(
                &format!("{when}, `is_cleared` is {is_cleared}."),
                format!("It is {}.", !is_cleared),
                "Look at every cell, and say true only if none has a block.",
            );
        }
    }
    Ok(())
}

/// A `GameLogic` is made from a level, and answers for its board.
pub fn check_game_logic(examiner: &mut Examiner) -> Verdict {
    let level = Level::scatter(&mut examiner.random(), 0.3);
    let answers: [f64; SIDE * SIDE] = examiner.ask_for("logic", &level.to_text(), &[])?;
    match Cell::list_rows(0..SIDE)
        .zip(answers)
        .find(|(_, is_right)| *is_right == 0.0)
    {
        Some((cell, _)) => report_failure(
            "A new GameLogic has the colours of its level.",
            format!("`color_at` is wrong for {cell}."),
            "Build the board from the level, and pass `column` and `row` on in that order.",
        ),
        None => Ok(()),
    }
}

fn report_failure(expected: &str, happened: impl Into<String>, cause: &str) -> Verdict {
    Err(Evidence::new(expected, happened).because(cause).into())
}
