use crate::support::{game, read_file, saved};

const PAGE: &str =
    "<!DOCTYPE html>\n<title>Sign in</title><script>for(;;){} for(;b[i];){}</script>";

#[test]
fn a_file_that_is_no_game_is_called_what_it_is() {
    let dots = "<html>\n...\n....\n</html>";
    for (bytes, found) in [
        (&b""[..], "empty"),
        ("\u{feff} \r\n".as_bytes(), "empty"),
        (b"\x89PNG\r\n\x1a\n(;B[aa])", "picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (b"<?xml version='1.0'?><svg></svg>", "picture"),
        (b"%PDF-1.7\n(;;)", "document"),
        (b"Rar!\x1a\x07\0", "other-archive"),
        (b"\x1f\x8b\x08\0", "other-archive"),
        (PAGE.as_bytes(), "web-page"),
        (dots.as_bytes(), "web-page"),
        (b"Good game (;) see you", "other"),
        (b"404 Not Found", "other"),
        (b"Dear Ann, here is our game.", "other"),
    ] {
        let error = read_file(bytes).unwrap_err();
        assert_eq!(
            (error.code(), error.found()),
            ("unknown-format", Some(found))
        );
        assert!(!error.to_string().contains("contest"), "{error}");
    }
}

#[test]
fn a_page_that_quotes_a_game_gives_that_game_alone() {
    let page = format!("{PAGE}<pre>(;SZ[9];B[ee])</pre>");
    assert_eq!(saved(&game(&page)), "SZ[9];B[ee]");
}
