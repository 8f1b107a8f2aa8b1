//! `zones`: the paddle's three zones steer the ball.

use super::start::BALL_SETS_OFF;
use super::{id, paddle_bounce};
use crate::game::{SPEED, describe_turn, fail_at, is_same_speed, round_number, start_game};
use crate::scenarios::fall::{land_ball, move_paddle};
use breakout_harness::ball_game::{BALL, BallRun, PADDLE};
use breakout_harness::{Check, Objection, Vector, Verdict};

const END_SPEED: f64 = 5.0; //= {{ zone_speed }}
const MIN_ZONE_SHARE: f64 = 0.2;

/// How much narrower than its share a zone may measure, in pixels.
const WIDTH_TOLERANCE: f64 = 1.0;
const BISECTION_COUNT: usize = 5;

const WRONG_COMPARISON: &str =
    "Compare the middle of the ball with the paddle's own left edge and width.";

/// On level 1.
pub const ZONES_STEER: Check = Check::new(
    id::ZONES,
    //= {{ zone_speed }}
    "The paddle's ends set dx to -5 and 5, and its middle keeps the direction at 2",
    |examiner| require_zones(&mut start_game(examiner)?, 0.5, 1.0),
)
.requires(&[BALL_SETS_OFF, paddle_bounce::TOP_TURNS]);

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Zone {
    Left,
    Middle,
    Right,
}

/// Lands balls on the paddle, and tells the zone from what each does.
struct ZoneProbe<'a, 'b> {
    game: &'a mut BallRun<'b>,
    /// The most that the level may multiply the zones' speeds by.
    max_factor: f64,
    /// The `dy` that the paddle's middle gives, which is `paddle-bounce`'s to judge.
    rising_dy: f64,
}

/// Moves the paddle `position` of the way across the board, and requires three zones that are wide
/// enough, for slow and fast balls from both sides. Their speeds may have grown by `max_factor`.
pub fn require_zones(game: &mut BallRun, position: f64, max_factor: f64) -> Verdict {
    let (width, speed) = (move_paddle(game, position)?.bounds.width, game.heading.x);
    game.run.set_claims_panics(true);
    let rising_dy = land_ball(game, 0.5, speed)?.map_or(-game.heading.y, |velocity| velocity.y);
    let mut probe = ZoneProbe {
        game,
        max_factor,
        rising_dy,
    };
    // A game may test half a step before or after the landing, which cancels between the directions.
    let (rightward, leftward) = (probe.find_borders(speed)?, probe.find_borders(-speed)?);
    let [left, right] = [0, 1].map(|index| rightward[index].midpoint(leftward[index]));
    for (zone, name, start, end) in [
        (Zone::Left, "left", 0.0, left),
        (Zone::Middle, "middle", left, right),
        (Zone::Right, "right", right, 1.0),
    ] {
        if (end - start) * width < MIN_ZONE_SHARE * width - WIDTH_TOLERANCE {
            let happened = format!("The {name} zone is {:.0}% of it.", 100.0 * (end - start));
            return Err(fail_at(
                probe.game.now(),
                PADDLE,
                "Each zone is at least a fifth of the paddle's width.",
                happened,
            )
            .because(WRONG_COMPARISON)
            .into());
        }
        for dx in [END_SPEED, -END_SPEED] {
            probe.find_zone(f64::midpoint(start, end), dx, &[zone])?;
        }
    }
    Ok(())
}

impl ZoneProbe<'_, '_> {
    /// Where the middle zone starts and ends, as fractions of the paddle, for a ball with `dx`.
    fn find_borders(&mut self, dx: f64) -> Result<[f64; 2], Objection> {
        const ALL: [Zone; 3] = [Zone::Left, Zone::Middle, Zone::Right];
        let mut zones = vec![self.find_zone(0.1, dx, &[Zone::Left])?];
        self.find_zone(0.9, dx, &[Zone::Right])?;
        for tenth in 2..=8 {
            let previous = zones[zones.len() - 1];
            zones.push(self.find_zone(f64::from(tenth) / 10.0, dx, &ALL[previous as usize..])?);
        }
        let mut borders = [0.0; 2];
        for (border, zone) in borders.iter_mut().zip([Zone::Left, Zone::Middle]) {
            let mut low = zones.partition_point(|found| *found <= zone) as f64 / 10.0;
            let mut high = low + 0.1;
            for _ in 0..BISECTION_COUNT {
                let middle = low.midpoint(high);
                *(if self.find_zone(middle, dx, &ALL)? <= zone {
                    &mut low
                } else {
                    &mut high
                }) = middle;
            }
            *border = low.midpoint(high);
        }
        Ok(borders)
    }

    /// The zone `fraction` of the way along the paddle, which must be one of `allowed`.
    fn find_zone(&mut self, fraction: f64, dx: f64, allowed: &[Zone]) -> Result<Zone, Objection> {
        let before = Vector::new(dx, self.game.heading.y);
        let after = land_ball(self.game, fraction, dx)?;
        let get_dx = |zone: &Zone| match zone {
            Zone::Left => -END_SPEED,
            Zone::Middle => SPEED.copysign(dx),
            Zone::Right => END_SPEED,
        };
        let is_match = |zone: &&Zone, after: Vector| {
            // A game that serves at the wrong speed has already lost marks for that.
            let is_serve_speed =
                **zone == Zone::Middle && is_same_speed(after.x, self.game.heading.x.copysign(dx));
            let is_in_range = (0.995..=self.max_factor + 0.005).contains(&(after.x / get_dx(zone)));
            (is_in_range || is_serve_speed) && is_same_speed(after.y, self.rising_dy)
        };
        if let Some(zone) =
            after.and_then(|after| allowed.iter().find(|zone| is_match(zone, after)))
        {
            return Ok(*zone);
        }
        let speeds: Vec<String> = allowed
            .iter()
            .map(|zone| round_number(get_dx(zone)).to_string())
            .collect();
        let location = format!("{:.0}% of the way along the paddle", 100.0 * fraction);
        let expected = format!(
            "{location}, this ball's dx becomes {}, and it goes up at the same speed.",
            speeds.join(" or ")
        );
        let happened = after.map_or("The ball did not bounce.".to_owned(), |after| {
            describe_turn("There", before, after)
        });
        Err(fail_at(self.game.now(), BALL, expected, happened)
            .because(WRONG_COMPARISON)
            .into())
    }
}
