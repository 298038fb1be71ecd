use super::{Chase, Fight, Ground, Outcome, Reader, Siege, TooLarge, walls_round};
use crate::board::Position;
use crate::color::Color::{self, Black, White};
use crate::game::Game;
use crate::point::PointSet;
use crate::rules::Rules;

/// With no chase, the stone's chain is besieged inside whatever walls are found.
fn reader(rows: &str, turn: Color, stone: &str, chase: Option<Chase>) -> Reader {
    let position = Position::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap();
    let stone = position.size().parse_point(stone).unwrap();
    let siege = || Siege::between(&position, stone, walls_round(&position, stone)).unwrap();
    let fight = Fight {
        targets: PointSet::single(stone),
        defender: position.stone(stone).unwrap(),
        ground: chase.map_or_else(|| Ground::Enclosed(siege()), Ground::Open),
    };
    let game = Game::from_position(&position, turn, Rules::JAPANESE.into());
    Reader::new(&game, fight, 200_000)
}

fn chased(rows: &str, turn: Color, stone: &str) -> Reader {
    reader(rows, turn, stone, Some(Chase::RACE))
}

fn besieged(rows: &str, turn: Color, stone: &str) -> Reader {
    reader(rows, turn, stone, None)
}

fn line(mut reader: Reader) -> Vec<String> {
    let size = reader.board().size();
    let moves = reader.demonstrate().unwrap().moves.into_iter();
    moves
        .map(|action| action.point().map_or("pass".into(), |at| size.name(at)))
        .collect()
}

#[test]
fn a_ladder_works_unless_a_stone_waits_on_its_path() {
    for (row, works) in [(".......", true), (".....O.", false)] {
        let rows = format!(".XX.... XO..... .X..... ....... ....... {row} .......");
        let mut reader = reader(&rows, White, "B6", Some(Chase::LADDER));
        let shown = reader.demonstrate().unwrap();
        assert_eq!(shown.attacker_wins, works);
        assert!(shown.moves.len() > 6);
    }
}

#[test]
fn a_ladder_is_read_across_the_largest_board() {
    let mut rows = vec![".".repeat(25); 25];
    for (row, stones) in [".XX", "XO.", ".X."].into_iter().enumerate() {
        rows[row].replace_range(..3, stones);
    }
    assert!(line(chased(&rows.join(" "), White, "B24")).len() > 80);
}

#[test]
fn a_net_catches_what_a_ladder_does_not() {
    let rows =
        "......... ......... ..XXX.... ..XO..... ..X...... ......... ......O.. ......O.. .........";
    assert_eq!(line(chased(rows, Black, "D6"))[0], "E5");
    assert_eq!(
        chased(rows, White, "D6").outcome(),
        Ok(Outcome::WonBy(White))
    );
}

#[test]
fn a_snapback_captures_and_its_bait_is_not_lost() {
    let before = ".X..OO.. .XOOXO.. .XXXXO.. ........";
    assert_eq!(line(chased(before, Black, "C3")), ["D4", "C4", "D4"]);
    let baited = ".X.XOO.. .XOOXO.. .XXXXO.. ........";
    assert_eq!(
        chased(baited, White, "D4").outcome(),
        Ok(Outcome::WonBy(Black))
    );
}

#[test]
fn a_ko_is_told_from_a_clean_result() {
    let stone = "....... ..XO... .XO.O.. ..XO... .......";
    assert_eq!(chased(stone, Black, "C3").outcome(), Ok(Outcome::Ko));
    let bent_four = "...XO... .XXXO... XXOOO... OOO..... ........";
    assert_eq!(besieged(bent_four, White, "D5").outcome(), Ok(Outcome::Ko));
}

#[test]
fn three_in_a_row_die_to_the_first_move_and_four_live() {
    let three = "...XO... XXXXO... OOOOO... ........";
    assert_eq!(line(besieged(three, White, "A3"))[0], "B4");
    assert_eq!(line(besieged(three, Black, "A3")), ["B4"]);
    let four = "....XO... XXXXXO... OOOOOO... .........";
    assert_eq!(
        besieged(four, White, "A3").outcome(),
        Ok(Outcome::WonBy(Black))
    );
}

#[test]
fn a_square_and_a_false_eye_die_even_with_the_move() {
    for rows in [
        "..XO.. ..XO.. XXXO.. OOOO.. ......",
        ".X.XO.. XXXOO.. OOOO... .......",
    ] {
        assert_eq!(
            besieged(rows, Black, "A3").outcome(),
            Ok(Outcome::WonBy(White))
        );
    }
}

#[test]
fn a_seki_is_life() {
    let rows = ".OOO.XO... XXXXXXO... OOOOOOO... ..........";
    assert_eq!(
        besieged(rows, White, "A3").outcome(),
        Ok(Outcome::WonBy(Black))
    );
}

#[test]
fn a_wall_may_stop_short_of_the_edge() {
    let rows = "........... ........... .OOOOOOOOO. .OXXXXXXXO. ...........";
    for turn in [Black, White] {
        assert_eq!(
            besieged(rows, turn, "C2").outcome(),
            Ok(Outcome::WonBy(turn))
        );
    }
}

#[test]
fn stones_with_no_eye_live_by_joining_others() {
    let rows = "......... ......... OOOOXX... XXXOXX... ..X.XX...";
    for turn in [Black, White] {
        assert_eq!(
            besieged(rows, turn, "A2").outcome(),
            Ok(Outcome::WonBy(turn))
        );
    }
}

#[test]
fn a_reading_that_was_too_large_goes_on_where_it_stopped() {
    let mut reader = besieged(".....XO... XXXXXXO... OOOOOOO... ..........", White, "A3");
    let mut tries = std::iter::repeat_with(|| {
        reader.allow(10);
        reader.outcome()
    });
    assert_eq!(tries.next(), Some(Err(TooLarge)));
    assert_eq!(
        tries.take(200).find_map(Result::ok),
        Some(Outcome::WonBy(Black))
    );
}
