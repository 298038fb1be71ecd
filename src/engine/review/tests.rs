//! Each cause, from given expectations in place of the network's. Black is to move.

use super::Cause::{self, *};
use super::comparison::{Comparison, Outcome};
use crate::board::Position;
use crate::color::Color;
use crate::engine::search::Forecast;
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet, Size};
use crate::rules::Rules;

/// A line of play, then `/` and the points that White holds after it, then `/` and the even ones.
/// `A1:C3` is a rectangle.
type Expected<'a> = &'a str;

#[derive(Clone, Copy, Default)]
struct Case<'a> {
    rows: &'a str,
    /// White's move that led here, which is not in the rows.
    last: &'a str,
    played: Expected<'a>,
    better: Expected<'a>,
    /// With none, the move that was played is worth as little.
    passed: Expected<'a>,
    next: &'a str,
}

fn points(size: Size, names: &str) -> PointSet {
    let corner = |name| size.parse_point(name).unwrap();
    let rectangles = names.split_whitespace().map(|name| {
        let (one, other) = name.split_once(':').unwrap_or((name, name));
        PointSet::rectangle(corner(one), corner(other))
    });
    rectangles.fold(PointSet::EMPTY, |all, each| all | each)
}

impl Case<'_> {
    /// The cause, its stones or area, and its key point.
    fn found(self) -> Option<(Cause, PointSet, Option<Point>)> {
        let mut game = Game::from_position(&self.position(), Color::White, Rules::JAPANESE.into());
        let size = game.size();
        let action = |name: &str| size.parse_move(name).unwrap();
        match self.last {
            "" => game.set_up(&self.position(), Color::Black),
            last => drop(game.play(action(last)).unwrap()),
        }
        let passed = [self.passed, self.played][usize::from(self.passed.is_empty())];
        let parts = [self.played, self.better, passed].map(|text| {
            let parts: Vec<_> = text.split('/').chain([""; 2]).collect();
            let line: Vec<_> = parts[0].split_whitespace().map(action).collect();
            let forecast = Forecast::given(size, points(size, parts[1]), points(size, parts[2]));
            (line, forecast)
        });
        let outcome = |index: usize| {
            let (line, forecast) = &parts[index];
            let line = [line.clone(), vec![Move::Pass]][usize::from(index == 2)].clone();
            Outcome {
                game: game.after_move(line[0]),
                lead: forecast.mean_hold(size.points(), Color::Black) * size.area() as f32,
                forecast,
                line,
            }
        };
        let next = (!self.next.is_empty()).then(|| Play {
            color: Color::White,
            action: action(self.next),
        });
        let comparison = Comparison {
            game: &game,
            played: outcome(0),
            better: outcome(1),
            passed: outcome(2),
            next,
        };
        let finding = comparison.find_cause()?;
        Some((finding.cause, finding.stones | finding.area, finding.key))
    }

    fn position(self) -> Position {
        Position::from_rows(&self.rows.split_whitespace().collect::<Vec<_>>()).unwrap()
    }

    fn cause(self) -> Option<Cause> {
        self.found().map(|(cause, ..)| cause)
    }

    #[track_caller]
    fn is(self, cause: Cause, marked: &str, key: &str) {
        let size = self.position().size();
        let names = |points: PointSet| points.iter().map(|at| size.name(at)).collect::<Vec<_>>();
        let found = self.found();
        assert_eq!(
            found.map(|(cause, marked, key)| (cause, names(marked), key)),
            Some((
                cause,
                names(points(size, marked)),
                points(size, key).first()
            ))
        );
    }
}

fn case<'a>(rows: &'a str, played: Expected<'a>, better: Expected<'a>) -> Case<'a> {
    Case {
        rows,
        played,
        better,
        ..Case::default()
    }
}

