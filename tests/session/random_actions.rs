//! Seeded sequences of everything that a user can do, in any order and any mode.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tengen::color::Color;
use tengen::game::{Game, Outcome};
use tengen::point::{Move, Point, Size};
use tengen::record::NodeId;
use tengen::rules::{Counting, Rules};
use tengen::session::{Clicked, NewGame, Numbering, Phase, Session, Tool};

use crate::support::*;

const EDITING_TOOLS: [&str; 8] = [
    "black", "white", "erase", "triangle", "cross", "letter", "number", "arrow",
];
/// Kinds of action up to this one go through the log of edits, or change no record.
const LAST_LOGGED_KIND: u8 = 44;
const LAST_KIND: u8 = 50;

/// A kind of action, and two small numbers that may name a point off the board.
type Action = (u8, u8, u8);

fn click_checked(session: &mut Session, action: Move, tool: Tool) {
    let before = (sgf(session), session.node_id());
    let clicked = session.click(action, tool);
    if matches!(clicked, Clicked::Nothing | Clicked::Refused { .. }) {
        assert_eq!((sgf(session), session.node_id()), before);
    }
}

fn act(session: &mut Session, (kind, a, b): Action) {
    let point = Point::new(a, b);
    let color = Color::BOTH[usize::from(a % 2)];
    match kind {
        0..=7 => click_checked(session, Move::Play(point), Tool::Play),
        8..=10 => click_checked(session, Move::Pass, Tool::Play),
        11..=13 => click_checked(session, Move::Play(point), Tool::Explore),
        14..=17 => {
            let name = EDITING_TOOLS[usize::from(kind * 3 + a + b) % EDITING_TOOLS.len()];
            session.click(Move::Play(point), Tool::named(name).unwrap());
            session.drag(point, Point::new(b, a));
        }
        18 => _ = session.undo(),
        19 => _ = session.redo(),
        20 => _ = session.seek(usize::from(a * b)),
        21 => _ = session.switch_variation(isize::from(a % 2) * 2 - 1),
        22 => session.go_to_place(usize::from(a * 5 + b)),
        23 => _ = session.undo_edit(),
        24 => _ = session.redo_edit(),
        25 => _ = session.delete(),
        26 => session.promote(),
        27 => session.accept(),
        28 => _ = session.resume(),
        29 => session.resign(color),
        30 => session.settle(Outcome::Void),
        31 => session.count_here(),
        32 => session.set_turn(color),
        33 => session.set_comment(["", "a ] b \\", "正解"][usize::from(a % 3)]),
        34 => session.set_info("KM", &a.to_string()),
        35 => _ = session.return_to_setup(),
        36 => session.toggle_right(),
        37 => session.clear_board(),
        38 | 39 => click_checked(session, Move::Play(point), Tool::Review),
        40 => _ = session.take_back(),
        41 => _ = session.put_back(),
        42 => session.go_to_game_end(),
        43 => session.stand_here(),
        44 => session.replace_with(session.clone()),
        45 => session.suggest_dead(session.position().stones(color), b == 0),
        46 => session.restart_problem(),
        47 | 48 => click_checked(session, Move::Play(point), Tool::Solve),
        49 => _ = session.reply(),
        _ => _ = session.advance_solution(),
    }
}

fn replayed(session: &Session) -> Game {
    let record = session.record();
    let mut path: Vec<NodeId> = record.ancestors(session.node_id()).collect();
    assert_eq!(path.pop(), Some(NodeId::ROOT), "the place is in the tree");
    let mut game = record.start();
    for id in path.into_iter().rev() {
        record.apply(id, &mut game);
    }
    game
}

