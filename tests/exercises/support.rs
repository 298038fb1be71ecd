use std::fs;
use std::path::Path;

use tengen::board::Position;
use tengen::color::Color;
use tengen::exercise::{Answer, Page, Verdict, finish};
use tengen::formats::read_text;
use tengen::point::{Move, Point, PointSet, Size};
use tengen::record::Record;

pub fn text_of(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

pub fn records_in(text: &str) -> Vec<Record> {
    let games = read_text(text).unwrap().games.into_iter();
    games.map(|game| game.record).collect()
}

/// Each file of a folder, by its name without the ending.
pub fn collections_in(folder: &str) -> Vec<(String, Vec<Record>)> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: &Path| {
        let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
        (stem, records_in(&fs::read_to_string(path).unwrap()))
    };
    files.map(|file| read(&file.unwrap().path())).collect()
}

pub fn practice_problems() -> Vec<Record> {
    let themes = collections_in("www/public/practice").into_iter();
    themes.flat_map(|(_, records)| records).collect()
}

/// Black is to play. `B` and `W` are marked stones, and a line that begins with a minus is wrong.
pub fn page(diagram: &str, root: &str, lines: &[&str]) -> Page {
    let unmarked = diagram.replace('B', "X").replace('W', "O");
    let position = Position::from_rows(&unmarked.split(' ').collect::<Vec<_>>()).unwrap();
    let (size, symbols) = (position.size(), diagram.replace(' ', ""));
    let marked = size
        .points()
        .iter()
        .zip(symbols.chars())
        .filter(|(_, symbol)| "BW".contains(*symbol));
    let mut sgf = format!(
        "(;SZ[{}:{}]XP[marked]PL[B]{root}",
        size.width(),
        size.height()
    );
    for (id, points) in [
        ("AB", position.stones(Color::Black)),
        ("AW", position.stones(Color::White)),
        ("TR", marked.map(|(point, _)| point).collect()),
    ] {
        sgf.extend(
            points
                .iter()
                .map(|point| format!("{id}[{}]", letters(point))),
        );
    }
    for line in lines {
        sgf.push('(');
        for (action, color) in moves(size, line.trim_start_matches('-'))
            .iter()
            .zip("BW".chars().cycle())
        {
            sgf += &format!(
                ";{color}[{}]",
                action.point().map(letters).unwrap_or_default()
            );
        }
        sgf += if line.starts_with('-') { ")" } else { "TE[1])" };
    }
    Page::new(records_in(&(sgf + ")")).remove(0))
}

fn letters(point: Point) -> String {
    [point.column(), point.row()]
        .iter()
        .map(|line| char::from(b'a' + line))
        .collect()
}

pub fn moves(size: Size, names: &str) -> Vec<Move> {
    names
        .split_whitespace()
        .map(|name| size.parse_move(name).unwrap())
        .collect()
}

pub fn points(size: Size, names: &str) -> PointSet {
    moves(size, names)
        .iter()
        .filter_map(|action| action.point())
        .collect()
}

pub fn names(page: &Page, line: &[Option<Point>]) -> String {
    let name =
        |point: &Option<Point>| point.map_or("pass".into(), |point| page.game().size().name(point));
    line.iter().map(name).collect::<Vec<_>>().join(" ")
}

pub fn line_of(points: &[Option<Point>]) -> Vec<Move> {
    points
        .iter()
        .map(|point| point.map_or(Move::Pass, Move::Play))
        .collect()
}

pub fn judge(page: &Page, moves: &[Move]) -> Verdict {
    finish(page.judge(&Answer::Moves(moves.to_vec())))
}

/// The verdict on the last of the pupil's moves. Each before it is answered as the judge says.
pub fn after(page: &Page, own_moves: &str) -> Verdict {
    let (mut line, mut verdict) = (Vec::new(), None::<Verdict>);
    for action in moves(page.game().size(), own_moves) {
        assert!(
            verdict.as_ref().is_none_or(Verdict::accepts),
            "{own_moves}: {verdict:?}"
        );
        line.push(action);
        let latest = verdict.insert(judge(page, &line));
        line.extend(line_of(&latest.line));
    }
    verdict.unwrap()
}
