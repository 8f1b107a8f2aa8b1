//! Playing a game to its end: clearing levels, losing balls, and recording what follows.

use crate::game::{
    PAUSE_SECONDS, SAMPLE_SECONDS, click_until, find_flight, queue_click, remove_block,
    require_waiting_ball, sample_states, serve, start_game, study_startup, try_serve,
};
use crate::level::{Cell, FIELD, LEVEL_ROWS, Level, list_cells};
use crate::pixels::{is_lit, list_colors};
use breakout_harness::ball_game::{BALL, BallRun};
use breakout_harness::drawing::Pixels;
use breakout_harness::{Examiner, Objection, Run, Side, Snapshot, Vector, Verdict};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The handout's limit.
const MAX_LIFE_COUNT: usize = 20;

/// More blocks than any level of [`create_levels`] has, and fewer than any two words need.
pub const MIN_MESSAGE_BLOCK_COUNT: usize = 8;

/// How far below its starting row a ball may have to fall before it counts as lost.
const FALL_DISTANCE: f64 = 5.0;

/// What followed the last block of a level, the last life, or the launch.
pub struct Transition {
    /// The game just before.
    pub start: Snapshot,
    /// The states that followed while nobody clicked.
    pub samples: Vec<Snapshot>,
    /// The game at a few moments of the first second of a message, painted. Empty if there was none.
    pub message_pictures: Vec<Snapshot>,
    /// The game once waiting or clicking had brought a level or had been given up, painted.
    pub end: Snapshot,
    /// Whether a message that goes by itself took no notice of a click.
    pub ignores_click: bool,
    /// The index of that level.
    pub level_index: Option<usize>,
    /// Whether that level's ball waited for its serve.
    pub wait_verdict: Verdict,
}

impl Transition {
    /// Whether clicks left a message where it was, which is for the `messages` rule to object to.
    pub fn is_stuck_on_message(&self) -> bool {
        self.level_index.is_none() && is_message(&self.end)
    }
}

/// A game in which every ball was missed.
pub struct Defeat {
    pub miss_count: usize,
    /// The first wrong outcome of a miss that was not the last.
    pub miss_verdict: Verdict,
    /// Whether each new ball waited for its serve.
    pub wait_verdict: Verdict,
    pub transition: Transition,
}

/// `count` levels, up to five, of three blocks each. No two share a cell.
pub fn create_levels(count: usize) -> Vec<Level> {
    (0..count)
        .map(|index| Level::from_pairs(&[(1 + index, 3), (7 + index, 2), (2 + index, 0)]))
        .collect()
}

/// Whether the state lists a message, in a game on the levels of [`create_levels`].
pub fn is_message(snapshot: &Snapshot) -> bool {
    list_cells(snapshot).len() >= MIN_MESSAGE_BLOCK_COUNT
}

/// The cells of the message in a painted snapshot. A game that keeps its messages outside the model
/// does not list them, so they are then read from the building.
pub fn read_message(picture: &Snapshot) -> BTreeSet<Cell> {
    if is_message(picture) {
        return list_cells(picture);
    }
    let display = Pixels::of_display(picture);
    let is_block = |cell: &Cell| {
        list_colors(&display, cell.bounds())
            .filter(|&color| is_lit(color))
            .count()
            == 2
    };
    let cells: BTreeSet<Cell> = Cell::list_rows(LEVEL_ROWS).filter(is_block).collect();
    // Decoration may light 14 cells, and a backdrop lights nearly all.
    let is_text = (20..130).contains(&cells.len());
    cells.into_iter().filter(|_| is_text).collect()
}

/// Hits blocks until the level in play has none, or has been replaced.
pub fn clear_level(game: &mut BallRun, level: &Level) -> Verdict {
    let mut remaining = &level.list_cells() & &list_cells(game.now());
    if remaining.is_empty() {
        return Err(game
            .now()
            .fail(
                "A level can be cleared.",
                "Its blocks are not on the board.",
            )
            .into());
    }
    while let Some(&cell) = remaining.last() {
        if !remove_block(game, cell)? {
            return Err(game
                .now()
                .fail(
                    "A level can be cleared.",
                    format!("The block in {cell} stays, however often it is hit."),
                )
                .into());
        }
        let cells = list_cells(game.now());
        if !cells.is_subset(&remaining) {
            break;
        }
        remaining = cells;
    }
    Ok(())
}

/// Waits, and then clicks, until one of `levels` is whole on the board.
pub fn follow_transition(run: &mut Run, levels: &[Level]) -> Result<Transition, Objection> {
    let mut samples = vec![run.inspect()?];
    // A pause, and as long again for a message to go by itself.
    for _ in 0..(2.0 * PAUSE_SECONDS) as usize {
        if !samples
            .iter()
            .any(|sample| find_level(levels, sample).is_some())
        {
            samples.extend(sample_states(run, 1.0)?.into_iter().skip(1));
        }
    }
    complete_transition(run, levels, samples)
}

