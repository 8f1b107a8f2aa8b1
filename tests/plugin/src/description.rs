//! What a library says of itself.

use crate::codec::{Decode, Encode, codec_struct};
use breakout_harness::{ADVICE, Check, DESIGN, Rule, Suite};

/// The hidden checks of one file, and the points of each rule that they add to the suite.
pub type HiddenGroup = (&'static [Check], Option<f64>);

/// An assignment's rules and checks. In the kit, their functions cannot be called.
#[derive(Clone, Copy, Debug)]
pub struct Description {
    /// The rules and the public checks.
    pub suite: &'static Suite,
    /// The checks that students do not get.
    pub hidden: &'static [Check],
    /// The id and the points of each rule that brings its own row for the rubric.
    pub default_points: &'static [(&'static str, f64)],
}

impl Description {
    /// `suite`, with a rule for each new id in a group that has points. It takes its first check's title.
    pub(crate) fn new(suite: &Suite, groups: &[HiddenGroup]) -> Description {
        let (mut rules, mut default_points) = (suite.rules.to_vec(), Vec::new());
        for &(checks, points) in groups {
            let Some(points) = points else { continue };
            let earlier_count = rules.len();
            for check in checks.iter().filter(|check| check.rule != ADVICE) {
                if rules.iter().all(|rule| rule.id != check.rule) {
                    rules.push(Rule::new(check.rule, check.title));
                    default_points.push((check.rule, points));
                }
            }
            assert!(
                rules.len() > earlier_count,
                "a hidden file has POINTS but no new rule, so they would be ignored. The points of \
                 `{}` are set in rubric.toml",
                checks.first().map_or("a rule", |check| check.rule)
            );
        }
        rules.sort_by_key(|rule| rule.id == DESIGN);
        let rules = rules.leak();
        Description {
            suite: Box::leak(Box::new(Suite { rules, ..*suite })),
            hidden: Vec::from_iter(groups.iter().flat_map(|group| group.0).copied()).leak(),
            default_points: default_points.leak(),
        }
    }

    /// Reads what [`Plugin::describe`](crate::Plugin::describe) returned. It is never freed.
    ///
    /// # Panics
    /// If `bytes` come from anywhere else.
    pub fn from_bytes(mut bytes: &[u8]) -> Description {
        Description::decode(&mut bytes)
    }
}

impl Decode for &'static Suite {
    fn decode(input: &mut &[u8]) -> Self {
        Box::leak(Box::decode(input))
    }
}

codec_struct! { Description { suite, hidden, default_points } }