fn assert_sound(session: &Session) {
    let (game, afresh) = (session.game(), replayed(session));
    assert_eq!(session.position(), afresh.board().position());
    assert_eq!(game.move_number(), afresh.move_number());
    assert_eq!(game.prisoners(), afresh.prisoners());

    let mut saved = reopen(session);
    saved.go_to_place(session.place());
    assert_eq!(saved.position(), session.position());
    let (mut game_end, mut saved_end) = (session.clone(), reopen(session));
    game_end.go_to_game_end();
    saved_end.go_to_game_end();
    assert_eq!(saved_end.dead(), game_end.dead());
    assert_eq!(saved_end.phase(), game_end.phase());
    assert_eq!(saved.outcome(), session.outcome());
    assert_eq!(saved.game().turn(), game.turn());

    let record = session.record();
    let seen = session.view(
        Numbering {
            moves: 9,
            is_figure: true,
        },
        Some(Counting::Area),
    );
    let on_main_line = record
        .line_from(NodeId::ROOT)
        .any(|id| id == session.node_id());
    assert_eq!(seen.place.is_on_main_line, on_main_line);
    assert!((seen.dead - session.position().occupied()).is_empty());
    assert!(seen.phase != Phase::Counting || seen.count.is_some());
    let moves = record.nodes().filter(|&id| record[id].play.is_some());
    let drawn = session
        .tree(99, 99)
        .into_iter()
        .filter_map(|node| node.color);
    assert_eq!(drawn.count(), moves.count());
    assert!(session.pages(false).iter().all(Session::is_page));
}

/// All that Review offers, short of its edits.
fn look(session: &mut Session, (kind, a, b): Action) {
    match kind {
        0..=3 => _ = session.click(Move::Play(Point::new(a, b)), Tool::Review),
        4 => _ = session.click(Move::Pass, Tool::Review),
        5 => _ = session.seek(usize::from(a * b)),
        6 => _ = session.step(-1),
        7 => _ = session.switch_variation(isize::from(a % 2) * 2 - 1),
        8 => session.go_to_place(usize::from(a * 5 + b)),
        9 => session.count_here(),
        10 if view(session).is_count_requested => _ = session.resume(),
        _ => session.suggest_dead(session.position().stones(Color::Black), true),
    }
}

/// As SGF, which a failure prints.
fn new_games() -> impl Strategy<Value = String> {
    (1..=5_usize, 1..=5_usize, 0..Rules::ALL.len(), 0..4_u32).prop_map(
        |(width, height, rules, handicap)| {
            let size = Size::new(width, height).unwrap();
            let options = NewGame {
                handicap: handicap.min(size.area() as u32 - 1),
                places_freely: true,
                ..NewGame::new(size, Rules::ALL[rules])
            };
            sgf(&Session::new(&options).unwrap())
        },
    )
}

fn actions(last_kind: u8) -> impl Strategy<Value = Vec<Action>> {
    vec((0..=last_kind, 0..6_u8, 0..5_u8), 0..60)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_board_follows_the_record_and_survives_a_save(start in new_games(), actions in actions(LAST_KIND)) {
        let mut session = open(&start);
        for action in actions {
            act(&mut session, action);
            assert_sound(&session);
        }
    }

    #[test]
    fn looking_leaves_the_game_as_it_was_played(start in new_games(), before in actions(LAST_LOGGED_KIND), looks in actions(11)) {
        let mut session = open(&start);
        for action in before {
            act(&mut session, action);
        }
        session.go_to_game_end();
        let standing = |session: &Session| (sgf(&session.as_played()), session.phase(), session.dead());
        let played = standing(&session);
        for action in looks {
            look(&mut session, action);
        }
        prop_assert_eq!(&standing(&reopen(&session)), &played);
        session.go_to_game_end();
        prop_assert_eq!(&standing(&session), &played);
    }

    #[test]
    fn every_edit_can_be_taken_back_and_made_again(start in new_games(), actions in actions(LAST_LOGGED_KIND)) {
        let mut session = open(&start);
        let first = sgf(&session);
        for action in actions {
            act(&mut session, action);
        }
        let last = sgf(&session);
        let mut undone = 0;
        while session.undo_edit() {
            undone += 1;
        }
        prop_assert_eq!(sgf(&session), first);
        for _ in 0..undone {
            prop_assert!(session.redo_edit());
        }
        prop_assert_eq!(sgf(&session), last);
    }
}
