//! Tries every legal move at every turn of the shipped problems, against the page's judge and
//! GNU Go. Where they disagree, each plays the side that it says wins. Where GNU Go
//! then beats the judge, its verdict on the move is written into the problem.

use std::collections::BTreeMap;

use tengen::color::Color::{self, Black, White};
use tengen::exercise::{Answer, Page, Ruling, finish};
use tengen::formats::read_text;
use tengen::game::Game;
use tengen::point::{Move, PointSet};
use tengen::record::Record;

use crate::Fallible;
use crate::files::{append, in_repository, words_in};
use crate::gnu_go::{Claim, GnuGo, Reader};
use crate::problem::{Problem, load, save};
use crate::proof::in_danger;
use crate::question::Question;
use crate::theme::Theme;
use crate::tree::Branch;

const LONGEST_DUEL: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Agreed,
    /// The judge says only that it is not the answer given, and GNU Go sees no win either.
    Unread,
    TengenWon,
    GnuGoWon,
    /// GNU Go saw a ko, or crashed, or the duel had no end.
    Unsettled,
}

/// Goes through the problems that `disputed.txt` does not list yet, the hardest first.
pub fn dispute(themes: &[Theme]) -> Fallible<()> {
    let list = in_repository("tools/practice/disputed.txt");
    let done = words_in(&list)?;
    let mut waiting = Vec::new();
    for theme in themes.iter().filter(|theme| !theme.is_a_choice()) {
        waiting.extend(load(&theme.file())?);
    }
    waiting.retain(|problem| !done.contains(&problem.id()));
    waiting.sort_by_key(|problem| problem.grade);
    for mut problem in waiting {
        let (id, tally) = (problem.id(), dispute_one(&mut problem)?);
        let mut set = load(&problem.theme.file())?;
        if let Some(place) = set.iter().position(|each| each.id() == id) {
            set[place].answers = problem.answers;
        }
        save(&problem.theme.file(), &set)?;
        append(&list, &format!("{id}\n"))?;
        println!("{id}: {tally:?}");
    }
    Ok(())
}

fn dispute_one(problem: &mut Problem) -> Fallible<BTreeMap<Outcome, usize>> {
    let record = read_text(&problem.to_sgf())?.games.remove(0).record;
    let (mut trial, mut tally) = (Trial::new(problem, record)?, BTreeMap::new());
    for line in turns_in(&problem.answers, &[]) {
        for outcome in trial.try_every_move(&line)? {
            *tally.entry(outcome).or_insert(0) += 1;
        }
    }
    for (line, is_right) in std::mem::take(&mut trial.misjudged) {
        vouch_for(&mut problem.answers, &line, is_right);
    }
    Ok(tally)
}

fn vouch_for(branches: &mut Vec<Branch>, line: &[Move], is_right: bool) {
    let Some((Move::Play(point), rest)) = line.split_first().map(|(first, rest)| (*first, rest))
    else {
        return;
    };
    if rest.is_empty() {
        branches.retain(|branch| branch.point != point);
        let place = branches.iter().take_while(|branch| branch.is_right).count();
        branches.insert(
            place,
            Branch {
                is_vouched_for: true,
                ..Branch::new(point, is_right, Vec::new())
            },
        );
    } else if let Some(branch) = branches.iter_mut().find(|branch| branch.point == point) {
        vouch_for(&mut branch.next, rest, is_right);
    }
}

/// The positions of the right lines in which Black is to play.
fn turns_in(branches: &[Branch], before: &[Move]) -> Vec<Vec<Move>> {
    let mut turns = vec![before.to_vec()];
    for branch in branches.iter().filter(|branch| branch.is_right) {
        for reply in branch.next.iter().filter(|reply| !reply.next.is_empty()) {
            let line = [before, &[branch.point, reply.point].map(Move::Play)].concat();
            turns.extend(turns_in(&reply.next, &line));
        }
    }
    turns
}

struct Trial {
    problem: Problem,
    page: Page,
    /// One stone of each chain at stake.
    targets: PointSet,
    gnu_go: GnuGo,
    /// The lines whose last move the judge got wrong, and whether it wins.
    misjudged: Vec<(Vec<Move>, bool)>,
}

