//! What the requests share: the marking session, and a revision number that tells pages to reload.

use crate::marking::{Change, Edit};
use crate::results::{self, MarkingSession, Row};
use crate::store::{Key, Modules, PRIVATE_FOLDER};
use crate::{confine, embedded, files, player};
use anyhow::{Context, Result, anyhow};
use breakout_student::submission::{self, Files};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// The session's author until the page names one. Nothing is saved under it.
const UNNAMED_MARKER: &str = "unnamed";

/// One results directory, open for review.
pub struct App {
    pub directory: PathBuf,
    /// From `--marker`.
    pub marker: Option<String>,
    pub template: Files,
    pub modules: Modules,
    class: Mutex<OpenClass>,
    renderer: OnceLock<Result<Vec<u8>>>,
    /// Whether a change was saved since the pages and grades files were written.
    needs_update: AtomicBool,
    /// Held during an update, so that the one at exit waits for one that is under way.
    update_lock: Mutex<()>,
}

/// The marks of the class.
pub struct OpenClass {
    pub session: MarkingSession,
    /// Grows by one with each change.
    pub revision: u64,
    author: String,
    ids_by_key: HashMap<String, String>,
}

impl App {
    pub fn open(directory: &Path, marker: Option<String>) -> Result<App> {
        let author = marker.as_deref().unwrap_or(UNNAMED_MARKER).to_owned();
        let mut class = OpenClass {
            session: MarkingSession::open(directory, &author)?,
            revision: 0,
            author,
            ids_by_key: HashMap::new(),
        };
        class.index_keys();
        Ok(App {
            directory: directory.to_owned(),
            marker,
            // Without it, no line is dimmed.
            template: submission::read(&directory.join("base-code")).unwrap_or_default(),
            modules: Modules::open(directory),
            class: Mutex::new(class),
            renderer: OnceLock::new(),
            // The last server may have been killed before its update.
            needs_update: AtomicBool::new(true),
            update_lock: Mutex::new(()),
        })
    }

    /// A panic in one request does not end the others: the marks are on the disk.
    pub fn lock_class(&self) -> MutexGuard<'_, OpenClass> {
        self.class.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `operation` on the latest marks as `author`, and returns the class still locked.
    pub fn change_marks(
        &self,
        author: &str,
        operation: impl FnOnce(&mut MarkingSession) -> Result<Change>,
    ) -> Result<(MutexGuard<'_, OpenClass>, Change)> {
        let mut class = self.lock_class();
        if class.author != author {
            class.session.set_author(author)?;
            class.author = author.to_owned();
        }
        let change = operation(&mut class.session)?;
        class.revision += 1;
        self.needs_update.store(true, Ordering::SeqCst);
        Ok((class, change))
    }

    /// Rewrites the pages and grades files, if a change was saved since they were written.
    pub fn update_results(&self) -> Result<()> {
        let _lock = self.update_lock.lock();
        if !self.needs_update.swap(false, Ordering::SeqCst) {
            return Ok(());
        }
        results::update(&self.directory)
            .inspect_err(|_| self.needs_update.store(true, Ordering::SeqCst))
    }

    /// The framework's renderer, as a module. The results keep a copy, for markers who have no Rust.
    pub fn load_renderer(&self) -> Result<&[u8]> {
        let load = || {
            let name = format!("{}.wasm", Key::of(embedded::FILES.iter().copied()));
            let path = self
                .directory
                .join(PRIVATE_FOLDER)
                .join("renderers")
                .join(name);
            if let Ok(module) = fs::read(&path) {
                return Ok(module);
            }
            let module = player::load_renderer(&confine::get_cache_directory()?)?;
            // Results that are read-only can still be played.
            files::write(&path, &module).ok();
            Ok(module)
        };
        (self.renderer.get_or_init(load).as_deref()).map_err(|error| anyhow!("{error:#}"))
    }
}

impl OpenClass {
    /// Reads what other markers, `overrides.toml` and `grade` have changed.
    pub fn refresh(&mut self) -> Result<()> {
        if self.session.refresh()? {
            self.revision += 1;
            self.index_keys();
        }
        Ok(())
    }

    /// The row of the student with this [key](get_student_key).
    pub fn find_row(&self, key: &str) -> Result<&Row> {
        let id = self.ids_by_key.get(key).context(NotFound("student"))?;
        self.session.get_row(id)
    }

    fn index_keys(&mut self) {
        let ids = (self.session.get_grades().submissions.iter()).map(|row| &row.identity.id);
        self.ids_by_key = ids.map(|id| (get_student_key(id), id.clone())).collect();
    }
}

/// Saves `edit`, unless it is a retry of one that was saved just before the server was killed.
pub fn save_once(session: &mut MarkingSession, author: &str, edit: Edit) -> Result<Change> {
    let fields = match edit.student.as_str() {
        "" => session.list_reusable_comments(),
        id => session.list_fields(id)?,
    };
    // The text of a value leaves out the parts that `save` fills in.
    let format_value = |edit: &Edit| edit.value.as_ref().map(ToString::to_string);
    let is_same = |head: &Change| {
        (head.author == author && head.edit.target == edit.target)
            && (head.edit.replaces == edit.replaces
                && format_value(&head.edit) == format_value(&edit))
    };
    match fields.into_iter().flat_map(|it| it.heads).find(is_same) {
        Some(change) => Ok(change),
        None => session.save(edit),
    }
}

/// Stands for the student `id` in URLs and while names are hidden. It is the same for every marker.
pub fn get_student_key(id: &str) -> String {
    Key::of([("student", id.as_bytes())]).to_string()
}

/// The error for a URL that names nothing.
#[derive(Debug)]
pub struct NotFound(pub &'static str);

impl std::fmt::Display for NotFound {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "these results have no such {}", self.0)
    }
}
