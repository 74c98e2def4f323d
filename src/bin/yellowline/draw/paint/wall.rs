//! One tile of wall, autotiled: its shape depends on which of its neighbours are walls too.

use super::Art;

/// What a wall looks as if it were made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Material {
    Hedge,
    Stone,
    Timber,
    Crystal,
}

/// The look of one wall tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall {
    pub material: Material,
    /// Whether the neighbours above, below, to the left and to the right are walls.
    pub joins: [bool; 4],
}

impl Wall {
    /// The markup of a block seen from above and a little in front. On a side that joins another
    /// wall, the shape runs on past the tile, so that no outline shows there.
    pub(super) fn svg(self) -> String {
        let (top_art, front_art, radius) = match self.material {
            Material::Hedge => (Art::HedgeTop, Art::HedgeFront, 20),
            Material::Stone => (Art::StoneTop, Art::StoneFront, 8),
            Material::Timber => (Art::TimberTop, Art::TimberFront, 14),
            Material::Crystal => (Art::CrystalTop, Art::CrystalFront, 11),
        };
        let [up, down, left, right] = self.joins.map(|joins| if joins { 100 } else { 48 });
        let shape = |bottom: i32| {
            format!(
                r#"<rect x="-{left}" y="-{up}" width="{}" height="{}" rx="{radius}""#,
                left + right,
                up + bottom
            )
        };
        let (whole, top) = (shape(down), shape(if self.joins[1] { down } else { 23 }));
        let front = if self.joins[1] { "" } else { front_art.svg() };
        // With no front face to leave room for, the top's pattern is stretched to fill the tile.
        let fill = if self.joins[1] { "translate(0 12) scale(1 1.24)" } else { "scale(1)" };
        format!(
            r#"<clipPath id="whole">{whole}/></clipPath><clipPath id="top">{top}/></clipPath>
            <g clip-path="url(#whole)">{whole} fill="var(--shade)"/>{whole} fill="var(--line)" opacity=".3"/>{front}</g>
            <g clip-path="url(#top)">{top} fill="var(--body)"/><g transform="{fill}">{}</g>
            {top} stroke="var(--light)" stroke-width="5" transform="translate(0 4)" opacity=".7"/></g>
            {whole} stroke="var(--line)" stroke-width="3.5"/>"#,
            top_art.svg()
        )
    }
}
