//! The framework's types.

use super::basic::{put_short, take_short};
use super::{Unreadable, Wire, require, wire_enum, wire_struct};
use breakout_framework::engine::{
    Callback, CallbackError, CallbackErrorKind, Display, DrawCommand, Drawing, Font, Gradient,
    Input, LARGEST_SIDE, MOST_TICKS_A_SECOND, Setup, SourceLocation, Styled, Transform,
};
use breakout_framework::{
    Arc2D, Color, Ellipse2D, Figure, Key, Line2D, MouseButton, Point2D, Polygon2D, Rectangle2D,
    RoundRectangle2D, Settings, StateEdit,
};

/// No check needs more of a game's command-line options than this.
const MOST_OPTIONS: usize = 32;

wire_struct! { Color { red, green, blue, alpha } }
wire_struct! { Point2D { x, y } }
wire_struct! { Rectangle2D { x, y, width, height } }
wire_struct! { RoundRectangle2D { bounds, radius } }
wire_struct! { Ellipse2D { bounds } }
wire_struct! { Arc2D { bounds, start, sweep } }
wire_struct! { Line2D { from, to } }
wire_struct! { Polygon2D { points } }
wire_struct! { Font { size, bold } }
wire_struct! { Transform { x_axis, y_axis, origin } }
wire_struct! { Gradient { from, from_color, to, to_color } }
wire_struct! { DrawCommand { drawing, color } }
wire_struct! { StateEdit { kind, index, x, y, dx, dy } }
wire_struct! { Display { columns, rows } }

wire_enum! { Figure {
    0 => Rectangle(rectangle),
    1 => RoundRectangle(round),
    2 => Ellipse(ellipse),
    3 => Arc(arc),
    4 => Line(line),
    5 => Polygon(polygon),
} }

wire_enum! { Drawing {
    0 => Fill(figure),
    1 => Stroke { figure, line_width },
    2 => Text { text, at, font },
    3 => Image { file_name, area },
    4 => Styled(styled),
} }

/// The tag of [`Drawing::Styled`].
const STYLED_TAG: u8 = 4;

impl Wire for Box<Styled> {
    fn put(&self, out: &mut Vec<u8>) {
        self.base.put(out);
        self.transform.put(out);
        self.gradient.put(out);
        self.region.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<Box<Styled>, Unreadable> {
        // Nesting would let a reply overflow the host's stack.
        require(bytes.first() != Some(&STYLED_TAG))?;
        Ok(Box::new(Styled {
            base: Wire::take(bytes)?,
            transform: Wire::take(bytes)?,
            gradient: Wire::take(bytes)?,
            region: Wire::take(bytes)?,
        }))
    }
}

wire_enum! { Key {
    0 => Left,
    1 => Right,
    2 => Up,
    3 => Down,
    4 => Space,
    5 => Enter,
    6 => Escape,
    7 => Tab,
    8 => Backspace,
    9 => Shift,
    10 => Char(sign),
} }

wire_enum! { MouseButton {
    0 => Left,
    1 => Middle,
    2 => Right,
} }

wire_enum! { Input {
    0 => KeyDown(key),
    1 => KeyUp(key),
    2 => MouseMove(to),
    3 => MouseDown(button),
    4 => MouseUp(button),
    5 => Resize { width, height },
    6 => FocusLost,
    7 => Edit(edit),
} }

wire_enum! { CallbackErrorKind {
    0 => Unimplemented,
    1 => Panic,
    2 => Error,
    3 => Killed,
} }

impl Wire for Callback {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(*self as u8);
    }

    fn take(bytes: &mut &[u8]) -> Result<Callback, Unreadable> {
        let index = usize::from(u8::take(bytes)?);
        Callback::ALL.get(index).copied().ok_or(Unreadable::Garbled)
    }
}

impl Wire for SourceLocation {
    fn put(&self, out: &mut Vec<u8>) {
        put_short(&self.file.replace('\\', "/"), out);
        self.line.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<SourceLocation, Unreadable> {
        Ok(SourceLocation {
            file: take_short(bytes)?,
            line: Wire::take(bytes)?,
        })
    }
}

impl Wire for CallbackError {
    fn put(&self, out: &mut Vec<u8>) {
        self.kind.put(out);
        self.callback.put(out);
        put_short(&self.message, out);
        self.location.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Result<CallbackError, Unreadable> {
        Ok(CallbackError {
            kind: Wire::take(bytes)?,
            callback: Wire::take(bytes)?,
            message: take_short(bytes)?,
            location: Wire::take(bytes)?,
        })
    }
}

impl Wire for Setup {
    fn put(&self, out: &mut Vec<u8>) {
        self.seed.put(out);
        self.tick_rate.put(out);
        self.disables_extras.put(out);
        self.ignores_game_over.put(out);
        self.ignores_panics.put(out);
        self.saved_values.to_string().put(out);
        self.options.len().put(out);
        for (name, value) in &self.options {
            name.put(out);
            value.put(out);
        }
    }

    fn take(bytes: &mut &[u8]) -> Result<Setup, Unreadable> {
        let mut setup = Setup::seeded(Wire::take(bytes)?);
        setup.tick_rate = Wire::take(bytes)?;
        setup.disables_extras = Wire::take(bytes)?;
        setup.ignores_game_over = Wire::take(bytes)?;
        setup.ignores_panics = Wire::take(bytes)?;
        setup.saved_values = String::take(bytes)?.parse().or(Err(Unreadable::Garbled))?;
        for _ in 0..usize::take(bytes)? {
            setup.options.insert(Wire::take(bytes)?, Wire::take(bytes)?);
        }
        Ok(setup)
    }
}

impl Wire for Settings {
    fn put(&self, out: &mut Vec<u8>) {
        put_short(self.title(), out);
        for number in [self.width(), self.height(), self.tick_rate()] {
            number.put(out);
        }
        self.background().put(out);
        self.is_resizable().put(out);
        self.display().put(out);
        self.options().len().min(MOST_OPTIONS).put(out);
        for option in self.options().iter().take(MOST_OPTIONS) {
            put_short(&option.name, out);
            put_short(&option.help, out);
            option.is_file.put(out);
        }
    }

    fn take(bytes: &mut &[u8]) -> Result<Settings, Unreadable> {
        let title = take_short(bytes)?;
        let (width, height) = (side(u32::take(bytes)?)?, side(u32::take(bytes)?)?);
        let tick_rate = u32::take(bytes)?;
        require((1..=MOST_TICKS_A_SECOND).contains(&tick_rate))?;
        let mut settings = Settings::new(&title, width, height)
            .with_tick_rate(tick_rate)
            .with_background(Wire::take(bytes)?);
        if bool::take(bytes)? {
            settings = settings.with_resizing();
        }
        if let Some(Display { columns, rows }) = Wire::take(bytes)? {
            settings = settings.with_display(side(columns)?, side(rows)?);
        }
        let options = usize::take(bytes)?;
        require(options <= MOST_OPTIONS)?;
        for _ in 0..options {
            let (name, help) = (take_short(bytes)?, take_short(bytes)?);
            settings = match bool::take(bytes)? {
                true => settings.with_file_option(&name, &help),
                false => settings.with_option(&name, &help),
            };
        }
        Ok(settings)
    }
}

/// Lets through a width or height that a window can have.
pub(super) fn side(length: u32) -> Result<u32, Unreadable> {
    require((1..=LARGEST_SIDE).contains(&length))?;
    Ok(length)
}
