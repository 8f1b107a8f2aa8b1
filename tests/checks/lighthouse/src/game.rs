//! How a Lighthouse Breakout is started, served and aimed.

use crate::level::{Cell, FIELD, Level, list_cells};
use breakout_framework::MouseButton;
use breakout_framework::engine::{Input, Setup};
use breakout_harness::ball_game::{BALL, BallRun, BlockShot, Controls, StartInput};
use breakout_harness::{
    Action, Evidence, Examiner, Objection, Run, Side, Snapshot, Vector, Verdict,
};
use std::rc::Rc;

/// The tick rate of every check but `steady-speed`.
pub const TICK_RATE: u32 = 60;

/// The handout's longest pause, with a margin.
pub const PAUSE_SECONDS: f64 = 5.5;

/// The time between two samples of a wait.
pub const SAMPLE_SECONDS: f64 = 0.1;

/// The most rows that a placed ball moves in a tick, so that no verdict depends on a game's speed.
const MAX_STEP: f64 = 0.125;

/// How long each successive click is given to take effect.
const CLICK_TIMEOUTS: [f64; 5] = [1.0, 2.0, PAUSE_SECONDS, 2.0, PAUSE_SECONDS];

pub const CLICK_SENDS_THE_BALL: &str = "A click sends the ball upwards.";

/// Annotations stay in the model's units, until [`run_annotated`](crate::grid::run_annotated).
static CONTROLS: Controls = Controls {
    get_field: |_| FIELD,
    to_window: |_, area| Some(area),
    pixel_size: 0.04,
    unit_name: "windows",
    start_inputs: &[StartInput::Click, StartInput::Wait(PAUSE_SECONDS / 2.0)],
    steer: |run, _, x| {
        let window = run.now().bounds();
        run.move_mouse(x / FIELD.width * window.width, window.center().y);
    },
    get_wall_tolerance: |ball| ball.bounds.width.max(ball.bounds.height) / 2.0,
    explain_no_flight,
};

/// How a game behaves before its first serve.
pub struct Startup {
    /// Whether the state lists the level of `--level`, at once or after clicks.
    pub load_verdict: Verdict,
    /// Whether the ball stays where it is while nobody clicks.
    pub wait_verdict: Verdict,
    /// Whether a title that `inspect` does not list covers the level, until a click.
    pub has_unlisted_title: bool,
}

/// Finds out how the game starts, once for all checks.
pub fn study_startup(examiner: &mut Examiner) -> Result<Rc<Startup>, Objection> {
    examiner.once(|examiner| {
        let levels = [Level::create_sparse()];
        let setup = add_levels(examiner.setup(), &levels);
        let idle_seconds = examiner.effort(7.0, 20.0);
        let mut run = examiner.start_with(&setup)?;
        let first = run.now().clone();
        let mut load_verdict = Ok(());
        if !click_until(&mut run, |now| levels[0].is_loaded(now))? {
            run.rewind(&first)?;
            queue_click(&mut run).inspect()?;
            load_verdict = Err(explain_wrong_level(run.now()).into());
        }
        let mut samples = sample_states(&mut run, 1.0)?;
        let window = first.bounds();
        run.move_mouse(0.45 * window.width, window.center().y);
        samples.extend(sample_states(&mut run, idle_seconds)?);
        let cause = "Start it with no velocity, and give it one in `serve`. A click on a message starts the level, and does not serve.";
        let wait_verdict = require_waiting_ball(&samples, cause);
        let has_unlisted_title = wait_verdict.is_ok() && detect_unlisted_title(&mut run)?;
        Ok(Startup { load_verdict, wait_verdict, has_unlisted_title })
    })
}

/// Whether the first click only changes the picture, and the second serves.
fn detect_unlisted_title(run: &mut Run) -> Result<bool, Objection> {
    let start = run.inspect()?;
    if find_flight(&sample_states(queue_click(run), 1.0)?).is_some() {
        return Ok(false);
    }
    let clicked = run.look()?;
    if find_flight(&sample_states(queue_click(run), 1.0)?).is_none() {
        return Ok(false);
    }
    run.rewind(&start)?;
    let unclicked = run.skip((clicked.tick() - start.tick()) as usize).look()?;
    Ok(clicked.commands() != unclicked.commands())
}

/// `setup` with a file of `levels`, at [`TICK_RATE`] unless it has a rate.
pub fn add_levels(setup: Setup, levels: &[Level]) -> Setup {
    let texts: Vec<String> = levels.iter().map(Level::to_text).collect();
    let tick_rate = setup.tick_rate.or(Some(TICK_RATE));
    Setup { tick_rate, ..setup }.with_option("level", &texts.join("---\n"))
}

