//! Reading and writing the text of one level, and moves text.

use crate::{any_rows, game, level, seeded};
use proptest::prelude::*;
use yellowline::job::Watch;
use yellowline::level::{Label, Level, Moves, Pack, Source};
use yellowline::puzzle::{Budget, solve};

const CLEAN: &str =
    "name: Round the pöst\ntip: Mind: the pit; really\ntick: 80\n.....>\n.@.#.L\n..*.O.\n";

fn read(bytes: &[u8]) -> Result<Level, String> {
    Source::read("a.txt", bytes)
        .and_then(|source| source.level())
        .map_err(|error| error.to_string())
}

#[test]
fn however_it_was_saved_or_typed_it_is_the_same_level() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect()
    };
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\n\n \n"),
        CLEAN.replace('\n', " \t\n\t \u{a0}"),
        CLEAN.replace("name: ", "NAME\t :").replace("tick: ", "Tick:"),
        CLEAN.replace("name: ", "name：").replace("tip: ", "tip　：　"),
        CLEAN.replace(".L", ".l").replace("O.", "o."),
    ];
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(read(&bytes).unwrap().to_string(), CLEAN, "{bytes:?}");
    }
}

fn quote(marks: &str, text: &str) -> String {
    text.lines().map(|line| format!("{marks}{line}\n")).collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('>', "&gt;").replace('\'', "&#39;")
}

#[test]
fn quoted_or_escaped_it_is_the_same_level() {
    let with_symbols = "; a > b\nname: Tom's cat & mouse -> &gt;\n>@\n>>\n";
    for clean in [CLEAN, with_symbols, ">@.\n>.L\n", ">>>\n>>@\n", ">\n@\n>\n"] {
        for text in [
            clean.into(),
            quote("> ", clean),
            quote("  >\u{a0}", clean).replace('\n', "\r\n>\r\n"),
            quote("> > ", clean).replace('\n', "\n> >\n>\n"),
            quote(">> ", clean),
        ] {
            for text in [escape(&text), escape(&text).replace("&gt;", "&#x3E;"), text] {
                assert_eq!(read(text.as_bytes()).unwrap().to_string(), clean, "{text}");
                assert_eq!(Level::from_chat(&text).unwrap().to_string(), clean, "{text}");
            }
        }
    }
    assert_eq!(read(quote(">", CLEAN).as_bytes()).unwrap().to_string(), CLEAN);
}

#[test]
fn each_error_has_its_line_and_column() {
    for (text, start) in [
        ("@..\n..\n...", "2:3: this row is 2 tiles long, and others are 3; make"),
        ("@.\n...\n...", "1:3: this row is 2 tiles long, and others are 3"),
        ("@..\r\n\r\n  .x.", "3:4: 'x' is not a tile; use"),
        ("@. .", "1:3: a blank inside a row"),
        ("@.:.", "1:3: ':' is not a tile"),
        ("@\u{7}", "1:2: '\\u{7}' is not a tile"),
        ("\u{1b}[32mname: a\n@", "1:1: a terminal's colour code"),
        ("\u{1b}[32m; a\nname: a\n@", "1:1: a terminal's colour code"),
        ("author: me\n@", "1:1: unknown key \"author\""),
        ("name: a\nName: b\n@", "2:1: the key \"Name\" is repeated"),
        ("tick: 9\n@", "1:7: \"9\" is not a tick; write a whole number"),
        ("tick: 2001\n@", "1:7: \"2001\" is not a tick"),
        ("tick:\n@", "1:6: \"\" is not a tick"),
        ("name: a\u{1b}b\n@", "1:8: a control character"),
        ("@.\nname: late", "2:1: a key below the rows"),
        ("..L", "1:1: there is no prey"),
        ("@.\n.@", "2:2: a second prey"),
        ("name: x\n", "1:1: there are no rows"),
        ("", "1:1: there are no rows"),
        ("My level\n@..", "1:1: \"My level\" looks like a title, not a row; write name:"),
        ("Lost\n@..", "1:1: \"Lost\" is a title, or a row of another length"),
        ("OOOOO\n@...\n....>", "2:5: this row is 4 tiles long"),
        ("Meet @ dawn\n@..", "1:1: \"Meet @ dawn\" looks like a title"),
        ("Level 1\ntick: 50\n@..", "1:1: \"Level 1\" looks like a title"),
        ("> > @.\n>\n> > .x", "3:6: 'x' is not a tile"),
        ("&gt; @..\r&gt; &gt;.x", "2:11: 'x' is not a tile"),
        ("@..\n...\n&gt;.", "3:6: this row is 2 tiles long"),
        ("> Lost\n> @.L>", "1:3: \"Lost\" looks like a title"),
        ("name: a\n> tip: b\n> @.", "2:1: a quote mark that other lines lack"),
        ("tick：9\n@", "1:6: \"9\" is not a tick"),
        ("迷路\n@..", "1:1: \"迷路\" looks like a title"),
    ] {
        let message = read(text.as_bytes()).unwrap_err();
        assert!(message.starts_with(&format!("a.txt:{start}")), "{text:?}: {message}");
    }
    assert!(read(b"@\nname: caf\xe9").unwrap_err().starts_with("a.txt:2:10: this is not UTF-8"));
    assert!(read(b"@\0.\0").unwrap_err().contains("save it as UTF-8"));
}

