//! Exporting SVG, PNG and GIF pictures, directly and by the keys of the window.

use super::*;
use crate::draw::paint::Theme;
use crate::draw::picture::{self, Format, Framing, GifClip};
use crate::platform::{ExportFile, Files, Platform};
use crate::store::ThemeName;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;
use std::io::Read;
use std::sync::atomic::Ordering::Relaxed;
use yellowline::arcade::Run;
use yellowline::job::{Job, Watch, complete};
use yellowline::play::{Playback, Recording, Speed};
use yellowline::rules::{Event, Timing};

/// Every tile and every kind.
const EVERYTHING: &str = "L......##>\n...@.*..#T\nS..O..$1A.\n.I..C..2B.";
const ESCAPE: &str = "name: Escape\n@*.O..L\n#>#####";

fn dark() -> &'static Theme {
    Theme::named(ThemeName::Dark)
}

fn still(text: &str, moves: &str, framing: Framing) -> Canvas {
    let mut playback = Playback::load(recording(text, moves));
    while playback.forward().is_some() {}
    picture::still(playback.now().clone(), framing, dark())
}

fn recording(text: &str, moves: &str) -> Recording {
    Recording::Level(level(text), moves.parse().unwrap(), Timing::Turns)
}

fn framing(text: &str, width: u32) -> Framing {
    Framing::new(level(text).setup.grid(), Format::Png, Some(width))
}

fn clip_of(recording: Recording) -> GifClip {
    let playback = Playback::load(recording);
    GifClip {
        start: playback.now().clone(),
        steps: playback.future().to_vec(),
        speed: Speed::NORMAL,
    }
}

fn pixels(canvas: Canvas) -> Pixmap {
    Pixmap::decode_png(&complete(picture::png(canvas))).unwrap()
}

/// The share of the colour channels that differ by enough to be seen.
fn difference(one: &[u8], other: &[u8]) -> f32 {
    assert_eq!(one.len(), other.len());
    let visible = one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > 40);
    visible.count() as f32 / one.len() as f32
}

/// A GIF, decoded as a viewer would show it.
struct DecodedGif {
    /// The RGBA pixels that show at the end.
    last: Vec<u8>,
    delays: Vec<u16>,
    /// How many pixels all the frames store, not counting transparent ones.
    stored: usize,
}

fn decode_gif(gif: &[u8]) -> DecodedGif {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let width = usize::from(decoder.width());
    let mut shown = vec![[0; 4]; width * usize::from(decoder.height())];
    let (mut delays, mut stored) = (Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, pixel) in frame.buffer.as_chunks().0.iter().enumerate().filter(|it| it.1[3] > 0) {
            shown[(top + at / across) * width + left + at % across] = *pixel;
            stored += 1;
        }
        delays.push(frame.delay);
    }
    DecodedGif { last: shown.into_flattened(), delays, stored }
}

impl Player {
    fn saved(&mut self, name: &str) -> Vec<u8> {
        self.awaits(&format!("Saved /saves/{name}"));
        let (disk, mut bytes) = (&self.platform.disk, Vec::new());
        disk.open(&disk.folder().join(name)).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    }

    fn watching(text: &str, moves: &str) -> Self {
        Self::new(Launch::Level(Destination::Playback(recording(text, moves))))
    }
}

#[test]
fn the_svg_looks_like_the_png_and_needs_no_font() {
    let flat = format!("@L{}\n{}", ".#".repeat(100), "#.".repeat(101));
    for text in [EVERYTHING, "L....\n....@\nL....", &flat] {
        let canvas = || still(text, "", framing(text, 700));
        let svg = String::from_utf8(complete(picture::svg(canvas()))).unwrap();
        assert!(!["<text", "<image", "font", "var("].iter().any(|it| svg.contains(it)));
        let (png, tree) =
            (pixels(canvas()), Tree::from_str(&svg, &Default::default(), &Default::default()));
        let mut drawn = Pixmap::new(png.width(), png.height()).unwrap();
        resvg::render(&tree.unwrap(), Transform::identity(), &mut drawn.as_mut());
        assert!(difference(png.data(), drawn.data()) < 0.004, "{text}");
    }
}

