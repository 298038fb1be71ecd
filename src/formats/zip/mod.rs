//! A zip of games, read as one collection.

mod unpack;

pub(crate) use unpack::unpack;

use super::encoding::{self, Decoder, Encoding};
use super::foreign::Foreign;
use super::{Collection, Loaded, ReadError, Warning, WarningCode, limits, read_unzipped};
use crate::text::{find, plain_line};

/// One file of a zip.
pub(crate) struct Entry {
    /// Its path, in whichever encoding the zip was written.
    pub name: Vec<u8>,
    pub content: Result<Vec<u8>, Foreign>,
}

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..]
    )
}

impl Entry {
    /// A file with such a name is missed if it gives no game.
    fn promises_games(&self) -> bool {
        const ENDINGS: [&[u8]; 7] = [b"sgf", b"sgfs", b"gib", b"ngf", b"ugf", b"ugi", b"zip"];
        let ending = self.name.rsplit(|&byte| byte == b'.').next();
        ENDINGS.contains(&ending.unwrap_or_default().to_ascii_lowercase().as_slice())
    }

    /// A guide may show a diagram or a record as an example.
    fn is_worth_reading(&self) -> bool {
        let file_name = self.name.rsplit(|&byte| byte == b'/').next();
        let is_guide = find(file_name.unwrap_or_default(), "readme").is_some();
        let is_binary = |bytes: &Vec<u8>| bytes.contains(&0) && !encoding::is_utf16(bytes);
        self.promises_games() || !(is_guide || self.content.as_ref().is_ok_and(is_binary))
    }

    fn read(
        &self,
        forced: Option<Encoding>,
        decoder: &dyn Decoder,
    ) -> Result<Collection, ReadError> {
        let bytes = self.content.as_ref();
        let bytes = bytes.map_err(|&kind| ReadError::foreign(kind))?;
        // The choice is for the files that were guessed at, and would garble the others.
        let forced = forced.filter(|_| encoding::unicode_of(bytes).is_none());
        read_unzipped(bytes, forced, decoder)
    }

    fn shown_name(&self, decoder: &dyn Decoder) -> String {
        let name = encoding::decode(&self.name, None, decoder);
        plain_line(&name.map(|name| name.text).unwrap_or_default())
    }
}

/// A file that gives no game is named in a warning, and the others are kept.
pub(crate) fn read_entries(
    entries: &[Entry],
    forced: Option<Encoding>,
    decoder: &dyn Decoder,
) -> Result<Collection, ReadError> {
    let mut whole = Whole::default();
    let mut left_out = Vec::new();
    let mut first_error = None;
    let has_records = entries.iter().any(Entry::promises_games);
    for entry in entries.iter().filter(|entry| entry.is_worth_reading()) {
        match entry.read(forced, decoder) {
            // Beside real records, notes with something like a game in them are no games.
            Ok(file) if has_records && !entry.promises_games() && is_amid_prose(&file) => {
                left_out.push(entry);
            }
            Ok(file) => whole.add(file)?,
            Err(error) if error.code() == "too-large" => return Err(error),
            Err(error) if entry.promises_games() || is_shut(entry) => {
                first_error.get_or_insert((error, entry));
                left_out.push(entry);
            }
            Err(_) => {}
        }
    }
    let Some(first) = whole.games.first_mut() else {
        return Err(match first_error {
            Some((error, entry)) => error.in_file(&entry.shown_name(decoder)),
            None => ReadError::foreign(Foreign::ZipWithoutGames),
        });
    };
    first.warnings.extend(left_out.iter().map(|entry| Warning {
        code: WarningCode::SkippedFile,
        detail: entry.shown_name(decoder),
    }));
    Ok(Collection {
        games: whole.games,
        encoding: whole.encoding,
    })
}

/// Nobody knows what it holds.
fn is_shut(entry: &Entry) -> bool {
    matches!(entry.content, Err(Foreign::LockedZip | Foreign::DamagedZip))
}

fn is_amid_prose(file: &Collection) -> bool {
    let mut warnings = file.games.iter().flat_map(|game| &game.warnings);
    warnings.any(|warning| warning.code == WarningCode::SkippedText)
}

/// The games of all files so far, within the limits for one file.
#[derive(Default)]
struct Whole {
    games: Vec<Loaded>,
    /// The first that is not UTF-8, if there is one.
    encoding: Option<Encoding>,
    nodes: usize,
    values: usize,
}

impl Whole {
    fn add(&mut self, file: Collection) -> Result<(), ReadError> {
        if matches!(self.encoding, None | Some(Encoding::Utf8)) {
            self.encoding = file.encoding;
        }
        for Loaded { record, .. } in &file.games {
            for id in record.nodes() {
                let properties = record[id].properties.iter();
                self.nodes += 1;
                self.values += properties.map(|each| each.values.len()).sum::<usize>();
            }
        }
        self.games.extend(file.games);
        limits::GAMES.check(self.games.len())?;
        limits::NODES.check(self.nodes)?;
        limits::VALUES.check(self.values)
    }
}
