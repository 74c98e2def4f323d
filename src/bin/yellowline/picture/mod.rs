//! Pictures as files, made with no window from the canvases that the window would show.

mod animation;
mod film;
mod framing;
mod inks;
mod raster;
mod snapshot;
mod stamps;
mod studio;
mod svg;
mod swatch;

pub use film::{Film, Unfinished};
pub use framing::Framing;
pub use snapshot::snapshot;
pub use studio::portrait;

use crate::paint::Canvas;
use raster::Raster;
use strum::{Display, EnumString};

/// Each is named as its files end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

/// The bytes of a file.
pub type Encoded = Vec<u8>;

pub async fn png(canvas: Canvas) -> Encoded {
    let mut raster = Raster::new(canvas.pixels());
    raster.paint(canvas).await;
    raster.pixmap.encode_png().expect("it has an area, and goes to memory")
}

pub async fn svg(canvas: Canvas) -> Encoded {
    svg::document(&canvas).await.into_bytes()
}
