//! Bots in Rust, and watching what they did.

use crate::{any_rows, level, seeded};
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;
use yellowline::bots::{
    Bout, BuiltInPrey, Fault, Finish, Order, PredatorBot, RefusedAction, Role, Situation,
};
use yellowline::level::Level;
use yellowline::play::{Playback, Recording};
use yellowline::puzzle::campaign;
use yellowline::random::Random;
use yellowline::rules::{Chase, Direction, Event, Game, Outcome, Pos, Predator};

/// A predator bot whose function gives the step, from a predator and the prey's position.
struct Bot<F>(F);

impl<F: FnMut(&Predator, Pos) -> Pos> PredatorBot for Bot<F> {
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault> {
        let board = situation.board;
        Ok(board
            .predators()
            .iter()
            .map(|predator| Order::new(predator, self.0(predator, board.prey())))
            .collect())
    }
}

#[test]
fn the_built_in_prey_takes_its_chance_when_a_predator_does_not_chase() {
    let setup = level("@.L.> .....").setup;
    let play = |bot| Bout::play(&setup, &mut BuiltInPrey::default(), bot, 50).finish;
    assert_eq!(play(None), Finish::Caught);
    let mut runs_off = Bot(|predator: &Predator, _| Pos::new((predator.at().x - 1).max(0), 1));
    let setup = level("@....>  ......  ......  ..L...").setup;
    let finish = Bout::play(&setup, &mut BuiltInPrey::default(), Some(&mut runs_off), 50).finish;
    assert_eq!(finish, Finish::Won);
}

fn against_motionless_predators(level: &Level) -> Bout {
    let mut stands_still = Bot(|predator: &Predator, _| predator.at());
    Bout::play(&level.setup, &mut BuiltInPrey::default(), Some(&mut stands_still), 1000)
}

/// Whether moves alone can win, by an exhaustive breadth-first search.
fn can_win_by_walking(level: &Level) -> bool {
    let after_each_move = |game: &Game| {
        let after = |direction| {
            let mut game = game.clone();
            game.apply(Event::Move(direction)).is_ok().then_some(game)
        };
        Direction::ALL.map(after).into_iter().flatten()
    };
    bfs_reach(Game::new(&level.setup), after_each_move).any(|game| game.outcome() == Outcome::Won)
}

#[test]
fn the_built_in_prey_walks_round_motionless_predators_in_the_campaign() {
    for level in campaign().iter().flat_map(|chapter| &chapter.levels) {
        let bout = against_motionless_predators(level);
        let expected = if can_win_by_walking(level) { Finish::Won } else { Finish::OutOfTurns };
        assert_eq!((bout.finish, bout.refusal_count), (expected, 0), "{}", level.title());
    }
}

#[test]
fn the_built_in_prey_does_not_wait_for_ever_for_a_predator_that_never_comes() {
    // Against the built-in predator, the shortest win starts by waiting for it to fill the pit.
    let setup = level("@O.....>  .#.#.###  .#L#.###  .#.#.###  .###.###  .....###").setup;
    let mut paces = Bot(|predator: &Predator, _| Pos::new(2, 5 - predator.at().y));
    let mut stops = Bot(|_: &Predator, _| Pos::new(2, 3));
    for bot in [&mut paces as &mut dyn PredatorBot, &mut stops] {
        let bout = Bout::play(&setup, &mut BuiltInPrey::default(), Some(bot), 1000);
        assert_eq!(bout.finish, Finish::Won);
    }
}

#[test]
fn a_bout_without_orders_is_the_same_bout() {
    let level = level("@..> .... L...");
    let mut stands_still = Bot(|predator: &Predator, _| predator.at());
    let prey = &mut BuiltInPrey::default();
    let without = Bout::play_without_orders(&level.setup, prey, Some(&mut stands_still), 1000);
    let with = against_motionless_predators(&level);
    assert_eq!(with.orders.len(), 2);
    assert_eq!(without, Bout { orders: Vec::new(), ..with });
}

#[test]
fn too_few_orders_are_a_fault() {
    struct Idle;
    impl PredatorBot for Idle {
        fn orders(&mut self, _: &Situation) -> Result<Vec<Order>, Fault> {
            Ok(Vec::new())
        }
    }
    let bout = Bout::play(&level("L.@..>").setup, &mut BuiltInPrey::default(), Some(&mut Idle), 9);
    assert!(matches!(bout.finish, Finish::Fault(Role::Predator, _)));
}

#[test]
fn a_free_chase_takes_steps_from_outside() {
    let setup = level("L#@ ...").setup;
    let mut chase = Chase::new(setup.grid().clone(), setup.prey(), setup.spawns());
    let outcomes = [(1, 0), (1, 1), (2, 0), (1, 1)].map(|(x, y)| {
        (chase.tick_with(&[Pos::new(x, y)]).outcome, chase.board().predators()[0].at().x)
    });
    let (playing, caught) = (Outcome::Playing, Outcome::Caught);
    assert_eq!(outcomes, [(playing, 0), (playing, 1), (caught, 2), (playing, 2)]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_steps_keep_to_the_rules_and_replay_alike(
        rows in any_rows(6, "......................###OO*>>$1ALSITC"),
        seed in any::<u64>(),
    ) {
        let (level, mut random) = (level(&rows), Random::new(seed, 0));
        let mut bot = Bot(|predator: &Predator, _| predator.at() + Pos::new(random.within(-2..=2), random.within(-1..=1)));
        let bout = Bout::play(&level.setup, &mut BuiltInPrey::default(), Some(&mut bot), 15);
        let mut refused = bout.refused.iter().map(|refused| refused.action);
        prop_assert!(!refused.any(|action| matches!(action, RefusedAction::Move(..))));
        let mut playback = Playback::load(Recording::Bout(level, bout.moves, bout.orders.into()));
        while let Some(result) = playback.forward() {
            let board = playback.now().game().board();
            prop_assert!(result.is_ok());
            prop_assert!(board.predators().iter().all(|predator| !board.terrain().get(predator.at()).is_solid()));
        }
        let finish = match playback.now().game().outcome() {
            Outcome::Won => Finish::Won,
            Outcome::Caught => Finish::Caught,
            Outcome::Playing => Finish::OutOfTurns,
        };
        prop_assert_eq!(finish, bout.finish);
    }
}
