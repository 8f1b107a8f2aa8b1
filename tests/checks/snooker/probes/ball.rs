//! Tries `CueBall` and `ColouredBall` through the trait that they share.

use breakout_framework::engine::{Engine, Input, Setup, factory};
use breakout_framework::{BreakoutMvc, Graphics2D, Key, MouseButton};
use game::{Ball, ColouredBall, CueBall, Kind, Snooker, Vector2D, table};

const PLACE: Vector2D = Vector2D::new(1000.0, 200.0);
const BLUE_SPOT: Vector2D = Vector2D::new(1784.5, 0.0);

/// All but `advance` are answered with 1 for yes and 0 for no.
pub fn answer(question: &str, _numbers: &[f64]) -> Vec<f64> {
    let mut cue_ball = rolling(Box::new(CueBall::new(PLACE)));
    let mut blue = rolling(Box::new(ColouredBall::new(Kind::Blue, PLACE)));
    let is_so = match question {
        "advance" => {
            blue.advance(0.25);
            return vec![blue.body().position.x, blue.body().position.y];
        }
        "moving" => cue_ball.is_moving() && blue.is_moving() && !CueBall::new(PLACE).is_moving(),
        "slow" => slows(cue_ball.as_mut()) && slows(blue.as_mut()),
        "draw" => draws(cue_ball.as_mut()) && draws(blue.as_mut()),
        "reset cue ball" => comes_back(cue_ball.as_mut()).is_some_and(table::is_in_d),
        "reset colour" => comes_back(blue.as_mut()) == Some(BLUE_SPOT),
        _ => game_draws_with_draw(),
    };
    vec![f64::from(is_so)]
}

fn rolling(mut ball: Box<dyn Ball>) -> Box<dyn Ball> {
    ball.body_mut().velocity = Vector2D::new(600.0, -800.0);
    ball
}

fn slows(ball: &mut dyn Ball) -> bool {
    ball.slow_down(0.1);
    let body = ball.body();
    body.velocity.x.hypot(body.velocity.y) < 1000.0 && body.position == PLACE
}

fn picture(ball: &dyn Ball) -> Graphics2D {
    let settings = Snooker::default().settings();
    let mut g = Graphics2D::new(settings.width().into(), settings.height().into());
    ball.draw(&mut g);
    g
}

/// A potted ball may still be shown somewhere, but not as it was.
fn draws(ball: &mut dyn Ball) -> bool {
    let on_table = picture(ball);
    ball.body_mut().is_potted = true;
    !on_table.commands().is_empty() && picture(ball).commands() != on_table.commands()
}

fn comes_back(ball: &mut dyn Ball) -> Option<Vector2D> {
    ball.body_mut().is_potted = true;
    ball.reset();
    let body = ball.body();
    (!body.is_potted && body.velocity == Vector2D::ZERO).then_some(body.position)
}

/// It looks after each input that may get past a title screen.
fn game_draws_with_draw() -> bool {
    let blue = picture(&ColouredBall::new(Kind::Blue, BLUE_SPOT));
    let setup = Setup {
        disables_extras: true,
        ignores_game_over: true,
        ignores_panics: true,
        ..Setup::default()
    };
    let mut engine = Engine::new(factory(Snooker::default), &setup);
    let inputs = [
        Input::KeyDown(Key::Space),
        Input::KeyUp(Key::Space),
        Input::KeyDown(Key::Enter),
        Input::KeyUp(Key::Enter),
        Input::MouseDown(MouseButton::Left),
        Input::MouseUp(MouseButton::Left),
    ];
    let is_drawn = |engine: &mut Engine| {
        engine
            .paint()
            .iter()
            .any(|command| blue.commands().contains(command))
    };
    is_drawn(&mut engine)
        || inputs.into_iter().any(|input| {
            engine.input(input);
            (0..engine.tick_rate() / 2).for_each(|_| engine.tick());
            is_drawn(&mut engine)
        })
}
