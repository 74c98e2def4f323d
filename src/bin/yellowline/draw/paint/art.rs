//! The SVG drawings in `assets/art`, rasterised at the exact size at which they are shown.

use super::{Bitmap, Color, Wall};
use glam::vec2;
use resvg::{tiny_skia, usvg};
use strum::{IntoStaticStr, VariantArray};

const SVG_FILES: [&str; 4] = [
    include_str!("../../../../../assets/art/buttons.svg"),
    include_str!("../../../../../assets/art/creatures.svg"),
    include_str!("../../../../../assets/art/ground.svg"),
    include_str!("../../../../../assets/art/marks.svg"),
];

/// The gradient that shades a creature's body. It is added to every drawing that refers to it.
const BODY_GRADIENT: &str = r#"<linearGradient id="skin" x2=".25" y2="1"><stop stop-color="var(--light)"/><stop offset=".35" stop-color="var(--body)"/><stop offset=".7" stop-color="var(--body)"/><stop offset="1" stop-color="var(--shade)"/></linearGradient>"#;

/// One `<symbol>` in the SVG files. Its id there is the variant's name in kebab case.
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
    Bot,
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
    Menu,
    Leftward,
    Rightward,
    Close,
    Hourglass,
    Undo,
    Redo,
    Restart,
    Bulb,
    Pause,
    Play,
    Hurry,
    StepOn,
    StepBack,
    Minus,
    Plus,
    Sheets,
    Folder,
    Pencil,
    Bin,
    Calendar,
    Table,
}

impl Art {
    /// This drawing with `color` as its main colour.
    pub fn colored(self, color: Color) -> Drawing {
        Drawing::Art(self, color)
    }

    /// The markup inside this drawing's `<symbol>`.
    pub(super) fn svg(self) -> &'static str {
        let opening = format!("<symbol id=\"{}\">", <&str>::from(self));
        let inside =
            |file: &'static str| Some(file.split_once(&opening)?.1.split_once("</symbol>")?.0);
        SVG_FILES.into_iter().find_map(inside).expect("the tests draw every symbol")
    }
}

/// A drawing in a colour, ready to be rasterised.
///
/// The SVG files use the variables `--body`, `--shade`, `--light` and `--line`. They are replaced
/// by this colour, and by the shade, highlight and outline that are derived from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Art(Art, Color),
    Wall(Wall, Color),
}

impl From<Art> for Drawing {
    fn from(art: Art) -> Self {
        art.colored(Color::WHITE)
    }
}

impl Drawing {
    /// The side of one tile in the coordinates of the SVG files.
    pub const SIDE: f32 = 100.0;

    /// Rasterises it for a tile of `side` pixels. The bitmap may be smaller than the tile, or
    /// larger.
    pub fn bitmap(self, side: f32) -> Bitmap {
        let tree = usvg::Tree::from_str(&self.svg(), &Default::default(), &Default::default())
            .expect("the tests draw every drawing");
        let (scale, drawn) =
            (side / Self::SIDE, tree.root().abs_stroke_bounding_box().expect("it draws something"));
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

    /// An SVG group for an exported picture, centred on the origin. All ids in it start with `id`,
    /// so it can share a document with others.
    pub fn definition(self, id: &str, tint: Color) -> String {
        let drawing = match self {
            Self::Art(..) => self.drawing(),
            // To hide the seams between tiles, a wall overlaps its neighbours slightly; its tinted
            // shadow must not. The opacity makes viewers clip the group as one layer.
            Self::Wall(..) => format!(
                r#"<clipPath id="tile"><rect x="-50" y="-50" width="100" height="100" transform="scale({})"/></clipPath><g clip-path="url(#tile)" opacity=".999">{}</g>"#,
                if tint == Color::WHITE { 1.02 } else { 1.0 },
                self.drawing()
            ),
        };
        let drawing = tint_colors(&drawing, tint)
            .replace(" id=\"", &format!(" id=\"{id}-"))
            .replace("url(#", &format!("url(#{id}-"));
        format!(r#"<g id="{id}">{}</g>"#, String::from_iter(drawing.lines().map(str::trim)))
    }

    /// A whole SVG document with only this drawing.
    fn svg(self) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><g transform="translate(50 50)">{}</g></svg>"#,
            self.drawing()
        )
    }

    /// The markup of the drawing, with its colour variables filled in.
    fn drawing(self) -> String {
        let (drawing, color) = match self {
            Self::Art(art, color) => (art.svg().into(), color),
            Self::Wall(wall, color) => (wall.svg(), color),
        };
        let skin = if drawing.contains("url(#skin)") { BODY_GRADIENT } else { "" };
        let svg = format!(
            r#"{skin}<g fill="none" stroke-linecap="round" stroke-linejoin="round">{drawing}</g>"#
        );
        let variables = [
            ("body", color),
            ("shade", color.shade()),
            ("light", color.highlight()),
            ("line", color.outline()),
        ];
        variables.into_iter().fold(svg, |svg, (name, value)| {
            svg.replace(&format!("var(--{name})"), &value.to_string())
        })
    }
}

/// Multiplies every colour in `svg` by `tint`. The files write each as `"#rgb"` or `"#rrggbb"`.
fn tint_colors(svg: &str, tint: Color) -> String {
    let tinted = |value: &str| {
        let digits = value.strip_prefix('#')?;
        let digits = digits.chars().flat_map(|it| std::iter::repeat_n(it, 6 / digits.len()));
        let rgb = u32::from_str_radix(&String::from_iter(digits), 16).ok()?;
        Some(Color::hex(rgb).tinted(tint).to_string())
    };
    Vec::from_iter(svg.split('"').map(|it| tinted(it).unwrap_or_else(|| it.into()))).join("\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_has_a_name_and_draws_something() {
        for art in Art::VARIANTS {
            assert!(Drawing::from(*art).bitmap(40.0).pixels.iter().any(|it| it[3] > 50), "{art:?}");
        }
        assert_eq!(SVG_FILES.concat().matches("<symbol ").count(), Art::VARIANTS.len());
    }
}
