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
mod gib;
pub(crate) mod limits;
mod loaded;
mod ngf;
mod prose;
mod rows;
mod sgf;
mod ugf;

pub use encoding::{Decoder, Encoding};
pub use error::ReadError;
pub use limits::MAX_BYTES;
pub use loaded::{Loaded, Warning, WarningCode};
pub use sgf::write_sgf;

use crate::sgf::find_tree;
use crate::text::{after_prefix, lines, slice};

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
}

/// Reads a file in any known format. Unless an encoding is forced, it is detected.
pub fn read_bytes(
    bytes: &[u8],
    forced: Option<Encoding>,
    decoder: &dyn Decoder,
) -> Result<Collection, ReadError> {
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

pub(crate) fn read_games(text: &str) -> Result<Vec<Loaded>, ReadError> {
    let text = without_marks(text);
    let games = match detect(text) {
        Some(Format::Sgf) => sgf::read(text)?,
        Some(Format::SgfNodes) => sgf::read(&["(", text, ")"].concat())?,
        Some(Format::Gib) => vec![gib::read(text)?],
        Some(Format::Ngf) => vec![ngf::read(text)?],
        Some(Format::Ugf) => vec![ugf::read(text)?],
        Some(Format::Diagram) => diagram::read(text)?,
        Some(Format::Rows) => rows::read(text)?,
        Some(Format::Contest) => contest::read(text)?,
        None => Vec::new(),
    };
    if games.is_empty() {
        return Err(ReadError::unknown_format());
    }
    Ok(games)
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
