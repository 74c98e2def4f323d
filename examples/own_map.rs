//! The line, line of sight and a chase step, on a map that is not Yellowline's.
//!
//!     cargo run --example own_map --no-default-features

use yellowline::rules::{Line, Pos};

const DUNGEON: [&str; 5] =
    ["+----------+", "|          |", "|    ||    |", "|          |", "+----------+"];

/// All that the library needs to know of a map.
fn is_wall(pos: Pos) -> bool {
    DUNGEON[pos.y as usize].as_bytes()[pos.x as usize] != b' '
}

/// Mutual line of sight. One line alone is not symmetric, because the way back can cross other
/// tiles, so a guard could see a thief who cannot see the guard.
fn see_each_other(a: Pos, b: Pos) -> bool {
    Line::new(a, b).is_clear(is_wall) && Line::new(b, a).is_clear(is_wall)
}

fn main() {
    let mut guard = Pos::new(1, 2);
    let mut path = Line::new(guard, guard);
    let thief_route = [(10, 2), (10, 3), (9, 3), (8, 3), (7, 3), (6, 3), (6, 3), (6, 3), (6, 3)];

    for thief in thief_route.map(|(x, y)| Pos::new(x, y)) {
        // The guard aims at the thief while it can see them. Otherwise it walks on to where it last
        // saw them.
        let sees = see_each_other(guard, thief);
        if sees {
            path = Line::new(guard, thief);
        }
        guard = path.advance(is_wall).unwrap_or(guard);

        let plan: Vec<String> = path.clone().map(|tile| tile.to_string()).collect();
        println!("thief {thief}, guard {guard}, sees: {sees}, plan: {}", plan.join(" "));
        if guard == thief {
            return println!("Caught.");
        }
    }
}
