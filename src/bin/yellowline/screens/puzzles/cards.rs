//! The cards of the list of puzzles.

use crate::draw::board::{Appearance, Biome, Creature, DOT, Mood, PREY, draw_cell};
use crate::draw::paint::{Art, Canvas, Color, Rect};
use crate::screens::common::{Badge, CardView, LevelCards, capitalised, count_of};
use crate::store::{IdentifiedLevel, Origin};
use crate::ui::Context;
use crate::ui::navigation::{Destination, LevelSet, PuzzleRequest, PuzzleSource};
use glam::vec2;
use yellowline::puzzle::Difficulty;
use yellowline::rules::{Cell, Kind, Tile};

/// One entry of the list of puzzles: a level, or a way to get one.
pub enum Card {
    Level { set: LevelSet, index: usize, identified: IdentifiedLevel },
    Daily,
    Endless(Difficulty),
    MyLevels,
    Paste,
}

impl Card {
    pub fn level(&self) -> Option<&IdentifiedLevel> {
        if let Self::Level { identified, .. } = self { Some(identified) } else { None }
    }

    pub fn set(&self) -> Option<LevelSet> {
        if let Self::Level { set, .. } = self { Some(*set) } else { None }
    }

    pub fn open(&self, cx: &mut Context) {
        match *self {
            Self::Level { set, index, ref identified } => cx.push(Destination::puzzle(
                identified.level.clone(),
                PuzzleSource::Listed { set, index },
            )),
            Self::Daily => cx.push(todays_puzzle(cx)),
            Self::Endless(it) => cx.push(Destination::Generated(PuzzleRequest::Endless(it))),
            Self::MyLevels => cx.push(Destination::MyLevels),
            Self::Paste => cx.platform.paste(),
        }
    }

    pub fn caption(&self, levels: &LevelCards, cx: &Context) -> String {
        match self {
            Self::Level { index, identified, .. } => {
                format!("{}. {}", index + 1, levels.caption(identified, cx))
            }
            Self::Daily => "Everyone gets the same hard puzzle, until midnight UTC.".into(),
            Self::Endless(difficulty) => format!("A new {difficulty} puzzle every time."),
            Self::MyLevels => "The levels that you have saved, to play, edit or share.".into(),
            Self::Paste => "Copy a level or a whole pack as text, and it opens here.".into(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, levels: &LevelCards, cx: &Context) {
        let plain = |name, detail| CardView { name, detail, badge: None };
        match *self {
            Self::Level { index, ref identified, .. } => {
                levels.draw(canvas, rect, identified, Some(index + 1), cx)
            }
            Self::Daily => {
                let badge = is_daily_solved(cx).then_some(Badge::Solved);
                let detail = match cx.store.progress.streak(cx.platform.today()) {
                    streak @ 2.. => count_of(streak, "day") + " in a row",
                    _ if badge.is_some() => "solved today".into(),
                    _ => "new today".into(),
                };
                CardView { badge, ..plain("Puzzle of the day", &detail) }.draw(
                    canvas,
                    rect,
                    draw_sunrise,
                );
            }
            Self::Endless(difficulty) => {
                let solved = format!("{} solved", cx.store.progress.generated_count(difficulty));
                plain(&capitalised(difficulty), &solved).draw(canvas, rect, |canvas, picture| {
                    draw_predators(canvas, picture, difficulty)
                });
            }
            Self::MyLevels => {
                plain("My levels", "made in the editor").draw(canvas, rect, |canvas, it| {
                    draw_two_tiles(canvas, it, [Tile::Wall, Tile::Exit])
                })
            }
            Self::Paste => {
                plain("Paste a pack", "or a single level").draw(canvas, rect, |canvas, it| {
                    draw_two_tiles(canvas, it, [Tile::Crate, Tile::Berry])
                })
            }
        }
    }
}

/// Where today's puzzle opens. If it has been begun, it is stored, and there is no need to wait for
/// the generator.
fn todays_puzzle(cx: &Context) -> Destination {
    let today = cx.platform.today();
    match cx.store.positions.values().find(|it| it.origin == Some(Origin::Day(today))) {
        Some(begun) => Destination::puzzle(
            begun.level.level.clone(),
            PuzzleSource::Generated(PuzzleRequest::Day(today)),
        ),
        None => Destination::Generated(PuzzleRequest::Day(today)),
    }
}

pub fn is_daily_solved(cx: &Context) -> bool {
    cx.store.progress.days.contains(&cx.platform.today())
}

/// The size of a creature or a tile in a card's `picture`.
fn figure_side(picture: Rect) -> f32 {
    (picture.height() * 0.7).min(picture.width() * 0.5)
}

fn draw_sunrise(canvas: &mut Canvas, picture: Rect) {
    let side = figure_side(picture);
    let sun = picture.centre() + vec2(0.34, -0.16) * side;
    canvas.mark(Art::Glow, sun, side * 1.5, DOT.faded(0.45));
    canvas.mark(Art::Sun, sun, side * 1.05, Color::hex(0xFFB02E));
    Creature::new(PREY, picture.centre() + vec2(-0.26, 0.28) * side, side * 0.8).draw(canvas);
}

/// Draws a group of predators, with one more for each step up in difficulty.
fn draw_predators(canvas: &mut Canvas, picture: Rect, difficulty: Difficulty) {
    let (side, count) = (figure_side(picture), difficulty as usize + 1);
    for (index, kind) in Kind::ALL.into_iter().take(count).enumerate().rev() {
        let place = vec2(index as f32 - (count - 1) as f32 / 2.0, (index % 2) as f32 - 0.5);
        let centre = picture.centre() + place * vec2(0.42, -0.22) * side;
        let mood = if count > 2 { Mood::Tense } else { Mood::Usual };
        Creature { mood, ..Creature::new(Appearance::of(kind), centre, side * 0.8) }.draw(canvas);
    }
}

fn draw_two_tiles(canvas: &mut Canvas, picture: Rect, tiles: [Tile; 2]) {
    let side = figure_side(picture);
    for (tile, across) in tiles.into_iter().zip([-0.42, 0.42]) {
        let centre = picture.centre() + vec2(across * side, 0.0);
        draw_cell(canvas, Cell::Empty(tile), &Biome::default(), centre, side * 0.78);
    }
}
