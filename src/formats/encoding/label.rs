use crate::text::is_one_of;

/// A way to store text as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// It contains GBK and GB2312.
    Gb18030,
    Big5,
    ShiftJis,
    EucKr,
    /// It contains Latin-1.
    Windows1252,
    EucJp,
    Windows1251,
}

/// Each encoding's label, and its other names in small letters with no punctuation.
const NAMES: [(&str, &str); Encoding::ALL.len()] = [
    ("utf-8", "utf8"),
    ("utf-16le", "utf16le utf16"),
    ("utf-16be", "utf16be"),
    ("gb18030", "gb18030 gbk gb2312 gb cp936 euccn"),
    ("big5", "big5 big5hkscs cp950"),
    ("shift_jis", "shiftjis sjis xsjis cp932 ms932 windows31j"),
    ("euc-kr", "euckr cp949 ms949 uhc ksc5601 ksc56011987"),
    (
        "windows-1252",
        "windows1252 cp1252 latin1 iso8859 iso88591 iso885915",
    ),
    ("euc-jp", "eucjp"),
    ("windows-1251", "windows1251 cp1251"),
];

impl Encoding {
    pub const ALL: [Encoding; 10] = [
        Encoding::Utf8,
        Encoding::Utf16Le,
        Encoding::Utf16Be,
        Encoding::Gb18030,
        Encoding::Big5,
        Encoding::ShiftJis,
        Encoding::EucKr,
        Encoding::Windows1252,
        Encoding::EucJp,
        Encoding::Windows1251,
    ];

    /// The name that browsers know it by.
    pub fn label(self) -> &'static str {
        NAMES[self as usize].0
    }

    /// Reads a label or another usual name, whatever its letter case and punctuation.
    pub fn from_label(label: &str) -> Option<Encoding> {
        let mut name = String::new();
        for letter in label.bytes().filter(u8::is_ascii_alphanumeric) {
            name.push(letter.to_ascii_lowercase().into());
        }
        let place = NAMES
            .iter()
            .position(|(_, names)| is_one_of(&name, names))?;
        Some(Encoding::ALL[place])
    }
}
