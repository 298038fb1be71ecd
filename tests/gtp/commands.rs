use super::replies;

/// Each line is a command, and after `->` the reply, which is an empty success if absent.
fn check(options: &[&str], script: &str) {
    let lines = script.trim().lines().map(str::trim);
    let pairs = lines.map(|line| line.split_once(" -> ").unwrap_or((line, "= ")));
    let (commands, expected): (Vec<_>, Vec<_>) = pairs.unzip();
    let replies = replies(options, commands.join("\n").as_bytes());
    assert_eq!(replies, expected);
}

#[test]
fn ids_comments_and_control_characters_follow_the_protocol() {
    let input = b"\n# a comment\r\n7\tproto\x07col_version # why\r\n8 \xff\n9\nquit\nname\n";
    let expected = ["=7 2", "?8 unknown command", "?9 syntax error", "= "];
    assert_eq!(replies(&[], input), expected);
}

#[test]
fn an_endless_line_is_refused_and_the_engine_goes_on() {
    let input = format!("1 play {}\nname\n", "b".repeat(1 << 20));
    assert_eq!(
        replies(&[], input.as_bytes()),
        ["?1 line too long", "= Tengen"]
    );
}

#[test]
fn bad_commands_change_nothing() {
    check(
        &[],
        "known_command genmove -> = true
         known_command fly -> = false
         boardsize 3
         play b b2
         boardsize 26 -> ? unacceptable size
         boardsize nine -> ? syntax error
         komi NaN -> ? komi out of range
         play w B2 -> ? illegal move
         play w D1 -> ? illegal move
         play green A1 -> ? syntax error
         genmove -> ? syntax error
         time_settings -1 0 0 -> ? syntax error
         final_status_list asleep -> ? syntax error
         fixed_handicap 2 -> ? board not empty
         final_status_list alive -> = B2
         undo
         undo -> ? cannot undo",
    );
}

#[test]
fn handicaps_are_placed_as_the_protocol_says() {
    check(
        &[],
        "fixed_handicap 10 -> ? invalid number of stones
         fixed_handicap 3 -> = D16 Q16 D4
         undo -> ? cannot undo
         boardsize 9
         set_free_handicap C3 C3 -> ? bad vertex list
         set_free_handicap C3 pass -> ? bad vertex list
         set_free_handicap C3 G7
         clear_board
         place_free_handicap 4 -> = C7 G7 C3 G3",
    );
    let many = replies(&[], b"place_free_handicap 30");
    assert_eq!(many[0].split(' ').skip(1).count(), 30);
}

#[test]
fn a_finished_game_is_counted_under_the_chosen_rules() {
    let mut script = String::from("boardsize 7\nplay w A1\n");
    for row in 1..=7 {
        script += &format!("play b C{row}\nplay b D{row}\nplay w E{row}\n");
    }
    script += "play b B2\nplay b B5\nplay w F2\nplay w F4\nplay w G4\nplay w F6\nkomi 0.5\n";
    script += "final_status_list dead -> = A1\ngenmove b -> = pass\nfinal_score -> = ";
    check(&["--playouts", "500"], &format!("{script}B+6.5"));
    check(
        &["--playouts", "500", "--rules", "japanese"],
        &format!("{script}B+2.5"),
    );
}

#[test]
fn genmove_plays_its_move_and_a_seed_repeats_it() {
    let input = b"boardsize 9\ngenmove w\ngenmove w\nshowboard\n";
    let first = replies(&["--playouts", "100"], input);
    assert_eq!(first[3].matches('O').count(), 2);
    assert_eq!(replies(&["--playouts", "100"], input), first);
}

#[test]
fn the_clock_ends_a_search_that_would_take_hours() {
    let input = b"boardsize 9\ntime_settings 0 1 10\ngenmove b\ntime_left w 0 0\ngenmove w\n";
    let replies = replies(&["--playouts", "4000000000"], input);
    assert_eq!(
        replies
            .iter()
            .filter(|reply| reply.starts_with('='))
            .count(),
        5
    );
}
