//! Transforms, gradients, image regions, text alignment and symbols.

use crate::{ink, ink_box, painted, seeded};
use breakout_framework::*;
use proptest::prelude::*;

fn paint_sample(g: &mut Graphics2D, x: f64, y: f64) {
    g.set_gradient(x, y, Color::RED, x + 30.0, y, Color::BLUE);
    g.fill(&Rectangle2D::new(x, y, 30.0, 9.0));
    g.draw(&Ellipse2D::circle(x, y, 12.0));
    g.set_color(Color::GREEN);
    g.draw_line(x, y, x + 9.0, y + 20.0);
    g.draw_string("Hi", x, y);
    g.draw_image("rgb.png", &Rectangle2D::new(x, y + 20.0, 12.0, 8.0));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn translating_equals_adding_to_each_position(dx in 0..160, dy in 0..160) {
        let (dx, dy) = (f64::from(dx) / 4.0, f64::from(dy) / 4.0);
        let translated = painted(80, 1.25, |g| {
            g.translate(dx, dy);
            paint_sample(g, 8.0, 16.0);
        });
        let expected = painted(80, 1.25, |g| paint_sample(g, 8.0 + dx, 16.0 + dy));
        prop_assert!(translated.pixels() == expected.pixels());
    }

    #[test]
    fn a_turned_shape_or_image_keeps_its_area_and_stays_in_its_bounds(
        degrees in -360.0..360.0,
        is_image: bool,
    ) {
        let paint = |g: &mut Graphics2D| {
            g.translate(50.0, 50.0);
            g.rotate(degrees);
            let area = Rectangle2D::new(-30.0, -10.0, 60.0, 20.0);
            match is_image {
                true => g.draw_image_region("rgb.png", &Rectangle2D::new(0.0, 0.0, 16.0, 16.0), &area),
                false => g.fill(&area),
            }
        };
        let mut g = Graphics2D::new(100.0, 100.0);
        paint(&mut g);
        let bounds = g.commands()[0].drawing.bounds().grown(1.5);
        let pixels = ink(&painted(100, 1.0, paint));
        prop_assert!((1140..1440).contains(&pixels.len()), "{}", pixels.len());
        prop_assert!(pixels.iter().all(|&(x, y)| bounds.contains(x.into(), y.into())));
    }
}

/// The expected values are Java2D's, from `AffineTransform` with the same calls.
#[test]
fn transforms_compose_in_java2d_s_order() {
    let mut g = Graphics2D::new(100.0, 100.0);
    g.translate(50.0, 20.0);
    g.rotate(30.0);
    g.scale(2.0, -0.5);
    g.translate(3.0, 4.0);
    let area = Rectangle2D::new(1.0, 2.0, 10.0, 6.0);
    g.fill(&area);
    g.reset_transform();
    g.fill(&area);
    let Rectangle2D {
        x,
        y,
        width,
        height,
    } = g.commands()[0].drawing.bounds();
    let expected = [
        58.428_203_230_3,
        18.803_847_577_3,
        18.820_508_075_7,
        12.598_076_211_4,
    ];
    for (actual, expected) in [x, y, width, height].into_iter().zip(expected) {
        assert!(
            (actual - expected).abs() < 1e-9,
            "{actual} is not {expected}"
        );
    }
    assert_eq!(g.commands()[1].drawing.bounds(), area);
}

/// The expected values are Java2D's, from `GradientPaint` on row 20.
#[test]
fn gradients_have_java2d_s_colours() {
    let cases = [
        (
            [10.0, 0.0, 74.0, 0.0],
            [
                0xff0028, 0xff0028, 0xfb032b, 0xaf3e66, 0x7f648c, 0x03c4ec, 0x00c8f0, 0x00c8f0,
            ],
        ),
        (
            [5.0, 5.0, 60.0, 40.0],
            [
                0xf00b33, 0xcf254d, 0xcc274f, 0x8d5981, 0x6578a0, 0x00c8f0, 0x00c8f0, 0x00c8f0,
            ],
        ),
        ([30.0; 4], [0xff0028; 8]),
    ];
    for ([x1, y1, x2, y2], expected) in cases {
        let canvas = painted(100, 1.0, |g| {
            g.set_gradient(
                x1,
                y1,
                Color::rgb(255, 0, 40),
                x2,
                y2,
                Color::rgb(0, 200, 240),
            );
            g.fill(&Rectangle2D::new(0.0, 0.0, 100.0, 100.0));
        });
        assert_eq!(
            [0, 10, 11, 30, 42, 73, 74, 99].map(|x| canvas.pixels()[2000 + x]),
            expected
        );
    }
}

#[test]
fn a_region_shows_its_own_pixels_and_a_negative_scale_flips_it() {
    let sheet = painted(48, 1.0, |g| {
        g.draw_image("rgb.png", &Rectangle2D::new(0.0, 0.0, 48.0, 32.0))
    });
    let source = Rectangle2D::new(16.0, 16.0, 32.0, 16.0);
    let flipped = painted(64, 1.0, |g| {
        g.translate(64.0, 0.0);
        g.scale(-1.0, 1.0);
        g.draw_image_region("rgb.png", &source, &Rectangle2D::new(0.0, 0.0, 64.0, 32.0));
    });
    for y in [0, 31] {
        assert_eq!(flipped.pixel(0, y), sheet.pixel(40, 24));
        assert_eq!(flipped.pixel(63, y), sheet.pixel(24, 24));
    }
    assert_eq!(flipped.pixel(0, 32), Color::WHITE);
}

#[test]
fn nothing_is_painted_for_the_part_of_a_region_outside_the_image() {
    let source = Rectangle2D::new(-16.0, 0.0, 32.0, 16.0);
    let canvas = painted(64, 1.0, |g| {
        g.draw_image_region("rgb.png", &source, &Rectangle2D::new(0.0, 0.0, 64.0, 32.0));
    });
    assert_eq!(ink_box(&canvas), Some([32, 0, 64, 32]));
}

#[test]
fn each_line_of_a_text_is_aligned() {
    for (align, share) in [
        (TextAlign::Left, 0.0),
        (TextAlign::Center, 0.5),
        (TextAlign::Right, 1.0),
    ] {
        let mut g = Graphics2D::new(100.0, 100.0);
        g.set_text_align(align);
        g.draw_string("A\nlonger line", 50.0, 20.0);
        assert_eq!(g.commands().len(), 2);
        for bounds in g.commands().iter().map(|command| command.drawing.bounds()) {
            assert_eq!(bounds.x + share * bounds.width, 50.0);
        }
    }
}

#[test]
fn arrows_and_symbols_have_glyphs_of_their_own() {
    let render = |text: &str| {
        painted(40, 1.0, |g| g.draw_string(text, 5.0, 25.0))
            .pixels()
            .to_vec()
    };
    let mut pictures = ["漢", " ", "★", "←", "→", "↑", "↓", "♥", "✓", "▶"]
        .map(render)
        .to_vec();
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 10);
}

#[test]
fn turned_text_runs_down_the_picture() {
    let canvas = painted(100, 1.0, |g| {
        g.translate(20.0, 10.0);
        g.rotate(90.0);
        g.draw_string("HHHH", 0.0, 0.0);
    });
    let [left, top, right, bottom] = ink_box(&canvas).unwrap();
    assert_eq!((left, top, right), (20, 11, 32));
    assert!((54..60).contains(&bottom), "{bottom}");
}
