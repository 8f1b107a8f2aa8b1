//! The parts that come with the assignment. There is nothing to write in this folder.

mod choice;
mod field;
mod letters;
mod level;
mod level_file;

pub use choice::{chosen_levels, with_level_options};
pub use field::{COLUMNS, FIELD_HEIGHT, FIELD_WIDTH, ROWS, all_cells, cell_bounds};
pub use level::{Level, LevelError};
