//! Bots in Rust, and watching what they did.

use crate::{any_rows, level, seeded};
use proptest::prelude::*;
use yellowline::bots::{Bout, Fault, Finish, HousePrey, Order, PredatorBot, Role, Situation};
use yellowline::play::{Playback, Recording};
use yellowline::random::Random;
use yellowline::rules::{Chase, Outcome, Pos, Predator};

struct Bot<F>(F);

impl<F: FnMut(&Predator, Pos) -> Pos> PredatorBot for Bot<F> {
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault> {
        let board = situation.board;
        Ok(board.predators().iter().map(|it| Order::new(it, self.0(it, board.prey()))).collect())
    }
}

#[test]
fn the_built_in_prey_takes_its_chance_when_a_predator_does_not_chase() {
    let setup = level("@.L.> .....").setup;
    let play = |bot| Bout::play(&setup, &mut HousePrey::default(), bot, 50).finish;
    assert_eq!(play(None), Finish::Caught);
    let mut runs_off = Bot(|it: &Predator, _| Pos::new((it.at().x - 1).max(0), 1));
    let setup = level("@....>  ......  ......  ..L...").setup;
    let finish = Bout::play(&setup, &mut HousePrey::default(), Some(&mut runs_off), 50).finish;
    assert_eq!(finish, Finish::Won);
}

#[test]
fn too_few_orders_are_a_fault() {
    struct Idle;
    impl PredatorBot for Idle {
        fn orders(&mut self, _: &Situation) -> Result<Vec<Order>, Fault> {
            Ok(Vec::new())
        }
    }
    let bout = Bout::play(&level("L.@..>").setup, &mut HousePrey::default(), Some(&mut Idle), 9);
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
        let mut bot = Bot(|it: &Predator, _| it.at() + Pos::new(random.within(-2..=2), random.within(-1..=1)));
        let bout = Bout::play(&level.setup, &mut HousePrey::default(), Some(&mut bot), 15);
        let mut playback = Playback::load(Recording::Bout(level, bout.moves, bout.orders.into()));
        while let Some(result) = playback.forward() {
            let board = playback.now().game().board();
            prop_assert!(result.is_ok());
            prop_assert!(board.predators().iter().all(|it| !board.terrain().get(it.at()).is_solid()));
        }
        let finish = match playback.now().game().outcome() {
            Outcome::Won => Finish::Won,
            Outcome::Caught => Finish::Caught,
            Outcome::Playing => Finish::OutOfTurns,
        };
        prop_assert_eq!(finish, bout.finish);
    }
}
