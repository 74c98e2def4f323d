//! The best runs at one speed, to watch, and below them those of version 1.0.

use crate::board::{Setting, grouped};
use crate::context::Context;
use crate::input::Action;
use crate::navigation::Destination;
use crate::paint::{Align, Canvas, Font, Rect};
use crate::screens::kit::*;
use crate::store::Record;
use crate::widgets::{List, Row};
use yellowline::arcade::Replay;
use yellowline::play::{Recording, Speed};

pub fn rows(top: &[Record]) -> impl Iterator<Item = Row> {
    (1..).zip(top).map(|(place, record)| {
        Row::new(
            format!("{place}.  {}", grouped(record.score)),
            format!("round {}, seed {}", record.round, record.replay.seed()),
        )
    })
}

pub struct TopTen {
    speed: Speed,
    list: List,
    replays: Vec<Replay>,
}

impl TopTen {
    pub fn new(speed: Speed, cx: &Context) -> Self {
        let records = &cx.store.records;
        let (top, best, last) = (records.top(speed), &records.classic_best, &records.classic_last);
        let classic = |name: String, record: &Record| {
            let figures = format!("{} points, round {}", grouped(record.score), record.round);
            Row::new(format!("Version 1.0: {name}"), figures)
        };
        let rows = rows(top)
            .chain(best.iter().map(|(speed, record)| classic(format!("best at {speed}"), record)))
            .chain(last.iter().map(|record| classic("last run".into(), record)));
        let replays = top.iter().chain(best.values()).chain(last).map(|it| it.replay.clone());
        Self { speed, list: List::new(rows.collect()), replays: replays.collect() }
    }
}

impl Screen for TopTen {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let offers = [Offer::arrows("Choose"), Offer::main(Action::Confirm, "Watch")];
        offers
            .into_iter()
            .chain(Gallery::page_offers())
            .filter(|_| !self.replays.is_empty())
            .collect()
    }

    fn dragging(&self) -> Dragging {
        Dragging::Scrolls
    }

    fn scroll(&mut self, distance: f32) {
        self.list.scroll(distance);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if let Some(row) = self.list.act(action) {
            cx.open(Destination::Playback(Recording::Run(self.replays[row].clone())));
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.list.lay_out(
            area.strip(area.width().min(480.0), Align::Centre).inset(8.0, 6.0),
            1,
            cx.form,
        );
    }

    fn labels(&self, _cx: &Context) -> Labels {
        Labels {
            title: "Top ten".into(),
            stats: vec![Stat::new("Speed", self.speed)],
            help: "Each speed has its own top ten. Version 1.0 scored otherwise, so its runs stand apart.",
            ..Labels::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        draw_backdrop(canvas, &Setting::default(), self.list.area);
        self.list.draw(canvas);
        if self.replays.is_empty() {
            let words = "No run has scored at this speed yet.";
            canvas.text(self.list.area, Align::Centre, words, Font::BODY, canvas.theme.faint_text);
        }
    }
}
