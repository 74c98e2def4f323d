//! The Lab's screen: its state, its clock and its pointer.

use super::action::Action;
use super::grip::Grip;
use super::layout::LabLayout;
use super::open_scenes::OpenScenes;
use super::overlay::Overlay;
use super::roster::Roster;
use super::visitor::Visitor;
use super::{axes, card, files};
use crate::draw::board::{Biome, BoardView};
use crate::draw::paint::{Art, Canvas, Rect};
use crate::platform::BotCommand;
use crate::screens::common::ClockAction;
use crate::store::SceneWithFile;
use crate::store::link::Link;
use crate::ui::{
    BoardPointer, Context, Drag, Event, Hud, Parts, Screen, Shareable, Stat, TouchButton,
};
use std::time::Duration;
use yellowline::controls::KeyRepeat;
use yellowline::lab::{Lesson, LessonPlayer, Simulation, ViewMode};
use yellowline::play::{Clock, Session};
use yellowline::rules::{self, Kind, Line, Pos};

const HELP: &str = "Pick a row to have that chase explained, and point at a tile to ask about it. \
    Drag the prey or the predators' start. Drag on the floor to build walls, and on a wall to clear them.";
const TOUCH_HELP: &str = "Pick a row of the table to have that chase explained, and tap a tile to ask \
    about it. Drag the prey or the predators' start. Drag on the floor to build walls, and on a wall \
    to clear them. Swipe off the board to steer.";

pub struct Lab {
    pub(super) scenes: OpenScenes,
    pub(super) lesson_player: LessonPlayer,
    /// The lesson as of the last update.
    lesson: Option<Lesson>,
    pub(super) visitor: Option<Visitor>,
    pub(super) session: Session,
    /// Whether the user wants the clock to run. While it is `None`, the first move starts the
    /// clock. After a pause a move does not, so that the new aim can be studied.
    pub(super) wants_to_run: Option<bool>,
    pub(super) is_presenting: bool,
    /// Whether a phone shows the table in place of the explanation.
    pub(super) shows_table: bool,
    pub(super) hovered: Option<Pos>,
    grip: Option<Grip>,
    view: BoardView,
    layout: LabLayout,
}

impl Lab {
    pub fn new(scenes: Vec<SceneWithFile>, predator: Option<BotCommand>, cx: &mut Context) -> Self {
        if scenes.is_empty() && !cx.store.scene_drafts.is_empty() {
            cx.inform("The scenes that you left unsaved are under Open a scene, in the menu.");
        }
        let scenes = OpenScenes::new(scenes, predator.is_some());
        let visitor = predator.map(|command| Visitor::new(command, &scenes.current().simulation));
        let mut lab = Self {
            scenes,
            lesson_player: LessonPlayer::default(),
            lesson: None,
            visitor,
            session: Session::new(Duration::ZERO, KeyRepeat::RUN),
            wants_to_run: None,
            is_presenting: false,
            shows_table: false,
            hovered: None,
            grip: None,
            view: BoardView::default(),
            layout: LabLayout::default(),
        };
        lab.enter_scene();
        lab
    }

    pub(super) fn simulation(&self) -> &Simulation {
        &self.scenes.current().simulation
    }

    pub(super) fn simulation_mut(&mut self) -> &mut Simulation {
        &mut self.scenes.current_mut().simulation
    }

    /// The kind that the card tells of, unless it tells of the guest.
    pub(super) fn explained(&self) -> Option<Kind> {
        let is_guest = self.visitor.as_ref().is_some_and(|it| it.is_explained);
        self.simulation().scene.explained.filter(|_| !is_guest)
    }

    pub(super) fn make_lesson(&mut self) -> Option<Lesson> {
        self.explained().and_then(|_| {
            self.lesson_player.lesson(&self.scenes.current().simulation, self.hovered)
        })
    }

    pub(super) fn is_moving(&self) -> bool {
        self.wants_to_run == Some(true) && !self.simulation().is_settled()
    }

    pub(super) fn enter_scene(&mut self) {
        self.view = BoardView::new(Biome::nth(self.scenes.index()));
        self.session.tick = self.simulation().scene.tick.duration();
        (self.wants_to_run, self.hovered, self.grip) = (None, None, None);
        self.start_lesson();
    }

    /// A search is worth watching as it spreads. The other lessons are read at a glance.
    pub(super) fn start_lesson(&mut self) {
        match self.explained() {
            Some(Kind::Tracker | Kind::Interceptor) => self.lesson_player.play(),
            _ => self.lesson_player.show_all(),
        }
    }

    pub(super) fn play(&mut self, event: rules::Event, cx: &mut Context) {
        let result = self.simulation_mut().play(event);
        self.view.react(event, &result, cx);
        self.lesson_player.show_all();
        self.attend_visitor(cx);
    }

    fn attend_visitor(&mut self, cx: &mut Context) {
        let simulation = &mut self.scenes.current_mut().simulation;
        if self.visitor.as_mut().is_some_and(|visitor| visitor.follow(simulation, cx)) {
            self.wants_to_run = Some(false);
        }
    }

