//! BMP, GIF, JPEG and PNG files to pixels.

use super::{Bitmap, MOST_IMAGE_PIXELS};
use crate::engine::{Callback, catch_panic};
use std::fmt::Debug;
use std::io::Cursor;
use zune_bmp::BmpDecoder;
use zune_bmp::zune_core::bytestream::ZCursor;
use zune_bmp::zune_core::colorspace::ColorSpace;
use zune_bmp::zune_core::options::DecoderOptions;
use zune_jpeg::JpegDecoder;

const EXIF_ORIENTATION: u16 = 0x112;

/// Goes by a file's first bytes, because downloads often have the wrong ending.
pub(super) fn decode(file: &[u8]) -> Result<Bitmap, String> {
    let decoder = match file {
        [b'B', b'M', ..] => bmp,
        [b'G', b'I', b'F', ..] => gif,
        [0xff, 0xd8, ..] => jpeg,
        [0x89, b'P', b'N', b'G', ..] => png,
        _ => {
            return Err(
                "is not a BMP, JPEG, GIF or PNG file, whatever its name says. \
                        Open it in a paint program and save it as PNG"
                    .to_owned(),
            );
        }
    };
    catch_panic(Callback::Paint, || decoder(file))
        .unwrap_or_else(|panic| Err(damaged(panic.message)))
}

fn damaged(error: impl Debug) -> String {
    let cause = format!("{error:?}");
    format!("is damaged ({}). Save or download it again", cause.trim())
}

/// Comes before decoding, as a small file can claim a size that would fill the memory.
fn checked_size(width: usize, height: usize) -> Result<(u32, u32), String> {
    match (width as u64).saturating_mul(height as u64) {
        0 => Err(damaged("it has no pixels")),
        1..=MOST_IMAGE_PIXELS => Ok((width as u32, height as u32)),
        _ => Err(format!(
            "is {width} x {height}, which is more than {} million pixels. \
             Save it at the size of the window",
            MOST_IMAGE_PIXELS / 1_000_000
        )),
    }
}

/// Takes grey or colour pixels, with or without alpha.
fn bitmap((width, height): (u32, u32), bytes: &[u8]) -> Result<Bitmap, String> {
    let pixels = match bytes.len() / (width as usize * height as usize) {
        1 => bytes.iter().map(|&grey| [grey, grey, grey, 255]).collect(),
        2 => bytes
            .as_chunks()
            .0
            .iter()
            .map(|&[grey, alpha]| [grey, grey, grey, alpha])
            .collect(),
        3 => bytes
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue]| [red, green, blue, 255])
            .collect(),
        4 => bytes.as_chunks().0.to_vec(),
        _ => return Err(damaged("its pixels do not match its size")),
    };
    Ok(Bitmap {
        width,
        height,
        pixels,
    })
}

fn options() -> DecoderOptions {
    let any_size = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    any_size.jpeg_set_out_colorspace(ColorSpace::RGB)
}

fn bmp(file: &[u8]) -> Result<Bitmap, String> {
    let mut decoder = BmpDecoder::new_with_options(ZCursor::new(file), options());
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = checked_size(width, height)?;
    let stated_length = file[2..].first_chunk().copied().map(u32::from_le_bytes);
    if stated_length.is_some_and(|length| length as usize > file.len()) {
        return Err(damaged("it is cut short"));
    }
    let mut image = bitmap(size, &decoder.decode().map_err(damaged)?)?;
    // Many programs leave the fourth byte at 0 without meaning "invisible".
    if image.pixels.iter().all(|pixel| pixel[3] == 0) {
        image.pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
    }
    Ok(image)
}

/// Takes the first frame.
fn gif(file: &[u8]) -> Result<Bitmap, String> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).map_err(damaged)?;
    let (width, height) = checked_size(decoder.width().into(), decoder.height().into())?;
    let frame = decoder.next_frame_info().map_err(damaged)?;
    let frame = frame.ok_or_else(|| damaged("it has no frame"))?;
    let (left, top) = (usize::from(frame.left), usize::from(frame.top));
    let (frame_width, _) = checked_size(frame.width.into(), frame.height.into())?;
    let mut bytes = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut bytes).map_err(damaged)?;

    let mut pixels = vec![[0; 4]; (width * height) as usize];
    let frame_rows = bytes.as_chunks().0.chunks_exact(frame_width as usize);
    for (row, frame_row) in pixels
        .chunks_exact_mut(width as usize)
        .skip(top)
        .zip(frame_rows)
    {
        row.iter_mut()
            .skip(left)
            .zip(frame_row)
            .for_each(|(to, from)| *to = *from);
    }
    Ok(Bitmap {
        width,
        height,
        pixels,
    })
}

fn png(file: &[u8]) -> Result<Bitmap, String> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let size = checked_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut bytes).map_err(damaged)?;
    bitmap(size, &bytes)
}

fn jpeg(file: &[u8]) -> Result<Bitmap, String> {
    let options = options().set_strict_mode(true);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let image = bitmap(
        checked_size(width, height)?,
        &decoder.decode().map_err(damaged)?,
    )?;
    Ok(match decoder.exif().and_then(|exif| orientation(exif)) {
        Some(turn @ 2..=8) => upright(&image, turn),
        _ => image,
    })
}

/// A phone stores a photograph as the sensor saw it, and notes how it was held.
fn orientation(exif: &[u8]) -> Option<u16> {
    let is_little_endian = exif.starts_with(b"II");
    let number = |at: usize| {
        let bytes = *exif.get(at..)?.first_chunk()?;
        Some(if is_little_endian {
            u16::from_le_bytes(bytes)
        } else {
            u16::from_be_bytes(bytes)
        })
    };
    let table = usize::from(number(if is_little_endian { 4 } else { 6 })?);
    let mut entries = (0..usize::from(number(table)?)).map(|index| table + 2 + 12 * index);
    number(entries.find(|&entry| number(entry) == Some(EXIF_ORIENTATION))? + 8)
}

fn upright(image: &Bitmap, orientation: u16) -> Bitmap {
    let is_sideways = orientation >= 5;
    let (width, height) = if is_sideways {
        (image.height, image.width)
    } else {
        (image.width, image.height)
    };
    let source = |index: u32| {
        let (x, y) = (index % width, index / width);
        let (x, y) = if is_sideways { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) {
            image.width - 1 - x
        } else {
            x
        };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) {
            image.height - 1 - y
        } else {
            y
        };
        image.pixels[(y * image.width + x) as usize]
    };
    Bitmap {
        width,
        height,
        pixels: (0..width * height).map(source).collect(),
    }
}
