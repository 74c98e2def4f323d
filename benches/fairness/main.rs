//! How often a player with human limits clears each round.

fn main() {}
