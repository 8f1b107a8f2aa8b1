//! While reds remain, and the colour after the last of them.

use super::*;

#[test]
fn case_01_a_safety_shot_needs_no_cushion() {
    on_red()
        .shot(&[Red], &[])
        .gives(A, 0)
        .next(B, BallOn::Red)
        .spots(&[]);
}

#[test]
fn case_02_a_red_earns_a_colour() {
    on_red()
        .shot(&[Red], &[Red])
        .gives(A, 1)
        .next(A, AnyColour)
        .spots(&[]);
}

#[test]
fn case_03_three_reds_earn_one_colour() {
    let mut frame = on_red();
    frame
        .shot(&[Red], &[Red, Red, Red])
        .gives(A, 3)
        .next(A, AnyColour)
        .spots(&[]);
    frame
        .nominate(Blue)
        .shot(&[Blue], &[Blue])
        .next(A, BallOn::Red);
}

#[test]
fn case_04_a_red_may_be_potted_by_way_of_a_colour() {
    let mut shot = Shot {
        potted: vec![Red],
        ..Shot::default()
    };
    for pair in [(Cue, Red), (Red, Black), (Black, Red), (Cue, Black)] {
        shot.note_contacts(&[pair]);
    }
    on_red().finish(shot).gives(A, 1).next(A, AnyColour);
}

#[test]
fn case_05_hitting_nothing_costs_four() {
    on_red()
        .shot(&[], &[])
        .gives(B, 4)
        .next(B, BallOn::Red)
        .spots(&[])
        .says("Foul: the cue ball hit nothing. 4 to player 2.");
}

#[test]
fn case_06_hitting_the_yellow_first_costs_four() {
    on_red()
        .shot(&[Yellow], &[])
        .gives(B, 4)
        .next(B, BallOn::Red)
        .spots(&[])
        .says("Foul: the yellow was hit first. 4 to player 2.");
}

#[test]
fn case_07_a_red_potted_in_a_foul_stays_down() {
    let mut frame = Frame::new(TWO_REDS);
    frame
        .shot(&[Blue], &[Red])
        .gives(B, 5)
        .next(B, BallOn::Red)
        .spots(&[]);
    // The last red proves that the first was counted off.
    frame
        .shot(&[Red], &[Red, Cue])
        .next_in_hand(A, InOrder(Yellow));
}

#[test]
fn case_08_a_pink_potted_with_a_red_costs_six() {
    let mut frame = Frame::new(TWO_REDS);
    frame
        .shot(&[Red], &[Red, Pink])
        .gives(B, 6)
        .next(B, BallOn::Red)
        .spots(&[Pink])
        .says("Foul: the pink was potted. 6 to player 2.");
    // The last red proves that the first was counted off.
    frame
        .shot(&[Red], &[Red, Cue])
        .next_in_hand(A, InOrder(Yellow));
}

#[test]
fn case_09_an_in_off_with_a_red_costs_four() {
    let mut frame = Frame::new(TWO_REDS);
    frame
        .shot(&[Red], &[Red, Cue])
        .gives(B, 4)
        .next_in_hand(B, BallOn::Red)
        .spots(&[])
        .says("Foul: the cue ball was potted. 4 to player 2.");
    // The last red proves that the first was counted off.
    frame
        .shot(&[Red], &[Red, Cue])
        .next_in_hand(A, InOrder(Yellow));
}

#[test]
fn case_10_only_the_dearest_foul_counts() {
    on_red()
        .shot(&[Blue], &[Black, Cue])
        .gives(B, 7)
        .next_in_hand(B, BallOn::Red)
        .spots(&[Black]);
}

#[test]
fn case_11_a_red_and_the_pink_at_once_cost_six() {
    on_red()
        .shot(&[Red, Pink], &[])
        .gives(B, 6)
        .next(B, BallOn::Red)
        .spots(&[]);
    on_red().shot(&[Red, Red], &[]).gives(B, 0);
}

#[test]
fn case_12_the_black_after_a_red_comes_back() {
    after_red(Black)
        .shot(&[Black], &[Black])
        .gives(A, 7)
        .next(A, BallOn::Red)
        .spots(&[Black]);
}

#[test]
fn case_13_a_missed_colour_passes_the_turn() {
    after_red(Blue)
        .shot(&[Blue], &[])
        .gives(A, 0)
        .next(B, BallOn::Red)
        .spots(&[]);
}

#[test]
fn case_14_an_in_off_on_the_yellow_costs_four() {
    after_red(Yellow)
        .shot(&[Yellow], &[Cue])
        .gives(B, 4)
        .next_in_hand(B, BallOn::Red)
        .spots(&[]);
}

#[test]
fn case_15_the_wrong_colour_costs_the_nominated_one() {
    after_red(Pink)
        .shot(&[Green], &[])
        .gives(B, 6)
        .next(B, BallOn::Red)
        .spots(&[]);
}

#[test]
fn case_16_a_red_hit_when_on_the_green_costs_four() {
    after_red(Green)
        .shot(&[Red], &[])
        .gives(B, 4)
        .next(B, BallOn::Red)
        .spots(&[]);
}

#[test]
fn case_17_a_red_potted_with_the_blue_costs_five() {
    let mut frame = Frame::new(&format!("on colour/{TWO_REDS}"));
    frame
        .nominate(Blue)
        .shot(&[Blue], &[Blue, Red])
        .gives(B, 5)
        .next(B, BallOn::Red)
        .spots(&[Blue]);
    // The last red proves that the first was counted off.
    frame
        .shot(&[Red], &[Red, Cue])
        .next_in_hand(A, InOrder(Yellow));
}

#[test]
fn case_18_two_colours_are_a_foul() {
    after_red(Yellow)
        .shot(&[Yellow], &[Yellow, Black])
        .gives(B, 7)
        .next(B, BallOn::Red)
        .spots(&[Yellow, Black]);
}

#[test]
fn case_19_a_foul_before_nominating_costs_seven() {
    let mut frame = on_red();
    frame
        .shot(&[Red], &[Red])
        .shot(&[], &[])
        .gives(B, 7)
        .next(B, BallOn::Red)
        .spots(&[]);
}

#[test]
fn case_20_the_last_red_earns_a_colour() {
    after_last_red().gives(A, 1).next(A, AnyColour);
}

#[test]
fn case_21_the_yellow_after_the_last_red_comes_back() {
    after_last_red()
        .nominate(Yellow)
        .shot(&[Yellow], &[Yellow])
        .gives(A, 2)
        .next(A, InOrder(Yellow))
        .spots(&[Yellow]);
}

#[test]
fn case_22_a_miss_after_the_last_red_leaves_the_yellow() {
    after_last_red()
        .nominate(Black)
        .shot(&[Black], &[])
        .gives(A, 0)
        .next(B, InOrder(Yellow))
        .spots(&[]);
}

#[test]
fn case_23_an_in_off_after_the_last_red_leaves_the_yellow() {
    after_last_red()
        .nominate(Black)
        .shot(&[Black], &[Cue])
        .gives(B, 7)
        .next_in_hand(B, InOrder(Yellow))
        .spots(&[]);
}

#[test]
fn case_24_the_last_red_potted_in_a_foul_leaves_the_yellow() {
    Frame::new(ONE_RED)
        .shot(&[Red], &[Red, Cue])
        .gives(B, 4)
        .next_in_hand(B, InOrder(Yellow))
        .spots(&[]);
}
