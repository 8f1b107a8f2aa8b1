//! Where an assignment's pictures go.

use breakout_framework::engine::DrawCommand;
use breakout_framework::render::{Assets, Canvas};
use breakout_framework::{Color, Rectangle2D};
use breakout_harness::Snapshot;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

/// Nothing, or why the pictures could not be made.
pub type Outcome = Result<(), Box<dyn Error>>;

/// A path in the checkout.
pub fn in_checkout(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// The folder `docs/assignments/ID`.
pub struct Album {
    assignment: &'static str,
}

impl Album {
    pub fn of(assignment: &'static str) -> Album {
        Album { assignment }
    }

    /// Saves draw commands as a PNG.
    pub fn save(
        &self,
        name: &str,
        window: Rectangle2D,
        background: Color,
        commands: &[DrawCommand],
    ) -> Outcome {
        let mut canvas = self.canvas(window);
        canvas.draw(background, commands);
        Ok(fs::write(self.path(name)?, canvas.png())?)
    }

    /// Saves a snapshot as a PNG.
    pub fn save_snapshot(&self, name: &str, snapshot: &Snapshot) -> Outcome {
        self.save(
            name,
            snapshot.bounds(),
            snapshot.background(),
            snapshot.commands(),
        )
    }

    fn canvas(&self, window: Rectangle2D) -> Canvas {
        let assets = in_checkout(format!("reference-solution/{}/assets", self.assignment));
        Canvas::new(window.width as u32, window.height as u32, 1.0)
            .with_assets(Assets::in_folder(assets))
    }

    fn path(&self, name: &str) -> std::io::Result<PathBuf> {
        let folder = Path::new("docs/assignments").join(self.assignment);
        fs::create_dir_all(in_checkout(&folder))?;
        println!("{}", folder.join(name).display());
        Ok(in_checkout(folder.join(name)))
    }
}
