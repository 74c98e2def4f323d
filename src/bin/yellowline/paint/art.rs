//! The drawings in `assets/art`, rasterised at the exact size that they are shown at.

use super::{Bitmap, Color, Wall};
use glam::vec2;
use resvg::{tiny_skia, usvg};
use strum::{IntoStaticStr, VariantArray};

const SHEETS: [&str; 3] = [
    include_str!("../../../../assets/art/creatures.svg"),
    include_str!("../../../../assets/art/ground.svg"),
    include_str!("../../../../assets/art/marks.svg"),
];

/// A symbol of the sheets, by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Art {
    Shadow,
    Prey,
    Ear,
    Calm,
    Afraid,
    Glad,
    KnockedOut,
    RoundPupils,
    SmallPupils,
    Line,
    Simple,
    Interceptor,
    Tracker,
    Charger,
    Hunting,
    Hungry,
    Dazed,
    Shocked,
    Smug,
    Sulking,
    Pit,
    Bridge,
    Burrow,
    Berry,
    Exit,
    Door,
    Crate,
    Plate,
    PlateSocket,
    GateSill,
    GateBars,
    GatePosts,
    Sun,
    Moon,
    BareFloor,
    HedgeTop,
    HedgeFront,
    StoneTop,
    StoneFront,
    TimberTop,
    TimberFront,
    CrystalTop,
    CrystalFront,
    Grass,
    Flower,
    Pebbles,
    Crack,
    Ripple,
    Frost,
    Bush,
    Tree,
    Pine,
    Rock,
    Column,
    Reeds,
    Toadstool,
    Spire,
    Cactus,
    Disc,
    Ring,
    Frame,
    Glow,
    Star,
    Sparkle,
    Shard,
    Puff,
    Check,
    Heart,
    Dot,
    HollowDot,
    Reaches,
    Stuck,
    Crashes,
    Aim,
    ArrowKey,
    Icon,
    KeyEars,
    Claws,
    Paws,
    Scorch,
}

impl Art {
    pub fn inked(self, color: Color) -> Figure {
        Figure::Art(self, color)
    }

    pub(super) fn svg(self) -> &'static str {
        let opening = format!("<symbol id=\"{}\">", <&str>::from(self));
        let inside =
            |sheet: &'static str| Some(sheet.split_once(&opening)?.1.split_once("</symbol>")?.0);
        SHEETS.into_iter().find_map(inside).expect("the tests draw every symbol")
    }
}

/// Something to rasterise. Its colour gives it a shade, a highlight and an outline too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Art(Art, Color),
    Wall(Wall, Color),
}

impl From<Art> for Figure {
    fn from(art: Art) -> Self {
        art.inked(Color::WHITE)
    }
}

impl Figure {
    /// With a tile of `side` pixels. The picture may be smaller than that, or reach beyond it.
    pub fn bitmap(self, side: f32) -> Bitmap {
        let tree = usvg::Tree::from_str(&self.svg(), &Default::default(), &Default::default())
            .expect("the tests draw every figure");
        let (scale, drawn) =
            (side / 100.0, tree.root().abs_stroke_bounding_box().expect("it draws something"));
        let (corner, end) = match self {
            Self::Wall(..) => (vec2(0.0, 0.0), vec2(side, side)),
            Self::Art(..) => (
                (vec2(drawn.left(), drawn.top()) * scale + 0.01).floor(),
                (vec2(drawn.right(), drawn.bottom()) * scale - 0.01).ceil(),
            ),
        };
        let size = (end - corner).max(vec2(1.0, 1.0)).as_uvec2();
        let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y).expect("it has an area");
        let place =
            tiny_skia::Transform::from_scale(scale, scale).post_translate(-corner.x, -corner.y);
        resvg::render(&tree, place, &mut pixmap.as_mut());
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let pixels = straight.map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
        Bitmap { width: size.x as usize, pixels, offset: corner }
    }

    fn svg(self) -> String {
        let (drawing, color) = match self {
            Self::Art(art, color) => (art.svg().into(), color),
            Self::Wall(wall, color) => (wall.svg(), color),
        };
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><linearGradient id="skin" x2=".25" y2="1"><stop stop-color="var(--light)"/><stop offset=".35" stop-color="var(--body)"/><stop offset=".7" stop-color="var(--body)"/><stop offset="1" stop-color="var(--shade)"/></linearGradient><g transform="translate(50 50)" fill="none" stroke-linecap="round" stroke-linejoin="round">{drawing}</g></svg>"#
        );
        let inks = [
            ("body", color),
            ("shade", color.shade()),
            ("light", color.highlight()),
            ("line", color.outline()),
        ];
        inks.into_iter()
            .fold(svg, |svg, (name, ink)| svg.replace(&format!("var(--{name})"), &ink.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_has_a_name_and_draws_something() {
        for art in Art::VARIANTS {
            assert!(Figure::from(*art).bitmap(40.0).pixels.iter().any(|it| it[3] > 50), "{art:?}");
        }
        assert_eq!(SHEETS.concat().matches("<symbol ").count(), Art::VARIANTS.len());
    }
}