#[test]
fn an_svg_defines_a_figure_once_however_often_it_is_used() {
    let text = "@...........L";
    let svg = complete(picture::svg(still(text, "", framing(text, 700))));
    let dot = r##"<circle r="40" fill="#f0e442"/>"##;
    assert_eq!(String::from_utf8(svg).unwrap().matches(dot).count(), 1);
}

#[test]
fn two_svgs_in_one_page_share_no_id() {
    let ids = |text: &str| {
        let svg = complete(picture::svg(still(text, "", framing(text, 700))));
        let svg = String::from_utf8(svg).unwrap();
        let ids = svg.split(" id=\"").skip(1).map(|rest| rest.split('"').next().unwrap().into());
        std::collections::BTreeSet::<String>::from_iter(ids)
    };
    let (first, second) = (ids(EVERYTHING), ids(ESCAPE));
    assert!(first.len() > 10 && second.len() > 10 && first.is_disjoint(&second));
}

#[test]
fn a_board_of_any_shape_shows_whole_at_the_width_asked_for() {
    for (columns, rows) in [(2, 1), (9, 7), (48, 32), (700, 1), (2, 300), (1500, 900)] {
        let floor = format!("\n{}", ".".repeat(columns)).repeat(rows);
        let text = floor.replacen("..", "@>", 1);
        for width in [100, 333, 1280] {
            let canvas = still(&text, "", framing(&text, width));
            let board = canvas.items.iter().find(|it| matches!(it, Item::Tiles { .. })).unwrap();
            assert_eq!(canvas.pixels().x, width);
            assert_eq!(board.rect().overlap(canvas.bounds), Some(board.rect()));
        }
    }
}

#[test]
fn a_gif_stores_what_changes_and_ends_on_the_last_position_with_no_trace_of_the_way() {
    let framing = framing(EVERYTHING, 500);
    let gif =
        complete(clip_of(recording(EVERYTHING, "RR")).gif(framing, dark(), &Watch::default()));
    let DecodedGif { last, delays, stored } = decode_gif(&gif.unwrap());
    assert!(delays.len() > 15 && delays[0] >= 60 && delays[delays.len() - 1] >= 200, "{delays:?}");
    assert!(stored < delays.len() * framing.pixels.element_product() as usize / 8);
    assert!(difference(&last, pixels(still(EVERYTHING, "RR", framing)).data()) < 0.001);
    assert!(difference(&last, pixels(still(EVERYTHING, "R", framing)).data()) > 0.005);
}

#[test]
fn a_gif_leaves_out_the_moves_after_the_end() {
    let gif = |moves| {
        complete(clip_of(recording("@>", moves)).gif(framing("@>", 100), dark(), &Watch::default()))
    };
    assert_eq!(gif("R").unwrap(), gif("R....................").unwrap());
}

#[test]
fn a_run_becomes_a_gif_with_its_gauges() {
    let mut run = Run::new(5);
    (0..6).for_each(|_| _ = run.apply(Event::Tick));
    let clip = clip_of(Recording::Run(run.replay().clone()));
    let framing = Framing::new(run.level().setup.grid(), Format::Gif, Some(400));
    let played = decode_gif(&complete(clip.gif(framing, dark(), &Watch::default())).unwrap());
    let end = picture::still(Playback::Run(run.into()), framing, dark());
    assert!(end.items.iter().any(|it| matches!(it, Item::Text { text, .. } if text == "×1")));
    assert!(played.delays.len() > 1 && difference(&played.last, pixels(end).data()) < 0.002);
}

