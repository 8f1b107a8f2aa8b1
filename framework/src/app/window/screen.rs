//! The window's pixels.

use crate::engine::{DrawCommand, SMALLEST_RESIZED_SIDE};
use crate::render::{Canvas, PixelBox, Scene, add_damage, pack};
use crate::{Point2D, Settings};
use softbuffer::{Context, Rect, SoftBufferError, Surface};
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Window, WindowButtons};

/// Where the game lies in the window.
#[derive(Clone, Copy, Default, PartialEq)]
struct Layout {
    window: PixelBox,
    game: PixelBox,
    scale: f64,
    /// The colour round the game.
    surround: u32,
}

pub(super) struct Screen {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    pub canvas: Canvas,
    layout: Layout,
    /// The parts of the window that differ from the canvas.
    stale: Vec<PixelBox>,
    /// The parts presented last. Wayland's second buffer has not had them yet.
    presented: Vec<PixelBox>,
    /// X11 and Windows ask for a redraw when they have lost pixels, and such a request cannot be
    /// told from our own. So there we make none, and present changes at once.
    loses_pixels: bool,
    /// The window keeps this size for a moment after it has left the full screen.
    full_screen_size: Option<PhysicalSize<u32>>,
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        settings: &Settings,
        panels: LogicalSize<u32>,
    ) -> Result<Screen, Box<dyn Error>> {
        let (width, height) = (
            settings.width() + panels.width,
            settings.height() + panels.height,
        );
        let mut attributes = Window::default_attributes()
            .with_title(settings.title().replace('\0', ""))
            .with_inner_size(LogicalSize::new(width, height))
            .with_resizable(settings.is_resizable())
            // On Windows it would be shown at a default size first, which it sometimes keeps.
            .with_visible(!cfg!(windows));
        attributes = if settings.is_resizable() {
            let [width, height] = [width, height].map(|side| side.min(SMALLEST_RESIZED_SIDE));
            attributes.with_min_inner_size(LogicalSize::new(
                width + panels.width,
                height + panels.height,
            ))
        } else {
            attributes.with_enabled_buttons(WindowButtons::CLOSE | WindowButtons::MINIMIZE)
        };
        let window = Rc::new(event_loop.create_window(attributes)?);
        window.set_visible(true);
        let surface = Surface::new(&Context::new(window.clone())?, window.clone())?;
        let system = window.window_handle()?.as_raw();
        Ok(Screen {
            loses_pixels: !matches!(
                system,
                RawWindowHandle::Wayland(_) | RawWindowHandle::AppKit(_)
            ),
            full_screen_size: None,
            window,
            surface,
            canvas: Canvas::new(1, 1, 1.0),
            layout: Layout::default(),
            stale: Vec::new(),
            presented: Vec::new(),
        })
    }

    /// Follows the settings of reloaded code.
    pub fn apply_settings(&self, settings: &Settings, panels: LogicalSize<u32>) {
        self.window.set_title(&settings.title().replace('\0', ""));
        if !self.is_full_screen() {
            self.window.set_resizable(settings.is_resizable());
            let (width, height) = (
                settings.width() + panels.width,
                settings.height() + panels.height,
            );
            _ = self
                .window
                .request_inner_size(LogicalSize::new(width, height));
        }
    }

    /// Whether the player has asked for the full screen. One that a kiosk imposes is only a resize.
    pub fn is_full_screen(&self) -> bool {
        self.full_screen_size.is_some_and(|size| {
            self.window.fullscreen().is_some() || size == self.window.inner_size()
        })
    }

    pub fn toggle_full_screen(&mut self) {
        let is_entering = self.window.fullscreen().is_none();
        let monitor = self.window.current_monitor();
        self.full_screen_size = Some(monitor.map(|monitor| monitor.size()).unwrap_or_default());
        (self.window).set_fullscreen(is_entering.then_some(Fullscreen::Borderless(None)));
    }

    /// The window's size in a game's units, unless it is minimised.
    pub fn size(&self) -> Option<LogicalSize<u32>> {
        let size = self
            .window
            .inner_size()
            .to_logical(self.window.scale_factor());
        (size.width > 0 && size.height > 0 && self.window.is_minimized() != Some(true))
            .then_some(size)
    }

    /// A place in the window, in the game's units. Hundredths keep a replay's lines short.
    pub fn to_game(&self, at: PhysicalPosition<f64>) -> Option<Point2D> {
        let Layout { game, scale, .. } = self.layout;
        let units =
            |pixels: f64, edge: i32| ((pixels - f64::from(edge)) / scale * 100.0).round() / 100.0;
        (scale > 0.0).then(|| Point2D::new(units(at.x, game.left), units(at.y, game.top)))
    }

    /// Draws a picture of the scene, and sees to it that what changed reaches the display.
    pub fn show(&mut self, scene: &Scene, picture: &[DrawCommand]) -> Result<(), SoftBufferError> {
        if !self.fit(scene)? {
            return Ok(());
        }
        let Layout { window, game, .. } = self.layout;
        for part in self.canvas.draw(scene.background, picture) {
            add_damage(
                &mut self.stale,
                part.moved(game.left, game.top).within(window),
            );
        }
        if self.loses_pixels {
            return self.present();
        }
        if !self.stale.is_empty() {
            self.window.request_redraw();
        }
        Ok(())
    }

    /// Answers a request to redraw.
    pub fn redraw(&mut self) -> Result<(), SoftBufferError> {
        if self.loses_pixels {
            self.stale.clear();
            add_damage(&mut self.stale, self.layout.window);
        }
        self.present()
    }

    /// Returns whether the window has any pixels. A window of another size than the game, as under
    /// a tiling window manager or in a replay, shows all of the game as large as will fit.
    fn fit(&mut self, scene: &Scene) -> Result<bool, SoftBufferError> {
        let (size, density) = (self.window.inner_size(), self.window.scale_factor());
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(false);
        };
        let is_exact = size.to_logical(density) == LogicalSize::new(scene.width, scene.height);
        let ratio = |pixels: u32, units: u32| f64::from(pixels) / f64::from(units);
        let fitting = ratio(size.width, scene.width).min(ratio(size.height, scene.height));
        let scale = if is_exact { density } else { fitting };
        self.canvas.resize(scene.width, scene.height, scale);
        let (across, down) = (self.canvas.width(), self.canvas.height());
        let margin = |window: u32, game: u32| (window.saturating_sub(game) / 2) as i32;
        let layout = Layout {
            window: PixelBox::of_size(size.width, size.height),
            game: PixelBox::of_size(across, down)
                .moved(margin(size.width, across), margin(size.height, down)),
            scale,
            surround: if is_exact { pack(scene.background) } else { 0 },
        };
        if layout != self.layout {
            self.surface.resize(width, height)?;
            self.layout = layout;
            self.stale = vec![layout.window];
            self.presented.clear();
        }
        Ok(true)
    }

    fn present(&mut self) -> Result<(), SoftBufferError> {
        if self.stale.is_empty() {
            return Ok(());
        }
        let mut buffer = self.surface.buffer_mut()?;
        let missed = match buffer.age() {
            1 => &[],
            2 => self.presented.as_slice(),
            _ => &[self.layout.window],
        };
        for &part in self.stale.iter().chain(missed) {
            self.layout.copy(&self.canvas, part, &mut buffer);
        }
        let damage: Vec<Rect> = self.stale.iter().filter_map(rect).collect();
        self.window.pre_present_notify();
        self.presented = std::mem::take(&mut self.stale);
        buffer.present_with_damage(&damage)
    }
}

impl Layout {
    fn copy(&self, canvas: &Canvas, part: PixelBox, buffer: &mut [u32]) {
        let (stride, shown) = (self.window.width(), part.within(self.game));
        if shown != part {
            part.rows(stride)
                .for_each(|row| buffer[row].fill(self.surround));
        }
        let sources = shown
            .moved(-self.game.left, -self.game.top)
            .rows(canvas.width());
        for (to, from) in shown.rows(stride).zip(sources) {
            buffer[to].copy_from_slice(&canvas.pixels()[from]);
        }
    }
}

fn rect(part: &PixelBox) -> Option<Rect> {
    Some(Rect {
        x: part.left as u32,
        y: part.top as u32,
        width: NonZeroU32::new(part.width())?,
        height: NonZeroU32::new(part.height())?,
    })
}
