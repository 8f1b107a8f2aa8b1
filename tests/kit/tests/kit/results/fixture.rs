//! Assessments made by hand, so that results can be tested without grading anything.

use breakout_framework::engine::DrawCommand;
use breakout_framework::*;
use breakout_harness::{Challenge, Rule, Suite};
use breakout_kit::assessment::*;
use breakout_kit::rubric::Rubric;

/// Text that tries to be markup, a script, a formula and a terminal's command.
pub const AWKWARD: &str =
    "=1+1\"'></script></title></svg><img src=x onerror=document.title='ran'>&amp;\u{1b}[2J]]>";

const WALLS: Rule = Rule {
    id: "wall-bounce",
    title: "The ball bounces off the walls.",
};
const ENDING: Rule = Rule {
    id: "game-over",
    title: "The game ends when the ball is missed.",
};

static SUITE: Suite = Suite {
    id: "breakout",
    title: "Breakout",
    game_type: "Breakout",
    rules: &[WALLS, ENDING],
    steps: &[],
    challenges: &[Challenge {
        id: "new-ball",
        title: "A miss gives a new ball.",
        is_met: |_| false,
    }],
    probes: &[],
};

/// 40, 30, 20 and 10 points. `settings` goes under the rule for the walls.
pub fn rubric(settings: &str) -> Rubric {
    let text = format!(
        "[rules]\ngame-over.points = 30\nstyle.points = 20\ntime-log.points = 10\n\
         [rules.wall-bounce]\npoints = 40\n{settings}"
    );
    Rubric::parse(&text, &SUITE).unwrap()
}

/// Earns 100.
pub fn perfect(id: &str) -> Assessment {
    let rules = [
        (WALLS.id, WALLS.title),
        (ENDING.id, ENDING.title),
        (STYLE, "The code is tidy."),
        (TIME_LOG, "The time is logged."),
    ];
    let passed = |(id, title): (&str, &str)| RuleFinding {
        id: id.into(),
        title: title.into(),
        status: Status::Passed,
        share: 1.0,
        summary: None,
        checks: Vec::new(),
        deciding_check: None,
    };
    Assessment {
        identity: Identity {
            id: id.into(),
            slug: id.replace(|c: char| !c.is_alphanumeric(), "-"),
            name: id.into(),
            ..Identity::default()
        },
        upload: Upload::default(),
        history: AttemptHistory::default(),
        findings: Findings {
            rules: rules.map(passed).into(),
            ..Findings::default()
        },
        sources: Vec::new(),
        folder: None,
        similar_to: Vec::new(),
    }
}

/// Earns 27.5. A hidden check of the walls fails, which blocks the ending, and there is a style
/// note. Every text that the student's code can choose is `words`.
pub fn faulty(id: &str, words: &str) -> Assessment {
    let mut one = perfect(id);
    let replay = format!("breakout-replay 1\nseed 424242\n# {words}\n70 key-down left\nend 119\n");
    let exhibit = Exhibit {
        expected: "The ball turns back at the right wall.".into(),
        happened: format!("It left the window. {words}"),
        cause: Some(format!("Only the left wall is tested in `step`. {words}")),
        unwritten: vec![words.into()],
        moment: Some(Moment {
            tick: 119,
            replay,
            film: film(words),
        }),
    };
    let blocked = Outcome::Blocked {
        by: WALLS.id.into(),
        reason: "The ball got away.".into(),
    };
    let findings = &mut one.findings;
    add_check(
        &mut findings.rules[0],
        "A slow ball bounces.",
        Some(3),
        Outcome::Passed,
    );
    add_check(
        &mut findings.rules[0],
        "A fast ball bounces.",
        None,
        Outcome::Failed(exhibit.into()),
    );
    add_check(
        &mut findings.rules[1],
        "A miss ends the game.",
        Some(4),
        blocked,
    );
    (findings.rules[2].status, findings.rules[2].share) = (Status::Failed, 0.875);
    findings.deductions.push(Deduction {
        lint: "needless_return".into(),
        file: "src/lib.rs".into(),
        line: 3,
        message: format!("This `return` is not needed. {words}"),
        cost: 0.125,
    });
    let text = format!("fn speed() -> f64 {{\n    // {words}\n    return 4.0;\n}}\n");
    one.sources.push(SourceFile {
        path: "src/lib.rs".into(),
        text,
    });
    one
}

