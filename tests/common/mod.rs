//! What several test programs need. None of them needs all of it.

#![allow(dead_code)]

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

/// The test harness hides `eprintln!` from a test that passes.
pub fn say_skipped(reason: &str) {
    let notice = format!("skipped: {reason}\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// A path in `../shared/data`, or `None`, said aloud, when the data is not there.
pub fn shared_data(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared/data")
        .join(name);
    if !path.exists() {
        say_skipped(&format!("../shared/data/{name} is not there"));
        return None;
    }
    Some(path)
}

/// GNU Go as an independent referee.
pub struct GnuGo {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl GnuGo {
    /// `None`, said aloud, when it is not installed.
    pub fn start(options: &[&str]) -> Option<GnuGo> {
        let launch = |program| {
            let mut command = Command::new(program);
            command
                .args(["--mode", "gtp", "--never-resign"])
                .args(options);
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null());
            command.spawn().ok()
        };
        let Some(mut process) = launch("gnugo").or_else(|| launch("/usr/games/gnugo")) else {
            say_skipped("GNU Go is not on the PATH or in /usr/games");
            return None;
        };
        let replies = BufReader::new(process.stdout.take().unwrap());
        Some(GnuGo { process, replies })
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

impl Drop for GnuGo {
    fn drop(&mut self) {
        // It quits when its input ends.
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}
