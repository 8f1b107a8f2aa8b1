//! `cargo live` runs this. It plays the game, and reloads it each time you save.

fn main() {
    breakout_student::run_live(&breakout_checks::SUITE, None);
}
