//! A predator that a bot plays in the Lab.

use super::everywhere::check_text;
use super::*;
use crate::platform::{BotCommand, RunningBot};
use std::sync::Arc;
use yellowline::bots::{Fault, Order, PredatorBot, Situation};

/// Closes the gap on `x`, and only then on `y`. It fails on the turn given.
struct Rook {
    fails_on: usize,
    turns: usize,
    _life: Arc<()>,
}

impl PredatorBot for Rook {
    fn orders(&mut self, situation: &Situation) -> Result<Vec<Order>, Fault> {
        self.turns += 1;
        assert_eq!(situation.turn, self.turns, "a bot hears of each turn once, and in order");
        if situation.turn == self.fails_on {
            return Err(Fault(["it tripped"; 18].join(" ")));
        }
        let (predator, prey) = (&situation.board.predators()[0], situation.board.prey());
        let next = |&at: &Pos| {
            let Pos { x, y } = prey - at;
            (at != prey).then_some(at + Pos::new(x.signum(), if x == 0 { y.signum() } else { 0 }))
        };
        let path: Vec<Pos> = std::iter::successors(Some(predator.at()), next).collect();
        Ok(vec![Order { plan: path[2..].into(), ..Order::new(predator, path[1]) }])
    }
}

/// The lab with a bot that fails on each of `faults`, start by start, and a count of those alive.
fn with_rooks(faults: &[usize]) -> (Player, Arc<()>) {
    let (platform, life) = (Rc::<MemoryPlatform>::default(), Arc::new(()));
    let rook = |&fails_on| Box::new(Rook { fails_on, turns: 0, _life: life.clone() }) as RunningBot;
    platform.bots.replace(faults.iter().map(rook).collect());
    let predator = Some(BotCommand { line: "rook".into(), timeout: Duration::ZERO });
    (Player::on(platform, Launch::Lab { scenes: Vec::new(), predator }), life)
}

#[test]
fn the_scene_runs_on_until_a_slower_bot_has_its_figures() {
    // 14 across and then 6 up, with its corner 14 * 6 / length off the line.
    let (mut player, _) = with_rooks(&[0]);
    player.keys("6 .").wait(50).sees("Its step (2,8)").sees("Tiles in its plan 19");
    player.keys("Space").wait(9000).sees("Line 14").sees("Yours 20 1 5.51 –");
    assert!(!player.shell.is_busy());
}

#[test]
fn stepping_back_keeps_the_bot_and_another_course_starts_a_new_one() {
    let (mut player, life) = with_rooks(&[0, 0]);
    player
        .keys("6 . . . .")
        .wait(100)
        .keys("Z Z")
        .sees("turn 2")
        .keys(". . .")
        .wait(100)
        .sees("turn 5");
    assert_eq!(Arc::strong_count(&life), 3);
    player.keys("Z Z ↑ .").wait(100).sees("turn 4").sees("Tiles in its plan 17");
    assert_eq!(Arc::strong_count(&life), 2);
}

#[test]
fn a_wall_refuses_the_bots_step_and_the_scene_comes_to_rest() {
    let (mut player, _) = with_rooks(&[0]);
    player.keys("6 .").drag(&[(6, 8)]).keys("Space").wait(9000).sees("A wall blocks that step");
    assert!(!player.sees("Yours –").shell.is_busy());
}

#[test]
fn a_fault_shows_and_one_key_reloads_to_the_same_moment() {
    let (mut player, life) = with_rooks(&[3, 0]);
    player.pixels = vec2(1024.0, 768.0);
    player.keys("Shift+P Space").wait(8000).sees("On turn 3, it tripped").sees("Yours fault");
    check_text(&player);
    assert!(!player.shell.is_busy() && Arc::strong_count(&life) == 2);
    player.keys(". F9").wait(200).sees("turn 4").sees("Its step (5,8)");
    drop(player);
    assert_eq!(Arc::strong_count(&life), 1);
}