/// Starts the first of `levels`, and waits for any opening pause to end. A ball that serves itself
/// is parked. A game that ignores `--level` is left in a level of its own.
pub fn open_level<'a>(
    examiner: &'a mut Examiner,
    setup: &Setup,
    levels: &[Level],
) -> Result<BallRun<'a>, Objection> {
    let startup = study_startup(examiner)?;
    let mut run = examiner.start_with(&add_levels(setup.clone(), levels))?;
    if startup.load_verdict.is_ok() {
        click_until(&mut run, |now| levels[0].is_loaded(now))?;
    }
    if startup.load_verdict.is_err() || startup.has_unlisted_title {
        queue_click(&mut run).inspect()?;
    }
    let mut game = BallRun::new(run, &CONTROLS);
    if startup.wait_verdict.is_err() {
        try_serve(&mut game)?;
    }
    wait(&mut game, PAUSE_SECONDS)?;
    game.run.begin_scenario();
    Ok(game)
}

/// Starts the first of `levels` with a fresh seed, and serves.
pub fn start_game<'a>(
    examiner: &'a mut Examiner,
    levels: &[Level],
) -> Result<BallRun<'a>, Objection> {
    let setup = examiner.setup();
    let mut game = open_level(examiner, &setup, levels)?;
    serve(&mut game)?;
    Ok(game)
}

/// Clicks until the ball flies.
pub fn serve(game: &mut BallRun) -> Verdict {
    game.run.begin_scenario();
    if try_serve(game)? {
        return Ok(());
    }
    game.ball()?;
    Err(explain_no_flight(game.now()).into())
}

/// Like [`serve`], but a ball that never flies gives `false`.
pub fn try_serve(game: &mut BallRun) -> Result<bool, Objection> {
    // The harness first waits half a second for a later serve, in which a fast ball would be lost.
    let step_scale = std::mem::take(&mut game.step_scale);
    if !game.try_serve()? {
        game.step_scale = step_scale;
        return Ok(false);
    }
    let dy = game.heading.y.min(MAX_STEP / game.step_scale);
    game.heading = Vector::new(dy / 2.0, dy);
    // The walls are the board's edges, wherever the blocks are.
    let layout = &mut game.layout;
    (layout.play_area, layout.reach) = (FIELD, FIELD.grown(-0.5));
    (layout.open_area.x, layout.open_area.width) = (FIELD.x, FIELD.width);
    Ok(true)
}

/// Lets `seconds` pass, with the ball parked if it has been served, and has the game paint.
pub fn wait(game: &mut BallRun, seconds: f64) -> Result<Snapshot, Objection> {
    for _ in 0..game.run.ticks_in(seconds) {
        game.queue_parked_tick();
    }
    game.run.look()
}

/// Queues a click that is held for a tick, and the tick after it.
pub fn queue_click<'r, 'a>(run: &'r mut Run<'a>) -> &'r mut Run<'a> {
    run.input(Input::MouseDown(MouseButton::Left)).skip(1);
    run.input(Input::MouseUp(MouseButton::Left)).skip(1)
}

/// Clicks and waits until `is_done`, which may be at once. Returns whether it is.
pub fn click_until(run: &mut Run, is_done: impl Fn(&Snapshot) -> bool) -> Result<bool, Objection> {
    let (window, stride) = (run.now().bounds(), run.ticks_in(SAMPLE_SECONDS));
    for (attempt, timeout) in CLICK_TIMEOUTS.into_iter().enumerate() {
        // The board need not cover the window's middle.
        let share = if attempt < 3 { 0.5 } else { 0.3 };
        run.move_mouse(share * window.width, share * window.height);
        if is_done(run.now()) {
            return Ok(true);
        }
        let before = run.inspect()?;
        if is_done(&queue_click(run).inspect()?) && before.tick() > 0 {
            // A message may have gone by itself just then, so that the click has served.
            run.rewind(&before)?;
            if !is_done(&run.skip(2).inspect()?) {
                run.rewind(&before)?;
                queue_click(run).inspect()?;
            }
        }
        for _ in 0..(timeout / SAMPLE_SECONDS) as usize {
            if is_done(run.now()) {
                return Ok(true);
            }
            run.skip(stride).inspect()?;
        }
    }
    Ok(is_done(run.now()))
}

