//! Writes the results of a made-up class for `.ci/checks/report`: `awkward_class FOLDER [SIZE]`.

#[path = "../tests/kit/results/fixture.rs"]
mod fixture;

use anyhow::{Context, Result};
use breakout_framework::render::{Assets, Canvas};
use breakout_framework::{Color, Graphics2D, Rectangle2D};
use breakout_kit::assessment::{Assessment, BuildFailure, Class, Identity, Outcome};
use breakout_kit::{files, results};
use fixture::{AWKWARD, add_check, broken, faulty, perfect};
use std::path::{Path, PathBuf};

/// Each assessment is made when it is asked for, as a graded folder would load it.
struct AwkwardClass {
    identities: Vec<Identity>,
    folder: PathBuf,
}

impl Class for AwkwardClass {
    fn identities(&self) -> Vec<&Identity> {
        self.identities.iter().collect()
    }

    fn load(&self, index: usize) -> Result<Assessment> {
        let mut one = member(index);
        one.folder = Some(self.folder.clone());
        Ok(one)
    }
}

fn member(index: usize) -> Assessment {
    let id = format!("student-{}", index + 1);
    let mut one = match index {
        0 | 1 | 4 => perfect(&id),
        2 => broken(&id, AWKWARD),
        3 => faulty(&id, AWKWARD),
        _ => faulty(&id, "Look at `ball.rs`."),
    };
    match index {
        1 => {
            let outcome = Outcome::Undecided(AWKWARD.into());
            add_check(&mut one.findings.rules[1], AWKWARD, None, outcome);
        }
        3 => (one.identity.name, one.identity.late) = (AWKWARD.into(), true),
        4 => {
            let (summary, messages) = (AWKWARD.into(), AWKWARD.into());
            one.findings.rules[..3].clone_from_slice(&broken(&id, "No build.").findings.rules[..3]);
            one.findings.build_failure = Some(BuildFailure { summary, messages });
        }
        6 => one.identity.name = "Łukasz Øberg".into(),
        _ => {}
    }
    one
}

/// The game's image, and the framework's own picture of the failure, to compare the page with.
fn write_pictures(folder: &Path) -> Result<()> {
    let mut g = Graphics2D::new(160.0, 80.0);
    g.fill(&Rectangle2D::new(0.0, 0.0, 60.0, 30.0));
    let mut tile = Canvas::new(160, 80, 1.0);
    tile.draw(Color::GREEN, g.commands());
    files::write(&folder.join("assets/tile.png"), tile.png())?;
    let film = fixture::film("Look at `ball.rs`.");
    let assets = Assets::in_folder(folder.join("assets"));
    let mut canvas = Canvas::new(640, 480, 1.0).with_assets(assets);
    canvas.draw(film.background, &film.marked_picture());
    files::write(&folder.join("expected.png"), canvas.png())
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().context("name a folder")?);
    let size = arguments.next().map_or(Ok(12), |text| text.parse())?;
    write_pictures(&folder)?;
    files::write(&folder.join("awkward.txt"), AWKWARD)?;
    let identities = (0..size).map(|index| member(index).identity).collect();
    let class = AwkwardClass { identities, folder };
    println!(
        "{}",
        results::write(&class.folder, &fixture::rubric(""), &class)?
    );
    Ok(())
}
