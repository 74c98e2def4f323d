//! Watching a solution, a round or a whole run.

use super::kit::*;
use crate::board::{BoardView, Performance, SHORTEST_CUE, grouped, wait_for};
use crate::context::Context;
use crate::input::Action;
use crate::link::Link;
use crate::paint::{Align, Canvas, Font, Rect};
use crate::picture::Film;
use yellowline::controls::Cadence;
use yellowline::level::{Label, Level, Moves};
use yellowline::play::{Clock, Playback, Recording, Session, Speed, Timeline};
use yellowline::rules::{Direction, Outcome};

const MAX_FAULT_LINES: usize = 6;

pub struct Viewer {
    playback: Timeline<Playback>,
    /// How many cues came before the part that is shown.
    start: usize,
    link: Option<Link>,
    /// What a bot did wrong, if that is why the moves end.
    fault: Option<Label>,
    /// Where that is shown, below the board. It is too long for the caption.
    fault_area: Rect,
    session: Session,
    /// Where the part that is shown begins.
    opening: Playback,
    performance: Performance,
    progress_bar: Rect,
}

impl Viewer {
    pub fn new(recording: Recording) -> Self {
        let (recording, fault) = match recording {
            Recording::EndedByFault(recording, fault) => (*recording, Some(fault)),
            recording => (recording, None),
        };
        let mut session = Session::new(SHORTEST_CUE, Cadence::RUN);
        session.speed = if matches!(recording, Recording::Ending(_)) {
            Speed::SLOW_MOTION
        } else {
            Speed::NORMAL
        };
        let link = match &recording {
            Recording::Level(level, moves, timing) => {
                Some(Link::Replay(level.clone(), moves.clone(), *timing))
            }
            Recording::Run(replay) | Recording::Ending(replay) | Recording::BestMoment(replay) => {
                Some(Link::Run(replay.clone()))
            }
            Recording::Bout(..) | Recording::EndedByFault(..) => None,
        };
        let playback = Playback::load(recording);
        let opening = playback.now().clone();
        session.toggle();
        let start = playback.past().len();
        Self {
            start,
            playback,
            link,
            fault,
            fault_area: Rect::default(),
            session,
            opening,
            performance: Performance::default(),
            progress_bar: Rect::default(),
        }
    }

    /// Those of a single level. A run has none that could be played by themselves.
    fn moves(&self) -> Option<&Moves> {
        if let Some(Link::Replay(_, moves, _)) = &self.link { Some(moves) } else { None }
    }

    fn is_playing(&self) -> bool {
        self.session.clock == Clock::Running && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.playback.future().is_empty()
    }
}

impl Screen for Viewer {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        let play = if self.is_playing() { "Pause" } else { "Play" };
        let mut offers = vec![
            Offer::main(Action::Pause, play),
            Offer::arrows("Step"),
            Offer::more(Action::Step, "Step forward"),
            Offer::more(Action::Undo, "Step back"),
            Offer::main(Action::Restart, "From the start"),
            Offer::main(Action::SaveGif, "Save a GIF"),
        ];
        offers.extend(self.moves().map(|_| Offer::main(Action::CopyMoves, "Copy moves")));
        offers.extend(speed_offers());
        offers
    }

    fn controls(&self, _cx: &Context) -> Vec<Control> {
        let play = Control::pause_or("Play", self.is_playing());
        vec![
            Control::RESTART,
            Control::SLOWER,
            Control::FASTER,
            Control::REWIND,
            Control::STEP,
            play,
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pause if !self.is_over() => self.session.toggle(),
            Action::Pause | Action::Restart => {
                self.playback.back(self.playback.past().len().saturating_sub(self.start));
                self.session.clock = Clock::Running;
            }
            Action::Step | Action::Move(Direction::Right | Direction::Down) => {
                self.session.pause();
                self.tick(cx);
            }
            Action::Undo | Action::Move(Direction::Left | Direction::Up) => {
                self.session.clock = Clock::Paused;
                self.playback.back(1);
            }
            Action::CopyMoves if let Some(moves) = self.moves() => cx.copy(moves.to_string()),
            Action::Slower | Action::Faster => {
                self.session.speed = shifted(self.session.speed, action)
            }
            _ => {}
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        match self.playback.future().first() {
            Some(cue) => self.session.tick = wait_for(cue),
            None => self.session.clock = Clock::Waiting,
        }
        Some(&mut self.session)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.performance.step(&mut self.playback, cx);
    }

    fn link(&self, _cx: &Context) -> Option<Link> {
        self.link.clone().or_else(|| self.level().map(Link::Level))
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.progress_bar = area.cut_bottom(10.0).cut_bottom(4.0);
        if let Some(fault) = &self.fault {
            let lines = Font::BODY.wrap(fault.as_str(), area.width(), MAX_FAULT_LINES).len();
            self.fault_area = area.cut_bottom(lines as f32 * Font::BODY.height() + 8.0);
        }
        self.performance.show(self.playback.now(), area, cx);
    }

    fn labels(&self, _cx: &Context) -> Labels {
        let (playback, played) = (self.playback.now(), self.playback.past().len());
        let mut stats = match playback {
            Playback::Run(run) if run.replay().is_classic() => {
                vec![Stat::new("Round", run.round()), Stat::new("Lives", run.lives())]
            }
            Playback::Run(run) => {
                vec![Stat::new("Round", run.round()), Stat::new("Score", grouped(run.score()))]
            }
            Playback::Level(..) | Playback::Bout(..) => {
                vec![Stat::new(
                    "Step",
                    format!("{played} of {}", played + self.playback.future().len()),
                )]
            }
        };
        stats.push(Stat::new("Speed", self.session.speed));
        let caption = match playback.game().outcome() {
            _ if self.fault.is_some() && self.is_over() => "A bot's fault ended this level.",
            Outcome::Won => "Won.",
            Outcome::Caught => "Caught.",
            Outcome::Playing if self.is_over() => "The moves end here.",
            Outcome::Playing if self.session.clock == Clock::Paused => "Paused.",
            Outcome::Playing => "",
        };
        Labels {
            title: format!("Replay: {}", playback.level().title()),
            stats,
            caption: caption.into(),
            banner: None,
            help: "A replay plays the same moves by the same rules, so the dots are what they were.",
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        self.performance.draw(self.playback.now(), canvas);
        if let Some(fault) = self.fault.as_ref().filter(|_| self.is_over()) {
            let color = canvas.theme.text;
            canvas.paragraph(self.fault_area, Align::Centre, fault.as_str(), Font::BODY, color);
        }
        let (played, left) =
            (self.playback.past().len().saturating_sub(self.start), self.playback.future().len());
        canvas.progress(self.progress_bar, played as f32 / (played + left).max(1) as f32);
    }

    fn view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.performance.view)
    }

    /// One that is too long to save whole begins at the present step, if that is not the last.
    fn film(&self) -> Option<Film> {
        let (playback, speed) = (&self.playback, self.session.speed);
        let cues = playback.past().iter().chain(playback.future()).skip(self.start);
        let whole = Film { start: self.opening.clone(), cues: cues.copied().collect(), speed };
        Some(if whole.is_too_long() && !self.is_over() {
            Film { start: playback.now().clone(), cues: playback.future().to_vec(), speed }
        } else {
            whole
        })
    }

    fn level(&self) -> Option<Level> {
        Some(self.playback.now().level().clone())
    }
}
