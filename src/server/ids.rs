//! The names of rooms and the secrets of seats, none of which can be guessed.

use std::fmt;

use ring::digest::{SHA256, digest};
use ring::rand::{SystemRandom, generate};

const ALPHABET: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
/// 103 bits.
const ROOM_LENGTH: usize = 20;
/// 134 bits.
const SECRET_LENGTH: usize = 26;
const SHOWN_IN_LOGS: usize = 4;

/// The last digits, in base 36, of a number of 256 bits.
fn digits<const LENGTH: usize>(mut number: [u8; 32]) -> [u8; LENGTH] {
    std::array::from_fn(|_| {
        let mut remainder = 0;
        for byte in &mut number {
            let part = remainder * 256 + usize::from(*byte);
            *byte = (part / ALPHABET.len()) as u8;
            remainder = part % ALPHABET.len();
        }
        ALPHABET[remainder]
    })
}

fn random() -> [u8; 32] {
    let random = generate(&SystemRandom::new());
    random.expect("the system has random numbers").expose()
}

fn sha256(text: &str) -> [u8; 32] {
    let hash = digest(&SHA256, text.as_bytes());
    hash.as_ref().try_into().expect("SHA-256 has 32 bytes")
}

/// Whoever knows it can watch.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomId([u8; ROOM_LENGTH]);

impl RoomId {
    pub fn random() -> RoomId {
        RoomId(digits(random()))
    }

    pub fn parse(text: &str) -> Option<RoomId> {
        let letters: [u8; ROOM_LENGTH] = text.as_bytes().try_into().ok()?;
        let is_digit = |letter: &u8| letter.is_ascii_digit() || letter.is_ascii_lowercase();
        letters.iter().all(is_digit).then_some(RoomId(letters))
    }

    /// The room of the rematch. Every server finds the same, and it does not lead back to this one.
    pub fn next(self) -> RoomId {
        RoomId(digits(sha256(&format!("rematch {}", self.as_str()))))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("an id is ASCII")
    }
}

/// Only its start, for the log.
impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}…", &self.as_str()[..SHOWN_IN_LOGS])
    }
}

pub fn new_secret() -> String {
    String::from_iter(digits::<SECRET_LENGTH>(random()).map(char::from))
}

/// Three letters that spell no word, and three digits. None is easily taken for another.
pub fn new_class_code() -> String {
    const LETTERS: &[u8] = b"CDFHJKLMNPRTVWXY";
    const DIGITS: &[u8] = b"23456789";
    let kinds = [LETTERS, LETTERS, LETTERS, DIGITS, DIGITS, DIGITS];
    let picks = kinds.into_iter().zip(random());
    picks
        .map(|(kind, byte)| char::from(kind[usize::from(byte) % kind.len()]))
        .collect()
}

/// Whether a secret that a page has chosen is long enough not to be guessed.
pub fn is_secret(text: &str) -> bool {
    text.len() >= SECRET_LENGTH
}

/// SHA-256, in hexadecimal. A secret is too long to search for, so it needs no salt, and the time
/// that two hashes take to compare tells nothing about it.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct SecretHash(String);

impl SecretHash {
    pub fn of(secret: &str) -> SecretHash {
        let halves = sha256(secret)
            .into_iter()
            .flat_map(|byte| [byte / 16, byte % 16]);
        SecretHash(
            halves
                .map(|half| char::from(ALPHABET[usize::from(half)]))
                .collect(),
        )
    }

    pub fn stored(text: &str) -> SecretHash {
        SecretHash(text.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
