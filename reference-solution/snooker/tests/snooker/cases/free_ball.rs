//! The free ball, playing again, and a whole frame.

use super::*;

#[test]
fn case_40_a_free_ball_counts_as_a_red() {
    on_red()
        .free_ball(Black)
        .shot(&[Black], &[Black])
        .gives(A, 1)
        .next(A, AnyColour)
        .spots(&[Black]);
}

#[test]
fn case_41_a_free_ball_and_a_red_both_count() {
    on_red()
        .free_ball(Blue)
        .shot(&[Blue], &[Blue, Red])
        .gives(A, 2)
        .next(A, AnyColour)
        .spots(&[Blue]);
}

#[test]
fn case_42_the_free_ball_must_be_hit_first() {
    on_red()
        .free_ball(Black)
        .shot(&[Red], &[])
        .gives(B, 4)
        .next(B, BallOn::Red)
        .spots(&[]);
}

#[test]
fn case_43_a_free_ball_counts_as_the_colour_on() {
    Frame::new("on yellow")
        .free_ball(Pink)
        .shot(&[Pink], &[Pink])
        .gives(A, 2)
        .next(A, InOrder(Yellow))
        .spots(&[Pink]);
}

#[test]
fn case_44_a_free_ball_and_the_colour_on_count_once() {
    Frame::new("on yellow")
        .free_ball(Pink)
        .shot(&[Pink], &[Pink, Yellow])
        .gives(A, 2)
        .next(A, InOrder(Green))
        .spots(&[Pink]);
}

#[test]
fn case_45_a_snooker_behind_the_free_ball_is_a_foul() {
    let mut frame = Frame::new(BEHIND_BROWN);
    frame
        .free_ball(Brown)
        .shot(&[Brown], &[])
        .gives(B, 4)
        .next(B, BallOn::Red)
        .spots(&[]);
    assert!(frame.manager.has_free_ball());
}

#[test]
fn case_46_a_snooker_behind_the_free_black_is_fair() {
    let mut frame = Frame::new("on pink/cue 3400 0");
    frame
        .free_ball(Black)
        .shot(&[Black], &[])
        .gives(B, 0)
        .next(B, InOrder(Pink))
        .spots(&[]);
    assert!(!frame.manager.has_free_ball());
}

#[test]
fn case_47_the_offender_plays_again_without_a_free_ball() {
    let mut frame = Frame::new(BEHIND_BROWN);
    frame.shot(&[], &[]).gives(B, 4);
    assert!(frame.manager.has_free_ball() && frame.manager.may_ask_again());
    frame.manager.ask_again();
    frame.next(A, BallOn::Red);
    assert!(!frame.manager.has_free_ball() && !frame.manager.may_ask_again());
}

#[test]
fn case_50_a_maximum_break() {
    let reds: Vec<String> = (1..=15).map(|n| format!("red {} -600", 200 * n)).collect();
    let mut frame = Frame::new(&reds.join("/"));
    for _ in 0..15 {
        frame
            .shot(&[Red], &[Red])
            .nominate(Black)
            .shot(&[Black], &[Black])
            .spots(&[Black]);
    }
    for colour in Kind::COLOURS {
        frame
            .next(A, InOrder(colour))
            .shot(&[colour], &[colour])
            .spots(&[]);
    }
    frame.won_by(A, [147, 0]);
    assert_eq!(frame.manager.scoreboard().highest_breaks, [147, 0]);
}

#[test]
fn a_free_ball_needs_both_edges_of_every_red_to_be_hidden() {
    let is_awarded = |lines| Frame::new(lines).shot(&[], &[]).manager.has_free_ball();
    assert!(is_awarded("cue 500 60/red 1200 60"), "one edge is hidden");
    assert!(!is_awarded("cue 500 110/red 1200 110"));
    assert!(!is_awarded("cue 500 0/red 1200 0/red 400 600"));
}

#[test]
fn a_player_in_hand_is_snookered_only_from_the_whole_d() {
    let is_awarded = |lines| Frame::new(lines).shot(&[], &[Cue]).manager.has_free_ball();
    assert!(!is_awarded("red 1200 0"));
    assert!(is_awarded("red 3300 0"), "the black hides it");
}

#[test]
fn a_player_who_needs_more_than_the_last_black_has_lost() {
    Frame::new("on black/scores 58 50")
        .shot(&[Black], &[])
        .won_by(A, [58, 50]);
    Frame::new("on black/scores 57 50")
        .shot(&[Black], &[])
        .next(B, InOrder(Black));
}
