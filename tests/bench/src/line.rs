//! One line of the table.

use std::fmt;

pub const HEADER: &str = "| Measure | Breakout Kit | Peers | Target |\n|---|---|---|---|";

/// A measure, in one unit. Less is always better.
pub struct Line {
    measure: String,
    unit: &'static str,
    ours: f64,
    remark: String,
    peers: Vec<(&'static str, f64)>,
    target: Option<(String, f64)>,
}

impl Line {
    pub fn new(measure: impl Into<String>, ours: f64, unit: &'static str) -> Line {
        Line {
            measure: measure.into(),
            unit,
            ours,
            remark: String::new(),
            peers: Vec::new(),
            target: None,
        }
    }

    pub fn remark(mut self, remark: impl fmt::Display) -> Line {
        self.remark = format!(", {remark}");
        self
    }

    pub fn peer(mut self, name: &'static str, value: f64) -> Line {
        self.peers.push((name, value));
        self
    }

    pub fn at_most(mut self, limit: f64) -> Line {
        self.target = Some((format!("{limit} {}", self.unit), limit));
        self
    }

    /// A target that is a share of the best of the peers added so far.
    pub fn share_of_best(mut self, share: f64) -> Line {
        let best = self.peers.iter().min_by(|a, b| a.1.total_cmp(&b.1));
        self.target = best.map(|(name, value)| {
            (
                format!("{share:.2} of {name} (it is {:.2})", self.ours / value),
                share * value,
            )
        });
        self
    }

    fn amount(&self, value: f64) -> String {
        let decimals = match value {
            ..0.1 => 3,
            ..10.0 => 2,
            ..100.0 => 1,
            _ => 0,
        };
        format!("{value:.decimals$} {}", self.unit)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let peers: Vec<String> = self
            .peers
            .iter()
            .map(|&(name, value)| format!("{name} {}", self.amount(value)))
            .collect();
        let target = self
            .target
            .as_ref()
            .map_or(String::new(), |(words, limit)| {
                format!(
                    "{}: {words}",
                    if self.ours <= *limit {
                        "Met"
                    } else {
                        "**Missed**"
                    }
                )
            });
        let ours = self.amount(self.ours);
        write!(
            f,
            "| {} | {ours}{} | {} | {target} |",
            self.measure,
            self.remark,
            peers.join(", ")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_judged_against_the_best_peer_so_far() {
        let line = |ours| {
            Line::new("CPU", ours, "s")
                .peer("a", 4.0)
                .peer("b", 2.0)
                .share_of_best(0.5)
                .peer("c", 0.5)
        };
        assert_eq!(
            line(1.0).to_string(),
            "| CPU | 1.00 s | a 4.00 s, b 2.00 s, c 0.50 s | Met: 0.50 of b (it is 0.50) |"
        );
        assert!(line(1.1).to_string().contains("Missed"));
    }
}
