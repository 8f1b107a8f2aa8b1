//! The pixels of a picture, and those in which two pictures differ.

use crate::host::{ChangedPixel, Pixels};
use crate::snapshot::Snapshot;
use crate::verdict::Objection;
use breakout_framework::engine::DrawCommand;
use breakout_framework::{Color, Rectangle2D};

impl Pixels {
    /// The window in a snapshot from [`Run::look`](crate::Run::look).
    pub fn of_window(snapshot: &Snapshot) -> Result<Pixels, Objection> {
        Pixels::of_commands(snapshot, snapshot.commands(), 1.0)
    }

    /// Any draw list, in the window and on the background of `snapshot`, enlarged by `scale`.
    pub fn of_commands(
        snapshot: &Snapshot,
        commands: &[DrawCommand],
        scale: f64,
    ) -> Result<Pixels, Objection> {
        let mut host = snapshot.log.session.host.borrow_mut();
        (host.render(snapshot.get_viewport(scale), commands))
            .ok_or_else(|| report_render_limit(snapshot))
    }

    /// The second display, as it would be lit. It has no pixels if the settings ask for none.
    pub fn of_display(snapshot: &Snapshot) -> Pixels {
        let display = snapshot.settings().display();
        Pixels {
            width: display.map_or(0, |display| display.columns),
            colors: display.map_or(Vec::new(), |display| {
                (snapshot.log.session.host.borrow_mut()).sample_display(display, snapshot.display())
            }),
        }
    }

    /// The colour of one pixel, if it is on the picture.
    pub fn get(&self, x: u32, y: u32) -> Option<Color> {
        let index = y as usize * self.width as usize + x as usize;
        self.colors.get(index).copied().filter(|_| x < self.width)
    }
}

/// The pixels in which two pictures differ.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difference {
    /// Row by row from the top left.
    pub pixels: Vec<ChangedPixel>,
}

impl Difference {
    /// Compares the windows of two snapshots from [`Run::look`](crate::Run::look), at the size of
    /// the first. They may be of different runs.
    pub fn in_window(before: &Snapshot, after: &Snapshot) -> Result<Difference, Objection> {
        Difference::between_commands(before, before.commands(), after.commands())
    }

    /// Compares the second displays of two snapshots from [`Run::look`](crate::Run::look).
    pub fn in_display(before: &Snapshot, after: &Snapshot) -> Difference {
        let (old, new) = (Pixels::of_display(before), Pixels::of_display(after));
        let pixels =
            (0..)
                .zip(old.colors.iter().zip(new.colors))
                .map(|(index, (&before, after))| ChangedPixel {
                    x: index % old.width,
                    y: index / old.width,
                    before,
                    after,
                });
        pixels.filter(|pixel| pixel.before != pixel.after).collect()
    }

    /// Compares any two draw lists, in the window and on the background of `snapshot`.
    pub fn between_commands(
        snapshot: &Snapshot,
        before: &[DrawCommand],
        after: &[DrawCommand],
    ) -> Result<Difference, Objection> {
        let mut host = snapshot.log.session.host.borrow_mut();
        let pixels = (host.compare(snapshot.get_viewport(1.0), before, after))
            .ok_or_else(|| report_render_limit(snapshot))?;
        Ok(Difference { pixels })
    }

    /// The pixels that touch `area`.
    pub fn within(&self, area: &Rectangle2D) -> Difference {
        let pixels = self.pixels.iter().copied();
        pixels
            .filter(|pixel| pixel.bounds().intersects(area))
            .collect()
    }

    /// The smallest rectangle round the pixels, if there are any.
    pub fn bounds(&self) -> Option<Rectangle2D> {
        self.pixels
            .iter()
            .map(ChangedPixel::bounds)
            .reduce(|all, pixel| all.union(&pixel))
    }

    /// Whether the pixels in `area` reach over its middle third, across and down. An outline or a
    /// letter does, and a shape that is drawn half its size away does not.
    pub fn spans(&self, area: &Rectangle2D) -> bool {
        let (width, height) = (area.width / 3.0, area.height / 3.0);
        let middle = Rectangle2D::new(area.x + width, area.y + height, width, height);
        let reach = self
            .within(&area.grown(1.0))
            .bounds()
            .map(|bounds| bounds.grown(1.0));
        reach.is_some_and(|reach| {
            reach.x <= middle.x
                && reach.y <= middle.y
                && reach.right() >= middle.right()
                && reach.bottom() >= middle.bottom()
        })
    }
}

impl FromIterator<ChangedPixel> for Difference {
    fn from_iter<I: IntoIterator<Item = ChangedPixel>>(pixels: I) -> Difference {
        Difference {
            pixels: pixels.into_iter().collect(),
        }
    }
}

fn report_render_limit(snapshot: &Snapshot) -> Objection {
    let reason = "`paint` covers the window with so many layers that the checks cannot compare its pictures.";
    snapshot.log.session.report_undecided(reason.to_owned())
}
