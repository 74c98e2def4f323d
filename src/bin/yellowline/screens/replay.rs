//! The replay viewer: for a solution, a round, a bot's match or an arcade run.

use crate::draw::board::{MIN_EVENT_DELAY, ReplayView, delay_before, with_separators};
use crate::draw::paint::{Align, Art, Canvas, Font, Rect};
use crate::draw::picture::GifClip;
use crate::input::{self, shortcut};
use crate::screens::common::ClockAction;
use crate::store::link::Link;
use crate::ui::{
    Actions, Command, Context, Event, Hud, Screen, ScreenParts, Shareable, ShellAction, Stat,
    TouchButton,
};
use yellowline::controls::KeyRepeat;
use yellowline::level::{Label, Moves};
use yellowline::play::{Clock, Playback, Recording, Session, Speed, Timeline};
use yellowline::rules::{Direction, Outcome};

const MAX_FAULT_LINES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Clock(ClockAction),
    StepForward,
    StepBack,
    Restart,
    CopyMoves,
}

impl input::Action for Action {}

/// The screen that plays a recording, and steps forward and back through it.
pub struct ReplayViewer {
    playback: Timeline<Playback>,
    /// How many events came before the part that is shown.
    skipped_events: usize,
    /// The link to this replay. It is `None` for a match against a predator bot, which no link can
    /// carry.
    link: Option<Link>,
    /// What a bot did wrong, if that is why the moves end.
    fault: Option<Label>,
    /// Where the fault is shown, below the board. It is too long for the caption.
    fault_area: Rect,
    session: Session,
    /// The state at the beginning of the part that is shown.
    start_state: Playback,
    view: ReplayView,
    progress_bar: Rect,
}

impl ReplayViewer {
    pub fn new(recording: Recording) -> Self {
        let (recording, fault) = match recording {
            Recording::EndedByFault(recording, fault) => (*recording, Some(fault)),
            recording => (recording, None),
        };
        let mut session = Session::new(MIN_EVENT_DELAY, KeyRepeat::RUN);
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
        let start_state = playback.now().clone();
        session.toggle();
        let skipped_events = playback.past().len();
        Self {
            skipped_events,
            playback,
            link,
            fault,
            fault_area: Rect::default(),
            session,
            start_state,
            view: ReplayView::default(),
            progress_bar: Rect::default(),
        }
    }

    /// The moves, if this is a replay of a single level. A run's moves make no sense on their own.
    fn moves(&self) -> Option<&Moves> {
        if let Some(Link::Replay(_, moves, _)) = &self.link { Some(moves) } else { None }
    }

    fn is_playing(&self) -> bool {
        self.session.clock == Clock::Running && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.playback.future().is_empty()
    }

    /// The replay to save as a GIF. One that is too long for that starts at the present step.
    fn gif_clip(&self) -> GifClip {
        let (playback, speed) = (&self.playback, self.session.speed);
        let steps = playback.past().iter().chain(playback.future()).skip(self.skipped_events);
        let whole =
            GifClip { start: self.start_state.clone(), steps: steps.copied().collect(), speed };
        if whole.is_too_long() && !self.is_over() {
            GifClip { start: playback.now().clone(), steps: playback.future().to_vec(), speed }
        } else {
            whole
        }
    }

    fn title(&self) -> String {
        let level = self.playback.now().level().title();
        match &self.link {
            Some(Link::Run(replay))
                if let Some(speed) = replay.speed()
                    && speed != Speed::NORMAL =>
            {
                format!("Replay: {level}, played at {speed}")
            }
            _ => format!("Replay: {level}"),
        }
    }
}

