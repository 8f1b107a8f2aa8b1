//! Runs the physics with no game round it.

use game::{Ball, ColouredBall, CueBall, Kind, Table, Vector2D, physics};

const START: f64 = 500.0;
const SPEED: f64 = 1500.0;
const TICKS: u32 = 12;
const TICK: f64 = 1.0 / 60.0;

/// Rolls two balls side by side, and says whether they went alike, or how fast they slowed.
pub fn answer(question: &str, _numbers: &[f64]) -> Vec<f64> {
    let mut balls: Vec<Box<dyn Ball>> = vec![
        Box::new(CueBall::new(Vector2D::new(START, -300.0))),
        Box::new(ColouredBall::new(Kind::Red, Vector2D::new(START, 300.0))),
    ];
    for ball in &mut balls {
        ball.body_mut().velocity = Vector2D::new(SPEED, 0.0);
    }
    let table = Table::default();
    for _ in 0..TICKS {
        let _ = physics::advance(&mut balls, &table, TICK);
    }
    let (cue_ball, red) = (balls[0].body(), balls[1].body());
    if question == "friction" {
        return vec![(SPEED / red.velocity.x.max(1.0)).ln() / (f64::from(TICKS) * TICK)];
    }
    let is_alike = (cue_ball.position.x - red.position.x).abs() < 1.0;
    vec![f64::from(is_alike && red.position.x > START)]
}
