//! The screen that lists the best runs at one speed, and below them those of release 1.0.

use crate::draw::board::{Biome, with_separators};
use crate::draw::paint::{Align, Canvas, Font, Rect};
use crate::input::shortcut;
use crate::screens::common::draw_backdrop;
use crate::store::{Record, Records};
use crate::ui::navigation::Destination;
use crate::ui::widgets::{List, ListAction, Row};
use crate::ui::{Actions, Command, Context, Drag, Event, Hud, NoAction, Screen, ScreenParts, Stat};
use yellowline::play::{Recording, Speed};

/// A row for each of the best runs, with its place, score, round and seed.
pub fn rows(top: &[Record]) -> impl Iterator<Item = Row> {
    (1..).zip(top).map(|(place, record)| {
        Row::new(
            format!("{place}.  {}", with_separators(record.score)),
            format!("round {}, seed {}", record.round, record.replay.seed()),
        )
    })
}

/// The screen that lists the best arcade runs.
pub struct TopTen {
    speed: Speed,
    list: List,
}

impl TopTen {
    pub fn new(speed: Speed) -> Self {
        Self { speed, list: List::default() }
    }

    fn all_rows(&self, records: &Records) -> Vec<Row> {
        let classic = |name: String, record: &Record| {
            let figures =
                format!("{} points, round {}", with_separators(record.score), record.round);
            Row::new(format!("Version 1.0: {name}"), figures)
        };
        let best =
            records.classic_best.iter().map(|(speed, it)| classic(format!("best at {speed}"), it));
        let last = records.classic_last.iter().map(|it| classic("last run".into(), it));
        rows(records.top(self.speed)).chain(best).chain(last).collect()
    }

    fn record_in_row<'a>(&self, row: usize, records: &'a Records) -> Option<&'a Record> {
        let classic = records.classic_best.values().chain(&records.classic_last);
        records.top(self.speed).iter().chain(classic).nth(row)
    }
}

impl Actions for TopTen {
    type Action = NoAction;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        if self.list.rows.is_empty() {
            return Vec::new();
        }
        let watch = Command::footer(ListAction::Confirm, shortcut::CONFIRM, "Watch");
        [Command::arrows("Choose"), watch].into_iter().chain(Command::paging()).collect()
    }

    fn act(&mut self, _action: NoAction, _cx: &mut Context) {}
}

impl Screen for TopTen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(row) = event.for_list().and_then(|action| self.list.act(action))
            && let Some(record) = self.record_in_row(row, &cx.store.records)
        {
            cx.push(Destination::Playback(Recording::Run(record.replay_with_speed())));
        }
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        ScreenParts { drag: Drag::Scrolls, ..ScreenParts::default() }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.list.rows = self.all_rows(&cx.store.records);
        self.list.lay_out(
            area.strip(area.width().min(480.0), Align::Centre).inset(8.0, 6.0),
            1,
            cx.form_factor,
        );
    }

    fn hud(&self, _cx: &Context) -> Hud {
        Hud {
            title: "Top ten".into(),
            stats: vec![Stat::new("Speed", self.speed)],
            help: "Each speed has its own top ten. Version 1.0 scored otherwise, so its runs stand apart.",
            ..Hud::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        draw_backdrop(canvas, &Biome::default(), self.list.area);
        self.list.draw(canvas);
        if self.list.rows.is_empty() {
            let words = "No run has scored at this speed yet.";
            canvas.text(self.list.area, Align::Centre, words, Font::BODY, canvas.theme.faint_text);
        }
    }
}
