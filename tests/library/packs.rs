//! Reading and writing packs, which are several levels in one text.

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

/// The lines of `levels` without their comments, which joining may give to a neighbour.
fn without_comments(levels: &[Level]) -> Vec<String> {
    let text = Pack { levels: levels.into() }.to_string();
    text.lines().filter(|line| !line.starts_with(';')).map(String::from).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding, without regard to UTF-8's optional byte order mark.
    fn base(self) -> Self {
        if self == Self::Utf8WithBom { Self::Utf8 } else { self }
    }
}

fn saved(text: &str, style: SaveStyle) -> Vec<u8> {
    let text = if style.has_last_newline { text } else { text.trim_end() };
    let text = text.replace('\n', style.line_ending);
    let with_bom = format!("\u{feff}{text}");
    match style.encoding {
        Encoding::Utf8 => text.into(),
        Encoding::Utf8WithBom => with_bom.into(),
        Encoding::Utf16Le => with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect(),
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
fn a_comment_between_levels_goes_with_the_right_one() {
    for (between, is_of_first) in
        [("\n; c\n", false), ("\n\n; c\n\n", false), ("; c\n\n", false), ("\n; c\n\n", true)]
    {
        let levels = read(format!("name: a\n@>{between}name: b\n@.>").as_bytes()).unwrap();
        let has_comment: Vec<bool> =
            levels.iter().map(|level| level.to_string().contains("; c")).collect();
        assert_eq!(has_comment, [is_of_first, !is_of_first], "{between:?}");
    }
}

#[test]
fn a_pack_is_found_in_a_chat_message() {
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
fn each_error_has_comments_line_and_column_in_the_pack() {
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
    let error = FILES.concat().parse::<Level>().unwrap_err();
    assert_eq!((error.line, &*error.cause), (5, "this is a pack of 4 levels, not one level"));
    assert!(error.advice.contains("yellowline puzzles"));
}

#[test]
fn the_limit_on_levels_is_exact() {
    for file in ["name: a\n@>\n", "name: a\n@>", "name: a\n@>\n; end", "```\n@>\n```\n"] {
        let count = |files| Pack::from_chat(&file.repeat(files)).map(|pack| pack.levels.len());
        assert_eq!(count(Pack::MAX_LEVELS), Ok(Pack::MAX_LEVELS));
        assert!(count(Pack::MAX_LEVELS + 1).unwrap_err().cause.contains("2000 levels"));
    }
}

/// How an editor might save a file.
#[derive(Clone, Copy, Debug)]
struct SaveStyle {
    encoding: Encoding,
    line_ending: &'static str,
    has_last_newline: bool,
}

fn any_style() -> impl Strategy<Value = SaveStyle> {
    use Encoding::*;
    let encodings = prop::sample::select(&[Utf8, Utf8WithBom, Utf16Le, Utf16Be]);
    (encodings, prop::sample::select(&["\n", "\r\n", "\r"]), any::<bool>()).prop_map(
        |(encoding, line_ending, has_last_newline)| SaveStyle {
            encoding,
            line_ending,
            has_last_newline,
        },
    )
}

fn any_styles() -> impl Strategy<Value = [SaveStyle; 4]> {
    prop::array::uniform4(any_style())
}

/// The bytes of `FILES`, each saved in its own style, and joined as `cat` joins them.
fn joined(styles: [SaveStyle; 4]) -> Vec<u8> {
    FILES.iter().zip(styles).flat_map(|(text, style)| saved(text, style)).collect()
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
    fn files_in_one_encoding_join_however_else_they_were_saved(mut styles in any_styles()) {
        let first = styles[0].encoding;
        for style in styles.iter_mut().filter(|style| style.encoding.base() != first.base()) {
            style.encoding = first;
        }
        let levels = read(&joined(styles));
        let expected = without_comments(&FILES.map(|text| text.parse().unwrap()));
        prop_assert_eq!(levels.as_deref().map(without_comments), Ok(expected));
    }

    #[test]
    fn files_in_different_encodings_are_an_error_that_says_so(styles in any_styles()) {
        let encodings = styles.map(|style| style.encoding.base());
        prop_assume!(encodings != [encodings[0]; 4]);
        let error = read(&joined(styles)).unwrap_err();
        prop_assert!(error.contains("mixes encodings"), "{}", error);
    }

    #[test]
    fn any_pack_survives_a_round_trip(levels in prop::collection::vec(any_level(), 1..5)) {
        let pack = Pack { levels };
        prop_assert_eq!(pack.to_string().parse(), Ok(pack));
    }
}

#[test]
fn a_fence_of_moves_is_skipped_even_if_they_could_be_tiles() {
    let pack = Pack::from_chat("try\n```\n>..@\n```\nby\n```\nL.LL\n```").unwrap();
    assert_eq!(pack, ">..@".parse().unwrap());
}

#[test]
fn an_empty_file_with_a_byte_order_mark_adds_nothing_to_a_level() {
    assert_eq!("@.>\u{feff}".parse::<Level>(), "@.>".parse());
}
