//! Where the board is in the window, found by the difference between three levels.

use crate::game::open_level;
use crate::level::{Cell, FIELD, Level};
use crate::pixels::find_largest_region;
use breakout_framework::Rectangle2D;
use breakout_harness::drawing::Difference;
use breakout_harness::{Examiner, Objection, Snapshot, Vector, Verdict};
use std::collections::HashSet;

/// A cell, one in the same row, and one in the same column.
const PROBE_CELLS: [Cell; 3] = [Cell::new(2, 4), Cell::new(11, 4), Cell::new(2, 9)];

/// Pixels for each window. Anything smaller is an icon of the board, on which no ball could be seen.
const MIN_SCALE: f64 = 4.0;

/// The mapping from the model's units to the window's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    origin: Vector,
    scale: Vector,
}

impl Grid {
    /// The grid of a board that fills `window`, as the second display does in evidence.
    pub fn stretch_over(window: Rectangle2D) -> Grid {
        Grid {
            origin: Vector::ZERO,
            scale: Vector::new(window.width / FIELD.width, window.height / FIELD.height),
        }
    }

    pub fn to_pixels(self, area: Rectangle2D) -> Rectangle2D {
        let Grid { origin, scale } = self;
        Rectangle2D::new(
            origin.x + area.x * scale.x,
            origin.y + area.y * scale.y,
            area.width * scale.x,
            area.height * scale.y,
        )
    }

    /// The x in the model that lies under `pixel_x`.
    pub fn to_model_x(self, pixel_x: f64) -> f64 {
        (pixel_x - self.origin.x) / self.scale.x
    }
}

/// The game's grid. The error is a failure of the `board` rule.
pub fn find_grid(examiner: &mut Examiner) -> Result<Grid, Objection> {
    examiner.once(measure_grid).map(|grid| *grid)
}

/// Runs `check`, and converts the annotations of its evidence from the model's units to pixels.
pub fn run_annotated(examiner: &mut Examiner, check: fn(&mut Examiner) -> Verdict) -> Verdict {
    let mut verdict = check(examiner);
    if let Err(Objection::Failed(evidence)) = &mut verdict
        && let Some(snapshot) = evidence
            .snapshot
            .as_mut()
            .filter(|snapshot| !snapshot.annotations.is_empty())
    {
        let grid = match snapshot.shows_display {
            true => Some(Grid::stretch_over(snapshot.window)),
            false => find_grid(examiner).ok(),
        };
        snapshot.annotations.retain_mut(|annotation| {
            grid.map(|grid| annotation.area = grid.to_pixels(annotation.area))
                .is_some()
        });
    }
    verdict
}

fn measure_grid(examiner: &mut Examiner) -> Result<Grid, Objection> {
    // The levels have equal block counts and share a seed, so all decoration cancels.
    let (setup, mut pictures) = (examiner.setup(), Vec::new());
    for cell in PROBE_CELLS {
        let level = Level::new([cell, Cell::new(5, 1), Cell::new(8, 1)]);
        pictures.push(open_level(examiner, &setup, &[level])?.now().clone());
    }
    let [first, across, below] = [0, 1, 2].map(|index| locate_block(&pictures, index));
    let (first, across, below) = (first?, across?, below?);
    let [center, across_center, below_center] =
        PROBE_CELLS.map(|cell| Vector::from(cell.bounds().center()));
    let scale = Vector::new(
        (across.x - first.x) / (across_center.x - center.x),
        (below.y - first.y) / (below_center.y - center.y),
    );
    let is_aligned = (across.y - first.y).abs() < 0.5 * scale.y.abs()
        && (below.x - first.x).abs() < scale.x.abs();
    let cause = if !is_aligned || scale.x.abs().min(scale.y.abs()) < MIN_SCALE {
        "Column and row are swapped somewhere, or a position is not multiplied by the cell's size."
    } else if scale.x < 0.0 || scale.y < 0.0 {
        "The board is mirrored. Column 0 is on the left, and row 0 at the top."
    } else {
        let origin = first - Vector::new(center.x * scale.x, center.y * scale.y);
        return Ok(Grid { origin, scale });
    };
    let positions = PROBE_CELLS
        .iter()
        .zip([first, across, below])
        .map(|(cell, pixel)| format!("{cell} at ({:.0}, {:.0})", pixel.x, pixel.y));
    let happened = format!(
        "In three levels, the window drew {}.",
        positions.collect::<Vec<_>>().join("; ")
    );
    Err(pictures[0]
        .fail("Each block is drawn in its cell of an even grid.", happened)
        .because(cause)
        .into())
}

/// The middle of what `pictures[index]` has and the two others lack.
fn locate_block(pictures: &[Snapshot], index: usize) -> Result<Vector, Objection> {
    let compare =
        |offset: usize| Difference::in_window(&pictures[index], &pictures[(index + offset) % 3]);
    let shared: HashSet<_> = compare(1)?
        .pixels
        .iter()
        .map(|pixel| (pixel.x, pixel.y))
        .collect();
    let own = compare(2)?
        .pixels
        .into_iter()
        .filter(|pixel| shared.contains(&(pixel.x, pixel.y)));
    let region = find_largest_region(own).ok_or_else(|| {
        let expected = format!("The window shows the level's block in {}.", PROBE_CELLS[index]);
        (pictures[index].fail(expected, "The picture is the same with that block and without it."))
            .because("`paint` leaves cells out, paints over them, or has a scale that does not suit the window's size.")
    })?;
    Ok(region.center().into())
}
