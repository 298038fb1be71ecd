//! `tengen gtp`, as a controller sees it.

#![cfg(feature = "cli")]

mod commands;
mod fuzz;

use std::io::Write;
use std::process::{Command, Stdio};

/// The replies to this input, each without its closing empty line.
fn replies(options: &[&str], input: &[u8]) -> Vec<String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_tengen"))
        .args(["gtp", "--seed", "1"])
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = engine.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        engine.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{}", input.escape_ascii());
    let text = String::from_utf8(output.stdout).unwrap();
    text.split_terminator("\n\n").map(String::from).collect()
}
