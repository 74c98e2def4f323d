//! The `yellowline` program.

fn main() {}
