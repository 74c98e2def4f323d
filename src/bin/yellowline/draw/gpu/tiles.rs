//! Boards as textures with one texel for each tile, so that a board of any size is drawn as one
//! quad.

use crate::draw::paint::TileColors;
use macroquad::prelude as mq;
use yellowline::rules::{GateSymbol, Pos, Terrain, Tile};

/// A texture with one texel for each tile, and the terrain and colours that it was made from.
struct BoardTexture {
    terrain: Terrain,
    colors: TileColors,
    texture: mq::Texture2D,
    in_use: bool,
}

/// A cache with one texture for each board on screen.
#[derive(Default)]
pub struct TileTextures {
    entries: Vec<BoardTexture>,
}

impl TileTextures {
    /// Drops the textures that the last frame did not draw. If it drew none, its boards came from
    /// the static layer's cache, and all are kept.
    pub fn start_frame(&mut self) {
        if self.entries.iter().any(|entry| entry.in_use) {
            self.entries.retain_mut(|entry| std::mem::take(&mut entry.in_use));
        }
    }

    /// The texture of `terrain`. A board that has changed reuses an idle texture of its size, and
    /// only the rows that differ are uploaded.
    pub fn texture(&mut self, terrain: &Terrain, colors: TileColors) -> mq::Texture2D {
        let (width, height) = (terrain.grid().width(), terrain.grid().height());
        let size = mq::vec2(width as f32, height as f32);
        let same = self
            .entries
            .iter()
            .position(|entry| entry.colors == colors && entry.terrain == *terrain);
        let free = || {
            self.entries.iter().position(|entry| {
                !entry.in_use && entry.colors == colors && entry.texture.size() == size
            })
        };
        let Some(index) = same.or_else(free) else {
            let texture = mq::Texture2D::from_image(&rows(terrain, 0, height, colors));
            texture.set_filter(mq::FilterMode::Nearest);
            let handle = texture.weak_clone();
            self.entries.push(BoardTexture {
                terrain: terrain.clone(),
                colors,
                texture,
                in_use: true,
            });
            return handle;
        };
        let entry = &mut self.entries[index];
        if same.is_none() {
            for y in (0..height).filter(|&y| row_differs(&entry.terrain, terrain, y)) {
                entry.texture.update_part(&rows(terrain, y, y + 1, colors), 0, y, width, 1);
            }
        }
        entry.terrain.clone_from(terrain);
        entry.in_use = true;
        entry.texture.weak_clone()
    }
}

fn row_differs(old: &Terrain, new: &Terrain, y: i32) -> bool {
    let has_gates = GateSymbol::ALL.iter().any(|it| new.grid().count(it.gate()) > 0);
    let has_swung = |(tile, x): (&Tile, i32)| {
        tile.gate_of().is_some() && old.get(Pos::new(x, y)) != new.get(Pos::new(x, y))
    };
    // No early exit: this way the comparison is vectorised.
    let pairs = old.grid().row(y).iter().zip(new.grid().row(y));
    pairs.fold(false, |differs, (old, new)| differs | (old != new))
        || old.changes_in_row(y).ne(new.changes_in_row(y))
        || (has_gates && new.grid().row(y).iter().zip(0..).any(has_swung))
}

fn rows(terrain: &Terrain, top: i32, bottom: i32, colors: TileColors) -> mq::Image {
    let width = terrain.grid().width();
    let mut texels = Vec::with_capacity((width * (bottom - top)) as usize);
    (top..bottom)
        .for_each(|y| texels.extend((0..width).map(|x| colors.at(Pos::new(x, y), terrain).0)));
    mq::Image { bytes: texels.into_flattened(), width: width as u16, height: (bottom - top) as u16 }
}
