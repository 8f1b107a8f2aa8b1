//! `position`: the game shows the position that it starts from.

use super::basics::BALLS_LOAD;
use super::id;
use crate::game::{Game, JUDGING_SECONDS};
use crate::layout::{CUE_START, Layout};
use crate::motion::Motion;
use crate::state::SnookerState;
use crate::table::{Ball, BallOn, KINDS, at};
use breakout_harness::drawing::Difference;
use breakout_harness::{Check, Examiner, Snapshot, Vector, Verdict};

pub const BALLS_ARE_DRAWN: Check = Check::new(
    id::POSITION,
    "Each ball is drawn where it is",
    check_drawing,
)
.requires(&[BALLS_LOAD]);
pub const KINDS_DIFFER: Check = Check::new(
    id::POSITION,
    "Different kinds of ball look different",
    check_kinds,
)
.requires(&[BALLS_LOAD]);
pub const SCOREBOARD_IS_DRAWN: Check = Check::new(
    id::POSITION,
    "The scoreboard shows the position",
    check_scoreboard,
);

/// Compares two games that differ only in where the balls are.
fn check_drawing(examiner: &mut Examiner) -> Verdict {
    let setup = examiner.setup();
    let mut paint = |x: f64, y: f64| {
        let mut layout = Layout::with_cue_at(at(x, y));
        let place = |&ball: &Ball| (ball, at(x + 200.0 * ball.value() as f64, y + 200.0));
        layout.placed.extend(KINDS[1..].iter().map(place));
        let mut game = Game::load_with(examiner, setup.clone(), &layout)?;
        // A level aim line has no height, so it cannot pass for the cue ball.
        game.aim(at(3400.0, y));
        game.wait(JUDGING_SECONDS)?;
        game.run.look()
    };
    require_drawn(&[paint(1100.0, -600.0)?, paint(1400.0, 200.0)?], &KINDS)
}

/// Each of `balls` must be seen where it is, in at least one of two pictures.
pub fn require_drawn(pictures: &[Snapshot; 2], balls: &[Ball]) -> Verdict {
    let difference = Difference::in_window(&pictures[0], &pictures[1])?;
    for &ball in balls {
        let is_seen = |picture: &Snapshot| {
            picture
                .entities(ball.name())
                .any(|it| difference.spans(&picture.to_ball_area(it.center())))
        };
        if !pictures.iter().any(is_seen) {
            let position = pictures[0].require_ball(ball, Vector::ZERO)?.center();
            let happened = format!("The game has {ball} here, but it is not to be seen.");
            let evidence = pictures[0].fail_at(
                position,
                "Each ball on the table is drawn where it is.",
                happened,
            );
            let cause = "Its `draw` does not call `view::draw_ball` with its position, `paint` leaves it out, or something is painted over it.";
            return Err(evidence.because(cause).into());
        }
    }
    Ok(())
}

/// Puts each kind in turn on one position, with no tick between.
fn check_kinds(examiner: &mut Examiner) -> Verdict {
    let (layout, position) = (Layout::with_cue_at(CUE_START), at(2500.0, 300.0));
    let mut game = Game::load(examiner, &layout)?;
    game.wait(JUDGING_SECONDS)?;
    let empty = game.run.look()?;
    let mut seen: Vec<(Ball, Difference)> = Vec::new();
    for ball in KINDS {
        game.place(&[Motion::new(ball, position, Vector::ZERO)])?;
        let picture = game.run.look()?;
        let pixels = Difference::in_window(&empty, &picture)?.within(&empty.to_ball_area(position));
        if let Some((other, _)) = seen
            .iter()
            .find(|(_, known)| *known == pixels && !pixels.pixels.is_empty())
        {
            let happened = format!("There is no telling {ball} from {other}.");
            let evidence = picture.fail_at(
                position,
                "Different kinds of ball look different.",
                happened,
            );
            return Err(evidence
                .because("`draw` does not give `view::draw_ball` the ball's own kind.")
                .into());
        }
        seen.push((ball, pixels));
        game.arrange(&layout)?;
    }
    Ok(())
}

fn check_scoreboard(examiner: &mut Examiner) -> Verdict {
    let mut random = examiner.random();
    let cases = [
        (BallOn::AnyColour, 1, 1),
        (BallOn::Only(Ball::Blue), 0, 0),
        (BallOn::Only(Ball::Red), 1, 1),
    ];
    for (ball_on, red_count, striker) in cases {
        let scores = [31, 41].map(|minimum| minimum + random.index(9) as i64);
        let layout = Layout {
            ball_on,
            red_count,
            striker,
            scores,
            ..Layout::with_cue_at(CUE_START)
        };
        let mut game = Game::load(examiner, &layout)?;
        let board = game.wait(JUDGING_SECONDS)?.read_board()?;
        let picture = game.run.look()?;
        let describe = |[first, second]: [i64; 2], striker: usize, ball_on: BallOn| {
            format!(
                "the scores are {first} and {second}, and player {} is on {ball_on}.",
                striker + 1
            )
        };
        let expected = format!("As in the position, {}", describe(scores, striker, ball_on));
        if (board.scores, board.striker, board.ball_on) != (scores, striker, ball_on) {
            let happened = format!(
                "In the game, {}",
                describe(board.scores, board.striker, board.ball_on)
            );
            let cause = "`GameManager::new` does not copy it from the position, `scoreboard` does not \
                pass it on, or `init` does not make the manager.";
            return Err(picture.fail(expected, happened).because(cause).into());
        }
        let words = [
            format!("Player {} to play", striker + 1),
            format!("Ball on: {ball_on}"),
        ];
        for phrase in scores
            .map(|score| score.to_string())
            .into_iter()
            .chain(words)
        {
            if !picture.shows(&phrase)? {
                let cause = "`paint` does not call `view::draw_scoreboard`, or the scoreboard's words were changed.";
                return Err(picture
                    .fail(expected, format!("The window does not show \"{phrase}\"."))
                    .because(cause)
                    .into());
            }
        }
    }
    Ok(())
}
