//! The part of a canvas that seldom changes, kept as one picture.
//!
//! With no graphics card, layer upon layer of scenery would be most of a frame's cost.

use crate::paint::{Canvas, Color, Item};
use macroquad::miniquad::window;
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

/// All that the picture depends on.
#[derive(PartialEq)]
struct Subject {
    items: Vec<Item>,
    background: Color,
    pixels: (f32, f32),
    borrowed_faces: usize,
}

#[derive(Default)]
pub struct Backdrop {
    subject: Option<Subject>,
    is_drawn: bool,
    picture: Option<mq::RenderTarget>,
    material: Option<mq::Material>,
}

impl Backdrop {
    /// Shows the settled items of `canvas`. `paint` draws them, whenever that is needed.
    pub fn show(&mut self, canvas: &Canvas, paint: impl FnOnce()) {
        let (items, background) = (canvas.items[..canvas.settled].to_vec(), canvas.background);
        let subject = Some(Subject {
            items,
            background,
            pixels: window::screen_size(),
            borrowed_faces: crate::paint::faces::borrowed_count(),
        });
        // What changed in this frame will likely change in the next, as in a shake or a pan.
        if self.subject != subject {
            (self.subject, self.is_drawn) = (subject, false);
            return paint();
        }
        let (pixels, points) = (
            mq::Vec2::from(window::screen_size()),
            mq::vec2(mq::screen_width(), mq::screen_height()),
        );
        self.picture.take_if(|it| it.texture.size() != pixels);
        let picture = self.picture.get_or_insert_with(|| {
            let params = mq::RenderTargetParams { sample_count: 0, depth: false };
            let picture = mq::render_target_ex(pixels.x as u32, pixels.y as u32, params);
            picture.texture.set_filter(mq::FilterMode::Nearest);
            picture
        });
        if !std::mem::replace(&mut self.is_drawn, true) {
            let whole =
                mq::Camera2D::from_display_rect(mq::Rect::new(0.0, 0.0, points.x, points.y));
            mq::set_camera(&mq::Camera2D { render_target: Some(picture.clone()), ..whole });
            paint();
            mq::set_default_camera();
        }
        mq::gl_use_material(self.material.get_or_insert_with(|| {
            let source =
                mq::ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
            mq::load_material(source, mq::MaterialParams::default()).expect("the shaders are valid")
        }));
        let params =
            mq::DrawTextureParams { dest_size: Some(points), flip_y: true, ..Default::default() };
        mq::draw_texture_ex(&picture.texture, 0.0, 0.0, mq::WHITE, params);
        mq::gl_use_default_material();
    }
}
