//! Text sizes, known without a font parser so that a game measures alike wherever it runs.

/// The embedded font's advance widths, sorted by character: three little-endian `u16`s each, for
/// the character, regular and bold. The last entry is for characters that the font lacks.
const ADVANCES: &[u8] = include_bytes!("advances.bin");

const UNITS_PER_EM: f64 = 2048.0;

/// The size and weight of text. The typeface is always Noto Sans.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The height of the em square, as in Java and CSS.
    pub size: f64,
    /// Whether the strokes are heavy.
    pub bold: bool,
}

impl Default for Font {
    fn default() -> Font {
        Font {
            size: 16.0,
            bold: false,
        }
    }
}

impl Font {
    /// How far one character moves the pen. Control characters take no room.
    pub fn advance(self, character: char) -> f64 {
        if character.is_control() {
            return 0.0;
        }
        let (entries, _) = ADVANCES.as_chunks::<6>();
        let field = |entry: &[u8; 6], at: usize| u16::from_le_bytes([entry[at], entry[at + 1]]);
        let index = match character {
            // The table starts with these, and has them all.
            ' '..='~' => character as usize - ' ' as usize,
            _ => entries
                .binary_search_by_key(&u32::from(character), |entry| field(entry, 0).into())
                .unwrap_or(entries.len() - 1),
        };
        let units = field(&entries[index], if self.bold { 4 } else { 2 });
        f64::from(units) * self.size / UNITS_PER_EM
    }

    /// The width of one line of text.
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// How far tall letters reach above the baseline.
    pub fn ascent(self) -> f64 {
        self.size * 0.8
    }

    /// The distance between the baselines of two lines.
    pub fn line_height(self) -> f64 {
        self.size * 1.3
    }
}
