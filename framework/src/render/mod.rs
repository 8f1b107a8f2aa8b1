//! Draw lists to pixels, PNG and GIF. Games need none of this.
//!
//! ```
//! use breakout_framework::render::Canvas;
//! use breakout_framework::*;
//!
//! let mut g = Graphics2D::new(64.0, 48.0);
//! g.set_color(Color::RED);
//! g.fill(&Rectangle2D::new(10.0, 10.0, 20.0, 20.0));
//!
//! let mut canvas = Canvas::new(64, 48, 2.0);
//! canvas.draw(Color::WHITE, g.commands());
//! assert_eq!(canvas.pixel(20, 20), Color::RED);
//! assert!(canvas.png().starts_with(b"\x89PNG"));
//! ```

mod animation;
mod assets;
mod bitmap;
mod canvas;
mod clip;
mod damage;
#[cfg(feature = "images")]
mod decode;
mod image_cache;
pub(crate) mod notices;
mod outline;
mod painter;
mod palette;
pub(crate) mod panel;
mod pixels;
mod png_file;
mod scene;
mod shader;
mod sprite;
mod stamp;
mod text;
mod to_do;
mod transformed;

pub use animation::GifWriter;
pub use assets::{Assets, ImageError, LARGEST_IMAGE_FILE, MOST_IMAGE_PIXELS};
pub use bitmap::Bitmap;
pub use canvas::Canvas;
pub use clip::Clip;
pub use pixels::PixelBox;
pub use scene::Scene;
pub use to_do::ToDo;
#[cfg(feature = "window")]
pub(crate) use {damage::add as add_damage, pixels::pack};
