//! Solving a problem: tries, the opponent's replies, hints and the solution.

mod answers;
mod lines;
mod pages;
mod turning;
mod words;

use super::Session;
use crate::color::Color;
use crate::game::{Play, Refusal};
use crate::point::{Move, Point};
use crate::record::{Habit, Node, NodeId};
use answers::Answers;
pub use lines::{AnswerLine, LineMove};
pub use pages::Answering;

/// How a try at a problem stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Verdict {
    /// The solver is to move.
    Open,
    /// The opponent is about to answer.
    Reply,
    Solved,
    Failed,
    /// The record holds no moves, so there is nothing to find.
    NoAnswer,
}

impl Session {
    /// Goes to the position before the first move.
    pub fn restart_problem(&mut self) {
        if let Some(stray) = self.stray_try.take() {
            self.discard(stray);
        }
        self.reload_at(self.problem_start());
    }

    fn problem_start(&self) -> NodeId {
        let start = self.past_setup(NodeId::ROOT);
        let is_bare = !(self.record.ancestors(start)).any(|id| self.record[id].has_setup());
        // Where an empty board branches into several problems, the first is taken.
        match self.record.first_child(start) {
            Some(first) if is_bare && self.record[first].has_setup() => self.past_setup(first),
            _ => start,
        }
    }

    /// Follows nodes that hold no move, while there is no choice.
    fn past_setup(&self, mut id: NodeId) -> NodeId {
        while let Some(child) = self.record.first_child(id)
            && self.record[child].play.is_none()
            && self.record.next_sibling(child).is_none()
        {
            id = child;
        }
        id
    }

    /// The nodes with the moves that can follow, looking through those that hold none.
    fn next_moves(&self, id: NodeId) -> Vec<(NodeId, Play)> {
        let mut moves = Vec::new();
        for child in self.record.children(id) {
            let mut line = self.record.line_from(child);
            moves.extend(line.find_map(|node| Some((node, self.record[node].play?))));
        }
        moves
    }

    /// By `PL`, else the first to move.
    pub fn solver(&self) -> Color {
        let start = self.problem_start();
        let mut so_far = self.record.ancestors(start);
        let stated = so_far.find_map(|id| self.record[id].turn());
        let first_moves = self.next_moves(start);
        let Some(&(_, first)) = first_moves.first() else {
            return stated.unwrap_or(Color::Black);
        };
        let can_start = |color| first_moves.iter().any(|(_, play)| play.color == color);
        match stated {
            Some(color) if can_start(color) || self.opens_for(color, &first_moves) => color,
            _ => first.color,
        }
    }

    /// Whether the other side's first move sets the scene for this one. If not, `PL` is stale.
    fn opens_for(&self, solver: Color, first_moves: &[(NodeId, Play)]) -> bool {
        let &[(opening, _)] = first_moves else {
            return self.record.habit() == Some(Habit::Marked);
        };
        let line = self.record.line_from(opening);
        let last_play = line.filter_map(|id| self.record[id].play).last();
        self.record.habit() == Some(Habit::Marked)
            || self.next_moves(self.past_setup(opening)).len() > 1
            || last_play.is_some_and(|play| play.color == solver)
    }

    fn answers(&self) -> Answers {
        Answers::new(
            &self.record,
            self.problem_start(),
            self.solver(),
            self.stray_try,
        )
    }

    /// The side's recorded moves from here, a right one before any other.
    fn best_move(&self, color: Color, answers: &Answers) -> Option<(NodeId, Play)> {
        let mut moves = self.next_moves(self.node_id());
        moves.retain(|(_, play)| play.color == color);
        let right = moves.iter().find(|&&(id, _)| answers.leads_to_success(id));
        right.or(moves.first()).copied()
    }

    pub fn verdict(&self) -> Verdict {
        let is_position = self.record.habit() == Some(Habit::Position);
        if is_position || self.next_moves(self.problem_start()).is_empty() {
            return Verdict::NoAnswer;
        }
        let (solver, answers, here) = (self.solver(), self.answers(), self.node_id());
        let has_tried = self.record.ancestors(here).any(|id| {
            let play = self.record[id].play;
            id != NodeId::ROOT && play.is_some_and(|play| play.color == solver)
        });
        // The mark may be on the move, or on a node after it that holds none.
        let mut since_move = self.record.ancestors(here);
        let moved = since_move.find(|&id| answers.is_success(id) || self.record[id].play.is_some());
        if has_tried && moved.is_some_and(|id| answers.is_success(id)) {
            return Verdict::Solved;
        }
        let solver_moved_last = self
            .game()
            .last_play()
            .is_none_or(|play| play.color == solver);
        let is_opponents_turn = self.game().turn() != solver
            || (solver_moved_last && self.best_move(solver, &answers).is_none());
        if is_opponents_turn && self.best_move(solver.opponent(), &answers).is_some() {
            Verdict::Reply
        } else if has_tried && !answers.leads_to_success(here) {
            Verdict::Failed
        } else {
            Verdict::Open
        }
    }

