//! Hitting blocks, up to a whole board, and what follows the last.

use super::bounces::bounce_off_wall;
use super::flight::{Flight, measure_flight, serve_again};
use crate::game::{PAUSE_SECONDS, is_on_paddle, start_game};
use breakout_harness::ball_game::{BALL, BallRun, BlockShot, Hit};
use breakout_harness::{Axis, Entity, Examiner, Objection, Side, Snapshot, Vector};
use std::rc::Rc;

/// Blocks whose tops are closer than this, in pixels, are in one row.
pub const ROW_TOLERANCE: f64 = 1.01;

/// Clearing gives up after so many hits in a row that remove nothing.
pub const MAX_FUTILE_HIT_COUNT: usize = 4;

/// The most blocks that are removed to make room beside or above another.
const MAX_EXPOSING_HIT_COUNT: usize = 24;

/// One hit, with the board before and the game after.
pub struct Strike {
    /// The hit.
    pub hit: Hit,
    /// The blocks before it.
    pub blocks: Vec<Entity>,
    /// The game once a block had gone, or should have.
    pub after: Snapshot,
    /// Whether the ball took the board's last block, and so may have been put somewhere else.
    pub is_last: bool,
    /// Whether the ball came so near a side wall that this may have turned it.
    pub is_near_wall: bool,
}

/// How the clearing of a board ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    /// The last block went.
    Cleared,
    /// New blocks came before that.
    RefilledEarly,
    /// Some blocks could not be removed.
    Stuck,
}

/// The clearing of one board.
pub struct Clearing {
    /// The game before it.
    pub start: Snapshot,
    /// Every hit.
    pub strikes: Vec<Strike>,
    /// How it ended.
    pub outcome: Outcome,
    /// The game once it was over, or had a new board, or had paused for too long.
    pub end: Snapshot,
    /// The blocks at `end`.
    pub end_block_count: usize,
    /// The ball's flight on the new board, if there is one.
    pub flight: Option<Flight>,
    /// Whether that ball waited for a click.
    pub was_served: bool,
}

/// Whether two blocks are in one row.
pub fn is_same_row(a: &Entity, b: &Entity) -> bool {
    (a.bounds.y - b.bounds.y).abs() < ROW_TOLERANCE
}

/// `blocks` in rows, from the top.
pub fn group_rows(blocks: &[Entity]) -> Vec<Vec<Entity>> {
    let mut blocks = blocks.to_vec();
    blocks.sort_by(|a, b| a.bounds.y.total_cmp(&b.bounds.y));
    blocks
        .chunk_by(is_same_row)
        .map(<[Entity]>::to_vec)
        .collect()
}

/// A shot at the block with the least `get_cost` that can be reached, from below if possible.
pub fn find_easy_shot(game: &BallRun, get_cost: impl Fn(&Entity) -> f64) -> Option<BlockShot> {
    find_aimed_shot(game, &[Side::Bottom], &get_cost).or_else(|| game.find_cheapest_shot(get_cost))
}

/// A shot through one of `faces` of the block with the least `get_cost`, which touches no block of
/// infinite cost. Where it can, it heads for the board's middle, away from the walls.
pub fn find_aimed_shot(
    game: &BallRun,
    faces: &[Side],
    get_cost: impl Fn(&Entity) -> f64,
) -> Option<BlockShot> {
    let mut costs: Vec<(f64, Entity)> = (game.blocks().into_iter())
        .map(|block| (get_cost(&block), block))
        .collect();
    costs.retain(|(cost, _)| cost.is_finite());
    costs.sort_by(|a, b| a.0.total_cmp(&b.0));
    costs.iter().find_map(|(_, block)| {
        let inward = 1.0_f64.copysign(game.layout.play_area.center().x - block.center().x);
        let approaches = faces
            .iter()
            .flat_map(|&face| [(face, inward), (face, -inward)]);
        let mut shots =
            approaches.filter_map(|(face, sign)| aim_through_face(game, block, face, sign));
        shots.find(|shot| shot.touched.iter().all(|other| get_cost(other).is_finite()))
    })
}

/// A shot at the middle of the lowest row.
pub fn aim_at_central_block(game: &BallRun) -> Result<BlockShot, Objection> {
    let area = game.layout.play_area;
    let shot = find_easy_shot(game, |block| {
        (block.center().x - area.center().x).abs() / area.width - block.bounds.y
    });
    shot.map_or_else(|| game.aim_at_lowest_block(), Ok)
}

/// Carries out `shot`.
pub fn strike_block(game: &mut BallRun, shot: BlockShot) -> Result<Strike, Objection> {
    let blocks = game.blocks();
    let hit = game.hit_block(shot)?;
    let area = game.layout.play_area;
    let is_near_wall = hit.end.entity(BALL).is_some_and(|ball| {
        let reach = game.grow_by_step(&ball);
        ball.velocity.x * hit.shot.velocity.x < 0.0
            && (reach.x < area.x || reach.right() > area.right())
    });
    let is_last =
        game.blocks().is_empty() || hit.is_refilled && blocks.len() == hit.shot.touched.len();
    Ok(Strike {
        hit,
        blocks,
        after: game.now().clone(),
        is_last,
        is_near_wall,
    })
}

/// The clearing of a new game's board.
pub fn clear_first_board(examiner: &mut Examiner) -> Result<Rc<Clearing>, Objection> {
    examiner.once(|examiner| clear_board(&mut start_game(examiner)?))
}

