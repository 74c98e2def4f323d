//! The scenery around a board: trees, rocks and specks of light.

use super::{Biome, BiomeColors, noise};
use crate::draw::paint::{Art, Canvas, Rect, Sprite};
use glam::vec2;

/// Scatters props of about `side` over `area`, on a jittered grid, and none in `keep_clear`.
pub fn draw_scenery(canvas: &mut Canvas, biome: &Biome, area: Rect, keep_clear: Rect, side: f32) {
    let BiomeColors { props: color, specks: light, .. } = biome.palette(canvas.theme);
    let spacing = vec2(0.92, 0.8) * side;
    let mut specks = Vec::new();
    let count = (area.size() / spacing / 2.0).ceil().as_ivec2();
    for row in -count.y..=count.y {
        for column in -count.x..=count.x {
            let chance = |salt| noise(column, row, salt);
            let place = vec2(column as f32 + (row & 1) as f32 / 2.0, row as f32)
                + (vec2(chance(0), chance(1)) - 0.5) * 0.55;
            let centre = area.centre() + place * spacing;
            let shows = area.inset(-side * 0.3, -side * 0.3).contains(centre);
            if shows
                && chance(2) < 0.86
                && !keep_clear.inset(-side * 0.1, -side * 0.1).contains(centre)
            {
                let art = biome.decoration.props[(chance(3).powf(1.7) * 3.0) as usize];
                let side = if chance(4) < 0.5 { side * 0.72 } else { side };
                canvas.put(Sprite::new(art.colored(color), centre, side));
                let speck = centre + (vec2(chance(5), chance(6)) - 0.5) * side;
                if chance(7) < 0.55 && !keep_clear.inset(-16.0, -16.0).contains(speck) {
                    specks.push(speck);
                }
            }
        }
    }
    // The specks look like fireflies, embers or snow, depending on the biome's colour. They are
    // never yellow, which is kept for plans.
    canvas.put_batched(
        specks.iter().map(|&at| Sprite::new(Art::Glow, at, 22.0).tinted(light.faded(0.3))),
    );
    canvas.put_batched(specks.iter().map(|&at| Sprite::new(Art::Disc, at, 3.0).tinted(light)));
}
