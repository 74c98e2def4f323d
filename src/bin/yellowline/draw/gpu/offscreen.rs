//! Rendering to a texture, and copying that to the window.

use macroquad::prelude as mq;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying highp vec2 uv;
uniform mat4 Model;
uniform mat4 Projection;
void main() { gl_Position = Projection * Model * vec4(position, 1); uv = texcoord; }";

/// A plain copy. With no blending, a software renderer skips whatever lies beneath.
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
uniform sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";

pub fn new_target(pixels: mq::Vec2) -> mq::RenderTarget {
    let params = mq::RenderTargetParams { sample_count: 0, depth: false };
    let target = mq::render_target_ex(pixels.x as u32, pixels.y as u32, params);
    target.texture.set_filter(mq::FilterMode::Nearest);
    target
}

/// Runs `paint` with its drawing sent to `target`, which stands for the window's top left corner.
pub fn paint_into(target: &mq::RenderTarget, paint: impl FnOnce()) {
    let points = target.texture.size() / mq::screen_dpi_scale();
    // Upside down, as OpenGL has it, so that the texture comes out upright.
    let whole = mq::Camera2D::from_display_rect(mq::Rect::new(0.0, points.y, points.x, -points.y));
    mq::set_camera(&mq::Camera2D { render_target: Some(target.clone()), ..whole });
    paint();
    mq::set_default_camera();
}

/// Holds the shader that draws textures with no blending.
#[derive(Default)]
pub struct TextureCopier {
    material: Option<mq::Material>,
}

impl TextureCopier {
    /// Runs `draw` so that its textures replace what they cover, and blend with nothing.
    pub fn copy(&mut self, draw: impl FnOnce()) {
        mq::gl_use_material(self.material.get_or_insert_with(|| {
            let source =
                mq::ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
            mq::load_material(source, mq::MaterialParams::default()).expect("the shaders are valid")
        }));
        draw();
        mq::gl_use_default_material();
    }
}
