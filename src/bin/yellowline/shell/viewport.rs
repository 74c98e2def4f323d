//! Chooses the scale of the user interface for a window, and the desktop or phone layout.

use crate::draw::paint::{FormFactor, Rect};
use glam::{Vec2, vec2};

/// The smallest window that gets the desktop layout.
pub const SMALLEST_WINDOW: Vec2 = vec2(640.0, 480.0);
pub const DEFAULT_WINDOW_SIZE: Vec2 = vec2(1120.0, 760.0);
const SMALLEST_PORTRAIT: Vec2 = vec2(360.0, 560.0);
const SMALLEST_LANDSCAPE: Vec2 = vec2(560.0, 320.0);
/// The least that the presenter's view needs, in its own units, which are twice as large.
const SMALLEST_SLIDE: Vec2 = vec2(512.0, 380.0);

/// The window as the user interface sees it: its scale, its size in units, and its layout.
pub struct Viewport {
    /// How many pixels make one unit of the canvas.
    pub scale: f32,
    /// The window, in those units.
    pub bounds: Rect,
    pub form_factor: FormFactor,
}

impl Viewport {
    pub fn for_playing(pixels: Vec2, dpi_scale: f32, is_touch_input: bool) -> Self {
        let (form_factor, smallest) = match pixels.x > pixels.y {
            true => (FormFactor::Landscape, SMALLEST_LANDSCAPE),
            false => (FormFactor::Portrait, SMALLEST_PORTRAIT),
        };
        let viewport = Self::fitting(pixels, wanted_scale(pixels, dpi_scale), smallest);
        let is_desktop =
            !is_touch_input && viewport.bounds.size().round().cmpge(SMALLEST_WINDOW).all();
        if is_desktop { viewport } else { Self { form_factor, ..viewport } }
    }

    pub fn for_presenting(pixels: Vec2, dpi_scale: f32) -> Self {
        Self::fitting(pixels, 2.0 * wanted_scale(pixels, dpi_scale), SMALLEST_SLIDE)
    }

    /// Uses `scale`, or a smaller one if a layout of size `smallest` would not fit otherwise.
    fn fitting(pixels: Vec2, scale: f32, smallest: Vec2) -> Self {
        let scale = scale.min((pixels / smallest).min_element()).max(0.1);
        let bounds = Rect::new(Vec2::ZERO, (pixels / scale).max(smallest));
        Self { scale, bounds, form_factor: FormFactor::Desktop }
    }
}

/// The display's own scale, or more in a large window.
fn wanted_scale(pixels: Vec2, dpi_scale: f32) -> f32 {
    let grown = ((pixels / DEFAULT_WINDOW_SIZE).min_element() * 8.0).floor() / 8.0;
    grown.max(dpi_scale).max(1.0)
}