impl Actions for ReplayViewer {
    type Action = Action;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        let play = if self.is_playing() { "Pause" } else { "Play" };
        let mut commands = vec![
            Command::footer(Action::Clock(ClockAction::Pause), shortcut::PAUSE, play),
            Command::arrows("Step"),
            Command::menu(Action::StepForward, shortcut::WAIT, "Step forward"),
            Command::menu(Action::StepBack, shortcut::UNDO, "Step back"),
            Command::footer(Action::Restart, shortcut::RESTART, "From the start"),
            Command::footer(ShellAction::SaveGif, shortcut::SAVE_GIF, "Save a GIF"),
        ];
        if self.moves().is_some() {
            commands.push(Command::footer(Action::CopyMoves, shortcut::COPY_RESULT, "Copy moves"));
        }
        commands.extend(ClockAction::speed_commands(Action::Clock));
        commands
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Clock(ClockAction::Pause) if !self.is_over() => self.session.toggle(),
            Action::Clock(ClockAction::Pause) | Action::Restart => {
                self.playback.back(self.playback.past().len().saturating_sub(self.skipped_events));
                self.session.clock = Clock::Running;
            }
            Action::Clock(ClockAction::ChangeSpeed(steps)) => {
                self.session.speed = self.session.speed.shifted(steps)
            }
            Action::StepForward => {
                self.session.pause();
                self.view.step(&mut self.playback, cx);
            }
            Action::StepBack => {
                self.session.clock = Clock::Paused;
                self.playback.back(1);
            }
            Action::CopyMoves => {
                if let Some(moves) = self.moves() {
                    cx.copy(moves.to_string());
                }
            }
        }
    }
}

impl Screen for ReplayViewer {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(Direction::Right | Direction::Down) => self.act(Action::StepForward, cx),
            Event::Move(Direction::Left | Direction::Up) => self.act(Action::StepBack, cx),
            Event::Tick => self.view.step(&mut self.playback, cx),
            _ => {}
        }
    }

    fn update(&mut self, mut area: Rect, cx: &mut Context) {
        self.progress_bar = area.cut_bottom(10.0).cut_bottom(4.0);
        if let Some(fault) = &self.fault {
            let lines = Font::BODY.wrap(fault.as_str(), area.width(), MAX_FAULT_LINES).len();
            self.fault_area = area.cut_bottom(lines as f32 * Font::BODY.height() + 8.0);
        }
        self.view.show(self.playback.now(), area, cx);
    }

    fn hud(&self, _cx: &Context) -> Hud {
        let (playback, played) = (self.playback.now(), self.playback.past().len());
        let mut stats = match playback {
            Playback::Run(run) if run.replay().is_classic() => {
                vec![Stat::new("Round", run.round()), Stat::new("Lives", run.lives())]
            }
            Playback::Run(run) => {
                vec![
                    Stat::new("Round", run.round()),
                    Stat::new("Score", with_separators(run.score())),
                ]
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
        let [slower, faster] = ClockAction::speed_buttons(Action::Clock);
        Hud {
            title: self.title(),
            stats,
            caption: caption.into(),
            banner: None,
            help: "A replay plays the same moves by the same rules, so the dots are what they were.",
            buttons: vec![
                TouchButton::restart(Action::Restart),
                slower,
                faster,
                TouchButton::new(Action::StepBack, Art::StepBack, "Rewind"),
                TouchButton::new(Action::StepForward, Art::StepOn, "Step"),
                TouchButton::pause_or(Action::Clock(ClockAction::Pause), "Play", self.is_playing()),
            ],
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        self.view.draw(self.playback.now(), canvas);
        if let Some(fault) = self.fault.as_ref().filter(|_| self.is_over()) {
            let color = canvas.theme.text;
            canvas.paragraph(self.fault_area, Align::Centre, fault.as_str(), Font::BODY, color);
        }
        let (played, left) = (
            self.playback.past().len().saturating_sub(self.skipped_events),
            self.playback.future().len(),
        );
        canvas.progress(self.progress_bar, played as f32 / (played + left).max(1) as f32);
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        // The session times one event after another, and each has a delay of its own.
        match self.playback.future().first() {
            Some(step) => self.session.tick = delay_before(step),
            None => self.session.clock = Clock::Waiting,
        }
        let (session, view) = (Some(&mut self.session), Some(&mut self.view.board_view));
        ScreenParts { session, view, ..ScreenParts::default() }
    }

    fn share(&self, _cx: &Context) -> Shareable {
        let board = Shareable::level(self.playback.now().level());
        Shareable {
            link: self.link.clone().or(board.link),
            gif_clip: Some(self.gif_clip()),
            ..board
        }
    }
}
