#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace camber {

/// sRGB red, green and blue, and straight alpha.
using Rgba = std::array<std::uint8_t, 4>;

/// An immutable image: a 2D backdrop, a sprite or a mesh's texture.
class Picture {
public:
    /// `pixels` is row by row from the top.
    Picture(int width, int height, std::vector<Rgba> pixels)
        : m_width(width), m_height(height), m_pixels(std::move(pixels))
    {
        assert(width > 0 && height > 0);
        assert(m_pixels.size() == static_cast<std::size_t>(width) * height);
    }

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] std::span<const Rgba> pixels() const { return m_pixels; }
    [[nodiscard]] Rgba at(int x, int y) const
    {
        return m_pixels[static_cast<std::size_t>(y) * m_width + x];
    }

private:
    int m_width;
    int m_height;
    std::vector<Rgba> m_pixels;
};

} // namespace camber