#[test]
fn a_film_that_is_too_long_is_trimmed_to_what_fits() {
    let mut long = clip_of(recording(ESCAPE, &".".repeat(1000)));
    assert!(long.is_too_long() && long.trim());
    assert_eq!((long.steps.len(), long.is_too_long()), (514, false));
    let mut won_early = clip_of(recording("@>", &"R".repeat(1000)));
    assert!(!won_early.is_too_long() && !won_early.trim());
}

#[test]
fn one_key_saves_any_board_and_never_replaces_a_picture() {
    let mut player = Player::with_puzzle(ESCAPE);
    let first = player.keys("F8").saved("yellowline-escape.png");
    let second = player.keys("→ F8").saved("yellowline-escape-2.png");
    assert!(Pixmap::decode_png(&first).is_ok() && first != second);
    assert!(player.keys("Shift+F8").saved("yellowline-escape.svg").starts_with(b"<svg"));
    assert!(!player.wait(4000).sees("Saved").shell.is_busy());
    for mode in [Mode::Chase, Mode::Arcade, Mode::Lab, Mode::Editor] {
        Player::in_mode(mode).keys("Shift+F8").awaits("Saved /saves/yellowline");
    }
}

#[test]
fn a_snapshot_has_the_marks_on_the_board_and_nothing_of_the_panels() {
    let (area, panel) = (Rect::new(Vec2::ZERO, vec2(300.0, 200.0)), vec2(310.0, 0.0));
    let (board, panel) = (area.inset(9.0, 9.0), Rect::new(panel, vec2(100.0, 200.0)));
    let canvas = picture::snapshot(area, board, dark(), 1.0, |canvas| {
        canvas.mark(Art::Ring, board.centre(), 20.0, dark().text);
        canvas.card(panel, dark().text);
        // A close-up, in which a long line is cut off.
        canvas.clipped(panel, |it| it.stroke(Vec2::ZERO, panel.max, 2.0, dark().text));
    });
    let shown = canvas.items.iter().filter(|it| !matches!(it, Item::Clip(_)));
    assert!(matches!(Vec::from_iter(shown)[..], [Item::Sprite(_)]));
}

#[test]
fn in_a_replay_the_key_makes_a_gif_of_it_all_and_stops_one_that_is_under_way() {
    let mut player = Player::watching(ESCAPE, "...RD");
    player.keys("F8").sees("Making a GIF").keys("F8").sees("No GIF was saved");
    let early = player.keys("F8").saved("yellowline-replay-escape.gif");
    let late = player.wait(3000).keys("F8").saved("yellowline-replay-escape-2.gif");
    assert!(early == late && decode_gif(&early).delays.len() > 30);
    player.keys("Ctrl+F8").saved("yellowline-replay-escape.png");
}

#[test]
fn a_picture_outlasts_quitting_and_a_full_disk_is_told_of() {
    let mut player = Player::with_puzzle(ESCAPE);
    player.keys("F8");
    let mut player = player.reopen(Launch::Mode(Mode::Chase));
    assert!(player.platform.disk.is_file("/saves/yellowline-escape.png".as_ref()));
    player.platform.disk.is_full.store(true, Relaxed);
    player.keys("Shift+F8").awaits("It was not saved");
}

#[test]
fn the_desktop_keeps_every_picture_in_its_folder_whatever_the_title() {
    let folder = tempfile::tempdir().unwrap();
    let platform = crate::platform::desktop::DesktopPlatform::new(crate::platform::desktop::Disk {
        folder: folder.path().into(),
    });
    let long = "迷".repeat(500);
    for (title, name) in [
        ("../../Up\\C:\u{1b}[m", "yellowline-up-c-m.png".into()),
        ("", "yellowline.png".into()),
        ("..", "yellowline-2.png".into()),
        (&long, format!("yellowline-{}.png", "迷".repeat(40))),
    ] {
        let place =
            Job::wait(platform.export_file(ExportFile::new(title, "png".into(), title.into())));
        let path = folder.path().join("pictures").join(name);
        assert_eq!(place.unwrap(), path.display().to_string());
        assert_eq!(std::fs::read_to_string(path).unwrap(), title);
    }
}