#[test]
fn a_row_of_predators_is_not_a_title() {
    assert_eq!(level("LOST @...").setup.spawns().len(), 3);
    for rows in ["lost @.l>", "L... @...", "Lo@. ....", "..Lo.. @.....", "L.o. @...", "@... Lost"] {
        assert_eq!(level(rows), level(&rows.to_uppercase()));
    }
}

#[test]
fn a_title_is_not_a_row_even_if_it_fits_the_board() {
    for title in [
        "Lost", "Toll", "Lists", "It", "Lost.", "So...", "**Lost**", "#Silo", "LostSoil", "Lab2",
        "boats",
    ] {
        for (above, below) in [("", ""), ("; mine\n\n", ""), ("tick: 50\n", ""), ("", "tip: Go\n")]
        {
            let text = format!("{above}{title}\n{below}@{}", ".".repeat(title.len() - 1));
            let error = text.parse::<Level>().unwrap_err();
            assert_eq!(error.line, 1 + above.lines().count(), "{text}");
            assert!(error.advice.starts_with("write name:"), "{text}: {error}");
        }
    }
}

#[test]
fn each_size_limit_is_exact() {
    let wide = |count: usize| format!("@{}", ".".repeat(count - 1));
    let high = |count: usize| format!("@{}", "\n.".repeat(count - 1));
    let crowded = |last| format!("{}{last}{}", ("L".repeat(1000) + "\n").repeat(10), wide(999));
    let large = |size: usize| format!("@{}", "\n".repeat(size - 1));
    for (legal, too_much, limit) in [
        (wide(2048), wide(2049), "2048 tiles wide"),
        (high(2048), high(2049), "2048 tiles high"),
        (crowded('.'), crowded('S'), "10000 predators"),
        (large(8 << 20), large((8 << 20) + 1), "8 MiB"),
    ] {
        assert!(read(legal.as_bytes()).is_ok(), "{limit}");
        assert!(read(too_much.as_bytes()).unwrap_err().contains(limit), "{limit}");
    }
}

#[test]
fn the_size_limit_is_on_the_decoded_text() {
    let largest = format!("\u{feff}@{}", &(".".repeat(2048) + "\r\n").repeat(2048)[1..]);
    let utf16: Vec<u8> = largest.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16).unwrap().setup.grid().area(), 2048 * 2048);
    let endless = Source::read("a.txt", std::io::repeat(b'.'));
    assert!(endless.unwrap_err().to_string().contains("8 MiB"));
}

