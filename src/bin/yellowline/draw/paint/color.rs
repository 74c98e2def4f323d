//! Colours, and the shades and highlights that are derived from them.

use oklab::{Oklab, Rgb};
use std::fmt;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    pub const BLACK: Self = Self::hex(0);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// A colour in the OKLCH space, where equal `lightness` looks equally light in every `hue`. The
    /// hue is in degrees.
    pub fn oklch(lightness: f32, chroma: f32, hue: f32) -> Self {
        let (b, a) = hue.to_radians().sin_cos();
        Oklab { l: lightness, a: a * chroma, b: b * chroma }.into()
    }

    /// With its opacity multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    pub fn opaque(self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, 255])
    }

    /// Multiplied by `tint`, channel by channel. A white tint changes nothing.
    pub fn tinted(self, tint: Self) -> Self {
        Self(std::array::from_fn(|it| (u16::from(self.0[it]) * u16::from(tint.0[it]) / 255) as u8))
    }

    pub fn shade(self) -> Self {
        self.adjusted(|it| it * 0.8, 0.95)
    }

    pub fn highlight(self) -> Self {
        self.adjusted(|it| it + (it * 0.2).min(0.1), 0.9)
    }

    pub fn outline(self) -> Self {
        self.adjusted(|it| (it * 0.6).min(0.25), 0.4)
    }

    /// With a new lightness, and its chroma multiplied by `chroma`. The hue stays.
    fn adjusted(self, lightness: impl Fn(f32) -> f32, chroma: f32) -> Self {
        let Oklab { l, a, b } = oklab::srgb_to_oklab(Rgb::new(self.0[0], self.0[1], self.0[2]));
        Oklab { l: lightness(l), a: a * chroma, b: b * chroma }.into()
    }
}

impl From<Oklab> for Color {
    fn from(color: Oklab) -> Self {
        let Rgb { r, g, b } = color.to_srgb();
        Self([r, g, b, 255])
    }
}

/// As `#rrggbb`, without the opacity.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}
