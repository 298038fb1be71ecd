//! Game records and positions as people have them, read into clean FF\[4\] records.
//!
//! ```
//! use tengen::formats::{read_text, write_sgf};
//!
//! let collection = read_text("(;SZ[9]KoMi[6,5];B[ee];W[cc]")?;
//! let game = &collection.games[0];
//! assert_eq!(game.warnings.len(), 1);
//! assert!(write_sgf(&game.record).contains("KM[6.5]"));
//! # Ok::<(), tengen::formats::ReadError>(())
//! ```

pub(crate) mod contest;
mod diagram;
pub(crate) mod encoding;
mod error;
pub(crate) mod foreign;
mod gib;
#[cfg(feature = "lesson-files")]
mod lesson;
pub(crate) mod limits;
mod loaded;
mod ngf;
mod prose;
mod rows;
mod sgf;
pub(crate) mod typed;
mod ugf;
pub(crate) mod zip;

pub use encoding::{Decoder, Encoding};
pub use error::ReadError;
pub use limits::{MAX_BYTES, MAX_SAVED_BYTES};
pub use loaded::{Loaded, Warning, WarningCode};
#[doc(hidden)]
pub use sgf::standard_information;
pub use sgf::write_sgf;

use crate::point::Size;
use crate::record::Record;
use crate::sgf::find_tree;
use crate::text::{after_prefix, lines, slice};
use foreign::Foreign;
use limits::Room;

/// The games of one file: at least one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Collection {
    pub games: Vec<Loaded>,
    /// How the bytes were decoded. Text that came as text has none.
    pub encoding: Option<Encoding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    /// Nodes of SGF that were copied without their parentheses.
    SgfNodes,
    Gib,
    Ngf,
    Ugf,
    Diagram,
    Rows,
    Contest,
    #[cfg(feature = "lesson-files")]
    Lesson,
}

/// Reads a file in any known format, or a zip of such files. Unless an encoding is forced, it is detected.
pub fn read_bytes(
    bytes: &[u8],
    forced: Option<Encoding>,
    decoder: &dyn Decoder,
) -> Result<Collection, ReadError> {
    if zip::is_zip(bytes) {
        return zip::read_entries(&zip::unpack(bytes)?, forced, decoder);
    }
    read_unzipped(bytes, forced, decoder)
}

pub(crate) fn read_unzipped(
    bytes: &[u8],
    forced: Option<Encoding>,
    decoder: &dyn Decoder,
) -> Result<Collection, ReadError> {
    if let Some(kind) = Foreign::of_bytes(bytes) {
        return Err(ReadError::foreign(kind));
    }
    limits::BYTES.check(bytes.len())?;
    let decoded = encoding::decode(bytes, forced, decoder)?;
    let mut games = read_games(&decoded.text)?;
    for game in &mut games {
        decoded.report(game);
    }
    Ok(Collection {
        games,
        encoding: Some(decoded.encoding),
    })
}

/// Reads text in any known format.
pub fn read_text(text: &str) -> Result<Collection, ReadError> {
    limits::BYTES.check(text.len())?;
    Ok(Collection {
        games: read_games(text)?,
        encoding: None,
    })
}

/// Reads text that is SGF from its first character, with none of the other readers' code.
/// `None` if it needs them.
#[doc(hidden)]
pub fn read_if_sgf(text: &str) -> Option<Result<Collection, ReadError>> {
    let read = |text: &str| {
        limits::BYTES.check(text.len())?;
        Ok(Collection {
            games: sgf::read(text, Room::File)?,
            encoding: None,
        })
    };
    let text = without_marks(text);
    let start = text.as_bytes().trim_ascii_start();
    // UTF-16 with no mark can pass for UTF-8.
    let is_sgf = find_tree(start) == Some(0) && start.get(1) != Some(&0);
    match is_sgf.then(|| read(text))? {
        Ok(file) if file.games.iter().any(sgf::has_unread_words) => None,
        read => Some(read),
    }
}

/// Reads SGF that Tengen's own page has saved, which may have outgrown the limits for files.
#[doc(hidden)]
pub fn read_saved(text: &str) -> Result<Collection, ReadError> {
    limits::BYTES.within(Room::Saved).check(text.len())?;
    let games = sgf::read(text, Room::Saved)?;
    if games.is_empty() {
        return Err(ReadError::unknown_format());
    }
    Ok(Collection {
        games,
        encoding: None,
    })
}

