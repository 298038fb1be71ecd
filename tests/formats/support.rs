use tengen::formats::{
    Collection, Decoder, Encoding, Loaded, ReadError, WarningCode, read_bytes, read_text, write_sgf,
};
use tengen::record::Record;

pub struct Tables;

impl Decoder for Tables {
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String> {
        Some(
            table(encoding)
                .decode_without_bom_handling(bytes)
                .0
                .into_owned(),
        )
    }
}

fn table(encoding: Encoding) -> &'static encoding_rs::Encoding {
    encoding_rs::Encoding::for_label(encoding.label().as_bytes()).unwrap()
}

pub fn encode(text: &str, encoding: Encoding) -> Vec<u8> {
    match encoding {
        Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => {
            let (bytes, _, has_gaps) = table(encoding).encode(text);
            assert!(!has_gaps, "{encoding:?} cannot hold {text}");
            bytes.into_owned()
        }
    }
}

pub fn read_file(bytes: &[u8]) -> Result<Collection, ReadError> {
    read_bytes(bytes, None, &Tables)
}

/// The only game of a text, which is also checked to survive saving.
pub fn game(text: &str) -> Loaded {
    let mut collection = read_text(text).unwrap();
    assert_survives_saving(&collection);
    assert_eq!(collection.games.len(), 1);
    collection.games.remove(0)
}

pub fn error(text: &str) -> (&'static str, String) {
    let error = read_text(text).unwrap_err();
    (error.code(), error.to_string())
}

/// The SGF of a game without its opening and its line breaks between nodes.
pub fn saved(game: &Loaded) -> String {
    let sgf = write_sgf(&game.record)
        .replace("\n;", ";")
        .replace("\n(", "(");
    sgf.split_once("GM[1]")
        .unwrap()
        .1
        .strip_suffix(")\n")
        .unwrap()
        .to_owned()
}

pub fn warnings(game: &Loaded) -> Vec<(WarningCode, &str)> {
    let warnings = game.warnings.iter();
    warnings
        .map(|warning| (warning.code, warning.detail.as_str()))
        .collect()
}

pub fn info<'a>(game: &'a Loaded, id: &str) -> &'a str {
    game.record.root().text(id).unwrap_or("")
}

pub fn final_rows(record: &Record) -> Vec<String> {
    record.replay().0.board().position().rows()
}

/// Saving and opening again changes no node, and needs no repair.
pub fn assert_survives_saving(collection: &Collection) {
    let games = collection.games.iter();
    let sgf: String = games.map(|game| write_sgf(&game.record)).collect();
    let again = read_file(sgf.as_bytes()).unwrap_or_else(|error| panic!("{error}: {sgf}"));
    assert_eq!(again.games.len(), collection.games.len(), "{sgf}");
    for (before, after) in collection.games.iter().zip(&again.games) {
        for warning in &after.warnings {
            let is_lasting = matches!(
                warning.code,
                WarningCode::UnknownRules | WarningCode::UncountedRule | WarningCode::Unplayable
            );
            assert!(is_lasting, "{warning:?} in {sgf}");
        }
        let (before, after) = (&before.record, &after.record);
        assert_eq!(before.size(), after.size(), "{sgf}");
        assert_eq!(before.nodes().count(), after.nodes().count(), "{sgf}");
        for (old, new) in before.nodes().zip(after.nodes()) {
            assert_eq!(before[old], after[new], "{sgf}");
            assert_eq!(
                before.children(old).count(),
                after.children(new).count(),
                "{sgf}"
            );
        }
    }
}
