//! `messages`: the title, GAME OVER and YOU WIN are spelt in blocks.

use super::{board, building, id, levels, lives};
use crate::ending::{
    MIN_MESSAGE_BLOCK_COUNT, Transition, is_message, read_message, study_defeat, study_victory,
};
use crate::game::{
    SAMPLE_SECONDS, TICK_RATE, click_until, find_flight, open_level, queue_click, sample_states,
};
use crate::grid::find_grid;
use crate::level::{Cell, FIELD, Level, list_cells};
use crate::pixels::{is_lit, list_colors, measure_changed_share};
use breakout_framework::engine::Setup;
use breakout_harness::ball_game::BLOCK;
use breakout_harness::drawing::Pixels;
use breakout_harness::{Check, Examiner, Objection, Snapshot, Verdict};
use std::collections::BTreeSet;
use std::rc::Rc;

const SPELL_IT: &str = "Make a GameLogic from `Level::spell`, and keep it until the next click.";

pub const TITLE: Check = define_check!(id::MESSAGES, "The game opens with a title", check_title);

pub const GAME_OVER: Check = define_check!(
    id::MESSAGES,
    "GAME OVER follows the last life",
    |examiner| {
        let defeat = study_defeat(examiner)?;
        check_message(examiner, &defeat.transition, "GAME OVER", "YOU WIN")
    }
)
.requires(&[lives::LIVES_RUN_OUT]);

pub const YOU_WIN: Check =
    define_check!(id::MESSAGES, "YOU WIN follows the last level", |examiner| {
        let transition = study_victory(examiner)?;
        check_message(examiner, &transition, "YOU WIN", "GAME OVER")
    })
    .requires(&[levels::LEVELS_FOLLOW]);

pub const ARE_DRAWN: Check =
    define_check!(id::MESSAGES, "The window shows each message", check_window)
        .waived_by(&[board::BLOCKS_ARE_DRAWN]);

/// This part of `building` can only be judged once there are messages.
pub const ARE_LIT: Check = define_check!(
    id::BUILDING,
    "The building shows each message",
    check_building
);

/// The game with no options, painted at a few moments of its first second.
fn study_title(examiner: &mut Examiner) -> Result<Rc<Vec<Snapshot>>, Objection> {
    examiner.once(|examiner| {
        let setup = Setup {
            tick_rate: Some(TICK_RATE),
            ..examiner.setup()
        };
        let mut run = examiner.start_with(&setup)?;
        (0..5)
            .map(|index| {
                run.skip(if index == 0 { 1 } else { run.ticks_in(0.2) })
                    .look()
            })
            .collect()
    })
}

fn check_title(examiner: &mut Examiner) -> Verdict {
    let title = study_title(examiner)?;
    let last = &title[title.len() - 1];
    let cells: BTreeSet<Cell> = title.iter().flat_map(read_message).collect();
    let mut run = examiner.start()?;
    run.rewind(last)?;
    let is_listed = title.iter().any(is_message);
    let is_replaced = |now: &Snapshot| {
        let shown = list_cells(now);
        !shown.is_empty() && (!shown.is_subset(&cells) || 2 * shown.len() < cells.len())
    };
    let samples = sample_states(queue_click(&mut run), 0.4)?;
    let happened = if cells.is_empty() {
        "With no options, the game opens with no words in blocks."
    } else if is_listed && !samples[..2].iter().any(is_replaced) && find_flight(&samples).is_some()
    {
        "The first blocks are a level in play: a click served the ball."
    } else if is_listed && !click_until(&mut run, is_replaced)? {
        "The first blocks stay, however often there is a click."
    } else {
        return Ok(());
    };
    Err(run
        .now()
        .fail(
            "The game opens with a title in blocks, and a click starts the first level.",
            happened,
        )
        .because(SPELL_IT)
        .into())
}

