#include "viewport/gl/picture_texture.h"

#include <QImage>

#include <algorithm>

namespace camber {

PictureTexture::PictureTexture(const Picture& picture, Gl& gl, GLint wrap, Alpha alpha)
    : Texture(gl, GL_LINEAR_MIPMAP_LINEAR, wrap)
{
    GLint largest = 0;
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    using enum QImage::Format;
    const bool opaque = alpha == Alpha::Ignored;
    const QSize size(std::min(picture.width(), largest), std::min(picture.height(), largest));
    QImage image(picture.pixels().front().data(), picture.width(), picture.height(),
                 Format_RGBA8888);
    image = image.convertToFormat(opaque ? Format_RGBX8888 : Format_RGBA8888_Premultiplied);
    image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(image.format());
    setPixels(image.width(), image.height(), image.constBits());
}

} // namespace camber
