#include "viewport/gl/canvas_pass.h"
#include "viewport/gl/render_view.h"

namespace camber {
namespace {

constexpr Rgba opaqueWhite{255, 255, 255, 255};
/// In a run of more uses than this, those smaller than `speckSize` pixels are not worth triangles.
constexpr std::uint32_t crowdOfStamps = 50'000;
constexpr double speckSize = 5;

Eigen::Vector4f premultipliedOf(const Rgba& color)
{
    return Eigen::Vector4f(color[0], color[1], color[2], 255) * (float(color[3]) / 255 / 255);
}

} // namespace

CanvasPass::Means::Means(const Canvas& canvas)
{
    constexpr int side = 6;
    for (const Canvas::Stamp& stamp : canvas.stamps) {
        Eigen::Vector4f sum = Eigen::Vector4f::Zero();
        for (int i = 0; i < side * side; ++i) {
            const Eigen::Vector2f part =
                (Eigen::Vector2i(i % side, i / side).cast<float>().array() + 0.5F) / side;
            const Eigen::Vector2i at =
                (stamp.source.min() + stamp.source.sizes().cwiseProduct(part)).cast<int>();
            sum += premultipliedOf(stamp.picture ? stamp.picture->at(at.x(), at.y()) : opaqueWhite);
        }
        // Diamonds and hexagons fill only a part of their boxes, but together leave no gaps.
        sum /= std::max(sum.w(), 0.5F * side * side);
        emplace_back(sum.cwiseProduct(premultipliedOf(stamp.corners.front().color)));
    }
}

CanvasPass::CanvasPass(Gl& gl)
    : m_gl(gl), m_program(gl, "stamp"),
      m_triangles(gl, {VertexArray::Float4, VertexArray::Float4, VertexArray::Bytes}),
      m_scratch(gl, GL_NEAREST, GL_CLAMP_TO_EDGE)
{
}

void CanvasPass::draw(const RenderView& frame, const DrawList::Image& image)
{
    const auto pixelOf = [&](double x, double y) {
        return frame.toPixel(frame.toView(image.toWorld * Vec3(x, y, 0)));
    };
    Eigen::Affine2d toPixels = Eigen::Affine2d::Identity();
    toPixels.translation() = pixelOf(0, 0);
    toPixels.linear() << pixelOf(1, 0) - pixelOf(0, 0), pixelOf(0, 1) - pixelOf(0, 0);
    const Eigen::Matrix2d spread = toPixels.linear().cwiseAbs();
    const Eigen::AlignedBox2d view(Vec2::Zero(), frame.size());

    m_program.use();
    m_program.set("brightness", image.dimmed ? dimmedBrightness : 1);
    const auto& [canvas, first, count] = image.run;
    const Means* means = count > crowdOfStamps ? &m_means.copyOf(canvas) : nullptr;
    for (const Canvas::Use& use : std::span(canvas->uses).subspan(first, count)) {
        const Canvas::Stamp& stamp = canvas->stamps[use.stamp];
        const Vec2 position = use.position.cast<double>();
        const Vec2 centre = toPixels * Vec2(position + stamp.bounds.center().cast<double>());
        const Vec2 half = spread * stamp.bounds.sizes().cast<double>() / 2;
        const Eigen::AlignedBox2d pixels(centre - half, centre + half);
        if (!view.intersects(pixels))
            continue;
        if (means && 2 * half.maxCoeff() < speckSize)
            addSpeck((*means)[use.stamp], pixels.intersection(view), frame.size());
        else
            add(stamp, toPixels * Eigen::Translation2d(position));
    }
    flush();
    drawSpecks(frame.size());
}

void CanvasPass::add(const Canvas::Stamp& stamp, const Eigen::Affine2d& toPixels)
{
    constexpr std::size_t batchSize = 30'000;
    if (m_current
        && (m_current->picture != stamp.picture || m_current->sharp != stamp.sharp
            || m_current->repeats != stamp.repeats || m_vertices.size() > batchSize))
        flush();
    m_current = &stamp;
    const Eigen::AlignedBox2f& source = stamp.source;
    for (const Canvas::Corner& corner : stamp.corners) {
        const Eigen::Vector2f pixel = (toPixels * corner.position.cast<double>()).cast<float>();
        m_vertices.push_back(
            {{pixel.x(), pixel.y(), corner.texel.x(), corner.texel.y()},
             {source.min().x(), source.min().y(), source.max().x(), source.max().y()},
             corner.color});
    }
}

void CanvasPass::flush()
{
    const Canvas::Stamp* stamp = std::exchange(m_current, nullptr);
    if (!stamp)
        return;
    Eigen::Vector4f picture(1, 1, float(stamp->sharp), float(stamp->repeats));
    if (stamp->picture) {
        m_pictures
            .copyOf(stamp->picture, m_gl, GL_CLAMP_TO_EDGE, PictureTexture::Alpha::Premultiplied)
            .bind();
        picture.head<2>() << float(stamp->picture->width()), float(stamp->picture->height());
    } else {
        m_scratch.setPixels(1, 1, opaqueWhite.data());
    }
    m_program.set("picture", picture);
    m_triangles.setVertices(m_vertices);
    m_triangles.drawVertices(m_vertices.size());
    m_vertices.clear();
}

void CanvasPass::addSpeck(const Eigen::Vector4f& color, const Eigen::AlignedBox2d& pixels,
                          const Vec2& viewSize)
{
    const auto width = static_cast<std::size_t>(viewSize.x());
    m_specks.resize(width * static_cast<std::size_t>(viewSize.y()));
    const Eigen::Array2i low = (pixels.min().array() + 0.5).cast<int>();
    const Eigen::Array2i high = (pixels.max().array() + 0.5).cast<int>();
    for (int y = low.y(); y < high.y(); ++y) {
        for (int x = low.x(); x < high.x(); ++x) {
            Rgba& pixel = m_specks[y * width + x];
            for (int i = 0; i < 4; ++i)
                pixel[i] =
                    static_cast<std::uint8_t>(255 * color[i] + (1 - color.w()) * float(pixel[i]));
        }
    }
}

void CanvasPass::drawSpecks(const Vec2& viewSize)
{
    if (m_specks.empty())
        return;
    const auto width = static_cast<float>(viewSize.x());
    const auto height = static_cast<float>(viewSize.y());
    m_scratch.setPixels(static_cast<int>(width), static_cast<int>(height), m_specks.data());
    m_specks.clear();
    const auto corner = [&](float x, float y) {
        return Vertex{{x, y, x, y}, {0, 0, width, height}, opaqueWhite};
    };
    m_program.set("picture", Eigen::Vector4f(width, height, 1, 0));
    m_triangles.setVertices(std::array{corner(0, 0), corner(2 * width, 0), corner(0, 2 * height)});
    m_triangles.drawVertices(3);
}

void CanvasPass::dropUnused()
{
    m_pictures.dropUnused();
    m_means.dropUnused();
}

} // namespace camber
