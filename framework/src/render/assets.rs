//! Finding a game's image and sound files.

use super::{Bitmap, Clip};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fmt, fs, io};

/// The most bytes in an image file.
pub const LARGEST_IMAGE_FILE: u64 = 64 << 20;

/// The most pixels in an image: a photograph of 8192 x 6144.
pub const MOST_IMAGE_PIXELS: u64 = 8192 * 6144;

const FOLDER: &str = "assets";

/// Why an image cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImageError {
    /// The name that the game asked for.
    pub file_name: String,
    /// What is wrong, and what to do.
    pub reason: String,
}

impl fmt::Display for ImageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the image {:?} {}", self.file_name, self.reason)
    }
}

impl std::error::Error for ImageError {}

/// The folder that a game's images are in.
///
/// ```
/// # use breakout_framework::render::Assets;
/// let error = Assets::in_folder("assets").load("../secret.png").unwrap_err();
/// assert!(error.to_string().contains("\"../secret.png\""));
/// ```
#[derive(Clone, Debug)]
pub struct Assets {
    folder: PathBuf,
    /// When set, these replace the directory.
    files: Option<Arc<BTreeMap<String, Vec<u8>>>>,
}

impl Assets {
    /// The images in this folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Assets {
        Assets {
            folder: folder.into(),
            files: None,
        }
    }

    /// The contents of `files`, by names such as `cards/ace.png`, for a host with no file system.
    pub fn from_files(files: BTreeMap<String, Vec<u8>>) -> Assets {
        Assets {
            folder: FOLDER.into(),
            files: Some(Arc::new(files)),
        }
    }

    /// The first `assets` folder there is: in the crate that cargo is running or testing, beside
    /// the program, in the crate whose `target` folder the program is in, or in the current folder.
    pub fn of_this_game() -> Assets {
        let program = env::current_exe().unwrap_or_default();
        let in_target = program
            .ancestors()
            .find(|folder| folder.ends_with("target"));
        let homes = [
            env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
            program.parent().map(Path::to_owned),
            in_target.and_then(Path::parent).map(Path::to_owned),
            env::current_dir().ok(),
        ];
        let mut folders = homes.iter().flatten().map(|home| home.join(FOLDER));
        let folder = folders
            .clone()
            .find(|folder| folder.is_dir())
            .or_else(|| folders.next());
        Assets::in_folder(folder.unwrap_or_default())
    }

    /// Reads and decodes an image exactly as drawing it would, so this also tells if it is sound.
    pub fn load(&self, file_name: &str) -> Result<Bitmap, ImageError> {
        let bitmap = self.read_file(file_name).and_then(|file| decode(&file));
        bitmap.map_err(|reason| ImageError {
            file_name: file_name.to_owned(),
            reason,
        })
    }

    /// Reads and decodes a WAV file, or says what is wrong with it.
    pub fn load_sound(&self, file_name: &str) -> Result<Clip, String> {
        (self
            .read_file(file_name)
            .and_then(|file| Clip::decode(&file)))
        .map_err(|reason| format!("the sound {file_name:?} {reason}"))
    }

    fn read_file(&self, file_name: &str) -> Result<Cow<'_, [u8]>, String> {
        let Some(files) = &self.files else {
            return read(&self.find(file_name)?).map(Cow::Owned);
        };
        files.get(file_name).map(Cow::from).ok_or_else(|| {
            not_found(
                file_name,
                &self.folder,
                &Vec::from_iter(files.keys().cloned()),
            )
        })
    }

    /// A file's path, or why it has none. It matches names itself, so that what works on Windows
    /// or a Mac also works on Linux.
    pub fn find(&self, file_name: &str) -> Result<PathBuf, String> {
        let is_plain = |part: &str| !["", ".", ".."].contains(&part) && !part.contains(['\\', ':']);
        if !file_name.split('/').all(is_plain) {
            return Err(format!(
                "must be a plain name inside the `{FOLDER}` folder, such as \"rink.png\" or \"cards/ace.png\""
            ));
        }
        let mut path = self.folder.clone();
        for part in file_name.split('/') {
            let names = names_in(&path);
            if !names.iter().any(|name| name == part) {
                return Err(not_found(part, &path, &names));
            }
            path.push(part);
            if path.is_symlink() {
                return Err(format!(
                    "is a link. Put the file itself in the `{FOLDER}` folder"
                ));
            }
        }
        Ok(path)
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

fn not_found(wanted: &str, folder: &Path, names: &[String]) -> String {
    if let Some(name) = names
        .iter()
        .find(|name| name.to_lowercase() == wanted.to_lowercase())
    {
        return format!("is spelt {name:?} on disk. Capital and small letters must match");
    }
    let folder = folder.display();
    match names {
        _ if wanted == FOLDER => {
            format!("was not found. Leave out \"{FOLDER}/\": names start inside that folder")
        }
        [] => format!("was not found. Put it in {folder}"),
        _ => format!(
            "was not found in {folder}, which holds {:?}",
            &names[..names.len().min(8)]
        ),
    }
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error: io::Error| format!("cannot be read: {error}");
    let about = fs::metadata(path).map_err(unreadable)?;
    if !about.is_file() {
        return Err("is not a file".to_owned());
    }
    if about.len() > LARGEST_IMAGE_FILE {
        let most = LARGEST_IMAGE_FILE >> 20;
        return Err(format!("is larger than {most} MB. Save a smaller one"));
    }
    fs::read(path).map_err(unreadable)
}

#[cfg(feature = "images")]
use super::decode::decode;

#[cfg(not(feature = "images"))]
fn decode(_: &[u8]) -> Result<Bitmap, String> {
    Err("needs a decoder. This build has turned the framework's `images` feature off".to_owned())
}
