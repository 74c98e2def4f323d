//! The lab: several chases side by side, and one of them explained step by step.

mod actions;
mod axes;
mod card;
mod deck;
mod diagrams;
mod graphs;
mod grip;
mod layout;
mod offers;
mod overlay;
mod questions;
mod roster;
mod visitor;

use crate::board::{BoardView, Setting};
use crate::context::Context;
use crate::input::Action;
use crate::link::Link;
use crate::paint::{Canvas, Rect};
use crate::platform::BotCommand;
use crate::screens::kit::*;
use crate::store::FiledScene;
use crate::widgets::Reply;
use deck::Deck;
use grip::Grip;
use layout::LabLayout;
use overlay::Marks;
use questions::Wish;
use roster::Roster;
use std::time::Duration;
use visitor::Visitor;
use yellowline::controls::Cadence;
use yellowline::lab::{Bench, Exhibit, Lesson, Scene, Tutor};
use yellowline::level::{Level, Source};
use yellowline::play::{Clock, Session};
use yellowline::rules::{Event, Kind, Pos};

const HELP: &str = "Pick a row to have that chase explained, and point at a tile to ask about it. \
    Drag the prey or the predators' start. Drag on the floor to build walls, and on a wall to clear them.";
const TOUCH_HELP: &str = "Pick a row of the table to have that chase explained, and tap a tile to ask \
    about it. Drag the prey or the predators' start. Drag on the floor to build walls, and on a wall \
    to clear them. Swipe off the board to steer.";

pub struct Lab {
    deck: Deck,
    tutor: Tutor,
    /// As of the last update.
    lesson: Option<Lesson>,
    visitor: Option<Visitor>,
    session: Session,
    /// Whether the player lets it run. Until they say, the first move starts it; a pause then
    /// holds, so that a new aim can be studied.
    is_on: Option<bool>,
    is_presenting: bool,
    /// In place of the card, on a phone.
    shows_table: bool,
    hovered: Option<Pos>,
    grip: Option<Grip>,
    view: BoardView,
    layout: LabLayout,
    details: Details<Scene>,
    filer: Filer,
    wish: Reply<Wish>,
}

impl Lab {
    pub fn new(scenes: Vec<FiledScene>, predator: Option<BotCommand>, cx: &Context) -> Self {
        let deck = Deck::new(scenes, predator.is_some());
        let visitor = predator.map(|command| Visitor::new(command, &deck.station().bench));
        let mut lab = Self {
            deck,
            tutor: Tutor::default(),
            lesson: None,
            visitor,
            session: Session::new(Duration::ZERO, Cadence::RUN),
            is_on: None,
            is_presenting: false,
            shows_table: false,
            hovered: None,
            grip: None,
            view: BoardView::default(),
            layout: LabLayout::default(),
            details: Details::new("Scene details", &questions::DETAILS),
            filer: Filer::new(cx.store.scenes.clone(), "scene"),
            wish: Reply::default(),
        };
        lab.enter_scene();
        lab
    }

    fn bench(&self) -> &Bench {
        &self.deck.station().bench
    }

    fn bench_mut(&mut self) -> &mut Bench {
        &mut self.deck.station_mut().bench
    }

    /// The kind that the card tells of, unless it tells of the guest.
    fn explained(&self) -> Option<Kind> {
        let is_guest = self.visitor.as_ref().is_some_and(|it| it.is_explained);
        self.bench().scene.explained.filter(|_| !is_guest)
    }

    fn make_lesson(&mut self) -> Option<Lesson> {
        self.explained().and_then(|_| self.tutor.lesson(&self.deck.station().bench, self.hovered))
    }

    fn is_moving(&self) -> bool {
        self.is_on == Some(true) && !self.bench().is_settled()
    }

    fn enter_scene(&mut self) {
        self.view = BoardView::new(Setting::nth(self.deck.number()));
        self.session.tick = self.bench().scene.tick.duration();
        (self.is_on, self.hovered, self.grip) = (None, None, None);
        self.start_lesson();
    }

    /// A search is worth watching as it spreads. The other lessons are read at a glance.
    fn start_lesson(&mut self) {
        match self.explained() {
            Some(Kind::Tracker | Kind::Interceptor) => self.tutor.play(),
            _ => self.tutor.tell_all(),
        }
    }

    fn add(&mut self, scenes: Vec<FiledScene>, cx: &mut Context) {
        cx.remark(format!("Added {}.", count_of(scenes.len(), "scene")));
        self.deck.add(scenes);
        self.enter_scene();
    }

