//! One player's points.

/// A player's score and breaks. A break is the points potted in one visit to the table.
#[derive(Clone, Debug, Default)]
pub struct Player {
    score: u32,
    current_break: u32,
    highest_break: u32,
}

impl Player {
    /// A player who has this score, and has made no break yet.
    pub fn new(score: u32) -> Player {
        Player { score, ..Player::default() }
    }

    /// All their points.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The points potted in this visit.
    pub fn current_break(&self) -> u32 {
        self.current_break
    }

    /// Their best break, counting the one in progress.
    pub fn highest_break(&self) -> u32 {
        self.highest_break
    }

    /// Adds points for potting.
    pub fn add_pot(&mut self, points: u32) {
        self.score += points;
        self.current_break += points;
        self.highest_break = self.highest_break.max(self.current_break);
    }

    /// Adds points for the opponent's foul, which are no part of a break.
    pub fn add_penalty(&mut self, points: u32) {
        self.score += points;
    }

    /// Ends their visit.
    pub fn end_break(&mut self) {
        self.current_break = 0;
    }
}
