//! Share links: making them, finding them in a message, and opening them.

use super::*;
use crate::store::link::{Link, LinkError};
use yellowline::arcade::Run;
use yellowline::level::Pack;
use yellowline::play::Speed;
use yellowline::random::Random;
use yellowline::rules::{Grid, Setup, Tile, Timing};

const SITE: &str = "https://example.org/play/";
const GIFT: &str = "; from me\nname: Gift 🎁\nL#@..>\n";

fn gift_link() -> String {
    Link::Level(level(GIFT)).address(SITE).unwrap()
}

fn copy_link(player: &mut Player) -> String {
    player.keys("F7").platform.clipboard.take()
}

fn player_opening(link: &str) -> Player {
    let mut player = Player::in_mode(Mode::Chase);
    player.send(paste(link));
    player
}

#[test]
fn each_kind_of_link_carries_all_of_its_content() {
    let pack: Pack = format!("{GIFT}name: Two\n@>").parse().unwrap();
    for link in [
        Link::Level(level(GIFT)),
        Link::Pack(pack),
        Link::Scene(level(GIFT)),
        Link::Replay(level(GIFT), "R.RR".parse().unwrap(), Timing::Turns),
        Link::Replay(level(GIFT), "".parse().unwrap(), Timing::RealTime),
        Link::Run(Run::new(7).replay().clone()),
        Link::Run(Run::new(7).replay().clone().played_at(Speed::SLOW_MOTION)),
        Link::Arcade { seed: u64::MAX },
    ] {
        assert_eq!(Link::find(&link.address(SITE).unwrap()), Some(Ok(link)));
    }
}

/// People keep links. Those in the file were made by release 2.0, and must never be changed.
#[test]
fn every_kind_of_link_made_by_2_0_still_opens_even_after_a_chat_has_escaped_it() {
    let gift = "; from me\nname: Gift 🎁\ntip: Wait for the pit, and then run for the exit.\n\
        @..O...L\n.##.###.\n..*...#>\n";
    let scene = "; lab.kinds: simple line tracker\nname: Round the wall\n...#..@\nL..#...\n.......";
    let records: serde_json::Value =
        serde_json::from_str(include_str!("../../docs/pictured-run.json")).unwrap();
    let run = serde_json::from_value(records["data"]["top"]["100"][0]["replay"].clone()).unwrap();
    let contents = [
        Link::Level(level(gift)),
        Link::Pack(format!("{gift}name: Two\n@.$1A>\n").parse().unwrap()),
        Link::Scene(level(scene)),
        Link::Replay(level(gift), "....RRRDD".parse().unwrap(), Timing::Turns),
        Link::Replay(level(gift), "R.RR.".parse().unwrap(), Timing::RealTime),
        Link::Arcade { seed: 77 },
        Link::Run(run),
    ];
    let links = Vec::from_iter(include_str!("../links/2.0.txt").lines());
    assert!(links.len() == contents.len() && links.concat().contains('_'));
    for (link, content) in links.into_iter().zip(contents) {
        let escaped = link.replace('_', "\\_").replace('-', "\\-");
        for text in [link, &format!("{link}&0"), &escaped, &escaped.replace('\\', "%5C")] {
            assert_eq!(Link::find(text), Some(Ok(content.clone())), "{text}");
        }
    }
}

#[test]
fn a_link_is_found_as_people_send_it() {
    let link = gift_link();
    for message in [
        format!("try #1 of mine: {link}."),
        format!("<{link}>\r\n"),
        format!("[mine]({link})"),
        format!("\u{feff}> \"{link}\""),
        link.replace('=', "%3D"),
    ] {
        player_opening(&message).sees("Gift").keys("→ → →").sees("Solved");
    }
    // A level that only mentions a link is that level.
    let mut player = Player::in_mode(Mode::Puzzles);
    player.send(paste(format!("; after {link}\nname: Sequel\n@>"))).sees("Sequel");
}

