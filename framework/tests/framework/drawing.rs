//! What each kind of command looks like.

use crate::{ink, ink_box, painted};
use breakout_framework::render::Canvas;
use breakout_framework::*;
use std::collections::BTreeSet;
use std::f64::consts::PI;

const SCALES: [f64; 3] = [1.0, 1.25, 2.0];

fn shades(canvas: &Canvas) -> usize {
    canvas.pixels().iter().collect::<BTreeSet<_>>().len()
}

/// How many pixels' worth of black there is.
fn darkness(canvas: &Canvas) -> f64 {
    canvas
        .pixels()
        .iter()
        .map(|pixel| 1.0 - f64::from(pixel & 0xff) / 255.0)
        .sum()
}

#[test]
fn neighbouring_rectangles_neither_gap_nor_overlap() {
    for scale in SCALES {
        let canvas = painted(64, scale, |g| {
            g.set_color(Color::BLACK.with_alpha(128));
            for column in 0..7 {
                g.fill(&Rectangle2D::new(
                    f64::from(column) * 9.375,
                    0.0,
                    9.375,
                    64.0,
                ));
            }
        });
        assert_eq!(
            (shades(&canvas), canvas.pixel(0, 0)),
            (1, Color::rgb(127, 127, 127))
        );
    }
}

#[test]
fn level_and_upright_lines_are_sharp() {
    for scale in SCALES {
        let canvas = painted(64, scale, |g| {
            g.set_color(Color::BLACK.with_alpha(128));
            g.draw(&Rectangle2D::new(10.3, 10.0, 21.0, 20.6));
            g.draw_line(3.0, 41.0, 60.0, 41.0);
            g.draw_line(50.7, 3.0, 50.7, 30.0);
        });
        assert_eq!(shades(&canvas), 2, "at scale {scale}");
    }
}

#[test]
fn an_outline_lands_where_java_s_does() {
    let canvas = painted(32, 1.0, |g| g.draw(&Rectangle2D::new(0.0, 2.0, 10.0, 10.0)));
    assert_eq!(
        (ink_box(&canvas), ink(&canvas).len()),
        (Some([0, 2, 11, 13]), 40)
    );
}

#[test]
fn curves_are_smooth_and_cover_their_area() {
    let square = Rectangle2D::new(10.2, 12.7, 40.0, 40.0);
    let corners = [
        Point2D::new(5.0, 5.0),
        Point2D::new(55.0, 15.0),
        Point2D::new(5.0, 45.0),
    ];
    let figures = [
        (Ellipse2D { bounds: square }.figure(), PI * 400.0),
        (Arc2D::new(square, 30.0, -90.0).figure(), PI * 100.0),
        (
            RoundRectangle2D::new(square, 10.0).figure(),
            1200.0 + PI * 100.0,
        ),
        (Polygon2D::new(&corners).figure(), 1000.0),
    ];
    for scale in SCALES {
        for (figure, area) in &figures {
            let canvas = painted(64, scale, |g| g.fill(figure));
            let error = darkness(&canvas) / (area * scale * scale) - 1.0;
            assert!(
                error.abs() < 0.015 && shades(&canvas) > 4,
                "{figure:?} at {scale}: {error}"
            );
        }
    }
}

#[test]
fn angles_run_clockwise_from_the_right() {
    let quarter = Arc2D::new(Rectangle2D::new(0.0, 0.0, 64.0, 64.0), 0.0, 90.0);
    assert_eq!(
        ink_box(&painted(64, 1.0, |g| g.fill(&quarter))),
        Some([32, 32, 64, 64])
    );
}

#[test]
fn an_empty_or_negative_size_paints_nothing() {
    for (width, height) in [(0.0, 9.0), (9.0, 0.0), (-9.0, 9.0), (-9.0, -9.0)] {
        let bounds = Rectangle2D::new(16.0, 16.0, width, height);
        let canvas = painted(32, 1.25, |g| {
            g.fill(&bounds);
            g.fill(&Ellipse2D { bounds });
            g.fill(&RoundRectangle2D::new(bounds, 2.0));
            g.draw_image("rgb.png", &bounds);
        });
        assert_eq!(ink_box(&canvas), None);
    }
}

#[test]
fn text_stands_on_its_baseline_and_is_as_wide_as_measured() {
    for scale in SCALES {
        let mut width = 0.0;
        let canvas = painted(100, scale, |g| {
            g.draw_string("HELLO WIT", 5.0, 40.0);
            width = g.string_width("HELLO WIT");
        });
        let [left, _, right, bottom] = ink_box(&canvas)
            .unwrap()
            .map(|edge| f64::from(edge) / scale);
        assert!((left - 6.0).abs() <= 1.0 && (right - 5.0 - width).abs() <= 1.0);
        assert!((bottom - 40.0).abs() <= 1.0 && shades(&canvas) > 30);
    }
}

#[test]
fn a_huge_shape_is_clipped_not_dropped() {
    let canvas = painted(32, 2.0, |g| {
        g.fill(&Rectangle2D::new(-1e300, 8.0, 2e300, 1e300))
    });
    assert_eq!(ink_box(&canvas), Some([0, 16, 64, 64]));
    let canvas = painted(32, 1.0, |g| g.fill(&Ellipse2D::circle(0.0, 0.0, 1e5)));
    assert_eq!(ink(&canvas).len(), 32 * 32);
}

#[test]
fn no_number_in_any_place_crashes_the_drawing() {
    let wild = [
        f64::NAN,
        f64::INFINITY,
        f64::NEG_INFINITY,
        f64::MAX,
        f64::MIN,
        3e9,
        -6.9e8,
        -2.9e7,
        5e5,
        1e-300,
        0.0,
        -1.0,
    ];
    for (value, other) in wild.iter().flat_map(|&a| wild.map(|b| (a, b))) {
        for place in 0..6 {
            let mut numbers = [3.0, 4.0, 20.0, 10.0, 2.0, 90.0];
            (numbers[place], numbers[(place + 2) % 6]) = (value, other);
            let [x, y, width, height, a, b] = numbers;
            let bounds = Rectangle2D::new(x, y, width, height);
            let corners = [
                Point2D::new(x, y),
                Point2D::new(width, height),
                Point2D::new(a, b),
            ];
            let canvas = painted(16, 1.25, |g| {
                g.set_line_width(a);
                g.set_font_size(a);
                for figure in [
                    bounds.figure(),
                    Ellipse2D { bounds }.figure(),
                    RoundRectangle2D::new(bounds, a).figure(),
                    Arc2D::new(bounds, a, b).figure(),
                    Line2D::new(x, y, width, height).figure(),
                    Polygon2D::new(&corners).figure(),
                ] {
                    g.fill(&figure);
                    g.draw(&figure);
                }
                g.draw_string("wild", x, y);
                g.draw_image("rgb.png", &bounds);
                g.set_color(Color::RED);
                g.fill(&Rectangle2D::new(0.0, 0.0, 1.0, 1.0));
            });
            assert_eq!(canvas.pixel(0, 0), Color::RED, "{numbers:?}");
        }
    }
}
