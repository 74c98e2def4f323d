//! A one-line text field with a caret and a selection.

use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::input::{Chord, Key};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;
use yellowline::level::Label;
use yellowline::rules::Direction::{Down, Left, Right, Up};

const MAX_BYTES: usize = 4096;

/// A line of text that the user edits. Positions in it are byte offsets, and always lie on the
/// boundaries of grapheme clusters.
pub struct TextField {
    pub text: String,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// Where the visible part of the text begins.
    scroll: usize,
    pub rect: Rect,
}

impl TextField {
    /// A field with all of `text` selected, so that typing replaces it.
    pub fn new(text: String) -> Self {
        Self { caret: text.len(), text, anchor: 0, scroll: 0, rect: Rect::default() }
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    /// Puts `typed` in place of the selection.
    pub fn insert(&mut self, typed: &str) {
        // `Label` replaces control characters. The bars stop it from trimming typed spaces too.
        let plain = Label::new(&format!("|{}|", typed.trim_matches(['\r', '\n']))).to_string();
        let (plain, selection) = (&plain[1..plain.len() - 1], self.selection());
        let room = (MAX_BYTES + selection.len()).saturating_sub(self.text.len());
        let plain = &plain[..plain.floor_char_boundary(room)];
        self.text.replace_range(selection.clone(), plain);
        self.caret = selection.start + plain.len();
        self.anchor = self.caret;
    }

    /// Handles a key that moves the caret, selects or deletes. Returns whether `chord` is one.
    pub fn edit(&mut self, Chord { key, ctrl, shift }: Chord) -> bool {
        let selection = self.selection();
        let stops: Vec<usize> = match ctrl {
            true => self.text.unicode_word_indices().map(|(at, _)| at).collect(),
            false => self.boundaries().collect(),
        };
        let before = stops.iter().copied().rfind(|&at| at < self.caret).unwrap_or(0);
        let after = stops.iter().copied().find(|&at| at > self.caret).unwrap_or(self.text.len());
        let collapses = !selection.is_empty() && !shift;
        match key {
            Key::Arrow(Left) => {
                self.move_to(if collapses { selection.start } else { before }, shift)
            }
            Key::Arrow(Right) => self.move_to(if collapses { selection.end } else { after }, shift),
            Key::Home | Key::Arrow(Up) => self.move_to(0, shift),
            Key::End | Key::Arrow(Down) => self.move_to(self.text.len(), shift),
            Key::Symbol('A') if ctrl => {
                self.anchor = 0;
                self.caret = self.text.len();
            }
            Key::Backspace | Key::Delete => {
                if selection.is_empty() {
                    self.caret = if key == Key::Delete { after } else { before };
                }
                self.insert("");
            }
            _ => return false,
        }
        true
    }

    /// Puts the caret nearest to `x` on the canvas.
    pub fn point(&mut self, x: f32, selects: bool) {
        let stops: Vec<usize> = self.boundaries().collect();
        let is_passed = |pair: &&[usize]| self.x_of(pair[0]).midpoint(self.x_of(pair[1])) < x;
        let first = stops.partition_point(|&at| at < self.scroll).saturating_sub(1);
        let passed = stops[first..].windows(2).take_while(is_passed).count();
        self.move_to(stops[first + passed], selects);
    }

    /// Scrolls so that the caret is visible, with as much text before it as fits.
    pub fn lay_out(&mut self, rect: Rect) {
        self.rect = rect;
        let earliest_for = |end: usize| {
            let starts = self.text[..end].grapheme_indices(true).rev().map(|(at, _)| at);
            starts
                .take_while(|&at| Font::BODY.width(&self.text[at..end]) < self.line().width())
                .last()
                .unwrap_or(end)
        };
        let scroll = self.text.floor_char_boundary(self.scroll.min(self.caret));
        self.scroll = scroll.min(earliest_for(self.text.len())).max(earliest_for(self.caret));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, line) = (canvas.theme, self.line());
        canvas.rounded(self.rect, 6.0, theme.accent);
        canvas.rounded(self.rect.inset(1.0, 1.0), 5.0, theme.background);
        let between = |left: f32, right: f32| Rect {
            min: line.min.with_x(left),
            max: line.max.with_x(right),
        };
        let end = self
            .boundaries()
            .filter(|&at| at >= self.scroll)
            .take_while(|&at| self.x_of(at) <= line.max.x)
            .last();
        let shown = self.scroll..end.unwrap_or(self.scroll);
        let [from, to] =
            [self.anchor, self.caret].map(|at| self.x_of(at.clamp(shown.start, shown.end)));
        canvas.fill(between(from.min(to), from.max(to)), theme.accent.faded(0.3));
        canvas.text(line, Align::Left, &self.text[shown], Font::BODY, theme.text);
        canvas.fill(between(to, to + 1.5), theme.text);
    }

    fn line(&self) -> Rect {
        self.rect.inset(8.0, 6.0)
    }

    fn x_of(&self, at: usize) -> f32 {
        let scroll = self.text.floor_char_boundary(self.scroll);
        let width = Font::BODY.width(&self.text[scroll.min(at)..scroll.max(at)]);
        self.line().min.x + if at < scroll { -width } else { width }
    }

    fn boundaries(&self) -> impl Iterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(at, _)| at).chain([self.text.len()])
    }

    fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    /// Moves the caret. With `selects` the anchor stays, so the selection grows or shrinks.
    fn move_to(&mut self, at: usize, selects: bool) {
        self.caret = at;
        if !selects {
            self.anchor = at;
        }
    }
}
