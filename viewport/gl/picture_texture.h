#pragma once

#include "core/ground/picture.h"
#include "viewport/gl/gl_objects.h"

namespace camber {

/// A mipmapped copy of a picture, reduced if it is larger than OpenGL allows.
class PictureTexture : public Texture {
public:
    enum class Alpha {
        Ignored,
        Premultiplied, ///< So that filtering does not bleed the colour of transparent pixels.
    };

    PictureTexture(const Picture& picture, Gl& gl, GLint wrap, Alpha alpha);
};

} // namespace camber
