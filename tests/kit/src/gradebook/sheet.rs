//! A table of text that remembers where each cell lies, so that one can be changed and no other.

use anyhow::{Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use std::ops::Range;

/// The separators that platforms and spreadsheets use.
pub const DELIMITERS: [u8; 3] = *b",;\t";

/// A file's text, as bytes in which separators and digits are ASCII. Unless it was UTF-16 these are
/// its own bytes, so whatever code page it is in survives.
#[derive(Debug)]
pub struct Text {
    mark: Vec<u8>,
    encoding: &'static Encoding,
    /// The encoding of `bytes`: UTF-8 or a legacy code page.
    cell_encoding: &'static Encoding,
    bytes: Vec<u8>,
}

/// One record.
#[derive(Debug, Default)]
pub struct Line {
    /// The line of the file on which it starts, from 1.
    pub number: usize,
    cells: Vec<Cell>,
}

#[derive(Debug)]
struct Cell {
    text: String,
    span: Range<usize>,
    is_quoted: bool,
    is_indented: bool,
}

/// New bytes for a stretch of a [`Text`].
#[derive(Debug)]
pub struct Edit {
    span: Range<usize>,
    text: String,
}

impl Text {
    pub fn new(file: &[u8]) -> Result<Text> {
        if file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xd0\xcf\x11\xe0") {
            bail!("it is a workbook, not text. Export it as CSV");
        }
        let (encoding, length) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
        let (mark, body) = file.split_at(length);
        let mut bytes = body.to_vec();
        if encoding != UTF_8 {
            let (text, is_garbled) = encoding.decode_without_bom_handling(body);
            ensure!(!is_garbled, "it is damaged UTF-16. Export it again");
            bytes = text.as_bytes().to_vec();
        }
        ensure!(
            !bytes.contains(&0),
            "it is not text. Export it as CSV in UTF-8"
        );
        let mark = mark.to_vec();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        Ok(Text {
            mark,
            encoding,
            cell_encoding: detector.guess(None, Utf8Detection::Allow),
            bytes,
        })
    }

    /// The encoding of the file.
    pub fn get_encoding(&self) -> &'static Encoding {
        if self.encoding == UTF_8 {
            self.cell_encoding
        } else {
            self.encoding
        }
    }

    /// Its records, if `delimiter` is its separator.
    pub fn lines(&self, delimiter: u8) -> impl Iterator<Item = Line> {
        let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
        let mut buffer = vec![0; self.bytes.len() + 1];
        let (mut at, mut counted, mut number) = (0, 0, 1);
        std::iter::from_fn(move || {
            let mut cells: Vec<Cell> = Vec::new();
            let (mut start, mut length) = (at, 0);
            loop {
                let (result, read, written) =
                    reader.read_field(&self.bytes[at..], &mut buffer[length..]);
                (at, length) = (at + read, length + written);
                match result {
                    ReadFieldResult::End => return None,
                    ReadFieldResult::Field { record_end } => {
                        cells.push(self.cell(start..at, &buffer[..length], record_end));
                        (start, length) = (at, 0);
                        if record_end {
                            break;
                        }
                    }
                    _ => {}
                }
            }
            let passed = &self.bytes[counted..cells[0].span.start];
            number += passed.iter().filter(|&&byte| byte == b'\n').count();
            counted = cells[0].span.start;
            Some(Line { number, cells })
        })
    }

    /// The parser takes a field together with what ends it, and with line ends before it.
    fn cell(&self, taken: Range<usize>, content: &[u8], is_last: bool) -> Cell {
        let raw = &self.bytes[taken.clone()];
        let is_line_end = |byte: &&u8| matches!(byte, b'\r' | b'\n');
        let after = if is_last {
            raw.iter().rev().take_while(is_line_end).count()
        } else {
            1
        };
        let before = raw[..raw.len() - after]
            .iter()
            .take_while(is_line_end)
            .count();
        Cell {
            text: self
                .cell_encoding
                .decode_without_bom_handling(content)
                .0
                .trim()
                .to_owned(),
            is_indented: content.starts_with(b"  "),
            span: taken.start + before..taken.end - after,
            is_quoted: raw.get(before) == Some(&b'"'),
        }
    }

    /// Whether a quotation mark in `line` opens a cell and none closes it.
    pub fn has_open_quote(&self, line: &Line) -> bool {
        let is_closed =
            |cell: &Cell| self.bytes[cell.span.clone()].trim_ascii()[1..].ends_with(b"\"");
        line.cells
            .iter()
            .any(|cell| cell.is_quoted && !is_closed(cell))
    }

    /// The whole file again, with edits that are in the order of their lines.
    pub fn edited(&self, edits: &[Edit]) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for Edit { span, text } in edits {
            bytes.extend_from_slice(&self.bytes[copied..span.start]);
            bytes.extend_from_slice(text.as_bytes());
            copied = span.end;
        }
        bytes.extend_from_slice(&self.bytes[copied..]);
        if self.encoding != UTF_8 {
            let pair = if self.encoding == UTF_16BE {
                u16::to_be_bytes
            } else {
                u16::to_le_bytes
            };
            bytes = String::from_utf8_lossy(&bytes)
                .encode_utf16()
                .flat_map(pair)
                .collect();
        }
        [self.mark.as_slice(), &bytes].concat()
    }
}

impl Line {
    /// The text of a cell, without the spaces round it. A short line ends in empty cells.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// Whether its first cell starts with spaces.
    pub fn is_indented(&self) -> bool {
        self.cells.first().is_some_and(|cell| cell.is_indented)
    }

    /// The text of every cell.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// The edit that puts a number in a cell, quoted if the cell was or must be.
    pub fn set(&self, column: usize, number: &str, delimiter: u8) -> Edit {
        let last = self.cells.len() - 1;
        let cell = &self.cells[column.min(last)];
        let delimiter = char::from(delimiter);
        let quote = if cell.is_quoted || number.contains(delimiter) {
            "\""
        } else {
            ""
        };
        let missing = column.saturating_sub(last);
        let start = if missing == 0 {
            cell.span.start
        } else {
            cell.span.end
        };
        Edit {
            span: start..cell.span.end,
            text: format!(
                "{}{quote}{number}{quote}",
                delimiter.to_string().repeat(missing)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn table(text: &Text) -> Vec<Vec<String>> {
        let texts = |line: Line| line.texts().map(str::to_owned).collect();
        text.lines(b',').map(texts).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn an_edit_changes_its_own_cell_and_no_other(
            file in "([aé ]{0,2}|\"([a,\n\r]|\"\"){0,3}\"|,|,|\n|\r\n|\r){0,30}",
            (row, column) in (0..4_usize, 0..4_usize),
        ) {
            let text = Text::new(file.as_bytes()).unwrap();
            prop_assert_eq!(text.edited(&[]), file.as_bytes());
            let is_sound = |line: &Line| !text.has_open_quote(line);
            if let Some(line) = text.lines(b',').nth(row).filter(is_sound) {
                let mut expected = table(&text);
                let width = expected[row].len().max(column + 1);
                expected[row].resize(width, String::new());
                expected[row][column] = "7,5".to_owned();
                let edited = text.edited(&[line.set(column, "7,5", b',')]);
                prop_assert_eq!(table(&Text::new(&edited).unwrap()), expected);
            }
        }
    }
}
