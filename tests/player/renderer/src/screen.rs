//! The window's picture of a run, sent to the page as the rectangles that changed.

use crate::host;
use crate::run::Run;
use breakout_framework::display::{Preview, Sampler};
use breakout_framework::render::{Assets, Canvas, ToDo};
use breakout_framework::{Rectangle2D, Settings};

struct SecondaryDisplay {
    sampler: Sampler,
    preview: Preview,
    width: f64,
}

pub struct Screen {
    pub canvas: Canvas,
    /// Pixels to one of the game's units.
    pub scale: f64,
    display: Option<SecondaryDisplay>,
}

impl Screen {
    pub fn new(settings: &Settings, assets: Assets) -> Screen {
        let display = settings.display().map(|display| {
            let preview = Preview::new(display, breakout_lighthouse::LOOK);
            SecondaryDisplay {
                sampler: Sampler::new(display).with_assets(assets.clone()),
                width: preview.width_for(settings.height().into()),
                preview,
            }
        });
        Screen {
            canvas: Canvas::new(1, 1, 1.0).with_assets(assets),
            scale: 1.0,
            display,
        }
    }

    /// Draws the run as large as fits in `max_width` x `max_height` pixels.
    pub fn draw(&mut self, run: &Run, to_dos: &[ToDo], max_width: f64, max_height: f64) {
        let scene = &run.scene;
        let mut picture = scene.picture(to_dos);
        let mut bounds = scene.bounds();
        if let Some(display) = &mut self.display {
            let pixels = display.sampler.pixels(&scene.display_commands);
            let area = Rectangle2D::new(bounds.width, 0.0, display.width, bounds.height);
            let caption = breakout_lighthouse::PREVIEW_CAPTION;
            picture.extend(display.preview.picture(&pixels, &area, caption));
            bounds.width += display.width;
        }
        self.scale = (max_width / bounds.width).min(max_height / bounds.height);
        (self.canvas).resize(bounds.width as u32, scene.height, self.scale);
        let changed_areas = self.canvas.draw(scene.background, &picture).to_vec();
        for area in changed_areas {
            let rows = self.canvas.pixels().chunks(self.canvas.width() as usize);
            let mut rgba = Vec::with_capacity((area.width() * area.height()) as usize);
            for row in rows.take(area.bottom as usize).skip(area.top as usize) {
                let pixels = row[area.left as usize..area.right as usize].iter();
                rgba.extend(pixels.map(|rgb| (rgb << 8 | 0xff).to_be_bytes()));
            }
            host::put_pixels(rgba.as_flattened(), area);
        }
    }
}
