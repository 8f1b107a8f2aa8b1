//! The game's state and rules.

use super::bugs::Bug;
use super::quirks::Quirk;
use super::scoring::Occasion;
use super::traits::{Launch, Traits};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, Rectangle2D, Settings, StateEdit,
};

/// The whole game.
pub struct Game {
    pub t: Traits,
    pub field: Rectangle2D,
    pub goals: [Rectangle2D; 2],
    pub paddle: Rectangle2D,
    pub ball: Rectangle2D,
    pub trail: Vec<Rectangle2D>,
    /// Mine, then yours.
    pub scores: [u32; 2],
    pub ticks: u32,
    pub flash_until: u32,
    pub edges: Rectangle2D,
    pub paddle_dy: f64,
    pub paddle_rests_until: u32,
    pub dx: f64,
    pub dy: f64,
    pub wait: u32,
    /// The tick of the paddle's last hit, and where the ball was.
    pub last_hit: Option<(u32, Rectangle2D)>,
    /// From 0 to 1, and drawn anew for each ball.
    pub luck: f64,
    /// The end whose goal the ball is flying into.
    pub entered: Option<usize>,
    /// What the open box is about.
    pub occasion: Occasion,
    was_resized: bool,
    /// Whether the ball's velocity comes from an edit, and not from its serve.
    is_edited: bool,
    pub is_over: bool,
    pub finished_game_count: u32,
    /// The ticks for which everything is frozen.
    pub freeze_ticks: u32,
    /// Who scored the goal that is being celebrated, or that the ball is sinking into.
    pub pending_scorer: Option<usize>,
}

impl Game {
    /// The game before `init`.
    pub fn new(t: Traits) -> Game {
        let nothing = Rectangle2D::default();
        Game {
            t,
            field: nothing,
            goals: [nothing; 2],
            paddle: nothing,
            ball: nothing,
            trail: Vec::new(),
            scores: [0; 2],
            ticks: 0,
            flash_until: 0,
            edges: nothing,
            paddle_dy: t.paddle_speed,
            paddle_rests_until: 0,
            dx: 0.0,
            dy: 0.0,
            wait: 0,
            last_hit: None,
            luck: 0.0,
            entered: None,
            occasion: Occasion::Remark,
            was_resized: false,
            is_edited: false,
            is_over: false,
            finished_game_count: 0,
            freeze_ticks: 0,
            pending_scorer: None,
        }
    }

    fn scale(&self) -> f64 {
        if self.t.scales {
            (self.field.height / 440.0).min(self.field.width / 700.0)
        } else {
            1.0
        }
    }

    fn lay_out(&mut self, frame: &BreakoutFrame) {
        let t = self.t;
        let keeps = |bug| t.has(bug) && !self.field.is_empty();
        let (keeps_goals, keeps_paddle, keeps_edges) = (
            keeps(Bug::ResizeKeepsGoals),
            keeps(Bug::ResizeKeepsPaddle),
            keeps(Bug::ResizeKeepsEdges),
        );
        let strip = if t.has(Bug::NoStrip) { 0.0 } else { t.strip };
        let field = Rectangle2D::new(0.0, strip, frame.width(), frame.height() - strip);
        self.field = field;
        if !keeps_edges {
            self.edges = field.grown(if t.quirks.has(Quirk::Boards) {
                -20.0
            } else {
                0.0
            });
        }
        if !keeps_goals {
            let height = if t.has(Bug::GoalsTooSmall) {
                self.ball_size().1 * 0.6
            } else {
                // In the smallest window a share of the field may be no taller than the ball.
                (field.height * t.goal_share).max(1.6 * self.ball_size().1)
            };
            let middle = if t.has(Bug::GoalsOffCentre) {
                frame.height() / 2.0
            } else {
                field.center().y
            };
            let right = field.width
                - if t.has(Bug::GoalOffScreen) {
                    -t.goal_width
                } else {
                    t.goal_width
                };
            self.goals = [0.0, right]
                .map(|x| Rectangle2D::new(x, middle - height / 2.0, t.goal_width, height));
        }
        if !keeps_paddle {
            let (width, height) = (
                t.paddle_width * self.scale(),
                t.paddle_height * self.scale(),
            );
            let middle = field.width
                * if t.has(Bug::PaddleOffCentre) {
                    0.3
                } else {
                    0.5
                };
            let y = if t.is_round {
                field.center().y - height / 2.0
            } else {
                field.y
            };
            self.paddle = Rectangle2D::new(middle - width / 2.0, y, width, height);
        }
    }

