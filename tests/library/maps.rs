//! Importing Moving AI maps.

use yellowline::level::{Level, Source};

const MAP: &str = "type octile\nheight 3\nwidth 6\nmap\n.@..G.\n@@TW@S\nO.....\n";

fn open(name: &str, text: &str) -> Result<Level, String> {
    Source::read(name, text.as_bytes()).unwrap().level_or_map().map_err(|error| error.to_string())
}

#[test]
fn the_pieces_start_far_apart_in_the_largest_region() {
    let level = open("maps/Den.map", MAP).unwrap();
    assert_eq!(level.to_string(), "name: Den\n.#@...\n#####.\n#L....\n");
}

#[test]
fn a_map_from_windows_is_the_same_map() {
    let saved =
        format!("\u{feff}{}", MAP.replace('\n', " \r\n\r\n").replace("height ", "Height\t"));
    assert_eq!(Level::from_map(&saved).unwrap(), Level::from_map(MAP).unwrap());
    let swapped = MAP.replace("height 3\nwidth 6", "width 6\nheight 3");
    assert_eq!(Level::from_map(&swapped).unwrap(), Level::from_map(MAP).unwrap());
}

#[test]
fn the_variants_in_public_collections_open() {
    let untyped = MAP.replace("type octile\n", "");
    let swapped = untyped.replace("height 3\nwidth 6", "width 6\nheight 3");
    for text in [untyped, swapped, MAP.replace('G', "E"), MAP.replace("octile", "tile")] {
        assert_eq!(open("a.map", &text), open("a.map", MAP), "{text}");
    }
    let wide = format!("height 656\nwidth 1491\nmap\n{}", (".".repeat(1491) + "\n").repeat(656));
    assert_eq!(open("a.map", &wide).unwrap().setup.grid().width(), 1491);
}

#[test]
fn the_text_decides_what_a_file_is() {
    assert_eq!(open("new.map", "name: Map\n@.L>\n").unwrap().to_string(), "name: Map\n@.L>\n");
    assert_eq!(open("a.txt", MAP).unwrap(), open("a.map", MAP).unwrap());
    for title in ["Map", "Map of doom", "Type 2", "Height of folly"] {
        assert!(open("a.map", &format!("{title}\n@.>")).unwrap_err().contains("name:"), "{title}");
    }
    for header_only in ["type octile", "height 3"] {
        assert!(
            open("a.txt", header_only).unwrap_err().contains("the map ends before"),
            "{header_only}"
        );
    }
}

#[test]
fn a_map_in_place_of_a_level_says_what_opens_it() {
    let advice = "is a Moving AI map; open its file with `yellowline lab` or `yellowline edit`";
    for text in [MAP, &MAP.replace("type octile\n", "")] {
        for message in [
            Source::read("a.txt", text.as_bytes()).unwrap().level().unwrap_err().to_string(),
            Level::from_chat(text).unwrap_err().to_string(),
            Level::from_chat(&format!("Look:\n```\n{text}```")).unwrap_err().to_string(),
        ] {
            assert!(message.ends_with(advice), "{message}");
        }
    }
}

#[test]
fn a_broken_map_names_its_line() {
    for (from, to, line, words) in [
        ("type", "tpye", 1, "expected \"height\""),
        ("height 3", "height 2049", 2, "limit of 2048"),
        ("width 6", "width six", 3, "not a side"),
        ("width 6\n", "", 3, "expected \"width\""),
        ("TW@S", "TW@", 6, "5 tiles long"),
        ("TW@S", "TW?S", 6, "'?' is not a map tile"),
        ("O.....\n", "", 6, "ends before row 3"),
        ("O.....\n", "O.....\n......", 8, "more rows"),
    ] {
        let error = open("a.txt", &MAP.replace(from, to)).unwrap_err();
        assert!(error.starts_with(&format!("a.txt:{line}:")) && error.contains(words), "{error}");
    }
    for tiles in ["@@@", ".@."] {
        let error =
            Level::from_map(&format!("type octile\nheight 1\nwidth 3\nmap\n{tiles}")).unwrap_err();
        assert_eq!(error.cause, "too little floor");
    }
}