fn find_level(levels: &[Level], snapshot: &Snapshot) -> Option<usize> {
    levels.iter().position(|level| level.is_loaded(snapshot))
}

/// Goes on from `samples`, which end at the run's present tick.
fn complete_transition(
    run: &mut Run,
    levels: &[Level],
    mut samples: Vec<Snapshot>,
) -> Result<Transition, Objection> {
    let arrival = samples
        .iter()
        .skip(1)
        .position(|sample| find_level(levels, sample).is_some());
    samples.truncate(arrival.map_or(usize::MAX, |index| index + 2));
    let last = samples[samples.len() - 1].clone();
    let message_pictures = paint_message(run, &samples)?;
    let ignores_click = detect_ignored_click(run, &samples)?;
    run.rewind(&last)?;
    click_until(run, |now| find_level(levels, now).is_some())?;
    let end = run.look()?;
    let cause = "A new level needs a new GameLogic. A click on a message starts the level, and does not serve.";
    let wait_verdict = require_waiting_ball(&sample_states(run, 0.4)?, cause);
    Ok(Transition {
        start: samples[0].clone(),
        samples,
        message_pictures,
        level_index: find_level(levels, &end),
        end,
        wait_verdict,
        ignores_click,
    })
}

/// Paints the first message of `samples`, listed or not, at a few moments.
fn paint_message(run: &mut Run, samples: &[Snapshot]) -> Result<Vec<Snapshot>, Objection> {
    let (stride, end_tick) = (run.ticks_in(0.2), samples[samples.len() - 1].tick());
    run.rewind(
        samples
            .iter()
            .find(|sample| is_message(sample))
            .unwrap_or(&samples[0]),
    )?;
    let mut pictures = Vec::new();
    while pictures.len() < 5 && run.now().tick() < end_tick + stride as u64 {
        if !read_message(run.now()).is_empty() {
            pictures.push(run.now().clone());
        }
        run.skip(stride).look()?;
    }
    Ok(pictures)
}

/// Clicks after the first second of a message that goes by itself, if it lasts long enough to tell.
fn detect_ignored_click(run: &mut Run, samples: &[Snapshot]) -> Result<bool, Objection> {
    let rest: Vec<_> = samples
        .iter()
        .skip_while(|sample| !is_message(sample))
        .collect();
    let duration = rest
        .iter()
        .position(|sample| list_cells(sample) != list_cells(rest[0]));
    let count_samples = |seconds: f64| (seconds / SAMPLE_SECONDS).round() as usize;
    if duration.is_none_or(|sample_count| sample_count < count_samples(1.8)) {
        return Ok(false);
    }
    run.rewind(rest[count_samples(1.1)])?;
    let tick_count = run.ticks_in(0.5);
    Ok(list_cells(&queue_click(run).skip(tick_count).inspect()?) == list_cells(rest[0]))
}

/// Clears `levels` in order, and returns what followed each. It stops at one that is out of order.
pub fn win_levels(examiner: &mut Examiner, levels: &[Level]) -> Result<Vec<Transition>, Objection> {
    let mut game = start_game(examiner, levels)?;
    let mut transitions = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        clear_level(&mut game, level)?;
        game.run.set_claims_panics(true);
        let transition = transitions.push_mut(follow_transition(&mut game.run, levels)?);
        game.run.set_claims_panics(false);
        if transition.level_index != Some(index + 1) {
            break;
        }
        serve(&mut game)?;
    }
    Ok(transitions)
}

/// A game of three levels, or five for the hidden checks, played until it is won.
pub fn study_campaign(examiner: &mut Examiner) -> Result<Rc<Vec<Transition>>, Objection> {
    examiner.once(|examiner| {
        let levels = create_levels(count_campaign_levels(examiner));
        win_levels(examiner, &levels)
    })
}

pub fn count_campaign_levels(examiner: &Examiner) -> usize {
    examiner.effort(3, 5)
}

/// What follows a game of one level, which can be won even if the levels' order is wrong.
pub fn study_victory(examiner: &mut Examiner) -> Result<Rc<Transition>, Objection> {
    examiner.once(|examiner| Ok(win_levels(examiner, &create_levels(1))?.remove(0)))
}

/// Serves on the second of `levels` or, if the game cannot get there, on the first.
pub fn start_later_level<'a>(
    examiner: &'a mut Examiner,
    levels: &[Level],
) -> Result<BallRun<'a>, Objection> {
    let is_reachable =
        study_campaign(examiner).is_ok_and(|transitions| transitions[0].level_index == Some(1));
    let mut game = start_game(examiner, levels)?;
    if is_reachable {
        clear_level(&mut game, &levels[0])?;
        follow_transition(&mut game.run, levels)?;
        serve(&mut game)?;
    }
    Ok(game)
}

/// A game that is lost on a later level, where a restart of the level differs from one of the game.
pub fn study_defeat(examiner: &mut Examiner) -> Result<Rc<Defeat>, Objection> {
    examiner.once(|examiner| {
        study_startup(examiner)?.load_verdict.clone()?;
        let levels = create_levels(3);
        lose_game(
            &mut start_later_level(examiner, &levels)?,
            &levels,
            Side::Left,
        )
    })
}

