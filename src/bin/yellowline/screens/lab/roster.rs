//! The table under the board: a row for each chaser, and below them the kinds that are left out.

use super::action::Action;
use super::layout::LabLayout;
use super::visitor::Visitor;
use crate::draw::board::{Appearance, BOT_PREDATOR, Creature};
use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::screens::common::capitalised;
use yellowline::lab::{Simulation, Trace};
use yellowline::rules::Kind;

/// The guest's number key comes after those of the kinds.
pub const GUEST_NUMBER: usize = Kind::ALL.len();

const HEADINGS: [&str; 4] = ["Ticks to catch", "Turns made", "Off the line", "Path rebuilds"];
const SHORT_HEADINGS: [&str; 4] = ["Ticks", "Turns", "Off line", "Rebuilds"];

pub struct Roster<'a> {
    pub simulation: &'a Simulation,
    pub explained: Option<Kind>,
    pub visitor: Option<&'a Visitor>,
}

/// A chaser as the table shows it.
struct Entrant<'a> {
    number: usize,
    name: String,
    appearance: Appearance,
    /// `None` for a kind that is left out.
    trace: Option<&'a Trace>,
    is_explained: bool,
    has_failed: bool,
}

impl Roster<'_> {
    /// How many lines it takes, with its headings.
    pub fn lines(&self) -> usize {
        let kinds = self.simulation.scene.kinds.len();
        1 + kinds + usize::from(self.visitor.is_some()) + usize::from(kinds < Kind::ALL.len())
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &LabLayout) {
        let theme = canvas.theme;
        canvas.rounded(layout.roster, 12.0, theme.panel);
        let mut rest = layout.roster.inset(4.0, 3.0);
        let name_width = layout.font().width("Interceptor") + layout.line() + 20.0;
        let room = rest.width() - name_width;
        let headings = match room {
            360.0.. => &HEADINGS[..],
            210.0.. => &SHORT_HEADINGS[..],
            _ => &SHORT_HEADINGS[..3],
        };
        let cell = |mut row: Rect, index| row.cut_right(room).cell(index, headings.len(), 1);
        let header = rest.cut_top(layout.row);
        for (index, heading) in headings.iter().enumerate() {
            canvas.text(cell(header, index), Align::Centre, heading, Font::SMALL, theme.faint_text);
        }
        let (chasing, left_out): (Vec<_>, Vec<_>) =
            self.entrants().partition(|it| it.trace.is_some());
        for entrant in chasing {
            let row = rest.cut_top(layout.row);
            entrant.draw_name(canvas, row, true, layout);
            let figures = entrant.figures().into_iter().take(headings.len());
            for (index, figure) in figures.enumerate() {
                let color = if entrant.has_failed { theme.bad } else { theme.text };
                canvas.text(cell(row, index), Align::Centre, &figure, layout.font().bold(), color);
            }
        }
        draw_left_out(canvas, rest.cut_top(layout.row), &left_out, layout);
    }

    fn entrants(&self) -> impl Iterator<Item = Entrant<'_>> {
        let ours = |(number, kind)| Entrant {
            number,
            name: capitalised(kind),
            appearance: Appearance::of(kind),
            trace: self.simulation.comparison().traces.iter().find(|trace| trace.kind == kind),
            is_explained: self.explained == Some(kind),
            has_failed: false,
        };
        let guest = self.visitor.map(|visitor| Entrant {
            number: GUEST_NUMBER,
            name: "Yours".into(),
            appearance: BOT_PREDATOR,
            trace: Some(visitor.guest.trace()),
            is_explained: visitor.is_explained,
            has_failed: visitor.fault.is_some(),
        });
        Kind::ALL.into_iter().enumerate().map(ours).chain(guest)
    }
}

impl Entrant<'_> {
    /// Makes `rect` its button, with its key, its face and perhaps its name.
    fn draw_name(&self, canvas: &mut Canvas, mut rect: Rect, is_named: bool, layout: &LabLayout) {
        let theme = canvas.theme;
        canvas.button(rect, Action::Pick(self.number), self.is_explained);
        let mut picture = rect.cut_left(17.0 + layout.line());
        if !canvas.by_touch {
            let key = (self.number + 1).to_string();
            canvas.text(picture.cut_left(17.0), Align::Centre, &key, Font::SMALL, theme.gold);
        }
        let face =
            Creature::new(self.appearance, picture.centre(), picture.size().min_element() - 2.0);
        let (opacity, color) =
            if self.trace.is_some() { (1.0, theme.text) } else { (0.55, theme.faint_text) };
        Creature { opacity, ..face }.draw(canvas);
        if is_named {
            canvas.text(rect.inset(2.0, 0.0), Align::Left, &self.name, layout.font(), color);
        }
    }

    fn figures(&self) -> Vec<String> {
        let or_dash =
            |figure: Option<u32>| figure.map_or("–".into(), |figure| figure.to_string());
        let figures = |trace: &Trace| {
            [
                if self.has_failed { "fault".into() } else { or_dash(trace.caught_on) },
                trace.turns.to_string(),
                format!("{:.2}", trace.off_line()),
                or_dash(trace.rebuilds),
            ]
        };
        self.trace.into_iter().flat_map(figures).collect()
    }
}

/// Side by side, and with their names if all fit.
fn draw_left_out(canvas: &mut Canvas, mut rest: Rect, kinds: &[Entrant], layout: &LabLayout) {
    if kinds.is_empty() {
        return;
    }
    let label = rest.cut_left(Font::SMALL.width("Bring in") + 14.0);
    canvas.text(label, Align::Centre, "Bring in", Font::SMALL, canvas.theme.faint_text);
    let bare = layout.line() + 22.0;
    let named = |kind: &Entrant| bare + layout.font().width(&kind.name) + 4.0;
    let are_named = kinds.iter().map(named).sum::<f32>() <= rest.width();
    for kind in kinds {
        let button = rest.cut_left(if are_named { named(kind) } else { bare });
        kind.draw_name(canvas, button, are_named, layout);
    }
}
