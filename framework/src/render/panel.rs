//! The boxes of text that the framework lays over a game.

use crate::engine::{DrawCommand, Drawing, Font};
use crate::{Color, Point2D, Rectangle2D, RoundRectangle2D, Shape};

/// The least space between a panel and the window's edge.
pub(crate) const MARGIN: f64 = 10.0;

const PADDING: f64 = 16.0;
const SLIM_PADDING: f64 = 6.0;
const RADIUS: f64 = 10.0;
const KEY_PADDING: f64 = 6.0;
const KEY_HEIGHT: f64 = 20.0;
const KEY_FONT: Font = Font {
    size: 12.0,
    bold: true,
};
const PIECE_GAP: f64 = 7.0;

/// The part that some words play, which decides how they look.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Title,
    Strong,
    Body,
    Faint,
    Accent,
    #[cfg_attr(
        not(feature = "window"),
        expect(dead_code, reason = "only a window warns")
    )]
    Warning,
    Danger,
    /// Drawn as a key on the keyboard.
    Key,
}

impl Style {
    fn font(self) -> Font {
        let (size, bold) = match self {
            Style::Title => (18.0, true),
            Style::Strong | Style::Accent | Style::Warning | Style::Danger => (14.0, true),
            Style::Body => (14.0, false),
            Style::Faint => (13.0, false),
            Style::Key => return KEY_FONT,
        };
        Font { size, bold }
    }

    fn width(self, text: &str) -> f64 {
        self.font().width(text).ceil()
            + if self == Style::Key {
                2.0 * KEY_PADDING
            } else {
                0.0
            }
    }

    fn height(self) -> f64 {
        if self == Style::Key {
            KEY_HEIGHT + 4.0
        } else {
            (self.font().size * 1.42).round()
        }
    }
}

/// A panel's colours.
#[derive(Clone, Copy)]
pub(crate) struct Theme {
    surface: Color,
    border: Color,
    text: Color,
    faint: Color,
    pub accent: Color,
    warning: Color,
    danger: Color,
}

impl Theme {
    pub const DARK: Theme = Theme {
        surface: Color::rgb(35, 40, 60),
        border: Color::rgb(76, 84, 116),
        text: Color::rgb(240, 242, 250),
        faint: Color::rgb(168, 176, 202),
        accent: Color::rgb(118, 196, 255),
        warning: Color::rgb(255, 206, 102),
        danger: Color::rgb(255, 134, 134),
    };

    pub const LIGHT: Theme = Theme {
        surface: Color::rgb(247, 248, 252),
        border: Color::rgb(200, 206, 222),
        text: Color::rgb(26, 30, 46),
        faint: Color::rgb(92, 100, 124),
        accent: Color::rgb(20, 102, 204),
        warning: Color::rgb(150, 92, 0),
        danger: Color::rgb(196, 36, 48),
    };

    /// The theme on which whatever shows on `background` shows too.
    pub fn like(background: Color) -> Theme {
        let [red, green, blue] = [background.red, background.green, background.blue].map(u32::from);
        if 3 * red + 6 * green + blue > 1400 {
            Theme::LIGHT
        } else {
            Theme::DARK
        }
    }

    fn color(&self, style: Style) -> Color {
        match style {
            Style::Title | Style::Strong | Style::Body | Style::Key => self.text,
            Style::Faint => self.faint,
            Style::Accent => self.accent,
            Style::Warning => self.warning,
            Style::Danger => self.danger,
        }
    }
}

struct Row {
    pieces: Vec<(Style, String)>,
    height: f64,
}

impl Row {
    fn width(&self) -> f64 {
        let widths = self
            .pieces
            .iter()
            .map(|(style, text)| style.width(text) + PIECE_GAP);
        widths.sum::<f64>() - PIECE_GAP
    }
}

/// Rows of words in a box that fits round them.
pub(crate) struct Panel {
    theme: Theme,
    /// The width that rows may take.
    room: f64,
    rows: Vec<Row>,
}

impl Panel {
    /// An empty panel, which will be at most `widest` wide and fit in the window.
    pub fn new(theme: Theme, widest: f64, window: &Rectangle2D) -> Panel {
        let room = widest.min(window.width - 2.0 * MARGIN) - 2.0 * PADDING;
        Panel {
            theme,
            room,
            rows: Vec::new(),
        }
    }

    /// Adds one line. What does not fit is cut off.
    pub fn row(mut self, pieces: &[(Style, &str)]) -> Panel {
        let mut row = Row {
            pieces: Vec::new(),
            height: 0.0,
        };
        let mut room = self.room;
        for &(style, text) in pieces {
            let fits = style.width(text) <= room;
            if fits || style != Style::Key {
                row.pieces.push((
                    style,
                    if fits {
                        text.to_owned()
                    } else {
                        cut(text, style, room)
                    },
                ));
                row.height = row.height.max(style.height());
            }
            if !fits {
                break;
            }
            room -= style.width(text) + PIECE_GAP;
        }
        self.rows.push(row);
        self
    }