/// Lets `seconds` pass with no edit, and reads the state at the start and every [`SAMPLE_SECONDS`].
pub fn sample_states(run: &mut Run, seconds: f64) -> Result<Vec<Snapshot>, Objection> {
    let stride = run.ticks_in(SAMPLE_SECONDS);
    run.queue(Action::Inspect);
    for _ in 0..(seconds / SAMPLE_SECONDS).round() as usize {
        run.skip(stride).queue(Action::Inspect);
    }
    run.send()
}

/// The first of `samples` by which the ball has twice in a row moved up or down with its velocity.
pub fn find_flight(samples: &[Snapshot]) -> Option<&Snapshot> {
    samples.array_windows::<3>().find_map(|window| {
        let [first, second, third] = window.each_ref().map(|sample| sample.entity(BALL));
        let (first, second, third) = (first?.bounds.y, second?, third?.bounds.y);
        let moves = [second.bounds.y - first, third - second.bounds.y];
        moves
            .iter()
            .all(|dy| dy * second.velocity.y > 0.0)
            .then_some(&window[2])
    })
}

/// Requires that the ball is not in flight in `samples`, during which nobody has served.
pub fn require_waiting_ball(samples: &[Snapshot], cause: &str) -> Verdict {
    find_flight(samples).map_or(Ok(()), |flying| {
        let evidence = flying.fail(
            "The ball waits until a click serves it.",
            "It is flying, though nobody has clicked to serve.",
        );
        Err(evidence.because(cause).into())
    })
}

/// A shot at `face` of the block in `cell`, which lands `offset` from the middle of that face.
pub fn aim_at_cell(
    game: &mut BallRun,
    cell: Cell,
    face: Side,
    offset: f64,
) -> Result<BlockShot, Objection> {
    let (ball, heading) = (game.ball()?, game.heading);
    let target = game
        .blocks()
        .into_iter()
        .find(|block| Cell::from_block(block) == cell);
    let center = Vector::from(cell.bounds().center());
    let position = if matches!(face, Side::Left | Side::Right) {
        // A flat course takes the ball's middle into the cell too.
        game.heading = Vector::new(heading.y, heading.y / 5.0);
        center.y + offset
    } else {
        let margin = ball.bounds.width / 2.0 + 0.6;
        (center.x + offset).max(margin).min(FIELD.width - margin)
    };
    let sign = (center.x - FIELD.center().x).signum();
    let shot = target.and_then(|target| {
        [sign, -sign]
            .into_iter()
            .find_map(|sign| game.aim_shot(&target, face, position, sign))
    });
    game.heading = heading;
    shot.ok_or_else(|| {
        let happened = format!(
            "The block in {cell} is missing, or there is no room for the ball at its {face} face."
        );
        game.now()
            .fail("The ball can hit each block of the level.", happened)
            .into()
    })
}

/// Sends the ball into the block in `cell` from below, and stops at the very tick at which the
/// blocks change, so that a new level's ball is never edited. Returns whether they changed.
pub fn remove_block(game: &mut BallRun, cell: Cell) -> Result<bool, Objection> {
    let cells = list_cells(game.now());
    for _ in 0..4 {
        let shot = aim_at_cell(game, cell, Side::Bottom, 0.0)?;
        game.run.begin_scenario();
        game.place_ball(shot.start, shot.velocity)?;
        let mut is_spent = false;
        for _ in 0..game.run.ticks_in(1.5) {
            if is_spent {
                game.park(1)?;
            } else {
                let ball = game.advance()?.entity(BALL);
                is_spent = ball
                    .is_none_or(|ball| ball.velocity.y > 0.0 || ball.center().y < cell.bounds().y);
            }
            if list_cells(game.now()) != cells {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn explain_wrong_level(snapshot: &Snapshot) -> Evidence {
    let happened = "With a level of four blocks in row 3, the model has other blocks or none, however often there is a click.";
    let cause = "`init` does not build its GameLogic from `chosen_levels(frame)`, column and row are swapped, or a click does not get past the title. \
                 A title or a menu that waits for some other input must be shown only if `frame.allows_extras()`.";
    snapshot
        .fail("The game plays the levels of `chosen_levels`.", happened)
        .because(cause)
}

fn explain_no_flight(snapshot: &Snapshot) -> Evidence {
    let cause = "`mouse_pressed` does not serve, `step` does not advance the model by `frame.seconds_per_tick()`, or the velocity is 0 or far too great. \
                 If a title screen or a menu waits for some other input, show it only if `frame.allows_extras()`.";
    snapshot
        .fail(
            CLICK_SENDS_THE_BALL,
            "Seconds after a click, the ball has not gone up.",
        )
        .because(cause)
}
