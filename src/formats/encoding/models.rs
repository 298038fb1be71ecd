//! How surprising each block of each encoding is in a game record, in bits a character.
//!
//! The national standards sort their characters by how common they are, so a few
//! blocks say much, and no table of the characters themselves is needed.

use super::Encoding;

pub(super) struct Model {
    pub encoding: Encoding,
    /// The surprise of meeting this encoding with no label.
    pub rarity: i32,
    /// The first block that holds a character counts.
    blocks: &'static [Block],
}

struct Block {
    first_lead: u8,
    last_lead: u8,
    /// The lowest second byte.
    first_trail: u8,
    trail_bytes: u8,
    bits: u8,
}

const fn single(first_lead: u8, last_lead: u8, bits: u8) -> Block {
    sequence(first_lead, last_lead, 0, 0, bits)
}

const fn pair(first_lead: u8, last_lead: u8, first_trail: u8, bits: u8) -> Block {
    sequence(first_lead, last_lead, first_trail, 1, bits)
}

const fn sequence(
    first_lead: u8,
    last_lead: u8,
    first_trail: u8,
    trail_bytes: u8,
    bits: u8,
) -> Block {
    Block {
        first_lead,
        last_lead,
        first_trail,
        trail_bytes,
        bits,
    }
}

impl Model {
    /// The surprise of a character that begins so, and how many more bytes it has.
    pub fn block(&self, lead: u8, trail: u8) -> (i32, usize) {
        const UNLISTED: (i32, usize) = (12, 0);
        let holds = |block: &&Block| {
            (block.first_lead..=block.last_lead).contains(&lead) && trail >= block.first_trail
        };
        let block = self.blocks.iter().find(holds);
        block.map_or(UNLISTED, |block| {
            (block.bits.into(), block.trail_bytes.into())
        })
    }
}

pub(super) static MODELS: [Model; 8] = [
    Model {
        encoding: Encoding::Gb18030,
        rarity: 0,
        blocks: &[
            pair(0xb0, 0xd7, 0xa1, 13), // common hanzi
            pair(0xd8, 0xf7, 0xa1, 17), // rare hanzi
            pair(0xa1, 0xa1, 0xa1, 10), // punctuation
            pair(0xa3, 0xa3, 0xa1, 9),  // full-width ASCII
            pair(0xa2, 0xa5, 0xa1, 15), // numerals and kana
            pair(0xa6, 0xa9, 0xa1, 22), // Greek, Cyrillic and phonetic signs
            pair(0x81, 0xfe, 0x40, 19), // traditional hanzi
            sequence(0x81, 0xfe, 0x30, 3, 32),
        ],
    },
    Model {
        encoding: Encoding::EucKr,
        rarity: 0,
        blocks: &[
            pair(0xb0, 0xc8, 0xa1, 1),  // hangul, which is judged by its letters
            pair(0xca, 0xfd, 0xa1, 19), // hanja
            pair(0xa1, 0xa4, 0xa1, 12), // punctuation and single letters
            pair(0x81, 0xfe, 0x41, 18),
        ],
    },
    Model {
        encoding: Encoding::Big5,
        rarity: 1,
        blocks: &[
            pair(0xa4, 0xc5, 0x40, 14), // common hanzi
            pair(0xa1, 0xa1, 0x40, 9),  // punctuation
            pair(0xa2, 0xc6, 0x40, 15), // symbols
            pair(0xc9, 0xf9, 0x40, 20), // rare hanzi
            pair(0x81, 0xfe, 0x40, 24),
        ],
    },
    Model {
        encoding: Encoding::ShiftJis,
        rarity: 0,
        blocks: &[
            pair(0x81, 0x83, 0x40, 8),  // punctuation and kana
            pair(0x88, 0x98, 0x40, 13), // common kanji
            pair(0x84, 0x9f, 0x40, 18), // rare kanji
            pair(0xe0, 0xfc, 0x40, 19), // rare kanji
            single(0xa1, 0xdf, 9),      // half-width kana
        ],
    },
    Model {
        encoding: Encoding::Windows1252,
        rarity: 0,
        blocks: &[
            single(0xdf, 0xfc, 6),  // small letters
            single(0xc0, 0xde, 9),  // capitals
            single(0x91, 0x97, 9),  // quotation marks and dashes
            single(0x80, 0xff, 11), // signs
        ],
    },
    Model {
        encoding: Encoding::Utf8,
        rarity: 0,
        blocks: &[
            pair(0xc6, 0xcd, 0xa1, 18), // phonetic signs
            pair(0xd2, 0xd6, 0xa1, 18), // rare Cyrillic, and Armenian
            pair(0xc2, 0xdf, 0x80, 9),
            sequence(0xe0, 0xef, 0x80, 2, 9),
            sequence(0xf0, 0xf4, 0x80, 3, 12),
            single(0x80, 0xff, 4), // paid for as a bad byte
        ],
    },
    Model {
        encoding: Encoding::EucJp,
        rarity: 10,
        blocks: &[
            pair(0xa4, 0xa5, 0xa1, 8),  // kana
            pair(0xa1, 0xa3, 0xa1, 10), // punctuation
            pair(0xb0, 0xcf, 0xa1, 13), // common kanji
            pair(0x8e, 0xfe, 0xa1, 19),
        ],
    },
    Model {
        encoding: Encoding::Windows1251,
        rarity: 10,
        blocks: &[
            single(0xe0, 0xff, 5), // small letters
            single(0xc0, 0xdf, 9), // capitals
        ],
    },
];

/// The surprise of each first consonant, vowel and last consonant, in Unicode's order.
pub(super) const HANGUL_BITS: [&[u8]; 3] = [
    &[3, 7, 4, 4, 7, 4, 4, 4, 8, 3, 8, 2, 3, 8, 4, 6, 5, 5, 4],
    &[
        2, 4, 7, 12, 3, 5, 4, 7, 3, 6, 10, 6, 6, 3, 6, 10, 7, 6, 4, 7, 3,
    ],
    &[
        1, 4, 11, 14, 2, 13, 10, 9, 4, 10, 11, 12, 15, 15, 15, 11, 5, 6, 10, 7, 7, 3, 9, 10, 14, 9,
        10, 9,
    ],
];

/// Characters of Go, of players' names and of everyday sentences, in Chinese and Japanese.
pub(super) const COMMON_HAN: &str = "\
    黑黒白棋碁围圍段级級胜勝负負败敗目子手先后後中盘盤局赛賽战戰杯名人本因坊正解变變化图圖题題\
    死活劫提吃打断斷连連接扳飞飛跳尖挡擋点點眼气氣角边邊定式布官贴貼让讓第初一二三四五六七八九十\
    的是不了在有这這个個我也就可以好大小上下左右时時对對方如果要很和但失位形应應\
    王李张張刘劉陈陳杨楊黄黃赵趙周吴吳徐孙孫马馬朱胡郭何林高罗羅郑鄭谢謝唐许許曹常古柯聂聶江金朴崔申\
    山田井藤村木川野原石佐加武宫宮太郎\
    明华華文国國平志伟偉东東海强強晓曉春龙龍天世昌清源元成俊宇杰力光秀治云雲风風";
