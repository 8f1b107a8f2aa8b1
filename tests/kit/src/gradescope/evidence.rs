//! A failure as Gradescope shows it: the words, a picture, and a replay to paste.

use crate::assessment::{Exhibit, Film};
use anyhow::Result;
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use breakout_framework::render::{Assets, Canvas};
use std::path::Path;

/// Gradescope cuts the middle out of an output of more than 100,000 characters.
pub const LONGEST_OUTPUT: usize = 99_000;

/// The longest sides to try for a picture, until one fits.
const SIDES: [f64; 4] = [640.0, 480.0, 320.0, 200.0];

#[derive(Template)]
#[template(path = "gradescope.html")]
struct Failure<'a> {
    exhibit: &'a Exhibit,
    replay: Option<&'a str>,
    /// The value for `--last`.
    last_seconds: u64,
    /// A PNG file, in Base64.
    picture: Option<String>,
}

/// The HTML for one failure. Where not all of it fits, the picture shrinks and then goes.
pub fn html(exhibit: &Exhibit, assets: &Path) -> Result<String> {
    let moment = exhibit.moment.as_ref();
    let mut failure = Failure {
        exhibit,
        replay: moment.map(|moment| moment.replay.as_str()),
        last_seconds: moment.map_or(0, |moment| moment.film.count_last_seconds()),
        picture: None,
    };
    if failure.render()?.len() > LONGEST_OUTPUT {
        failure.replay = None;
    }
    let without_picture = failure.render()?;
    let Some(moment) = moment.filter(|_| without_picture.len() <= LONGEST_OUTPUT) else {
        return Ok(without_picture.chars().take(LONGEST_OUTPUT).collect());
    };
    for side in SIDES {
        failure.picture = Some(picture(&moment.film, side, assets));
        let html = failure.render()?;
        if html.len() <= LONGEST_OUTPUT {
            return Ok(html);
        }
    }
    Ok(without_picture)
}

fn picture(film: &Film, longest_side: f64, assets: &Path) -> String {
    let scale = (longest_side / film.width.max(film.height)).min(1.0);
    let canvas = Canvas::new(film.width as u32, film.height as u32, scale);
    let mut canvas = canvas.with_assets(Assets::in_folder(assets));
    canvas.draw(film.background, &film.marked_picture());
    BASE64_STANDARD.encode(canvas.png())
}
