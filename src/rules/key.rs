//! The key of a position: a game's state packed into a few words, for a transposition table.
//!
//! The prey, each predator and each changed tile start a new word, with their place and a tag that
//! says what they are. A predator's own state follows bit by bit. Every encoding here is
//! prefix-free, so two different states never make the same words.

use super::{Grid, Kind, Line, Pos};

/// The bits of one coordinate.
const AXIS_BITS: u32 = Grid::MAX_SIDE.ilog2();
const TAG_BITS: u32 = 5;
/// The tag of the prey, which always comes first, and of a cleared tile.
const PLAIN_TAG: u32 = 0;
/// The tag of a pushed crate. The tags in between are those of the kinds of predator.
const CRATE_TAG: u32 = (1 << TAG_BITS) - 1;
const _: () = assert!((Kind::ALL.len() as u32) < CRATE_TAG);

/// How much of the state a key holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyScope {
    /// Only what outlasts the prey's next move. Two games with this key in common have the same
    /// moves ahead of them, and can differ only in what waiting does.
    Lasting,
    /// Everything.
    Full,
}

/// Appends a key to a list of words.
pub(crate) struct KeyWriter<'a> {
    words: &'a mut Vec<u32>,
    scope: KeyScope,
    /// The bits that do not fill a word yet, and their number, which is under 32.
    pending: u64,
    pending_bits: u32,
    /// Whether the predator that is being written may leave out what the prey's next move rebuilds.
    omits_rebuilt_state: bool,
}

impl<'a> KeyWriter<'a> {
    #[inline]
    pub fn new(words: &'a mut Vec<u32>, scope: KeyScope) -> Self {
        Self { words, scope, pending: 0, pending_bits: 0, omits_rebuilt_state: false }
    }

    /// Writes a field of a predator's state. This is always correct.
    #[inline(always)]
    pub(super) fn lasting(&mut self, field: &impl KeyField) {
        field.write(self);
    }

    /// Writes a field that the predator's `aim` overwrites without reading it. That promise lets
    /// the solver try the prey's moves only once for all values of the field.
    #[inline(always)]
    pub(super) fn until_prey_moves(&mut self, field: &impl KeyField) {
        if !self.omits_rebuilt_state {
            field.write(self);
        }
    }

    /// Writes the prey's tile or a cleared one.
    #[inline]
    pub(super) fn tile(&mut self, at: Pos) {
        self.words.push(tagged(at, PLAIN_TAG));
    }

    #[inline]
    pub(super) fn pushed_crate(&mut self, at: Pos) {
        self.words.push(tagged(at, CRATE_TAG));
    }

    /// Begins a predator. Its fields follow, and then [`KeyWriter::end_predator`].
    #[inline(always)]
    pub(super) fn begin_predator(&mut self, kind: Kind, at: Pos) {
        self.pending = tagged(at, 1 + kind as u32).into();
        self.pending_bits = 2 * AXIS_BITS + TAG_BITS;
        // The solver looks at the full key only if some kind aims when the prey moves. So nothing
        // may be left out for any other kind, whatever its `write_key` asks for.
        self.omits_rebuilt_state = self.scope == KeyScope::Lasting && kind.aims_when_prey_moves();
    }

    /// Pads the predator to a whole word.
    #[inline(always)]
    pub(super) fn end_predator(&mut self) {
        if self.pending_bits > 0 {
            self.words.push(self.pending as u32);
        }
    }

    /// Writes `value`, which must fit into `count` bits, at most 32.
    #[inline(always)]
    fn bits(&mut self, value: u32, count: u32) {
        debug_assert!(u64::from(value) >> count == 0);
        self.pending |= u64::from(value) << self.pending_bits;
        self.pending_bits += count;
        if self.pending_bits >= u32::BITS {
            self.words.push(self.pending as u32);
            self.pending >>= u32::BITS;
            self.pending_bits -= u32::BITS;
        }
    }
}

#[inline]
fn tagged(at: Pos, tag: u32) -> u32 {
    (tag << AXIS_BITS | at.y as u32) << AXIS_BITS | at.x as u32
}

/// A value that can be part of a predator's state.
pub(super) trait KeyField {
    fn write(&self, key: &mut KeyWriter);
}

impl KeyField for bool {
    #[inline(always)]
    fn write(&self, key: &mut KeyWriter) {
        key.bits((*self).into(), 1);
    }
}

impl KeyField for u8 {
    #[inline(always)]
    fn write(&self, key: &mut KeyWriter) {
        key.bits((*self).into(), u8::BITS);
    }
}

/// A tile of the grid. An offset, which can be negative, does not fit.
impl KeyField for Pos {
    #[inline(always)]
    fn write(&self, key: &mut KeyWriter) {
        key.bits(tagged(*self, 0), 2 * AXIS_BITS);
    }
}

impl<T: KeyField> KeyField for Option<T> {
    #[inline(always)]
    fn write(&self, key: &mut KeyWriter) {
        self.is_some().write(key);
        if let Some(value) = self {
            value.write(key);
        }
    }
}

impl<A: KeyField, B: KeyField> KeyField for (A, B) {
    #[inline(always)]
    fn write(&self, key: &mut KeyWriter) {
        self.0.write(key);
        self.1.write(key);
    }
}

/// A path from the predator's own tile, as its end and its shape.
///
/// Many lines have the same tiles left. So that they make one position, the shape of a short path
/// is one bit for each step, set if it is diagonal. The shape of a longer one is its slope.
impl KeyField for Line {
    #[inline(always)]
    fn write(&self, key: &mut KeyWriter) {
        let is_long = self.len() > u32::BITS as usize;
        let (end, shape) = if is_long {
            let Pos { x, y } = self.span();
            (self.end(), (x as u32) << 16 | y as u32 & 0xffff)
        } else {
            let mut rest = self.clone();
            let steps = std::iter::from_fn(|| rest.step());
            let diagonals = steps.fold(0, |bits, step| bits << 1 | u32::from(step.removed > 0));
            (rest.at, diagonals)
        };
        is_long.write(key);
        end.write(key);
        key.bits(shape, u32::BITS);
    }
}
