use std::fmt;

use super::Encoding;
use crate::point::BadSize;

/// Why a file cannot be read, and where. It prints as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    code: &'static str,
    line: Option<u32>,
    cause: String,
}

impl ReadError {
    /// One of `unknown-format`, `malformed`, `bad-size`, `not-go`, `bad-lesson`, `too-large`
    /// and `unsupported-encoding`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// Counted from 1.
    pub fn line(&self) -> Option<u32> {
        self.0.line
    }

    fn new(code: &'static str, cause: fmt::Arguments) -> ReadError {
        ReadError(Box::new(Fault {
            code,
            line: None,
            cause: fmt::format(cause),
        }))
    }

    pub(super) fn at(mut self, line: u32) -> ReadError {
        self.0.line = Some(line);
        self
    }

    pub(super) fn unknown_format() -> ReadError {
        let cause = format_args!(
            "no game found: this is not SGF, GIB, NGF, UGF, a diagram, rows of X, O and . or contest input"
        );
        ReadError::new("unknown-format", cause)
    }

    pub(super) fn malformed(line: u32, cause: fmt::Arguments) -> ReadError {
        ReadError::new("malformed", cause).at(line)
    }

    pub(super) fn bad_size(size: BadSize, line: u32) -> ReadError {
        ReadError::new("bad-size", format_args!("{size}")).at(line)
    }

    pub(super) fn not_go(game: usize) -> ReadError {
        ReadError::new("not-go", format_args!("GM[{game}] is another game than Go"))
    }

    #[cfg(feature = "lesson-files")]
    pub(super) fn bad_lesson(fault: String) -> ReadError {
        ReadError::new("bad-lesson", format_args!("{fault}"))
    }

    pub(super) fn too_large(most: usize, unit: &str) -> ReadError {
        ReadError::new(
            "too-large",
            format_args!("the file is too large: it has more than {most} {unit}"),
        )
    }

    pub(super) fn unsupported(encoding: Encoding) -> ReadError {
        ReadError::new(
            "unsupported-encoding",
            format_args!("this platform cannot decode {}", encoding.label()),
        )
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.0.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.0.cause)
    }
}

impl std::error::Error for ReadError {}
