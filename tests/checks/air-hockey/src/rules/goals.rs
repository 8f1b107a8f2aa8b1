//! `goals`: a yellow goal is centred at each end.

use super::{field, id};
use crate::colors::{has_yellow_hue, is_yellow};
use crate::game::{ENDS, Game, get_field, get_goals};
use breakout_framework::engine::Drawing;
use breakout_framework::{Color, Rectangle2D};
use breakout_harness::ball_game::BALL;
use breakout_harness::drawing::Pixels;
use breakout_harness::{Check, Side, Snapshot, Verdict};

pub const BOUNDS: Check = Check::new(
    id::GOALS,
    "A goal, taller than the ball, is centred at each end",
    |examiner| check_bounds(&mut Game::start(examiner)?),
)
.requires(&[field::BOUNDS]);

pub const YELLOW: Check = Check::new(id::GOALS, "Both goals are drawn in yellow", |examiner| {
    check_yellow(&mut Game::start(examiner)?)
})
.requires(&[BOUNDS]);

/// How many pixels a goal may be from its exact position.
const POSITION_TOLERANCE: f64 = 3.0;

/// The share of a goal's height, at each of its ends, that may be a post of another colour.
const MAX_POST_SHARE: f64 = 0.15;

/// The share of a goal's rows that have yellow in them. A net or a word has gaps.
const MIN_YELLOW_ROW_SHARE: f64 = 0.3;

/// How many pixels beyond a line's cap a glow or an outline may reach.
const MAX_FRINGE: f64 = 8.0;

pub fn check_bounds(game: &mut Game) -> Verdict {
    let now = game.now();
    let (field, ball_height) = (
        get_field(now),
        now.entity(BALL).map_or(0.0, |ball| ball.bounds.height),
    );
    for (end, goal) in ENDS.into_iter().zip(get_goals(now)?) {
        let (middle, field_middle) = (goal.center().y, field.center().y);
        let evidence = if end.of(&field) - end.of(&goal) > POSITION_TOLERANCE
            || !goal.intersects(&field)
        {
            let happened = format!(
                "The {end} goal is from x = {:.0} to {:.0}.",
                goal.x,
                goal.right()
            );
            now.fail("A goal touches each end of the window.", happened)
                .because("The right goal's `x` is the field's right edge less the goal's width.")
        } else if (middle - field_middle).abs() > POSITION_TOLERANCE {
            let happened = format!(
                "The {end} goal's middle is at y = {middle:.0}, and the field's is at {field_middle:.0}."
            );
            now.fail(
                "Each goal is centred between the field's top and bottom.",
                happened,
            )
            .because("Because of the strip, the field's middle is lower than the window's.")
        } else if goal.height <= ball_height || goal.height >= field.height {
            let happened = format!(
                "The {end} goal is {:.0} high, the ball {ball_height:.0} and the field {:.0}.",
                goal.height, field.height
            );
            now.fail(
                "Each goal is taller than the ball and shorter than the field.",
                happened,
            )
        } else {
            continue;
        };
        return Err(evidence.mark(goal, "goal").into());
    }
    Ok(())
}

pub fn check_yellow(game: &mut Game) -> Verdict {
    game.retry(|game| {
        let snapshot = game.ball_run.run.look()?;
        let pixels = Pixels::of_window(&snapshot)?;
        let mut goals = ENDS.into_iter().zip(get_goals(&snapshot)?);
        goals.try_for_each(|(end, goal)| check_goal_pixels(&snapshot, &pixels, end, goal))
    })
}

/// A goal cannot be moved, so its pixels are compared with those above and below it.
fn check_goal_pixels(
    snapshot: &Snapshot,
    pixels: &Pixels,
    end: Side,
    goal: Rectangle2D,
) -> Verdict {
    let window = snapshot.bounds();
    let columns = goal.x.floor() as u32..goal.right().ceil().min(window.width) as u32;
    let list_row = |y: u32| columns.clone().filter_map(move |x| pixels.get(x, y));
    let rows = goal.y as u32..goal.bottom().min(window.height) as u32;
    // Smoothing darkens a thin line, so a yellow pen vouches for the brightness.
    let has_yellow_pen = snapshot.commands().iter().any(|command| {
        matches!(
            command.drawing.base(),
            Drawing::Stroke { .. } | Drawing::Text { .. }
        ) && is_yellow(command.color)
            && command.drawing.bounds().grown(1.0).intersects(&goal)
    });
    let is_goal_color =
        |color: &Color| is_yellow(*color) || (has_yellow_pen && has_yellow_hue(*color));
    let yellow_rows: Vec<u32> = rows
        .clone()
        .filter(|&y| list_row(y).any(|color| is_goal_color(&color)))
        .collect();
    let core = (rows.flat_map(list_row).filter(is_goal_color))
        .max_by_key(|color| color.red.min(color.green).saturating_sub(color.blue));
    let count_core = |y: u32| list_row(y).filter(|color| Some(*color) == core).count();

    let post_height = MAX_POST_SHARE * goal.height;
    let is_spanned = yellow_rows.len() as f64 >= MIN_YELLOW_ROW_SHARE * goal.height
        && yellow_rows
            .first()
            .is_some_and(|&y| f64::from(y) <= goal.y + post_height)
        && yellow_rows
            .last()
            .is_some_and(|&y| f64::from(y + 1) >= goal.bottom() - post_height);
    let (fringe, core_width) = (
        goal.width + MAX_FRINGE,
        count_core(goal.center().y as u32).max(1),
    );
    let goes_on = |y: f64| {
        y > get_field(snapshot).y && (0..4).all(|row| count_core(y as u32 + row) >= core_width)
    };
    let evidence = if !is_spanned {
        (snapshot.fail("A yellow goal can be seen at each end.", format!("The {end} goal is not yellow from its top to its bottom.")))
            .because("It is not painted, is not yellow, is painted somewhere else, or is painted before the picture.")
    } else if goes_on(goal.y - fringe - 4.0) || goes_on(goal.bottom() + fringe) {
        (snapshot.fail(
            "Each goal is drawn where `inspect` lists it.",
            format!("The {end} goal's yellow goes on well past its bounds."),
        ))
        .because(
            "`paint` and `inspect` use different rectangles, or the background is the same yellow.",
        )
    } else {
        return Ok(());
    };
    Err(evidence.mark(goal, "goal").into())
}
