//! Block Breaker's own quirks, and what they do to the other traits.

use super::traits::{Remains, Traits};
use crate::bricks::Quirk::{self, *};

/// Those that are open to a Block Breaker, besides the common decoration.
pub const OWN: &[Quirk] = &[
    BigWindow,
    BigBall,
    HighPaddle,
    Greeting,
    LongPause,
    ManyBlocks,
    Sidebar,
    SidesOfPaddle,
    SteersWhileTouching,
    LevelRecentres,
    LevelBanner,
    RoundsToPixels,
    ShadowedText,
    BestScore,
    LateEnd,
];

impl Traits {
    /// Changes the traits that the quirks have a say in.
    pub fn with_quirks_applied(mut self) -> Traits {
        let quirks = self.quirks;
        if quirks.has(BigWindow) {
            (self.width, self.height) = (1200.0, 800.0);
        }
        if quirks.has(ManyBlocks) && self.height >= 540.0 {
            (self.rows, self.columns, self.block_height) = (8, 14, 14.0);
        }
        if quirks.has(BigBall) {
            (self.ball_size, self.paddle_width) = (28.0, self.paddle_width.max(100.0));
        }
        if quirks.has(HighPaddle) && self.height >= 540.0 {
            self.paddle_lift = 100.0;
        }
        if quirks.has(LongPause) {
            self.pause_after_miss = 3 * self.tick_rate;
        }
        if quirks.has(Sidebar) && self.width >= 720.0 {
            self.side_wall = 110.0;
        }
        if matches!(
            self.remains,
            Remains::PaintedOver | Remains::BackgroundColored
        ) {
            self.quirks = quirks.on_a_plain_background();
        }
        self
    }
}