#[test]
fn an_atari_is_told_by_what_came_of_it() {
    let rows = "....... .OOO... OXXX... .OOO... .......";
    let ignored = case(rows, "G1 E3/A1:D5", "E3/");
    ignored.is(Atari, "B3:D3", "");
    let next = "E3";
    Case { next, ..ignored }.is(Captured, "B3:D3", "");
    let rows = "....... .OOO... .XX.O.. XOOO... XXXXXXX";
    case(rows, "D3 A3/A3:G5 B2:G2", "A3/B4:G5 B2:G2 E3").is(SelfAtari, "B3:D3", "");
}

#[test]
fn stones_that_cannot_run_are_trapped_or_could_have_been() {
    case(
        "....... ....... .OOO... OXX.... .......",
        "G5 D2/A1:D3",
        "D2/",
    )
    .is(Trapped, "B2:C2", "");
    let rows = "....... ....... .XXX... XOO.... .......";
    case(rows, "G5 D2/A1:G2", "D2/").is(MissedCapture, "B2:C2", "");
}

#[test]
fn a_ladder_is_read_for_the_runner_and_for_the_chaser() {
    let rows = "........ ..O..... .OXO.... ...O.... ........ ........ ........ ........";
    let ladder = "........ ..O..... .OXO.... .O...... ........ ........ ........ ........";
    assert_ne!(case(rows, "H8/A1:D8", "H1/").cause(), Some(CaughtInLadder));
    case(ladder, "C5 C4/A1:G8", "H1/A4:D8").is(CaughtInLadder, "C5:C6", "");

    let rows = "........ ..X..... .XOX.... .X...... ........ ........ .....OO. ......O.";
    let last = "C5";
    let broken = case(rows, "C4 D5/A1:H8", "H8/C1:H6");
    Case { last, ..broken }.is(BrokenLadder, "C5:C6", "");
}

#[test]
fn a_group_is_left_one_eye_by_the_opponent_or_by_its_own_move() {
    let rows = "...XO.. XXXXO.. OOOOO.. ....... .......";
    case(rows, "G1 B5/A1:G5", "B5/A1:G3 E4:G5").is(OneEye, "A4:D4 D5", "");
    case(rows, "A5/A1:G5", "B5/A1:G3 E4:G5").is(FillsEye, "A4:D4 A5 D5", "");
}

#[test]
fn a_group_that_dies_after_either_move_is_no_proved_kill() {
    let (played, better) = ("pass/A4:D5", "B5/");
    case("...OX OOOOX X..XX XXXXX O...O", played, better).is(MissedKill, "A4:D4 D5", "");
    let dead_already = case("..OXX OOOXX X..XX XXXXX O...O", played, "C1/");
    assert_ne!(dead_already.cause(), Some(MissedKill));
}

#[test]
fn a_gap_in_a_border_is_the_key_to_the_area_behind_it() {
    let rows = "...XO.O.. ...XO.... ...XO.O.. ...XO.... ....O.O.. ...XO.... ...XO.O..";
    case(rows, "pass D3/E1:J7 B3:D3", "D3/E1:J7").is(OpenBorder, "B3:D3", "D3");
}

const THREE_STRIPS: &str = "....X.XO. .O..X.XO. ....X.XO. .O..X.XO. ....X.XO.";

#[test]
fn a_point_is_no_territory_if_only_the_better_move_would_have_won_it() {
    let after = |played| case(THREE_STRIPS, played, "C3/H1:H5//");
    after("F3/H1:H5/A1 A3").is(OwnTerritory, "F3", "");
    assert_ne!(after("D5/B2 B4 H1:H5").cause(), Some(OwnTerritory));
}

#[test]
fn an_open_board_is_no_territory_although_the_opponent_has_no_stone_that_will_live() {
    let rows = "....... ..X.X.. ...O... ..X.... .......";
    assert_ne!(case(rows, "G1/A5", "D2/").cause(), Some(OwnTerritory));
}

