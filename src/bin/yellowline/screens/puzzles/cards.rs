//! The cards of the list of puzzles.

use crate::board::{Creature, Looks, Mood, PREY, Setting, draw_cell, draw_thumbnail};
use crate::context::Context;
use crate::paint::{Align, Art, Canvas, Font, Rect};
use crate::screens::kit::count_of;
use crate::store::{InHand, PuzzleId};
use glam::vec2;
use std::cmp::Reverse;
use yellowline::level::Level;
use yellowline::puzzle::Difficulty;
use yellowline::rules::{Cell, Game, Kind, Tile};

pub enum Content {
    /// `number` counts through the whole campaign, from 0.
    Level {
        number: usize,
        level: &'static Level,
        game: Game,
        id: PuzzleId,
    },
    Endless(Difficulty),
    InHand,
    MyLevels,
}

pub struct Card {
    pub row: usize,
    pub column: usize,
    pub content: Content,
}

/// The puzzles that were left in the middle, the latest first.
pub fn in_hand(cx: &Context) -> Vec<&InHand> {
    let mut puzzles: Vec<&InHand> = cx.store.in_hand.values().collect();
    puzzles.sort_by_key(|puzzle| Reverse(puzzle.played_at));
    puzzles
}

pub fn turns_in(puzzle: &InHand) -> String {
    count_of(puzzle.moves.0.len(), "turn") + " in"
}

impl Card {
    /// The fewest turns that its puzzle was solved in.
    pub fn best(&self, cx: &Context) -> Option<usize> {
        if let Content::Level { id, .. } = &self.content {
            cx.store.progress.best(id)
        } else {
            None
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        setting: &Setting,
        par: Option<usize>,
        cx: &Context,
    ) {
        let (theme, mut picture) = (canvas.theme, rect.inset(7.0, 5.0));
        let mut line = picture.cut_bottom(20.0);
        let side = (picture.height() * 0.62).min(picture.width() * 0.5);
        let name = match &self.content {
            Content::Level { number, level, game, .. } => {
                draw_thumbnail(canvas, picture.inset(3.0, 3.0), game, setting);
                if let Some(best) = self.best(cx) {
                    let (art, color) = if par == Some(best) {
                        (Art::Star, theme.gold)
                    } else {
                        (Art::Check, theme.good)
                    };
                    canvas.mark(art, line.cut_right(16.0).centre(), 16.0, color);
                }
                if rect.width() < 160.0 {
                    (number + 1).to_string()
                } else {
                    format!("{}  {}", number + 1, level.title())
                }
            }
            Content::Endless(difficulty) => {
                // One more predator for each step up.
                let count = *difficulty as usize + 1;
                for (index, kind) in Kind::ALL.into_iter().take(count).enumerate().rev() {
                    let centre = picture.centre()
                        + vec2(
                            (index as f32 - (count - 1) as f32 / 2.0) * side * 0.42,
                            (index % 2) as f32 * -side * 0.22,
                        );
                    let mood = if count > 2 { Mood::Tense } else { Mood::Usual };
                    Creature { mood, ..Creature::new(Looks::of(kind), centre, side * 0.8) }
                        .draw(canvas);
                }
                format!("{difficulty:?}")
            }
            Content::MyLevels => {
                draw_cell(
                    canvas,
                    Cell::Empty(Tile::Wall),
                    setting,
                    picture.centre() - vec2(side * 0.4, 0.0),
                    side * 0.7,
                );
                draw_cell(
                    canvas,
                    Cell::Empty(Tile::Exit),
                    setting,
                    picture.centre() + vec2(side * 0.4, 0.0),
                    side * 0.8,
                );
                "My levels".into()
            }
            Content::InHand => {
                let opacity = if cx.store.in_hand.is_empty() { 0.3 } else { 1.0 };
                Creature {
                    opacity,
                    ..Creature::new(PREY, picture.centre() + vec2(0.0, side * 0.1), side)
                }
                .draw(canvas);
                "Continue".into()
            }
        };
        canvas.text(line, Align::Centre, &name, Font::SMALL.bold(), theme.text);
    }
}
