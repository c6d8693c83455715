#pragma once

#include "core/load/result.h"
#include "viewport/gl/render_style.h"
#include "viewport/tools/view_frame.h"

#include <QImage>

namespace camber {

class Renderer;

/// Asks for OpenGL 3.3 core. To be called before the QApplication is made.
void requestOpenGl();
/// Whether this machine can draw the viewport, and if not, why in plain words.
Result<> checkOpenGl();

/// Draws a frame into part of the bound framebuffer.
void drawFrame(Renderer& renderer, const ViewFrame& frame, RenderStyle style,
               const QRect& devicePixels, int framebufferHeight);
/// A frame as an image of its camera's size, with no window.
Result<QImage> renderFrame(const ViewFrame& frame, const RenderStyle& style);

} // namespace camber
