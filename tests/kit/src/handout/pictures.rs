//! The pictures that `assignment.toml` describes, drawn by playing the solution.

use crate::assignments::Assignment;
use crate::confine::{BuildEnvironment, Trust};
use crate::files;
use crate::parameters::{DisplayPreview, Label, Parameters, Picture, PictureAction};
use anyhow::{Context, Result, anyhow, bail};
use breakout_builder::Job;
use breakout_framework::display::{DisplayLook, Preview, Sampler};
use breakout_framework::engine::{DrawCommand, Setup};
use breakout_framework::render::{Assets, Canvas, GifWriter, Scene, ToDo};
use breakout_framework::{Color, Ellipse2D, Graphics2D, Rectangle2D, RoundRectangle2D};
use breakout_harness::ball_game::{BALL, BLOCK, PADDLE};
use breakout_harness::{Entity, GameDriver, Run, Snapshot, Vector};
use breakout_student::submission::Files;
use std::path::Path;

const MAX_FRAME_RATE: u32 = 30;

/// The most hits that are spent on one block.
const MAX_HIT_COUNT: usize = 20;

const OUTSIDE_WINDOW: Vector = Vector::new(-1000.0, -1000.0);

/// Draws each described picture whose path `should_draw` accepts. It compiles nothing if none is.
pub fn draw_pictures(assignment: &Assignment, should_draw: impl Fn(&str) -> bool) -> Result<Files> {
    let parameters = &assignment.source.parameters;
    let mut pictures = Vec::from_iter(parameters.pictures());
    pictures.retain(|(path, _)| should_draw(path));
    if pictures.is_empty() {
        return Ok(Files::new());
    }
    let solution = assignment.reference();
    // The code is the instructor's own.
    let mut build = BuildEnvironment::open(Trust::Trusted)?.build(&Job {
        files: &solution,
        suite: assignment.suite,
        lint_arguments: &[],
    })?;
    let game = (build.game.as_mut())
        .map_err(|failure| anyhow!("cannot draw the pictures from the solution. {failure}"))?;
    // The renderer and the list of `todo!()`s read files.
    let directory = tempfile::tempdir()?;
    files::write_all(&directory.path().join("solution"), &solution)?;
    files::write_all(&directory.path().join("template"), &assignment.template())?;
    let draw = |(path, picture): (&String, &Picture)| {
        let painter = Painter {
            picture,
            parameters,
            directory: directory.path(),
        };
        let bytes = painter.draw(game, path);
        let context = || format!("cannot draw [pictures.{path:?}] of assignment.toml");
        Ok((path.clone(), bytes.with_context(context)?))
    };
    pictures.into_iter().map(draw).collect()
}

struct Painter<'a> {
    picture: &'a Picture,
    parameters: &'a Parameters,
    directory: &'a Path,
}

