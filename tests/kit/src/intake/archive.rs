//! Zip and tar files, read in place. No name in an archive is ever used as a path on disk.

use super::limits;
use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;
use oem_cp::code_table::DECODING_TABLE_CP850;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::{Mutex, PoisonError};
use zip::ZipArchive;

/// The kinds of archive that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGz,
}

const ENDINGS: [(&str, Format); 4] = [
    (".zip", Format::Zip),
    (".tar", Format::Tar),
    (".tar.gz", Format::TarGz),
    (".tgz", Format::TarGz),
];

impl Format {
    pub fn of(name: &str) -> Option<Format> {
        let name = name.to_ascii_lowercase();
        let known = ENDINGS.iter().find(|(ending, _)| name.ends_with(ending));
        known.map(|&(_, format)| format)
    }
}

/// An open archive.
pub(super) struct Archive {
    /// In the order of their paths, so that a folder's entries lie together.
    pub entries: Vec<Entry>,
    content: Mutex<Content>,
}

pub(super) struct Entry {
    /// With forward slashes. A folder's ends in one.
    pub path: String,
    pub size: u64,
    pub is_link: bool,
    /// The index in a zip, or the offset in a spool.
    place: u64,
}

enum Content {
    Zip(ZipArchive<BufReader<File>>),
    /// A tar can only be read from start to end, so its files are copied here, end to end.
    Spool(File),
}

impl Archive {
    pub fn open(file: File, format: Format) -> Result<Archive> {
        let file = BufReader::new(file);
        let (mut entries, content) = match format {
            Format::Zip => list_zip(file)?,
            Format::Tar => spool_tar(file)?,
            Format::TarGz => spool_tar(MultiGzDecoder::new(file))?,
        };
        entries.retain(|entry| !entry.path.is_empty());
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        let content = Mutex::new(content);
        Ok(Archive { entries, content })
    }

    /// Lends out an entry's bytes, and never more of them than it declared.
    pub fn with_reader<T>(
        &self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<T> {
        let entry = &self.entries[index];
        match &mut *self.content.lock().unwrap_or_else(PoisonError::into_inner) {
            Content::Zip(zip) => {
                let index = entry.place as usize;
                let is_locked = zip.by_index_data(index)?.encrypted();
                ensure!(!is_locked, "the zip is protected by a password");
                let mut file = zip.by_index(index)?;
                let mut declared = (&mut file).take(entry.size);
                let result = read(&mut declared)?;
                // Reading past the end is what makes the checksum count.
                let is_longer = declared.limit() == 0 && file.read(&mut [0])? > 0;
                ensure!(!is_longer, "it is bigger than the zip says");
                Ok(result)
            }
            Content::Spool(file) => {
                file.seek(SeekFrom::Start(entry.place))?;
                read(&mut file.take(entry.size))
            }
        }
    }

    /// Refuses an archive that is too big to be one student's.
    pub fn check_size(&self) -> Result<()> {
        let sizes = self.entries.iter().map(|entry| entry.size);
        check_unpacked(sizes.fold(0, u64::saturating_add))
    }
}

fn check_unpacked(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= limits::UNPACKED_BYTES,
        "it unpacks to more than the limit of {} GB",
        limits::UNPACKED_BYTES >> 30
    );
    Ok(())
}

fn list_zip(file: BufReader<File>) -> Result<(Vec<Entry>, Content)> {
    let zip = ZipArchive::new(file)
        .ok()
        .context("it is damaged, cut short, or not really a zip")?;
    let mut entries = Vec::with_capacity(zip.len());
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index)?;
        entries.push(Entry {
            path: enclosed(&decode_zip_name(entry.name_raw()))?,
            size: entry.size(),
            is_link: entry.is_symlink(),
            place: index as u64,
        });
    }
    Ok((entries, Content::Zip(zip)))
}

/// A name that is not UTF-8 is in the writer's OEM code page. Windows Explorer's is 850 in western
/// Europe and Latin America, which has every Latin letter of the format's default, 437.
fn decode_zip_name(bytes: &[u8]) -> String {
    let decode = |_| oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850);
    str::from_utf8(bytes).map_or_else(decode, str::to_owned)
}

fn spool_tar(file: impl Read) -> Result<(Vec<Entry>, Content)> {
    const DAMAGED: &str = "it is damaged, cut short, or not really a tar file";
    // The tar reader holds a long name in memory whole, so the bytes between files are rationed.
    const HEADER_BYTES: u64 = 1 << 20;
    let allowance = std::cell::Cell::new(HEADER_BYTES);
    let mut tar = tar::Archive::new(Rationed(file, &allowance));
    let mut spool = tempfile::tempfile()?;
    let (mut entries, mut unpacked) = (Vec::new(), 0_u64);
    for entry in tar.entries().context(DAMAGED)? {
        let mut entry = entry.context(DAMAGED)?;
        let (kind, size) = (entry.header().entry_type(), entry.size());
        unpacked = unpacked.saturating_add(size).saturating_add(4096);
        check_unpacked(unpacked)?;
        allowance.set(size + HEADER_BYTES);
        let path = enclosed(&String::from_utf8_lossy(&entry.path_bytes()))?;
        let is_built = |folder| format!("/{path}").contains(folder);
        if kind.is_dir()
            || kind.is_pax_global_extensions()
            || ["/target/debug/", "/target/release/"]
                .into_iter()
                .any(is_built)
        {
            continue;
        }
        let place = spool.stream_position()?;
        ensure!(
            place + size <= limits::ARCHIVE_BYTES && entries.len() < 10 * limits::ENTRIES,
            "it holds more than a tar file may: {} GB, or {} files",
            limits::ARCHIVE_BYTES >> 30,
            10 * limits::ENTRIES
        );
        let copied = io::copy(&mut entry, &mut spool).context(DAMAGED)?;
        ensure!(copied == size, DAMAGED);
        entries.push(Entry {
            path,
            size,
            is_link: !kind.is_file(),
            place,
        });
    }
    Ok((entries, Content::Spool(spool)))
}

/// A reader that fails once it has used up an allowance.
struct Rationed<'a, R>(R, &'a std::cell::Cell<u64>);

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        let left = self.1.get().checked_sub(count as u64);
        self.1
            .set(left.ok_or(io::Error::other("a header is too long"))?);
        Ok(count)
    }
}

/// An entry's name in its plain form, unless it points outside the archive.
pub(super) fn enclosed(name: &str) -> Result<String> {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let parts: Vec<&str> = (name.split(SEPARATORS))
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    let has_drive =
        matches!(name.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
    let is_absolute = has_drive || name.starts_with(SEPARATORS) && !parts.is_empty();
    if is_absolute || parts.contains(&"..") {
        bail!("its entry {name:?} points outside the archive, so it was refused");
    }
    let mut path = parts.join("/");
    if name.ends_with(SEPARATORS) && !path.is_empty() {
        path.push('/');
    }
    Ok(path)
}
