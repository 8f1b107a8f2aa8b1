//! `cargo live` runs this. It plays the game, and reloads it each time you save.

fn main() {
    let display = Box::new(breakout_lighthouse::Building::default());
    breakout_student::run_live(&lighthouse_checks::SUITE, Some(display));
}
