//! The student's own pictures, each put into their page once.

use crate::typed_file::read_at_most;
use base64::prelude::{BASE64_STANDARD, Engine};
use breakout_framework::render::Assets;
use std::collections::BTreeMap;
use std::path::Path;

/// A page must stay small enough to upload and open. Pictures past this are shown as boxes.
const MOST_BYTES: u64 = 6 << 20;

/// The images that a page's films have asked for.
#[derive(Debug)]
pub struct Images {
    assets: Option<Assets>,
    bytes_left: u64,
    numbers: BTreeMap<String, Option<usize>>,
    sizes: BTreeMap<String, Option<[f64; 2]>>,
    /// A `data:` address for each, by its number.
    pub addresses: Vec<String>,
}

impl Images {
    /// No images yet, from the submission in `folder`.
    pub fn new(folder: Option<&Path>) -> Images {
        Images {
            assets: folder.map(|folder| Assets::in_folder(folder.join("assets"))),
            bytes_left: MOST_BYTES,
            numbers: BTreeMap::new(),
            sizes: BTreeMap::new(),
            addresses: Vec::new(),
        }
    }

    /// The number of the image that a game calls `name`, if it can be had.
    pub fn number_of(&mut self, name: &str) -> Option<usize> {
        if let Some(&known) = self.numbers.get(name) {
            return known;
        }
        let number = self.load(name);
        self.numbers.insert(name.to_owned(), number);
        number
    }

    /// The width and height of the image that a game calls `name`, in pixels.
    pub fn measure(&mut self, name: &str) -> Option<[f64; 2]> {
        *self.sizes.entry(name.to_owned()).or_insert_with(|| {
            let bitmap = self.assets.as_ref()?.load(name).ok()?;
            Some([bitmap.width(), bitmap.height()].map(f64::from))
        })
    }

    fn load(&mut self, name: &str) -> Option<usize> {
        let path = self.assets.as_ref()?.find(name).ok()?;
        let kind = match path.extension()?.to_str()?.to_lowercase().as_str() {
            "png" => "png",
            "jpg" | "jpeg" => "jpeg",
            "gif" => "gif",
            "bmp" => "bmp",
            _ => return None,
        };
        let bytes = read_at_most(&path, self.bytes_left).ok()?;
        self.bytes_left -= bytes.len() as u64;
        let data = BASE64_STANDARD.encode(bytes);
        self.addresses
            .push(format!("data:image/{kind};base64,{data}"));
        Some(self.addresses.len() - 1)
    }
}
