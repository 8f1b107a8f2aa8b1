//! The Snooker handout's pictures.

use crate::album::{Album, Outcome};
use ::snooker::table::{BAULK_LINE, D_RADIUS, HALF_WIDTH, LENGTH};
use ::snooker::{Kind, Position, Snooker, Table, Vector2D, view};
use breakout_framework::engine::{Input, Setup};
use breakout_framework::{
    Color, Ellipse2D, Graphics2D, MouseButton, Polygon2D, Rectangle2D, RoundRectangle2D,
};
use breakout_harness::{InProcessDriver, Run};

const INK: Color = Color::rgb(30, 36, 48);
const CLOTH: Color = Color::rgb(24, 116, 62);
const PALE_GREEN: Color = Color::rgb(222, 242, 228);

const MID_FRAME: &str = "snooker-position 1\nscores 24 31\non red\ncue 2650 60\nred 2900 285\n\
    red 2790 -110\nred 2850 -160\nred 2905 -95\nred 2960 -200\nred 2480 -520\nred 3400 -420\n\
    red 2130 610\nred 1350 -700\npink 2600 -300\nblack 3220 -270\ngreen 420 -480";

pub fn make() -> Outcome {
    let album = Album::of("snooker");
    game(&album)?;
    let diagrams = [
        ("table.png", 1280.0, 720.0, table as fn(&mut Graphics2D)),
        ("states.png", 980.0, 330.0, states),
        ("collision.png", 720.0, 330.0, collision),
    ];
    for (name, width, height, draw) in diagrams {
        let mut g = Graphics2D::new(width, height);
        draw(&mut g);
        let window = Rectangle2D::new(0.0, 0.0, width, height);
        album.save(name, window, Color::WHITE, g.commands())?;
    }
    Ok(())
}

/// Pots a red, and charges a shot at the black.
fn game(album: &Album) -> Outcome {
    let mut driver = InProcessDriver::new(Snooker::default);
    let setup = Setup::default().with_option("position", MID_FRAME);
    let mut run = Run::start(&mut driver, &setup).map_err(|it| it.to_string())?;
    for (x, y, is_played) in [(2900.0, 285.0, true), (3222.0, -268.0, false)] {
        let pointer = view::to_window(Vector2D::new(x, y));
        run.move_mouse(pointer.x, pointer.y);
        run.input(Input::MouseDown(MouseButton::Left)).skip(50);
        if is_played {
            run.input(Input::MouseUp(MouseButton::Left)).skip(600);
        }
    }
    album.save_snapshot("game.png", &run.look().map_err(|it| it.to_string())?)
}

fn table(g: &mut Graphics2D) {
    view::draw_table(g, &Table::default());
    let note = |g: &mut Graphics2D, text: &str, x: f64, y: f64| {
        let point = view::to_window(Vector2D::new(x, y));
        label(g, text, (point.x, point.y));
    };
    for ball in Position::opening().balls {
        view::draw_ball(g, ball.kind, ball.place);
        if ball.kind != Kind::Red {
            let Vector2D { x, y } = ball.place;
            let shift = match ball.kind {
                Kind::Pink => -150.0,
                Kind::Blue | Kind::Black => 0.0,
                _ => 230.0,
            };
            g.set_color(Color::WHITE);
            note(
                g,
                &format!("{}\n({x}, {y})", ball.kind),
                x + shift,
                y + 100.0 - shift.max(0.0) / 2.0,
            );
        }
    }
    note(g, &format!("the D\nradius {D_RADIUS}"), 260.0, -10.0);
    note(g, "baulk line", BAULK_LINE + 150.0, -700.0);
    note(g, "jaws", LENGTH / 2.0, HALF_WIDTH - 40.0);
    g.set_color(INK);
    note(g, &format!("(0, -{HALF_WIDTH})"), 0.0, -HALF_WIDTH - 160.0);
    note(
        g,
        &format!("({LENGTH}, {HALF_WIDTH})"),
        LENGTH,
        HALF_WIDTH + 200.0,
    );
    label(g, "x, in millimetres", (640.0, 34.0));
    arrow(g, (500.0, 48.0), (780.0, 48.0));
    label(g, "y", (22.0, 380.0));
    arrow(g, (44.0, 280.0), (44.0, 480.0));
}

