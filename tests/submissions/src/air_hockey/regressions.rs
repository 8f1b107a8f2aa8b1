//! Games that once got a wrong verdict.

use super::bugs::Bug;
use super::quirks::Quirk::{self, *};
use super::{CORPUS, case};

/// Each seed and its quirks, with what misled the checks.
const CORRECT: &[(u64, &[Quirk], &str)] = &[
    (
        911375876188,
        &[FlatBall, PaddleSteers],
        "a new ball taken for a hit on the paddle",
    ),
    (
        291925757591,
        &[],
        "a fast ball that leapt the paddle's face",
    ),
    (213430113860, &[], "a shadow taken for the ball"),
    (275309362044, &[], "a new ball that landed by the left end"),
    (254456936189, &[], "a new ball that landed by the right end"),
    (
        798634245038,
        &[],
        "two quick goals that won, and a reset at once",
    ),
    (415423605353, &[], "a goal on the first tick"),
    (
        806731298030,
        &[BallStretches, WaitsAfterGoals, GoalBanner],
        "a ball that stretches with the window",
    ),
    (184541658609, &[BorderedPaddle, FlatBall], "a flat ball"),
    (
        74627136955,
        &[ServesFromCentre, SpeedsUp, BlinksWhileWaiting],
        "a ball that blinks while it waits",
    ),
    (
        502176241736,
        &[WholePixels, SpeedsUp, AllWait],
        "a demo that holds still for a new ball",
    ),
    (
        659301791092,
        &[PaddleRestarts, SolidGoals, FliesIntoGoal],
        "a ball that flies on into the goal",
    ),
    (
        15500422640,
        &[AllWait, RimmedBall, PaddleInBands],
        "a ball with a rim, and a paddle in bands",
    ),
    (
        28087339820,
        &[BallStretches, Slow, BorderedGoals],
        "goals with a border",
    ),
    (
        1009370017881,
        &[PaddleInStrips, BorderedPaddle, PaddleSteers],
        "a paddle in strips, with a border",
    ),
    (
        926639967280,
        &[AllWait, DashedLine, LongestWait],
        "a dash taken for a paddle that waited",
    ),
    (
        308077904195,
        &[SpinningBall, AllWait, Sparks],
        "a ball that spins while it waits",
    ),
    (15118719289, &[], "a halo taken for the ball"),
    (
        115908944083,
        &[Fast, RandomSize, ScorePips],
        "a dot nearly as big as the ball",
    ),
    (
        619081678322,
        &[FlatBall, SolidTrail, BorderedPaddle],
        "a ring with a filled trail",
    ),
    (
        1026054607721,
        &[ScorePips, RandomSize, SpeedsUp],
        "a dot in the ball's colour",
    ),
    (
        904040135058,
        &[SpinningBall, GoalBanner, FliesIntoGoal],
        "a goal scored while the ball was lost from sight",
    ),
    (1, &[Greeting], "a greeting that held the demo up"),
    (2, &[GoalBox], "a cheer taken for the winner's box"),
    (3, &[NamedGoalBox], "the same, with a name in it"),
    (4, &[LateCount], "a goal that was counted after its box"),
    (
        5,
        &[RestartBox],
        "a box after the winner's, and after a resize",
    ),
    (772370737307, &[LongBall], "a ball that shrank to a line"),
    (
        1090178961596,
        &[NamedGoalBox],
        "a box that was always open before the resize",
    ),
    (
        47724223728,
        &[WholePixels, PaddleInBands],
        "a ball that crawled into the goal",
    ),
    (
        607770221136,
        &[ScorePips],
        "a dot of the ball's size, in the strip",
    ),
    (
        7,
        &[PaddleIsPicture, GoalsArePictures],
        "a paddle and goals that have no pen colour",
    ),
    (
        841587260159,
        &[],
        "a new ball that started just in front of the goal",
    ),
    (
        183656912805,
        &[BorderedPaddle],
        "a black paddle with a blue outline",
    ),
    (
        778651320456,
        &[],
        "a ball for a new game that moved before the box opened",
    ),
    (
        132968678430,
        &[GoalBox, LateCount, SinksAfterCount],
        "a ball that sank into the goal after a box",
    ),
    (
        795327691559,
        &[SinksAfterCount, NeverFlat],
        "a steepened ball taken for a new one",
    ),
    (
        189277870456,
        &[LongBall],
        "a ball that met the paddle on its way to the top",
    ),
    (
        304022730016,
        &[],
        "a new ball that scored at once, for the tenth goal",
    ),
    (
        953509644221,
        &[ServesFromCentre, LongestWait, Slow, SinksAfterCount],
        "a new ball that waited, and then sank into the goal",
    ),
    (
        464646405527,
        &[],
        "a new ball that waited one step from the old one",
    ),
    (
        137840968310,
        &[StillWhileWaiting],
        "a paddle that ran into a waiting ball",
    ),
    (
        315406011827,
        &[FlatBall, BorderedPaddle],
        "a thin blue outline, smoothed to grey",
    ),
    (6, &[LongBall], "a ball taken for a line"),
    (
        903128888265,
        &[SolidTrail, TallBall],
        "a trail that is rounder than its ball",
    ),
];

const FAULTY: &[(u64, &[Quirk], Bug)] = &[
    (545283856798, &[], Bug::NoGoals),
    (447657796455, &[], Bug::GoalsTooSmall),
    (117048878640, &[], Bug::GoalsTooSmall),
    (893876918108, &[], Bug::GoalOffScreen),
    (1090075276992, &[], Bug::TouchingScores),
    (244153880637, &[], Bug::FixedVelocity),
    (238323883688, &[], Bug::PaddleReversesDy),
    (817966928953, &[], Bug::PaddleNotSolid),
    (82937157265, &[], Bug::CentreScores),
    (476243317744, &[], Bug::PaddleRests),
    (695865828024, &[], Bug::CentreScores),
    (527443061253, &[FlatBall, Fast], Bug::BallWidthForgotten),
    (917876152100, &[Fast], Bug::BallCurves),
    (464801462931, &[AllWait], Bug::BallStill),
    (
        256666460228,
        &[AllWait, LateCount, Boards],
        Bug::PaddleEscapes,
    ),
    (645142179933, &[], Bug::PaddleWraps),
    (1, &[NamedGoalBox], Bug::NoMessage),
    (1, &[NamedGoalBox], Bug::WrongWinner),
    (2, &[Greeting, GoalBox], Bug::SidesSwapped),
];

#[test]
fn correct_games_pass() {
    CORPUS.assert_all_pass(case, CORRECT);
}

#[test]
fn faulty_games_fail_their_rule_alone() {
    CORPUS.assert_all_fail_their_rule_alone(case, FAULTY);
}
