//! Pictures as files, made with no window from the canvases that the window would show.

mod film;
mod framing;
mod gif_writer;
mod headless;
mod palette;
mod raster;
mod scene;
mod snapshot;
mod stamps;
mod svg;
mod swatch;

pub use film::{Film, Unfinished};
pub use framing::Framing;
pub use headless::portrait;
pub use scene::SceneView;
pub use snapshot::snapshot;

use crate::paint::Canvas;
use raster::Raster;
use std::io::{self, Write};
use strum::{Display, EnumString};
use yellowline::job::pause;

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
    let mut bytes = Vec::new();
    compress(&raster, &mut bytes).await.expect("it has an area, and goes to memory");
    bytes
}

/// A row at a time, with pauses. Every pixel is opaque.
async fn compress(raster: &Raster, bytes: &mut Encoded) -> io::Result<()> {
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
