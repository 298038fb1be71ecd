//! Solving a problem: tries, the opponent's replies, hints and the solution.

mod answers;
mod lines;
mod pages;
mod turning;
mod words;

use super::Session;
use crate::color::Color;
use crate::game::{Play, Refusal};
use crate::point::Move;
use crate::record::fields::GOAL;
use crate::record::{Habit, Node, NodeId};
use crate::text::{after_prefix, is_one_of};
use answers::Answers;
pub use lines::{AnswerLine, LineMove};
pub use pages::Answering;

/// How a try at a problem stands, by the record's lines alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Stage {
    /// The solver is to move.
    Open,
    /// The opponent is about to answer.
    Reply,
    Solved,
    Failed,
    /// The record holds no moves, so there is nothing to find.
    NoAnswer,
}

/// Whether a node belongs to the try that began with the `first` such node.
pub(super) fn is_stray(id: NodeId, first: Option<NodeId>) -> bool {
    first.is_some_and(|first| id.index() >= first.index())
}

impl Session {
    /// Goes to the position before the first move.
    pub fn restart_problem(&mut self) {
        self.take_back_to(NodeId::ROOT);
        self.go_to(self.problem_start());
    }

    /// Goes back to an earlier node of a try. The moves after it that the record did not know go.
    pub fn take_back_to(&mut self, node: NodeId) {
        let unwanted = match is_stray(node, self.stray_try) {
            true => self.record.first_child(node),
            false => self.stray_try.take(),
        };
        if let Some(id) = unwanted {
            self.discard(id);
        }
        self.reload_at(node);
    }

    /// The name of what a problem asks, or of what a position shows.
    pub fn goal(&self) -> Option<&str> {
        let is_position = self.record.habit() == Some(Habit::Position);
        let fits =
            |name: &&str| *name != "none" && after_prefix(name, "show").is_some() == is_position;
        self.record.root().text(GOAL).filter(fits)
    }

    /// Whether a pass may be the answer.
    pub fn may_pass(&self) -> bool {
        let pass = Some(Play {
            color: self.solver(),
            action: Move::Pass,
        });
        self.goal()
            .is_some_and(|name| is_one_of(name, "wait finish"))
            || self.record.nodes().any(|id| self.record[id].play == pass)
    }

    pub(crate) fn problem_start(&self) -> NodeId {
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
        Answers::new(self)
    }

    /// The side's recorded moves from here, a right one before any other.
    fn best_move(&self, color: Color, answers: &Answers) -> Option<(NodeId, Play)> {
        let mut moves = self.next_moves(self.node_id());
        moves.retain(|(_, play)| play.color == color);
        let right = moves.iter().find(|&&(id, _)| answers.leads_to_success(id));
        right.or(moves.first()).copied()
    }

    pub fn stage(&self) -> Stage {
        let is_position = self.record.habit() == Some(Habit::Position);
        let is_bare = self.goal().is_none() && self.next_moves(self.problem_start()).is_empty();
        if is_position || is_bare {
            return Stage::NoAnswer;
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
            return Stage::Solved;
        }
        let solver_moved_last = self
            .game()
            .last_play()
            .is_none_or(|play| play.color == solver);
        let is_opponents_turn = self.game().turn() != solver
            || (solver_moved_last && self.best_move(solver, &answers).is_none());
        if is_opponents_turn && self.best_move(solver.opponent(), &answers).is_some() {
            Stage::Reply
        } else if has_tried && !answers.leads_to_success(here) {
            Stage::Failed
        } else {
            Stage::Open
        }
    }

    /// Plays a move of a try, along the record's lines for as long as it has them.
    pub(crate) fn follow(&mut self, color: Color, action: Move) -> Result<(), Refusal> {
        let play = Play { color, action };
        let answers = self.answers();
        let known = self.nodes_reached_by(play);
        let right = known.iter().find(|&&id| answers.leads_to_success(id));
        let node = match right.or(known.first()) {
            Some(&id) => id,
            None => {
                self.game().check(play)?;
                let stray = self.record.add(self.node_id(), Node::with_play(play));
                self.stray_try.get_or_insert(stray);
                stray
            }
        };
        self.enter_move(node);
        Ok(())
    }

