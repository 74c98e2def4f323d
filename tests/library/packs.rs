use crate::{any_rows, level, seeded};
use proptest::prelude::*;
use yellowline::level::{Label, Level, Pack, Source};

const FILES: [&str; 4] = [
    "tip: My name: is Tom\nname: Één\n@.L\n..>\n",
    "; by 上图：Ann\nname: Two\ntick: 50\n.@\n; surname: none\nOO\n",
    "NAME ： 三\n>@\n>>\n; the end\n",
    "name:\ntip: a; b\n@*\n",
];

fn read(bytes: &[u8]) -> Result<Vec<Level>, String> {
    let pack = Source::read("a.txt", bytes).and_then(|source| source.pack());
    pack.map(|pack| pack.levels).map_err(|error| error.to_string())
}

/// Without comments, which `cat` may hand to a neighbour.
fn plain(levels: &[Level]) -> Vec<String> {
    let text = Pack { levels: levels.into() }.to_string();
    text.lines().filter(|line| !line.starts_with(';')).map(String::from).collect()
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16(fn(u16) -> [u8; 2]),
}

fn saved(text: &str, encoding: Encoding, ending: &str, has_last_newline: bool) -> Vec<u8> {
    let text = if has_last_newline { text } else { text.trim_end() }.replace('\n', ending);
    let marked = format!("\u{feff}{text}");
    match encoding {
        Encoding::Utf8 => text.into(),
        Encoding::MarkedUtf8 => marked.into(),
        Encoding::Utf16(order) => marked.encode_utf16().flat_map(order).collect(),
    }
}

#[test]
fn a_valid_level_is_never_split() {
    for text in
        FILES.into_iter().chain(["name: a\n@.\n; name: b\n.>\n;xname: c", "@>", "; name: a\n@"])
    {
        assert_eq!(read(text.as_bytes()), Ok(vec![text.parse().unwrap()]));
    }
}

#[test]
fn comments_between_levels_find_their_own() {
    for (between, is_of_first) in
        [("\n; c\n", false), ("\n\n; c\n\n", false), ("; c\n\n", false), ("\n; c\n\n", true)]
    {
        let levels = read(format!("name: a\n@>{between}name: b\n@.>").as_bytes()).unwrap();
        let has_it: Vec<bool> = levels.iter().map(|it| it.to_string().contains("; c")).collect();
        assert_eq!(has_it, [is_of_first, !is_of_first], "{between:?}");
    }
}

#[test]
fn a_pack_travels_through_a_chat() {
    let (text, pack) = (FILES.concat(), FILES.concat().parse::<Pack>().unwrap());
    let quoted: String = text.lines().map(|line| format!("> {line}\n")).collect();
    for message in [
        format!("Four for you:\n```text\n{text}```\nEnjoy"),
        format!("```\n{}``` and\n~~~\n{}~~~", FILES[..2].concat(), FILES[2..].concat()),
        text.replace('>', "&gt;"),
        quoted.replace('>', "&gt;"),
        quoted,
    ] {
        assert_eq!(Pack::from_chat(&message).as_ref(), Ok(&pack), "{message}");
    }
}

#[test]
fn each_fault_is_named_with_its_place_in_the_pack() {
    for (rest, start) in [
        ("\ntip: t\nname: b\n@>", "3:1: \"tip: t\" stands between two levels"),
        ("tick: 50\n; c\nname: b\n@>", "2:4: \"tick: 50\" stands between two levels"),
        ("\n....\n.@.>", "4:2: a second prey; keep only one @, or if these are two levels"),
        ("@.>", "2:4: a second prey"),
        ("\ntip: t\n@>", "3:1: another level seems to start here, with no name"),
        ("\n; name: b\n@>", "3:3: this name: is in a comment"),
        ("\n; filename: xname: b\n@>", "3:14: this name: is in a comment"),
        ("\r\n\rname: b\r@x", "5:2: 'x' is not a tile"),
        ("name: b\u{7}\n@>", "2:11: a control character"),
        ("\n; endname: b\n..>\n@.", "5:3: this row is 2 tiles long"),
        ("\nname: b\n..>\nname: c\n@>", "4:1: there is no prey"),
        ("\n  name: b\n", "3:3: there are no rows"),
        ("\nname: b\n&gt;@x", "4:6: 'x' is not a tile"),
    ] {
        let message = read(format!("name: a\n@.>{rest}").as_bytes()).unwrap_err();
        assert!(message.starts_with(&format!("a.txt:{start}")), "{rest:?}: {message}");
    }
    assert!(read(b"@>\nname: b\n@>").unwrap_err().ends_with("give the first level a name: too"));
}

#[test]
fn a_pack_is_not_a_level() {
    let fault = FILES.concat().parse::<Level>().unwrap_err();
    assert_eq!((fault.line, &*fault.cause), (5, "this is a pack of 4 levels, not one level"));
    assert!(fault.cure.contains("yellowline puzzles"));
}

#[test]
fn the_limit_holds_to_the_last_level() {
    for file in ["name: a\n@>\n", "name: a\n@>", "name: a\n@>\n; end", "```\n@>\n```\n"] {
        let count = |files| Pack::from_chat(&file.repeat(files)).map(|pack| pack.levels.len());
        assert_eq!(count(Pack::MAX_LEVELS), Ok(Pack::MAX_LEVELS));
        assert!(count(Pack::MAX_LEVELS + 1).unwrap_err().cause.contains("2000 levels"));
    }
}

fn any_saving() -> impl Strategy<Value = (Encoding, &'static str, bool)> {
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes].map(Encoding::Utf16);
    let encodings = [[Encoding::Utf8, Encoding::MarkedUtf8], utf16].concat();
    (prop::sample::select(encodings), prop::sample::select(&["\n", "\r\n", "\r"]), any::<bool>())
}

fn any_level() -> impl Strategy<Value = Level> {
    let words = || "(name:|tip:|[a-z:;@> ]|&gt;){0,5}";
    (any_rows(4, "..#O*>LT"), words(), words(), prop::option::of(words())).prop_map(
        |(rows, name, tip, comment)| {
            let mut level = level(&rows);
            (level.name, level.tip) = (Label::new(&name), Label::new(&tip));
            let comment = comment.map(|words| format!(";{words}\n")).unwrap_or_default();
            format!("{comment}{level}{comment}").parse().unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn however_its_files_were_saved_it_is_the_same_pack(savings in prop::array::uniform4(any_saving())) {
        let files = FILES.iter().zip(savings).map(|(text, it)| saved(text, it.0, it.1, it.2));
        let levels = read(&files.flatten().collect::<Vec<_>>());
        prop_assert_eq!(levels.as_deref().map(plain), Ok(plain(&FILES.map(|it| it.parse().unwrap()))));
    }

    #[test]
    fn any_pack_comes_back(levels in prop::collection::vec(any_level(), 1..5)) {
        let pack = Pack { levels };
        prop_assert_eq!(pack.to_string().parse(), Ok(pack));
    }
}

#[test]
fn a_fence_of_moves_is_passed_over_even_if_they_could_be_tiles() {
    let pack = Pack::from_chat("try\n```\n>..@\n```\nby\n```\nL.LL\n```").unwrap();
    assert_eq!(pack, ">..@".parse().unwrap());
}

#[test]
fn an_empty_file_with_a_byte_order_mark_adds_nothing_to_a_level() {
    assert_eq!("@.>\u{feff}".parse::<Level>(), "@.>".parse());
}
