//! The states, and the mouse.

use super::faults::Bug::*;
use super::motion::{Marble, Motion, Record};
use super::paint::Painter;
use super::quirks::Quirk;
use super::traits::Traits;
use super::umpire::Umpire;
use ::snooker::table::{self, BALL_DIAMETER, BALL_RADIUS, BAULK_LINE, D_RADIUS};
use ::snooker::{BallOn, Kind, Position, Table, Vector2D};
use breakout_framework::{
    BreakoutFrame, BreakoutMvc, Color, GameState, Graphics2D, Key, MouseButton, Rectangle2D,
    Settings, StateEdit,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    InHand,
    Aiming,
    /// The cue comes forward for so many more seconds, and then gives this velocity.
    Striking(f64, Vector2D),
    Rolling,
    /// The umpire thinks for so many more seconds.
    Judging(f64),
}

pub struct Game {
    pub traits: Traits,
    pub table: Table,
    /// The cue ball is first.
    pub balls: Vec<Marble>,
    pub umpire: Umpire,
    pub phase: Phase,
    pub pointer: Vector2D,
    pub is_charging: bool,
    /// Seconds since a ball last dropped.
    pub since_pot: f64,
    charge: f64,
    spare_seconds: f64,
    record: Record,
    /// Whether a title screen is waiting for Space.
    pub shows_title: bool,
}

impl Game {
    pub fn new(traits: Traits) -> Game {
        Game {
            traits,
            table: Table::default(),
            balls: Vec::new(),
            umpire: Umpire::default(),
            phase: Phase::InHand,
            pointer: Vector2D::ZERO,
            is_charging: false,
            since_pot: 0.0,
            charge: 0.0,
            spare_seconds: 0.0,
            record: Record::default(),
            shows_title: traits.quirks.has(Quirk::TitleScreen),
        }
    }

    pub fn power(&self) -> f64 {
        if self.traits.controls.swings_back {
            1.0 - (self.charge % 2.0 - 1.0).abs()
        } else if self.traits.has(PowerNotCapped) {
            self.charge
        } else {
            self.charge.min(1.0)
        }
    }

    fn is_vacant(&self, place: Vector2D) -> bool {
        let mut others = self.balls[1..].iter().filter(|ball| !ball.is_down);
        others.all(|ball| (ball.at - place).length() >= BALL_DIAMETER)
    }

    /// Where the cue ball would be put down.
    pub fn held_place(&self) -> Vector2D {
        if !self.traits.controls.clamps_to_d {
            return self.pointer;
        }
        let out = Vector2D::new((self.pointer.x - BAULK_LINE).min(0.0), self.pointer.y);
        Vector2D::new(BAULK_LINE, 0.0) + out.unit() * out.length().min(D_RADIUS - 0.01)
    }

    fn put_down(&mut self, frame: &mut BreakoutFrame) {
        let place = self.held_place();
        let is_inside = match self.traits.bug {
            Some(PlacedAnywhere) => true,
            Some(PlacedInWholeCircle) => (place.x - BAULK_LINE).hypot(place.y) <= D_RADIUS,
            _ => table::is_in_d(place),
        };
        if is_inside && (self.is_vacant(place) || self.traits.has(PlacedOnBall)) {
            self.balls[0] = Marble::new(Kind::Cue, place);
            self.phase = Phase::Aiming;
            self.is_charging = self.traits.has(PlacingShoots);
        } else if self.traits.quirks.has(Quirk::BoxOnRefusal) {
            frame.show_message("The cue ball must go on a free place in the D");
        }
    }

    fn shoot(&mut self) {
        let (traits, offset) = (self.traits, self.pointer - self.balls[0].at);
        let power = if traits.has(PowerIgnored) {
            0.5
        } else {
            self.power()
        };
        self.is_charging = false;
        if !traits.has(PowerNotReset) {
            self.charge = 0.0;
        }
        if power < traits.controls.least_power {
            return;
        }
        let direction = match traits.bug {
            Some(ShootsBackwards) => -offset.unit(),
            Some(DirectionNotUnit) => offset * (1.0 / 300.0),
            _ => offset.unit(),
        };
        if traits.rules.has_nomination && self.umpire.board.nominated.is_none() {
            self.nominate(self.ball_under_aim(offset.unit()));
        }
        let velocity = direction * traits.controls.speed(power);
        self.phase = Phase::Striking(traits.controls.seconds_to_strike, velocity);
    }

