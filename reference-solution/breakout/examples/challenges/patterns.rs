//! Challenge (c): different starting patterns.

use breakout::{Block, MovableShape};
use breakout_framework::{BreakoutFrame, Color};

/// Each `#` is a block. Every pattern has 30, and is `COLUMNS` wide.
const PATTERNS: [[&str; 5]; 3] = [
    [
        "....##....",
        "...####...",
        "..######..",
        ".########.",
        "##########",
    ],
    [
        "##########",
        "#.#....#.#",
        "...####...",
        "#.#....#.#",
        "####..####",
    ],
    [
        "..######..",
        ".##....##.",
        "##########",
        ".##....##.",
        "..######..",
    ],
];
const COLUMNS: f64 = 10.0;
const TOP: f64 = 48.0;
const ROW_HEIGHT: f64 = 28.0;
const GAP: f64 = 6.0;

/// The blocks of a pattern that is drawn by lot.
pub fn random_blocks(frame: &mut BreakoutFrame) -> Vec<Block> {
    let pattern = PATTERNS[frame.random_index(PATTERNS.len())];
    let column_width = (frame.width() - GAP) / COLUMNS;
    let mut blocks = Vec::new();
    for (row, line) in pattern.iter().enumerate() {
        let color = Color::rgb(250, 100 + 30 * row as u8, 110);
        for (column, _) in line.match_indices('#') {
            let mut block = Block::new(column_width - GAP, ROW_HEIGHT - GAP, color);
            block.set_position(
                GAP + column as f64 * column_width,
                TOP + row as f64 * ROW_HEIGHT,
            );
            blocks.push(block);
        }
    }
    blocks
}
