use tengen::formats::Encoding::{self, *};
use tengen::formats::WarningCode::{DamagedText, GuessedEncoding};
use tengen::formats::{Decoder, read_bytes};

use crate::support::{Tables, encode, info, read_file, saved, warnings};

const PLAYERS: [(Encoding, &str); 6] = [
    (
        Gb18030,
        "柯洁 古力 常昊 马晓春 聂卫平 陈耀烨 芈昱廷 时越 江维杰 周睿羊 唐韦星 辜梓豪 丁浩 杨鼎新 \
         连笑 范廷钰 谢尔豪 党毅飞 李轩豪 於之莹 芮乃伟 孔杰 俞斌 罗洗河 王檄 胡耀宇 邱峻 \
         朴廷桓 申真谞 李世石 崔哲瀚 潜伏 绝艺 大老虎 快乐围棋 清风明月 吳清源 趙治勳",
    ),
    (
        Big5,
        "林海峰 王立誠 張栩 周俊勳 王元均 許皓鋐 黑嘉嘉 謝依旻 陳詩淵 林君諺 蕭正浩 賴均輔 \
         王銘琬 吳清源 林至涵 簡靖庭 李昌鎬 聶衛平 曹薰鉉 盧鈺樺 楊博崴 徐靖恩",
    ),
    (
        ShiftJis,
        "井山裕太 一力遼 芝野虎丸 藤沢里菜 上野愛咲美 仲邑菫 趙治勲 小林光一 武宮正樹 加藤正夫 \
         大竹英雄 石田芳夫 坂田栄男 呉清源 木谷實 依田紀基 高尾紳路 羽根直樹 ヒカル さくら 張栩 秀策",
    ),
    (
        EucKr,
        "이창호 이세돌 조훈현 박정환 신진서 최정 김지석 강동윤 변상일 신민준 유창혁 서봉수 최철한 \
         원성진 박영훈 목진석 오유진 김채영 김은지 조치훈 커제 구리 창하오 이야마 바둑왕 나현 안국현",
    ),
    (
        Windows1252,
        "Müller Jürgen François Hrabánek Noël Søren Åke Peña João Gonçalves Törmänen Émile \
         Weiß Lukáš Šimek Böhm Frédéric Ødegård Ángel Sébastien Häkkinen Þór René Conceição",
    ),
    (
        Windows1251,
        "Шикшин Динерштейн Лазарев Санкин Бурдакова Кульков",
    ),
];

const SENTENCES: [(Encoding, &str); 10] = [
    (Gb18030, "黑先活"),
    (Gb18030, "白棋应该先在角上扳一手，然后再补断。"),
    (Gb18030, "這是繁體字的解說，黑棋形勢不錯。"),
    (Big5, "正解圖"),
    (Big5, "黑棋也許能成功，白棋應該先補斷。"),
    (ShiftJis, "黒先白死"),
    (ShiftJis, "表の評価は十分、ソの手が好手です。"),
    (EucKr, "흑이 먼저 젖히면 백은 살 수 없습니다."),
    (EucJp, "黒はここで切るのが手筋です。"),
    (Windows1252, "« Très joli » – ça coûte 5 €, à peu près…"),
];

#[test]
fn two_names_are_almost_always_enough_to_tell_the_encoding() {
    let mut misread = Vec::new();
    for (encoding, players) in PLAYERS {
        let players: Vec<_> = players.split_whitespace().collect();
        for pair in players.windows(2) {
            let sgf = format!("(;PB[{}]PW[{}];B[pd])", pair[0], pair[1]);
            let read = read_file(&encode(&sgf, encoding)).unwrap();
            if [info(&read.games[0], "PB"), info(&read.games[0], "PW")] != pair {
                misread.push(format!("{sgf} as {:?}", read.encoding));
            }
        }
    }
    // So few characters can mislead: 柯洁 and 古力 in GBK are also syllables in EUC-KR.
    assert!(misread.len() <= 2, "{misread:#?}");
}

#[test]
fn a_guess_is_reported_and_a_true_label_is_not() {
    for (encoding, sentence) in SENTENCES {
        let label = encoding.label();
        let bare = read_file(&encode(&format!("(;C[{sentence}])"), encoding)).unwrap();
        assert_eq!(info(&bare.games[0], "C"), sentence);
        assert_eq!(warnings(&bare.games[0]), [(GuessedEncoding, label)]);

        let late_label = format!("(;C[{sentence}]CA[{label}])");
        let labelled = read_file(&encode(&late_label, encoding)).unwrap();
        assert_eq!(info(&labelled.games[0], "C"), sentence);
        assert_eq!(warnings(&labelled.games[0]), []);
    }
}

