//! The view for the window.

use super::faults::Bug;
use super::game::{Game, Stage};
use super::levels::{COLORS, blocks};
use super::quirks::Quirk;
use super::round::Debris;
use super::traits::{BlockStyle, Empties, Exit, Looks, Sky, Waiting};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Rectangle2D, RoundRectangle2D, Shape};

pub struct Painter<'a> {
    pub game: &'a Game,
    pub looks: Looks,
    pub g: &'a mut Graphics2D,
}

pub fn window(game: &Game, g: &mut Graphics2D) {
    let mut painter = Painter {
        game,
        looks: game.traits.looks,
        g,
    };
    painter.empties();
    painter.sky();
    painter.false_blocks();
    let (quirks, is_message) = (game.traits.quirks, matches!(game.stage, Stage::Message(_)));
    let is_off = is_message
        && quirks.has(Quirk::MessagesBlink)
        && (game.seconds - game.board_since) % 0.8 > 0.5;
    if !game.traits.has(Bug::NoBlocksPainted) && !is_off {
        painter.blocks();
        game.round
            .debris
            .iter()
            .for_each(|debris| painter.debris(debris));
    }
    if let Stage::Message(words) = game.stage {
        painter.g.draw_string(words, 10.0, 20.0);
        if !quirks.has(Quirk::MoversOnMessages) {
            return;
        }
    }
    if !game.traits.has(Bug::PaddleNotPainted) {
        painter.paddle();
    }
    let is_hidden = game.traits.motion.waiting == Waiting::Hidden && !game.round.is_flying;
    if !is_hidden && !game.traits.has(Bug::BallNotPainted) {
        painter.flying_ball();
    }
    painter.status();
    if !game.round.is_flying {
        painter.before_the_serve();
    }
}

