//! The colours in order, covered spots and the end of the frame.

use super::*;

#[test]
fn case_25_a_colour_in_order_stays_down() {
    Frame::new("on yellow")
        .shot(&[Yellow], &[Yellow])
        .gives(A, 2)
        .next(A, InOrder(Green))
        .spots(&[]);
}

#[test]
fn case_26_two_colours_in_order_both_come_back() {
    Frame::new("on green")
        .shot(&[Green], &[Green, Brown])
        .gives(B, 4)
        .next(B, InOrder(Green))
        .spots(&[Green, Brown]);
}

#[test]
fn case_27_the_ball_on_comes_back_after_an_in_off() {
    Frame::new("on blue")
        .shot(&[Blue], &[Blue, Cue])
        .gives(B, 5)
        .next_in_hand(B, InOrder(Blue))
        .spots(&[Blue]);
}

#[test]
fn case_28_the_black_potted_before_the_pink_comes_back() {
    Frame::new("on pink")
        .shot(&[Pink], &[Black])
        .gives(B, 7)
        .next(B, InOrder(Pink))
        .spots(&[Black]);
}

#[test]
fn case_29_a_covered_black_goes_on_the_pink_spot() {
    let mut frame = Frame::new("on colour/red 3250 10/black 100 0/pink 100 100");
    frame
        .nominate(Black)
        .shot(&[Black], &[Black])
        .gives(A, 7)
        .next(A, BallOn::Red);
    assert_eq!(frame.spotted_at(Black), spot(Pink));
}

#[test]
fn case_30_a_colour_with_its_own_spot_goes_first() {
    let mut frame = Frame::new("red 3250 10/black 100 0/blue 100 100");
    frame
        .shot(&[Red], &[Black, Pink])
        .gives(B, 7)
        .next(B, BallOn::Red);
    assert_eq!(frame.spotted_at(Pink), spot(Pink));
    assert_eq!(frame.spotted_at(Black), spot(Blue));
}

#[test]
fn case_31_the_higher_colour_takes_the_only_free_spot() {
    let mut frame = Frame::new("red 1784.5 0/red 737 0/blue 100 0/brown 100 100/pink 100 200");
    frame
        .shot(&[Red], &[Brown, Blue])
        .gives(B, 5)
        .next(B, BallOn::Red);
    assert_eq!(frame.spotted_at(Blue), spot(Pink));
    assert_just_clear(frame.spotted_at(Brown), spot(Brown), 1.0);
}

#[test]
fn case_32_a_black_with_no_room_goes_towards_baulk() {
    let reds = "red 3245 0/red 3330 0/red 3420 0/red 3510 0";
    let mut frame = Frame::new(&format!("on colour/{reds}/black 100 0"));
    frame
        .nominate(Black)
        .shot(&[Black], &[Black])
        .gives(A, 7)
        .next(A, BallOn::Red);
    assert_just_clear(frame.spotted_at(Black), spot(Black), -1.0);
}

#[test]
fn case_33_the_last_black_ends_the_frame() {
    Frame::new("on black/scores 50 45")
        .shot(&[Black], &[Black])
        .spots(&[])
        .won_by(A, [57, 45]);
}

#[test]
fn case_34_a_foul_on_the_last_black_ends_the_frame() {
    Frame::new("on black/scores 50 45")
        .shot(&[], &[])
        .won_by(B, [50, 52]);
}

#[test]
fn case_35_a_pot_that_levels_the_scores_respots_the_black() {
    respotted_black()
        .gives(A, 7)
        .next_in_hand(B, InOrder(Black))
        .spots(&[Black]);
}

#[test]
fn case_36_a_foul_that_levels_the_scores_respots_the_black() {
    Frame::new("on black/scores 50 43/black 2000 0")
        .shot(&[Black], &[Cue])
        .gives(B, 7)
        .next_in_hand(B, InOrder(Black))
        .spots(&[Black]);
}

#[test]
fn case_37_play_goes_on_at_the_respotted_black() {
    // B won the toss, and so is the striker here and in the next case.
    respotted_black()
        .shot(&[Black], &[])
        .gives(A, 0)
        .next(A, InOrder(Black))
        .spots(&[]);
}

#[test]
fn case_38_a_foul_on_the_respotted_black_loses() {
    respotted_black()
        .shot(&[Black], &[Black, Cue])
        .won_by(A, [57, 50]);
}

#[test]
fn case_39_no_lead_ends_the_frame_before_the_black() {
    Frame::new("on pink/scores 60 40")
        .shot(&[Pink], &[])
        .gives(A, 0)
        .next(B, InOrder(Pink))
        .spots(&[]);
}
