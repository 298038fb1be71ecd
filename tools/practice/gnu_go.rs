//! GNU Go as an outside judge, over the Go Text Protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tengen::color::Color;
use tengen::game::Game;
use tengen::point::{Move, Point};

use crate::Fallible;

pub struct GnuGo {
    child: Child,
    replies: BufReader<ChildStdout>,
}

/// Its reading of captures, or of life.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Tactics,
    Owl,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Fails,
    Works(Move),
    Ko(Move),
}

impl GnuGo {
    pub fn start() -> Fallible<GnuGo> {
        let mut command = Command::new("gnugo");
        command.args([
            "--mode",
            "gtp",
            "--level",
            "10",
            "--boardsize",
            "9",
            "--komi",
            "0",
        ]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let replies = BufReader::new(child.stdout.take().ok_or("GNU Go has no output")?);
        Ok(GnuGo { child, replies })
    }

    pub fn ask(&mut self, command: &str) -> Fallible<String> {
        writeln!(
            self.child.stdin.as_mut().ok_or("GNU Go has no input")?,
            "{command}"
        )?;
        let mut reply = String::new();
        while !reply.ends_with("\n\n") {
            if self.replies.read_line(&mut reply)? == 0 {
                return Err(format!("GNU Go ended at {command}").into());
            }
        }
        Ok(reply
            .strip_prefix('=')
            .ok_or_else(|| format!("{command}: {reply}"))?
            .trim()
            .to_owned())
    }

    pub fn set_up(&mut self, game: &Game) -> Fallible<()> {
        self.ask("clear_board")?;
        self.ask("clear_cache")?;
        for (color, name) in [(Color::Black, "B"), (Color::White, "W")] {
            for stone in game.position().stones(color) {
                self.ask(&format!("play {name} {}", game.size().name(stone)))?;
            }
        }
        Ok(())
    }

    /// Whether the side to play can capture the chain at `stone`, or if it is its own, save it.
    pub fn claim(&mut self, game: &Game, stone: Point, reader: Reader) -> Fallible<Claim> {
        let (size, prefix) = (game.size(), if reader == Reader::Owl { "owl_" } else { "" });
        let mut read = |what: &str| -> Fallible<Claim> {
            let reply = self.ask(&format!("{prefix}{what} {}", size.name(stone)))?;
            let (code, name) = reply.split_once(' ').unwrap_or((&reply, "pass"));
            let action = size.parse_move(name.split(' ').next().unwrap_or_default())?;
            Ok(match code {
                "0" => Claim::Fails,
                "1" => Claim::Works(action),
                _ => Claim::Ko(action),
            })
        };
        match (
            game.board().stone(stone) == Some(game.turn()),
            read("attack")?,
        ) {
            (true, Claim::Fails) => Ok(Claim::Works(Move::Pass)),
            (true, _) => read("defend"),
            (false, claim) => Ok(claim),
        }
    }
}

impl Drop for GnuGo {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
