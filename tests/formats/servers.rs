use tengen::formats::WarningCode::*;

use crate::support::{error, game, info, saved, warnings};

const GIB: &str = include_str!("samples/tygem.gib");
const NGF: &str = include_str!("samples/wbaduk.ngf");
const UGF: &str = include_str!("samples/pandanet.ugi");

#[test]
fn gib_has_implied_handicap_stones_and_passes_without_a_colour() {
    let game = game(GIB);
    assert_eq!(
        saved(&game),
        "SZ[19]PB[crane]BR[1K]PW[heron]WR[3D]KM[0.5]RE[W+3.5]DT[2021-03-09]GN[Club night]\
         PC[Tygem]HA[3]AB[dd][pd][dp];W[pp];B[qn];W[];B[as]"
    );
    assert_eq!(warnings(&game), []);
}

#[test]
fn gib_may_have_only_its_short_tags() {
    let game = game("\\HS\n\\[GAMETAG=S0,R0,D0,G65,W0,Z35,T30\\]\n\\HE\n\\GS\n\\GE");
    assert_eq!(saved(&game), "SZ[19]KM[6.5]RE[B+3.5]");
}

#[test]
fn ngf_leaves_out_the_half_point_of_an_even_game() {
    let even = game(NGF);
    assert_eq!(
        saved(&even),
        "SZ[19]PB[crane]BR[1K*]PW[heron]WR[3D*]KM[6.5]RE[W+R]DT[2021-03-09]GN[Club night]\
         ;B[pd];W[];B[as]"
    );
    assert_eq!(warnings(&even), []);
    let handicap = game(&NGF.replace("com\n0\n0\n6", "com\n2\n0\n0"));
    assert_eq!([info(&handicap, "KM"), info(&handicap, "HA")], ["0", "2"]);
    assert_eq!(handicap.record.root().values("AB"), ["pd", "dp"]);
}

#[test]
fn ngf_has_an_older_header() {
    let old = "GI春季赛\nGI李明 初段\nGI王芳 五段\nGI\nGI\nGI2006-1-2\nGI13\nGI0\nGI0\nGI6\nGI1\n\
               PMABBEEEE\nGI1\nIDB[1] 黑中盘胜[EndTxt]";
    assert_eq!(
        saved(&game(old)),
        "SZ[13]PB[王芳]BR[五段]PW[李明]WR[初段]KM[6.5]DT[2006-01-02]GN[春季赛]RE[B+R];B[dd]"
    );
}

#[test]
fn ugf_counts_rows_from_the_bottom_and_keeps_its_review() {
    let game = game(UGF);
    assert_eq!(
        saved(&game),
        "SZ[9]PB[crane]BR[1k]PW[heron]WR[3d]HA[2]KM[-0.5]RE[B+R]DT[2021-03-09]GN[Club night]\
         RU[Japanese]AB[gc][cg];W[cc]C[An empty corner.]\
         (;B[gg];W[])(;B[ee]C[The centre is\nanother way.];W[gg])"
    );
    assert_eq!(warnings(&game), []);
}

#[test]
fn line_ends_and_margins_change_nothing() {
    for sample in [GIB, NGF, UGF] {
        for changed in [
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace('\n', "\r\r\n"),
            sample.replace('\n', " \n\t"),
            sample.replace('\n', "\n\n"),
            format!("\u{feff}\n\n{sample}\n\n\x1a"),
            format!("\0\n{sample}\0\0"),
            sample.replace("Club night", "\0Club\0night"),
            format!("From the club:\n\n{}", sample.trim_end()),
        ] {
            assert_eq!(saved(&game(&changed)), saved(&game(sample)), "{changed}");
        }
    }
}

#[test]
fn a_file_that_is_cut_off_says_so() {
    assert_eq!(
        warnings(&game(&GIB[..GIB.find("SKI").unwrap()])),
        [(CutOff, "12")]
    );
    assert_eq!(
        warnings(&game(&NGF[..NGF.find("PMAD").unwrap()])),
        [(CutOff, "14")]
    );
    let (code, message) = error(&GIB[..GIB.find("\\HE").unwrap()]);
    assert_eq!(code, "malformed");
    assert!(message.starts_with("line 5: this GIB file ends before its moves"));
    assert_eq!(error(&UGF[..UGF.find("[Data]").unwrap()]).0, "malformed");
    assert_eq!(error(&NGF[NGF.find("www").unwrap()..]).0, "malformed");
}
