use std::io::Write;

use flate2::{Compression, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter, path::EntryPath};
use tengen::engine::random::Random;
use tengen::formats::{Collection, Encoding, MAX_BYTES, WarningCode, read_bytes};

use crate::support::{Tables, assert_survives_saving, encode, info, read_file};

/// Every second file is stored, and the others are deflated. All have data descriptors.
fn zip(files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (index, (name, content)) in files.iter().enumerate() {
        let is_stored = index % 2 == 1 && content.as_ref().len() < 100_000;
        let method = [CompressionMethod::DEFLATE, CompressionMethod::STORE][usize::from(is_stored)];
        let file = archive.new_file(EntryPath::verbatim(name.as_ref()));
        let (mut entry, config) = file.compression_method(method).start().unwrap();
        let sink: Box<dyn Write> = match is_stored {
            true => Box::new(&mut entry),
            false => Box::new(DeflateEncoder::new(&mut entry, Compression::fast())),
        };
        let mut writer = config.wrap(sink);
        writer.write_all(content.as_ref()).unwrap();
        let (sink, descriptor) = writer.finish().unwrap();
        drop(sink);
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn played_by(name: &str) -> Vec<u8> {
    format!("(;PB[{name}];B[pd])").into()
}

fn players(collection: &Collection) -> Vec<&str> {
    collection
        .games
        .iter()
        .map(|game| info(game, "PB"))
        .collect()
}

fn left_out(collection: &Collection) -> Vec<&str> {
    let warnings = collection.games.iter().flat_map(|game| &game.warnings);
    let skipped = warnings.filter(|warning| warning.code == WarningCode::SkippedFile);
    skipped.map(|warning| warning.detail.as_str()).collect()
}

/// Changes the first file's header in the zip's directory, from this offset on.
fn with_header(mut zip: Vec<u8>, offset: usize, values: &[u8]) -> Vec<u8> {
    let start = zip
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap()
        + offset;
    zip[start..start + values.len()].copy_from_slice(values);
    zip
}

const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const UNPACKED_SIZE: usize = 24;

#[test]
fn a_servers_zip_is_a_collection() {
    let collection = read_file(include_bytes!("samples/zip-of-games.zip")).unwrap();
    assert_eq!(players(&collection), ["bob", "ann"]);
    assert_survives_saving(&collection);
}

#[test]
fn games_come_in_the_order_of_their_names_and_other_files_are_passed_over() {
    let inner = zip(&[("x.sgf", played_by("inner"))]);
    let collection = read_file(&zip(&[
        ("club/Round 10.SGF", played_by("ten")),
        ("club/round 2.sgf", played_by("two")),
        ("club/round 2 replay.sgf", played_by("replay")),
        ("__MACOSX/club/._round 2.sgf", b"\0\x05\x16\x07".into()),
        ("club/._Round 10.SGF", b"\0\x05\x16\x07".into()),
        ("club/.DS_Store", b"\0\0\0\x01Bud1(;;)".into()),
        ("README.md", played_by("example")),
        ("index.html", b"<html><script>for(;;){}</script>".into()),
        ("board.png", b"\x89PNG(;B[aa])".into()),
        ("notes.txt", b"Thank you all for coming.".into()),
        ("older.zip", inner),
        ("unnamed", played_by("unnamed")),
    ]))
    .unwrap();
    assert_eq!(
        players(&collection),
        ["two", "replay", "ten", "inner", "unnamed"]
    );
    assert_eq!(left_out(&collection), [""; 0]);
}

#[test]
fn each_file_has_its_own_format_and_encoding() {
    let bytes = zip(&[
        ("1.sgf", played_by("Zoë")),
        ("2.sgf", encode("(;PB[马晓春])", Encoding::Gb18030)),
        ("3.txt", encode("(;PB[李昌镐])", Encoding::Utf16Le)),
        ("4.gib", include_bytes!("samples/tygem.gib").into()),
        ("5.txt", include_bytes!("samples/senseis.txt").into()),
    ]);
    let collection = read_file(&bytes).unwrap();
    assert_eq!(players(&collection)[..3], ["Zoë", "马晓春", "李昌镐"]);
    assert_eq!(collection.games.len(), 5);
    let forced = read_bytes(&bytes, Some(Encoding::EucKr), &Tables).unwrap();
    assert_eq!(players(&forced)[0], "Zoë");
    assert_ne!(players(&forced)[1], "马晓春");
}

#[test]
fn every_bad_file_is_named_and_the_rest_are_kept() {
    let files = [
        (b"a.sgf".to_vec(), played_by("damaged")),
        (b"b.sgf".into(), b"(;SZ[37])".into()),
        (b"c.sgf".into(), played_by("good")),
        (b"d.sgf".into(), b"".into()),
        (b"e.txt".into(), b"Try (;B[aa]) some day.".into()),
        (b"f.zip".into(), b"PK\x03\x04".into()),
        (
            encode("第三届围棋比赛.sgf", Encoding::Gb18030),
            b"<html>".into(),
        ),
    ];
    for (offset, value) in [(CHECKSUM, 0), (FLAGS, 9), (METHOD, 12)] {
        let collection = read_file(&with_header(zip(&files), offset, &[value])).unwrap();
        assert_eq!(players(&collection), ["good"]);
        let names = [
            "a.sgf",
            "b.sgf",
            "d.sgf",
            "e.txt",
            "f.zip",
            "第三届围棋比赛.sgf",
        ];
        assert_eq!(left_out(&collection), names);
    }
}

#[test]
fn a_zip_that_gives_no_game_says_why() {
    let one = zip(&[("a.sgf", played_by("Ann"))]);
    let nested = (0..3).fold(one.clone(), |inner, _| zip(&[("inner.zip", inner)]));
    for (bytes, found) in [
        (zip(&[("", ""); 0]), "zip-without-games"),
        (zip(&[("notes.txt", "Hello")]), "zip-without-games"),
        (zip(&[("[Content_Types].xml", "<Types/>")]), "document"),
        (with_header(one.clone(), FLAGS, &[9]), "locked-zip"),
        (nested, "locked-zip"),
        (one[..one.len() - 30].to_vec(), "damaged-zip"),
    ] {
        assert_eq!(read_file(&bytes).unwrap_err().found(), Some(found));
    }
    let error = read_file(&zip(&[("big.sgf", "(;SZ[37])")])).unwrap_err();
    assert_eq!(error.code(), "bad-size");
    assert!(error.to_string().contains("big.sgf"), "{error}");
}

#[test]
fn the_limits_hold_for_the_sum_of_what_really_comes_out() {
    let twice = |content: String| zip(&[("a.sgf", &content), ("b.sgf", &content)]);
    let halves = twice(" ".repeat(MAX_BYTES / 2 + 1));
    let many: Vec<_> = (0..30_001).map(|number| (number.to_string(), "")).collect();
    for (bytes, limit) in [
        (zip(&[("inner.zip", &halves)]), "bytes once unpacked"),
        (
            with_header(halves, UNPACKED_SIZE, &[9, 0, 0, 0]),
            "bytes once unpacked",
        ),
        (twice("(;)".repeat(5_001)), "10000 games"),
        (twice(format!("({})", ";".repeat(500_001))), "1000000 nodes"),
        (
            twice(format!("(;XY{})", "[]".repeat(1_000_001))),
            "property values",
        ),
        (zip(&many), "30000 files"),
    ] {
        let error = read_file(&bytes).unwrap_err();
        assert_eq!(error.code(), "too-large");
        assert!(error.to_string().ends_with(limit), "{error}");
    }
    let boastful = with_header(zip(&[("a.sgf", "(;)")]), UNPACKED_SIZE, &[0, 0, 0, 99]);
    assert!(read_file(&boastful).is_ok());
}

#[test]
fn no_damage_makes_it_panic_or_changes_a_game() {
    let whole = zip(&[("a.sgf", played_by("Ann")), ("b.sgf", played_by("Ann"))]);
    let random = &mut Random::new(1);
    for _ in 0..2_000 {
        let mut bytes = whole.clone();
        for _ in 0..3 {
            bytes[4 + random.below(whole.len() - 4)] = random.below(256) as u8;
        }
        if let Ok(collection) = read_file(&bytes) {
            assert!(players(&collection).iter().all(|&name| name == "Ann"));
        }
    }
}
