use super::*;
use crate::link::{Link, LinkFault};
use yellowline::level::Pack;
use yellowline::random::Random;
use yellowline::rules::{Grid, Setup, Tile, Timing};

const SITE: &str = "https://example.org/play/";
const GIFT: &str = "; from me\nname: Gift 🎁\nL#@..>\n";

fn gift() -> String {
    Link::Level(level(GIFT)).address(SITE).unwrap()
}

fn link_on(player: &mut Player) -> String {
    player.keys("F7").system.clipboard.take()
}

fn following(link: &str) -> Player {
    let mut player = Player::in_mode(Mode::Chase);
    player.send(Input::Pasted(link.into()));
    player
}

#[test]
fn each_kind_of_link_carries_all_of_its_cargo() {
    let pack: Pack = format!("{GIFT}name: Two\n@>").parse().unwrap();
    for link in [
        Link::Level(level(GIFT)),
        Link::Pack(pack),
        Link::Scene(level(GIFT)),
        Link::Replay(level(GIFT), "R.RR".parse().unwrap(), Timing::Turns),
        Link::Replay(level(GIFT), "".parse().unwrap(), Timing::RealTime),
        Link::Arcade { seed: u64::MAX },
    ] {
        assert_eq!(Link::find(&link.address(SITE).unwrap()), Some(Ok(link)));
    }
}

/// People keep links.
#[test]
fn a_link_of_version_2_still_opens() {
    assert_eq!(
        Link::find("#level=eNrLS8xNtVJwz0wr4fJRdtDTs-MCADXrBOM"),
        Some(Ok(Link::Level(level("name: Gift\nL#@..>\n"))))
    );
}

#[test]
fn a_link_is_found_as_people_send_it() {
    let link = gift();
    for message in [
        format!("try #1 of mine: {link}."),
        format!("<{link}>\r\n"),
        format!("[mine]({link})"),
        format!("\u{feff}> \"{link}\""),
        link.replace('=', "%3D"),
    ] {
        following(&message).sees("Gift").keys("→ → →").sees("Solved");
    }
    // A level that only mentions a link is that level.
    let mut player = Player::in_mode(Mode::Puzzles);
    player.send(Input::Pasted(format!("; after {link}\nname: Sequel\n@>"))).sees("Sequel");
}

#[test]
fn a_link_that_is_cut_off_anywhere_says_so() {
    let link = gift();
    for end in link.find('=').unwrap() + 1..link.len() {
        assert_eq!(Link::find(&link[..end]), Some(Err(LinkFault::Damaged)), "{end}");
    }
    following(&link[..link.len() - 1]).sees("cut off");
}

#[test]
fn what_is_too_large_is_neither_written_nor_read() {
    let (mut grid, mut random) = (Grid::new(900, 900), Random::new(1, 0));
    grid.places().filter(|_| random.below(2) == 0).for_each(|at| grid.set(at, Tile::Wall));
    let noise = Link::Level(Level::new(Setup::new(grid, Pos::new(0, 0))));
    assert_eq!(noise.address(SITE), Err(LinkFault::TooLarge));
    following(&format!("#pack={}", "A".repeat(60_001))).sees("too large");

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'.'; 9 << 20], 3);
    let bomb = base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, bomb);
    assert_eq!(Link::find(&format!("#level={bomb}")), Some(Err(LinkFault::TooLarge)));
}

#[test]
fn a_screen_copies_the_link_that_opens_it() {
    let mut player = following(&gift());
    assert_eq!(link_on(&mut player), gift());
    let replay = link_on(player.awaits("Solution").keys("V"));
    following(&replay).sees("Replay: Gift").wait(2000).sees("Won.");
    let arcade = format!("{SITE}#arcade=77");
    assert_eq!(link_on(&mut following(&arcade)), arcade);
    let mut lab = Player::in_mode(Mode::Lab);
    let (scene, text) = (link_on(lab.keys("N N")), lab.copied());
    assert_eq!(following(&scene).copied(), text);
    lab.send(Input::Pasted(gift())).sees("Gift").sees("Hint");
    let mut editor = Player::in_mode(Mode::Editor);
    assert_eq!(editor.send(Input::Pasted(gift())).sees("Verdict").copied(), GIFT);
}

#[test]
fn the_key_pastes_a_link_or_a_level_in_every_mode() {
    for mode in [Mode::Chase, Mode::Arcade, Mode::Puzzles, Mode::Lab, Mode::Editor] {
        for text in [gift(), GIFT.into()] {
            let mut player = Player::in_mode(mode);
            player.system.clipboard.replace(text);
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
fn no_link_ends_in_what_a_chat_would_trim() {
    for length in 0..400 {
        let link = Link::Level(level(&format!("@{}>", ".".repeat(length))));
        let address = link.address(SITE).unwrap();
        assert!(address.ends_with(char::is_alphanumeric), "{address}");
        assert_eq!(Link::find(&address), Some(Ok(link)));
    }
}

#[test]
fn a_shared_level_tells_a_newcomer_how_to_play_and_leads_on() {
    following(&gift())
        .sees("Use the arrows")
        .keys("→ → →")
        .click_on("More puzzles")
        .sees("First steps");
}
