//! Plays one level between bots, and records the result.

use super::{Fault, Order, PredatorBot, PreyBot, Role, Situation, plans_from_orders};
use crate::level::Moves;
use crate::rules::{Event, Game, Happening, Outcome, Pos, Refusal, Setup, Stop, Timing};

/// About the most tiles in all the plans that a prey is shown on one turn.
const MAX_PLAN_TILES: usize = 20_000;

/// One level of a match: how it ended, and everything that the bots did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    /// How it ended.
    pub finish: Finish,
    /// The prey's turns, without those that were refused.
    pub moves: Moves,
    /// What a predator bot ordered on each tick. It is empty with the built-in predators, and after
    /// [`Bout::play_without_orders`].
    pub orders: Vec<Vec<Order>>,
    /// The first [`Bout::MAX_REFUSED`] moves and steps that the rules refused.
    pub refused: Vec<RefusedTurn>,
    /// How many moves and steps the rules refused in all.
    pub refusal_count: usize,
}

/// How a bout ended.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Finish {
    /// The prey won.
    Won,
    /// The prey was caught.
    Caught,
    /// The limit on turns was reached.
    OutOfTurns,
    /// A bot gave no answer that could be used.
    Fault(Role, Fault),
}

/// A move or a step that the rules refused, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefusedTurn {
    /// The turn, counted from 1.
    pub turn: usize,
    /// What was refused, and why.
    pub action: RefusedAction,
}

/// What a bot tried that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusedAction {
    /// A move of the prey, which is then asked again.
    Move(Event, Refusal),
    /// A step of a predator, which then stays where it is.
    Step {
        /// Where the predator stood.
        from: Pos,
        /// Where it was sent.
        to: Pos,
        /// [`Stop::Wall`] or [`Stop::TooFar`].
        why: Stop,
    },
}

impl Bout {
    /// Refusals after this many are counted, but not listed.
    pub const MAX_REFUSED: usize = 100;

    /// Plays `setup` turn by turn, with the built-in predators unless there is a bot for them.
    /// The prey is asked at most `max_turns` times, refused moves included.
    pub fn play(
        setup: &Setup,
        prey: &mut dyn PreyBot,
        predators: Option<&mut dyn PredatorBot>,
        max_turns: usize,
    ) -> Self {
        Referee::new(setup, predators).play(prey, max_turns)
    }

    /// Like [`Bout::play`], but leaves [`Bout::orders`] empty. Only a replay needs them, and in a
    /// long bout they can take gigabytes.
    pub fn play_without_orders(
        setup: &Setup,
        prey: &mut dyn PreyBot,
        predators: Option<&mut dyn PredatorBot>,
        max_turns: usize,
    ) -> Self {
        Referee { keeps_orders: false, ..Referee::new(setup, predators) }.play(prey, max_turns)
    }

    fn add_refusal(&mut self, turn: usize, action: RefusedAction) {
        self.refusal_count += 1;
        if self.refused.len() < Self::MAX_REFUSED {
            self.refused.push(RefusedTurn { turn, action });
        }
    }
}

/// A bout in progress.
struct Referee<'a> {
    game: Game,
    bout: Bout,
    predators: Option<&'a mut dyn PredatorBot>,
    keeps_orders: bool,
    /// The predator bot's latest answer, whose plans the prey is shown.
    last_orders: Vec<Order>,
    /// Why the prey's latest answer was refused, if it was.
    last_refusal: Option<Refusal>,
}

impl<'a> Referee<'a> {
    fn new(setup: &Setup, predators: Option<&'a mut dyn PredatorBot>) -> Self {
        let bout = Bout {
            finish: Finish::OutOfTurns,
            moves: Moves::default(),
            orders: Vec::new(),
            refused: Vec::new(),
            refusal_count: 0,
        };
        let game = Game::new(setup);
        Self { game, bout, predators, keeps_orders: true, last_orders: vec![], last_refusal: None }
    }

    fn play(mut self, prey: &mut dyn PreyBot, max_turns: usize) -> Bout {
        for _ in 0..max_turns {
            self.bout.finish = match self.play_turn(prey).map(|()| self.game.outcome()) {
                Ok(Outcome::Playing) => continue,
                Ok(Outcome::Won) => Finish::Won,
                Ok(Outcome::Caught) => Finish::Caught,
                Err(fault) => fault,
            };
            break;
        }
        self.bout
    }

    /// Asks the prey once, and plays the turn unless its move is refused.
    fn play_turn(&mut self, prey: &mut dyn PreyBot) -> Result<(), Finish> {
        let Self { game, bout, predators, last_orders, last_refusal, .. } = self;
        let (turn, last_move) = (bout.moves.0.len() + 1, bout.moves.0.last().copied());
        let plans = match predators {
            Some(_) => plans_from_orders(last_orders, game.board()),
            None => game.plans(MAX_PLAN_TILES),
        };
        let situation = Situation { turn, board: game.board(), last_move, refusal: *last_refusal };
        let event = prey
            .turn(&situation, game, &plans)
            .map_err(|fault| Finish::Fault(Role::Prey, fault))?;
        // With a predator bot, only the prey's half of the turn is played here.
        *last_refusal = match (&predators, event) {
            (None, _) => game.observe(event, Timing::Turns, |_| {}).err(),
            (Some(_), Event::Move(_)) => game.observe(event, Timing::RealTime, |_| {}).err(),
            (Some(_), Event::Tick) => None,
        };
        if let Some(refusal) = *last_refusal {
            bout.add_refusal(turn, RefusedAction::Move(event, refusal));
            return Ok(());
        }
        bout.moves.0.push(event);
        self.play_predator_bot(turn, event).map_err(|fault| Finish::Fault(Role::Predator, fault))
    }

    /// Asks the predator bot, if there is one and it has anything to move, and plays its tick.
    fn play_predator_bot(&mut self, turn: usize, prey_move: Event) -> Result<(), Fault> {
        let Self { game, bout, predators, .. } = self;
        let (board, count) = (game.board(), game.board().predators().len());
        let Some(bot) =
            predators.as_mut().filter(|_| game.outcome() == Outcome::Playing && count > 0)
        else {
            return Ok(());
        };
        let orders =
            bot.orders(&Situation { turn, board, last_move: Some(prey_move), refusal: None })?;
        let ids = board.predators().iter().map(|predator| predator.id());
        if !orders.iter().map(|order| order.id).eq(ids) {
            return Err(Fault(format!(
                "it must order each of the {count} predators, in their order"
            )));
        }
        let steps = Vec::from_iter(orders.iter().map(|order| order.step));
        let happenings = game.tick_with(&steps).into_iter().flat_map(|report| report.happenings);
        for (happening, &to) in happenings.zip(&steps) {
            if let Happening::Stopped { at, why: why @ (Stop::Wall | Stop::TooFar), .. } = happening
            {
                bout.add_refusal(turn, RefusedAction::Step { from: at, to, why });
            }
        }
        if self.keeps_orders {
            bout.orders.push(orders.clone());
        }
        self.last_orders = orders;
        Ok(())
    }
}
