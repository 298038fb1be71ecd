use tengen::formats::WarningCode::*;
use tengen::formats::standard_information;
use tengen::record::rules_from_text;

use crate::support::{game, info, saved, warnings};

#[test]
fn fox_komi_is_read_in_points() {
    for (terms, komi) in [
        ("KM[375]", "7.5"),
        ("KM[750]", "7.5"),
        ("KM[325]", "6.5"),
        ("KM[275]", "5.5"),
        ("KM[50]", "0.5"),
        ("KM[700]", "7"),
        ("KM[6.5]", "6.5"),
        ("KM[0]RU[Japanese]", "6.5"),
        ("KM[0]RU[Chinese]", "7.5"),
        ("KM[0]HA[1]", "0.5"),
        ("KM[0]HA[2]", "0"),
        ("KM[0]AB[aa]", "0"),
    ] {
        for sign in ["AP[GNU Go:3.8]AP[foxwq]", "TC[3]TT[30]"] {
            assert_eq!(
                info(&game(&format!("(;{terms}{sign};B[pd])")), "KM"),
                komi,
                "{terms}"
            );
        }
    }
}

#[test]
fn other_programs_mean_the_komi_that_they_state() {
    for komi in [
        "0", "50", "-6.5", "-50", "100", "-150", "-300", "361", "1000",
    ] {
        let game = game(&format!("(;AP[GNU Go:3.8]KM[{komi}];B[pd])"));
        assert_eq!((info(&game, "KM"), warnings(&game)), (komi, vec![]));
    }
}

#[test]
fn any_program_may_give_hundredths() {
    let reported = game(include_str!("samples/komi-350-not-fox.sgf"));
    assert_eq!(warnings(&reported), [(ConvertedValue, "KM[350] → KM[7]")]);
    for (terms, komi) in [
        ("KM[225]", "4.5"),
        ("KM[375.0]", "7.5"),
        ("KM[-375]", "-7.5"),
        ("KM[450]", "4.5"),
        ("KM[600]", "6"),
        ("KM[700]", "7"),
        ("KM[800]", "8"),
        ("KM[−650]", "-6.5"),
        ("KM[50]HA[2]", "0.5"),
        ("KM[50]HA[1]", "0.5"),
    ] {
        let game = game(&format!("(;{terms};B[pd])"));
        assert_eq!(info(&game, "KM"), komi, "{terms}");
        assert_eq!(game.warnings[0].code, ConvertedValue, "{terms}");
    }
    assert_eq!(info(&game("(;KM[-50]HA[2])"), "KM"), "-50");
    assert_eq!(info(&game("(;AP[Tengen:0.1.0]KM[350])"), "KM"), "350");
}

#[test]
fn signs_and_digits_are_read_in_any_typography() {
    for komi in [
        "−6.5",
        "–6.5",
        "—6,5",
        "－６．５",
        "ー６。５",
        "‑6.5\u{a0}",
        "− 6.5",
        "−6目半",
    ] {
        assert_eq!(
            info(&game(&format!("(;KM[{komi}])")), "KM"),
            "-6.5",
            "{komi}"
        );
        assert_eq!(standard_information("KM", komi).unwrap(), "-6.5", "{komi}");
    }
    assert_eq!(info(&game("(;AP[Tengen:0.1.0]KM[−6.5])"), "KM"), "-6.5");
    assert_eq!(info(&game("(;KM[6.5 – Japanese])"), "KM"), "6.5");
    let wide = game("(;SZ[９]HA[２]KM[＋０，５]RE[Ｗ＋３．５]DT[２０２６－１２－２５])");
    assert_eq!(saved(&wide), "SZ[9]HA[2]KM[0.5]RE[W+3.5]DT[2026-12-25]");
    assert_eq!(warnings(&wide), []);
    assert_eq!(info(&game("(;RE[黒３目半勝ち])"), "RE"), "B+3.5");
    assert_eq!(standard_information("RE", "Ｂ＋２，５").unwrap(), "B+2.5");
    assert_eq!(standard_information("PB", "Ａ－Ｂ").unwrap(), "Ａ－Ｂ");
    for (other, komi) in [
        ("\\HS\n\\[GAMEGONGJE=−65\\]\n\\HE\n\\GS\n\\GE", "-6.5"),
        ("[Header]\nHdcp=0,−6.5\n[Data]\n", "-6.5"),
    ] {
        assert_eq!(info(&game(other), "KM"), komi, "{other}");
    }
}

