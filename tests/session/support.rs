use tengen::formats::{read_text, write_sgf};
use tengen::point::{Point, PointSet, Size};
use tengen::rules::Rules;
use tengen::session::{Clicked, NewGame, Numbering, Session, Tool, View};

pub fn start(lines: usize, rules: Rules) -> Session {
    Session::new(&NewGame::new(Size::square(lines).unwrap(), rules)).unwrap()
}

pub fn open(text: &str) -> Session {
    Session::open(read_text(text).unwrap().games.remove(0).record)
}

pub fn sgf(session: &Session) -> String {
    write_sgf(session.record())
}

pub fn reopen(session: &Session) -> Session {
    open(&sgf(session))
}

pub fn point(session: &Session, name: &str) -> Point {
    session.size().parse_point(name).unwrap()
}

pub fn names(session: &Session, points: PointSet) -> String {
    let names: Vec<_> = points
        .iter()
        .map(|point| session.size().name(point))
        .collect();
    names.join(" ")
}

/// Clicks each point, and returns what came of the last.
pub fn click(session: &mut Session, tool: Tool, points: &str) -> Clicked {
    let size = session.size();
    let actions = points.split(' ').map(|name| size.parse_move(name).unwrap());
    actions.fold(Clicked::Nothing, |_, action| session.click(action, tool))
}

pub fn play(session: &mut Session, points: &str) -> Clicked {
    click(session, Tool::Play, points)
}

pub fn view(session: &Session) -> View {
    session.view(Numbering::default(), None)
}

pub fn result(session: &Session) -> Option<String> {
    session.outcome().map(|outcome| outcome.to_string())
}
