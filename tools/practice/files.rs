//! Where the steps keep their results. They only add to them, so a step can be stopped and resumed.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{ErrorKind, Result, Write};
use std::path::{Path, PathBuf};

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn work_file(name: &str) -> PathBuf {
    in_repository("target/practice").join(name)
}

pub fn read_or_empty(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        read => read,
    }
}

/// Leaves out the comments, which begin with `#`.
pub fn words_in(path: &Path) -> Result<HashSet<String>> {
    let text = read_or_empty(path)?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let words = lines.flat_map(str::split_whitespace);
    Ok(words.map(String::from).collect())
}

pub fn append(path: &Path, text: &str) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(text.as_bytes())
}
