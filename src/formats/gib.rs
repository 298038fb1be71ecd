//! Tygem's GIB.

use super::{Loaded, ReadError, WarningCode, prose, typed};
use crate::color::Color;
use crate::game::Outcome;
use crate::record::NodeId;
use crate::rules::Points;
use crate::text::{
    after_prefix, first_number, lines, slice, split_at_word, take_field, take_number,
};

pub(super) fn is_signature(line: &str) -> bool {
    line == "\\HS" || line == "\\GS" || after_prefix(line, "\\[GAME").is_some()
}

pub(super) fn read(text: &str) -> Result<Loaded, ReadError> {
    let last_line = lines(text).count() as u32;
    let Some((header, _)) = split_at_word(text, "\\GS") else {
        let cause = format_args!("this GIB file ends before its moves, which follow \\GS");
        return Err(ReadError::malformed(last_line, cause));
    };
    let header = Header(header);
    let mut game = Loaded::square(first_number(header.item(",LINE:")).unwrap_or(19), 1)?;
    header.describe(&mut game);

    let mut last = NodeId::ROOT;
    let mut turn = Color::Black;
    for (number, line) in lines(text) {
        let mut rest = line;
        let mut next = || take_number(&mut rest);
        let fields = [next(), next(), next(), next(), next()];
        let point = match (slice(line, 0, 3).as_bytes(), fields) {
            (b"\\GE", _) => return Ok(game),
            (b"INI", [_, _, Some(handicap @ 2..), ..]) if last == NodeId::ROOT => {
                game.place_handicap(handicap);
                turn = Color::White;
                continue;
            }
            (b"SKI", _) => None,
            (b"STO", [_, _, Some(color @ (1 | 2)), Some(column), Some(row)]) => {
                turn = Color::BOTH[color - 1];
                let point = game.record.size().point(column, row);
                if point.is_none() {
                    game.warn_dropped("STO", slice(line, 4, line.len()));
                }
                point
            }
            (b"STO", _) => {
                game.warn_at(WarningCode::SkippedText, number);
                continue;
            }
            _ => continue,
        };
        last = game.add_move(last, turn, point)?;
        turn = turn.opponent();
    }
    game.warn_at(WarningCode::CutOff, last_line);
    Ok(game)
}

/// Lines such as `\[KEY=value\]`, some of which hold lists of `KEY:value`.
struct Header<'a>(&'a str);

impl<'a> Header<'a> {
    fn field(&self, key: &str) -> &'a str {
        let mut rest = split_at_word(self.0, key).unwrap_or_default().1;
        take_field(&mut rest, "\\]")
    }

    fn item(&self, key: &str) -> &'a str {
        take_field(&mut self.field(key), ",")
    }

    /// Old files have only the field, and new ones only the item.
    fn either(&self, item: &str, field: &str) -> &'a str {
        match self.item(item) {
            "" => self.field(field),
            value => value,
        }
    }

    /// The same facts in short, as `S0,R0,D0,G65,W0,Z35`. Some files have no others.
    fn tags(&self) -> Header<'a> {
        Header(self.field("GAMETAG="))
    }

    fn describe(&self, game: &mut Loaded) {
        for (color, name, nickname) in [
            (Color::Black, "GAMEBLACKNAME=", "BNICK:"),
            (Color::White, "GAMEWHITENAME=", "WNICK:"),
        ] {
            match split_rank(self.field(name)) {
                ("", rank) => game.set_player(color, self.item(nickname), rank),
                (name, rank) => game.set_player(color, name, rank),
            }
        }
        let komi = tenths(self.either("GONGJE:", "GAMEGONGJE="));
        game.set_komi(komi.or(tenths(self.tags().item(",G"))));
        game.set_outcome(self.outcome());
        game.set_date(self.either("GDATE:", "GAMEDATE="));
        game.set_info("GN", self.either("GNAME:", "GAMENAME="));
        game.set_info("PC", self.either("GPLC:", "GAMEPLACE="));
    }

    fn outcome(&self) -> Option<Outcome> {
        let (ending, margin) = match self.item("GRLT:") {
            "" => (self.tags().item(",W"), self.tags().item(",Z")),
            ending => (ending, self.item("ZIPSU:")),
        };
        let margin = tenths(margin);
        Some(match first_number(ending) {
            Some(0) => prose::by_margin(Color::Black, margin),
            Some(1) => prose::by_margin(Color::White, margin),
            Some(3) => Outcome::Resignation(Color::Black),
            Some(4) => Outcome::Resignation(Color::White),
            Some(7) => Outcome::Time(Color::Black),
            Some(8) => Outcome::Time(Color::White),
            _ => prose::outcome(self.field("GAMERESULT="))?,
        })
    }
}

fn tenths(text: &str) -> Option<Points> {
    Some(Points::from_hundredths(
        typed::number(text)?.hundredths() / 10,
    ))
}

/// Parts `kim (2D)`.
fn split_rank(player: &str) -> (&str, &str) {
    let bytes = player.as_bytes();
    match bytes.iter().rposition(|&byte| byte == b'(') {
        Some(open) if bytes.last() == Some(&b')') => (
            slice(player, 0, open),
            slice(player, open + 1, player.len() - 1),
        ),
        _ => (player, ""),
    }
}
