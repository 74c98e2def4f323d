//! Exporting pictures: SVG, PNG and animated GIF, made with no window from the same canvases that
//! the window would show.
//!
//! A canvas comes from a [`snapshot`] of a screen, or from `headless`, which animates a replay or a
//! Lab `scene` on a simulated clock, at the size that [`Framing`] chooses. `svg` writes a canvas as
//! markup, and `raster` paints it as pixels. A [`GifClip`] paints frame after frame, and `palette`
//! and `gif_writer` turn those into a GIF.
//!
//! The work is `async` and pauses often, so that it can run as a background job.

mod bitmap_cache;
mod cell_painter;
mod framing;
mod gif_clip;
mod gif_writer;
mod headless;
mod palette;
mod raster;
mod scene;
mod snapshot;
mod svg;

pub use framing::Framing;
pub use gif_clip::{GifClip, GifError};
pub use headless::still;
pub use scene::SceneView;
pub use snapshot::snapshot;

use crate::draw::paint::Canvas;
use raster::Raster;
use std::io::{self, Write};
use strum::{Display, EnumString};
use yellowline::job::pause;

/// A file format. It parses from its file extension, and displays as that.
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
    let mut bytes = Vec::new();
    encode_png(&raster, &mut bytes).await.expect("it has an area, and goes to memory");
    bytes
}

/// Encodes one row at a time, with pauses. Every pixel is opaque, so no alpha is stored.
async fn encode_png(raster: &Raster, bytes: &mut Encoded) -> io::Result<()> {
    let mut encoder = png::Encoder::new(bytes, raster.size().x, raster.size().y);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for row in raster.pixmap.pixels().chunks(raster.size().x as usize) {
        let row = Vec::from_iter(row.iter().map(|it| [it.red(), it.green(), it.blue()]));
        stream.write_all(row.as_flattened())?;
        pause().await;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

pub async fn svg(canvas: Canvas) -> Encoded {
    svg::document(&canvas).await.into_bytes()
}
