//! A run as a small text file.

use super::input::whole_number;
use super::{Input, MOST_TICKS, MOST_TICKS_A_SECOND, Setup};
use std::fmt;
use std::str::FromStr;

const HEADER: &str = "breakout-replay";
/// The newest format. It adds edits, saved values and the three flags to format 1.
const FORMAT: u32 = 2;

const NO_EXTRAS: &str = "no-extras";
const IGNORE_GAME_OVER: &str = "ignore-game-over";
const IGNORE_PANICS: &str = "ignore-panics";

/// Everything needed to play a run again.
///
/// ```
/// # use breakout_framework::engine::Replay;
/// let text = "breakout-replay 1\nseed 7\n12 key-down left\n14 key-up left\nend 40\n";
/// let replay: Replay = text.parse().unwrap();
/// assert_eq!((replay.setup.seed, replay.inputs.len(), replay.end), (7, 2, 40));
/// assert_eq!(replay.to_string(), text);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    /// How the run started.
    pub setup: Setup,
    /// What the player did, in order.
    pub inputs: Vec<TimedInput>,
    /// How many ticks the run lasted.
    pub end: u64,
}

/// An input, and when it came.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedInput {
    /// How many ticks had been played before it.
    pub tick: u64,
    /// What the player did.
    pub input: Input,
}

/// Why a replay could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    /// The line at fault, counting from 1.
    pub line: usize,
    /// What is wrong with it.
    pub reason: String,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason)
    }
}

impl std::error::Error for ReplayError {}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let flags = [
            (NO_EXTRAS, self.setup.disables_extras),
            (IGNORE_GAME_OVER, self.setup.ignores_game_over),
            (IGNORE_PANICS, self.setup.ignores_panics),
        ];
        let mut flags = flags.iter().filter(|(_, is_set)| *is_set).peekable();
        let has_edits = (self.inputs.iter()).any(|timed| matches!(timed.input, Input::Edit(_)));
        // The lowest format that holds the run, so that an older handout can play it if possible.
        let has_values = !self.setup.saved_values.is_empty();
        let format = if has_edits || has_values || flags.peek().is_some() {
            FORMAT
        } else {
            1
        };
        writeln!(f, "{HEADER} {format}\nseed {}", self.setup.seed)?;
        flags.try_for_each(|(name, _)| writeln!(f, "{name}"))?;
        if let Some(rate) = self.setup.tick_rate {
            writeln!(f, "tick-rate {rate}")?;
        }
        // A value of several lines repeats its option, and the quotes keep the spaces at its ends.
        for (name, value) in &self.setup.options {
            for line in value.split('\n') {
                writeln!(f, "option {name} \"{line}\"")?;
            }
        }
        for line in self.setup.saved_values.to_string().lines() {
            writeln!(f, "saved {line}")?;
        }
        for TimedInput { tick, input } in &self.inputs {
            writeln!(f, "{tick} {input}")?;
        }
        writeln!(f, "end {}", self.end)
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Replay, ReplayError> {
        let mut reader = Reader::default();
        let mut line = 1;
        for (index, content) in text.trim_start_matches('\u{feff}').lines().enumerate() {
            let content = content.trim();
            if !content.is_empty() && !content.starts_with('#') {
                line = index + 1;
                reader
                    .read(content)
                    .map_err(|reason| ReplayError { line, reason })?;
            }
        }
        reader
            .finish()
            .map_err(|reason| ReplayError { line, reason })
    }
}

#[derive(Default)]
struct Reader {
    replay: Replay,
    has_header: bool,
    has_seed: bool,
    has_end: bool,
}

impl Reader {
    fn read(&mut self, line: &str) -> Result<(), String> {
        let (word, rest) = first_word(line);
        match word.to_ascii_lowercase().as_str() {
            HEADER if !self.has_header => self.read_format(rest)?,
            _ if !self.has_header => return Err(not_a_replay()),
            _ if self.has_end => return Err("nothing may follow the `end` line".to_owned()),
            "seed" if self.has_seed => return Err("the seed is given twice".to_owned()),
            "seed" => {
                self.replay.setup.seed = whole_number(rest)?;
                self.has_seed = true;
            }
            "tick-rate" => self.read_tick_rate(rest)?,
            NO_EXTRAS if rest.is_empty() => self.replay.setup.disables_extras = true,
            IGNORE_GAME_OVER if rest.is_empty() => self.replay.setup.ignores_game_over = true,
            IGNORE_PANICS if rest.is_empty() => self.replay.setup.ignores_panics = true,
            "option" => self.read_option(rest)?,
            "saved" => self.replay.setup.saved_values.parse_line(rest)?,
            "end" => {
                self.advance_to(rest)?;
                self.has_end = true;
            }
            _ => {
                let tick = self.advance_to(word)?;
                self.replay.inputs.push(TimedInput {
                    tick,
                    input: rest.parse()?,
                });
            }
        }
        Ok(())
    }

    fn read_format(&mut self, number: &str) -> Result<(), String> {
        let format: u32 = whole_number(number)?;
        self.has_header = true;
        if (1..=FORMAT).contains(&format) {
            return Ok(());
        }
        Err(format!(
            "this is format {format}, but this framework reads 1 to {FORMAT}. Use a newer one"
        ))
    }

    fn read_tick_rate(&mut self, number: &str) -> Result<(), String> {
        let rate = whole_number(number)?;
        if !(1..=MOST_TICKS_A_SECOND).contains(&rate) {
            return Err(format!(
                "the tick rate must be from 1 to {MOST_TICKS_A_SECOND}"
            ));
        }
        self.replay.setup.tick_rate = Some(rate);
        Ok(())
    }

    fn read_option(&mut self, text: &str) -> Result<(), String> {
        let (name, quoted) = first_word(text);
        let line = (quoted
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"')))
        .ok_or("expected option NAME \"VALUE\", with the quotes")?;
        (self.replay.setup.options.entry(name.to_owned()))
            .and_modify(|value| value.extend(["\n", line]))
            .or_insert_with(|| line.to_owned());
        Ok(())
    }

    fn advance_to(&mut self, number: &str) -> Result<u64, String> {
        let (tick, last) = (whole_number(number)?, self.replay.end);
        if tick < last {
            return Err(format!(
                "tick {tick} comes after tick {last}, but ticks must be in order"
            ));
        }
        if tick > MOST_TICKS {
            return Err(format!("tick {tick} is beyond the limit of {MOST_TICKS}"));
        }
        self.replay.end = tick;
        Ok(tick)
    }

    fn finish(self) -> Result<Replay, String> {
        match self {
            Reader {
                has_header: false, ..
            } => Err(not_a_replay()),
            Reader { has_end: false, .. } => {
                Err("the `end` line is missing, so the replay was cut short. Copy all of it".into())
            }
            Reader {
                has_seed: false, ..
            } => Err("the `seed` line is missing".into()),
            Reader { replay, .. } => Ok(replay),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn not_a_replay() -> String {
    format!("this is not a replay: one starts with `{HEADER} 1` or `{HEADER} {FORMAT}`")
}