    /// Where the moves so far and this one lead. That may be several nodes,
    /// since many files write each variation out from the first move.
    fn nodes_reached_by(&self, play: Play) -> Vec<NodeId> {
        let mut reached = vec![self.problem_start()];
        for wanted in self.tried_moves().into_iter().chain([play]) {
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
        let is_due = self.stage() == Stage::Reply;
        let reply = self.best_move(self.solver().opponent(), &self.answers());
        let reply = reply.filter(|_| is_due);
        reply.inspect(|&(id, _)| self.enter_move(id)).is_some()
    }

    fn next_right(&self) -> Option<(NodeId, Play)> {
        let answers = self.answers();
        let best = self.best_move(self.solver(), &answers);
        best.filter(|&(id, _)| answers.leads_to_success(id))
    }

    pub fn has_right_move(&self) -> bool {
        self.next_right().is_some()
    }

    pub fn right_move(&self) -> Option<Move> {
        Some(self.next_right()?.1.action)
    }

    /// Plays the next move of the solution, for either side.
    pub fn advance_solution(&mut self) -> bool {
        match self.stage() {
            Stage::Open => self
                .next_right()
                .inspect(|&(id, _)| self.enter_move(id))
                .is_some(),
            _ => self.reply(),
        }
    }

    /// Both sides' moves since the problem's start.
    pub fn tried_moves(&self) -> Vec<Play> {
        let mut plays = Vec::new();
        for &id in self.nodes_since(self.problem_start()) {
            if let Some(play) = self.record[id].play {
                plays.push(play);
            }
        }
        plays
    }

    /// Whether the moves so far begin a line that the record calls right.
    pub fn is_on_right_line(&self) -> bool {
        self.answers().leads_to_success(self.node_id())
    }

    /// The opponent's answer that the record has here.
    pub(crate) fn stored_reply(&self) -> Option<Move> {
        let reply = self.best_move(self.solver().opponent(), &self.answers());
        reply.map(|(_, play)| play.action)
    }

    /// Adds a node's name and comment as lines, without what was written there for a program.
    fn add_words(&self, id: NodeId, said: &mut String) {
        for name in ["N", "C"] {
            let mut text = self.record[id].text(name).unwrap_or_default();
            if self.record.habit() != Some(Habit::Marked) {
                text = words::without_keywords(text);
            }
            if !said.is_empty() && !text.is_empty() {
                said.push('\n');
            }
            said.push_str(text);
        }
    }

    /// What the record says at the problem's start, or else just before it.
    pub fn question(&self) -> String {
        let mut said = String::new();
        for id in self.record.ancestors(self.problem_start()) {
            if said.is_empty() {
                self.add_words(id, &mut said);
            }
        }
        said
    }

    /// The nodes of the line on the board that come after this one.
    fn nodes_since(&self, node: NodeId) -> &[NodeId] {
        let mut line = &self.cursor.line()[..=self.cursor.depth()];
        while let [first, rest @ ..] = line {
            line = rest;
            if *first == node {
                break;
            }
        }
        line
    }

    /// What the record says of the moves after a node, so that a reply does not hide it.
    pub fn remarks_since(&self, node: NodeId) -> String {
        let mut said = String::new();
        for &id in self.nodes_since(node) {
            self.add_words(id, &mut said);
        }
        said
    }

    /// What the record says from the solver's latest move on.
    pub fn remarks(&self) -> String {
        let solver = self.solver();
        let is_solvers =
            |&id: &NodeId| (self.record[id].play).is_some_and(|play| play.color == solver);
        let latest = self.record.ancestors(self.node_id()).find(is_solvers);
        let before = latest.and_then(|id| self.record.parent(id));
        self.remarks_since(before.unwrap_or(self.problem_start()))
    }
}
