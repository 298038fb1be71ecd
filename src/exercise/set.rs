//! Pages on their way into a set, and out of one onto a web page.

use crate::game::Play;
use crate::point::Move;
use crate::record::fields::{SET_ID, SET_SUMMARY, SET_TITLE, TRANSLATIONS, WRITTEN_ANSWER};
use crate::record::{Node, NodeId, Record};
use crate::session::{Answering, Session, Stage, Window};

/// A record from outside as pages, without what it said of its former set.
/// Its problems show the corner that they are about.
pub fn pages_of(record: Record) -> Vec<Record> {
    let session = Session::open(record);
    let was_page = session.is_problem_page();
    let finished = |mut page: Session| {
        if !was_page
            && page.is_problem_page()
            && page.recorded_window().is_none()
            && page.can_be_cropped()
        {
            page.set_window(Some(page.used_window()));
        }
        let mut record = page.record().clone();
        if record.root().has(SET_ID) {
            for id in [SET_ID, SET_TITLE, SET_SUMMARY] {
                record.root_mut().remove(id);
            }
        }
        record
    };
    session.pages(true).into_iter().map(finished).collect()
}

/// The first release kept several positions in one record. Each becomes a page.
pub fn first_releases_pages(record: Record) -> Vec<Record> {
    let pages = Session::open(record).pages(false).into_iter();
    pages.map(|page| page.record().clone()).collect()
}

/// The page with its words in this language, where it has them, and in no other.
pub fn in_language(mut record: Record, language: &str) -> Record {
    let root = record.root_mut();
    for value in root.values(TRANSLATIONS).to_vec() {
        if let [tag, id, text] = value.splitn(3, ':').collect::<Vec<_>>()[..]
            && tag == language
            && root.has(id)
        {
            root.set_text(id, text);
        }
    }
    root.remove(TRANSLATIONS);
    record
}

/// On a web page, a position has no moves to step through, and a problem crops itself unless told.
pub fn for_web_page(record: Record) -> Record {
    let mut page = Session::open(record);
    if page.recorded_window().is_none() && page.can_be_cropped() {
        page.set_window(Some(Window::whole(page.size())));
    }
    page.set_info(WRITTEN_ANSWER, "");
    if page.is_problem_page() && page.stage() != Stage::NoAnswer {
        return page.record().clone();
    }
    let mut position = page.snapshot();
    position.set_comment(&page.caption());
    position.record().clone()
}

/// A position that was set up is a problem as it stands, with every line played from it. In a game,
/// the question is the next stone, or at the end of a line the last. A pass is never asked for.
pub fn problem_at(mut session: Session) -> Record {
    let record = session.record().clone();
    if session.answering() != Answering::None
        && let Some(page) = pages_of(record.clone()).into_iter().next()
    {
        return for_web_page(page);
    }
    let is_stone = |&id: &NodeId| {
        record[id]
            .play
            .is_some_and(|play| play.action != Move::Pass)
    };
    let here = session.node_id();
    let next = record
        .line_from(here)
        .skip(1)
        .find(|&id| record[id].play.is_some());
    let asked = next
        .filter(is_stone)
        .or_else(|| record.ancestors(here).find(is_stone));
    let Some((before, play)) = asked.and_then(|id| record.parent(id).zip(record[id].play)) else {
        return session.snapshot().record().clone();
    };
    session.go_to(before);
    one_move_problem(&session, play)
}

/// Nothing but the stones is kept, since a comment or a mark could give the answer away.
fn one_move_problem(session: &Session, play: Play) -> Record {
    let mut problem = session.trial().record().clone();
    problem.root_mut().set_turn(play.color);
    problem.add(NodeId::ROOT, Node::with_play(play));
    problem
}