    fn ball_size(&self) -> (f64, f64) {
        let mut size = self.t.ball_size * self.scale();
        if self.t.quirks.has(Quirk::RandomSize) {
            size *= 0.8 + 0.4 * self.luck;
        }
        if self.t.quirks.has(Quirk::LongBall) {
            (2.7 * size, 0.3 * size)
        } else if self.t.quirks.has(Quirk::TallBall) {
            (0.4 * size, 1.6 * size)
        } else if self.t.quirks.has(Quirk::BallStretches) {
            let share = self.t.ball_size / 600.0;
            (share * self.field.width, share * self.field.height)
        } else if self.t.quirks.has(Quirk::FlatBall) {
            (1.4 * size, 0.7 * size)
        } else {
            (size, size)
        }
    }

    pub fn serve(&mut self, frame: &mut BreakoutFrame) {
        if [Quirk::RandomSize, Quirk::RandomColor]
            .into_iter()
            .any(|quirk| self.t.quirks.has(quirk))
        {
            self.luck = frame.random_between(0.0, 1.0);
        }
        (self.entered, self.pending_scorer, self.freeze_ticks) = (None, None, 0);
        let (t, (width, height)) = (self.t, self.ball_size());
        let mut room = self.field.grown(-t.start_margin);
        if t.has(Bug::MayStartInStrip) {
            room = frame.bounds();
        }
        let kept_in = f64::from(!t.has(Bug::MayStickOut));
        loop {
            let x = frame.random_between(room.x, room.right() - kept_in * width);
            let y = frame.random_between(room.y, room.bottom() - kept_in * height);
            self.ball = match t.bug {
                Some(Bug::FixedPosition) => Rectangle2D::new(60.0, room.y + 50.0, width, height),
                Some(Bug::FixedHeight) => Rectangle2D::new(x, room.center().y, width, height),
                _ => Rectangle2D::new(x, y, width, height),
            };
            if !self.ball.intersects(&self.paddle) || t.has(Bug::MayStartOnPaddle) {
                break;
            }
        }
        (self.dx, self.dy) = self.velocity(frame);
        self.is_edited = false;
        self.wait = match t.bug {
            Some(Bug::BallStill | Bug::BallWaitsForKey) => u32::MAX,
            _ if t.quirks.has(Quirk::WaitsAfterGoals) => 0,
            _ => t.wait,
        };
        self.trail.clear();
    }

    pub fn serve_after_goal(&mut self, frame: &mut BreakoutFrame) {
        if self.t.quirks.has(Quirk::PaddleRestarts) {
            self.lay_out(frame);
        }
        self.serve(frame);
        self.wait = self.t.wait;
        if self.t.quirks.has(Quirk::ServesFromCentre) {
            let (from, to) = (self.ball.center(), self.field.center());
            self.ball = self.ball.moved(to.x - from.x, to.y - from.y);
        }
    }

    fn velocity(&self, frame: &mut BreakoutFrame) -> (f64, f64) {
        let t = self.t;
        if t.has(Bug::FixedVelocity) {
            return (t.speed, t.speed * 0.61);
        }
        let angle = frame.random_between(20.0, 70.0).to_radians();
        let mut part = |of_angle: f64| {
            let size = match t.launch {
                Launch::SpeedAndSign => frame.random_between(t.speed * 0.4, t.speed) * self.scale(),
                Launch::WholeNumbers => {
                    (frame.random_index(t.speed as usize) + usize::from(!t.has(Bug::MayBeZero)))
                        as f64
                }
                Launch::Angle => t.speed * of_angle,
                Launch::AnyButZero => frame.random_between(0.001, t.speed),
                Launch::Diagonal => t.speed,
            };
            if frame.random_bool() { size } else { -size }
        };
        (part(angle.cos()), part(angle.sin()))
    }

    fn restart_after_resize(&mut self, frame: &mut BreakoutFrame) {
        self.lay_out(frame);
        if !self.t.has(Bug::ResizeKeepsBall) {
            self.serve(frame);
        }
        if !self.t.resize_keeps_scores {
            self.scores = [0; 2];
        }
    }
}