impl Trial {
    fn new(problem: &Problem, record: Record) -> Fallible<Trial> {
        let (task, defender) = (&problem.task, problem.task.question.defender());
        let stones = match task.question {
            Question::Defend | Question::Exploit => {
                in_danger(&task.position, defender).ok_or("too large")?
            }
            _ => task.marked,
        };
        let chains = task.position.groups(defender).into_iter();
        Ok(Trial {
            problem: problem.clone(),
            misjudged: Vec::new(),
            page: Page::new(record),
            targets: chains
                .filter_map(|chain| (chain.stones & stones).first())
                .collect(),
            gnu_go: GnuGo::start()?,
        })
    }

    fn question(&self) -> Question {
        self.problem.task.question
    }

    fn try_every_move(&mut self, before: &[Move]) -> Fallible<Vec<Outcome>> {
        let mut start = self.page.game().clone();
        for &action in before {
            start.play(action)?;
        }
        let mut outcomes = Vec::new();
        for action in start.position().empty().iter().map(Move::Play) {
            let (mut game, line) = (start.clone(), [before, &[action]].concat());
            if game.play(action).is_err() {
                continue;
            }
            let ruling = finish(self.page.judge(&Answer::Moves(line.clone()))).ruling;
            let compared = self.compare(ruling, &game);
            if compared.is_err() {
                self.gnu_go = GnuGo::start()?;
            }
            let (outcome, duel) = compared.unwrap_or((Outcome::Unsettled, Vec::new()));
            if outcome == Outcome::GnuGoWon {
                let wins = matches!(ruling, Ruling::Wrong | Ruling::NotGiven);
                self.misjudged.push((line.clone(), wins));
            }
            if outcome != Outcome::Agreed {
                let (id, [line, duel]) = (
                    self.problem.id(),
                    [line, duel].map(|moves| spell(&game, &moves)),
                );
                println!("{outcome:?}: {id} {line} is {ruling:?}. {duel}");
            }
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }

    /// Also gives the moves of the duel, if there was one.
    fn compare(&mut self, ruling: Ruling, game: &Game) -> Fallible<(Outcome, Vec<Move>)> {
        let judged = if matches!(ruling, Ruling::Right | Ruling::Open) {
            Black
        } else {
            White
        };
        if self.question() == Question::Close {
            return Ok((self.compare_borders(judged, game)?, Vec::new()));
        }
        let readers: &[Reader] = match self.question() {
            Question::Live | Question::Kill => &[Reader::Owl],
            Question::Connect | Question::Cut | Question::Race => &[Reader::Tactics, Reader::Owl],
            _ => &[Reader::Tactics],
        };
        let mut winners = Vec::new();
        for &reader in readers {
            winners.push(self.winner(game, reader)?.0);
            if winners.contains(&Some(judged)) {
                let outcome = if ruling == Ruling::NotGiven {
                    Outcome::Unread
                } else {
                    Outcome::Agreed
                };
                return Ok((outcome, Vec::new()));
            }
        }
        match (ruling, winners.iter().position(Option::is_some)) {
            (Ruling::NotGiven, None) => Ok((Outcome::Unread, Vec::new())),
            (_, place) => self.duel(game.clone(), judged, readers[place.unwrap_or(0)]),
        }
    }

    /// Who GNU Go says wins the fight, unless it is a ko, and its move for the side to play.
    fn winner(&mut self, game: &Game, reader: Reader) -> Fallible<(Option<Color>, Move)> {
        let (turn, defender) = (game.turn(), self.question().defender());
        if !(self.targets - game.position().stones(defender)).is_empty() {
            return Ok((Some(defender.opponent()), Move::Pass));
        }
        self.gnu_go.set_up(game)?;
        let mut claims = Vec::new();
        for stone in self.targets {
            claims.push(self.gnu_go.claim(game, stone, reader)?);
        }
        let rank = |claim: &Claim| match (claim, turn == defender) {
            (Claim::Fails, true) => 0,
            (Claim::Works(Move::Play(_)), false) | (Claim::Ko(_), true) => 1,
            (Claim::Works(Move::Play(_)), true) | (Claim::Ko(_), false) => 2,
            _ => 3,
        };
        claims.sort_by_key(rank);
        Ok(match claims[..] {
            [Claim::Works(one), Claim::Works(Move::Play(_)), ..] if turn == defender => {
                self.saves_both(game, one)?
            }
            [Claim::Works(action), ..] => (Some(turn), action),
            [Claim::Ko(action), ..] => (None, action),
            _ => (Some(turn.opponent()), Move::Pass),
        })
    }

    /// Two chains need a move, so it looks for one after which neither can be captured.
    fn saves_both(&mut self, game: &Game, otherwise: Move) -> Fallible<(Option<Color>, Move)> {
        let position = game.position();
        for point in position.groups_of(self.targets).grown().grown().grown() & position.empty() {
            let mut after = game.clone();
            if after.play(Move::Play(point)).is_ok()
                && self.winner(&after, Reader::Tactics)?.0 == Some(game.turn())
            {
                return Ok((Some(game.turn()), Move::Play(point)));
            }
        }
        Ok((Some(game.turn().opponent()), otherwise))
    }

    /// It ends when a target comes off, or when one of the two sees that its side has lost.
    fn duel(
        &mut self,
        mut game: Game,
        tengens_side: Color,
        reader: Reader,
    ) -> Fallible<(Outcome, Vec<Move>)> {
        let mut moves = Vec::new();
        while moves.len() < LONGEST_DUEL {
            let (winner, gnu_gos_move) = self.winner(&game, reader)?;
            let is_over = !(self.targets - game.position().occupied()).is_empty();
            let action = match game.turn() == tengens_side {
                _ if winner == Some(tengens_side) => return Ok((Outcome::TengenWon, moves)),
                true if !is_over => self.tengens_move(&game),
                _ if is_over => None,
                _ => Some(gnu_gos_move),
            };
            let Some(action) = action else {
                return Ok((Outcome::GnuGoWon, moves));
            };
            moves.push(action);
            if game.play(action).is_err() {
                break;
            }
        }
        Ok((Outcome::Unsettled, moves))
    }

    /// The hint of a page that poses the same fight from here.
    fn tengens_move(&self, game: &Game) -> Option<Move> {
        let is_defending = game.turn() == self.question().defender();
        let goal = match (
            matches!(self.question(), Question::Live | Question::Kill),
            is_defending,
        ) {
            (true, true) => "live",
            (true, false) => "kill",
            (false, true) => "save",
            (false, false) => "capture",
        };
        let mut record = Record::new(game.size());
        let root = record.root_mut();
        root.set_points("AB", game.position().stones(Black));
        root.set_points("AW", game.position().stones(White));
        root.set_points("TR", self.targets);
        root.set_text("PL", if game.turn() == Black { "B" } else { "W" });
        root.set_text("XQ", goal);
        finish(Page::new(record).hint(&[]))
    }

    /// GNU Go plays each game to its end. A move that loses nothing beside the answer has won.
    fn compare_borders(&mut self, judged: Color, game: &Game) -> Fallible<Outcome> {
        let mut answered = self.page.game().clone();
        answered.play(Move::Play(self.problem.answers[0].point))?;
        let keeps_as_much = self.lead_at_end(game)? >= self.lead_at_end(&answered)?;
        Ok(if keeps_as_much == (judged == Black) {
            Outcome::Agreed
        } else {
            Outcome::Unsettled
        })
    }

    fn lead_at_end(&mut self, game: &Game) -> Fallible<f64> {
        self.gnu_go.set_up(game)?;
        self.gnu_go.ask("set_random_seed 1")?;
        let mut passes = 0;
        for color in ["W", "B"].into_iter().cycle().take(LONGEST_DUEL) {
            let name = self.gnu_go.ask(&format!("reg_genmove {color}"))?;
            passes = if name == "PASS" { passes + 1 } else { 0 };
            self.gnu_go.ask(&format!("play {color} {name}"))?;
            if passes == 2 {
                break;
            }
        }
        let result = self.gnu_go.ask("final_score")?;
        Ok(result.replace("B+", "").replace("W+", "-").parse()?)
    }
}

fn spell(game: &Game, moves: &[Move]) -> String {
    let name = |action: &Move| {
        action
            .point()
            .map_or("pass".into(), |point| game.size().name(point))
    };
    moves.iter().map(name).collect::<Vec<String>>().join(" ")
}
