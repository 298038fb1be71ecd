//! What people open in place of a game, and what they can do about it.

use crate::text::{after_prefix, has_any};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    Empty,
    Picture,
    Document,
    WebPage,
    OtherArchive,
    ZipWithoutGames,
    /// It has a password, or is packed in a rare way.
    LockedZip,
    DamagedZip,
    Other,
}

/// Where a mark stands in a file, and what it gives away.
const MARKS: [(usize, &[u8], Foreign); 14] = [
    (0, b"\x89PNG", Foreign::Picture),
    (0, b"\xff\xd8\xff", Foreign::Picture),
    (0, b"GIF87a", Foreign::Picture),
    (0, b"GIF89a", Foreign::Picture),
    (8, b"WEBPVP8", Foreign::Picture),
    (4, b"ftyphei", Foreign::Picture),
    (4, b"ftypavif", Foreign::Picture),
    (0, b"%PDF-", Foreign::Document),
    (0, b"\xd0\xcf\x11\xe0\xa1\xb1", Foreign::Document),
    (0, b"Rar!\x1a", Foreign::OtherArchive),
    (0, b"7z\xbc\xaf", Foreign::OtherArchive),
    (0, b"\x1f\x8b", Foreign::OtherArchive),
    (4, b"1AY&SY", Foreign::OtherArchive),
    (256, b"\0ustar", Foreign::OtherArchive),
];

impl Foreign {
    /// Such a file holds no text to read, though a part of it may look like a game by chance.
    pub fn of_bytes(bytes: &[u8]) -> Option<Foreign> {
        let has = |place: usize, mark| bytes.get(place..place + <[u8]>::len(mark)) == Some(mark);
        let found = MARKS.iter().find(|&&(place, mark, _)| has(place, mark));
        found.map(|&(_, _, kind)| kind)
    }

    /// What a text is, if it turns out to hold no game.
    pub fn of_text(text: &str) -> Foreign {
        const START_BYTES: usize = 1_000;
        let text = text.trim_start();
        let start = || {
            let end = (0..=START_BYTES).rfind(|&end| text.is_char_boundary(end));
            &text[..end.unwrap_or(0)]
        };
        if text.is_empty() {
            Foreign::Empty
        } else if after_prefix(text, "{\\rtf").is_some() {
            Foreign::Document
        } else if !text.starts_with('<') {
            Foreign::Other
        } else if has_any(start(), "<!doctype <html <head <body <script <meta") {
            Foreign::WebPage
        } else if has_any(start(), "<svg") {
            Foreign::Picture
        } else {
            Foreign::Other
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Foreign::Empty => "empty",
            Foreign::Picture => "picture",
            Foreign::Document => "document",
            Foreign::WebPage => "web-page",
            Foreign::OtherArchive => "other-archive",
            Foreign::ZipWithoutGames => "zip-without-games",
            Foreign::LockedZip => "locked-zip",
            Foreign::DamagedZip => "damaged-zip",
            Foreign::Other => "other",
        }
    }

    pub fn refusal(self) -> &'static str {
        match self {
            Foreign::Empty => "the file is empty. Download or save the game again",
            Foreign::Picture => {
                "this is a picture, which holds no moves. \
                 Where you played or saw the game, download it as an SGF file"
            }
            Foreign::Document => {
                "this is a document, not a game. \
                 Where you played or saw the game, download it as an SGF file"
            }
            Foreign::WebPage => {
                "this is a web page, not a game. \
                 Go back to that page, and look for a button such as \"Download SGF\""
            }
            Foreign::OtherArchive => {
                "this archive is not a zip. Unpack it, and open the games inside"
            }
            Foreign::ZipWithoutGames => {
                "this zip holds no game. A game is a file whose name ends in .sgf, .gib, .ngf or .ugf"
            }
            Foreign::LockedZip => {
                "this zip has a password, or is packed in a rare way. \
                 Unpack it, and open the games inside"
            }
            Foreign::DamagedZip => "this zip is cut off or damaged. Download it again",
            Foreign::Other => {
                "no game found. Where you played or saw the game, download it as an SGF file"
            }
        }
    }
}
