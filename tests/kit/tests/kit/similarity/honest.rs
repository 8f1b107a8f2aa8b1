//! A simulated class of beginners who follow Breakout's handout, each on their own.
//!
//! Every stub has a few spellings, and every number a few round values. The first of each list is
//! the one that the handout or the template suggests, and at least half of the class takes it.

use breakout_student::submission::Files;
use proptest::prelude::RngExt;
use proptest::test_runner::TestRng;

#[rustfmt::skip]
const STUBS: &[(&str, &[&str])] = &[
    ("1: return the colour", &["self.body().color", "return self.body().color;"]),
    ("1: store the colour", &["self.body_mut().color = color;", "let body = self.body_mut(); body.color = color;"]),
    ("1: store the size", &["self.body_mut().bounds.width = width; self.body_mut().bounds.height = height;", "let body = self.body_mut(); body.bounds.width = width; body.bounds.height = height;", "let b = &mut self.body_mut().bounds; b.width = width; b.height = height;"]),
    ("1: store the position", &["self.body_mut().bounds.x = x; self.body_mut().bounds.y = y;", "let body = self.body_mut(); body.bounds.x = x; body.bounds.y = y;", "let b = &mut self.body_mut().bounds; b.x = x; b.y = y;"]),
    ("1: paint the shape", &["g.set_color(self.color()); g.fill(self);", "g.set_color(self.body().color); g.fill(self);"]),
    ("2: make a block", &["let mut block = Block::default(); block.set_size(width, height); block.set_color(color); block"]),
    ("3: make the grid of blocks", &[
        "for row in 0..ROWS { for column in 0..COLUMNS { let mut block = Block::new(BLOCK_WIDTH, BLOCK_HEIGHT, BLOCK_COLOR); let x = column as f64 * (BLOCK_WIDTH + GAP); let y = row as f64 * (BLOCK_HEIGHT + GAP); block.set_position(x, y); self.blocks.push(block); } }",
        "for row in 0..ROWS { for column in 0..COLUMNS { let mut block = Block::new(BLOCK_WIDTH, BLOCK_HEIGHT, BLOCK_COLOR); block.set_position(column as f64 * (BLOCK_WIDTH + GAP), row as f64 * (BLOCK_HEIGHT + GAP)); self.blocks.push(block); } }",
        "for row in 0..ROWS { for column in 0..COLUMNS { let x = GAP + column as f64 * (BLOCK_WIDTH + GAP); let y = TOP + row as f64 * (BLOCK_HEIGHT + GAP); let mut block = Block::new(BLOCK_WIDTH, BLOCK_HEIGHT, BLOCK_COLOR); block.set_position(x, y); self.blocks.push(block); } }",
        "for row in 0..ROWS { for column in 0..COLUMNS { let mut block = Block::new(BLOCK_WIDTH, BLOCK_HEIGHT, BLOCK_COLOR); block.set_position(column as f64 * (BLOCK_WIDTH + GAP) + GAP, row as f64 * (BLOCK_HEIGHT + GAP) + TOP); self.blocks.push(block); } }",
    ]),
    ("4: paint the blocks", &["for block in &self.blocks { block.paint(g); }", "for block in self.blocks.iter() { block.paint(g); }", "for i in 0..self.blocks.len() { self.blocks[i].paint(g); }"]),
    ("5: make a paddle", &["let mut paddle = Paddle::default(); paddle.set_size(width, height); paddle.set_color(color); paddle"]),
    ("5: move the paddle left", &["let x = self.bounds().x - STRIDE; self.set_position(x.max(frame.bounds().x), self.bounds().y);", "let x = (self.bounds().x - STRIDE).max(frame.bounds().x); self.set_position(x, self.bounds().y);", "self.body.bounds.x -= STRIDE; if self.body.bounds.x < 0.0 { self.body.bounds.x = 0.0; }"]),
    ("5: move the paddle right", &["let x = self.bounds().x + STRIDE; let limit = frame.width() - self.bounds().width; self.set_position(x.min(limit), self.bounds().y);", "let x = (self.bounds().x + STRIDE).min(frame.width() - self.bounds().width); self.set_position(x, self.bounds().y);", "self.body.bounds.x += STRIDE; if self.bounds().right() > frame.width() { self.body.bounds.x = frame.width() - self.bounds().width; }"]),
    ("6: create the paddle", &["self.paddle = Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT, PADDLE_COLOR); self.paddle.set_position(frame.width() / 2.0 - PADDLE_WIDTH / 2.0, frame.height() - LIFT)", "self.paddle = Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT, PADDLE_COLOR); self.paddle.set_position((frame.width() - PADDLE_WIDTH) / 2.0, frame.height() - LIFT)", "self.paddle = Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT, PADDLE_COLOR); self.paddle.set_position(START, frame.height() - LIFT)"]),
    ("7: paint the paddle", &["self.paddle.paint(g)"]),
    ("8: move the paddle with the arrow keys", &["match key { Key::Left => self.paddle.move_left(frame), Key::Right => self.paddle.move_right(frame), _ => {} }", "if key == Key::Left { self.paddle.move_left(frame); } else if key == Key::Right { self.paddle.move_right(frame); }", "if key == Key::Left { self.paddle.move_left(frame); } if key == Key::Right { self.paddle.move_right(frame); }"]),
    ("9: make a ball", &["let mut ball = Ball::default(); ball.set_size(size, size); ball.set_color(color); ball"]),
    ("9: move the ball", &["self.set_position(self.bounds().x + self.dx, self.bounds().y + self.dy);", "let x = self.bounds().x + self.dx; let y = self.bounds().y + self.dy; self.set_position(x, y);", "self.body.bounds.x += self.dx; self.body.bounds.y += self.dy;"]),
    ("10: create the ball", &["self.ball = Ball::new(BALL_SIZE, BALL_COLOR); self.ball.set_position(frame.width() / 2.0, frame.height() - BALL_LIFT); self.ball.set_direction(ANGLE, SPEED)", "self.ball = Ball::new(BALL_SIZE, BALL_COLOR); self.ball.set_position(frame.width() / 2.0 - BALL_SIZE / 2.0, self.paddle.bounds().y - BALL_SIZE); self.ball.set_direction(ANGLE, SPEED)", "self.ball = Ball::new(BALL_SIZE, BALL_COLOR); self.ball.set_position(START, frame.height() - BALL_LIFT); self.ball.set_direction(ANGLE, SPEED)"]),
    ("10: paint the ball", &["self.ball.paint(g)"]),
    ("11: move the ball", &["self.ball.step()"]),
    ("12: bounce off the walls", &["self.ball.bounce_within_frame(frame)"]),
    ("13: bounce off the paddle", &["self.ball.bounce_off_bounds(&self.paddle)"]),
    ("14: bounce off a block and remove it", &["for index in 0..self.blocks.len() { if self.ball.bounce_off_bounds(&self.blocks[index]) { self.blocks.remove(index); break; } }"]),
    ("15: say when the game is over", &["self.blocks.is_empty()", "self.blocks.len() == 0"]),
];