impl Painter<'_> {
    pub fn fill(&mut self, color: Color, shape: &impl Shape) {
        self.g.set_color(color);
        self.g.fill(shape);
    }

    pub fn outline(&mut self, color: Color, shape: &impl Shape) {
        self.g.set_color(color);
        self.g.draw(shape);
    }

    /// From windows to pixels.
    pub fn scaled(&self, area: Rectangle2D) -> Rectangle2D {
        let board = self.looks.board;
        let (across, down) = (board.width / 28.0, board.height / 14.0);
        let exact = [
            board.x + area.x * across,
            board.y + area.y * down,
            area.width * across,
            area.height * down,
        ];
        let [x, y, width, height] = exact.map(|value| {
            if self.looks.whole_pixels {
                value.floor()
            } else {
                value
            }
        });
        Rectangle2D::new(x, y, width, height)
    }

    fn cell(&self, column: usize, row: usize) -> Rectangle2D {
        let (column, row) = match self.game.traits.bug {
            Some(Bug::Transposed) => (row, column),
            Some(Bug::CellsHalfAsWide) => {
                return self.scaled(Rectangle2D::new(column as f64, row as f64, 1.0, 1.0));
            }
            Some(Bug::UpsideDown) => (column, 13 - row),
            _ => (column, row),
        };
        self.scaled(Rectangle2D::new(2.0 * column as f64, row as f64, 2.0, 1.0))
    }

    fn before_the_serve(&mut self) {
        let (quirks, ball) = (self.game.traits.quirks, self.game.round.ball);
        for dot in (1..4).map(f64::from).filter(|_| quirks.has(Quirk::AimDots)) {
            let bounds = self.scaled(Rectangle2D::new(
                ball.x + 0.5 * dot,
                ball.y - 0.5 * dot,
                0.2,
                0.2,
            ));
            self.fill(self.looks.ball_color, &Ellipse2D { bounds });
        }
        if quirks.has(Quirk::PauseVeil) {
            self.fill(Color::BLACK.with_alpha(70), &self.looks.board.clone());
        }
    }

    fn empties(&mut self) {
        if self.game.traits.quirks.has(Quirk::TintByLevel) {
            let tints = [
                Color::rgb(10, 10, 70),
                Color::rgb(60, 10, 10),
                Color::rgb(10, 55, 10),
            ];
            return self.fill(tints[self.game.index % 3], &self.looks.board.clone());
        }
        if self.looks.empties == Empties::Skipped {
            return;
        }
        for (column, row) in (0..14).flat_map(|row| (0..14).map(move |column| (column, row))) {
            let cell = self.cell(column, row);
            match self.looks.empties {
                Empties::Skipped => {}
                Empties::Black if self.game.round.grid[row][column].is_some() => {}
                Empties::Black => self.fill(Color::BLACK, &cell),
                Empties::Checkered => self.fill(
                    [Color::rgb(50, 50, 62), Color::rgb(28, 28, 36)][(column + row) % 2],
                    &cell,
                ),
                Empties::Ruled => self.outline(Color::GRAY, &cell),
            }
        }
    }

    fn sky(&mut self) {
        let sky = self.looks.sky;
        for star in (0..20).map(f64::from).filter(|_| sky != Sky::Bare) {
            let (x, y) = ((star * 7.3) % 28.0, (star * 5.9) % 14.0);
            let (y, size, color) = match self.looks.sky {
                Sky::Bubbles => (
                    (y - 2.5 * self.game.seconds).rem_euclid(14.0),
                    0.5,
                    Color::CYAN.with_alpha(70),
                ),
                Sky::Twinkling => (
                    y,
                    0.1 + 0.2 * ((self.game.twinkle * (star + 1.0)) % 1.0),
                    Color::WHITE,
                ),
                _ => (y, 0.15, Color::WHITE),
            };
            let bounds = self.scaled(Rectangle2D::new(x, y, size, size));
            self.fill(color, &Ellipse2D { bounds });
        }
    }

    fn false_blocks(&mut self) {
        let (quirks, seconds) = (self.game.traits.quirks, self.game.seconds);
        for (index, (_, color)) in COLORS.into_iter().enumerate() {
            let (column, row) = (3 + index, 1 + index * 4 % 9);
            if quirks.has(Quirk::Mural) {
                self.block(self.cell(column, row), row, color);
            }
            let top = self.cell(column, 0);
            let sinking = top.moved(0.0, (row as f64 + 0.7 * seconds) % 13.0 * top.height);
            if quirks.has(Quirk::SinkingTwins) {
                self.block(sinking, 0, color);
            } else if quirks.has(Quirk::SinkingBlocks) {
                self.block(sinking, 0, Color::rgb(70, 60, 110));
            }
        }
        for column in [0, 13].into_iter().filter(|_| quirks.has(Quirk::Beacons)) {
            let glow = (150.0 + 100.0 * (2.0 * seconds).sin()) as u8;
            self.block(self.cell(column, 0), 0, Color::rgb(glow, 120, 255 - glow));
        }
    }

    fn blocks(&mut self) {
        let game = self.game;
        let rows = if self.looks.rows_appear {
            (game.seconds - game.board_since) * 25.0
        } else {
            14.0
        };
        let is_stale = game.traits.has(Bug::WindowShowsLevel);
        let grid = if is_stale {
            &game.round.level
        } else {
            &game.round.grid
        };
        for (column, row, color) in blocks(grid).filter(|block| (block.1 as f64) < rows) {
            let color = match game.traits.bug {
                Some(Bug::LastColumnMissing) if column == 13 => continue,
                Some(Bug::AllOneColor) => Color::ORANGE,
                Some(Bug::RedAndBlueSwapped) => Color::rgb(color.blue, color.green, color.red),
                _ => color,
            };
            self.block(self.cell(column, row), row, color);
        }
    }

    fn block(&mut self, cell: Rectangle2D, row: usize, color: Color) {
        let inset = cell.grown(-cell.height / 10.0);
        let mixed = |share: f64, other: u8| {
            let mix = |part: u8| (f64::from(part) * (1.0 - share) + f64::from(other) * share) as u8;
            Color::rgba(
                mix(color.red),
                mix(color.green),
                mix(color.blue),
                color.alpha,
            )
        };
        match self.looks.blocks {
            BlockStyle::Plain => self.fill(color, &cell),
            BlockStyle::Inset => self.fill(
                color,
                &Rectangle2D {
                    width: cell.width - 3.0,
                    height: cell.height - 3.0,
                    ..cell
                },
            ),
            BlockStyle::Outlined => {
                self.fill(color, &cell);
                self.outline(Color::WHITE.with_alpha(color.alpha), &cell);
            }
            BlockStyle::OutlineOnly => self.outline(color, &inset),
            BlockStyle::Shadowed => {
                self.fill(Color::GRAY.with_alpha(color.alpha), &inset.moved(2.0, 2.0));
                self.fill(color, &inset);
            }
            BlockStyle::Glossy => {
                self.fill(
                    color.darker(),
                    &RoundRectangle2D::new(cell.grown(-0.5), 4.0),
                );
                self.fill(color, &RoundRectangle2D::new(inset, 4.0));
                self.fill(
                    Color::WHITE.with_alpha(color.alpha / 4),
                    &Rectangle2D {
                        height: inset.height / 3.0,
                        ..inset
                    },
                );
            }
            BlockStyle::ShapeByColor if color.green > 100 => self.fill(color, &inset),
            BlockStyle::Round | BlockStyle::ShapeByColor => {
                self.fill(color, &Ellipse2D { bounds: inset })
            }
            BlockStyle::TwoWindows => {
                let half = Rectangle2D {
                    width: cell.width / 2.0,
                    ..cell
                };
                self.fill(color, &half.grown(-1.5));
                self.fill(color, &half.moved(half.width, 0.0).grown(-1.5));
            }
            BlockStyle::Neon => {
                self.fill(color.with_alpha(color.alpha / 5), &cell.grown(2.0));
                self.fill(color, &inset);
                self.fill(Color::BLACK, &inset.grown(-2.0));
            }
            BlockStyle::Pulsing => self.fill(
                mixed(0.15 + 0.15 * (4.0 * self.game.seconds).sin(), 0),
                &inset,
            ),
            BlockStyle::PalerByRow => self.fill(mixed(row as f64 / 25.0, 255), &inset),
        }
    }

    fn debris(
        &mut self,
        &Debris {
            column,
            row,
            color,
            age,
        }: &Debris,
    ) {
        let (cell, left) = (self.cell(column, row), 1.0 - 2.0 * age);
        match self.looks.exit {
            _ if self.game.traits.quirks.has(Quirk::BlocksFall) => {
                self.block(cell.moved(0.0, 30.0 * age * age * cell.height), row, color)
            }
            Exit::AtOnce => {}
            Exit::Fades => self.block(cell, row, color.with_alpha((255.0 * left) as u8)),
            Exit::Shrinks => self.block(
                cell.grown(-age * cell.height.min(cell.width) * 0.7),
                row,
                color,
            ),
            Exit::Flashes if age < 0.2 => self.block(cell, row, Color::WHITE),
            Exit::Flashes => {}
            Exit::Sparks => {
                for (sin, cos) in (0..8).map(|spark| f64::from(spark).sin_cos()) {
                    let (center, far) = (cell.center(), 160.0 * age);
                    self.fill(
                        color,
                        &Ellipse2D::circle(center.x + far * cos, center.y + far * sin, 4.0),
                    );
                }
            }
        }
    }

    fn status(&mut self) {
        let (game, board) = (self.game, self.looks.board);
        let left = blocks(&game.round.grid).count();
        self.g.set_color(Color::GRAY);
        self.g
            .draw_string(&format!("Blocks: {left}  Lives: {}", game.lives), 8.0, 18.0);
        // They are centred, so the whole row shifts when one goes.
        for life in (0..game.lives).filter(|_| game.traits.looks.spare_balls) {
            let size = self.scaled(game.round.ball_bounds());
            let x = board.center().x
                + (f64::from(life) - f64::from(game.lives) / 2.0) * (size.width + 2.0);
            self.ball(Rectangle2D {
                x,
                y: if board.x > 0.0 {
                    2.0
                } else {
                    self.g.height() - size.height
                },
                ..size
            });
        }
        if game.traits.quirks.has(Quirk::LivesAsBlocks) {
            for life in 0..game.lives.min(14) as usize {
                self.block(self.cell(life, 0), 0, Color::RED);
            }
        }
        if self.looks.progress_bar {
            self.fill(
                Color::GREEN,
                &Rectangle2D::new(0.0, 0.0, 6.0 * left as f64, 5.0),
            );
        }
        for (column, row, color) in blocks(&game.round.grid).filter(|_| game.traits.looks.small_map)
        {
            let x = self.g.width() - 60.0 + 4.0 * column as f64;
            self.fill(
                color,
                &Rectangle2D::new(x, 4.0 + 2.0 * row as f64, 4.0, 2.0),
            );
        }
        if self.looks.pointer {
            self.outline(
                Color::WHITE,
                &Ellipse2D::circle(game.pointer.x, game.pointer.y, 7.0),
            );
        }
    }
}
