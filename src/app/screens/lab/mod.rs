//! The lab: several chases side by side, and the line's arithmetic step by step.

mod hands_on;
mod overlay;
mod panel;

use super::real_time::{Clock, shifted, speed_offers};
use crate::app::board::{BoardView, Dots};
use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::paint::{Canvas, Rect};
use crate::app::screen::{Labels, Offer, Pace, Pointing, Screen, Stat, Ticking};
use crate::lab::{Exhibit, Experiment, Runner, Scene};
use crate::store::Speed;
use crate::timeline::Timeline;
use hands_on::Grip;
use yellowline::controls::Cadence;
use yellowline::level::Level;
use yellowline::rules::{Board, Event, Kind, Outcome, Pos};

const HELP: &str = "Drag the prey or the predators' start. Drag on the floor to build walls, and on a \
    wall to clear them. Point at a step of the line to see its arithmetic.";

/// How many moves and ticks can be stepped back.
const HISTORY: usize = 2000;

/// At pixel scale the prey must be faster than this many tiles a tick to get away.
const PIXEL_STRIDE: u32 = 3;

pub struct Lab {
    /// The scenes as they open. A level from the command line comes first.
    scenes: Vec<Scene>,
    number: usize,
    /// The scene as the player has changed it.
    scene: Scene,
    timeline: Timeline<Experiment>,
    clock: Clock,
    /// Whether the last tick changed nothing, so that more would not either.
    at_rest: bool,
    speed: Speed,
    hovered: Option<Pos>,
    /// Where the prey is heading, at pixel scale.
    lure: Option<Pos>,
    grip: Option<Grip>,
    view: BoardView,
    panel: Rect,
}

impl Lab {
    pub fn new(level: Option<&Level>) -> Self {
        let built_in = Scene::BUILT_IN.map(|make| make());
        Self::showing(level.map(Scene::of).into_iter().chain(built_in).collect(), 0, Speed::NORMAL)
    }

    fn showing(scenes: Vec<Scene>, number: usize, speed: Speed) -> Self {
        let scene = scenes[number].clone();
        Self {
            timeline: Timeline::new(Experiment::new(&scene), Vec::new()),
            scenes,
            number,
            scene,
            clock: Clock::Waiting,
            at_rest: false,
            speed,
            hovered: None,
            lure: None,
            grip: None,
            view: BoardView::default(),
            panel: Rect::default(),
        }
    }

    fn board(&self) -> &Board {
        self.timeline.now().chase.board()
    }

    fn turn_scene(&mut self, forward: bool) {
        let count = self.scenes.len();
        let number = (self.number + if forward { 1 } else { count - 1 }) % count;
        *self = Self::showing(std::mem::take(&mut self.scenes), number, self.speed);
    }

    /// Starts the scene over, as it now is.
    fn restart(&mut self) {
        self.timeline = Timeline::new(Experiment::new(&self.scene), Vec::new());
        (self.clock, self.at_rest, self.lure) = Default::default();
    }

    fn apply(&mut self, event: Event, cx: &mut Context) {
        let catches =
            |lab: &Self| lab.timeline.now().traces.iter().flat_map(|it| it.caught_on).count();
        let catches_before = catches(self);
        let mut result = self.timeline.push(event);
        self.timeline.keep_last(HISTORY);
        // A predator that keeps up with a runner catches it on every tick. Only the first shows.
        if let Ok(report) = &mut result
            && catches(self) <= catches_before
        {
            report.outcome = Outcome::Playing;
        }
        self.view.react(event, &result, self.timeline.now().chase.board(), cx);
        if let Ok(report) = result {
            self.at_rest = event == Event::Tick && !report.predators_moved;
        }
    }

    fn step_back(&mut self) {
        // The moves that led up to the last tick go back with it.
        let past = self.timeline.past();
        let before = past.split_last().map_or(past, |(_, before)| before);
        let moves = before.iter().rev().take_while(|&&event| event != Event::Tick).count();
        self.timeline.back(1 + moves);
        (self.clock, self.at_rest, self.lure) = (Clock::Paused, false, None);
    }

    /// A move starts a scene that is waiting. A pause holds, so that the new aim can be studied.
    fn wake(&mut self) {
        if self.clock == Clock::Waiting {
            self.clock = Clock::Running;
        }
    }

    fn is_moving(&self) -> bool {
        let prey_runs = self.scene.runner != Runner::Still || self.lure.is_some();
        self.clock == Clock::Running && (prey_runs || !self.at_rest)
    }
}