/// The letters' shapes are the student's, so any blocks will do but those of another message.
pub fn check_message(
    examiner: &mut Examiner,
    transition: &Transition,
    text: &str,
    other_text: &str,
) -> Verdict {
    let expected = format!(
        "{text} is spelt in blocks, and stays for a second or until a click starts the first level."
    );
    let fail = |snapshot: &Snapshot, happened: &str, cause| {
        Err(snapshot
            .fail(&expected, happened)
            .because(cause)
            .since(transition.start.tick())
            .into())
    };
    let Some(picture) = transition.message_pictures.last() else {
        return fail(
            &transition.end,
            "The game went on with no such message in blocks.",
            SPELL_IT,
        );
    };
    let first_index = transition.samples.iter().position(is_message).unwrap_or(0);
    let seconds = (transition.samples.len() - first_index) as f64 * SAMPLE_SECONDS;
    let has_gone = transition
        .samples
        .last()
        .is_some_and(|last| list_cells(last) == list_cells(&transition.end) && !is_message(last));
    let cells = read_message(picture);
    let is_own_spelling = cells == spell_text(examiner, text)?;
    // Other words may belong to a pause, which a click need not end.
    if transition.is_stuck_on_message() || transition.ignores_click && is_own_spelling {
        fail(
            &transition.end,
            "The message stays when there is a click.",
            "In `mouse_pressed`, start the first level if a message is shown.",
        )
    } else if has_gone && is_message(picture) && seconds < 0.95 {
        fail(
            &transition.end,
            "The message went by itself in less than a second.",
            SPELL_IT,
        )
    } else if is_own_spelling {
        Ok(())
    } else if cells == spell_text(examiner, other_text)? {
        fail(
            picture,
            &format!("It says {other_text}."),
            "The two outcomes are mixed up.",
        )
    } else if study_title(examiner)?
        .iter()
        .any(|title| read_message(title) == cells)
    {
        fail(picture, "The title is shown in its place.", SPELL_IT)
    } else {
        Ok(())
    }
}

/// The blocks of the level that `--text` gives, after the title if there is one.
fn spell_text(examiner: &mut Examiner, text: &str) -> Result<BTreeSet<Cell>, Objection> {
    let title = list_cells(&study_title(examiner)?[0]);
    let setup = Setup {
        tick_rate: Some(TICK_RATE),
        ..examiner.setup()
    };
    let mut run = examiner.start_with(&setup.with_option("text", text))?;
    run.tick()?;
    click_until(&mut run, |now| list_cells(now) != title)?;
    Ok(list_cells(run.now()))
}

/// The pictures of each message that the game has. The other checks object to one that it lacks.
fn list_message_pictures(examiner: &mut Examiner) -> Vec<Vec<Snapshot>> {
    let title = study_title(examiner).map(|pictures| pictures.to_vec());
    let game_over = study_defeat(examiner).map(|defeat| defeat.transition.message_pictures.clone());
    let you_win = study_victory(examiner).map(|transition| transition.message_pictures.clone());
    let mut messages: Vec<_> = [title, game_over, you_win].into_iter().flatten().collect();
    messages.iter_mut().for_each(|pictures| {
        pictures.retain(|picture| picture.entities(BLOCK).count() >= MIN_MESSAGE_BLOCK_COUNT)
    });
    messages.retain(|pictures| !pictures.is_empty());
    messages
}

/// Whether nearly all of the message's cells satisfy `is_shown`. Text may lie over a few.
fn is_mostly_shown(picture: &Snapshot, is_shown: impl Fn(&Cell) -> bool) -> bool {
    let cells = list_cells(picture);
    4 * cells.iter().filter(|cell| is_shown(cell)).count() >= 3 * cells.len()
}

fn check_window(examiner: &mut Examiner) -> Verdict {
    let (grid, setup) = (find_grid(examiner)?, examiner.setup());
    let control =
        Pixels::of_window(open_level(examiner, &setup, &[Level::create_sparse()])?.now())?;
    'messages: for pictures in list_message_pictures(examiner) {
        for picture in pictures.iter().rev() {
            let pixels = Pixels::of_window(picture)?;
            if is_mostly_shown(picture, |cell| {
                measure_changed_share([&pixels, &control], grid.to_pixels(cell.bounds()), 0)
                    >= board::MIN_BLOCK_SHARE
            }) {
                continue 'messages;
            }
        }
        let evidence = pictures[0].fail(
            "The window shows each message in blocks.",
            "The model holds a message, but its blocks are not drawn.",
        );
        return Err(evidence
            .because("A message is a level, so paint its cells as in play.")
            .into());
    }
    Ok(())
}

fn check_building(examiner: &mut Examiner) -> Verdict {
    let is_shown = |picture: &Snapshot| {
        let display = Pixels::of_display(picture);
        is_mostly_shown(picture, |cell| {
            list_colors(&display, cell.bounds()).any(is_lit)
        })
    };
    match list_message_pictures(examiner)
        .iter()
        .find(|pictures| !pictures.iter().any(is_shown))
    {
        Some(pictures) => {
            let cause = "A message is a level, so light its cells as in play.";
            Err(building::report_failure(
                &pictures[0],
                "each message",
                "A message is up, but the building is dark.",
                cause,
                FIELD,
            ))
        }
        None => Ok(()),
    }
}
