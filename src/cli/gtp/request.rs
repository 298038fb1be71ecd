//! From bytes to a command's words.

use std::io::{self, BufRead, Read};

/// Far more than the longest real command, which lists every point of the board.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct Request {
    /// The digits that the reply must repeat, if there were any.
    pub id: String,
    /// The command's name and its arguments.
    pub words: Vec<String>,
    pub is_too_long: bool,
}

impl Request {
    /// Skips empty lines and comments. `None` at the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Request>> {
        loop {
            let mut line = Vec::new();
            let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
            if length == 0 {
                return Ok(None);
            }
            let is_cut = length as u64 == LONGEST_LINE && !line.ends_with(b"\n");
            if is_cut {
                input.skip_until(b'\n')?;
            }
            let is_too_long = is_cut && !line.contains(&b'#');
            let mut words = words_of(&line);
            let Some(first) = words.first() else {
                if is_too_long {
                    return Ok(Some(Request {
                        id: String::new(),
                        words,
                        is_too_long,
                    }));
                }
                continue;
            };
            let has_id = first.bytes().all(|byte| byte.is_ascii_digit());
            let id = if has_id {
                words.remove(0)
            } else {
                String::new()
            };
            return Ok(Some(Request {
                id,
                words,
                is_too_long,
            }));
        }
    }
}

/// The protocol drops control characters, and everything after a `#`.
fn words_of(line: &[u8]) -> Vec<String> {
    let text: String = String::from_utf8_lossy(line)
        .chars()
        .take_while(|&symbol| symbol != '#')
        .filter(|&symbol| symbol == '\t' || !symbol.is_control())
        .collect();
    text.split_ascii_whitespace().map(String::from).collect()
}
