//! The style mark as a finding.

use super::findings::{Deduction, Findings, RuleFinding, STYLE, Status};
use breakout_student::style::{self, DOC_COMMENT, FORMATTING, LINTS, Progress, Style};
use breakout_student::text::counted;

/// The sentence that states [`STYLE`].
pub const STYLE_TITLE: &str = "The code is formatted, documented and free of common slips";

impl Findings {
    /// Adds the rule [`STYLE`] and its deductions, or replaces them.
    pub fn set_style(&mut self, style: Style) {
        let (status, share) = match style.share() {
            _ if style.progress.is_undecided() => (Status::Undecided, 0.0),
            share @ ..1.0 => (Status::Failed, share),
            share => (Status::Passed, share),
        };
        let remarks = match style.deductions.len() {
            0 => "No remarks.".to_owned(),
            number => format!("{}.", counted(number, "remark")),
        };
        let summary = (style.progress.describe_shortfall())
            .map_or(remarks.clone(), |note| format!("{remarks} {note}"));
        let rule = RuleFinding {
            id: STYLE.to_owned(),
            title: STYLE_TITLE.to_owned(),
            status,
            share,
            summary: Some(summary),
            checks: Vec::new(),
            deciding_check: None,
        };
        match self.rules.iter_mut().find(|rule| rule.id == STYLE) {
            Some(old) => *old = rule,
            None => self.rules.push(rule),
        }
        let deductions = style.deductions.into_iter().map(|one| Deduction {
            lint: one.name.to_owned(),
            file: one.file,
            line: one.line as u32,
            message: one.message,
            cost: style.progress.get_available_share() * f64::from(one.cost) / 100.0,
        });
        self.deductions = deductions.collect();
    }

    /// Marks the same deductions again, for another `progress`.
    pub fn rescale_style(&mut self, progress: Progress) {
        let deductions = self.deductions.iter().filter_map(|one| {
            let mut names = LINTS.into_iter().chain([FORMATTING, DOC_COMMENT]);
            Some(style::Deduction {
                name: names.find(|name| *name == one.lint)?,
                file: one.file.clone(),
                line: one.line as usize,
                message: one.message.clone(),
                cost: 0,
            })
        });
        self.set_style(Style::new(progress, deductions.collect()));
    }
}