impl Painter<'_> {
    fn draw(&self, game: &mut dyn GameDriver, path: &str) -> Result<Vec<u8>> {
        let is_animated = match path.rsplit('.').next() {
            Some("png") => false,
            Some("gif") => true,
            _ => bail!("its name must end in .png or .gif"),
        };
        let setup = Setup {
            options: self.picture.options.clone(),
            ..Setup::seeded(self.picture.seed)
        };
        let mut run = Run::start(game, &setup)?;
        let mut frames = Vec::new();
        for (action, number) in self.picture.actions.iter().zip(1..) {
            let is_recorded = is_animated && number == self.picture.actions.len();
            frames = perform_action(&mut run, action, is_recorded)?;
        }
        if is_animated {
            return self.encode_gif(&frames);
        }
        for kind in &self.picture.hide {
            for entity in list_entities(run.now(), kind) {
                run.queue_edit(&entity, OUTSIDE_WINDOW, entity.velocity);
            }
        }
        let last = run.look()?;
        let (bounds, commands) = self.compose(&last, &frames)?;
        let mut canvas = self.create_canvas(bounds);
        canvas.draw(last.background(), &commands);
        Ok(canvas.png())
    }

    fn encode_gif(&self, frames: &[Snapshot]) -> Result<Vec<u8>> {
        let first = frames.first().context("its last action takes no time")?;
        let mut canvas = self.create_canvas(self.compose(first, &[])?.0);
        let mut gif = GifWriter::new(Vec::new(), canvas.width(), canvas.height())?;
        for [frame, next] in frames.array_windows() {
            canvas.draw(frame.background(), &self.compose(frame, &[])?.1);
            let tick_count = (next.tick() - frame.tick()) as f64;
            gif.add(&canvas, tick_count / f64::from(frame.tick_rate()))?;
        }
        Ok(gif.finish()?)
    }

    fn create_canvas(&self, bounds: Rectangle2D) -> Canvas {
        let scale = self.picture.scale.unwrap_or(1.0).clamp(0.1, 4.0);
        Canvas::new(bounds.width as u32, bounds.height as u32, scale)
            .with_assets(Assets::in_folder(self.directory.join("solution/assets")))
    }

    /// The bounds and the commands of `snapshot` with all that the picture adds to it.
    fn compose(
        &self,
        snapshot: &Snapshot,
        path: &[Snapshot],
    ) -> Result<(Rectangle2D, Vec<DrawCommand>)> {
        let mut bounds = snapshot.bounds();
        let mut g = Graphics2D::new(bounds.width, bounds.height);
        g.set_color(Color::WHITE.with_alpha(110));
        for (earlier, kind) in path.iter().zip(self.picture.trail.iter().cycle()) {
            for Vector { x, y } in list_entities(earlier, kind).iter().map(Entity::center) {
                g.fill(&Ellipse2D::circle(x, y, 2.0));
            }
        }
        for label in &self.picture.labels {
            self.paint_label(label, snapshot, &mut g)?;
        }
        let mut to_dos = Vec::new();
        if let Some(step) = self.picture.after_step {
            to_dos = ToDo::in_source(&self.directory.join("template"));
            to_dos.retain(|to_do| to_do.step > Some(step));
            to_dos.sort_by_key(|it| (it.step, it.location.clone().map(|it| (it.file, it.line))));
        }
        let scene = Scene {
            width: bounds.width as u32,
            height: bounds.height as u32,
            background: snapshot.background(),
            commands: [snapshot.commands(), g.commands()].concat(),
            is_over: snapshot.is_over(),
            ..Scene::default()
        };
        let mut commands = scene.picture(&to_dos);
        if let Some(preview) = &self.picture.display {
            let (area, display_commands) = preview_display(preview, snapshot)?;
            bounds = bounds.union(&area);
            commands.extend(display_commands);
        }
        Ok((bounds, commands))
    }

    fn paint_label(&self, label: &Label, snapshot: &Snapshot, g: &mut Graphics2D) -> Result<()> {
        let entity = find_entity(snapshot, &label.kind, label.index)?;
        let Vector { x, y } = entity.center() + to_vector(label.offset);
        let text = self.parameters.render_text(&label.text)?;
        g.set_font_size(15.0);
        let width = g.string_width(&text);
        let area = Rectangle2D::new(x - width / 2.0 - 10.0, y - 12.0, width + 20.0, 24.0);
        g.set_color(Color::WHITE);
        g.fill(&RoundRectangle2D::new(area, 12.0));
        g.set_color(Color::BLACK);
        g.draw_string(&text, x - width / 2.0, y + 5.0);
        Ok(())
    }
}

