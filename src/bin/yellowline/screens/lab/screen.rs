//! The Lab's screen: its state, its clock and its pointer.

use super::action::Action;
use super::drag_target::DragTarget;
use super::layout::LabLayout;
use super::open_scenes::OpenScenes;
use super::overlay::Overlay;
use super::stats_table::StatsTable;
use super::student_bot::StudentBot;
use super::{axes, explanation_panel, files};
use crate::draw::board::{Biome, BoardView};
use crate::draw::paint::{Art, Canvas, Rect};
use crate::platform::BotCommand;
use crate::screens::common::ClockAction;
use crate::store::SceneWithFile;
use crate::store::link::Link;
use crate::ui::{
    BoardPointer, Context, Drag, Event, Hud, Screen, ScreenParts, Shareable, Stat, TouchButton,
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

/// The screen that runs the open scenes, and explains one predator's steps.
pub struct Lab {
    pub(super) scenes: OpenScenes,
    pub(super) lesson_player: LessonPlayer,
    /// The lesson as of the last update.
    lesson: Option<Lesson>,
    pub(super) bot: Option<StudentBot>,
    pub(super) session: Session,
    /// Whether the user wants the clock to run. While it is `None`, the first move starts the
    /// clock. After a pause a move does not, so that the new aim can be studied.
    pub(super) wants_to_run: Option<bool>,
    pub(super) is_presenting: bool,
    /// Whether a phone shows the table in place of the explanation.
    pub(super) shows_table: bool,
    pub(super) hovered: Option<Pos>,
    drag_target: Option<DragTarget>,
    view: BoardView,
    layout: LabLayout,
}

impl Lab {
    pub fn new(scenes: Vec<SceneWithFile>, predator: Option<BotCommand>, cx: &mut Context) -> Self {
        if scenes.is_empty() && !cx.store.scene_drafts.is_empty() {
            cx.inform("The scenes that you left unsaved are under Open a scene, in the menu.");
        }
        let scenes = OpenScenes::new(scenes, predator.is_some());
        let bot = predator.map(|command| StudentBot::new(command, &scenes.current().simulation));
        let mut lab = Self {
            scenes,
            lesson_player: LessonPlayer::default(),
            lesson: None,
            bot,
            session: Session::new(Duration::ZERO, KeyRepeat::RUN),
            wants_to_run: None,
            is_presenting: false,
            shows_table: false,
            hovered: None,
            drag_target: None,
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

    /// The kind that the explanation is about, or `None` if it is about the student's bot.
    pub(super) fn explained(&self) -> Option<Kind> {
        let is_bot_explained = self.bot.as_ref().is_some_and(|it| it.is_explained);
        self.simulation().scene.explained.filter(|_| !is_bot_explained)
    }

    pub(super) fn make_lesson(&mut self) -> Option<Lesson> {
        self.explained().and_then(|_| {
            self.lesson_player.lesson(&self.scenes.current().simulation, self.hovered)
        })
    }

    /// Whether the clock is running, which it stops doing once no tick would change anything.
    pub(super) fn is_running(&self) -> bool {
        self.wants_to_run == Some(true) && !self.simulation().is_settled()
    }

    /// Starts the view, the clock and the lesson afresh for the current scene.
    pub(super) fn enter_scene(&mut self) {
        self.view = BoardView::new(Biome::nth(self.scenes.index()));
        self.session.tick = self.simulation().scene.tick.duration();
        self.wants_to_run = None;
        self.hovered = None;
        self.drag_target = None;
        self.start_lesson();
    }

    /// Shows the lesson from its start: a search plays by itself, and any other is shown whole.
    pub(super) fn start_lesson(&mut self) {
        if self.make_lesson().is_some_and(|lesson| lesson.is_search()) {
            self.lesson_player.play();
        } else {
            self.lesson_player.show_all();
        }
    }

    pub(super) fn play(&mut self, event: rules::Event, cx: &mut Context) {
        let result = self.simulation_mut().play(event);
        self.view.react(event, &result, cx);
        self.lesson_player.show_all();
        self.update_bot(cx);
    }

    /// Lets the student's bot catch up, and pauses the clock if it has just failed.
    fn update_bot(&mut self, cx: &mut Context) {
        let simulation = &mut self.scenes.current_mut().simulation;
        if self.bot.as_mut().is_some_and(|bot| bot.follow(simulation, cx)) {
            self.wants_to_run = Some(false);
        }
    }

    fn table(&self) -> StatsTable<'_> {
        StatsTable {
            simulation: self.simulation(),
            explained: self.explained(),
            bot: self.bot.as_ref(),
        }
    }

    /// Builds or clears walls, except under the student's predator.
    pub(super) fn set_walls(&mut self, tiles: impl IntoIterator<Item = Pos>, build: bool) {
        let predator = self.bot.as_ref().map(|bot| bot.predator.at());
        self.simulation_mut()
            .set_walls(tiles.into_iter().filter(|&it| Some(it) != predator), build);
    }

    fn handle_pointer(&mut self, pointer: BoardPointer, is_touch_input: bool) {
        let grid = &self.simulation().scene.grid;
        match (pointer, self.drag_target) {
            (BoardPointer::Hover(tile), _) => {
                let is_on_board = tile.is_some_and(|it| grid.contains(it));
                if self.simulation().scene.view_mode == ViewMode::Pixels && is_on_board {
                    self.simulation_mut().pointer_target = tile;
                    self.wants_to_run.get_or_insert(true);
                }
                self.hovered = tile;
            }
            (BoardPointer::Press(tile, button), _) => {
                let target = DragTarget::at(
                    tile,
                    button,
                    self.simulation(),
                    self.view.projection(),
                    is_touch_input,
                );
                self.hovered = None;
                self.drag_target = Some(target);
                if let DragTarget::Walls { build } = target {
                    self.set_walls([tile], build);
                }
            }
            (BoardPointer::Drag { from, to }, Some(DragTarget::Walls { build })) => {
                self.set_walls(Line::new(from, to), build)
            }
            (BoardPointer::Drag { to, .. }, Some(DragTarget::Prey)) => {
                let to = grid.clamp(to);
                if self.simulation_mut().move_piece(None, to) {
                    self.wants_to_run = None;
                }
            }
            (BoardPointer::Drag { to, .. }, Some(DragTarget::Start(start))) => {
                let to = grid.clamp(to);
                if self.simulation_mut().move_piece(Some(start), to) {
                    self.drag_target = Some(DragTarget::Start(to));
                    self.wants_to_run = None;
                }
            }
            _ => self.drag_target = None,
        }
    }

    fn buttons(&self) -> Vec<TouchButton> {
        vec![
            match self.shows_table {
                true => TouchButton::new(Action::SwitchPanel, Art::Bulb, "Why"),
                false => TouchButton::new(Action::SwitchPanel, Art::Table, "Table"),
            },
            TouchButton::new(Action::StepScene(1), Art::Rightward, "Scene"),
            TouchButton::restart(Action::Restart),
            TouchButton::new(Action::StepBack, Art::StepBack, "Rewind"),
            TouchButton::new(Action::StepForward, Art::StepOn, "Step"),
            TouchButton::pause_or(Action::Clock(ClockAction::Pause), "Run", self.is_running()),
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
                self.update_bot(cx);
                // Our predators wait for a student's slow program, so that it is never seen behind.
                if self.is_running() && !self.bot.as_ref().is_some_and(StudentBot::is_thinking) {
                    self.play(rules::Event::Tick, cx);
                }
            }
            Event::Pointer(pointer) => self.handle_pointer(pointer, cx.is_touch_input),
            Event::Suspended if self.is_running() => self.wants_to_run = Some(false),
            Event::Resumed { .. } => self.scenes.reload_files(&*cx.platform.files()),
            Event::AddScenes(added) => {
                files::receive(added, &mut self.scenes, cx);
                self.enter_scene();
            }
            _ => {}
        }
    }

    fn autosave(&mut self, cx: &mut Context) {
        let count = self.scenes.count();
        self.scenes.autosave(&mut cx.store.scene_drafts);
        if self.scenes.count() < count {
            self.enter_scene();
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.update_bot(cx);
        self.session.tick = self.simulation().scene.tick.duration();
        self.session.key_repeat = cx.store.settings.key_repeat();
        if self.simulation().scene.view_mode == ViewMode::Pixels {
            self.session.key_repeat.interval = self.session.tick / Simulation::TILES_PER_TICK;
        }
        self.lesson = self.make_lesson();
        let elapsed =
            if cx.store.settings.reduced_motion { LessonPlayer::MAX_PLAY_TIME } else { cx.elapsed };
        cx.needs_frame |= self.lesson_player.advance(elapsed, self.lesson.as_ref());
        self.layout = LabLayout::new(
            area,
            cx.form_factor,
            self.table().lines(),
            &self.simulation().scene.grid,
        );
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
        let last_catch = comparison.finished_on().filter(|_| self.bot.is_none());
        let mut stats = vec![Stat::new("Tick", last_catch.unwrap_or(comparison.ticks))];
        if !self.is_presenting {
            stats.push(Stat::new("Every", format!("{} ms", self.session.period().as_millis())));
        }
        let (title, caption) = (self.scenes.title(), self.simulation().scene.caption.to_string());
        let help = cx.wording(HELP, TOUCH_HELP);
        Hud { title, stats, caption, banner: None, help, buttons: self.buttons() }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let overlay = Overlay {
            simulation: self.simulation(),
            lesson: self.lesson.as_ref(),
            part: self.lesson.as_ref().map_or(0, |lesson| self.lesson_player.part(lesson)),
            bot: self.bot.as_ref(),
            view: &self.view,
        };
        overlay.draw_board(canvas);
        axes::draw(
            canvas,
            self.view.projection(),
            &self.simulation().scene.grid,
            overlay.subject(),
        );
        if !cx.form_factor.is_compact() || self.shows_table {
            self.table().draw(canvas, &self.layout);
        }
        if !cx.form_factor.is_compact() || !self.shows_table {
            explanation_panel::draw(canvas, &self.layout, &overlay);
        }
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        self.session.clock = if self.is_running() { Clock::Running } else { Clock::Waiting };
        ScreenParts {
            session: Some(&mut self.session),
            view: Some(&mut self.view),
            drag: Drag::PaintsOrSteers,
            is_presenting: self.is_presenting,
            picture_area: Some(self.layout.whole),
            ..ScreenParts::default()
        }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        let level = self.simulation().scene_to_save().level_with_settings();
        Shareable { link: Some(Link::Scene(level.clone())), level: Some(level), gif_clip: None }
    }
}