#[test]
fn a_false_label_gives_way_to_the_text() {
    let is_more_than_a_word = |(_, sentence): &(_, &str)| sentence.chars().count() > 4;
    for (encoding, comment) in SENTENCES.into_iter().filter(is_more_than_a_word) {
        for label in ["UTF-8", "ISO-8859-1", "no such thing"] {
            for stored_as in [encoding, Utf8] {
                let sgf = format!("(;CA[{label}]C[{comment}])");
                let read = read_file(&encode(&sgf, stored_as)).unwrap();
                assert_eq!(info(&read.games[0], "C"), comment, "{stored_as:?} {label}");
            }
        }
    }
}

#[test]
fn utf16_is_known_with_or_without_its_mark() {
    for encoding in [Utf16Le, Utf16Be] {
        for mark in ["", "\u{feff}"] {
            let read = read_file(&encode(&format!("{mark}(;PB[𠮷田];B[aa])"), encoding)).unwrap();
            assert_eq!(read.encoding, Some(encoding));
            assert_eq!(info(&read.games[0], "PB"), "𠮷田");
            assert_eq!(warnings(&read.games[0]), []);
        }
    }
}

#[test]
fn a_name_cut_inside_a_character_leaves_the_rest_in_utf8() {
    let bytes = [
        "(;PB[风清扬]PW[令狐".as_bytes(),
        &"冲".as_bytes()[..2],
        b"];B[pd])",
    ]
    .concat();
    let game = &read_file(&bytes).unwrap().games[0];
    assert_eq!(
        [info(game, "PB"), info(game, "PW")],
        ["风清扬", "令狐\u{fffd}"]
    );
    assert_eq!(warnings(game), [(DamagedText, "utf-8")]);
}

#[test]
fn a_label_that_fits_needs_no_guess() {
    struct NoGuess;
    impl Decoder for NoGuess {
        fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String> {
            Tables.decode(bytes, encoding)
        }

        fn guess(&self, _: &[u8]) -> Encoding {
            panic!("the label was not believed")
        }
    }
    for (encoding, sentence) in SENTENCES {
        let sgf = format!("(;CA[{}]C[{sentence}])", encoding.label());
        let read = read_bytes(&encode(&sgf, encoding), None, &NoGuess).unwrap();
        assert_eq!(info(&read.games[0], "C"), sentence);
    }
}

#[test]
fn the_second_half_of_a_character_may_be_escaped_or_not() {
    for (encoding, text) in [
        (ShiftJis, "表ゾの評価表"),
        (Big5, "許也功"),
        (Gb18030, "誠廬棋運"),
    ] {
        let plain = encode(text, encoding);
        assert!(plain.contains(&b'\\'));
        let escaped = plain.iter().flat_map(|&byte| match byte {
            b'\\' | b']' => vec![b'\\', byte],
            _ => vec![byte],
        });
        for comment in [plain.clone(), escaped.collect()] {
            let start = format!("(;CA[{}];B[ee]C[", encoding.label());
            let bytes = [start.as_bytes(), &comment, b"];W[cc];B[gg])"].concat();
            let game = &read_file(&bytes).unwrap().games[0];
            assert_eq!(saved(game), format!("SZ[19];B[ee]C[{text}];W[cc];B[gg]"));
        }
    }
}

#[test]
fn each_game_of_a_collection_may_have_its_own_encoding() {
    let players = [
        (Gb18030, "古力"),
        (Utf8, "최정"),
        (ShiftJis, "一力遼"),
        (Windows1252, "René"),
    ];
    let bytes = players.map(|(encoding, name)| {
        encode(
            &format!("(;PB[{name}]CA[{}];B[pd])\n", encoding.label()),
            encoding,
        )
    });
    let games = read_file(&bytes.concat()).unwrap().games;
    let names: Vec<_> = games.iter().map(|game| info(game, "PB")).collect();
    assert_eq!(names, players.map(|(_, name)| name));
}

#[test]
fn the_reader_can_force_an_encoding() {
    let bytes = encode("(;CA[EUC-KR]PB[古力])", Gb18030);
    let read = read_bytes(&bytes, Encoding::from_label("GBK"), &Tables).unwrap();
    assert_eq!(info(&read.games[0], "PB"), "古力");
}

#[test]
fn a_platform_without_tables_still_reads_what_needs_none() {
    struct NoTables;
    impl Decoder for NoTables {
        fn decode(&self, _: &[u8], _: Encoding) -> Option<String> {
            None
        }
    }
    let read = read_bytes(b"(;PB[Ren\xe9 \x8aimek])", None, &NoTables).unwrap();
    assert_eq!(info(&read.games[0], "PB"), "René Šimek");
    let refused = read_bytes(b"(;)", Some(Big5), &NoTables).unwrap_err();
    assert_eq!(refused.code(), "unsupported-encoding");
}

#[test]
fn every_label_names_its_encoding() {
    for encoding in Encoding::ALL {
        assert_eq!(Encoding::from_label(encoding.label()), Some(encoding));
    }
    assert_eq!(Encoding::from_label(""), None);
}
