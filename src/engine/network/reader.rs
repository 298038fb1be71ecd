//! The words and numbers that a network's file is made of.

use super::file::BadNetwork;

/// Marks numbers that follow as four bytes each.
pub const FLOATS: &[u8] = b"@BIN@";
/// Marks a step of four bytes, and then each number as one signed byte of steps.
pub const STEPS: &[u8] = b"@I8@";
/// No real name or number is longer.
const LONGEST_WORD: usize = 200;
/// A weight beyond this is damage, and could turn every answer into infinity.
const LARGEST_NUMBER: f32 = 1e6;

pub(super) struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Reader<'a> {
        Reader { rest: bytes }
    }

    pub fn word(&mut self) -> Result<&'a str, BadNetwork> {
        self.rest = self.rest.trim_ascii_start();
        let letters = self.rest.iter().take(LONGEST_WORD);
        let length = letters.take_while(|byte| byte.is_ascii_graphic()).count();
        let word = self.bytes(length.max(1))?;
        str::from_utf8(word).map_err(|_| BadNetwork::Damaged)
    }

    pub fn value<T: std::str::FromStr>(&mut self) -> Result<T, BadNetwork> {
        self.word()?.parse().map_err(|_| BadNetwork::Damaged)
    }

    /// Reads a count that the layers round it have already settled.
    pub fn expect(&mut self, count: usize) -> Result<(), BadNetwork> {
        let is_right = self.value::<usize>()? == count;
        is_right.then_some(()).ok_or(BadNetwork::Damaged)
    }

    pub fn numbers(&mut self, count: usize) -> Result<Vec<f32>, BadNetwork> {
        let numbers: Vec<f32> = if self.skip(FLOATS) {
            self.floats(count)?.collect()
        } else if self.skip(STEPS) {
            let step: f32 = self.floats(1)?.sum();
            let steps = self.bytes(count)?.iter();
            steps.map(|&byte| f32::from(byte as i8) * step).collect()
        } else {
            (0..count).map(|_| self.value()).collect::<Result<_, _>>()?
        };
        let is_sound = numbers.iter().all(|number| number.abs() < LARGEST_NUMBER);
        is_sound.then_some(numbers).ok_or(BadNetwork::Damaged)
    }

    fn floats(&mut self, count: usize) -> Result<impl Iterator<Item = f32> + 'a, BadNetwork> {
        let floats = self.bytes(4 * count)?.as_chunks().0.iter();
        Ok(floats.map(|&bytes| f32::from_le_bytes(bytes)))
    }

    fn skip(&mut self, marker: &[u8]) -> bool {
        let after = self.rest.trim_ascii_start().strip_prefix(marker);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn bytes(&mut self, count: usize) -> Result<&'a [u8], BadNetwork> {
        let parts = self.rest.split_at_checked(count);
        let (bytes, rest) = parts.ok_or(BadNetwork::CutShort)?;
        self.rest = rest;
        Ok(bytes)
    }
}