/// Removes a block, and then drops every ball on `side` of the paddle until the game ends.
pub fn lose_game(game: &mut BallRun, levels: &[Level], side: Side) -> Result<Defeat, Objection> {
    if let Some(&cell) = list_cells(game.now()).last() {
        remove_block(game, cell)?;
    }
    let (mut miss_verdict, mut wait_verdict) = (Ok(()), Ok(()));
    for miss_count in 1..=MAX_LIFE_COUNT {
        let before = game.run.inspect()?;
        let samples = miss_ball(game, side)?;
        let (old, new) = (list_cells(&before), list_cells(game.now()));
        let flight_start = samples
            .array_windows()
            .position(|[a, b]| get_ball_y(b) < get_ball_y(a));
        let cause = "The bottom is a wall, the paddle's test ignores x, or the new ball keeps the old one's velocity.";
        let verdict =
            require_waiting_ball(&samples[flight_start.unwrap_or(samples.len())..], cause);
        let last = game.now().clone();
        let is_restarted =
            |now: &Snapshot| levels[0].is_loaded(now) && !levels[0].is_loaded(&before);
        let is_ended =
            |now: &Snapshot| is_restarted(now) || is_message(now) || list_cells(now).is_empty();
        let has_message =
            samples.iter().any(is_message) && (new != old || levels[0].is_loaded(&before));
        // A click that starts the game again, in place of serving, also shows that it had ended.
        if has_message || is_ended(&last) || !try_serve(game)? || is_restarted(game.now()) {
            game.run.rewind(&last)?;
            // A level that was whole before the miss has not just arrived.
            let skipped = samples
                .iter()
                .take_while(|sample| {
                    find_level(levels, sample).is_some() && list_cells(sample) == old
                })
                .count();
            let samples = samples[skipped.saturating_sub(1)..].to_vec();
            let mut transition = complete_transition(&mut game.run, levels, samples)?;
            // The first level may only have stayed on the board, with no ball to play it.
            if levels[0].is_loaded(&before)
                && transition.message_pictures.is_empty()
                && !try_serve(game)?
            {
                transition.level_index = None;
            }
            return Ok(Defeat {
                miss_count,
                miss_verdict,
                wait_verdict,
                transition: Transition {
                    start: before,
                    ..transition
                },
            });
        }
        if new != old && (verdict.is_ok() || !new.is_subset(&old)) {
            let expected = "After a lost ball the blocks stay as they are, and after the last life comes the first level.";
            let cause = "Only the ball is replaced when a life goes. When the last goes, the index goes back to 0.";
            let evidence = last
                .fail(expected, "A ball was lost, and the level's blocks changed.")
                .because(cause);
            miss_verdict = miss_verdict.and(Err(evidence.into()));
        }
        wait_verdict = wait_verdict.and(verdict);
    }
    wait_verdict?;
    miss_verdict?;
    let happened = format!("{MAX_LIFE_COUNT} balls have been lost, and the level still goes on.");
    let cause = "A miss takes no life, or `step` does nothing about `Outcome::Lost`.";
    Err(game
        .now()
        .fail("The last life ends the game.", happened)
        .because(cause)
        .into())
}

/// Drops the ball just clear of the paddle, on `side` if there is room, and samples the state until
/// the longest pause has passed or a ball is rising.
pub fn miss_ball(game: &mut BallRun, side: Side) -> Result<Vec<Snapshot>, Objection> {
    let (ball, paddle) = (game.ball()?, game.paddle()?.bounds);
    let has_room = side.of(&FIELD) - side.of(&paddle) > ball.bounds.width + 2.0;
    let side = if has_room { side } else { side.opposite() };
    let x = (side.of(&paddle) + ball.bounds.width / 2.0 + 1.0) * side.outward().x;
    let velocity = Vector::new(0.1 * side.outward().x, 1.0) * game.heading.y;
    let fall_seconds = FALL_DISTANCE / game.step().y / f64::from(game.now().tick_rate());
    game.run.begin_scenario();
    let mut samples = vec![game.place_ball(Vector::new(x, 12.0), velocity)?];
    game.run.set_claims_panics(true);
    for _ in 0..(2.0 * (fall_seconds.min(30.0) + PAUSE_SECONDS)).ceil() as usize {
        let batch = sample_states(&mut game.run, 0.5)?;
        let is_rising = find_flight(&batch)
            .and_then(|sample| sample.entity(BALL))
            .is_some_and(|ball| ball.velocity.y < 0.0);
        samples.extend(batch.into_iter().skip(1));
        if is_rising {
            break;
        }
    }
    game.run.set_claims_panics(false);
    Ok(samples)
}

/// A ball that is not listed counts as below the board.
fn get_ball_y(snapshot: &Snapshot) -> f64 {
    snapshot.entity(BALL).map_or(f64::MAX, |ball| ball.bounds.y)
}
