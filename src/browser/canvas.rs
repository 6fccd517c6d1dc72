//! Drawing in a game's own units, with every edge on a device pixel. A picture is listed first,
//! and only painted where it differs from the last: calls into the browser are the slow part.

use super::page::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    colour: &'static str,
    opacity: f32,
    /// x, y, width and height.
    area: [f32; 4],
    radius: f32,
    /// 0 fills the shape.
    thickness: f32,
}

/// A picture, from the bottom up.
#[derive(Default, PartialEq)]
pub struct Canvas {
    backdrop: Vec<Shape>,
    shapes: Vec<Shape>,
    transparency: f32,
}

impl Canvas {
    pub fn opacity(&mut self, opacity: f32) {
        self.transparency = 1.0 - opacity;
    }

    pub fn rectangle(&mut self, colour: &'static str, area: [f32; 4]) {
        self.rounded(colour, area, 0.0);
    }

    pub fn rounded(&mut self, colour: &'static str, area: [f32; 4], radius: f32) {
        self.outline(colour, area, radius, 0.0);
    }

    pub fn outline(&mut self, colour: &'static str, area: [f32; 4], radius: f32, thickness: f32) {
        if self.transparency < 1.0 {
            self.shapes.push(Shape { colour, opacity: 1.0 - self.transparency, area, radius, thickness });
        }
    }

    pub fn disc(&mut self, colour: &'static str, x: f32, y: f32, radius: f32) {
        self.rounded(colour, [x - radius, y - radius, 2.0 * radius, 2.0 * radius], radius);
    }

    /// What is drawn so far seldom changes, and is worth keeping as an image.
    pub fn keep_as_backdrop(&mut self) {
        self.backdrop = std::mem::take(&mut self.shapes);
    }
}

/// Puts pictures on a canvas element.
#[derive(Default)]
pub struct Painter {
    /// With its size in device pixels.
    shown: Option<(Canvas, [u32; 2])>,
    backdrop: Option<Element>,
}

impl Painter {
    /// Has the next picture painted whole: a browser may drop the canvases of a hidden page.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The picture is `width` units wide.
    pub fn show(&mut self, element: &Element, picture: Canvas, width: f32) -> Option<()> {
        if self.shown.as_ref().is_some_and(|(last, _)| *last == picture) {
            return Some(());
        }
        let (bounds, ratio) = (element.get_bounding_client_rect(), window().device_pixel_ratio());
        let size = [bounds.width(), bounds.height()].map(|side| (side * ratio + 0.5) as u32);
        self.backdrop = self.backdrop.take().or_else(|| document().create_element("canvas").ok());
        let backdrop = self.backdrop.as_ref()?;
        if self.shown.take().is_none_or(|(last, was)| was != size || last.backdrop != picture.backdrop) {
            paint(&cleared(backdrop, size)?, &picture.backdrop, size[0] as f32 / width);
        }
        let context = cleared(element, size)?;
        context.draw_image_with_html_canvas_element(backdrop.unchecked_ref(), 0.0, 0.0).ok()?;
        paint(&context, &picture.shapes, size[0] as f32 / width);
        self.shown = Some((picture, size));
        Some(())
    }
}

fn cleared(element: &Element, size @ [across, down]: [u32; 2]) -> Option<CanvasRenderingContext2d> {
    let element: &HtmlCanvasElement = element.unchecked_ref();
    if [element.width(), element.height()] != size {
        element.set_width(across);
        element.set_height(down);
    }
    let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
    context.clear_rect(0.0, 0.0, across.into(), down.into());
    Some(context)
}

/// `scale` is device pixels to a unit.
fn paint(context: &CanvasRenderingContext2d, shapes: &[Shape], scale: f32) {
    let pixels = |units: f32| f64::from((units * scale + 0.5).floor());
    let (mut last_colour, mut last_opacity) = ("", 1.0);
    for &Shape { colour, opacity, area: [x, y, width, height], radius, thickness } in shapes {
        if std::mem::replace(&mut last_colour, colour) != colour {
            context.set_fill_style_str(colour);
        }
        if std::mem::replace(&mut last_opacity, opacity) != opacity {
            context.set_global_alpha(opacity.into());
        }
        let (left, top) = (pixels(x), pixels(y));
        let (width, height) = ((pixels(x + width) - left).max(1.0), (pixels(y + height) - top).max(1.0));
        if radius == 0.0 && thickness == 0.0 {
            context.fill_rect(left, top, width, height);
            continue;
        }
        context.begin_path();
        let _ = context.round_rect_with_f64(left, top, width, height, (radius * scale).into());
        if thickness == 0.0 {
            context.fill();
        } else {
            context.set_stroke_style_str(colour);
            context.set_line_width(pixels(thickness).max(1.0));
            context.stroke();
        }
    }
    context.set_global_alpha(1.0);
}