fn states(g: &mut Graphics2D) {
    let boxes = [
        ("Placing the cue ball", 120.0, 110.0),
        ("Aiming", 490.0, 110.0),
        ("Balls moving", 860.0, 110.0),
        ("Judging the shot", 490.0, 270.0),
        ("Frame over", 120.0, 270.0),
    ];
    for (name, x, y) in boxes {
        let card = RoundRectangle2D::new(Rectangle2D::new(x - 95.0, y - 27.0, 190.0, 54.0), 14.0);
        g.set_color(PALE_GREEN);
        g.fill(&card);
        g.set_color(CLOTH);
        g.set_line_width(2.0);
        g.draw(&card);
        g.set_color(INK);
        g.set_bold(true);
        label(g, name, (x, y + 6.0));
    }
    g.set_bold(false);
    let changes = [
        ("a new frame", (120.0, 30.0), (120.0, 81.0), (180.0, 52.0)),
        (
            "a click in the D",
            (217.0, 110.0),
            (393.0, 110.0),
            (303.0, 98.0),
        ),
        (
            "the button comes up",
            (587.0, 110.0),
            (763.0, 110.0),
            (675.0, 98.0),
        ),
        (
            "every ball has stopped",
            (860.0, 139.0),
            (587.0, 266.0),
            (800.0, 232.0),
        ),
        (
            "play goes on",
            (490.0, 241.0),
            (490.0, 139.0),
            (548.0, 196.0),
        ),
        (
            "the cue ball was potted",
            (400.0, 243.0),
            (190.0, 139.0),
            (195.0, 202.0),
        ),
        (
            "the last black is\npotted or fouled",
            (393.0, 270.0),
            (217.0, 270.0),
            (305.0, 294.0),
        ),
    ];
    for (reason, from, to, place) in changes {
        arrow(g, from, to);
        label(g, reason, place);
    }
}

fn collision(g: &mut Graphics2D) {
    let (radius, first) = (55.0, Vector2D::new(300.0, 175.0));
    let normal = Vector2D::new(0.85, -0.527);
    let second = first + normal * (2.0 * radius);
    let velocity = Vector2D::new(190.0, 0.0);
    let change = normal * velocity.dot(normal);
    let pair = |place: Vector2D| (place.x, place.y);
    g.set_color(PALE_GREEN);
    g.fill(&Rectangle2D::new(0.0, 0.0, g.width(), g.height()));
    for (kind, centre) in [(Kind::Cue, first), (Kind::Pink, second)] {
        let ball = Ellipse2D::circle(centre.x, centre.y, radius);
        g.set_color(view::ball_color(kind));
        g.fill(&ball);
        g.set_color(Color::GRAY);
        g.draw(&ball);
    }
    g.draw_line(first.x, first.y, second.x, second.y);
    g.set_color(INK);
    arrow(g, pair(first - velocity), pair(first));
    arrow(g, pair(second), pair(second + change * 0.975));
    arrow(g, pair(first), pair(first + velocity - change * 0.975));
    label(g, "the first ball's velocity", (150.0, 160.0));
    label(
        g,
        "the part along the normal\ngoes to the second ball",
        (590.0, 84.0),
    );
    label(
        g,
        "the part across the normal\nstays with the first",
        (470.0, 262.0),
    );
}

/// Centres each line of a text on `x`.
fn label(g: &mut Graphics2D, text: &str, (x, y): (f64, f64)) {
    for (line, row) in text.lines().zip(0..) {
        g.draw_string(
            line,
            x - g.string_width(line) / 2.0,
            y + 20.0 * f64::from(row),
        );
    }
}

fn arrow(g: &mut Graphics2D, from: (f64, f64), to: (f64, f64)) {
    let tip = Vector2D::new(to.0, to.1);
    let way = (tip - Vector2D::new(from.0, from.1)).unit();
    let (neck, side) = (tip - way * 12.0, way.perpendicular() * 5.5);
    g.set_line_width(2.0);
    g.draw_line(from.0, from.1, neck.x, neck.y);
    let mut head = Polygon2D::default();
    for corner in [tip, neck + side, neck - side] {
        head.add_point(corner.x, corner.y);
    }
    g.fill(&head);
}
