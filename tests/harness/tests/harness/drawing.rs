//! Checking the drawing by difference.

use crate::{BACKGROUND, Script};
use breakout_framework::engine::{Random, Setup};
use breakout_framework::*;
use breakout_harness::drawing::{
    Appearance, find_appearance, find_lagging_appearance, read_visible_text,
};
use breakout_harness::{InProcessDriver, Run};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::rc::Rc;

type Painter = fn(&Script, &mut Graphics2D);

fn fill(g: &mut Graphics2D, color: Color, shape: &impl Shape) {
    g.set_color(color);
    g.fill(shape);
}

fn create_driver(
    colors: [Color; 2],
    paint: impl Fn(&Script, &mut Graphics2D) + 'static,
) -> InProcessDriver {
    Script {
        colors,
        paint: Rc::new(paint),
        ..Script::default()
    }
    .into_driver()
}

fn find_kind(driver: &mut InProcessDriver, kind: &'static str) -> Option<Appearance> {
    let mut run = Run::start(driver, &Setup::default()).unwrap();
    let entity = run.now().require_entity(kind).unwrap();
    let appearance = find_appearance(&mut run, &entity).unwrap();
    assert_eq!(run.now().entity(kind), Some(entity), "it must be put back");
    appearance
}

const VISIBLE_BALLS: [Painter; 3] = [
    |game, g| fill(g, Color::WHITE, &Ellipse2D { bounds: game.ball }),
    |game, g| {
        g.set_color(Color::WHITE);
        g.draw(&game.ball);
    },
    |game, g| {
        g.set_color(Color::WHITE);
        g.set_font_size(20.0);
        g.draw_string("O", game.ball.x, game.ball.bottom());
    },
];

const INVISIBLE_BALLS: [Painter; 5] = [
    |_, _| {},
    |game, g| fill(g, Color::WHITE.with_alpha(0), &game.ball),
    |game, g| fill(g, Color::WHITE, &game.ball.moved(-8.0, -8.0)),
    |_, g| fill(g, Color::WHITE, &Script::default().ball),
    |game, g| {
        fill(g, Color::WHITE, &game.ball);
        fill(g, BACKGROUND, &Rectangle2D::new(0.0, 0.0, 320.0, 200.0));
    },
];

proptest! {
    #![proptest_config(Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn decoration_neither_hides_a_ball_nor_stands_in_for_one(seed: u64) {
        let painters = (VISIBLE_BALLS.map(|paint| (paint, true)).into_iter())
            .chain(INVISIBLE_BALLS.map(|paint| (paint, false)));
        for (index, (paint_ball, is_visible)) in painters.enumerate() {
            let mut driver = create_driver([Color::WHITE; 2], move |game, g| {
                let mut random = Random::new(seed);
                for _ in 0..60 {
                    let (x, y) = (random.between(0.0, 200.0), random.between(30.0, 100.0));
                    fill(g, Color::GRAY, &Ellipse2D::new(x, y, 16.0, 16.0));
                }
                paint_ball(game, g);
                fill(g, Color::BLUE.with_alpha(80), &Rectangle2D::new(0.0, 0.0, 320.0, 200.0));
            });
            prop_assert_eq!(find_kind(&mut driver, "ball").is_some(), is_visible, "painter {}", index);
        }
    }
}

#[test]
fn a_ball_in_the_background_s_colour_is_not_seen() {
    let mut driver = create_driver([BACKGROUND; 2], |game, g| fill(g, BACKGROUND, &game.ball));
    assert!(find_kind(&mut driver, "ball").is_none());
}

#[test]
fn a_drawing_that_eases_after_its_entity_is_seen() {
    let mut driver = create_driver([Color::WHITE; 2], |game, g| {
        fill(
            g,
            Color::WHITE,
            &Rectangle2D {
                x: game.eased_x,
                ..game.paddle
            },
        )
    });
    assert!(find_kind(&mut driver, "paddle").is_none());
    let mut run = Run::start(&mut driver, &Setup::default()).unwrap();
    for (kind, is_visible) in [("paddle", true), ("ball", false)] {
        let entity = run.now().require_entity(kind).unwrap();
        assert_eq!(
            find_lagging_appearance(&mut run, &entity)
                .unwrap()
                .is_some(),
            is_visible
        );
    }
}

#[test]
fn colours_are_those_that_are_drawn() {
    let compare = |model: [Color; 2], fills: [Color; 2], outlines: [Color; 2]| {
        let mut driver = create_driver(model, move |game, g| {
            for (index, bounds) in [game.ball, game.paddle].iter().enumerate() {
                fill(g, fills[index], bounds);
                g.set_color(outlines[index]);
                g.draw(bounds);
            }
        });
        let ball = find_kind(&mut driver, "ball").unwrap();
        ball.find_shared_color(&find_kind(&mut driver, "paddle").unwrap())
    };
    let (different, red, black) = (
        [Color::RED, Color::rgb(255, 0, 1)],
        [Color::RED; 2],
        [Color::BLACK; 2],
    );
    assert_eq!(compare(different, different, black), None);
    assert_eq!(
        compare(red, red, [Color::WHITE, Color::BLACK]),
        Some(Color::RED)
    );
    // A missing `set_color`, outlines round a dark interior, and a model whose colours are not used.
    assert_eq!(compare(different, red, black), Some(Color::RED));
    assert_eq!(compare(different, black, different), None);
    assert_eq!(compare(black, different, black), None);
}

#[test]
fn only_text_that_changes_pixels_is_read() {
    let mut driver = create_driver([Color::WHITE; 2], |_, g| {
        g.set_color(Color::WHITE);
        g.draw_string("covered", 10.0, 20.0);
        g.draw_string("outside", 10.0, 400.0);
        fill(g, BACKGROUND, &Rectangle2D::new(0.0, 0.0, 200.0, 40.0));
        g.draw_string("camouflaged", 10.0, 60.0);
        g.set_color(Color::WHITE);
        g.draw_string("plain", 10.0, 90.0);
    });
    let run = Run::start(&mut driver, &Setup::default()).unwrap();
    let lines = read_visible_text(run.now(), |_| true).unwrap();
    assert_eq!(
        lines.iter().map(|line| &line.text).collect::<Vec<_>>(),
        ["plain"]
    );
}