#[rustfmt::skip]
const CONSTANTS: &[(&str, &[&str])] = &[
    ("BLOCK_WIDTH", &["60.0", "100.0", "50.0", "80.0", "58.0", "90.0"]),
    ("BLOCK_HEIGHT", &["20.0", "30.0", "25.0", "15.0"]),
    ("GAP", &["5.0", "4.0", "10.0", "2.0"]),
    ("TOP", &["40.0", "50.0", "30.0"]),
    ("BLOCK_COLOR", &["Color::RED", "Color::BLUE", "Color::GREEN", "Color::rgb(255, 0, 0)", "Color::rgb(200, 50, 50)"]),
    ("PADDLE_WIDTH", &["100.0", "80.0", "120.0"]),
    ("PADDLE_HEIGHT", &["10.0", "15.0", "20.0", "12.0"]),
    ("PADDLE_COLOR", &["Color::BLUE", "Color::WHITE", "Color::GREEN", "Color::rgb(0, 0, 255)"]),
    ("LIFT", &["40.0"]),
    ("START", &["270.0", "300.0", "320.0"]),
    ("STRIDE", &["10.0", "20.0", "15.0", "25.0", "30.0"]),
    ("BALL_SIZE", &["10.0", "15.0", "12.0", "20.0"]),
    ("BALL_COLOR", &["Color::WHITE", "Color::YELLOW", "Color::rgb(255, 255, 255)"]),
    ("BALL_LIFT", &["60.0", "70.0", "55.0", "80.0"]),
    ("ANGLE", &["305.0"]),
    ("SPEED", &["10.0"]),
];

const GRIDS: [&str; 3] = [
    "const ROWS: u32 = 3; const COLUMNS: u32 = 10;",
    "const ROWS: u32 = 5; const COLUMNS: u32 = 6;",
    "const ROWS: u32 = 6; const COLUMNS: u32 = 5;",
];

/// Each option is half as likely as the one before.
fn choose<'a>(options: &[&'a str], rng: &mut TestRng) -> &'a str {
    let index = (0..options.len() - 1).find(|_| rng.random_bool(0.5));
    options[index.unwrap_or(options.len() - 1)]
}

/// One student's solution to Breakout's `template`.
pub fn write_solution(template: &Files, rng: &mut TestRng) -> Files {
    let mut files = template.clone();
    for (path, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".rs")) {
        let mut text = String::from_utf8(bytes.clone()).unwrap();
        for (message, spellings) in STUBS {
            let stub = format!("todo!(\"step {message}\")");
            text = text.replace(&stub, choose(spellings, rng));
        }
        assert!(!text.contains("todo!(\""), "{path} has an unlisted stub");
        if path == "src/breakout.rs" {
            text += choose(&GRIDS, rng);
            for (name, values) in CONSTANTS {
                text += &format!("\npub const {name}: T = {};", choose(values, rng));
            }
        }
        *bytes = text.into();
    }
    files
}
