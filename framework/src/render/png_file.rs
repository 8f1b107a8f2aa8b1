//! Wrapping pixels as a PNG file. The `png` crate would do, but every game would have to compile
//! its decoder too. These are the compressor and the checksum that it uses itself.

use super::pixels::red_green_blue;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Eight bits each of red, green and blue, with the standard compression and no interlacing.
const FORMAT: [u8; 5] = [8, 2, 0, 0, 0];

/// Marks a row that is stored as its difference from the row above: mostly zeros, in a game.
const FILTER_UP: u8 = 2;

pub(super) fn encode(pixels: &[u32], width: u32, height: u32) -> Vec<u8> {
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &FORMAT].concat();
    let mut file = SIGNATURE.to_vec();
    add_chunk(&mut file, b"IHDR", &header);
    add_chunk(
        &mut file,
        b"IDAT",
        &fdeflate::compress_to_vec(&filtered(pixels, width as usize)),
    );
    add_chunk(&mut file, b"IEND", &[]);
    file
}

fn filtered(pixels: &[u32], width: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(pixels.len() * 3 + pixels.len() / width);
    let mut above: &[u32] = &vec![0; width];
    for row in pixels.chunks_exact(width) {
        bytes.push(FILTER_UP);
        for (&pixel, &upper) in row.iter().zip(above) {
            let (pixel, upper) = (red_green_blue(pixel), red_green_blue(upper));
            bytes.extend([0, 1, 2].map(|part| pixel[part].wrapping_sub(upper[part])));
        }
        above = row;
    }
    bytes
}

fn add_chunk(file: &mut Vec<u8>, kind: &[u8; 4], data: &[u8]) {
    let checked = [kind, data].concat();
    file.extend((data.len() as u32).to_be_bytes());
    file.extend(&checked);
    file.extend(crc32fast::hash(&checked).to_be_bytes());
}
