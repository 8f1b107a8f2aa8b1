//! The blocks: laying them, breaking them and moving them down.

use super::bugs::Bug;
use super::game::Game;
use crate::bricks::Quirk;
use breakout_framework::{BreakoutFrame, Rectangle2D};

/// A block, alive or broken.
pub struct Brick {
    pub area: Rectangle2D,
    pub row: usize,
    pub shade: usize,
    pub was_hit: bool,
    /// How far it has yet to slide down.
    pub slide: f64,
    pub broken_at: Option<u64>,
}

impl Game {
    fn rows(&self) -> usize {
        self.t.rows + usize::from(self.t.adds_rows && self.level > 1)
    }

    fn add_row(&mut self, row: usize) {
        let t = self.t;
        let left = t.side_wall + t.grid_margin;
        let pitch = (t.width - 2.0 * left + t.gap) / t.columns as f64;
        let stride = match t.bug {
            Some(Bug::BlocksOffScreen) => pitch + t.width / 4.0,
            Some(Bug::BlocksOverlap) => (pitch - t.gap) * 0.7,
            _ => pitch,
        };
        let y = t.grid_top + row as f64 * (t.block_height + t.gap);
        for column in 0..t.columns {
            self.bricks.push(Brick {
                area: Rectangle2D::new(
                    left + column as f64 * stride,
                    y,
                    pitch
                        - t.gap
                        - if t.has(Bug::UnequalBlocks) {
                            4.0 * row as f64
                        } else {
                            0.0
                        },
                    t.block_height,
                ),
                row,
                shade: [0, row, row + column][t.palette],
                was_hit: false,
                slide: 0.0,
                broken_at: None,
            });
        }
    }

    /// Lays a full board.
    pub fn fill_board(&mut self) {
        self.bricks.clear();
        self.decor.note_new_board();
        (0..self.rows()).for_each(|row| self.add_row(row));
    }

    /// Whether the block at `index` survives its first hit.
    pub fn needs_two_hits(&self, index: usize) -> bool {
        self.t.has(Bug::TwoHitsNeeded)
            || self.t.has(Bug::SecondRowTwoHits) && self.bricks[index].row + 2 == self.rows()
    }

    /// Breaks the block at `index`, with all that follows from that.
    pub fn break_brick(&mut self, mut index: usize, frame: &mut BreakoutFrame) {
        let t = self.t;
        assert!(!t.has(Bug::PanicOnRemoval), "index out of bounds");
        let is_first_hit = !std::mem::replace(&mut self.bricks[index].was_hit, true);
        if t.has(Bug::NeverRemoved) || (self.needs_two_hits(index) && is_first_hit) {
            return;
        }
        if t.has(Bug::WrongBlockRemoved) {
            index = self
                .bricks
                .iter()
                .position(|brick| brick.broken_at.is_none())
                .unwrap_or(index);
        }
        self.bricks[index].broken_at.get_or_insert(self.ticks);
        let Brick { row, area, .. } = self.bricks[index];
        self.decor.note_broken(area, self.bricks[index].color());
        assert!(
            !t.has(Bug::SinkingBlockPanics) || row <= self.rows(),
            "attempt to subtract with overflow"
        );
        self.frozen_tick_count = if t.freezes_at_hits {
            t.tick_rate / 2
        } else {
            0
        };
        let worth = t.points * self.rows().saturating_sub(row).max(1) as u32;
        self.score = match t.bug {
            Some(Bug::ScoreStuck) => 0,
            Some(Bug::ScoreOverwritten) => worth,
            Some(Bug::RowsWorthTheSame) => self.score + t.points,
            Some(Bug::LowerRowsWorthMore) => self.score + t.points * (row as u32 + 1),
            _ => self.score + worth,
        };
        let is_row_cleared = self.alive().all(|brick| {
            brick.row != row
                && !(self.is_continuous && t.has(Bug::OnlyLowestRowShifts) && brick.row > row)
        });
        if self.is_continuous && (is_row_cleared || t.has(Bug::ShiftOnEveryBlock)) {
            self.shift_rows(row);
        } else if self.alive().count() <= usize::from(t.has(Bug::OneBlockEarly)) {
            self.is_won = t.has(Bug::OneBlockEarly);
            if !self.is_won && t.pauses_on_empty_board && !t.quirks.has(Quirk::LevelBanner) {
                self.level_delay = Some(5 * t.tick_rate / 2);
            } else if !self.is_won {
                self.next_level(frame);
            }
        }
    }

    /// Moves sliding blocks on, by a row in under a second.
    pub fn slide_rows(&mut self) {
        let stride = 1.2 * (self.t.block_height + self.t.gap) / f64::from(self.t.tick_rate);
        for brick in &mut self.bricks {
            let distance = brick.slide.min(stride);
            brick.area.y += distance;
            brick.slide -= distance;
        }
    }

    fn shift_rows(&mut self, cleared: usize) {
        let t = self.t;
        self.score += t.bonus;
        self.bricks.retain(|brick| brick.broken_at.is_none());
        self.decor.note_new_board();
        if t.has(Bug::NoShift) {
            return self.add_row(cleared);
        }
        for brick in &mut self.bricks {
            if brick.row < cleared || !t.lower_rows_stay {
                brick.row += usize::from(!t.has(Bug::RowNumbersNotShifted));
                *(if t.rows_slide {
                    &mut brick.slide
                } else {
                    &mut brick.area.y
                }) += t.block_height + t.gap;
            }
        }
        if !t.has(Bug::NoFreshRow) {
            self.add_row(0);
        }
        self.is_continuous = !t.has(Bug::ShiftsOnlyOnce);
    }
}