#[test]
fn a_rule_that_is_not_counted_is_named() {
    for (rules, uncounted) in [
        ("koSIMPLEscoreAREAtaxALLsui0button1", "group-tax button"),
        ("koSIMPLEscoreTERRITORYtaxALLsui0", "group-tax"),
        (
            r#"{"hasButton": true, "scoring": "AREA", "tax": "ALL"}"#,
            "group-tax button",
        ),
        (r#"{"hasButton":false,"scoring":"AREA","tax":"NONE"}"#, ""),
        ("koSIMPLEscoreAREAtaxNONEsui0button0", ""),
        ("stone-scoring", "group-tax"),
        ("ancient-territory", "group-tax"),
        ("aga-button", "button"),
        ("Stones", ""),
    ] {
        let expected = uncounted
            .split_whitespace()
            .map(|rule| (UncountedRule, rule));
        let game = game(&format!("(;RU[{rules}])"));
        assert_eq!(warnings(&game), expected.collect::<Vec<_>>(), "{rules}");
    }
}

#[test]
fn conversions_and_guesses_are_reported() {
    let in_stones = game("(;AP[foxwq]RU[Chinese]KM[375]RE[W+4.25])");
    assert_eq!(
        warnings(&in_stones),
        [
            (ConvertedValue, "KM[375] → KM[7.5]"),
            (ConvertedValue, "RE[W+4.25] → RE[W+8.5]")
        ]
    );
    assert_eq!(
        warnings(&game("(;AP[foxwq]KM[0];B[pd])")),
        [(GuessedKomi, "6.5")]
    );
}

#[test]
fn fox_handicap_stones_end_up_in_the_root() {
    let late = game("(;AP[foxwq]HA[2];AB[pd][dp];W[dd])");
    assert_eq!(saved(&late), "SZ[19]HA[2]AB[pd][dp];;W[dd]");
    let missing = game("(;AP[foxwq]HA[3];W[pp])");
    assert_eq!(saved(&missing), "SZ[19]HA[3]AB[dd][pd][dp];W[pp]");
    assert_eq!(warnings(&missing), [(AddedHandicap, "3")]);
    assert_eq!(saved(&game("(;HA[3];W[pp])")), "SZ[19]HA[3];W[pp]");
}

#[test]
fn cyberoro_names_become_the_standard_ones() {
    let oro = game("(TE[Spring cup]RD[2020-01-02]KO[黒6目半]HD[0];B[pd]TE[1]KO[])");
    assert_eq!(
        saved(&oro),
        "SZ[19]EV[Spring cup]DT[2020-01-02]KM[6.5];B[pd]TE[1]KO[]"
    );
}

#[test]
fn komi_in_words_or_stones_is_read() {
    for (words, komi) in [
        ("6,5", "6.5"),
        ("5 1/2", "5.5"),
        ("7.5 points", "7.5"),
        ("6집반", "6.5"),
        ("黑贴3又3/4子", "7.5"),
        ("3.75", "7.5"),
        ("逆コミ5目", "-5"),
    ] {
        assert_eq!(
            info(&game(&format!("(;KM[{words}])")), "KM"),
            komi,
            "{words}"
        );
    }
}

#[test]
fn results_in_words_are_read_or_left_alone() {
    for (words, result) in [
        ("201수 흑불계승", "B+R"),
        ("280수 백2.5집승", "W+2.5"),
        ("백 반집승", "W+0.5"),
        ("흑 시간패", "W+T"),
        ("190手完, 白中押し勝ち", "W+R"),
        ("黒3目半勝ち", "B+3.5"),
        ("共263手 黑胜3/4子", "B+1.5"),
        ("白胜1又1/4子", "W+2.5"),
        ("黑中盘胜", "B+R"),
        ("White wins by 12 points", "W+12"),
        ("Black resigned", "W+R"),
        ("White lost on time", "B+T"),
        ("B+0.75", "B+1.5"),
        ("和棋", "0"),
        ("黑185子胜", "黑185子胜"),
        ("黒三目半勝ち", "黒三目半勝ち"),
        ("Black withdraws", "Black withdraws"),
        ("Left unfinished", "Left unfinished"),
        ("W+Resign", "W+Resign"),
    ] {
        assert_eq!(
            info(&game(&format!("(;RE[{words}])")), "RE"),
            result,
            "{words}"
        );
    }
}

#[test]
fn rules_are_matched_loosely() {
    for (name, spellings) in [
        (
            "japanese",
            "japanese|Japanese Rules|JP|jpn|日本|日本规则|일본룰|koSIMPLEscoreTERRITORYtaxSEKIsui0",
        ),
        (
            "chinese",
            " CHINESE |cn|中国规则|中國|數子|중국|Ing|GOE|chinese-ogs|koPOSITIONALscoreAREAtaxNONEsui0",
        ),
        ("korean", "Korean|韩国|한국"),
        ("aga", "AGA|AGA (Area)|aga-territory|BGA|French"),
        (
            "new-zealand",
            "NZ|New Zealand|new-zealand|koSITUATIONALscoreAREAtaxNONEsui1",
        ),
        ("tromp-taylor", "Tromp-Taylor|tromp taylor|TT"),
        ("capture", "Capture 3|Atari Go"),
        ("surround", "surround"),
    ] {
        for spelling in spellings.split('|') {
            assert_eq!(
                rules_from_text(spelling).map(|rules| rules.name),
                Some(name),
                "{spelling}"
            );
        }
    }
    for unknown in ["", "House", "again", "Tibetan scoring"] {
        assert_eq!(rules_from_text(unknown), None, "{unknown}");
    }
}
