use breakout_builder::FrameDecoder;
use breakout_framework::engine::{
    Callback, CallbackError, CallbackErrorKind, DrawCommand, Drawing, MAX_ENTITIES,
};
use breakout_framework::{Color, Figure, GameState, Point2D, Polygon2D, Rectangle2D, Settings};
use breakout_guest::wire::{
    self, DrawingDelta, FrameDelta, Piece, Reply, StateDelta, Unreadable, Wire,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn square(x: f64) -> DrawCommand {
    filled(Figure::Rectangle(Rectangle2D::new(x, 0.0, 1.0, 1.0)))
}

fn filled(figure: Figure) -> DrawCommand {
    DrawCommand {
        drawing: Drawing::Fill(figure),
        color: Color::RED,
    }
}

pub fn build_delta(picture: Vec<Piece>) -> FrameDelta {
    FrameDelta {
        width: 640,
        height: 480,
        state: StateDelta::default(),
        drawing: Some(DrawingDelta {
            picture,
            display: Vec::new(),
        }),
        panics: Vec::new(),
        is_over: false,
        message: None,
    }
}

pub fn encode_replies(replies: &[Reply]) -> Vec<u8> {
    let mut bytes = Vec::new();
    replies
        .iter()
        .for_each(|reply| wire::send(reply, &mut bytes));
    bytes
}

pub fn decode_reply(bytes: &[u8]) -> Result<Reply, Unreadable> {
    wire::receive(bytes)
}

fn conversation() -> Vec<u8> {
    let polygon = filled(Figure::Polygon(Polygon2D::new(
        &[Point2D::new(1.0, 2.0); 3],
    )));
    let error = CallbackError {
        kind: CallbackErrorKind::Panic,
        callback: Callback::Step,
        message: "ü".into(),
        location: None,
    };
    let mut state = GameState::default();
    let bounds = Rectangle2D::new(1.0, 2.0, 3.0, 4.0);
    state
        .add_entity("ball", bounds, Color::RED)
        .set_velocity(5.0, 6.0);
    state.set_value("score", 7.0);
    encode_replies(&[
        Reply::Started(Settings::default().with_display(2, 2).with_option("a", "b")),
        Reply::Seen(build_delta(vec![
            Piece::New(square(1.0)),
            Piece::New(polygon),
        ])),
        Reply::Seen(build_delta(vec![
            Piece::Kept { from: 1, count: 1 },
            Piece::New(square(2.0)),
        ])),
        Reply::Seen(FrameDelta {
            state: StateDelta::between(&GameState::default(), &state),
            drawing: None,
            panics: vec![error.clone()],
            ..build_delta(Vec::new())
        }),
        Reply::Answered(Some(vec![1.0])),
        Reply::Crashed(error),
    ])
}

pub fn get_seeded_config() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(get_seeded_config())]

    #[test]
    fn any_series_of_pictures_arrives_unchanged(pictures in vec(vec(0..6u8, 0..12), 1..5)) {
        let (mut decoder, mut old) = (FrameDecoder::default(), Vec::new());
        for picture in pictures {
            let new: Vec<_> = picture.into_iter().map(|x| square(x.into())).collect();
            let sent = encode_replies(&[Reply::Seen(build_delta(wire::changes(&old, &new)))]);
            let Ok(Reply::Seen(delta)) = decode_reply(&sent) else { panic!("it was not read") };
            prop_assert_eq!(&*decoder.decode(delta).unwrap().pictures.unwrap().window, &*new);
            old = new;
        }
    }

    #[test]
    fn damaged_replies_are_refused_or_harmless(damage in vec((any::<prop::sample::Index>(), vec(prop_oneof![Just(0xff), any::<u8>()], 1..3)), 1..4)) {
        let mut bytes = conversation();
        for (index, noise) in damage {
            let at = index.index(bytes.len() - noise.len());
            bytes[at..at + noise.len()].copy_from_slice(&noise);
        }
        let (mut rest, mut decoder) = (bytes.as_slice(), FrameDecoder::default());
        while let Ok(reply) = wire::receive(rest) {
            let length = usize::take(&mut rest).unwrap();
            rest = &rest[length..];
            let Reply::Seen(delta) = reply else { continue };
            let Ok(view) = decoder.decode(delta) else { break };
            prop_assert!((1.0..=4096.0).contains(&view.width));
            prop_assert!(view.state.entities().len() <= MAX_ENTITIES);
            let commands = view.pictures.unwrap_or_default().window;
            let mut wild = commands.iter().filter_map(|command| command.drawing.wild_number());
            prop_assert!(wild.all(f64::is_finite));
        }
    }
}

#[test]
fn a_shape_that_comes_goes_or_moves_costs_a_few_pieces() {
    let squares = |xs: &[u8]| xs.iter().map(|&x| square(x.into())).collect::<Vec<_>>();
    let old = squares(&[1, 2, 3, 4, 5, 6, 7]);
    for new in [
        &[1, 2, 4, 5, 6, 7][..],
        &[1, 2, 9, 3, 4, 5, 6, 7],
        &[1, 2, 9, 4, 5, 6, 7],
    ] {
        assert!(wire::changes(&old, &squares(new)).len() <= 3, "{new:?}");
    }
}

#[test]
fn numbers_that_are_not_finite_are_refused() {
    for number in [f64::NAN, f64::INFINITY] {
        for reply in [
            Reply::Seen(build_delta(vec![Piece::New(square(number))])),
            Reply::Answered(Some(vec![number])),
        ] {
            assert_eq!(
                decode_reply(&encode_replies(&[reply])),
                Err(Unreadable::Garbled)
            );
        }
    }
}

#[test]
fn a_small_message_cannot_ask_for_much_memory() {
    assert_eq!(
        decode_reply(&u32::MAX.to_le_bytes()),
        Err(Unreadable::TooBig)
    );
    let heavy = filled(Figure::Polygon(Polygon2D::new(&vec![
        Point2D::new(0.0, 0.0);
        50_000
    ])));
    let mut decoder = FrameDecoder::default();
    decoder
        .decode(build_delta(vec![Piece::New(heavy)]))
        .unwrap();
    let copies = vec![Piece::Kept { from: 0, count: 1 }; 1000];
    assert_eq!(decoder.decode(build_delta(copies)), Err(Unreadable::TooBig));
}
