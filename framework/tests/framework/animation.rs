//! GIFs, played back by a decoder.

use crate::painted;
use breakout_framework::render::{Canvas, GifWriter};
use breakout_framework::{Color, Ellipse2D, Rectangle2D};

const SIDE: u32 = 64;

/// The picture and the delay of each frame.
fn played(canvases: &[Canvas], seconds: f64) -> Vec<(Vec<u32>, u16)> {
    let mut writer = GifWriter::new(Vec::new(), SIDE, SIDE).unwrap();
    canvases
        .iter()
        .for_each(|canvas| writer.add(canvas, seconds).unwrap());
    let file = writer.finish().unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut screen = vec![0; (SIDE * SIDE) as usize];
    let frames = options
        .read_info(file.as_slice())
        .unwrap()
        .into_iter()
        .map(|frame| {
            let frame = frame.unwrap();
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
                if alpha > 0 {
                    screen[(top + at / width) * SIDE as usize + left + at % width] =
                        u32::from_be_bytes([0, red, green, blue]);
                }
            }
            (screen.clone(), frame.delay)
        });
    frames.collect()
}

fn ball_at(x: u32) -> Canvas {
    painted(SIDE, 1.0, |g| {
        g.fill(&Ellipse2D::circle(x.into(), 30.0, 9.0))
    })
}

#[test]
fn few_colours_come_back_exactly_and_still_pictures_are_joined() {
    let frames = played(&[10, 20, 20, 20, 50].map(ball_at), 0.05);
    let expected =
        [(10, 5), (20, 15), (50, 5)].map(|(x, delay)| (ball_at(x).pixels().to_vec(), delay));
    assert!(frames == expected);
}

#[test]
fn sixty_ticks_a_second_keep_their_speed_and_their_last_picture() {
    let frames = played(&(0..60).map(ball_at).collect::<Vec<_>>(), 1.0 / 60.0);
    let total: u16 = frames.iter().map(|(_, delay)| delay).sum();
    assert!((100..=101).contains(&total) && frames.iter().all(|&(_, delay)| delay >= 2));
    assert!(frames.last().unwrap().0 == ball_at(59).pixels());
}

#[test]
fn many_colours_come_back_nearly_and_flat_ones_exactly() {
    let canvas = painted(SIDE, 1.0, |g| {
        for at in 0..60 * 60_u32 {
            let (x, y) = (at % 60, at / 60);
            g.set_color(Color::rgb(x as u8 * 4, y as u8 * 4, 90));
            g.fill(&Rectangle2D::new(x.into(), y.into(), 1.0, 1.0));
        }
    });
    let expected = canvas.pixels().to_vec();
    let (found, _) = played(&[canvas], 1.0).remove(0);
    assert_eq!(found.last(), Some(&0xff_ffff));
    for (a, b) in found.into_iter().zip(expected) {
        assert!(
            a.to_be_bytes()
                .into_iter()
                .zip(b.to_be_bytes())
                .all(|(a, b)| a.abs_diff(b) <= 20)
        );
    }
}