/// Has no mark.
pub fn broken(id: &str, problem: &str) -> Assessment {
    let mut one = perfect(id);
    one.upload.problem = Some(problem.into());
    for rule in &mut one.findings.rules {
        (rule.status, rule.share, rule.summary) = (Status::Blocked, 0.0, Some(problem.into()));
    }
    one
}

/// Adds a check, and lets it decide the rule.
pub fn add_check(rule: &mut RuleFinding, title: &str, step: Option<usize>, outcome: Outcome) {
    rule.status = outcome.status();
    rule.share = f64::from(rule.status <= Status::Undecided);
    rule.deciding_check = Some(rule.checks.len());
    rule.checks.push(CheckFinding {
        title: title.into(),
        step,
        outcome,
    });
}

/// Sixty ticks in which a ball crosses a picture that has every kind of drawing, and two
/// frames after the failure.
pub fn film(words: &str) -> Film {
    let mut g = Graphics2D::new(640.0, 480.0);
    paint_every_kind(&mut g, words);
    let still = g.commands().len();
    g.set_color(Color::RED);
    let frames = (0..60).map(|index| {
        g.fill(&Ellipse2D::circle(40.0 + 10.0 * index as f64, 420.0, 10.0));
        let spans = vec![0..still, still + index..still + index + 1];
        Frame {
            tick: 60 + index as u64,
            spans,
        }
    });
    let mut frames: Vec<Frame> = frames.collect();
    for (tick, index) in [(122, 56), (125, 53)] {
        let spans = frames[index].spans.clone();
        frames.push(Frame { tick, spans });
    }
    let mut ring = Graphics2D::new(640.0, 480.0);
    ring.draw(&Rectangle2D::new(614.5, 404.5, 24.0, 31.0));
    let stored = |commands: &[DrawCommand]| commands.iter().cloned().map(Drawn).collect();
    Film {
        aftermath_frame_count: 2,
        scenario_tick_count: 119,
        width: 640.0,
        height: 480.0,
        background: Color::rgb(250, 246, 235),
        tick_rate: 20,
        drawn: stored(g.commands()),
        frames,
        rings: Vec::new(),
        overlay: stored(ring.commands()),
    }
}

fn paint_every_kind(g: &mut Graphics2D, words: &str) {
    g.set_line_width(8.0);
    for (y, is_filled) in [(20.0, true), (140.0, false)] {
        let cell = |column: f64| Rectangle2D::new(20.0 + 104.0 * column, y, 80.0, 96.0);
        let star = [
            (40.0, 0.0),
            (70.0, 96.0),
            (0.0, 36.0),
            (80.0, 36.0),
            (10.0, 96.0),
        ];
        let star = star.map(|(dx, dy)| Point2D::new(cell(4.0).x + dx, y + dy));
        let figures = [
            cell(0.0).figure(),
            RoundRectangle2D::new(cell(1.0), 24.0).figure(),
            Ellipse2D { bounds: cell(2.0) }.figure(),
            Arc2D::new(cell(3.0), 30.0, if is_filled { 250.0 } else { -200.0 }).figure(),
            Polygon2D::new(&star).figure(),
            Line2D::new(cell(5.0).x, y, cell(5.0).right(), y + 96.0).figure(),
        ];
        for (index, figure) in (0..).zip(&figures) {
            g.set_color(Color::rgba(20, 30 * index, 200, 255 - 20 * index));
            if is_filled {
                g.fill(figure)
            } else {
                g.draw(figure)
            }
        }
    }
    g.draw_image("tile.png", &Rectangle2D::new(20.0, 270.0, 160.0, 80.0));
    g.set_color(Color::BLACK);
    g.draw_string(words, 200.0, 290.0);
    g.set_font_size(32.0);
    g.set_bold(true);
    g.draw_string("Score: 12", 200.0, 340.0);
}