    /// The nearest ball that a thin line from the cue ball passes through.
    fn ball_under_aim(&self, way: Vector2D) -> Option<Kind> {
        let offsets = (self.balls[1..].iter().filter(|ball| !ball.is_down))
            .map(|ball| (ball.at - self.balls[0].at, ball.kind))
            .filter(|(to, _)| {
                to.dot(way) > 0.0 && to.dot(way.perpendicular()).abs() < BALL_DIAMETER / 2.0
            });
        offsets
            .min_by(|a, b| a.0.length().total_cmp(&b.0.length()))
            .map(|(_, kind)| kind)
    }

    fn nominate(&mut self, kind: Option<Kind>) {
        if self.traits.rules.has_nomination && self.umpire.board.ball_on == BallOn::AnyColour {
            self.umpire.board.nominated = kind.filter(|kind| kind.is_colour());
        }
    }

    fn roll(&mut self, seconds: f64) {
        let potted = self.record.potted.len();
        let Game {
            traits,
            table,
            balls,
            record,
            ..
        } = self;
        Motion {
            traits,
            table,
            balls,
            record,
        }
        .tick(seconds, &mut self.spare_seconds);
        if self.record.potted.len() > potted {
            self.since_pot = 0.0;
        }
        if self.traits.has(JudgedWhenCueBallStops) && !self.balls[0].rolls() {
            self.balls
                .iter_mut()
                .for_each(|ball| ball.velocity = Vector2D::ZERO);
        }
        self.phase = if self.balls.iter().any(Marble::rolls) {
            Phase::Rolling
        } else {
            Phase::Judging(self.traits.controls.seconds_to_judge)
        };
    }

    fn judge(&mut self, frame: &mut BreakoutFrame) {
        let traits = self.traits;
        let orders = self.umpire.judge(&self.record, &traits);
        self.record = Record {
            first_hit: self
                .record
                .first_hit
                .filter(|_| traits.has(FirstHitNotCleared)),
            potted: Vec::new(),
        };
        orders
            .bring_back
            .into_iter()
            .for_each(|kind| self.bring_back(kind));
        self.phase = Phase::Aiming;
        if orders.in_hand && traits.has(NotInHandAfterInOff) {
            self.balls[0] = Marble::new(Kind::Cue, table::CUE_BALL_START);
        } else if orders.in_hand || (traits.has(InHandAfterEveryFoul) && self.umpire.was_foul) {
            self.phase = Phase::InHand;
        }
        if traits.has(NeverAimsAgain) {
            self.phase = Phase::Judging(f64::INFINITY);
        }
        if traits.controls.has_message_boxes && self.umpire.was_foul {
            frame.show_message(&self.umpire.board.message);
        } else if traits.quirks.has(Quirk::BoxAfterEachShot) {
            frame.show_message("Shot played");
        }
    }

    fn bring_back(&mut self, kind: Kind) {
        let owner = match kind {
            Kind::Yellow if self.traits.has(YellowAndGreenSwapped) => Kind::Green,
            Kind::Green if self.traits.has(YellowAndGreenSwapped) => Kind::Yellow,
            _ => kind,
        };
        self.balls.retain(|ball| ball.kind != kind);
        let mut places: Vec<Vector2D> = table::spot(owner).into_iter().collect();
        if self.traits.rules.uses_other_spots {
            places.extend(Kind::COLOURS.into_iter().rev().filter_map(table::spot));
        }
        places.extend((15..50).map(|step| Vector2D::new(60.0 * f64::from(step), 0.0)));
        let is_free = |place: Vector2D| {
            let cue_ball = &self.balls[0];
            let is_clear_of_cue_ball = cue_ball.is_down
                || self.traits.has(SpottedOnCueBall)
                || (cue_ball.at - place).length() >= BALL_DIAMETER;
            self.traits.has(CoveredSpotIgnored) || (self.is_vacant(place) && is_clear_of_cue_ball)
        };
        let place = places.into_iter().find(|&place| is_free(place));
        self.balls
            .extend(place.map(|place| Marble::new(kind, place)));
    }
}

impl BreakoutMvc for Game {
    fn settings(&self) -> Settings {
        Painter(self).settings()
    }

    fn init(&mut self, frame: &mut BreakoutFrame) {
        let mut position = Position::chosen(frame);
        if self.traits.has(PositionIgnored) {
            position = Position::opening();
        }
        self.balls = vec![Marble::new(
            Kind::Cue,
            position.cue_ball.unwrap_or_default(),
        )];
        self.balls.extend(
            position
                .balls
                .iter()
                .map(|ball| Marble::new(ball.kind, ball.place)),
        );
        if self.traits.has(OnlyOneRedLoaded) {
            self.balls.dedup_by_key(|ball| ball.kind);
        }
        self.umpire = Umpire::new(&position, &self.traits);
        self.phase = position.cue_ball.map_or(Phase::InHand, |_| Phase::Aiming);
        if self.traits.controls.has_message_boxes {
            frame.show_message("Welcome to snooker");
        }
    }

