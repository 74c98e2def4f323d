//! The lab: several chases side by side, and the line's arithmetic step by step.

mod grip;
mod overlay;
mod panel;

use crate::board::{BoardView, Setting};
use crate::context::Context;
use crate::input::Action;
use crate::paint::{Canvas, Rect};
use crate::screens::kit::*;
use grip::Grip;
use yellowline::controls::Cadence;
use yellowline::lab::{Bench, Exhibit, Runner, Scene};
use yellowline::level::Level;
use yellowline::play::{Clock, Session, Speed};
use yellowline::rules::{Event, Kind, Line, Pos};

const HELP: &str = "Drag the prey or the predators' start. Drag on the floor to build walls, and on a \
    wall to clear them. Point at a step of the line to see its arithmetic.";

pub struct Lab {
    /// The scenes as they open. A level from the command line comes first.
    scenes: Vec<Scene>,
    number: usize,
    bench: Bench,
    session: Session,
    /// Whether the player lets it run. Until they say, the first move starts it; a pause then
    /// holds, so that a new aim can be studied.
    is_on: Option<bool>,
    hovered: Option<Pos>,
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
        let bench = Bench::new(scenes[number].clone());
        let mut session = Session::new(bench.scene.tick, Cadence::RUN);
        session.speed = speed;
        let (is_on, hovered, grip, panel) = Default::default();
        let view = BoardView::new(Setting::DIAGRAM);
        Self { scenes, number, bench, session, is_on, hovered, grip, view, panel }
    }

    fn apply(&mut self, event: Event, cx: &Context) {
        self.view.react(event, &self.bench.play(event), cx);
    }

    fn is_moving(&self) -> bool {
        self.is_on == Some(true) && !self.bench.is_settled()
    }
}

impl Screen for Lab {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let runner = match self.bench.scene.runner {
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
            Action::Move(direction) => self.apply(Event::Move(direction), cx),
            Action::Step => self.tick(cx),
            Action::Undo => self.bench.step_back(),
            Action::Restart => self.bench.restart(),
            Action::Pause if self.bench.is_settled() => self.bench.restart(),
            Action::Next | Action::Previous => {
                let count = self.scenes.len();
                let number =
                    (self.number + if action == Action::Next { 1 } else { count - 1 }) % count;
                *self = Self::showing(std::mem::take(&mut self.scenes), number, self.session.speed);
            }
            Action::Slower | Action::Faster => {
                self.session.speed = shifted(self.session.speed, action)
            }
            Action::Runner => self.bench.change_runner(),
            Action::Swap => self.bench.swap_ends(),
            Action::Paint => self.bench.toggle_wall_ahead(),
            Action::Number(index) if index < Kind::ALL.len() => self.bench.switch(Kind::ALL[index]),
            _ => {}
        }
        self.is_on = match action {
            Action::Move(_) => self.is_on.or(Some(true)),
            Action::Pause => Some(self.session.clock != Clock::Running),
            Action::Step | Action::Undo => Some(false),
            Action::Restart | Action::Swap | Action::Number(_) => None,
            _ => self.is_on,
        };
    }

    fn point(&mut self, pointing: Pointing, _cx: &mut Context) {
        let grid = &self.bench.scene.grid;
        match (pointing, self.grip) {
            (Pointing::Hover(tile), _) => {
                self.hovered = tile;
                if self.bench.scene.exhibit == Exhibit::Pixels
                    && tile.is_some_and(|it| grid.contains(it))
                {
                    (self.bench.lure, self.is_on) = (tile, self.is_on.or(Some(true)));
                }
            }
            (Pointing::Press(tile, button), _) => {
                let grip = Grip::at(tile, button, &self.bench, self.view.projection());
                if let Grip::Walls { build } = *self.grip.insert(grip) {
                    self.bench.set_walls([tile], build);
                }
            }
            (Pointing::Drag { from, to }, Some(Grip::Walls { build })) => {
                self.bench.set_walls(Line::new(from, to), build)
            }
            (Pointing::Drag { to, .. }, Some(Grip::End(start))) => {
                self.bench.carry(start, grid.clamp(to));
                self.is_on = None;
            }
            _ => self.grip = None,
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.session.clock = if self.is_moving() { Clock::Running } else { Clock::Waiting };
        Some(&mut self.session)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.apply(Event::Tick, cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        if self.is_moving() {
            self.is_on = Some(false);
        }
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.panel = area.cut_right(if area.width() < 900.0 { 284.0 } else { 340.0 });
        area.cut_right(8.0);
        self.session.cadence = cx.store.settings.cadence();
        if self.bench.scene.exhibit == Exhibit::Pixels {
            self.session.cadence.interval = self.session.tick / Bench::STRIDE;
        }
        self.view.show_chase(&self.bench.experiment().chase, area, cx);
    }

    fn labels(&self, _cx: &Context) -> Labels {
        let tick = self.session.period().as_millis();
        let last_catch = self.bench.experiment().finished_on();
        Labels {
            title: format!(
                "{} of {}: {}",
                self.number + 1,
                self.scenes.len(),
                self.bench.scene.name
            ),
            stats: vec![
                Stat::new("Tick", last_catch.unwrap_or(self.bench.experiment().ticks)),
                Stat::new("Every", format!("{tick} ms")),
            ],
            caption: self.bench.scene.caption.into(),
            banner: None,
            help: HELP,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        let experiment = self.bench.experiment();
        let inspection = experiment.inspect(self.hovered, self.bench.prey_runs());
        let lines = experiment.lines().collect();
        let marks = overlay::Marks { scene: &self.bench.scene, experiment, inspection, lines };
        marks.draw_board(canvas, &self.view);
        panel::draw(canvas, self.panel, &marks, &self.view);
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }

    fn level(&self) -> Option<Level> {
        Some(self.bench.scene.level())
    }
}
