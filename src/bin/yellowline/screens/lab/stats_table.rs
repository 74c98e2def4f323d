//! The table of statistics under the board: a row for each predator, and below them the kinds that
//! are left out.

use super::action::Action;
use super::layout::LabLayout;
use super::student_bot::StudentBot;
use crate::draw::board::{Appearance, BOT_PREDATOR, Creature};
use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::screens::common::capitalised;
use yellowline::lab::{Simulation, Trace};
use yellowline::rules::Kind;

/// The index of the row of the student's bot, which comes after those of the kinds.
pub const BOT_ROW: usize = Kind::ALL.len();

const HEADINGS: [&str; 4] = ["Ticks to catch", "Turns made", "Off the line", "Path rebuilds"];
const SHORT_HEADINGS: [&str; 4] = ["Ticks", "Turns", "Off line", "Rebuilds"];

pub struct StatsTable<'a> {
    pub simulation: &'a Simulation,
    pub explained: Option<Kind>,
    pub bot: Option<&'a StudentBot>,
}

/// A predator as the table shows it.
struct PredatorRow<'a> {
    index: usize,
    name: String,
    appearance: Appearance,
    /// `None` for a kind that is left out.
    trace: Option<&'a Trace>,
    is_explained: bool,
    has_failed: bool,
}

impl StatsTable<'_> {
    /// How many lines the table takes, with its headings.
    pub fn lines(&self) -> usize {
        let kinds = self.simulation.scene.kinds.len();
        1 + kinds + usize::from(self.bot.is_some()) + usize::from(kinds < Kind::ALL.len())
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &LabLayout) {
        let theme = canvas.theme;
        canvas.rounded(layout.table, 12.0, theme.panel);
        let mut rest = layout.table.inset(4.0, 3.0);
        let name_width = layout.font().width("Interceptor") + layout.line_height() + 20.0;
        let room = rest.width() - name_width;
        let headings = match room {
            360.0.. => &HEADINGS[..],
            210.0.. => &SHORT_HEADINGS[..],
            _ => &SHORT_HEADINGS[..3],
        };
        let cell = |mut row: Rect, index| row.cut_right(room).cell(index, headings.len(), 1);
        let header = rest.cut_top(layout.row_height);
        for (index, heading) in headings.iter().enumerate() {
            canvas.text(cell(header, index), Align::Centre, heading, Font::SMALL, theme.faint_text);
        }
        let (chasing, left_out): (Vec<_>, Vec<_>) =
            self.entries().partition(|it| it.trace.is_some());
        for entry in chasing {
            let row = rest.cut_top(layout.row_height);
            let name_rect = entry.draw_button(canvas, row, layout);
            entry.draw_name(canvas, name_rect, layout);
            let stats = entry.stats().into_iter().take(headings.len());
            for (index, stat) in stats.enumerate() {
                let color = if entry.has_failed { theme.bad } else { theme.text };
                canvas.text(cell(row, index), Align::Centre, &stat, layout.font().bold(), color);
            }
        }
        draw_left_out(canvas, rest.cut_top(layout.row_height), &left_out, layout);
    }

    fn entries(&self) -> impl Iterator<Item = PredatorRow<'_>> {
        let built_in = |(index, kind)| PredatorRow {
            index,
            name: capitalised(kind),
            appearance: Appearance::of(kind),
            trace: self.simulation.comparison().traces.iter().find(|trace| trace.kind == kind),
            is_explained: self.explained == Some(kind),
            has_failed: false,
        };
        let bot_entry = self.bot.map(|bot| PredatorRow {
            index: BOT_ROW,
            name: "Yours".into(),
            appearance: BOT_PREDATOR,
            trace: Some(bot.predator.trace()),
            is_explained: bot.is_explained,
            has_failed: bot.fault.is_some(),
        });
        Kind::ALL.into_iter().enumerate().map(built_in).chain(bot_entry)
    }
}

impl PredatorRow<'_> {
    /// Draws the predator's button in `rect`, with its key and its face. Returns the room that is
    /// left for its name.
    fn draw_button(&self, canvas: &mut Canvas, mut rect: Rect, layout: &LabLayout) -> Rect {
        let theme = canvas.theme;
        canvas.selectable_button(rect, Action::SelectRow(self.index), self.is_explained);
        let mut picture = rect.cut_left(17.0 + layout.line_height());
        if !canvas.is_touch_input {
            let key = (self.index + 1).to_string();
            canvas.text(picture.cut_left(17.0), Align::Centre, &key, Font::SMALL, theme.gold);
        }
        let face =
            Creature::new(self.appearance, picture.centre(), picture.size().min_element() - 2.0);
        let opacity = if self.trace.is_some() { 1.0 } else { 0.55 };
        Creature { opacity, ..face }.draw(canvas);
        rect
    }

    fn draw_name(&self, canvas: &mut Canvas, rect: Rect, layout: &LabLayout) {
        let color = if self.trace.is_some() { canvas.theme.text } else { canvas.theme.faint_text };
        canvas.text(rect.inset(2.0, 0.0), Align::Left, &self.name, layout.font(), color);
    }

    fn stats(&self) -> Vec<String> {
        let or_dash = |stat: Option<u32>| stat.map_or("–".into(), |stat| stat.to_string());
        let stats = |trace: &Trace| {
            [
                if self.has_failed { "fault".into() } else { or_dash(trace.caught_on) },
                trace.turns.to_string(),
                format!("{:.2}", trace.off_line()),
                or_dash(trace.rebuilds),
            ]
        };
        self.trace.into_iter().flat_map(stats).collect()
    }
}

/// Draws the kinds that are left out side by side, with their names if all fit.
fn draw_left_out(canvas: &mut Canvas, mut rest: Rect, kinds: &[PredatorRow], layout: &LabLayout) {
    if kinds.is_empty() {
        return;
    }
    let label = rest.cut_left(Font::SMALL.width("Bring in") + 14.0);
    canvas.text(label, Align::Centre, "Bring in", Font::SMALL, canvas.theme.faint_text);
    let bare = layout.line_height() + 22.0;
    let named = |kind: &PredatorRow| bare + layout.font().width(&kind.name) + 4.0;
    let are_named = kinds.iter().map(named).sum::<f32>() <= rest.width();
    for kind in kinds {
        let button = rest.cut_left(if are_named { named(kind) } else { bare });
        let name_rect = kind.draw_button(canvas, button, layout);
        if are_named {
            kind.draw_name(canvas, name_rect, layout);
        }
    }
}
