//! The arcade: rounds in real time, for a score.
