//! The Lighthouse handout's picture of the messages.

use crate::album::{Album, Outcome};
use breakout_framework::display::{Preview, Sampler};
use breakout_framework::engine::{Display, DrawCommand, Setup};
use breakout_framework::{Color, Rectangle2D};

use breakout_harness::{InProcessDriver, Run, Snapshot};
use lighthouse::Lighthouse;

const BUILDING: Display = Display {
    columns: 28,
    rows: 14,
};

pub fn make() -> Outcome {
    let album = Album::of("lighthouse");
    let mut area = Rectangle2D::new(0.0, 0.0, 280.0, 340.0);
    let mut picture = Vec::new();
    for words in ["LIGHT HOUSE", "GAME OVER", "YOU WIN"] {
        let mut game = InProcessDriver::new(Lighthouse::default);
        let moment = Run::start(&mut game, &Setup::default().with_option("text", words))?.look()?;
        picture.extend(building(&moment, &area, &format!("--text \"{words}\"")));
        area.x += area.width;
    }
    album.save(
        "messages.png",
        Rectangle2D::new(0.0, 0.0, area.x, area.height),
        Color::BLACK,
        &picture,
    )
}

fn preview() -> Preview {
    Preview::new(BUILDING, breakout_lighthouse::LOOK)
}

fn building(moment: &Snapshot, area: &Rectangle2D, caption: &str) -> Vec<DrawCommand> {
    preview().picture(
        &Sampler::new(BUILDING).pixels(moment.display()),
        area,
        caption,
    )
}