#[test]
fn a_link_that_is_cut_off_anywhere_says_so() {
    for link in [gift_link(), Link::Arcade { seed: 55512 }.address(SITE).unwrap()] {
        for end in link.find('=').unwrap() + 1..link.len() {
            assert_eq!(Link::find(&link[..end]), Some(Err(LinkError::Damaged)), "{end}");
        }
        player_opening(&link[..link.len() - 1]).sees("cut off");
    }
}

#[test]
fn what_is_too_large_is_neither_written_nor_read() {
    let (mut grid, mut random) = (Grid::new(900, 900), Random::new(1, 0));
    grid.places().filter(|_| random.below(2) == 0).for_each(|at| grid.set(at, Tile::Wall));
    let noise = Link::Level(Level::new(Setup::new(grid, Pos::new(0, 0))));
    assert_eq!(noise.address(SITE), Err(LinkError::TooLarge));
    player_opening(&format!("#pack={}", "A".repeat(60_001))).sees("too large");

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'.'; 9 << 20], 3);
    let bomb = base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, bomb);
    assert_eq!(Link::find(&format!("#level={bomb}")), Some(Err(LinkError::TooLarge)));
}

#[test]
fn a_screen_copies_the_link_that_opens_it() {
    let mut player = player_opening(&gift_link());
    assert_eq!(copy_link(&mut player), gift_link());
    let replay = copy_link(player.awaits("Solution").keys("V"));
    player_opening(&replay).sees("Replay: Gift").wait(2000).sees("Won.");
    let arcade = format!("{SITE}#arcade=seed77end");
    assert_eq!(copy_link(&mut player_opening(&arcade)), arcade);
    let mut lab = Player::in_mode(Mode::Lab);
    let (scene, text) = (copy_link(lab.keys("N N")), lab.copied());
    assert_eq!(player_opening(&scene).copied(), text);
    lab.send(paste(gift_link())).sees("Gift").sees("Hint");
    let mut editor = Player::in_mode(Mode::Editor);
    assert_eq!(editor.send(paste(gift_link())).sees("Verdict").copied(), GIFT);
}

#[test]
fn the_key_pastes_a_link_or_a_level_in_every_mode() {
    for mode in [Mode::Chase, Mode::Arcade, Mode::Puzzles, Mode::Lab, Mode::Editor] {
        for text in [gift_link(), GIFT.into()] {
            let mut player = Player::in_mode(mode);
            player.platform.clipboard.replace(text);
            player.keys("Ctrl+V").wait(20).sees("Gift");
        }
    }
}

#[test]
fn a_paste_closes_the_menu_of_the_screen_that_it_leaves() {
    let mut player = Player::in_mode(Mode::Editor);
    player.keys("F1").sees("Tool: Wall").paste("name: A\n@>\nname: B\n@.>").sees("A and 1 more");
    assert!(!player.text().contains("Tool:"));
}

#[test]
fn a_run_is_refused_unless_its_board_could_be_an_arena() {
    let run = |rows: Vec<String>| {
        let attempt = serde_json::json!({"level": rows, "waves": [], "moves": ""});
        let text = serde_json::json!({"seed": 1, "attempts": [attempt]});
        serde_json::from_value::<yellowline::arcade::Replay>(text).is_ok()
    };
    assert!(run(vec!["@.T".into()]));
    // This tracker circles for ever.
    assert!(!run(["@A.T1.", ".####.", "......"].map(String::from).into()));
    assert!(!run(vec![format!("@{}", ".".repeat(2000))]));
}

#[test]
fn a_payload_has_nothing_that_a_chat_would_escape_or_trim() {
    for length in 0..400 {
        let link = Link::Level(level(&format!("name: {length}\n@{}>", ".".repeat(length))));
        let address = link.address(SITE).unwrap();
        let (_, payload) = address.split_once('=').unwrap();
        assert!(payload.chars().all(|it| it.is_ascii_alphanumeric()), "{address}");
        assert_eq!(Link::find(&format!("_{address}_ - enjoy")), Some(Ok(link)));
    }
}

#[test]
fn a_shared_level_tells_a_newcomer_how_to_play_and_leads_on() {
    player_opening(&gift_link())
        .sees("Use the arrows")
        .keys("→ → →")
        .click_on("More puzzles")
        .sees("First steps");
}
