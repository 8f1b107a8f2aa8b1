//! Repainting only what changed gives exactly the pixels of repainting everything.

use crate::{blank, seeded};
use breakout_framework::engine::{DrawCommand, Drawing, Font, Gradient, Styled, Transform};
use breakout_framework::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::assert_matches;

const SIDE: u32 = 150;

fn point() -> impl Strategy<Value = Point2D> {
    (-40.0..170.0, -40.0..170.0).prop_map(|(x, y)| Point2D::new(x, y))
}

fn area() -> impl Strategy<Value = Rectangle2D> {
    let side = || prop_oneof![5 => -2.0..40.0, 1 => 0.0..400.0, 1 => Just(0.0)];
    (point(), side(), side())
        .prop_map(|(at, width, height)| Rectangle2D::new(at.x, at.y, width, height))
}

fn figure() -> impl Strategy<Value = Figure> {
    prop_oneof![
        area().prop_map(Figure::Rectangle),
        area().prop_map(|bounds| Ellipse2D { bounds }.figure()),
        (area(), 0.0..30.0)
            .prop_map(|(bounds, radius)| RoundRectangle2D::new(bounds, radius).figure()),
        (area(), -400.0..400.0, -400.0..400.0)
            .prop_map(|(bounds, start, sweep)| Arc2D::new(bounds, start, sweep).figure()),
        (point(), point()).prop_map(|(from, to)| Line2D { from, to }.figure()),
        vec(point(), 0..6).prop_map(|points| Polygon2D { points }.figure()),
    ]
}

fn style() -> impl Strategy<Value = Styled> {
    let degrees = prop_oneof![-400.0..400.0, select(&[0.0, 90.0, 180.0][..])];
    let factor = || prop_oneof![-3.0..3.0, select(&[1.0, -1.0, 0.0, 1e-9, 1e5][..])];
    let transform = (point(), degrees, factor(), factor()).prop_map(|(at, degrees, sx, sy)| {
        Transform::from_translation(at.x, at.y)
            .compose(&Transform::from_rotation(degrees))
            .compose(&Transform::from_scale(sx, sy))
    });
    let gradient = (point(), point()).prop_map(|(from, to)| Gradient {
        from,
        from_color: Color::RED,
        to,
        to_color: Color::BLUE.with_alpha(90),
    });
    let region = (-2.0..6.0, -2.0..6.0, 0.0..9.0)
        .prop_map(|(x, y, side)| Rectangle2D::new(x, y, side, side));
    (
        prop_oneof![4 => transform, 1 => Just(Transform::IDENTITY)],
        proptest::option::of(gradient),
        proptest::option::of(region),
    )
        .prop_map(|(transform, gradient, region)| Styled {
            base: Drawing::Fill(Rectangle2D::default().figure()),
            transform,
            gradient,
            region,
        })
}

fn command() -> impl Strategy<Value = DrawCommand> {
    let font = (4.0..60.0, any::<bool>()).prop_map(|(size, bold)| Font { size, bold });
    let words = select(&["Score: 10", "jÅf\u{301}ǻ_Ж", "漢"][..]).prop_map(str::to_owned);
    let image = select(&["rgb.png", "sprites/half-clear.png"][..]).prop_map(str::to_owned);
    let drawing = prop_oneof![
        3 => figure().prop_map(Drawing::Fill),
        3 => (figure(), 0.0..12.0).prop_map(|(figure, line_width)| Drawing::Stroke { figure, line_width }),
        1 => (words, point(), font).prop_map(|(text, at, font)| Drawing::Text { text, at, font }),
        1 => (image, area()).prop_map(|(file_name, area)| Drawing::Image { file_name, area }),
    ];
    let drawing = (drawing, proptest::option::of(style())).prop_map(|(base, style)| match style {
        Some(styled) => Drawing::Styled(Box::new(Styled { base, ..styled })),
        None => base,
    });
    let color = (any::<[u8; 3]>(), prop_oneof![Just(255), any::<u8>()]);
    (drawing, color).prop_map(|(drawing, ([red, green, blue], alpha))| DrawCommand {
        drawing,
        color: Color::rgba(red, green, blue, alpha),
    })
}

fn edit(list: &mut Vec<DrawCommand>, (kind, a, b, command): (u8, Index, Index, DrawCommand)) {
    if list.is_empty() {
        return list.push(command);
    }
    let (a, b) = (a.index(list.len()), b.index(list.len()));
    match kind {
        0 => list.insert(a, command),
        1 => list.insert(a, list[b].clone()),
        2 => _ = list.remove(a),
        3 => list.swap(a, b),
        4 => list[a].color = command.color,
        5 => _ = list.drain(a.min(b)..a.max(b)),
        _ => list[a] = command,
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_edits_give_the_pixels_of_a_fresh_canvas(
        mut list in vec(command(), 0..30),
        frames in vec(vec((0..8u8, any::<Index>(), any::<Index>(), command()), 0..4), 5),
        scale in select(&[1.0, 1.25, 2.0][..]),
    ) {
        let mut kept = blank(SIDE, scale);
        // What a window would show, if it copied only the parts that `draw` names.
        let mut shown = kept.pixels().to_vec();
        for edits in frames {
            edits.into_iter().for_each(|change| edit(&mut list, change));
            for part in kept.draw(Color::GRAY, &list).to_vec() {
                for y in part.top..part.bottom {
                    let start = (y * kept.width() as i32 + part.left) as usize;
                    let row = start..start + part.width() as usize;
                    shown[row.clone()].copy_from_slice(&kept.pixels()[row]);
                }
            }
            let mut fresh = blank(SIDE, scale);
            fresh.draw(Color::GRAY, &list);
            prop_assert!(kept.pixels() == fresh.pixels() && shown == fresh.pixels());
        }
    }
}

fn dots(shift: f64, count: u32) -> Vec<DrawCommand> {
    let mut g = Graphics2D::new(0.0, 0.0);
    for index in 0..count {
        let (x, y) = (f64::from(index % 10 * 90), f64::from(index / 10 * 90));
        g.fill(&Ellipse2D::new(x + shift, y, 8.0, 8.0));
    }
    g.commands().to_vec()
}

#[test]
fn more_changes_than_parts_are_all_repainted() {
    let (mut kept, mut fresh) = (blank(900, 1.0), blank(900, 1.0));
    kept.draw(Color::WHITE, &dots(0.0, 100));
    kept.draw(Color::WHITE, &dots(3.0, 100));
    fresh.draw(Color::WHITE, &dots(3.0, 100));
    assert!(kept.pixels() == fresh.pixels());
}

#[test]
fn only_what_changed_is_repainted() {
    let (mut canvas, mut list) = (blank(900, 1.0), dots(0.0, 100));
    canvas.draw(Color::WHITE, &list);
    assert_eq!(canvas.draw(Color::WHITE, &list), []);
    list.remove(33);
    let parts = canvas.draw(Color::WHITE, &list);
    assert_matches!(parts, [part] if part.width() < 16 && part.height() < 16);
    assert_eq!(canvas.draw(Color::BLUE, &list)[0].width(), 900);
}
