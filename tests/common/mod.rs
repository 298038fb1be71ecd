//! What several test programs need. None of them needs all of it.

#![allow(dead_code)]

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A test that uses this is ignored, and `npm run test:rust` runs it where the data is there.
pub fn shared_data(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    assert!(folder.exists(), "../shared/data is not there");
    folder.join(name)
}

/// Another Go program, as an independent referee.
pub struct Referee {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Referee {
    pub fn gnu_go(options: &[&str]) -> Referee {
        let launch = |program| {
            let mut command = Command::new(program);
            Referee::start(
                command
                    .args(["--mode", "gtp", "--never-resign"])
                    .args(options),
            )
        };
        let referee = launch("gnugo").or_else(|| launch("/usr/games/gnugo"));
        referee.expect("GNU Go is not on the PATH or in /usr/games")
    }

    /// Starts a program that speaks GTP.
    pub fn start(command: &mut Command) -> Option<Referee> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = command.spawn().ok()?;
        let replies = BufReader::new(process.stdout.take().unwrap());
        Some(Referee { process, replies })
    }

    /// The words of the reply, which must be a success.
    pub fn ask(&mut self, command: &str) -> Vec<String> {
        let input = self.process.stdin.as_mut().unwrap();
        input.write_all(format!("{command}\n").as_bytes()).unwrap();
        let lines = self.replies.by_ref().lines().map(Result::unwrap);
        let reply = lines
            .take_while(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        let words = reply
            .strip_prefix('=')
            .unwrap_or_else(|| panic!("{command}: {reply}"));
        words.split_whitespace().map(String::from).collect()
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        // It quits when its input ends.
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}
