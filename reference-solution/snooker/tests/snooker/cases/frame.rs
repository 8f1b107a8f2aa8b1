//! A frame in which shots are described, not played.

use snooker::view::{Outcome, Scoreboard};
use snooker::{BallOn, GameManager, Kind, PlacedBall, Shot, Vector2D, referee, table};

/// Player 1, who strikes first in every case.
pub const A: usize = 0;
pub const B: usize = 1;

pub struct Frame {
    pub manager: GameManager,
    standing: Vec<PlacedBall>,
    before: Scoreboard,
    spotted: Vec<PlacedBall>,
    in_hand: bool,
}

impl Frame {
    pub fn new(lines: &str) -> Frame {
        let position = crate::position(lines);
        let mut frame = Frame {
            manager: GameManager::new(&position),
            standing: position.balls,
            before: Scoreboard::default(),
            spotted: Vec::new(),
            in_hand: false,
        };
        frame.leave_cue_ball(position.cue_ball.unwrap_or(Vector2D::new(2000.0, 600.0)));
        frame
    }

    fn leave_cue_ball(&mut self, place: Vector2D) {
        let kind = Kind::Cue;
        self.standing.retain(|ball| ball.kind != kind);
        self.standing.push(PlacedBall { kind, place });
    }

    pub fn nominate(&mut self, kind: Kind) -> &mut Frame {
        self.manager.nominate(Some(kind));
        self
    }

    pub fn free_ball(&mut self, kind: Kind) -> &mut Frame {
        self.manager.award_free_ball();
        self.nominate(kind)
    }

    /// The cue ball first hits all of `hit` at once, and `potted` drop.
    pub fn shot(&mut self, hit: &[Kind], potted: &[Kind]) -> &mut Frame {
        let mut shot = Shot {
            potted: potted.to_vec(),
            ..Shot::default()
        };
        shot.note_contacts(
            &hit.iter()
                .map(|&kind| (kind, Kind::Cue))
                .collect::<Vec<_>>(),
        );
        self.finish(shot)
    }

    pub fn finish(&mut self, shot: Shot) -> &mut Frame {
        for &kind in &shot.potted {
            let index = self.standing.iter().position(|ball| ball.kind == kind);
            self.standing
                .remove(index.expect("a potted ball was on the table"));
        }
        self.before = self.manager.scoreboard();
        let arrangement = referee::settle(&mut self.manager, shot, self.standing.clone(), B);
        self.standing.extend(&arrangement.spotted);
        (self.spotted, self.in_hand) = (arrangement.spotted, arrangement.in_hand);
        if self.in_hand {
            self.leave_cue_ball(table::CUE_BALL_START);
        }
        self
    }

    /// The last shot gave these points to this player, and none to the other.
    #[track_caller]
    pub fn gives(&mut self, player: usize, points: u32) -> &mut Frame {
        let mut expected = self.before.scores;
        expected[player] += points;
        assert_eq!(self.manager.scoreboard().scores, expected);
        self
    }

    #[track_caller]
    pub fn next(&mut self, player: usize, ball_on: BallOn) -> &mut Frame {
        self.expect_turn(player, ball_on, false)
    }

    #[track_caller]
    pub fn next_in_hand(&mut self, player: usize, ball_on: BallOn) -> &mut Frame {
        self.expect_turn(player, ball_on, true)
    }

    #[track_caller]
    fn expect_turn(&mut self, player: usize, ball_on: BallOn, in_hand: bool) -> &mut Frame {
        let board = self.manager.scoreboard();
        assert_eq!(
            (board.striker, board.ball_on, self.in_hand, board.outcome),
            (player, ball_on, in_hand, None)
        );
        self
    }

    /// Exactly these colours came back, each on its own spot.
    #[track_caller]
    pub fn spots(&mut self, colours: &[Kind]) -> &mut Frame {
        assert_eq!(self.spotted.len(), colours.len(), "{:?}", self.spotted);
        for &colour in colours {
            assert_eq!(self.spotted_at(colour), spot(colour));
        }
        self
    }

    #[track_caller]
    pub fn spotted_at(&self, colour: Kind) -> Vector2D {
        let ball = self.spotted.iter().find(|ball| ball.kind == colour);
        ball.expect("the colour came back").place
    }

    #[track_caller]
    pub fn won_by(&self, player: usize, scores: [u32; 2]) {
        let board = self.manager.scoreboard();
        assert_eq!(board.outcome, Some(Outcome::Winner(player)));
        assert_eq!(board.scores, scores);
    }

    #[track_caller]
    pub fn says(&mut self, message: &str) -> &mut Frame {
        assert_eq!(self.manager.scoreboard().message, message);
        self
    }
}

pub fn spot(colour: Kind) -> Vector2D {
    table::spot(colour).unwrap()
}
