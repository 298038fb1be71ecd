//! The readers' warnings and refusals in English.

use std::io::{self, Write};

use crate::cli::printable;
use crate::formats::{ReadError, Warning, WarningCode};

pub(super) fn warn(sentence: &str) -> io::Result<()> {
    writeln!(io::stderr(), "warning: {sentence}")
}

/// The cause, and what to do about it.
pub(super) fn refusal(error: ReadError) -> String {
    let advice = match error.code() {
        _ if error.found().is_some() => return error.to_string(),
        "too-large" => "Split it into smaller files",
        "not-go" | "bad-size" => "Choose a game of Go on a board of up to 25×25",
        _ => "Download or copy it again, or mend it in a text editor",
    };
    format!("{error}. {advice}")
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
        WarningCode::UncountedRule if detail == "button" => {
            "the rules have a button, worth half a point, which is not counted".to_owned()
        }
        WarningCode::UncountedRule => {
            "the rules have a group tax, of two points for each group, which is not counted"
                .to_owned()
        }
        WarningCode::SkippedFile => format!("{detail} in the zip gave no game, and was left out"),
        WarningCode::Unplayable => {
            format!("{detail} is not a game of Go up to 25×25, and is not counted")
        }
    }
}
