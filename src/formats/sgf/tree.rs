//! From tokens to the tree of a game, with a stack of its own and no recursion.

use super::node::Draft;
use super::{dialect, habits};
use crate::color::Color;
use crate::formats::limits::{self, Room};
use crate::formats::loaded::Games;
use crate::formats::typed::plain_signs;
use crate::formats::{Loaded, ReadError, WarningCode};
use crate::point::Size;
use crate::record::{Node, NodeId};
use crate::sgf::{Scanner, Token, identifier};
use crate::text::{first_number, take_number};

/// What the games of a file have used so far, of the limits that they share.
#[derive(Clone, Default)]
struct Used {
    room: Room,
    nodes: usize,
    values: usize,
}

/// Why a game cannot be shown, and the property that says so.
struct Obstacle {
    error: ReadError,
    id: &'static str,
    value: usize,
}

pub(in crate::formats) fn read(text: &str, room: Room) -> Result<Vec<Loaded>, ReadError> {
    let mut scanner = Scanner::new(text);
    let mut games = Games::within(room);
    let mut used = Used {
        room,
        ..Used::default()
    };
    let mut first_error = None;
    let mut has_go = false;
    let (mut has_tree, mut skipped) = scanner.seek_tree();
    while has_tree {
        let board = look_for_board(&mut scanner);
        let before = (scanner.clone(), used.clone());
        let mut builder = Builder::new(board.as_ref().ok().copied(), &mut used);
        let finish = builder.read_tree(&mut scanner);
        let is_closed = finish.map_err(|error| error.at(scanner.line()))?;
        let mut game = builder.game;
        // A game that is never closed has swallowed any that follow it.
        if !is_closed && !scanner.breaks_at_roots {
            (scanner, used) = before;
            scanner.start_breaking_at_roots();
            continue;
        }
        match board {
            Ok(_) => {
                has_go = true;
                dialect::normalize(&mut game);
                habits::note_program(&mut game.record);
            }
            Err(Obstacle { error, id, value }) => {
                first_error.get_or_insert(error);
                game.warn(WarningCode::Unplayable, &format!("{id}[{value}]"));
                // The writer looks for it in the root.
                if !game.record.root().has("GM") && !game.record.root().has("SZ") {
                    game.set_info(id, &value.to_string());
                }
            }
        }
        for id in ["FF", "CA", "AP"] {
            game.record.root_mut().remove(id);
        }
        let skipped_before = skipped.take();
        let (has_next, skipped_after) = scanner.seek_tree();
        has_tree = has_next;
        if let Some(line) = skipped_before.or(skipped_after) {
            game.warn_at(WarningCode::SkippedText, line);
        }
        games.add(game)?;
    }
    habits::note_collection(&mut games.list);
    match first_error {
        Some(error) if !has_go => Err(error),
        _ => Ok(games.list),
    }
}

