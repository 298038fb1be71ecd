//! From a zip to its files. Only this part needs the zip library.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::{Entry, is_zip};
use crate::formats::foreign::Foreign;
use crate::formats::{MAX_BYTES, ReadError, limits};

/// How many zips may lie one inside the other. A zip can hold itself.
const MOST_DEPTH: usize = 3;
/// No real path is longer, and each file of an inner zip repeats that zip's.
const LONGEST_NAME: usize = 500;
/// Word, OpenDocument and EPUB files are zips too.
const DOCUMENT_PARTS: [&[u8]; 2] = [b"[Content_Types].xml", b"mimetype"];

/// Every file, with those of inner zips, in the order of their names.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    limits::BYTES.check(bytes.len())?;
    let mut unpacked = Unpacked::default();
    if let Err(kind) = unpacked.add_zip(bytes, b"", 1)? {
        return Err(ReadError::foreign(kind));
    }
    let mut entries = unpacked.entries;
    entries.sort_by_cached_key(|entry| natural_key(&entry.name));
    Ok(entries)
}

/// The outer error ends all reading, and the inner one that of one file.
type Outcome<T> = Result<Result<T, Foreign>, ReadError>;

#[derive(Default)]
struct Unpacked {
    entries: Vec<Entry>,
    files: usize,
    bytes: usize,
}

impl Unpacked {
    fn add_zip(&mut self, bytes: &[u8], folder: &[u8], depth: usize) -> Outcome<()> {
        let Ok(zip) = ZipArchive::from_slice(bytes) else {
            return Ok(Err(Foreign::DamagedZip));
        };
        let mut headers = Vec::new();
        for header in zip.entries() {
            let Ok(header) = header else {
                return Ok(Err(Foreign::DamagedZip));
            };
            let name = header.file_path().as_bytes();
            if DOCUMENT_PARTS.contains(&name) {
                return Ok(Err(Foreign::Document));
            }
            if !header.is_dir() && !is_note_of_macos(name) {
                self.files += 1;
                limits::FILES.check(self.files)?;
                headers.push(header);
            }
        }
        for header in headers {
            let mut name = [folder, header.file_path().as_bytes()].concat();
            name.drain(..name.len().saturating_sub(LONGEST_NAME));
            let content = match self.inflate(&zip, &header)? {
                Ok(inner) if is_zip(&inner) && depth < MOST_DEPTH => {
                    match self.add_zip(&inner, &[&name[..], b"/"].concat(), depth + 1)? {
                        Ok(()) => continue,
                        Err(kind) => Err(kind),
                    }
                }
                Ok(inner) if is_zip(&inner) => Err(Foreign::LockedZip),
                content => content,
            };
            self.entries.push(Entry { name, content });
        }
        Ok(Ok(()))
    }

    /// Counts the bytes that really come out, whatever sizes the zip states.
    fn inflate(
        &mut self,
        zip: &ZipSliceArchive<&[u8]>,
        header: &ZipFileHeaderRecord,
    ) -> Outcome<Vec<u8>> {
        let Ok(entry) = zip.get_entry(header.wayfinder()) else {
            return Ok(Err(Foreign::DamagedZip));
        };
        let packed = entry.data();
        let source: Box<dyn Read> = match header.compression_method() {
            _ if header.flags().is_encrypted() => return Ok(Err(Foreign::LockedZip)),
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
            _ => return Ok(Err(Foreign::LockedZip)),
        };
        let mut content = Vec::new();
        let room = MAX_BYTES - self.bytes;
        let finish = source.take(room as u64 + 1).read_to_end(&mut content);
        // Many files may share one long stream that gives nothing, which takes time all the same.
        self.bytes += content.len().max(packed.len());
        limits::UNPACKED_BYTES.check(self.bytes)?;
        let is_whole = finish.is_ok() && rawzip::crc32(&content) == header.crc32();
        Ok(is_whole.then_some(content).ok_or(Foreign::DamagedZip))
    }
}

/// Beside `game.sgf`, macOS packs `__MACOSX/._game.sgf`.
fn is_note_of_macos(name: &[u8]) -> bool {
    let mut parts = name.split(|&byte| byte == b'/');
    parts.any(|part| part.starts_with(b"__MACOSX") || part.starts_with(b"._"))
}

/// Sorts as people do: `2` before `10`, in either letter case, and folder by folder.
fn natural_key(name: &[u8]) -> Vec<u8> {
    const NUMBER_WIDTH: usize = 20;
    let mut key = Vec::new();
    for run in name.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        match run {
            [b'0'..=b'9', ..] => {
                key.resize(key.len() + NUMBER_WIDTH.saturating_sub(run.len()), b'0');
                key.extend(run);
            }
            b"/" => key.push(0),
            b"." => key.push(1),
            _ => key.extend(run.to_ascii_lowercase()),
        }
    }
    key
}
