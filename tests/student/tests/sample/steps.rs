//! An assignment of two steps, whose checks make the mistake named in the variable `MISTAKE`.

mod game;

use breakout_harness::{ADVICE, Check, Examiner, Objection, Step, Suite, Vector, Verdict};

const MOVES: Check = Check::new("moves", "The square moves.", moves);
/// A prerequisite that is in no step.
const STARTS: Check = Check::new("drawn", "The game starts.", |examiner| {
    let now = examiner.start()?.look()?;
    match now.is_over() {
        true => Err(now.fail("It starts.", "It is over at once.").into()),
        false => Ok(()),
    }
});

static SUITE: Suite = Suite {
    id: "sample",
    title: "Sample",
    game_type: "Sample",
    rules: &[],
    steps: &[
        Step {
            title: "Paint a square",
            file: "src/view.rs",
            checks: &[
                Check::new("drawn", "There is a square.", is_drawn).requires(&[STARTS, MOVES]),
                Check::new(ADVICE, "It is big enough.", is_big),
            ],
        },
        Step {
            title: "Move it",
            file: "src/model.rs",
            checks: &[MOVES],
        },
    ],
    challenges: &[],
    probes: &[],
};

fn is_drawn(examiner: &mut Examiner) -> Verdict {
    match get_mistake().as_str() {
        "broken check" => panic!("a bug in the check"),
        "released" => return Err(examiner.start()?.now().report_omission("a square")),
        "blocked by nothing" => return Err(Objection::blocked("moves", "It needs a square.")),
        _ => {}
    }
    let now = examiner.start()?.skip(1).look()?;
    if now.commands().is_empty() {
        return Err(now.fail("A square is drawn.", "Nothing is.").into());
    }
    Ok(())
}

fn is_big(examiner: &mut Examiner) -> Verdict {
    let now = examiner.start()?.look()?;
    match now.commands().first() {
        Some(square) if square.drawing.bounds().width < 5.0 => {
            Err(now.fail("It is big.", "It is tiny.").into())
        }
        _ => Ok(()),
    }
}

fn moves(examiner: &mut Examiner) -> Verdict {
    let mut run = examiner.start()?;
    let square = run.now().require_entity("square")?;
    run.place(
        &square,
        square.center() + Vector::new(20.0, 0.0),
        Vector::default(),
    )?;
    let (before, after) = (run.look()?, run.skip(5000).look()?);
    if before.require_entity("square")?.bounds == after.require_entity("square")?.bounds {
        return Err(after.fail("It moves.", "It stands still.").into());
    }
    Ok(())
}

fn get_mistake() -> String {
    std::env::var("MISTAKE").unwrap_or_default()
}

fn main() {
    breakout_student::run_steps::<game::Sample>(&SUITE)
}