    fn play(&mut self, event: Event, cx: &mut Context) {
        let result = self.bench_mut().play(event);
        self.view.react(event, &result, cx);
        self.tutor.tell_all();
        self.attend_visitor(cx);
    }

    fn attend_visitor(&mut self, cx: &mut Context) {
        let bench = &mut self.deck.station_mut().bench;
        if self.visitor.as_mut().is_some_and(|visitor| visitor.follow(bench, cx)) {
            self.is_on = Some(false);
        }
    }

    fn roster(&self) -> Roster<'_> {
        Roster { bench: self.bench(), explained: self.explained(), visitor: self.visitor.as_ref() }
    }
}

impl Screen for Lab {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        self.all_offers(cx)
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        self.all_controls()
    }

    fn dragging(&self) -> Dragging {
        Dragging::Explores
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.perform(action, cx);
    }

    fn point(&mut self, pointing: Pointing, cx: &mut Context) {
        self.follow_pointer(pointing, cx.by_touch);
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.session.clock = if self.is_moving() { Clock::Running } else { Clock::Waiting };
        Some(&mut self.session)
    }

    /// Ours wait for a guest that is slow, so that it is never seen to be behind.
    fn tick(&mut self, cx: &mut Context) {
        self.attend_visitor(cx);
        if self.is_moving() && !self.visitor.as_ref().is_some_and(Visitor::is_thinking) {
            self.play(Event::Tick, cx);
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        if self.is_moving() {
            self.is_on = Some(false);
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.attend_visitor(cx);
        if self.grip.is_none() {
            self.deck.keep_changes(cx);
        }
        self.session.tick = self.bench().scene.tick.duration();
        self.session.cadence = cx.store.settings.cadence();
        if self.bench().scene.exhibit == Exhibit::Pixels {
            self.session.cadence.interval = self.session.tick / Bench::STRIDE;
        }
        self.lesson = self.make_lesson();
        let elapsed =
            if cx.store.settings.reduced_motion { Tutor::LONGEST_TELLING } else { cx.elapsed };
        cx.animating |= self.tutor.pass(elapsed, self.lesson.as_ref());
        self.layout =
            LabLayout::new(area, cx.form, self.roster().lines(), &self.bench().scene.grid);
        self.view.foremost = self.explained();
        // Dots would hide the tracker's numbers.
        self.view.preview = matches!(self.lesson, Some(Lesson::Tracker(_))).then(Vec::new);
        self.view.show_chase(&self.deck.station().bench.experiment().chase, self.layout.board, cx);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let experiment = self.bench().experiment();
        let last_catch = experiment.finished_on().filter(|_| self.visitor.is_none());
        let mut stats = vec![Stat::new("Tick", last_catch.unwrap_or(experiment.ticks))];
        if !self.is_presenting {
            stats.push(Stat::new("Every", format!("{} ms", self.session.period().as_millis())));
        }
        let (title, caption) = (self.deck.title(), self.bench().scene.caption.to_string());
        Labels { title, stats, caption, banner: None, help: cx.wording(HELP, TOUCH_HELP) }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let marks = Marks {
            bench: self.bench(),
            lesson: self.lesson.as_ref(),
            part: self.lesson.as_ref().map_or(0, |lesson| self.tutor.part(lesson)),
            visitor: self.visitor.as_ref(),
            view: &self.view,
        };
        marks.draw_board(canvas);
        axes::draw(canvas, self.view.projection(), &self.bench().scene.grid, marks.subject());
        if !cx.form.is_compact() || self.shows_table {
            self.roster().draw(canvas, &self.layout);
        }
        if !cx.form.is_compact() || !self.shows_table {
            card::draw(canvas, &self.layout, &marks);
        }
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn slide(&self) -> Option<Rect> {
        Some(self.layout.whole)
    }

    fn level(&self) -> Option<Level> {
        Some(self.bench().staged().whole_level())
    }

    fn link(&self, _cx: &Context) -> Option<Link> {
        self.level().map(Link::Scene)
    }

    fn paste_text(&mut self, text: &str, cx: &mut Context) -> bool {
        let source = Source::read("the clipboard", text.as_bytes()).map_err(|it| it.to_string());
        match source.and_then(|it| Scene::from_pasted(it.text()).map_err(|it| it.to_string())) {
            Ok(scenes) => self.add(scenes.into_iter().map(FiledScene::unfiled).collect(), cx),
            Err(fault) => cx.warn(format!("That is not a scene or a level: {fault}.")),
        }
        true
    }

    fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    fn answer(&mut self, cx: &mut Context) {
        self.take_answer(cx);
    }
}