    fn roster(&self) -> Roster<'_> {
        Roster {
            simulation: self.simulation(),
            explained: self.explained(),
            visitor: self.visitor.as_ref(),
        }
    }

    /// Builds or clears walls, except under the student's predator.
    pub(super) fn set_walls(&mut self, tiles: impl IntoIterator<Item = Pos>, build: bool) {
        let guest = self.visitor.as_ref().map(|visitor| visitor.guest.at());
        self.simulation_mut().set_walls(tiles.into_iter().filter(|&it| Some(it) != guest), build);
    }

    fn point(&mut self, pointer: BoardPointer, by_touch: bool) {
        let grid = &self.simulation().scene.grid;
        match (pointer, self.grip) {
            (BoardPointer::Hover(tile), _) => {
                let is_on_board = tile.is_some_and(|it| grid.contains(it));
                if self.simulation().scene.view_mode == ViewMode::Pixels && is_on_board {
                    self.simulation_mut().pointer_target = tile;
                    self.wants_to_run.get_or_insert(true);
                }
                self.hovered = tile;
            }
            (BoardPointer::Press(tile, button), _) => {
                let grip =
                    Grip::at(tile, button, self.simulation(), self.view.projection(), by_touch);
                self.hovered = None;
                if let Grip::Walls { build } = *self.grip.insert(grip) {
                    self.set_walls([tile], build);
                }
            }
            (BoardPointer::Drag { from, to }, Some(Grip::Walls { build })) => {
                self.set_walls(Line::new(from, to), build)
            }
            (BoardPointer::Drag { to, .. }, Some(Grip::End(start))) => {
                let to = grid.clamp(to);
                if self.simulation_mut().move_piece(start, to) {
                    (self.grip, self.wants_to_run) = (Some(Grip::End(start.and(Some(to)))), None);
                }
            }
            _ => self.grip = None,
        }
    }

    fn buttons(&self) -> Vec<TouchButton> {
        vec![
            match self.shows_table {
                true => TouchButton::new(Action::SwitchPanel, Art::Bulb, "Why"),
                false => TouchButton::new(Action::SwitchPanel, Art::Table, "Table"),
            },
            TouchButton::new(Action::TurnScene(1), Art::Rightward, "Scene"),
            TouchButton::restart(Action::Restart),
            TouchButton::new(Action::StepBack, Art::StepBack, "Rewind"),
            TouchButton::new(Action::StepForward, Art::StepOn, "Step"),
            TouchButton::pause_or(Action::Clock(ClockAction::Pause), "Run", self.is_moving()),
        ]
    }
}

impl Screen for Lab {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(direction) => {
                self.hovered = None;
                self.wants_to_run.get_or_insert(true);
                self.play(rules::Event::Move(direction), cx);
            }
            Event::Tick => {
                self.attend_visitor(cx);
                // Our predators wait for a student's slow program, so that it is never seen behind.
                if self.is_moving() && !self.visitor.as_ref().is_some_and(Visitor::is_thinking) {
                    self.play(rules::Event::Tick, cx);
                }
            }
            Event::Pointer(pointer) => self.point(pointer, cx.by_touch),
            Event::Suspended if self.is_moving() => self.wants_to_run = Some(false),
            Event::AddScenes(added) => {
                files::add(added, &mut self.scenes, cx);
                self.enter_scene();
            }
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        self.scenes.autosave(&mut cx.store.scene_drafts);
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.attend_visitor(cx);
        self.session.tick = self.simulation().scene.tick.duration();
        self.session.key_repeat = cx.store.settings.key_repeat();
        if self.simulation().scene.view_mode == ViewMode::Pixels {
            self.session.key_repeat.interval = self.session.tick / Simulation::TILES_PER_TICK;
        }
        self.lesson = self.make_lesson();
        let elapsed =
            if cx.store.settings.reduced_motion { LessonPlayer::MAX_PLAY_TIME } else { cx.elapsed };
        cx.needs_frame |= self.lesson_player.pass(elapsed, self.lesson.as_ref());
        self.layout =
            LabLayout::new(area, cx.form, self.roster().lines(), &self.simulation().scene.grid);
        self.view.front_kind = self.explained();
        // Dots would hide the tracker's numbers.
        self.view.preview = matches!(self.lesson, Some(Lesson::Tracker(_))).then(Vec::new);
        self.view.show_chase(
            &self.scenes.current().simulation.comparison().chase,
            self.layout.board,
            cx,
        );
    }

    fn hud(&self, cx: &Context) -> Hud {
        let comparison = self.simulation().comparison();
        let last_catch = comparison.finished_on().filter(|_| self.visitor.is_none());
        let mut stats = vec![Stat::new("Tick", last_catch.unwrap_or(comparison.ticks))];
        if !self.is_presenting {
            stats.push(Stat::new("Every", format!("{} ms", self.session.period().as_millis())));
        }
        let (title, caption) = (self.scenes.title(), self.simulation().scene.caption.to_string());
        let help = cx.wording(HELP, TOUCH_HELP);
        Hud { title, stats, caption, banner: None, help, buttons: self.buttons() }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let marks = Overlay {
            simulation: self.simulation(),
            lesson: self.lesson.as_ref(),
            part: self.lesson.as_ref().map_or(0, |lesson| self.lesson_player.part(lesson)),
            visitor: self.visitor.as_ref(),
            view: &self.view,
        };
        marks.draw_board(canvas);
        axes::draw(canvas, self.view.projection(), &self.simulation().scene.grid, marks.subject());
        if !cx.form.is_compact() || self.shows_table {
            self.roster().draw(canvas, &self.layout);
        }
        if !cx.form.is_compact() || !self.shows_table {
            card::draw(canvas, &self.layout, &marks);
        }
    }

    fn parts(&mut self) -> Parts<'_> {
        self.session.clock = if self.is_moving() { Clock::Running } else { Clock::Waiting };
        Parts {
            session: Some(&mut self.session),
            view: Some(&mut self.view),
            drag: Drag::PaintsOrSteers,
            is_presenting: self.is_presenting,
            slide: Some(self.layout.whole),
            ..Parts::default()
        }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        let level = self.simulation().scene_to_save().level_with_settings();
        Shareable { link: Some(Link::Scene(level.clone())), level: Some(level), film: None }
    }
}