/// Returns the state at each tick or, if `is_recorded`, a painted frame at every few.
fn perform_action(
    run: &mut Run,
    action: &PictureAction,
    is_recorded: bool,
) -> Result<Vec<Snapshot>> {
    let tick_count = match *action {
        PictureAction::Wait(ticks)
        | PictureAction::Follow(ticks)
        | PictureAction::FollowWithMouse { ticks, .. } => ticks,
        PictureAction::Input(ref line) => {
            run.input(line.parse().map_err(anyhow::Error::msg)?)
                .inspect()?;
            0
        }
        PictureAction::Place {
            ref kind,
            center,
            velocity,
        } => {
            let entity = find_entity(run.now(), kind, 0)?;
            run.place(&entity, to_vector(center), to_vector(velocity))?;
            0
        }
        PictureAction::RemoveBlocks(count) => {
            (0..count).try_for_each(|_| remove_lowest_block(run))?;
            0
        }
    };
    let stride = run.now().tick_rate().div_ceil(MAX_FRAME_RATE);
    let mut frames = Vec::new();
    for index in 0..u32::from(tick_count) {
        if let Some((ball, paddle)) = run.now().entity(BALL).zip(run.now().entity(PADDLE)) {
            // It sways, so that the ball meets every part of the paddle.
            let seconds = run.now().tick() as f64 / f64::from(run.now().tick_rate());
            let x = ball.center().x + 0.3 * paddle.bounds.width * (1.3 * seconds).sin();
            let margin = paddle.bounds.width / 2.0;
            match *action {
                PictureAction::Follow(_) => {
                    let x = x.min(run.now().bounds().width - margin).max(margin);
                    run.queue_edit(&paddle, Vector::new(x, paddle.center().y), Vector::ZERO);
                }
                PictureAction::FollowWithMouse { scale, .. } => {
                    run.move_mouse(x * scale, 0.0);
                    if ball.velocity.length() == 0.0 || index == 0 {
                        run.click();
                    }
                }
                _ => {}
            }
        }
        match is_recorded {
            true if index % stride == 0 => frames.push(run.skip(1).look()?),
            true => drop(run.tick()?),
            false => frames.push(run.tick()?),
        }
    }
    Ok(frames)
}

fn remove_lowest_block(run: &mut Run) -> Result<()> {
    let count_blocks = |run: &Run| run.now().entities(BLOCK).count();
    let block_count = count_blocks(run);
    for _ in 0..MAX_HIT_COUNT {
        let lowest = (run.now().entities(BLOCK)).max_by(|a, b| a.bounds.y.total_cmp(&b.bounds.y));
        let Some(block) = lowest.filter(|_| count_blocks(run) == block_count) else {
            return Ok(());
        };
        let ball = find_entity(run.now(), BALL, 0)?;
        let center = Vector::new(
            block.center().x,
            block.bounds.bottom() + ball.bounds.height / 2.0,
        );
        let velocity = Vector::new(-ball.velocity.x.abs(), -ball.velocity.y.abs());
        run.queue_edit(&ball, center, velocity).tick()?;
    }
    bail!("a block is still there after {MAX_HIT_COUNT} hits. Is the ball in flight?")
}

/// The area beside the window, and the second display drawn in it.
fn preview_display(
    preview: &DisplayPreview,
    snapshot: &Snapshot,
) -> Result<(Rectangle2D, Vec<DrawCommand>)> {
    let display = (snapshot.settings().display()).context("the game has no second display")?;
    let ([lit_width, lit_height], [red, green, blue]) = (preview.lit_size, preview.wall);
    let look = DisplayLook {
        row_pitch: preview.row_pitch,
        lit_width,
        lit_height,
        wall: Color::rgb(red, green, blue),
    };
    let (window, renderer) = (snapshot.bounds(), Preview::new(display, look));
    let area = Rectangle2D {
        x: window.width,
        width: renderer.width_for(window.height),
        ..window
    };
    let pixels = Sampler::new(display).pixels(snapshot.display());
    Ok((area, renderer.picture(&pixels, &area, &preview.caption)))
}

fn list_entities(snapshot: &Snapshot, kind: &str) -> Vec<Entity> {
    // The harness takes kinds that checks spell as constants.
    snapshot.entities(kind.to_owned().leak()).collect()
}

fn find_entity(snapshot: &Snapshot, kind: &str, index: usize) -> Result<Entity> {
    let entity = list_entities(snapshot, kind).get(index).copied();
    entity.with_context(|| format!("`inspect` lists no {kind:?} with index {index}"))
}

fn to_vector([x, y]: [f64; 2]) -> Vector {
    Vector::new(x, y)
}
