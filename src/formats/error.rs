use std::fmt;

use super::Encoding;
use super::foreign::Foreign;
use crate::point::BadSize;

/// Why a file cannot be read, and where. It prints as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    code: &'static str,
    line: Option<u32>,
    found: Option<Foreign>,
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

    /// What the file is, where it is no record: `empty`, `picture`, `document`, `web-page`,
    /// `other-archive`, `zip-without-games`, `locked-zip`, `damaged-zip` or `other`.
    pub fn found(&self) -> Option<&'static str> {
        self.0.found.map(Foreign::name)
    }

    fn new(code: &'static str, cause: fmt::Arguments) -> ReadError {
        ReadError(Box::new(Fault {
            code,
            line: None,
            found: None,
            cause: fmt::format(cause),
        }))
    }

    pub(super) fn at(mut self, line: u32) -> ReadError {
        self.0.line = Some(line);
        self
    }

    /// Names the file of a zip in which the fault lies.
    pub(super) fn in_file(mut self, name: &str) -> ReadError {
        self.0.cause = format!("in {name}, {}", self.0.cause);
        self
    }

    pub(super) fn unknown_format() -> ReadError {
        ReadError::new("unknown-format", format_args!("no game found"))
    }

    pub(super) fn foreign(kind: Foreign) -> ReadError {
        let code = match kind {
            Foreign::DamagedZip => "malformed",
            _ => "unknown-format",
        };
        let mut error = ReadError::new(code, format_args!("{}", kind.refusal()));
        error.0.found = Some(kind);
        error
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
