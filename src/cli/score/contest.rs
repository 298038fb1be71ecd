//! Contest input, answered case by case as it arrives.

use std::io::{self, BufRead, Read, Write};

use super::write_verdict;
use crate::cli::Finish;
use crate::formats::contest::Cases;
use crate::point::PointSet;
use crate::rules::Rules;
use crate::score::count_position;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Reads just enough to tell whether the input opens as a case does, with three numbers.
pub(super) fn read_opening(input: &mut dyn BufRead, opening: &mut Vec<u8>) -> io::Result<bool> {
    const LONGEST_OPENING: u64 = 4096;
    let mut numbers = 0;
    for byte in input.take(LONGEST_OPENING).bytes() {
        opening.push(byte?);
        if BYTE_ORDER_MARK.starts_with(opening) {
            continue;
        }
        match opening.as_slice() {
            [.., b'0'..=b'9'] => {}
            [.., before, last] if last.is_ascii_whitespace() => {
                numbers += u32::from(before.is_ascii_digit());
            }
            [last] if last.is_ascii_whitespace() => {}
            _ => return Ok(false),
        }
        if numbers == 3 {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(super) fn score(input: &mut dyn BufRead, out: &mut dyn Write) -> Finish {
    let terms = Rules::SURROUND.into();
    let mut cases = Cases::new();
    let mut pending = Vec::new();
    let mut is_last = false;
    while !is_last && !cases.has_ended() {
        // Whoever waits for an answer gets it before we wait for them.
        out.flush()?;
        let arrived = input.fill_buf()?;
        let length = arrived.len();
        is_last = length == 0;
        pending.extend_from_slice(if is_last { b" " } else { arrived });
        input.consume(length);
        for symbol in take_whole_characters(&mut pending).chars() {
            if let Some(position) = cases.feed(symbol)? {
                let count = count_position(&position, PointSet::EMPTY, &terms);
                write_verdict(count.margin(), out)?;
            }
        }
    }
    Ok(cases.finish()?)
}

/// Leaves the bytes of a last character that may not be complete yet.
fn take_whole_characters(bytes: &mut Vec<u8>) -> String {
    let unfinished = bytes
        .utf8_chunks()
        .last()
        .map_or(0, |chunk| chunk.invalid().len());
    let rest = bytes.split_off(bytes.len() - unfinished);
    let text = String::from_utf8_lossy(bytes).into_owned();
    *bytes = rest;
    text
}
