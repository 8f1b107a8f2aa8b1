//! A reference solution as it stood after one step.

use crate::written::load_game;
use breakout_kit::assignments::Assignment;
use breakout_student::style::source::Source;
use breakout_student::submission::Files;
use std::ops::Range;

/// Takes a step out of a function that also holds an earlier one: `(step, file, old, new)`.
/// In `new`, `$` stands for `old`.
type Reversal = (usize, &'static str, &'static str, &'static str);

#[rustfmt::skip]
fn list_reversals(assignment_id: &str) -> &'static [Reversal] {
    match assignment_id {
        "breakout" => &[
            (6, "breakout", "let middle = ", "todo!(\"step 6\");\n        $"),
            (7, "breakout", "self.paddle.paint(g);", "todo!(\"step 7\");"),
            (10, "breakout", "self.ball = Ball::new(", "todo!(\"step 10\");\n        $"),
            (10, "breakout", "self.ball.paint(g);", "todo!(\"step 10\");"),
            (12, "breakout", "self.ball.bounce_within_frame(frame);", "todo!(\"step 12\");"),
            (13, "breakout", "self.ball.bounce_off_bounds(&self.paddle);", "todo!(\"step 13\");"),
            (14, "breakout", "self.break_a_block();", "todo!(\"step 14\");"),
        ],
        "block-breaker" => &[
            (4, "ball", "const SPEED: f64 = 2.0;", "const SPEED: f64 = 3.0;"),
            (9, "block_breaker", "        self.status.score += block.points();\n", ""),
            (10, "block_breaker", "self.status.lives -= 1;", "todo!(\"step 10\");"),
            (12, "ball", "paddle.zone_at(self.bounds.center().x)", "Zone::Middle"),
            (13, "block_breaker", "options::first_level(frame)", "1"),
            (13, "block_breaker", "self.start_level(self.status.level + 1, frame);", "self.sparks.clear();"),
            (13, "block_breaker", "self.status.lives == 0", "$ || self.board.is_empty()"),
            (14, "block_breaker", "options::is_continuous(frame)", "$ && false"),
            // `Board::new` uses it, so it must not become a stub.
            (14, "board", "push_in_row", "add_top_row"),
            (14, "block_breaker", "push_in_row", "add_top_row"),
        ],
        "air-hockey" => &[
            (6, "air_hockey", "        self.ball.bounce_off_paddle(&self.paddle.bounds);\n", ""),
        ],
        "lighthouse" => &[
            (5, "lighthouse", "        self.logic\n            .move_paddle(window_view::field_x(frame.mouse().x));", "        frame.mouse();"),
            (8, "game_logic", "        self.ball.bounce_off(self.paddle);\n", ""),
            (9, "game_logic", "if board.has_block(column, row)", "$ && false"),
            (12, "game_logic", "if self.ball.is_lost()", "$ && false"),
            (13, "lighthouse", "self.show(\"LIGHT HOUSE\")", "self.play(0, frame)"),
            (13, "lighthouse", "self.show(\"YOU WIN\")", "self.play(0, frame)"),
            (13, "lighthouse", "self.show(\"GAME OVER\")", "self.play(0, frame)"),
        ],
        _ => &[
            (7, "physics", "            ball.slow_down(slice);\n", ""),
            (8, "physics", "        bounce(body, cushion);", "        let _ = cushion;"),
            (9, "physics", "collide(&mut first, &mut second)", "false && $"),
            (10, "physics", "let count = slices(balls, seconds);", "let count = 1_u32;"),
            (11, "physics", "if is_over_pocket(body, table)", "if false && is_over_pocket(body, table)"),
            (12, "snooker", "self.note(event);", "let _ = event;"),
            (12, "snooker", "self.finish_shot(),", "self.state = State::Aiming,"),
            (13, "game_manager", "        self.ball_on = self.next_ball_on(has_scored);\n", ""),
            (14, "game_manager", "self.penalty(shot);", "None::<u32>;"),
            (15, "game_manager", "Some(self.result())", "None"),
        ],
    }
}

/// The reference solution with the template's stub in place of each function of a step after `step`.
pub fn cut_reference(assignment: &Assignment, step: usize) -> Files {
    let mut files = match assignment.suite.id {
        // Snooker's reference is not built from the template's functions.
        "snooker" => load_game(assignment, "from-the-handout").files,
        _ => assignment.reference(),
    };
    let template = assignment.template();
    let reversals = list_reversals(assignment.suite.id).iter();
    for (_, module, old, new) in reversals.filter(|reversal| reversal.0 > step) {
        let bytes = files.get_mut(&format!("src/{module}.rs")).unwrap();
        let text = str::from_utf8(bytes).unwrap();
        assert!(text.contains(old), "{module}.rs lacks {old:?}");
        *bytes = text.replace(old, &new.replace('$', old)).into();
    }
    for (path, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        let Some(original) = template.get(path) else {
            continue;
        };
        let (original, solved) = (Source::new(path, original), Source::new(path, bytes));
        let mut text = solved.text.clone();
        for (name, range) in list_functions(&solved).into_iter().rev() {
            let mut stubs = list_functions(&original).into_iter();
            let stub = stubs.find(|it| it.0 == name).map(|it| &original.text[it.1]);
            if let Some(stub) = stub.filter(|stub| find_first_step(stub) > Some(step)) {
                text.replace_range(range, stub);
            }
        }
        *bytes = text.into();
    }
    files
}

/// The name of each function, and its bytes from that name to the end of its body.
fn list_functions(source: &Source) -> Vec<(&str, Range<usize>)> {
    let functions = source.outline.functions.iter().map(|function| {
        let name = &source.tokens[function.name];
        let end = source.tokens[function.body.end - 1].offset + 1;
        (name.text.as_str(), name.offset..end)
    });
    functions.collect()
}

fn find_first_step(code: &str) -> Option<usize> {
    let (_, rest) = code.split_once("todo!(\"step ")?;
    rest.split_once(':')?.0.parse().ok()
}
