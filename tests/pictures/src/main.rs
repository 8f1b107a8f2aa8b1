//! `cargo pictures`: makes every picture in the docs.
//!
//! The kit draws those that each `assignment.toml` describes. The modules draw the diagrams, which
//! no parameter changes.

mod air_hockey;
mod album;
mod lighthouse;
mod snooker;

use breakout_kit::course::Course;
use breakout_kit::handout::draw_pictures;

fn main() -> album::Outcome {
    air_hockey::make()?;
    lighthouse::make()?;
    snooker::make()?;
    let course = Course::default();
    for id in course.list_assignment_ids() {
        for (path, bytes) in draw_pictures(course.load_assignment(&id)?, |_| true)? {
            let path = format!("docs/assignments/{path}");
            std::fs::write(album::in_checkout(&path), bytes)?;
            println!("{path}");
        }
    }
    Ok(())
}