/// Hits one column, so that every row is tried early, and then the rest from the bottom up.
pub fn clear_board(game: &mut BallRun) -> Result<Clearing, Objection> {
    let start = game.run.inspect()?;
    game.update_layout();
    let column_x = game.aim_at_lowest_block()?.target.center().x;
    let get_cost = |block: &Entity| {
        let is_in_column = block.bounds.contains(column_x, block.center().y);
        -block.bounds.y
            - if is_in_column {
                start.bounds().height
            } else {
                0.0
            }
    };
    let (mut strikes, mut futile_hit_count) = (Vec::new(), 0);
    let outcome = loop {
        let Some(shot) =
            find_easy_shot(game, get_cost).filter(|_| futile_hit_count < MAX_FUTILE_HIT_COUNT)
        else {
            break Outcome::Stuck;
        };
        let strike = strikes.push_mut(strike_block(game, shot)?);
        futile_hit_count = if game.blocks().len() < strike.blocks.len() {
            0
        } else {
            futile_hit_count + 1
        };
        if strike.is_last {
            break Outcome::Cleared;
        } else if strike.hit.is_refilled {
            break Outcome::RefilledEarly;
        }
    };
    let has_ended = |game: &BallRun| game.now().is_over() && !start.is_over();
    for _ in 0..game.run.ticks_in(PAUSE_SECONDS) {
        if has_ended(game) || !game.blocks().is_empty() {
            break;
        }
        game.park(1)?;
    }
    let (end, end_block_count) = (game.now().clone(), game.blocks().len());
    let (mut flight, mut was_served) = (None, false);
    if outcome == Outcome::Cleared && end_block_count > 0 {
        was_served = !wait_for_unserved_flight(game)?;
        if serve_again(game)? {
            game.update_layout();
            flight = Some(measure_flight(game)?);
        }
    }
    Ok(Clearing {
        start,
        strikes,
        outcome,
        end,
        end_block_count,
        flight,
        was_served,
    })
}

/// Waits out any pause. Returns whether the ball then flies with no click.
fn wait_for_unserved_flight(game: &mut BallRun) -> Result<bool, Objection> {
    const STRIDE: usize = 6;
    let get_y = |snapshot: &Snapshot| snapshot.entity(BALL).map(|ball| ball.bounds.y);
    for _ in 0..game.run.ticks_in(PAUSE_SECONDS).div_ceil(STRIDE) {
        let y = get_y(game.now());
        game.queue_dismissal();
        let snapshot = game.run.skip(STRIDE).inspect()?;
        if y.is_some()
            && get_y(&snapshot).is_some_and(|new_y| Some(new_y) != y)
            && !is_on_paddle(&snapshot)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Hits on blocks' tops and sides, by a rising and a falling ball, as far as the board has room.
pub fn strike_other_faces(examiner: &mut Examiner) -> Result<Rc<Vec<Strike>>, Objection> {
    examiner.once(|examiner| {
        let top_bounce = bounce_off_wall(&mut start_game(examiner)?, Side::Top, 0.5, 1.0);
        let mut game = start_game(examiner)?;
        if let Ok(Some(bounce)) = top_bounce {
            let ceiling = bounce.before.bounds.y.max(0.0) + 2.0 * game.step().y;
            let area = &mut game.layout.play_area;
            let headroom = (area.y - ceiling).max(0.0);
            (area.y, area.height) = (area.y - headroom, area.height + headroom);
        }
        let mut approaches = vec![
            (Side::Top, 1.0),
            (Side::Left, -1.0),
            (Side::Right, -1.0),
            (Side::Left, 1.0),
            (Side::Right, 1.0),
        ];
        let (mut strikes, middle) = (Vec::new(), game.layout.play_area.center().x);
        for _ in 0..MAX_EXPOSING_HIT_COUNT {
            let blocks = game.blocks();
            let mut shots = (approaches.iter().enumerate()).filter_map(|(index, &(face, sign))| {
                Some((
                    index,
                    blocks.iter().find_map(|block| {
                        aim_through_face(&game, block, face, sign)
                            .filter(|shot| shot.touched.len() == 1)
                    })?,
                ))
            });
            let shot = match shots.next() {
                Some((index, shot)) => {
                    approaches.remove(index);
                    Some(shot)
                }
                None => find_easy_shot(&game, |block| {
                    (block.center().x - middle).abs() - block.bounds.y / 100.0
                }),
            };
            let Some(shot) = shot.filter(|_| blocks.len() > 2) else {
                break;
            };
            let strike = strikes.push_mut(strike_block(&mut game, shot)?);
            if approaches.is_empty() || strike.hit.removed.is_empty() || strike.hit.is_refilled {
                break;
            }
        }
        Ok(strikes)
    })
}

/// A shot whose ball's middle goes through the middle of `face`, since a game may test that point alone.
pub fn aim_through_face(
    game: &BallRun,
    block: &Entity,
    face: Side,
    sign: f64,
) -> Option<BlockShot> {
    let (ball, across, along) = (game.ball().ok()?, face.axis(), face.axis().other());
    let remaining = across.size_of(&ball.bounds) / 2.0 - game.choose_contact_depth(&ball, block);
    let slope: Vector = game.step() * (1.0 / game.step().along(across));
    let position = block.center().along(along) - sign * remaining * slope.along(along);
    let shot = game.aim_shot(block, face, position, sign)?;
    let is_as_aimed = (Vector::from(shot.contact.center()).along(along) - position).abs() < 0.01;
    // The top wall must not turn the ball before its middle is in the block.
    let top = block.center().y - ball.bounds.height / 2.0 - 2.0 * game.step().y;
    let has_headroom = across == Axis::Y || sign > 0.0 || top >= game.layout.play_area.y;
    (is_as_aimed && has_headroom).then_some(shot)
}
