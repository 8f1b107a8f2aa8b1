//! An instructor's commands.

use crate::bench::{Bench, copy, remove};
use crate::line::Line;
use crate::usage::{Usage, median, run};
use anyhow::{Result, ensure};
use std::fs;
use std::path::PathBuf;

const LOOP_TRIES: u32 = 7;

pub fn class(bench: &Bench) -> Result<Vec<Line>> {
    remove(&bench.kit_cache())?;
    let first = Class::make(bench, "breakout", 1)?.grade()?;
    let class = Class::make(bench, "breakout", 100)?;
    let hundred = class.grade()?;
    let warm_loop = median(LOOP_TRIES, |index| {
        copy(
            &class.student(index).join("src"),
            &bench.scratch.join("breakout/src"),
        )?;
        Ok(run(&mut bench.cargo("breakout", "test"))?.seconds)
    })?;
    let mut lines = vec![
        Line::new(
            "The first `grade` on a machine, of one submission",
            first.seconds,
            "s",
        ),
        Line::new(
            "Grading a class of 100, for each submission",
            hundred.seconds / 100.0,
            "s",
        )
        .remark(memory(&hundred))
        .peer("a warm cargo loop", warm_loop)
        .share_of_best(0.1),
    ];
    for id in bench.assignments.iter().filter(|id| *id != "breakout") {
        // The first grading compiles the assignment's checks.
        Class::make(bench, id, 1)?.grade()?;
        let twenty = Class::make(bench, id, 20)?.grade()?;
        let measure = format!("The same for a class of 20: {id}");
        let line = Line::new(measure, twenty.seconds / 20.0, "s").remark(memory(&twenty));
        lines.push(
            line.peer("Breakout", hundred.seconds / 100.0)
                .share_of_best(1.5),
        );
    }
    Ok(lines)
}

pub fn thousand(bench: &Bench) -> Result<Vec<Line>> {
    let class = Class::make(bench, "breakout", 1000)?;
    let (first, rerun) = (class.grade()?, class.grade()?);
    remove(&class.results().join("students"))?;
    let report = class.grade()?;
    let feedback = run(bench.kit().arg("feedback").arg(class.results()))?;
    let line = |(measure, usage): (&str, Usage)| {
        Line::new(measure, usage.seconds, "s").remark(memory(&usage))
    };
    let measures = [
        ("Grading a class of 1,000", first),
        ("The same again, with nothing changed", rerun),
        ("Writing its 1,000 students' pages again", report),
        ("`feedback` for the 1,000", feedback),
    ];
    Ok(measures.map(line).into())
}

pub fn handout(bench: &Bench) -> Result<Vec<Line>> {
    let seconds = median(3, |number| {
        let zip = format!("handout-{number}.zip");
        Ok(run(bench.kit().args(["handout", "breakout", "--out", &zip]))?.seconds)
    })?;
    Ok(vec![Line::new(
        "`handout` of Breakout, as a zip",
        seconds,
        "s",
    )])
}

/// Copies of a reference solution. Each differs in a comment, as equal code is graded once.
struct Class<'a> {
    bench: &'a Bench,
    assignment: &'a str,
    size: u32,
    folder: PathBuf,
}

impl<'a> Class<'a> {
    fn make(bench: &'a Bench, assignment: &'a str, size: u32) -> Result<Class<'a>> {
        let folder = bench.scratch.join(format!("class-{assignment}-{size}"));
        let class = Class {
            bench,
            assignment,
            size,
            folder,
        };
        for index in 0..size {
            let student = class.student(index);
            bench.copy_reference(assignment, &student)?;
            let library = student.join("src/lib.rs");
            let source = fs::read_to_string(&library)?;
            fs::write(library, format!("{source}\n// Copy {index} of {size}.\n"))?;
        }
        Ok(class)
    }

    fn student(&self, index: u32) -> PathBuf {
        self.folder.join(format!("student-{index:04}"))
    }

    fn results(&self) -> PathBuf {
        self.folder.with_extension("results")
    }

    /// A class that failed to build would be graded very quickly, so the marks are checked.
    fn grade(&self) -> Result<Usage> {
        let mut command = self.bench.kit();
        command.args(["grade", self.assignment]).arg(&self.folder);
        let usage = run(command.arg("--out").arg(self.results()))?;
        let grades = fs::read_to_string(self.results().join("grades.json"))?;
        let is_sound = grades.matches("\"state\": \"marked\"").count() == self.size as usize
            && !["\"failed\"", "\"blocked\""]
                .iter()
                .any(|status| grades.contains(status));
        ensure!(
            is_sound,
            "the reference solution was marked down:\n{}",
            usage.printed
        );
        Ok(usage)
    }
}

fn memory(usage: &Usage) -> String {
    format!("{:.0} MB", usage.megabytes)
}
