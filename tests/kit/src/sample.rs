//! The sample class, made from `sample-class/class.toml` as a Canvas download.

use crate::assignments::Assignment;
use crate::course::Course;
use crate::{embedded, zipping};
use anyhow::{Context, Result, ensure};
use breakout_student::submission::Files;
use serde::Deserialize;

/// The name of the class's download, which lies among its results.
pub const DOWNLOAD: &str = "sample-submissions.zip";

const FIRST_USER_ID: usize = 1001;
const FIRST_FILE_ID: usize = 5001;

/// The description of the class.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SampleClass {
    assignment: String,
    /// In the order of their ids.
    #[serde(rename = "student")]
    pub students: Vec<SampleStudent>,
}

/// One student, as changes to the reference solution.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SampleStudent {
    /// What is special about them.
    pub about: String,
    /// Rules that they must not pass. With none, they must pass all.
    pub loses: Vec<String>,
    late: bool,
    cut_short: bool,
    from_template: Vec<String>,
    /// A file, some text in it, and what replaces that.
    edits: Vec<[String; 3]>,
}

impl SampleClass {
    /// The class that ships with the kit.
    pub fn load() -> Result<SampleClass> {
        Ok(toml::from_str(embedded::text(
            "tests/kit/sample-class/class.toml",
        )?)?)
    }

    /// The assignment that they were set.
    pub fn assignment(&self) -> Result<&'static Assignment> {
        Course::default().load_assignment(&self.assignment)
    }

    /// The zip that Canvas would give.
    pub fn download(&self) -> Result<Vec<u8>> {
        let mut uploads = Files::new();
        for (index, student) in self.students.iter().enumerate() {
            let mut upload = zipping::in_memory(&student.files(self.assignment()?)?)?;
            if student.cut_short {
                upload.truncate(upload.len() / 2);
            }
            let late = if student.late { "LATE_" } else { "" };
            let (user, file) = (FIRST_USER_ID + index, FIRST_FILE_ID + index);
            let name = format!("student{:02}_{late}{user}_{file}_submission.zip", index + 1);
            uploads.insert(name, upload);
        }
        zipping::in_memory(&uploads)
    }

    /// The gradebook that Canvas would export, with an empty column for the assignment.
    pub fn gradebook(&self) -> Result<String> {
        let title = self.assignment()?.suite.title;
        let head = format!("Student,ID,Section,{title} (1)\n    Points Possible,,,100\n");
        let row = |index| {
            format!(
                "student-{:02},{},Sample,\n",
                index + 1,
                FIRST_USER_ID + index
            )
        };
        Ok(head + &(0..self.students.len()).map(row).collect::<String>())
    }
}

impl SampleStudent {
    fn files(&self, assignment: &Assignment) -> Result<Files> {
        let mut files = assignment.reference();
        let unfinished = assignment.template().into_iter();
        files.extend(unfinished.filter(|(path, _)| self.from_template.contains(path)));
        for [path, old, new] in &self.edits {
            let bytes = files
                .get_mut(path)
                .with_context(|| format!("the reference has no {path}"))?;
            let text = str::from_utf8(bytes)?;
            ensure!(
                text.contains(old),
                "the sample class edits {old:?}, which {path} lacks"
            );
            *bytes = text.replace(old, new).into_bytes();
        }
        Ok(files)
    }
}
