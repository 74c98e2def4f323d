//! The page that ends a run: how it went, where it ranks, and the ways to go again.

use super::action::{Action, NewRun, ReplayChoice};
use super::top_ten::rows;
use crate::draw::board::{Biome, Creature, DOT, Mood, PREY, with_separators};
use crate::draw::paint::{Align, Art, Canvas, Font, FormFactor, Rect, TOUCH_TARGET};
use crate::input::{Keymap, shortcut};
use crate::screens::common::draw_backdrop;
use crate::store::Records;
use crate::ui::widgets::Row;
use crate::ui::{Command, Context};
use glam::{Vec2, vec2};
use std::time::Duration;
use yellowline::arcade::{Run, Summary};
use yellowline::play::Speed;

const MAX_PAGE_SIZE: Vec2 = vec2(780.0, 440.0);
/// The part of the page's width that the top ten take on a desktop.
const TOP_TEN_WIDTH_SHARE: f32 = 0.44;
/// The height that a phone in portrait keeps for the score, the statistics and the buttons. The top
/// ten get the rest.
const PORTRAIT_SUMMARY_HEIGHT: f32 = 370.0;
const PORTRAIT_ROW_HEIGHT: f32 = 36.0;

pub fn daily_command() -> Command {
    Command::footer(Action::Start(NewRun::SeedOfTheDay), shortcut::GENERATE, "Seed of the day")
}

/// The commands that this page shows as buttons.
pub fn commands(summary: &Summary) -> [Command; 4] {
    let highlight = if summary.best_moment.is_some() { "Best moment" } else { "Last moments" };
    [
        Command::footer(Action::Start(NewRun::NewSeed), shortcut::CONFIRM, "Play again"),
        Command::footer(Action::Start(NewRun::SameSeed), shortcut::RESTART, "Same seed"),
        Command::footer(Action::Watch(ReplayChoice::Highlight), shortcut::WATCH, highlight),
        daily_command(),
    ]
}

/// The results of a finished run, laid out for one frame.
pub struct Results {
    score: u32,
    summary: Summary,
    time_played: Duration,
    /// The line under the score, such as "A new best!".
    ranking_text: String,
    is_best: bool,
    top_ten: Vec<Row>,
    /// The index of this run in the top ten.
    place: Option<usize>,
    biome: Biome,
    page: Rect,
}

