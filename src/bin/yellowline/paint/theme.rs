//! Colours. Those of the pieces come from the Okabe-Ito set, or keep as far apart as it does.

use crate::store::ThemeName;
use yellowline::rules::Kind;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color([red, green, blue, 255])
}

impl Color {
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub background: Color,
    pub panel: Color,
    /// Keys, and whatever is selected or under the pointer.
    pub raised: Color,
    pub text: Color,
    pub faint_text: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub floor: Color,
    pub wall: Color,
    pub pit: Color,
    pub rim: Color,
    pub berry: Color,
    pub exit: Color,
    pub prey: Color,
    pub dot: Color,
    pub eye: Color,
    is_dark: bool,
}

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
        }
    }

    pub fn predator(&self, kind: Kind) -> Color {
        let [dark, light] = match kind {
            Kind::Line => [0xD55E00, 0xD55E00],
            Kind::Simple => [0xCC79A7, 0xB0508A],
            Kind::Interceptor => [0xE8E4DA, 0x3D3A34],
            Kind::Tracker => [0x9480F0, 0x6A4FD8],
        };
        hex(if self.is_dark { dark } else { light })
    }
}

static DARK: Theme = Theme {
    background: hex(0x0E1116),
    panel: hex(0x191E27),
    raised: hex(0x2A3240),
    text: hex(0xE6EAF0),
    faint_text: hex(0x9AA5B5),
    accent: hex(0x8FB8FF),
    good: hex(0x5FD6A6),
    bad: hex(0xFF9470),
    floor: hex(0x171C25),
    wall: hex(0x5E6A80),
    pit: hex(0x020305),
    rim: hex(0x8590A3),
    berry: hex(0xF2A3B3),
    exit: hex(0x1FBF8F),
    prey: hex(0x56B4E9),
    dot: hex(0xF0E442),
    eye: hex(0x0E1116),
    is_dark: true,
};

static LIGHT: Theme = Theme {
    background: hex(0xE9ECF1),
    panel: hex(0xF8F9FB),
    raised: hex(0xD9DFE8),
    text: hex(0x161B24),
    faint_text: hex(0x515C6E),
    accent: hex(0x1A56B8),
    good: hex(0x00684A),
    bad: hex(0xA33400),
    floor: hex(0xFFFFFF),
    wall: hex(0x7F8A9C),
    pit: hex(0x161B24),
    rim: hex(0x5E6A80),
    berry: hex(0xC9305A),
    exit: hex(0x00855F),
    prey: hex(0x0072B2),
    dot: hex(0xA88F00),
    eye: hex(0xFFFFFF),
    is_dark: false,
};

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio as WCAG 2 defines it.
    fn contrast(one: Color, other: Color) -> f32 {
        let luminance = |Color(color): Color| {
            let [red, green, blue, _] = color.map(|channel| match f32::from(channel) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        let ratio = luminance(one) / luminance(other);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn the_formula_gives_the_known_ratios() {
        assert!((contrast(hex(0), hex(0xFFFFFF)) - 21.0).abs() < 0.01);
        assert!((contrast(hex(0x767676), hex(0xFFFFFF)) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_and_pieces_stand_out_in_every_theme() {
        for theme in [&DARK, &LIGHT] {
            for ink in [theme.text, theme.faint_text, theme.accent, theme.good, theme.bad] {
                for paper in [theme.background, theme.panel, theme.raised, theme.floor] {
                    assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}");
                }
            }
            let others = [theme.wall, theme.rim, theme.berry, theme.exit, theme.prey];
            for piece in others.into_iter().chain(Kind::ALL.map(|kind| theme.predator(kind))) {
                assert!(contrast(piece, theme.floor) >= 3.0, "{piece:?}");
                assert_ne!(piece, theme.dot);
            }
            assert!(contrast(theme.dot, theme.floor) >= 3.0);
        }
    }
}
