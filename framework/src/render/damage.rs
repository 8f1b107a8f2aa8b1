//! Which parts of a picture differ from the last.

use super::PixelBox;
use crate::engine::DrawCommand;

/// How many neighbouring commands may come or go before the rest is taken for changed too.
const LOOK_AHEAD: usize = 12;

/// Each part costs a pass over the draw list, so beyond this one big part is cheaper.
const MOST_PARTS: usize = 48;

/// The pixels that a merge may repaint needlessly to save one part.
const SLACK: u64 = 1024;

/// The commands that two draw lists do not share. All the others come in the same order in both,
/// so a pixel that none of these touches is the same in both pictures.
pub(super) fn differences<'a>(
    mut old: &'a [DrawCommand],
    mut new: &'a [DrawCommand],
    mut changed: impl FnMut(&'a DrawCommand),
) {
    while let (Some(was), Some(is)) = (old.first(), new.first()) {
        if was == is {
            (old, new) = (&old[1..], &new[1..]);
            continue;
        }
        let (gone, added) = match (distance_to(is, old), distance_to(was, new)) {
            (Some(gone), Some(added)) if added < gone => (0, added),
            (Some(gone), _) => (gone, 0),
            (None, Some(added)) => (0, added),
            (None, None) => (1, 1),
        };
        old[..gone]
            .iter()
            .chain(&new[..added])
            .for_each(&mut changed);
        (old, new) = (&old[gone..], &new[added..]);
    }
    old.iter().chain(new).for_each(changed);
}

fn distance_to(command: &DrawCommand, list: &[DrawCommand]) -> Option<usize> {
    list.iter()
        .take(LOOK_AHEAD)
        .position(|other| other == command)
}

/// Adds an area to a short list of parts, which may overlap.
pub(crate) fn add(parts: &mut Vec<PixelBox>, mut area: PixelBox) {
    if area.is_empty() || parts.first().is_some_and(|&part| area.within(part) == area) {
        return;
    }
    let is_near = |a: PixelBox, b: PixelBox| a.union(b).area() <= a.area() + b.area() + SLACK;
    while let Some(index) = parts.iter().position(|&part| is_near(part, area)) {
        area = area.union(parts.swap_remove(index));
    }
    if parts.len() == MOST_PARTS {
        area = parts.drain(..).fold(area, PixelBox::union);
    }
    parts.push(area);
}
