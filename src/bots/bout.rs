//! One level, played out between bots.

use super::{Fault, Order, PredatorBot, PreyBot, Role, Situation, plans_in};
use crate::level::Moves;
use crate::rules::{Event, Game, Happening, Outcome, Pos, Refusal, Setup, Stop, Timing};

/// The plans that a prey is given hold about this many tiles at most.
const MOST_PLANNED: usize = 20_000;

/// All that happened on one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// How it ended.
    pub finish: Finish,
    /// The prey's turns, without those that were refused.
    pub moves: Moves,
    /// What a predator bot ordered on each tick. Empty with the built-in predators.
    pub orders: Vec<Vec<Order>>,
    /// The first [`Bout::MOST_FOULS`] moves and steps that the rules refused.
    pub fouls: Vec<Foul>,
    /// How many they refused in all.
    pub foul_count: usize,
}

/// How a bout ended.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Finish {
    /// The prey won.
    Won,
    /// The prey was caught.
    Caught,
    /// The prey was asked as often as is allowed.
    OutOfTurns,
    /// A bot gave no answer that could be used.
    Fault(Role, Fault),
}

/// A move or a step that the rules refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foul {
    /// Counted from 1.
    pub turn: usize,
    /// What was refused, and why.
    pub offence: Offence,
}

/// What the rules refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// The prey's move. It is asked again.
    Move(Event, Refusal),
    /// A predator's step. It stays.
    Step {
        /// Where it stood.
        from: Pos,
        /// Where it was sent.
        to: Pos,
        /// [`Stop::Wall`] or [`Stop::TooFar`].
        why: Stop,
    },
}

impl Bout {
    /// More fouls than this are only counted.
    pub const MOST_FOULS: usize = 100;

    /// Plays `setup` turn by turn, with the built-in predators unless there is a bot for them.
    /// The prey is asked at most `most_turns` times, refused moves included.
    pub fn play(
        setup: &Setup,
        prey: &mut dyn PreyBot,
        predators: Option<&mut dyn PredatorBot>,
        most_turns: usize,
    ) -> Self {
        let bout = Self {
            finish: Finish::OutOfTurns,
            moves: Moves::default(),
            orders: Vec::new(),
            fouls: Vec::new(),
            foul_count: 0,
        };
        let mut referee = Referee { game: Game::new(setup), bout, refusal: None, predators };
        for _ in 0..most_turns {
            referee.bout.finish = match referee.ask(prey).map(|()| referee.game.outcome()) {
                Ok(Outcome::Playing) => continue,
                Ok(Outcome::Won) => Finish::Won,
                Ok(Outcome::Caught) => Finish::Caught,
                Err(fault) => fault,
            };
            break;
        }
        referee.bout
    }

    fn note(&mut self, turn: usize, offence: Offence) {
        self.foul_count += 1;
        self.fouls.extend((self.foul_count <= Self::MOST_FOULS).then_some(Foul { turn, offence }));
    }
}

struct Referee<'a> {
    game: Game,
    bout: Bout,
    refusal: Option<Refusal>,
    predators: Option<&'a mut dyn PredatorBot>,
}

impl Referee<'_> {
    /// Asks the prey once, and plays the turn unless it is refused.
    fn ask(&mut self, prey: &mut dyn PreyBot) -> Result<(), Finish> {
        let Self { game, bout, refusal, predators } = self;
        let (turn, last_move) = (bout.moves.0.len() + 1, bout.moves.0.last().copied());
        let plans = match predators {
            Some(_) => plans_in(bout.orders.last().map_or(&[], Vec::as_slice), game.board()),
            None => game.plans(MOST_PLANNED),
        };
        let situation = Situation { turn, board: game.board(), last_move, refusal: *refusal };
        let event =
            prey.turn(&situation, game, &plans).map_err(|it| Finish::Fault(Role::Prey, it))?;
        *refusal = match (&predators, event) {
            (None, _) => game.observe(event, Timing::Turns, |_| {}).err(),
            (Some(_), Event::Move(_)) => game.observe(event, Timing::RealTime, |_| {}).err(),
            (Some(_), Event::Tick) => None,
        };
        if let Some(refusal) = *refusal {
            bout.note(turn, Offence::Move(event, refusal));
            return Ok(());
        }
        bout.moves.0.push(event);
        self.ask_predators(turn, event).map_err(|it| Finish::Fault(Role::Predator, it))
    }

    fn ask_predators(&mut self, turn: usize, event: Event) -> Result<(), Fault> {
        let Self { game, bout, predators, .. } = self;
        let (board, count) = (game.board(), game.board().predators().len());
        let Some(bot) =
            predators.as_mut().filter(|_| game.outcome() == Outcome::Playing && count > 0)
        else {
            return Ok(());
        };
        let orders =
            bot.orders(&Situation { turn, board, last_move: Some(event), refusal: None })?;
        if !orders.iter().map(|it| it.id).eq(board.predators().iter().map(|it| it.id())) {
            return Err(Fault(format!(
                "it must order each of the {count} predators, in their order"
            )));
        }
        let steps = Vec::from_iter(orders.iter().map(|order| order.step));
        for (happening, &to) in
            game.tick_with(&steps).into_iter().flat_map(|it| it.happenings).zip(&steps)
        {
            if let Happening::Stopped { at, why: why @ (Stop::Wall | Stop::TooFar), .. } = happening
            {
                bout.note(turn, Offence::Step { from: at, to, why });
            }
        }
        bout.orders.push(orders);
        Ok(())
    }
}
