//! The design rule, on the reference's source with a few lines changed.

use crate::{in_checkout, reference};
use breakout_harness::{DESIGN, Effort, Examiner, InProcessDriver, Objection};
use lighthouse_checks::SUITE;
use std::fs;

/// Why each design check that does not pass objects.
fn objections(driver: &mut InProcessDriver) -> Vec<String> {
    let mut examiner = Examiner::new(driver, Effort::PUBLIC);
    let checks = SUITE
        .steps
        .iter()
        .flat_map(|step| step.checks)
        .filter(|check| check.rule == DESIGN);
    checks
        .filter_map(|check| (check.run)(&mut examiner).err())
        .map(|objection: Objection| objection.to_string())
        .collect()
}

/// An empty `old` adds `new` at the file's end.
fn after_edit(file: &str, old: &str, new: &str) -> Vec<String> {
    let directory = tempfile::tempdir().unwrap();
    let source = directory.path().join("src");
    fs::create_dir(&source).unwrap();
    for entry in fs::read_dir(in_checkout("reference-solution/lighthouse/src")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            fs::copy(&path, source.join(path.file_name().unwrap())).unwrap();
        }
    }
    let text = fs::read_to_string(source.join(file)).unwrap_or_default();
    assert!(text.contains(old), "{old}");
    let edited = if old.is_empty() {
        text + new
    } else {
        text.replacen(old, new, 1)
    };
    fs::write(source.join(file), edited).unwrap();
    objections(&mut reference().with_directory(directory.path()))
}

#[test]
fn each_breach_fails_one_part_and_says_where() {
    for (file, old, new, words) in [
        (
            "block.rs",
            "    color: Color,",
            "    pub color: Color,",
            "src/block.rs:8: A field of `Block`",
        ),
        (
            "board.rs",
            "    cells: [[",
            "    pub(crate) cells: [[",
            "A field of `Board`",
        ),
        (
            "game_logic.rs",
            "    lives: u32,",
            "    /// Left.\n    pub(super) lives: u32,",
            "of `GameLogic`",
        ),
        (
            "board.rs",
            "[[Block;",
            "[[Option<crate::Block>;",
            "`Option<Block>`",
        ),
        (
            "board.rs",
            "[[Block;",
            "[[Color;",
            "`Board` holds a `Block`",
        ),
        (
            "game_logic.rs",
            "    board: Board,",
            "    cells: Vec<Color>,",
            "`GameLogic` holds a `Board`",
        ),
        (
            "game_logic.rs",
            "",
            "impl GameLogic { pub fn all(&self) -> &Board { &self.board } }",
            "`all` hands",
        ),
        (
            "game_logic.rs",
            "",
            "impl GameLogic { pub fn bat(&mut self) -> &mut Rectangle2D {} }",
            "`bat` hands",
        ),
        (
            "game_logic.rs",
            "",
            "impl Deref for GameLogic { fn deref(&self) -> &Board {} }",
            "`deref` hands",
        ),
        (
            "block.rs",
            "",
            "impl Block { pub fn show(&self, g: &mut Graphics2D) {} }",
            "`show` paints",
        ),
        (
            "window_view.rs",
            "",
            "mod inner { fn row(all: &[Block], g: &mut Graphics2D) {} }",
            "`row` paints",
        ),
        (
            "lighthouse.rs",
            "    logic: GameLogic,",
            "    logic: GameLogic, copy: Board,",
            "outside its",
        ),
    ] {
        let found = after_edit(file, old, new);
        assert!(
            found.len() == 1 && found[0].contains(words),
            "{new}: {found:?}"
        );
    }
}

#[test]
fn what_the_handout_allows_passes() {
    let nested = format!(
        "fn deep(x: {}u8{}) {{}}",
        "(".repeat(50_000),
        ")".repeat(50_000)
    );
    for (file, old, new) in [
        (
            "block.rs",
            "    color: Color,",
            "    // pub color: Color,\n    pub(self) color: Color,",
        ),
        (
            "board.rs",
            "    cells: [[Block; COLUMNS]; ROWS],\n}",
            "    cells: Vec<Row>,\n}\ntype Row = Vec<Block>;",
        ),
        ("ball.rs", "    dx: f64,", "    pub dx: f64,"),
        (
            "lighthouse.rs",
            "    logic: GameLogic,\n}",
            "    stage: Stage,\n}\nenum Stage { Board, On(Box<GameLogic>) }",
        ),
        (
            "game_logic.rs",
            "",
            "impl GameLogic { fn board_mut(&mut self) -> &mut Board {} }",
        ),
        (
            "game_logic.rs",
            "",
            "impl GameLogic { pub fn row(&mut self) -> [Color; Board::WIDTH] {} }",
        ),
        (
            "game_logic.rs",
            "",
            "#[cfg(test)] impl GameLogic { pub fn board(&self) -> &Board {} }",
        ),
        (
            "window_view.rs",
            "",
            "fn tile(block: Color, g: &mut Graphics2D) { g.draw_string(\"Block\"); }",
        ),
        ("old_copy.rs", "", "pub struct Block { pub color: Color }"),
        ("ball.rs", "", &nested),
    ] {
        assert_eq!(after_edit(file, old, new), [""; 0], "{file}: {new:.80}");
    }
}

#[test]
fn a_model_that_does_not_work_earns_nothing_for_being_closed() {
    let mut unwritten = reference().with_probe("logic", |_, _| todo!("step 3"));
    assert_eq!(objections(&mut unwritten).len(), 4);
}

#[test]
fn wrong_answers_from_the_types_are_caught() {
    type Answer = fn(&str, &[f64]) -> Vec<f64>;
    let heavy_block: Answer = |question, n| {
        let mut answer = crate::block_probe::answer(question, n);
        answer[4] = 16.0;
        answer
    };
    let nothing_removed: Answer = |level, _| crate::board_probe::answer(level, &[]);
    for (probe, answer, words) in [
        ("block", heavy_block, "only its colour"),
        ("board", nothing_removed, "`has_block`"),
    ] {
        let found = objections(&mut reference().with_probe(probe, answer));
        assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
    }
}
