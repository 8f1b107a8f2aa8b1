//! The [`Host`] in this process, with a limit on the work of painting.

use crate::geometry::intersect;
use crate::host::{ChangedPixel, Host, Pixels, Token, Viewport};
use breakout_framework::display::Sampler;
use breakout_framework::engine::{Display, DrawCommand};
use breakout_framework::render::{Assets, Canvas, PixelBox, Scene};
use breakout_framework::{Color, Rectangle2D};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::path::{Path, PathBuf};

/// The pixels that one game's checks may paint, counting each layer. A heavily decorated game
/// needs a fiftieth of this.
const MAX_PAINTED_PIXELS: f64 = 2e10;

/// The same for one picture, which is known before it is painted.
const MAX_PICTURE_PIXELS: f64 = 1e9;

/// A group that is nested deeper is reported as empty, so that no source overflows the stack.
const MAX_TOKEN_DEPTH: usize = 128;

/// One canvas for all of a game's pictures, so that only their differences are painted.
pub(crate) struct LocalHost {
    assets_directory: Option<PathBuf>,
    canvas: Canvas,
    painted_pixels: f64,
}

impl LocalHost {
    pub fn new(game_directory: Option<&Path>) -> LocalHost {
        let assets_directory = game_directory.map(|directory| directory.join("assets"));
        let canvas = Canvas::new(1, 1, 1.0);
        LocalHost {
            canvas: match &assets_directory {
                Some(directory) => canvas.with_assets(Assets::in_folder(directory)),
                None => canvas,
            },
            assets_directory,
            painted_pixels: 0.0,
        }
    }

    /// Paints a picture, and returns the parts in which it may differ from the last.
    fn paint(&mut self, viewport: Viewport, commands: &[DrawCommand]) -> Option<Vec<PixelBox>> {
        let bounds: Vec<_> = commands
            .iter()
            .map(|command| command.drawing.bounds())
            .collect();
        let count_pixels = |area: &Rectangle2D| -> f64 {
            let shared = bounds.iter().map(|bounds| intersect(bounds, area));
            shared.map(|shared| shared.width * shared.height).sum()
        };
        let window = Rectangle2D::new(0.0, 0.0, viewport.width.into(), viewport.height.into());
        if self.painted_pixels > MAX_PAINTED_PIXELS || count_pixels(&window) > MAX_PICTURE_PIXELS {
            return None;
        }
        (self.canvas).resize(viewport.width, viewport.height, viewport.scale);
        let parts = self.canvas.draw(viewport.background, commands).to_vec();
        for part in &parts {
            let (width, height) = (part.width().into(), part.height().into());
            self.painted_pixels += count_pixels(&Rectangle2D::new(
                part.left.into(),
                part.top.into(),
                width,
                height,
            ));
        }
        Some(parts)
    }
}

impl Host for LocalHost {
    fn render(&mut self, viewport: Viewport, commands: &[DrawCommand]) -> Option<Pixels> {
        self.paint(viewport, commands)?;
        let colors = self.canvas.pixels().iter().map(|pixel| {
            let [_, red, green, blue] = pixel.to_be_bytes();
            Color::rgb(red, green, blue)
        });
        Some(Pixels {
            width: self.canvas.width(),
            colors: colors.collect(),
        })
    }

    fn compare(
        &mut self,
        viewport: Viewport,
        before: &[DrawCommand],
        after: &[DrawCommand],
    ) -> Option<Vec<ChangedPixel>> {
        self.paint(viewport, before)?;
        let parts = self.paint(viewport, after)?;
        let list_positions = || {
            parts.iter().flat_map(|part| {
                (part.top..part.bottom)
                    .flat_map(move |y| (part.left..part.right).map(move |x| (x as u32, y as u32)))
            })
        };
        let new_colors: Vec<Color> = list_positions()
            .map(|(x, y)| self.canvas.pixel(x, y))
            .collect();
        self.paint(viewport, before)?;
        let pixels = (list_positions().zip(new_colors)).map(|((x, y), after)| ChangedPixel {
            x,
            y,
            before: self.canvas.pixel(x, y),
            after,
        });
        let mut pixels: Vec<_> = pixels.filter(|pixel| pixel.before != pixel.after).collect();
        // The repainted parts may overlap.
        pixels.sort_by_key(|pixel| (pixel.y, pixel.x));
        pixels.dedup();
        Some(pixels)
    }

    fn sample_display(&mut self, display: Display, commands: &[DrawCommand]) -> Vec<Color> {
        Sampler::new(display).pixels(commands)
    }

    fn add_message_box(
        &mut self,
        viewport: Viewport,
        commands: &[DrawCommand],
        message: &str,
    ) -> Vec<DrawCommand> {
        let scene = Scene {
            width: viewport.width,
            height: viewport.height,
            background: viewport.background,
            commands: commands.to_vec(),
            message: Some(message.to_owned()),
            ..Scene::default()
        };
        scene.picture(&[])
    }

    fn find_image_error(&mut self, file_name: &str) -> Option<String> {
        let Some(directory) = &self.assets_directory else {
            return Some("The game has no `assets` directory.".to_owned());
        };
        let error = Assets::in_folder(directory).load(file_name).err();
        error.map(|error| error.to_string())
    }

    fn tokenize(&mut self, source: &str) -> Vec<Token> {
        let tokens = convert_tokens(source.parse().unwrap_or_default(), 0);
        // Line numbers need every text kept, which would add up over a class.
        proc_macro2::extra::invalidate_current_thread_spans();
        tokens
    }
}

fn convert_tokens(stream: TokenStream, depth: usize) -> Vec<Token> {
    let convert = |tree: TokenTree| {
        let line = tree.span().start().line;
        let (text, children) = match tree {
            TokenTree::Literal(_) => (String::new(), None),
            TokenTree::Group(group) => {
                let bracket = match group.delimiter() {
                    Delimiter::Brace => "{",
                    Delimiter::Bracket => "[",
                    Delimiter::Parenthesis | Delimiter::None => "(",
                };
                let children = convert_tokens(group.stream(), depth + 1);
                (bracket.to_owned(), Some(children))
            }
            other => (other.to_string(), None),
        };
        Token {
            text,
            line,
            children,
        }
    };
    let trees = stream.into_iter().filter(|_| depth <= MAX_TOKEN_DEPTH);
    trees.map(convert).collect()
}