    /// Adds text on as many lines as it needs, up to `most_lines`.
    pub fn paragraph(mut self, style: Style, text: &str, most_lines: usize) -> Panel {
        let mut rest = text.trim_end();
        for lines_left in (0..most_lines).rev() {
            if rest.is_empty() {
                break;
            }
            let (line, after) = first_line(rest, style, self.room);
            self = match lines_left {
                0 if !after.is_empty() => {
                    let line = cut(line, style, self.room);
                    self.row(&[(style, &line)])
                }
                _ => self.row(&[(style, line)]),
            };
            rest = after;
        }
        self
    }

    pub fn gap(mut self, height: f64) -> Panel {
        self.rows.push(Row {
            pieces: Vec::new(),
            height,
        });
        self
    }

    /// Its box, in the middle of `area`.
    pub fn centered_in(&self, area: &Rectangle2D) -> Rectangle2D {
        let width = self.rows.iter().map(Row::width).fold(0.0, f64::max) + 2.0 * PADDING;
        let height = self.rows.iter().map(|row| row.height).sum::<f64>() + 2.0 * self.padding();
        let middle = area.center();
        Rectangle2D::new(
            (middle.x - width / 2.0).round(),
            (middle.y - height / 2.0).round(),
            width,
            height,
        )
    }

    /// Its box, in the middle of the bottom edge of `area`.
    pub fn at_bottom_of(&self, area: &Rectangle2D) -> Rectangle2D {
        let place = self.centered_in(area);
        Rectangle2D {
            y: area.bottom() - MARGIN - place.height,
            ..place
        }
    }

    pub fn paint(&self, picture: &mut Vec<DrawCommand>, place: &Rectangle2D) {
        let shadow = place.grown(2.0).moved(0.0, 2.0);
        picture.push(rounded(shadow, RADIUS + 2.0, Color::BLACK.with_alpha(28)));
        picture.push(rounded(*place, RADIUS, self.theme.border));
        picture.push(rounded(place.grown(-1.0), RADIUS - 1.0, self.theme.surface));
        let mut top = place.y + self.padding();
        for row in &self.rows {
            let mut at = Point2D::new(place.x + PADDING, top + row.height / 2.0);
            for (style, text) in &row.pieces {
                self.paint_piece(picture, *style, text, at);
                at.x += style.width(text) + PIECE_GAP;
            }
            top += row.height;
        }
    }

    /// `at` is the middle of the piece's left edge.
    fn paint_piece(
        &self,
        picture: &mut Vec<DrawCommand>,
        style: Style,
        text: &str,
        mut at: Point2D,
    ) {
        if style == Style::Key {
            let cap =
                Rectangle2D::new(at.x, at.y - KEY_HEIGHT / 2.0, style.width(text), KEY_HEIGHT);
            picture.push(rounded(cap, 5.0, self.theme.border));
            at.x += KEY_PADDING;
        }
        let font = style.font();
        at.y += (font.size * 0.36).round();
        picture.push(DrawCommand {
            drawing: Drawing::Text {
                text: text.to_owned(),
                at,
                font,
            },
            color: self.theme.color(style),
        });
    }

    fn padding(&self) -> f64 {
        if self.rows.len() == 1 {
            SLIM_PADDING
        } else {
            PADDING - 2.0
        }
    }
}

pub(crate) fn rounded(bounds: Rectangle2D, radius: f64, color: Color) -> DrawCommand {
    let drawing = Drawing::Fill(RoundRectangle2D::new(bounds, radius).figure());
    DrawCommand { drawing, color }
}

/// How many bytes of `text` fit in `room`.
fn fitting(text: &str, style: Style, room: f64) -> usize {
    let mut width = 0.0;
    let overflow = text.find(|character| {
        width += style.font().advance(character);
        width > room.floor()
    });
    overflow.unwrap_or(text.len())
}

fn cut(text: &str, style: Style, room: f64) -> String {
    format!(
        "{}…",
        text[..fitting(text, style, room - style.width("…"))].trim_end()
    )
}

/// Breaks at a line end, or else at the last space that fits, or else inside a word.
fn first_line(text: &str, style: Style, room: f64) -> (&str, &str) {
    let (fits, over) = text.split_at(fitting(text, style, room));
    let end = match fits.find('\n') {
        None if over.is_empty() || over.starts_with([' ', '\n']) => Some(fits.len()),
        None => fits.rfind(' '),
        line_end => line_end,
    };
    end.map_or((fits, over), |end| {
        (&text[..end], text.get(end + 1..).unwrap_or_default())
    })
}
