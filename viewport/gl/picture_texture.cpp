#include "viewport/gl/picture_texture.h"

#include <algorithm>

namespace camber {

PictureTexture::PictureTexture(const Picture& picture, Gl& gl, GLint wrap, Alpha alpha)
    : Texture(gl, GL_LINEAR_MIPMAP_LINEAR, wrap)
{
    GLint largest = 0;
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    const int step = (std::max(picture.width(), picture.height()) - 1) / largest + 1;
    const int width = (picture.width() - 1) / step + 1;
    const int height = (picture.height() - 1) / step + 1;

    std::vector<Rgba> pixels;
    pixels.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            std::array<int, 4> sum = {};
            for (int i = 0; i < step * step; ++i) {
                const Rgba pixel = picture.at(std::min(x * step + i % step, picture.width() - 1),
                                              std::min(y * step + i / step, picture.height() - 1));
                const int weight = alpha == Alpha::Ignored ? 255 : pixel[3];
                for (int channel = 0; channel < 4; ++channel)
                    sum[channel] += weight * (channel < 3 ? pixel[channel] : 255);
            }
            const int total = 255 * step * step;
            std::ranges::transform(sum, pixels.emplace_back().begin(), [total](int value) {
                return static_cast<std::uint8_t>((value + total / 2) / total);
            });
        }
    }
    setPixels(width, height, pixels.data());
}

} // namespace camber