impl Screen for Lab {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let runner = match self.scene.runner {
            Runner::Still => "Prey: by keys",
            Runner::Across => "Prey: across",
            Runner::Laps => "Prey: laps",
        };
        let mut offers = vec![
            Offer::main(Action::Pause, if self.is_moving() { "Pause" } else { "Run" }),
            Offer::main(Action::Step, "Step"),
            Offer::main(Action::Undo, "Back"),
            Offer::main(Action::Next, "Next scene"),
            Offer::main(Action::Restart, "Restart"),
            Offer::main(Action::Runner, runner),
        ];
        offers.extend(speed_offers());
        offers.extend([
            Offer::arrows("Move the prey"),
            Offer::more(Action::Previous, "Previous scene"),
            Offer::more(Action::Swap, "Swap prey and start"),
            Offer::more(Action::Paint, "Wall ahead on or off"),
        ]);
        let switch =
            |(index, kind)| Offer::more(Action::Number(index), format!("{kind:?} on or off"));
        offers.extend(Kind::ALL.into_iter().enumerate().map(switch));
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => {
                self.lure = None;
                self.apply(Event::Move(direction), cx);
                self.wake();
            }
            Action::Pause if self.is_moving() => self.clock = Clock::Paused,
            Action::Pause => {
                if self.at_rest && self.scene.runner == Runner::Still {
                    self.restart();
                }
                self.clock = Clock::Running;
            }
            Action::Step => {
                self.clock = Clock::Paused;
                self.tick(cx);
            }
            Action::Undo => self.step_back(),
            Action::Restart => self.restart(),
            Action::Next | Action::Previous => self.turn_scene(action == Action::Next),
            Action::Slower | Action::Faster => self.speed = shifted(self.speed, action),
            Action::Runner => self.scene.runner = self.scene.runner.next(),
            Action::Swap => self.swap_ends(),
            Action::Paint => self.toggle_wall_ahead(),
            Action::Number(index) => {
                Kind::ALL.get(index).into_iter().for_each(|&kind| self.switch(kind))
            }
            _ => {}
        }
    }

    fn point(&mut self, pointing: Pointing, _cx: &mut Context) {
        self.handle(pointing);
    }

    fn pace(&self, cx: &Context) -> Pace {
        let tick = self.speed.scale(self.scene.tick);
        let mut cadence = cx.store.settings.cadence(self.speed);
        if self.scene.exhibit == Exhibit::Pixels {
            cadence = Cadence { interval: tick / PIXEL_STRIDE, ..cadence };
        }
        Pace {
            cadence,
            ticking: if self.is_moving() { Ticking::Every(tick) } else { Ticking::Off },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Experiment { chase, heading, .. } = self.timeline.now();
        // These moves are not the player's, so they make no footsteps.
        match self.scene.runner.steer(chase.board(), *heading) {
            Some(direction) => _ = self.timeline.push(Event::Move(direction)),
            None => self.follow_lure(),
        }
        if !self.at_rest || self.timeline.past().last() != Some(&Event::Tick) {
            self.apply(Event::Tick, cx);
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        if self.is_moving() {
            self.clock = Clock::Paused;
        }
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.panel = area.cut_right(if area.width() < 900.0 { 284.0 } else { 340.0 });
        area.cut_right(8.0);
        self.view.dots = if self.scene.kinds.len() > 1 { Dots::Shaped } else { Dots::Round };
        self.view.show_chase(&self.timeline.now().chase, area, cx);
    }

    fn labels(&self, _cx: &Context) -> Labels {
        let tick = self.speed.scale(self.scene.tick).as_millis();
        let last_catch = self.timeline.now().finished_on();
        Labels {
            title: format!("{} of {}: {}", self.number + 1, self.scenes.len(), self.scene.name),
            stats: vec![
                Stat::new("Tick", last_catch.unwrap_or(self.timeline.now().ticks)),
                Stat::new("Every", format!("{tick} ms")),
            ],
            caption: self.scene.caption.into(),
            banner: None,
            help: HELP,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _cx: &Context) {
        let experiment = self.timeline.now();
        let inspection = experiment.inspect(self.hovered);
        let lines = experiment.lines().collect();
        let marks = overlay::Marks { scene: &self.scene, experiment, inspection, lines };
        marks.draw_board(canvas, &self.view);
        panel::draw(canvas, self.panel, &marks, &self.view);
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.scene.level())
    }
}