    pub(super) fn try_answer(&mut self, action: Move) -> Result<(), Refusal> {
        if self.verdict() != Verdict::Open {
            return Err(Refusal::GameOver);
        }
        let play = Play {
            color: self.solver(),
            action,
        };
        let answers = self.answers();
        let known = self.nodes_reached_by(play);
        let right = known.iter().find(|&&id| answers.leads_to_success(id));
        let node = match right.or(known.first()) {
            Some(&id) => id,
            None => {
                self.game().check(play)?;
                let stray = self.record.add(self.node_id(), Node::with_play(play));
                *self.stray_try.insert(stray)
            }
        };
        self.enter_move(node);
        Ok(())
    }

    /// Where the moves so far and this one lead. That may be several nodes,
    /// since many files write each variation out from the first move.
    fn nodes_reached_by(&self, play: Play) -> Vec<NodeId> {
        let start = self.problem_start();
        let mut latest_first = vec![play];
        for id in self.record.ancestors(self.node_id()) {
            if id == start {
                break;
            }
            latest_first.extend(self.record[id].play);
        }
        let mut reached = vec![start];
        while let Some(wanted) = latest_first.pop() {
            for node in std::mem::take(&mut reached) {
                for (id, recorded) in self.next_moves(self.past_setup(node)) {
                    if recorded == wanted {
                        reached.push(id);
                    }
                }
            }
        }
        reached
    }

    fn enter_move(&mut self, id: NodeId) {
        self.go_to(self.past_setup(id));
    }

    /// Plays the opponent's answer, if one is due.
    pub fn reply(&mut self) -> bool {
        let is_due = self.verdict() == Verdict::Reply;
        let reply = self.best_move(self.solver().opponent(), &self.answers());
        let reply = reply.filter(|_| is_due);
        reply.inspect(|&(id, _)| self.enter_move(id)).is_some()
    }

    fn right_move(&self) -> Option<(NodeId, Play)> {
        let answers = self.answers();
        let best = self.best_move(self.solver(), &answers);
        best.filter(|&(id, _)| answers.leads_to_success(id))
    }

    pub fn has_right_move(&self) -> bool {
        self.right_move().is_some()
    }

    pub fn hint(&self) -> Option<Point> {
        self.right_move()?.1.action.point()
    }

    /// Plays the next move of the solution, for either side.
    pub fn advance_solution(&mut self) -> bool {
        match self.verdict() {
            Verdict::Open => self
                .right_move()
                .inspect(|&(id, _)| self.enter_move(id))
                .is_some(),
            _ => self.reply(),
        }
    }

    /// The first of the solver's moves so far that left the right lines, with its number.
    pub fn wrong_move(&self) -> Option<(u32, Move)> {
        let (solver, answers) = (self.solver(), self.answers());
        let line = self.cursor.line()[..=self.cursor.depth()].iter();
        let plays = line.filter_map(|&id| Some((id, self.record[id].play?)));
        let mut numbered = (1..).zip(plays);
        let wrong =
            numbered.find(|(_, (id, play))| play.color == solver && !answers.leads_to_success(*id));
        wrong.map(|(number, (_, play))| (number, play.action))
    }

    /// A node's name and comment, without what was written there for a program.
    fn words_on(&self, id: NodeId) -> impl Iterator<Item = &str> {
        let is_own = self.record.habit() == Some(Habit::Marked);
        let texts = ["N", "C"]
            .into_iter()
            .filter_map(move |name| self.record[id].text(name));
        let words = texts.map(move |text| {
            if is_own {
                text
            } else {
                words::without_keywords(text)
            }
        });
        words.filter(|text| !text.is_empty())
    }

    /// What the record says at the problem's start, or else just before it.
    pub fn question(&self) -> String {
        let mut so_far = self.record.ancestors(self.problem_start());
        let asking = so_far.find(|&id| self.words_on(id).next().is_some());
        let texts: Vec<&str> = asking.iter().flat_map(|&id| self.words_on(id)).collect();
        texts.join("\n")
    }

    /// What the record says from the solver's latest move on, so that a reply does not hide it.
    pub fn remarks(&self) -> String {
        let (start, solver) = (self.problem_start(), self.solver());
        let mut nodes = Vec::new();
        for id in self
            .record
            .ancestors(self.node_id())
            .take_while(|&id| id != start)
        {
            nodes.push(id);
            if self.record[id]
                .play
                .is_some_and(|play| play.color == solver)
            {
                break;
            }
        }
        let texts: Vec<&str> = nodes
            .iter()
            .rev()
            .flat_map(|&id| self.words_on(id))
            .collect();
        texts.join("\n")
    }
}
