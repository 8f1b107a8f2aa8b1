//! The `design` rule: the required types work, and the game is made of them.

use crate::game::check_before_or_after_serve;
use crate::rules::start::BOARD_IS_SHOWN;
use breakout_harness::ball_game::{BALL, BLOCK, PADDLE};
use breakout_harness::{Check, DESIGN, Evidence, Examiner, Verdict};

/// Step 1.
pub const MOVABLE_SHAPE_WORKS: Check = Check::new(
    DESIGN,
    "A MovableShape keeps and paints its size, position and colour",
    check_movable_shape,
);
/// Step 2.
pub const BLOCK_WORKS: Check =
    Check::new(DESIGN, "A new Block has its size and colour", check_block);
/// Step 3.
pub const GAME_HAS_BLOCKS: Check =
    Check::new(DESIGN, "init fills the list of Blocks", |examiner| {
        check_field(examiner, BLOCK, "blocks")
    })
    .requires(BOARD_IS_SHOWN);
/// Step 5.
pub const PADDLE_WORKS: Check =
    Check::new(DESIGN, "A Paddle can move left and right", check_paddle);
/// Step 6.
pub const GAME_HAS_PADDLE: Check = Check::new(DESIGN, "init makes the Paddle", |examiner| {
    check_field(examiner, PADDLE, "paddle")
})
.requires(BOARD_IS_SHOWN);
/// Step 9.
pub const BALL_WORKS: Check = Check::new(DESIGN, "A Ball steps in its direction", check_ball);
/// Step 10.
pub const GAME_HAS_BALL: Check = Check::new(DESIGN, "init makes the Ball", |examiner| {
    check_field(examiner, BALL, "ball")
})
.requires(BOARD_IS_SHOWN);

/// `MovableShape` keeps what it is given, and paints it.
fn check_movable_shape(examiner: &mut Examiner) -> Verdict {
    let given = whole_numbers::<5>(examiner);
    let [x, y, width, height, red] = given;
    let expected = format!(
        "After set_color(Color::rgb({red}, 0, 0)), set_size({width}, {height}) and \
         set_position({x}, {y}), a shape has that colour, size and position"
    );
    for question in ["set", "resize"] {
        let found: [f64; 5] = examiner.ask_for("shape", question, &given)?;
        if !are_close(&found, &given) {
            let [x, y, width, height, found_red] = found;
            let color = color_compared(found_red, red);
            let happened = format!("It is {width} x {height} at ({x}, {y}), in {color}.");
            let cause =
                "A method stores a value in the wrong field, or changes a copy of the body.";
            return Err(Evidence::new(format!("{expected}."), happened)
                .because(cause)
                .into());
        }
    }
    let painted = examiner.ask("shape", "paint", &given)?;
    // Outlines and shadows are allowed, and so is a face that is a little inside the outline.
    let is_the_shape = |drawn: &[f64; 5]| {
        drawn[4] == red && (0..4).all(|index| (drawn[index] - given[index]).abs() <= 8.0)
    };
    if painted.as_chunks().0.iter().any(is_the_shape) {
        return Ok(());
    }
    let happened = "`paint` drew nothing of that colour in that place.";
    let cause = "Call `g.set_color` first and `g.fill(self)` after it.";
    Err(
        Evidence::new(format!("{expected}, and paints itself so."), happened)
            .because(cause)
            .into(),
    )
}

/// `Block::new` keeps its size and colour.
fn check_block(examiner: &mut Examiner) -> Verdict {
    let given = whole_numbers(examiner);
    made_as_asked("Block", examiner.ask_for("block", "new", &given)?, given)
}

/// `Paddle::new` keeps its size and colour, and the paddle moves both ways.
fn check_paddle(examiner: &mut Examiner) -> Verdict {
    let given = whole_numbers(examiner);
    made_as_asked("Paddle", examiner.ask_for("paddle", "new", &given)?, given)?;
    let [left_x, left_y, right_x, right_y] = examiner.ask_for("paddle", "move", &given)?;
    if left_x < 0.0 && right_x > 0.0 && are_close(&[left_y, right_y], &[0.0, 0.0]) {
        return Ok(());
    }
    Err(Evidence::new(
        "From the middle, `move_left` makes x smaller and `move_right` makes it bigger. y stays.",
        format!("`move_left` moved it by ({left_x}, {left_y}), and `move_right` by ({right_x}, {right_y})."),
    )
    .into())
}