pub(crate) fn read_games(text: &str) -> Result<Vec<Loaded>, ReadError> {
    let text = without_marks(text);
    let kind = Foreign::of_text(text);
    let mut games = read_as(detect(text), text);
    // A page may quote a game, but its scripts have `for(;;)`, and its text rows of dots.
    if kind != Foreign::Other {
        let quoted = games.unwrap_or_default().into_iter();
        games = Ok(quoted.filter(|game| has_stones(&game.record)).collect());
    }
    match games? {
        games if games.iter().all(is_chance) => Err(ReadError::foreign(kind)),
        games => Ok(games),
    }
}

/// Prose and programs have `(;)` too.
fn is_chance(game: &Loaded) -> bool {
    let is_skipped = |warning: &Warning| warning.code == WarningCode::SkippedText;
    let record = &game.record;
    let is_blank = |id| record[id].play.is_none() && record[id].properties.is_empty();
    let says_nothing = record.size() == Size::STANDARD && record.nodes().all(is_blank);
    says_nothing && game.warnings.iter().any(is_skipped)
}

fn has_stones(record: &Record) -> bool {
    record.nodes().any(|id| {
        let point = record[id].play.and_then(|play| play.action.point());
        point.is_some() || record[id].has_setup()
    })
}

fn read_as(format: Option<Format>, text: &str) -> Result<Vec<Loaded>, ReadError> {
    Ok(match format {
        Some(Format::Sgf) => sgf::read(text, Room::File)?,
        Some(Format::SgfNodes) => sgf::read(&["(", text, ")"].concat(), Room::File)?,
        Some(Format::Gib) => vec![gib::read(text)?],
        Some(Format::Ngf) => vec![ngf::read(text)?],
        Some(Format::Ugf) => vec![ugf::read(text)?],
        Some(Format::Diagram) => diagram::read(text)?,
        Some(Format::Rows) => {
            let text = typed::as_drawn(&without_colors(text));
            diagram::read_printed(&text)?.map_or_else(|| rows::read(&text), Ok)?
        }
        Some(Format::Contest) => contest::read(text)?,
        #[cfg(feature = "lesson-files")]
        Some(Format::Lesson) => lesson::read(text)?,
        None => Vec::new(),
    })
}

/// Drops a terminal's colour codes, such as `ESC[1;31m`.
fn without_colors(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let code_end = part.trim_start_matches(|symbol| matches!(symbol, '[' | ';' | '0'..='9'));
        plain.push_str(after_prefix(code_end, "m").unwrap_or(part));
    }
    plain
}

/// Drops a byte order mark, and the end-of-file mark of DOS.
pub(crate) fn without_marks(mut text: &str) -> &str {
    while let Some(rest) = after_prefix(text, "\u{feff}") {
        text = rest;
    }
    while let [.., b'\x1a' | b'\0'] = text.as_bytes() {
        text = slice(text, 0, text.len() - 1);
    }
    text
}

pub(crate) fn detect(text: &str) -> Option<Format> {
    if let [b';', b'A'..=b'Z', b'[', ..] | [b';', b'A'..=b'Z', b'A'..=b'Z', b'[', ..] =
        text.trim_ascii().as_bytes()
    {
        return Some(Format::SgfNodes);
    }
    #[cfg(feature = "lesson-files")]
    if lesson::begins(text) {
        return Some(Format::Lesson);
    }
    // A comment may quote any other format, so only what precedes a game tree counts.
    let tree = find_tree(text.as_bytes());
    let preface = slice(text, 0, tree.unwrap_or(text.len()));
    let mut position_format = None;
    let mut ends_in_diagram = false;
    for (_, line) in lines(preface) {
        ends_in_diagram = diagram::is_signature(line);
        if gib::is_signature(line) {
            return Some(Format::Gib);
        } else if ugf::is_signature(line) {
            return Some(Format::Ugf);
        } else if ngf::is_signature(line) {
            return Some(Format::Ngf);
        } else if ends_in_diagram {
            position_format = Some(Format::Diagram);
        } else if position_format.is_none() && rows::is_signature(line) {
            position_format = Some(Format::Rows);
        }
    }
    // A picture or an archive holds "(;" by chance.
    if preface.as_bytes().contains(&0) {
        return None;
    }
    let is_in_title = ends_in_diagram && !matches!(preface.as_bytes(), [.., b'\n' | b'\r']);
    if tree.is_some() && !is_in_title {
        return Some(Format::Sgf);
    }
    if position_format == Some(Format::Rows) && contest::is_mostly_numbers(text) {
        return Some(Format::Contest);
    }
    position_format.or(contest::begins(text).then_some(Format::Contest))
}
