//! The numbers and keys that the handout fixes.

use breakout_framework::Key;

/// The number of blocks on a full board.
pub const BLOCK_COUNT: usize = 30; //= {{ block_count }}

/// The hits that remove a block.
pub const HIT_COUNT: usize = 1; //= {{ hit_count }}

/// The number of lives, or `None` if the floor bounces the ball.
//= {{ 'Some(' ~ life_count ~ ')' if has_lives else 'None' }}
pub const LIFE_COUNT: Option<usize> = None;

/// The key that moves the paddle left.
pub const LEFT_KEY: Key = Key::Left; //= {{ left_key }}

/// The key that moves the paddle right.
pub const RIGHT_KEY: Key = Key::Right; //= {{ right_key }}