    fn key_pressed(&mut self, key: Key, _: &mut BreakoutFrame) {
        match key {
            Key::Space => self.shows_title = false,
            Key::Char('a') if self.traits.rules.has_play_again && self.umpire.was_foul => {
                self.umpire.was_foul = false;
                self.umpire.hand_over(&self.traits);
            }
            Key::Char(digit @ '2'..='7') => {
                self.nominate(Some(Kind::COLOURS[digit as usize - '2' as usize]));
            }
            _ => {}
        }
    }

    fn mouse_moved(&mut self, _: f64, _: f64, frame: &mut BreakoutFrame) {
        if !(self.is_charging && self.traits.quirks.has(Quirk::AimFixedOnPress)) {
            self.pointer = Painter(self).place_under(frame.mouse());
        }
    }

    fn mouse_pressed(&mut self, _: MouseButton, frame: &mut BreakoutFrame) {
        match self.phase {
            _ if self.shows_title => {}
            Phase::InHand if !self.traits.controls.places_on_release => self.put_down(frame),
            Phase::Aiming if self.traits.has(ShootsOnPress) => {
                self.charge = 0.4;
                self.shoot();
            }
            Phase::Aiming => self.is_charging = true,
            Phase::Rolling => {
                self.is_charging = self.traits.has(ShootsWhileMoving)
                    || (self.traits.has(ShootsWhileRedRolls) && !self.balls[0].rolls())
            }
            _ => {}
        }
    }

    fn mouse_released(&mut self, _: MouseButton, frame: &mut BreakoutFrame) {
        if self.is_charging {
            self.shoot();
        } else if self.phase == Phase::InHand && self.traits.controls.places_on_release {
            self.put_down(frame);
        }
    }

    fn step(&mut self, frame: &mut BreakoutFrame) {
        let seconds = frame.seconds_per_tick();
        self.since_pot += seconds;
        if self.is_charging {
            let time = if self.traits.has(ChargesByTicks) {
                1.0 / 60.0
            } else {
                seconds
            };
            self.charge += time / self.traits.controls.seconds_to_charge;
        }
        if let Some(accumulator) = self.traits.accumulator
            && accumulator.never_rests
            && self.phase != Phase::Rolling
        {
            self.spare_seconds = (self.spare_seconds + seconds) % accumulator.seconds();
        }
        match &mut self.phase {
            Phase::Striking(left, _) | Phase::Judging(left) if *left > 0.0 => *left -= seconds,
            Phase::Striking(_, velocity) => {
                self.balls[0].velocity = *velocity;
                self.roll(seconds);
            }
            Phase::Rolling => self.roll(seconds),
            Phase::Judging(_) => self.judge(frame),
            Phase::InHand | Phase::Aiming => {}
        }
    }

    fn paint(&self, g: &mut Graphics2D) {
        Painter(self).paint(g);
    }

    fn is_game_over(&self) -> bool {
        self.umpire.board.outcome.is_some()
    }

    fn inspect(&self, state: &mut GameState) {
        state.add_entity("table", Painter(self).get_table_area(), Color::GREEN);
        for ball in self.balls.iter().filter(|ball| !ball.is_down) {
            let bounds = Rectangle2D::new(ball.at.x, ball.at.y, 0.0, 0.0).grown(BALL_RADIUS);
            state
                .add_entity(ball.kind.name(), bounds, Color::WHITE)
                .set_velocity(ball.velocity.x, ball.velocity.y);
        }
        let board = &self.umpire.board;
        let pairs = [
            (["score 1", "score 2"], board.scores),
            (["break 1", "break 2"], board.breaks),
            (["highest 1", "highest 2"], board.highest_breaks),
        ];
        for (name, value) in pairs
            .into_iter()
            .flat_map(|(names, values)| names.into_iter().zip(values))
        {
            state.set_value(name, value.into());
        }
        state.set_value("striker", board.striker as f64 + 1.0);
        let ball_on = match board.ball_on {
            BallOn::AnyColour => 0,
            BallOn::Red => 1,
            BallOn::InOrder(colour) => colour.value(),
        };
        state.set_value("ball on", ball_on.into());
    }

    fn apply_edit(&mut self, edit: &StateEdit) {
        let mut listed =
            (self.balls.iter_mut()).filter(|ball| !ball.is_down && ball.kind.name() == edit.kind);
        if let Some(ball) = listed.nth(edit.index) {
            ball.at = Vector2D::new(edit.x + BALL_RADIUS, edit.y + BALL_RADIUS);
            ball.velocity = Vector2D::new(edit.dx, edit.dy);
        }
    }
}
