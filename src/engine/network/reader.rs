//! The words and numbers that a network's file is made of.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Take};

use super::file::{BadNetwork, MAX_NETWORK_BYTES};

/// Marks numbers that follow as four bytes each.
pub const FLOATS: &[u8] = b"@BIN@";
/// Marks a step of four bytes, and then each number as one signed byte of steps.
pub const STEPS: &[u8] = b"@I8@";
/// No real name or number is longer.
const LONGEST_WORD: usize = 200;
/// A weight beyond this is damage, and could turn every answer into infinity.
const LARGEST_NUMBER: f32 = 1e6;

/// It takes the file as a stream: a network in text is three times the size of its weights,
/// and a page never gets memory back.
pub(super) struct Reader<'a> {
    source: BufReader<Take<Box<dyn Read + 'a>>>,
    word: String,
}

fn fault(error: io::Error) -> BadNetwork {
    match error.kind() {
        ErrorKind::UnexpectedEof => BadNetwork::CutShort,
        _ => BadNetwork::Damaged,
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Reader<'a> {
        Reader {
            source: BufReader::new(source.take(MAX_NETWORK_BYTES as u64 + 1)),
            word: String::new(),
        }
    }

    pub fn word(&mut self) -> Result<&str, BadNetwork> {
        self.skip_space()?;
        self.word.clear();
        while let Some(letter) = self.peek()?.filter(u8::is_ascii_graphic)
            && self.word.len() < LONGEST_WORD
        {
            self.word.push(letter.into());
            self.source.consume(1);
        }
        let is_word = !self.word.is_empty();
        is_word.then_some(&*self.word).ok_or(BadNetwork::Damaged)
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
        let numbers: Vec<f32> = if self.skip_space()? != b'@' {
            (0..count).map(|_| self.value()).collect::<Result<_, _>>()?
        } else {
            let marker = self.bytes(STEPS.len())?;
            if marker == STEPS {
                let step = self.floats(1)?[0];
                let steps = self.bytes(count)?.into_iter();
                steps.map(|byte| f32::from(byte as i8) * step).collect()
            } else if [marker, self.bytes(FLOATS.len() - STEPS.len())?].concat() == FLOATS {
                self.floats(count)?
            } else {
                return Err(BadNetwork::Damaged);
            }
        };
        let is_sound = numbers.iter().all(|number| number.abs() < LARGEST_NUMBER);
        is_sound.then_some(numbers).ok_or(BadNetwork::Damaged)
    }

    /// Reads to the end, where a packed file has its checksum.
    pub fn finish(mut self) -> Result<(), BadNetwork> {
        io::copy(&mut self.source, &mut io::sink()).map_err(fault)?;
        let fits = self.source.get_ref().limit() > 0;
        fits.then_some(()).ok_or(BadNetwork::TooLarge)
    }

    fn floats(&mut self, count: usize) -> Result<Vec<f32>, BadNetwork> {
        let bytes = self.bytes(4 * count)?;
        let floats = bytes.as_chunks().0.iter();
        Ok(floats.map(|&bytes| f32::from_le_bytes(bytes)).collect())
    }

    fn peek(&mut self) -> Result<Option<u8>, BadNetwork> {
        Ok(self.source.fill_buf().map_err(fault)?.first().copied())
    }

    /// Returns the byte that follows, and leaves it to be read.
    fn skip_space(&mut self) -> Result<u8, BadNetwork> {
        loop {
            match self.peek()?.ok_or(BadNetwork::CutShort)? {
                byte if byte.is_ascii_whitespace() => self.source.consume(1),
                byte => return Ok(byte),
            }
        }
    }

    fn bytes(&mut self, count: usize) -> Result<Vec<u8>, BadNetwork> {
        let mut bytes = vec![0; count];
        self.source.read_exact(&mut bytes).map_err(fault)?;
        Ok(bytes)
    }
}
