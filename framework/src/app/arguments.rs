//! The command line.

use super::files;
use crate::Settings;
use crate::display::Switch;
use crate::engine::{GameOption, MOST_TICKS, MOST_TICKS_A_SECOND, Replay, Setup};
use lexopt::{Arg, Parser};
use std::cell::LazyCell;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

const USAGE: &str = "\
Usage: cargo run -- [OPTIONS]

Options:
  --seed N            Start the random numbers from N, to get the same game each time
  --ticks N           Stop after N ticks
  --tick-rate N       Run at N ticks a second
  --replay FILE       Play a saved run again
  --last SECONDS      Skip to this long before the end of --replay or --ticks
  --headless          Open no window and run flat out (200 ticks and seed 0 unless given)
  --screenshot FILE   Save the last picture as a PNG
  --gif FILE          Save the run as an animated GIF
  --scale N           Make the PNG and the GIF N times as large, such as 2 or 0.5
  --save-replay FILE  Save the run as a replay
  --help              Show this
";

const HEADLESS_TICKS: u64 = 200;

/// A fresh seed is kept short enough to read out and type.
const SEEDS: u64 = 1_000_000;

pub(super) enum Request {
    Play(Box<Arguments>),
    Help(String),
}

#[derive(Default)]
pub(super) struct Arguments {
    /// What to start from. It has no inputs unless it came from a file.
    pub replay: Replay,
    pub is_replay: bool,
    pub is_headless: bool,
    /// Whether the second display's flag was given.
    pub is_switched_on: bool,
    pub ticks: Option<u64>,
    pub last_seconds: Option<f64>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub scale: Option<f64>,
    pub save_replay: Option<PathBuf>,
}

impl Arguments {
    /// The tick at which the run ends, if nobody is there to end it.
    pub fn last_tick(&self) -> u64 {
        self.ticks.unwrap_or(if self.is_replay {
            self.replay.end
        } else {
            HEADLESS_TICKS
        })
    }

    /// The first tick to show.
    pub fn first_tick(&self, tick_rate: u32) -> u64 {
        let ticks = |seconds: f64| (seconds * f64::from(tick_rate)).round() as u64;
        self.last_seconds
            .map_or(0, |seconds| self.last_tick().saturating_sub(ticks(seconds)))
    }
}

pub(super) fn parse(
    read_settings: &dyn Fn() -> Settings,
    switch: Option<Switch>,
) -> Result<Request, String> {
    // Making a game runs the student's code, so that waits until its options are needed.
    let settings = LazyCell::new(read_settings);
    let help = |settings: &Settings| help(settings, switch);
    let mut reader = Reader::default();
    let mut parser = Parser::from_env();
    while let Some(argument) = parser.next().map_err(|error| error.to_string())? {
        let name = match argument {
            Arg::Long("help") | Arg::Short('h') => return Ok(Request::Help(help(&settings))),
            Arg::Long(name) if switch.is_some_and(|switch| switch.name == name) => {
                reader.arguments.is_switched_on = true;
                continue;
            }
            Arg::Long(name) => name.to_owned(),
            other => return Err(format!("{}\n\n{}", other.unexpected(), help(&settings))),
        };
        let mut flag = Flag {
            name: &name,
            parser: &mut parser,
        };
        if !reader.read_common(&mut flag)? {
            let option = settings.options().iter().find(|option| option.name == name);
            let unknown = || {
                format!(
                    "this game has no option --{}\n\n{}",
                    name.escape_debug(),
                    help(&settings)
                )
            };
            reader.read_game_option(option.ok_or_else(unknown)?, &mut flag)?;
        }
    }
    if let Some(Switch { name, .. }) = switch
        && reader.arguments.is_switched_on
        && reader.arguments.is_headless
    {
        return Err(format!(
            "--{name} needs the window, since --headless does not keep time"
        ));
    }
    reader.finish().map(Box::new).map(Request::Play)
}

