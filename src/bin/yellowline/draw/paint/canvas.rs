//! One frame as a display list: the things to show, in order, and the places that can be clicked.

use super::{Align, Art, Color, Font, FormFactor, Rect, Sprite, Theme};
use crate::input::AnyAction;
use glam::{UVec2, Vec2, vec2};
use yellowline::rules::{Pos, Terrain, Tile};

/// One drawing command.
#[derive(Clone, PartialEq)]
pub enum Item {
    /// Later items show only inside this rectangle.
    Clip(Rect),
    Fill {
        rect: Rect,
        color: Color,
    },
    Rounded {
        rect: Rect,
        radius: f32,
        color: Color,
    },
    Sprite(Sprite),
    Stroke {
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
    },
    Text {
        text: String,
        font: Font,
        rect: Rect,
        color: Color,
    },
    /// A whole board, with each tile as one flat colour, stretched over `rect`.
    Tiles {
        terrain: Terrain,
        colors: TileColors,
        rect: Rect,
    },
    /// A cached layer. Only the window draws these; boards and exported pictures have none.
    CachedLayer {
        corner: Vec2,
        layer: CachedLayer,
    },
}

/// A small picture of many items, such as a thumbnail. The window renders it to a texture once, and
/// then only copies that, wherever it moves.
#[derive(Clone, PartialEq)]
pub struct CachedLayer {
    pub size: Vec2,
    pub background: Color,
    /// Their positions are relative to the layer's top left corner.
    pub items: Vec<Item>,
}

impl Item {
    /// The item's bounding box. For a sprite it is the tile, which the drawing may overhang.
    pub fn rect(&self) -> Rect {
        match *self {
            Self::Clip(rect)
            | Self::Fill { rect, .. }
            | Self::Rounded { rect, .. }
            | Self::Text { rect, .. }
            | Self::Tiles { rect, .. } => rect,
            Self::CachedLayer { corner, ref layer } => Rect::new(corner, layer.size),
            Self::Sprite(sprite) => Rect::around(sprite.centre, Vec2::splat(sprite.side)),
            Self::Stroke { from, to, width, .. } => {
                Rect { min: from.min(to), max: from.max(to) }.inset(-width / 2.0, -width / 2.0)
            }
        }
    }
}

/// How [`Item::Tiles`] colours each tile.
#[derive(Clone, Copy, PartialEq)]
pub enum TileColors {
    /// One colour for each of [`Tile::ALL`].
    Flat([Color; Tile::ALL.len()]),
    /// Floor everywhere, for sprites to be drawn on. It is chequered, and darker toward the edges.
    Chequered(Color),
}

impl TileColors {
    pub fn floor(&self) -> Color {
        match self {
            Self::Flat(colors) => colors[Tile::Floor as usize],
            Self::Chequered(color) => *color,
        }
    }

    pub fn at(&self, pos: Pos, terrain: &Terrain) -> Color {
        let Color([red, green, blue, _]) = match self {
            Self::Flat(colors) => return colors[terrain.get(pos) as usize],
            Self::Chequered(color) => *color,
        };
        let size = vec2(terrain.grid().width() as f32, terrain.grid().height() as f32);
        let from_middle = ((vec2(pos.x as f32, pos.y as f32) + 0.5) / size - 0.5).length_squared();
        let dimming = 22.0 * from_middle + if (pos.x + pos.y) % 2 == 0 { 0.0 } else { 9.0 };
        let [red, green, blue] = [red, green, blue].map(|it| it.saturating_sub(dimming as u8));
        Color([red, green, blue, 255])
    }
}

/// A place that takes clicks. With no action, it only keeps them from what lies beneath.
pub struct Hotspot {
    pub rect: Rect,
    pub action: Option<AnyAction>,
}

/// One frame. Lengths are in units, of which the window has at least as many as its [`FormFactor`]
/// says.
pub struct Canvas {
    pub theme: &'static Theme,
    pub background: Color,
    pub bounds: Rect,
    /// Pixels per unit.
    pub scale: f32,
    pub form_factor: FormFactor,
    /// Whether the player uses a touch screen, so that no keys should be named.
    pub is_touch_input: bool,
    pub pointer: Option<Vec2>,
    pub items: Vec<Item>,
    /// How many of the first items seldom change between frames, and so are worth caching.
    pub static_items: usize,
    pub hotspots: Vec<Hotspot>,
}

impl Canvas {
    pub fn new(theme: &'static Theme, bounds: Rect, scale: f32) -> Self {
        Self {
            theme,
            background: theme.background,
            bounds,
            scale,
            form_factor: FormFactor::Desktop,
            is_touch_input: false,
            pointer: None,
            items: Vec::new(),
            static_items: 0,
            hotspots: Vec::new(),
        }
    }

