//! The readers' warnings in English.

use std::io::{self, Write};

use crate::cli::printable;
use crate::formats::{Warning, WarningCode};

pub(super) fn warn(sentence: &str) -> io::Result<()> {
    writeln!(io::stderr(), "warning: {sentence}")
}

pub(super) fn sentence(warning: &Warning) -> String {
    let detail = printable(&warning.detail);
    match warning.code {
        WarningCode::GuessedEncoding => {
            format!("the text was read as {detail}; if names look wrong, give --encoding")
        }
        WarningCode::DamagedText => format!("some bytes are not valid {detail}"),
        WarningCode::SkippedText => {
            format!("line {detail}: text that is no part of the game was skipped")
        }
        WarningCode::CutOff => format!("line {detail}: the file ends before the game does"),
        WarningCode::RepairedSyntax => {
            format!("line {detail}: a semicolon or an escape was missing")
        }
        WarningCode::DroppedValue => format!("{detail} could not be used"),
        WarningCode::ConvertedValue => format!("a value was converted: {detail}"),
        WarningCode::GuessedKomi => {
            format!("the komi is not in the file, and {detail} was assumed")
        }
        WarningCode::AddedHandicap => {
            format!("the {detail} handicap stones were missing, and were added")
        }
        WarningCode::UnknownRules => format!("the rules \"{detail}\" are not known"),
        WarningCode::Unplayable => {
            format!("{detail} is not a game of Go up to 25×25, and is not counted")
        }
    }
}