fn help(settings: &Settings, switch: Option<Switch>) -> String {
    let (title, rate) = (settings.title(), settings.tick_rate());
    let mut text = format!("{title}, at {rate} ticks a second\n\n{USAGE}");
    if let Some(Switch { name, help }) = switch {
        text += &format!("  --{name:16}  {help}\n");
    }
    if !settings.options().is_empty() {
        text += "\nThis game's own options:\n";
    }
    for GameOption {
        name,
        help,
        is_file,
    } in settings.options()
    {
        let flag = format!("--{name} {}", if *is_file { "FILE" } else { "VALUE" });
        text += &format!("  {flag:18}  {help}\n");
    }
    text + "\nIn the window, F1 lists the keys that pause, step back and inspect."
}

#[derive(Default)]
struct Reader {
    arguments: Arguments,
    seed: Option<u64>,
    setup: Setup,
    replay_file: Option<PathBuf>,
}

impl Reader {
    /// Returns whether every game has this flag.
    fn read_common(&mut self, flag: &mut Flag) -> Result<bool, String> {
        let arguments = &mut self.arguments;
        match flag.name {
            "seed" => self.seed = Some(flag.number(0..=u64::MAX)?),
            "ticks" => arguments.ticks = Some(flag.number(0..=MOST_TICKS)?),
            "tick-rate" => self.setup.tick_rate = Some(flag.number(1..=MOST_TICKS_A_SECOND)?),
            "replay" => self.replay_file = Some(flag.path()?),
            "last" => arguments.last_seconds = Some(flag.number(0.0..=MOST_TICKS as f64)?),
            "headless" => arguments.is_headless = true,
            "screenshot" => arguments.screenshot = Some(flag.path()?),
            "gif" => arguments.gif = Some(flag.path()?),
            "scale" => arguments.scale = Some(flag.number(0.1..=4.0)?),
            "save-replay" => arguments.save_replay = Some(flag.path()?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read_game_option(&mut self, option: &GameOption, flag: &mut Flag) -> Result<(), String> {
        let value = if option.is_file {
            files::read_text(&flag.path()?)?
        } else {
            flag.text()?
        };
        self.setup.options.insert(option.name.clone(), value);
        Ok(())
    }

    fn finish(self) -> Result<Arguments, String> {
        let Reader {
            mut arguments,
            seed,
            setup,
            replay_file,
        } = self;
        if let Some(file) = replay_file {
            if seed.is_some() || setup != Setup::default() {
                return Err(
                    "a replay brings its own seed, tick rate and game options, so leave those out"
                        .into(),
                );
            }
            arguments.replay = files::read_replay(&file)?;
            arguments.is_replay = true;
        } else if arguments.last_seconds.is_some() && arguments.ticks.is_none() {
            return Err(
                "--last needs an end to count back from. Add --replay FILE or --ticks N".into(),
            );
        } else {
            let fresh = if arguments.is_headless {
                0
            } else {
                RandomState::new().hash_one(()) % SEEDS
            };
            arguments.replay.setup = Setup {
                seed: seed.unwrap_or(fresh),
                ..setup
            };
        }
        Ok(arguments)
    }
}

/// A flag whose value has not been read yet.
struct Flag<'a> {
    name: &'a str,
    parser: &'a mut Parser,
}

impl Flag<'_> {
    fn path(&mut self) -> Result<PathBuf, String> {
        let value = self.parser.value().ok();
        let value = value.filter(|value| !value.to_string_lossy().starts_with("--"));
        value
            .map(PathBuf::from)
            .ok_or_else(|| format!("--{} needs a value after it", self.name))
    }

    fn text(&mut self) -> Result<String, String> {
        Ok(self.path()?.to_string_lossy().into_owned())
    }

    fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T, String> {
        let text = self.text()?;
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                let kind = if "0.5".parse::<T>().is_ok() {
                    "number"
                } else {
                    "whole number"
                };
                format!(
                    "--{} needs a {kind} from {} to {}, not {text:?}",
                    self.name,
                    range.start(),
                    range.end()
                )
            })
    }
}
