//! Where things are in a game, and so where the ball can safely be put.

use crate::entity::Entity;
use crate::geometry::intersect;
use breakout_framework::Rectangle2D;

/// The regions of a board, in the model's units. The walls may be anywhere from
/// [`reach`](Self::reach) out to [`field`](Self::field).
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The most that the ball may fly in.
    pub field: Rectangle2D,
    /// The blocks and all that is between them and the paddle.
    pub play_area: Rectangle2D,
    /// How far out the ball must be able to get: to the outermost blocks' middles, and the paddle.
    pub reach: Rectangle2D,
    /// A band across the play area with no block or paddle in it.
    pub open_area: Rectangle2D,
}

impl Layout {
    /// The regions for these entities. With no blocks, the middle of the field stands in for them.
    pub fn new(
        field: Rectangle2D,
        ball: &Entity,
        paddle: Option<Entity>,
        blocks: &[Entity],
    ) -> Layout {
        let middle = ball
            .bounds_at(field.center().into())
            .grown(ball.bounds.width);
        let paddle = paddle
            .map(|paddle| paddle.bounds)
            .filter(|paddle| paddle.intersects(&field));
        let paddle_top = paddle.map(|paddle| Rectangle2D::new(middle.x, paddle.y, 0.0, 0.0));
        let base = paddle_top.map_or(middle, |top| middle.union(&top));
        let enclose = |get_area: fn(&Entity) -> Rectangle2D| {
            intersect(
                &blocks
                    .iter()
                    .fold(base, |all, block| all.union(&get_area(block))),
                &field,
            )
        };
        let play_area = enclose(|block| block.bounds);
        let obstacles = blocks.iter().map(|block| block.bounds).chain(paddle);
        Layout {
            field,
            play_area,
            reach: enclose(|block| Rectangle2D::new(block.center().x, block.center().y, 0.0, 0.0)),
            open_area: find_tallest_gap(&play_area, obstacles.collect()),
        }
    }
}

fn find_tallest_gap(area: &Rectangle2D, mut obstacles: Vec<Rectangle2D>) -> Rectangle2D {
    obstacles.push(Rectangle2D {
        y: area.bottom(),
        ..*area
    });
    obstacles.sort_by(|a, b| a.y.total_cmp(&b.y));
    let (mut top, mut tallest) = (
        area.y,
        Rectangle2D {
            height: 0.0,
            ..*area
        },
    );
    for obstacle in obstacles {
        let height = obstacle.y.min(area.bottom()) - top;
        if height > tallest.height {
            (tallest.y, tallest.height) = (top, height);
        }
        top = top.max(obstacle.bottom());
    }
    tallest
}
