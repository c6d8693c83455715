#pragma once

#include "core/base/result.h"
#include "viewport/gl/render_style.h"
#include "viewport/tools/painting/view_contents.h"

#include <QImage>

#include <functional>

class QOffscreenSurface;

namespace camber {

class Renderer;

/// Asks for OpenGL 3.3 core. To be called before the QApplication is made.
void requestOpenGl();
/// Whether this machine can draw the viewport, and if not, why in plain words.
Result<> checkOpenGl();

/// Draws a frame into part of the bound framebuffer.
void drawFrame(Renderer& renderer, const ViewContents& frame, RenderStyle style,
               const QRect& devicePixels, int framebufferHeight);
/// A frame as an image of its camera's size, with no window.
Result<QImage> renderFrame(const ViewContents& frame, const RenderStyle& style);

/// For renderFrames(). Only the window's thread can make one.
[[nodiscard]] std::shared_ptr<QOffscreenSurface> makeOffscreenSurface();
/// Draws frames of one size, on any thread, until `next` gives null.
Result<> renderFrames(QOffscreenSurface& surface, const RenderStyle& style,
                      const std::function<const ViewContents*()>& next,
                      const std::function<Result<>(const QImage&)>& take);

} // namespace camber