impl Results {
    pub fn of(run: &Run, speed: Speed, time_played: Duration, area: Rect, cx: &Context) -> Self {
        let top = cx.store.records.top(speed);
        let score_to_beat = cx.store.records.score_to_beat(speed, run.replay());
        let place = top.iter().position(|record| record.replay == *run.replay());
        let (score, is_best) = (run.score(), run.score() > score_to_beat);
        let ranking_text = match place {
            _ if is_best => "A new best!".into(),
            Some(place) => format!("Number {} in your top ten", place + 1),
            None if score == 0 => "Keep still on the paw prints to score".into(),
            None => format!("Your best is {}", with_separators(score_to_beat)),
        };
        let max_size = if cx.form_factor == FormFactor::Portrait {
            vec2(MAX_PAGE_SIZE.y, MAX_PAGE_SIZE.x)
        } else {
            MAX_PAGE_SIZE
        };
        let page = Rect::around(area.centre(), (area.size() - 16.0).min(max_size));
        let (top_ten, biome) = (rows(top).collect(), Biome::of_run(run));
        Self {
            score,
            summary: *run.summary(),
            time_played,
            ranking_text,
            is_best,
            top_ten,
            place,
            biome,
            page,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        draw_backdrop(canvas, &self.biome, self.page);
        let mut page = self.page;
        match canvas.form_factor {
            FormFactor::Desktop => {
                let list = page.cut_right(page.width() * TOP_TEN_WIDTH_SHARE).inset(10.0, 8.0);
                self.draw_top_ten(canvas, list, Records::PLACES);
                page = page.inset(12.0, 6.0);
                self.draw_buttons(canvas, page.cut_bottom(76.0), 2, cx);
            }
            FormFactor::Portrait => {
                self.draw_buttons(canvas, page.cut_bottom(2.0 * (TOUCH_TARGET + 6.0)), 2, cx);
                let rows =
                    ((self.page.height() - PORTRAIT_SUMMARY_HEIGHT) / PORTRAIT_ROW_HEIGHT) as usize;
                if let places @ 3.. = rows.saturating_sub(1).min(Records::PLACES) {
                    let list = page.cut_bottom((places + 1) as f32 * PORTRAIT_ROW_HEIGHT);
                    self.draw_top_ten(canvas, list, places);
                }
            }
            FormFactor::Landscape => {
                let side = page.cut_right(page.width() * 0.32);
                let buttons =
                    Rect::around(side.centre(), side.size().with_y(4.0 * (TOUCH_TARGET + 8.0)));
                self.draw_buttons(canvas, buttons, 1, cx);
            }
        }
        self.draw_score(canvas, page);
    }

    fn draw_score(&self, canvas: &mut Canvas, mut column: Rect) {
        let theme = canvas.theme;
        let stats = column
            .cut_bottom(104.0)
            .inset(if canvas.form_factor.is_compact() { 0.0 } else { 8.0 }, 8.0);
        self.draw_stats(canvas, stats);
        let color = if self.is_best { theme.good } else { theme.faint_text };
        let font = Font::TITLE.shrunk_for(&self.ranking_text, column.width());
        canvas.text(column.cut_bottom(26.0), Align::Centre, &self.ranking_text, font, color);
        let (score, is_roomy) = (with_separators(self.score), column.height() > 150.0);
        let font = if is_roomy && Font::LOGO.width(&score) < column.width() {
            Font::LOGO
        } else {
            Font::BANNER
        };
        canvas.text(column.cut_bottom(font.height()), Align::Centre, &score, font, theme.gold);
        let (centre, side) = (column.centre() + vec2(0.0, 8.0), (column.height() * 0.8).min(96.0));
        let mood = if self.is_best { Mood::Glad } else { Mood::Usual };
        Creature { mood, ..Creature::new(PREY, centre, side) }.draw(canvas);
        for across in [-1.0, 1.0].into_iter().filter(|_| self.is_best) {
            canvas.mark(Art::Star, centre + vec2(across * side * 0.85, 0.0), side * 0.45, DOT);
        }
    }

    /// Draws the first `places` of the top ten. Empty places are drawn too, as something to play
    /// for.
    fn draw_top_ten(&self, canvas: &mut Canvas, mut area: Rect, places: usize) {
        let (theme, height) = (canvas.theme, area.height() / (places + 1) as f32);
        canvas.text(
            area.cut_top(height).inset(10.0, 0.0),
            Align::Left,
            "Top ten",
            Font::TITLE,
            theme.text,
        );
        for place in 0..places {
            let rect = area.cut_top(height).inset(0.0, 1.0);
            let line = rect.inset(10.0, 0.0);
            let Some(row) = self.top_ten.get(place) else {
                canvas.text(
                    line,
                    Align::Left,
                    &format!("{}.  –", place + 1),
                    Font::BODY,
                    theme.faint_text,
                );
                continue;
            };
            let is_own = self.place == Some(place);
            canvas.selectable_button(rect, Action::Watch(ReplayChoice::Ranked(place)), is_own);
            canvas.text(
                line,
                Align::Left,
                &row.label,
                Font::BODY.bold(),
                if is_own { theme.gold } else { theme.text },
            );
            canvas.text(line, Align::Right, &row.detail, Font::SMALL, theme.faint_text);
        }
    }

    fn draw_stats(&self, canvas: &mut Canvas, area: Rect) {
        let Summary { longest_chain, top_multiplier, berries, near_misses, .. } = self.summary;
        let time = self.time_played;
        let stats = [
            ("Time", format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)),
            ("Destroyed", self.summary.destroyed.to_string()),
            ("Longest chain", longest_chain.to_string()),
            ("Top multiplier", format!("×{}", top_multiplier.max(1))),
            ("Berries", berries.to_string()),
            ("Near misses", near_misses.to_string()),
        ];
        for (index, (name, value)) in stats.into_iter().enumerate() {
            let mut cell = area.cell(index, 3, 2);
            canvas.text(cell.cut_top(24.0), Align::Centre, &value, Font::TITLE, canvas.theme.text);
            canvas.text(
                cell.cut_top(16.0),
                Align::Centre,
                name,
                Font::SMALL,
                canvas.theme.faint_text,
            );
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, area: Rect, columns: usize, cx: &Context) {
        let keymap = Keymap::new(&cx.store.settings.keys);
        for (index, command) in commands(&self.summary).into_iter().enumerate() {
            let rect = area.cell(index, columns, 4 / columns).inset(3.0, 3.0);
            let key = keymap.chords(command.shortcut).next().map(|it| it.to_string());
            if let Some(action) = command.action {
                canvas.key_button(rect, action, &command.label, &key.unwrap_or_default());
            }
        }
    }
}