/// `Ball::new` keeps its size and colour, and the ball steps and bounces.
fn check_ball(examiner: &mut Examiner) -> Verdict {
    let mut random = examiner.random();
    let (size, red) = (
        random.between(10.0, 20.0).round(),
        random.between(1.0, 255.0).round(),
    );
    let (degrees, length) = (random.between(290.0, 310.0).round(), 8.0);
    let given = [size, red, degrees, length];
    made_as_asked(
        "Ball",
        examiner.ask_for("ball", "new", &given)?,
        [size, size, red],
    )?;

    let (dy, dx) = degrees.to_radians().sin_cos();
    let (dx, dy) = (dx * length, dy * length);
    let found: [f64; 4] = examiner.ask_for("ball", "step", &given)?;
    if !are_close(&found, &[dx, dy, dx, dy]) {
        return Err(Evidence::new(
            format!("After set_direction({degrees}, {length}), `step` moves the ball by ({dx:.2}, {dy:.2})."),
            format!(
                "dx is {:.2} and dy is {:.2}, and it moved by ({:.2}, {:.2}).",
                found[0], found[1], found[2], found[3]
            ),
        )
        .because("`step` must add dx to the old x, and dy to the old y.")
        .into());
    }

    let [dy, hit_far, hit_near] = examiner.ask_for("ball", "bounce", &given)?;
    let happened = match (dy > 0.0, hit_far == 0.0, hit_near == 1.0) {
        (false, ..) => "`bounce_within_frame` did not send the ball down from the top edge.",
        (_, false, _) => "`bounce_off_bounds` returned true for a block that was far away.",
        (.., false) => "`bounce_off_bounds` returned false for a block that the ball overlapped.",
        _ => return Ok(()),
    };
    Err(Evidence::new("The supplied bounce methods still work.", happened).into())
}

/// The game has entities of `kind`, and they are the shapes that its method `field` gives.
fn check_field(examiner: &mut Examiner, kind: &'static str, field: &'static str) -> Verdict {
    let [shape_count, entity_count, shared_count] = examiner.ask_for("model", field, &[])?;
    if shape_count > 0.0 && entity_count == 0.0 {
        return Err(examiner
            .start()?
            .now()
            .report_omission(&format!("`self.{field}`, with the kind \"{kind}\"")));
    }
    check_before_or_after_serve(examiner, |game| match game.now().entity(kind) {
        Some(_) => Ok(()),
        None => Err((game.now().fail(
            format!("After `init`, `self.{field}` is filled in."),
            "It is empty, or has no size.",
        ))
        .because(match kind {
            BLOCK => {
                "Each block needs `set_position`, and then `self.blocks.push(block)`.".to_owned()
            }
            _ => {
                format!("Store the new {kind} in `self.{field}`, then call `set_position` on that.")
            }
        })
        .into()),
    })?;
    if entity_count == 0.0 || shared_count > 0.0 {
        return Ok(());
    }
    Err(Evidence::new(
        format!("The game is played with what `Breakout::{field}` gives."),
        "`inspect` lists something else.",
    )
    .because(format!(
        "`self.{field}` is left unused, beside fields of your own."
    ))
    .into())
}

fn whole_numbers<const N: usize>(examiner: &mut Examiner) -> [f64; N] {
    let mut random = examiner.random();
    // Each comes from a range of its own, so that two that are swapped never look right.
    std::array::from_fn(|index| (20 + 25 * index + random.index(12)) as f64)
}

fn made_as_asked(name: &str, found: [f64; 3], asked: [f64; 3]) -> Verdict {
    if are_close(&found, &asked) {
        return Ok(());
    }
    let ([width, height, red], [found_width, found_height, found_red]) = (asked, found);
    Err(Evidence::new(
        format!(
            "`{name}::new` uses its parameters. It was asked for a shape {width} wide and \
             {height} high, in Color::rgb({red}, 0, 0)."
        ),
        format!(
            "It made one {found_width} wide and {found_height} high, in {}.",
            color_compared(found_red, red)
        ),
    )
    .because("Call both `set_size` and `set_color`, and return the value that you changed.")
    .into())
}

/// The probes pass on only a colour's red part.
fn color_compared(found_red: f64, asked_red: f64) -> &'static str {
    if found_red == asked_red {
        "that colour"
    } else {
        "another colour"
    }
}

fn are_close(found: &[f64], wanted: &[f64]) -> bool {
    found
        .iter()
        .zip(wanted)
        .all(|(found, wanted)| (found - wanted).abs() < 1e-6)
}