#[test]
fn the_solver_tells_apart_the_tiles_of_the_widest_level() {
    let game = game(&format!("@{} {}. >{0}", ".".repeat(2047), "#".repeat(2047)));
    let search = solve(&game, Budget::default(), &Watch::default());
    assert_eq!(search.verdict.par(), Some(2 * 2047 + 2));
}

#[test]
fn a_name_loses_the_characters_that_reverse_text() {
    let level = read("name: a\u{202e}b\u{2067}c שלום\n@".as_bytes()).unwrap();
    assert_eq!(level.title(), "abc שלום");
}

#[test]
fn comments_stay_where_they_were() {
    let text = "; top\nname: a\n; speed\ntick: 100\n; board\n@.\n;; between: rows\n.>\n; end\n";
    assert_eq!(text.parse::<Level>().unwrap().to_string(), text);
}

#[test]
fn a_level_is_found_in_a_chat_message() {
    for message in [
        format!("Try this!\n```text\n{CLEAN}```\nGood luck: you need it"),
        format!("  ~~~\n{}~~~", CLEAN.replace('\n', "\r\n  ")),
        format!("```\n{}```", CLEAN.trim_end()),
        format!("```{}```", CLEAN.trim_end()),
        format!("````\r{}````", CLEAN.replace('\n', "\r")),
        format!("Ann wrote:\n{}Thanks!", quote("> ", &format!("```text\n{CLEAN}```"))),
        quote("> > ", &format!("Look: ```{CLEAN}```")),
        escape(&quote("> ", &format!("Look:\n```\n{CLEAN}```"))),
        format!("```\n{CLEAN}```\nI won by\n```\nRRU.L\n```"),
        format!("    {}", CLEAN.replace('\n', "\n    ")),
    ] {
        assert_eq!(Level::from_chat(&message).unwrap().to_string(), CLEAN, "{message}");
    }
    assert_eq!(Level::from_chat("Look: ```@..\n.L>``` ok").unwrap(), level("@.. .L>"));
    assert_eq!(Level::from_chat("name: ```\n@>").unwrap().title(), "```");
    assert_eq!(Level::from_chat("hi\n```\n@.\n.x\n```").unwrap_err().line, 4);
}

#[test]
fn no_level_of_a_message_is_dropped() {
    let message = "One:\n~~~\n@>\n~~~\nTwo: ```@.>``` and\n```text\n@..>\n```\nBye";
    assert_eq!(Pack::from_chat(message).unwrap().levels, ["@>", "@.>", "@..>"].map(level));
    assert_eq!(Pack::from_chat("@>").unwrap().levels, [level("@>")]);
    assert_eq!(Level::from_chat(message).unwrap_err().cause, "the message holds 3 levels");
    for (from, to, place) in [
        ("@.>", "@x>", (5, 10)),
        ("@..>", "@.x>", (7, 3)),
        ("@..>", "L...\n....", (7, 1)),
        ("@.>", "lol", (5, 9)),
    ] {
        let error = Pack::from_chat(&message.replace(from, to)).unwrap_err();
        assert_eq!((error.line, error.column), place, "{error}");
    }
    assert!(Pack::from_chat("```\n```").is_err());
}

#[test]
fn moves_text_ignores_case_and_white_space() {
    assert_eq!(" u D\r\nl\tR.".parse::<Moves>().unwrap().to_string(), "UDLR.");
    let error = "UU\n Dx".parse::<Moves>().unwrap_err();
    assert_eq!((error.line, error.column), (2, 3));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_level_with_any_name_survives_a_round_trip(rows in any_rows(6, "..#O*>LSITC"), name in "(?s).{0,20}", tip in "([a-z:：;@>\n\r ]|&gt;|&amp;)*") {
        let mut level = level(&rows);
        (level.name, level.tip) = (Label::new(&name), Label::new(&tip));
        prop_assert_eq!(read(level.to_string().as_bytes()), Ok(level));
    }
}