#[test]
fn a_move_that_stones_needed_is_never_needless() {
    let rows = ".OX.. .OOX. .OX.. .OX.. .OX..";
    let after = |played| case(rows, played, "pass/A1:B5 C4").cause();
    assert_eq!(after("E1/A1:B5 C4"), Some(OwnTerritory));
    assert_eq!(after("D5/A1:B5 C4"), None);
    // The network takes this group for alive without its vital point.
    let rows = "...XO.. XXXXO.. OOOOO.. ....... .......";
    let cause = case(rows, "B5/A1:G3 E4:G5", "G1/A1:E3 E4:E5").cause();
    assert!(
        !matches!(cause, Some(OwnTerritory | AlreadySafe)),
        "{cause:?}"
    );
}

/// Black's three stones in the middle have one cutting point, at E4, and room to run.
const CUTTING_POINT: &str = "
    ......... ......... ....X.... ....X.... ....X....
    ...O.O... ..XXXXX.. ......... .........";
const CUTTING_POINT_OF_WHITE: &str = "
    ......... ......... ....O.... ....O.... ....O....
    ...X.X... ..OOOOO.. ......... .........";

#[test]
fn stones_are_cut_off_only_if_the_line_parts_them_from_their_friends() {
    let after = |played| case(CUTTING_POINT, played, "E4/");
    let cut = "A9 E4 A8 C5 A7 G5/C4:G8";
    after(cut).is(CutOff, "E5:E7", "E4");
    after("A9 E8/D5:F9").is(Dies, "E5:E7", "");
    after("A9 E8//D5:F9").is(LeftWeak, "E5:E7", "");
}

#[test]
fn stones_that_are_only_loosely_linked_miss_a_connection() {
    let rows = "
        ......... ....X.... ....X.... ....X.... ...O.O...
        ......... ..XXXXX.. ......... .........";
    case(rows, "A9 E5 A8 C6 A7 G6/C5:G9", "E5/").is(MissedConnection, "E6:E8", "");
}

#[test]
fn the_opponents_stones_could_have_been_cut_killed_or_attacked() {
    let before = |better| case(CUTTING_POINT_OF_WHITE, "A9 E4/A1:J3 C4:G9", better);
    before("E4 A8 C5 A7 G5/A1:J3").is(MissedCut, "E5:E7", "");
    before("E8/A1:J3").is(LetLive, "E5:E7", "");
    before("E8/A1:J3/C4:G9").is(MissedAttack, "E5:E7", "");
}

#[test]
fn two_groups_that_are_short_of_liberties_are_in_a_race() {
    let rows = "O.XO.X. O.XO.X. O.XO.X. O.XO.X. O.XO.X. OOOXXX. .......";
    case(rows, "G1 B7/A1:C7 D3:E7", "E7/A1:A7 B1:C2").is(LostRace, "C3:C7", "");
}

const SETTLED_SIDES: &str = "
    ...X.O... .O.X.O.X. ...X.O.X. ...X.O... ...X.O...
    ...X.O... ......... ......... .........";

#[test]
fn a_move_beside_settled_stones_is_wasted() {
    let after = |played| case(SETTLED_SIDES, played, "F2/F4:J9");
    after("H6/F1:J9").is(Hopeless, "H6:H8", "");
    after("H4/F1:J9").is(Hopeless, "H4", "");
    after("B7/F1:J9").is(AlreadyDead, "B8", "");
    after("E6/F1:J9").is(AlreadySafe, "D4:D9", "");
    let last = "E5";
    Case {
        last,
        ..after("E6/F1:J9")
    }
    .is(AlreadySafe, "D4:D9", "E5");
}

#[test]
fn an_area_is_given_up_or_left_to_the_opponent_or_just_bigger() {
    let between = |played, better| Case {
        passed: "pass/F4:J9 A1:J3",
        ..case(SETTLED_SIDES, played, better)
    };
    between("E3 C2/F4:J9 G1:J3/A1:C3", "C2/F4:J9 G1:J3").is(AreaGivenUp, "A1:C3", "C2");
    between("E3/F4:J9 G1:J3", "H2/F4:J9/G1:J3").is(MissedReduction, "G1:J3", "");
    between("A1/F4:J9 C1:J3", "G2/F4:J9 C1:D3").is(SmallMove, "E1:J3", "");
}