    /// The width and height in pixels.
    pub fn pixels(&self) -> UVec2 {
        self.bounds.in_pixels(self.scale).size().as_uvec2()
    }

    /// Runs `paint`, of which only what lies inside `rect` shows.
    pub fn clipped(&mut self, rect: Rect, paint: impl FnOnce(&mut Self)) {
        self.items.push(Item::Clip(rect));
        paint(self);
        self.items.push(Item::Clip(self.bounds));
    }

    /// As [`Canvas::clipped`], for an area that scrolls. Hotspots are clipped too, and a line of
    /// text that the edge would cut is left out.
    pub fn scroll_area(&mut self, rect: Rect, paint: impl FnOnce(&mut Self)) {
        let (items, hotspots, pointer) = (self.items.len(), self.hotspots.len(), self.pointer);
        self.pointer = pointer.filter(|&at| rect.contains(at));
        self.clipped(rect, paint);
        self.pointer = pointer;
        let is_cut = |item: &mut Item| matches!(item, Item::Text { rect: it, .. } if it.overlap(rect) != Some(*it));
        self.items.extract_if(items.., is_cut).for_each(drop);
        for spot in &mut self.hotspots[hotspots..] {
            spot.rect = spot.rect.overlap(rect).unwrap_or_default();
        }
    }

    /// Fills `rect` with a [cached layer](CachedLayer), which `paint` draws on a canvas of its own.
    pub fn cached_layer(&mut self, rect: Rect, background: Color, paint: impl FnOnce(&mut Self)) {
        let size = (rect.size() * self.scale + 0.01).floor() / self.scale;
        let mut own = Self::new(self.theme, Rect::new(Vec2::ZERO, size), self.scale);
        paint(&mut own);
        let layer = CachedLayer { size, background, items: own.items };
        self.items.push(Item::CachedLayer { corner: rect.min, layer });
    }

    /// Marks all that is drawn so far as static, so that the window can cache it as one texture.
    pub fn mark_static(&mut self) {
        if self.static_items == 0 {
            self.static_items = self.items.len();
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.items.push(Item::Fill { rect, color });
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.items.push(Item::Rounded { rect, radius, color });
    }

    /// A border just inside `rect`.
    pub fn frame(&mut self, mut rect: Rect, width: f32, color: Color) {
        let width = self.whole_pixels(width);
        for cut in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            self.fill(cut(&mut rect, width), color);
        }
    }

    pub fn put(&mut self, sprite: Sprite) {
        self.items.push(Item::Sprite(sprite));
    }

    /// Draws one of the white symbols in `color`.
    pub fn mark(&mut self, art: Art, centre: Vec2, side: f32, color: Color) {
        self.put(Sprite::new(art, centre, side).tinted(color));
    }

    /// Adds `sprites`, grouped by texture, so that each group takes one draw call.
    pub fn put_batched(&mut self, sprites: impl IntoIterator<Item = Sprite>) {
        let mut groups: Vec<Vec<Sprite>> = Vec::new();
        for sprite in sprites {
            match groups
                .iter_mut()
                .find(|it| (it[0].drawing, it[0].side) == (sprite.drawing, sprite.side))
            {
                Some(group) => group.push(sprite),
                None => groups.push(vec![sprite]),
            }
        }
        self.items.extend(groups.into_iter().flatten().map(Item::Sprite));
    }

    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.items.push(Item::Stroke { from, to, width, color });
    }

    /// One line of text, centred vertically in `rect`. It ends in an ellipsis if it does not fit.
    pub fn text(&mut self, rect: Rect, align: Align, text: &str, font: Font, color: Color) {
        let text = font.fit(text, rect.width());
        if !text.is_empty() {
            let line = rect.inset(0.0, (rect.height() - font.height()) / 2.0);
            let rect = line.strip(font.width(&text), align);
            self.items.push(Item::Text { text, font, rect, color });
        }
    }

    /// Word-wrapped text, centred vertically in `rect`, in as many lines as fit there.
    pub fn paragraph(&mut self, rect: Rect, align: Align, text: &str, font: Font, color: Color) {
        let lines = font.wrap(text, rect.width(), (rect.height() / font.height() + 0.01) as usize);
        let mut block = rect.inset(0.0, (rect.height() - lines.len() as f32 * font.height()) / 2.0);
        for line in lines {
            self.text(block.cut_top(font.height()), align, &line, font, color);
        }
    }

    /// `width`, rounded so that a border is equally thick on every side.
    pub(super) fn whole_pixels(&self, width: f32) -> f32 {
        (width * self.scale).round().max(1.0) / self.scale
    }

    /// Makes a click in `rect` do `action`.
    pub fn hotspot(&mut self, rect: Rect, action: impl Into<AnyAction>) {
        self.hotspots.push(Hotspot { rect, action: Some(action.into()) });
    }
}