/// Looks ahead as far as the first move, since `SZ` may follow the stones.
fn look_for_board(scanner: &mut Scanner) -> Result<Size, Obstacle> {
    // Counts the lines up to here once, not again in every copy.
    scanner.line();
    let mut ahead = scanner.clone();
    let mut size = None;
    let mut has_moved = false;
    let mut is_at_start = true;
    while let Some(token) = ahead.next_token() {
        match token {
            Token::Close | Token::Break => break,
            Token::Open if !std::mem::take(&mut is_at_start) && ahead.steps_back_to_root() => break,
            Token::Node | Token::Open if has_moved => break,
            Token::Value(id, value) => match identifier(id).as_str() {
                "B" | "W" => has_moved = true,
                "GM" => {
                    if let Some(game @ 2..) = first_number(value) {
                        let error = ReadError::not_go(game).at(ahead.line());
                        return Err(Obstacle {
                            error,
                            id: "GM",
                            value: game,
                        });
                    }
                }
                "SZ" if size.is_none() => {
                    let plain = plain_signs(value);
                    let mut rest = plain.as_str();
                    if let Some(width) = take_number(&mut rest) {
                        let height = first_number(rest).filter(|&height| height > 0);
                        let stated = Size::new(width, height.unwrap_or(width));
                        size = Some(stated.map_err(|size| Obstacle {
                            error: ReadError::bad_size(size, ahead.line()),
                            id: "SZ",
                            value: if size.width == 0 {
                                0
                            } else {
                                size.width.max(size.height)
                            },
                        })?);
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    Ok(size.unwrap_or(Size::STANDARD))
}

struct Builder<'a> {
    game: Loaded,
    /// If not, every property is kept as it stands.
    is_go: bool,
    used: &'a mut Used,
    /// The node being read. It joins the tree when it is whole.
    draft: Option<Draft>,
    /// The parent of the next node, once there is a root.
    parent: Option<NodeId>,
}

impl Builder<'_> {
    fn new(size: Option<Size>, used: &mut Used) -> Builder<'_> {
        Builder {
            game: Loaded::new(size.unwrap_or(Size::STANDARD)),
            is_go: size.is_some(),
            used,
            draft: None,
            parent: None,
        }
    }

    /// Returns whether the tree was closed.
    fn read_tree(&mut self, scanner: &mut Scanner) -> Result<bool, ReadError> {
        let mut forks = Vec::new();
        while let Some(token) = scanner.next_token() {
            match token {
                Token::Open if !forks.is_empty() && scanner.steps_back_to_root() => break,
                Token::Break => break,
                Token::Open => {
                    self.finish_node()?;
                    forks.push(self.parent.unwrap_or(NodeId::ROOT));
                    limits::NODES.within(self.used.room).check(forks.len())?;
                }
                Token::Close => {
                    self.finish_node()?;
                    self.parent = forks.pop();
                    if forks.is_empty() {
                        return Ok(true);
                    }
                }
                Token::Node => {
                    self.finish_node()?;
                    self.draft = Some(Draft::new(self.used.room));
                }
                Token::Value(id, value) => {
                    let lacks_semicolon = self.add_value(id, value)?;
                    if std::mem::take(&mut scanner.kept_bracket) || lacks_semicolon {
                        self.game
                            .warn_at(WarningCode::RepairedSyntax, scanner.line());
                    }
                }
                Token::Stray => self.game.warn_at(WarningCode::SkippedText, scanner.line()),
            }
        }
        self.game.warn_at(WarningCode::CutOff, scanner.line());
        self.finish_node()?;
        Ok(false)
    }

    /// Returns whether the value had to begin a node.
    fn add_value(&mut self, raw_id: &str, value: &str) -> Result<bool, ReadError> {
        let spelt_out;
        let id = if raw_id.bytes().all(|letter| letter.is_ascii_uppercase()) {
            raw_id
        } else {
            spelt_out = identifier(raw_id);
            &spelt_out
        };
        let mover = match id.as_bytes() {
            b"B" if self.is_go => Some(Color::Black),
            b"W" if self.is_go => Some(Color::White),
            _ => None,
        };
        if mover.is_some() && self.draft.as_ref().is_some_and(Draft::has_move) {
            self.finish_node()?;
        }
        let begins_node = self.draft.is_none();
        let draft = self.draft.get_or_insert_with(|| Draft::new(self.used.room));
        if let Some(color) = mover {
            draft.set_move(color, id, value, &mut self.game);
            return Ok(begins_node);
        }
        self.used.values += 1;
        limits::VALUES
            .within(self.used.room)
            .check(self.used.values)?;
        if self.is_go {
            draft.add(id, value, &mut self.game)?;
        } else {
            draft.keep(id, value)?;
        }
        Ok(begins_node)
    }

    fn finish_node(&mut self) -> Result<(), ReadError> {
        let Some(draft) = &mut self.draft else {
            return Ok(());
        };
        let mut node = draft.finish();
        self.draft = None;
        // FF[4] forbids a set-up beside a move.
        if node.play.is_some() && node.has_setup() {
            let setup = split_off_setup(&mut node, self.parent.is_none());
            self.attach(setup)?;
        }
        self.attach(node)
    }

    fn attach(&mut self, node: Node) -> Result<(), ReadError> {
        self.parent = Some(match self.parent {
            Some(parent) => self.game.record.add(parent, node),
            None => {
                *self.game.record.root_mut() = node;
                NodeId::ROOT
            }
        });
        self.used.nodes += 1;
        limits::NODES.within(self.used.room).check(self.used.nodes)
    }
}

/// A root keeps all but the move. Any other node's words and marks stay with the move.
fn split_off_setup(node: &mut Node, is_root: bool) -> Node {
    let mut setup = Node::default();
    for property in std::mem::take(&mut node.properties) {
        let is_setup = matches!(property.id.as_bytes(), b"AB" | b"AW" | b"AE" | b"PL");
        let owner = if is_root || is_setup {
            &mut setup
        } else {
            &mut *node
        };
        owner.properties.push(property);
    }
    setup
}