impl BreakoutMvc for Game {
    fn settings(&self) -> Settings {
        let settings = Settings::new("Air Hockey", self.t.width, self.t.height)
            .with_background(if self.t.is_round {
                Color::WHITE
            } else {
                Color::LIGHT_GRAY
            })
            .with_tick_rate(self.t.tick_rate);
        if self.t.has(Bug::NotResizable) {
            settings
        } else {
            settings.with_resizing()
        }
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        self.lay_out(frame);
        self.serve(frame);
        self.remark(Quirk::Greeting, "Welcome! Can you beat me?", frame);
    }

    fn key_pressed(&mut self, _: Key, _: &mut BreakoutFrame) {
        if self.t.has(Bug::BallWaitsForKey) {
            self.wait = 0;
        }
    }

    fn resized(&mut self, frame: &mut BreakoutFrame) {
        match self.t.bug {
            Some(Bug::ResizeIgnored) => {}
            Some(Bug::ResizeOnlyWidth) if frame.width() == self.field.width => {}
            Some(Bug::ResizeCancelsNewGame) => {
                self.occasion = Occasion::Remark;
                self.restart_after_resize(frame);
            }
            _ if self.t.restarts_on_next_step => self.was_resized = true,
            _ => self.restart_after_resize(frame),
        }
        // A second box would replace the one that is open, and with it what must follow that.
        if matches!(self.occasion, Occasion::Remark) {
            self.remark(Quirk::RestartBox, "Starting again", frame);
        }
    }

    fn message_dismissed(&mut self, frame: &mut BreakoutFrame) {
        self.after_box(frame);
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        self.ticks += 1;
        if std::mem::take(&mut self.was_resized) {
            return self.restart_after_resize(frame);
        }
        if self.freeze_ticks > 0 {
            self.freeze_ticks -= 1;
            return;
        }
        if let Some(scorer) = self.pending_scorer {
            self.ball = self.ball.moved(self.dx, self.dy);
            if self.t.quirks.has(Quirk::Celebrates) || !self.ball.intersects(&self.field) {
                self.finish_goal(scorer, frame);
            }
            return;
        }
        if self.wait == 0 || !self.t.quirks.has(Quirk::AllWait) {
            self.move_paddle();
        }
        if self.wait > 0 {
            self.wait -= 1;
            return;
        }
        if self.t.has_trail || self.t.has(Bug::BallRubsOut) || self.t.quirks.has(Quirk::SolidTrail)
        {
            self.trail.insert(0, self.ball);
            // A trail that is gone within five seconds is allowed.
            let rubbed_count = 400.max(7 * self.t.tick_rate as usize);
            self.trail.truncate(if self.t.has(Bug::BallRubsOut) {
                rubbed_count
            } else {
                6
            });
        }
        if self.t.has(Bug::BallCurves) {
            self.dy += 0.04 * self.t.speed;
        }
        if self.t.moves_first {
            self.ball = self.ball.moved(self.dx, self.dy);
        }
        self.meet_paddle();
        self.meet_edges(frame);
        if !self.t.moves_first && self.wait == 0 {
            self.ball = self.ball.moved(self.dx, self.dy);
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        self.paint_all(g);
    }

    fn is_game_over(&self) -> bool {
        self.is_over
    }

    fn inspect(&self, state: &mut GameState) {
        state.add_entity("field", self.field, Color::WHITE);
        for goal in self.goals {
            state.add_entity("goal", goal, self.t.yellow);
        }
        state.add_entity("paddle", self.paddle, self.t.blue);
        let factor = f64::from(
            self.wait == 0 || self.is_edited || !self.t.quirks.has(Quirk::StillWhileWaiting),
        );
        state
            .add_entity("ball", self.ball, self.t.ball_color)
            .set_velocity(factor * self.dx, factor * self.dy);
        state.set_value("my_score", self.scores[0].into());
        state.set_value("your_score", self.scores[1].into());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        if edit.kind == "paddle" {
            (self.paddle.x, self.paddle.y) = (edit.x, edit.y);
        } else {
            (self.ball.x, self.ball.y) = (edit.x, edit.y);
            if self.wait == 0 || (edit.dx, edit.dy) != (0.0, 0.0) {
                (self.dx, self.dy, self.is_edited) = (edit.dx, edit.dy, true);
            }
        }
    }
}
