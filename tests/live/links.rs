use tengen::color::ByColor;
use tengen::color::Color::{self, Black, White};
use tengen::engine::random::Random;
use tengen::live::{Act, BoardSize, Exchange, Letter, Merged, Proposal, Setup};

use crate::support::{FINISHED, assert_legal, offer, point, random_act, result, stone};

fn after(moves: &str) -> Exchange {
    let setup = Setup {
        size: Some(BoardSize::Square(5)),
        komi: Some(0.5),
        ..Setup::default()
    };
    let mut game = Exchange::open(Letter {
        setup,
        events: Vec::new(),
    })
    .unwrap();
    for name in moves.split_whitespace() {
        play(&mut game, name);
    }
    game
}

fn play(game: &mut Exchange, name: &str) {
    let turn = game.current().session().game().turn();
    game.act(turn, stone(game.current(), name)).unwrap();
}

fn with(game: &Exchange, by: Color, act: Act) -> Exchange {
    let mut copy = game.clone();
    copy.act(by, act).unwrap();
    copy
}

/// Each opens the link that the other has sent meanwhile.
fn cross(mut black: Exchange, mut white: Exchange) -> Exchange {
    let from_black = black.clone();
    black.merge(Black, &white);
    white.merge(White, &from_black);
    assert_eq!(black.letter(), white.letter());
    black
}

#[test]
fn a_link_is_news_the_same_or_older() {
    let mut mine = after("C3");
    assert_eq!(mine.merge(Black, &after("C3 B2")), Merged::News);
    assert_eq!(mine.merge(Black, &after("C3 B2")), Merged::Same);
    assert_eq!(mine.merge(Black, &after("C3")), Merged::Older);
    assert_eq!(mine.letter(), after("C3 B2").letter());
}

#[test]
fn a_resignation_that_crosses_a_move_ends_one_game() {
    let game = after("C3");
    assert_eq!(
        result(cross(with(&game, Black, Act::Resign), after("C3 B2")).current()),
        "W+R"
    );
    let both = cross(
        with(&game, Black, Act::Resign),
        with(&game, White, Act::Resign),
    );
    assert_eq!(result(both.current()), "W+R");
}

#[test]
fn corrected_marks_reach_a_player_who_has_accepted() {
    let mut white = with(&after(FINISHED), White, Act::Accept { dead: vec![] });
    let stone = point(white.current(), "A3");
    let corrected = with(&white, Black, Act::Mark { stone, dead: true });
    let accepted = with(&corrected, Black, Act::Accept { dead: vec![stone] });
    assert_eq!(white.merge(White, &accepted), Merged::News);
    let hears_of_marks = |seat| white.current().standing(Some(seat)).has_new_marks;
    assert!(hears_of_marks(White) && !hears_of_marks(Black));
    assert_eq!(result(white.current()), "");
    let white = with(&white, White, Act::Accept { dead: vec![stone] });
    assert_eq!(result(cross(accepted, white).current()), "B+5.5");
}

#[test]
fn a_move_that_was_sent_is_taken_back_by_consent() {
    let asked = with(&after("C3"), Black, offer(Proposal::TakeBack));
    assert_eq!(
        cross(asked.clone(), after("C3 B2")).current().sgf(),
        after("C3 B2").current().sgf()
    );
    let granted = with(&asked, White, Act::Answer { agrees: true });
    assert_eq!(
        cross(asked, granted).current().sgf(),
        after("").current().sgf()
    );
}

#[test]
fn of_two_moves_at_one_turn_the_answered_one_stands() {
    let mut white = after("C3 B2");
    assert_eq!(white.merge(White, &after("D4")), Merged::Contradicts);
    assert_eq!(white.merge(White, &after("D4 A1 A2")), Merged::Contradicts);
    assert_eq!(white.letter(), after("C3 B2").letter());
    let mut blacks_other_device = after("D4");
    assert_eq!(blacks_other_device.merge(Black, &white), Merged::News);
    assert_eq!(blacks_other_device.letter(), white.letter());
}

#[test]
fn a_record_is_told_again_as_it_was_played_and_without_its_notes() {
    for (record, events, ending) in [
        ("C[plan];B[cc]TR[cc](;W[bb])(;W[dd]C[plan])", 2, ""),
        ("RE[W+R];B[cc]", 2, "W+R"),
        (";B[cc];W[];B[]XR[1];W[bb]", 5, ""),
        (";B[cc];W[];B[]XR[1]", 4, ""),
        ("KM[0]RE[B+25];B[cc];W[bb];B[];W[]XD[bb]", 7, "B+25"),
        ("RE[B+T];B[cc]", 0, "B+T"),
        (";B[cc];B[dd];W[bb]", 1, ""),
        (";B[cc];W[cc];B[aa];AW[ee];W[bb];B[ab]", 2, ""),
    ] {
        let game = Exchange::from_record(&format!("(;SZ[5]{record})")).unwrap();
        assert_eq!(
            (game.letter().events.len(), result(game.current()).as_str()),
            (events, ending),
            "{record}"
        );
        assert!(!format!("{:?}", game.letter()).contains("plan"));
    }
    let mut earlier = Exchange::from_record("(;SZ[5]PB[Ann];B[cc]C[mine])").unwrap();
    let later = Exchange::from_record("(;SZ[5]PB[Ann];B[cc];W[bb])").unwrap();
    assert_eq!(earlier.merge(Black, &later), Merged::News);
}

#[test]
fn links_that_are_lost_repeated_and_late_lead_to_the_same_legal_game() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let mut games = ByColor::from_fn(|_| after(""));
        let mut posted = ByColor::from_fn(|_| vec![after("").letter()]);
        for _ in 0..300 {
            let color = Color::BOTH[random.below(2)];
            let act = random_act(games[color].current(), &mut random);
            if games[color].act(color, act).is_ok() && random.below(4) > 0 {
                posted[color].push(games[color].letter());
            }
            let inbox = &posted[color.opponent()];
            let letter = inbox[inbox.len() - 1 - random.below(inbox.len().min(3))].clone();
            if random.below(2) == 0 {
                let merged = games[color].merge(color, &Exchange::open(letter).unwrap());
                assert_ne!(merged, Merged::Contradicts, "seed {seed}");
            }
        }
        assert_legal(cross(games.black, games.white).current());
    }
}
