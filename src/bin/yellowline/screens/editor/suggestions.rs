//! "Make it harder": a few small edits, shown on the board to choose from.

use super::action::Action;
use crate::draw::board::{Biome, Projection, draw_cell};
use crate::draw::paint::{Art, Canvas, Font, Rect, Sprite};
use crate::screens::common::count_of;
use crate::ui::Context;
use crate::ui::widgets::wrapping_step;
use glam::{Vec2, vec2};
use yellowline::job::Job;
use yellowline::level::Level;
use yellowline::puzzle::{Edit, Suggestion, hardening};
use yellowline::rules::{Cell, Direction, Pos, Setup, Tile};

/// The search for edits to one setup, and then what it found.
pub struct Suggestions {
    pub setup: Setup,
    job: Option<Job<Vec<Suggestion>>>,
    found: Vec<Suggestion>,
    selected: usize,
}

impl Suggestions {
    pub fn new(level: &Level, cx: &Context) -> Self {
        let (setup, level) = (level.setup.clone(), level.clone());
        let job = cx.platform.start(|progress| async move { hardening(&level, &progress).await });
        Self { setup, job: Some(job), found: Vec::new(), selected: 0 }
    }

    pub fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// Ends the search early. What it has found so far is still shown.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.watch().cancel();
        }
    }

    /// Collects the result of the search. Returns whether there is, or may yet be, any suggestion.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        self.found.extend(Job::finished(&mut self.job).unwrap_or_default());
        cx.needs_frame |= self.is_searching();
        self.is_searching() || !self.found.is_empty()
    }

    pub fn select_next(&mut self, direction: Direction) {
        let step = if matches!(direction, Direction::Right | Direction::Down) { 1 } else { -1 };
        self.selected = wrapping_step(self.selected, step, self.found.len());
    }

    pub fn selected(&self) -> Option<&Suggestion> {
        self.found.get(self.selected)
    }

    /// The edits of the suggestion at `index`, or else of the selected one.
    pub fn edits(&self, index: Option<usize>) -> Option<&[Edit]> {
        self.found.get(index.unwrap_or(self.selected)).map(|it| &it.edits[..])
    }

    /// Selects the suggestion that has an edit on `tile`.
    pub fn select_at(&mut self, tile: Pos) {
        let pointed = self.found.iter().position(|it| it.edits.iter().any(|it| it.place() == tile));
        self.selected = pointed.unwrap_or(self.selected);
    }

    pub fn caption(&self, cx: &Context) -> String {
        let Some(Suggestion { edits, par, gain }) = self.selected() else {
            let percent = self.job.as_ref().map_or(100, |job| job.watch().percent());
            return format!("Trying small edits… {percent}%");
        };
        let walls = if edits.len() == 1 { "this wall" } else { "these walls" };
        let what = match edits[0] {
            Edit::Put { cell: Cell::Empty(Tile::Wall), .. } => format!("Build {walls}"),
            Edit::Put { cell: Cell::Empty(Tile::Floor), .. } => format!("Take {walls} away"),
            Edit::Put { .. } => "Put this here".into(),
            Edit::Carry { .. } => "Move this one tile".into(),
        };
        let click = cx.wording("Click", "Tap");
        match gain {
            Some(gain) => format!(
                "{what}, and it takes {} more: par {par}. {click} one to take it.",
                count_of(*gain, "turn")
            ),
            None => format!("{what}, and it can be won: par {par}. {click} one to take it."),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, biome: &Biome) {
        let (theme, side) = (canvas.theme, projection.tile.max(18.0));
        for (index, suggestion) in self.found.iter().enumerate() {
            let color = if index == self.selected { theme.gold } else { theme.text.faded(0.75) };
            for &edit in &suggestion.edits {
                let centre = projection.centre(edit.place());
                let rect = Rect::around(centre, Vec2::splat(side));
                canvas.hotspot(rect, Action::TakeSuggestion(Some(index)));
                canvas.rounded(rect.inset(2.0, 2.0), side * 0.14, theme.panel.faded(0.72));
                let cell = match edit {
                    Edit::Put { cell, .. } => cell,
                    Edit::Carry { from, .. } => self.setup.cell(from),
                };
                draw_cell(canvas, cell, biome, centre, side * 0.56);
                canvas.mark(Art::Frame, centre, side, color);
                if let Edit::Carry { from, .. } = edit {
                    let way = centre - projection.centre(from);
                    canvas.put(
                        Sprite::new(Art::Reaches.colored(color), centre - way * 0.5, side * 0.4)
                            .pointing(way),
                    );
                }
            }
        }
        for (index, Suggestion { edits, par, gain }) in self.found.iter().enumerate() {
            let text = gain.map_or(format!("par {par}"), |gain| format!("+{gain}"));
            let color = if index == self.selected { theme.gold } else { theme.text };
            for edit in edits {
                let foot = projection.centre(edit.place()) + vec2(0.0, side * 0.4);
                let font = if side < 64.0 { Font::BODY.bold() } else { Font::TITLE };
                canvas.tag(foot, &text, font, color, 1.0);
            }
        }
    }
}
