//! How long the generator takes.

fn main() {}
