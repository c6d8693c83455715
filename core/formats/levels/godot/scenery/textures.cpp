#include "core/formats/levels/godot/scenery/textures.h"
#include "core/base/text_file.h"

namespace camber::godot {
namespace {

Texture2D wholeOf(std::shared_ptr<const Picture> picture)
{
    const Vec2 size = picture ? Vec2(picture->width(), picture->height()) : Texture2D().size;
    return {{std::move(picture), {Vec2::Zero(), size}}, size};
}

std::shared_ptr<const Picture> gradientPicture(const Values& texture, const Gradient& gradient)
{
    const bool flat = texture.type() == "GradientTexture2D";
    const int width = texture.integer("width", flat ? 64 : 256, 1, 2048);
    const int height = flat ? texture.integer("height", 64, 1, 2048) : 1;
    const Vec2 from = texture.vec2("fill_from");
    const Vec2 to = texture.vec2("fill_to", {1, 0});
    const bool radial = texture.integer("fill") != 0;
    std::vector<Rgba> pixels;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 place((x + 0.5) / width, (y + 0.5) / height);
            pixels.push_back(
                rgbaOfTint(gradient.at(radial ? (place - from).norm() / (to - from).norm()
                                              : nearestFraction(place, from, to))));
        }
    }
    return std::make_shared<const Picture>(width, height, std::move(pixels));
}

/// Null unless it is an Image with 8 bits a channel.
std::shared_ptr<const Picture> storedPicture(const Values& image)
{
    const std::string_view data = image["data"].value;
    const auto side = [&](std::string_view key) {
        return static_cast<int>(
            std::clamp(toNumber(memberOf(data, key)).value_or(0), 0.0, 16384.0));
    };
    const std::string format = toId(memberOf(data, "format"));
    const std::size_t channels = format == "RGBA8" ? 4 : format == "RGB8" ? 3 : 0;
    const std::string bytes = toBytes(memberOf(data, "data"));
    const std::size_t count = static_cast<std::size_t>(side("width")) * side("height");
    if (channels * count == 0 || bytes.size() < channels * count)
        return nullptr;
    std::vector<Rgba> pixels(count, {0, 0, 0, 255});
    for (std::size_t i = 0; i < count; ++i)
        std::copy_n(&bytes[i * channels], channels, pixels[i].begin());
    return std::make_shared<const Picture>(side("width"), side("height"), std::move(pixels));
}

} // namespace

Cutting Texture2D::cut(const Eigen::AlignedBox2d& part, bool isSharp, bool repeats) const
{
    return {cutting.picture, part.translated(cutting.source.min() - margin), isSharp || sharp,
            repeats};
}

const Texture2D* Textures::find(Field reference)
{
    const Section* section = reference.referenced();
    if (!section)
        return nullptr;
    const auto [known, added] = m_known.try_emplace(section);
    if (added && m_depth < 16) {
        ++m_depth;
        known->second = read(*section, reference);
        --m_depth;
    }
    return &known->second;
}

Texture2D Textures::read(const Section& section, Field reference)
{
    if (section.tag == "ext_resource"
        && !isOneOf(suffixOf(section.text("path")), {"tres", "res", "atlastex"})) {
        const std::string file = m_project.locate(section);
        const ConfigFile settings(pathFromUtf8(file + ".import"));
        m_builder.addSource(file.empty() ? "" : file + ".import");
        Texture2D texture = wholeOf(m_builder.picture(file, settings.number("svg/scale", 1)));
        texture.sharp = !settings.flag("flags/filter", true);
        return texture;
    }
    const Values own(m_project, reference);
    const std::string type = own.type();
    if (const Texture2D* inner = find(own["diffuse_texture"]))
        return *inner;
    if (const Texture2D* atlas = find(own["atlas"])) {
        const Eigen::AlignedBox2d margin = own.rectangle("margin");
        Eigen::AlignedBox2d region = own.rectangle("region");
        region.max() =
            (region.sizes().array() == 0).select(region.min() + atlas->size, region.max());
        return {atlas->cut(region, false), region.sizes() + margin.sizes(), margin.min(),
                atlas->sharp};
    }
    if (type.starts_with("GradientTexture")
        && m_builder.spend(std::int64_t{own.integer("width", 64, 1, 2048)}
                           * own.integer("height", 64, 1, 2048) / 4))
        return wholeOf(gradientPicture(own, Gradient(Values(m_project, own["gradient"]))));
    Texture2D texture =
        wholeOf(type == "ImageTexture" ? storedPicture(Values(m_project, own["image"])) : nullptr);
    if (!texture.cutting.picture && own.section()) {
        m_builder.skip(type);
        texture.size = own.vec2("size", texture.size);
        texture.cutting.source.max() = texture.size;
    }
    return texture;
}

Gradient::Gradient(const Values& resource)
{
    const std::vector<double> offsets =
        resource["offsets"] ? resource.numbers("offsets") : std::vector<double>{0, 1};
    const std::vector<double> colors = resource.numbers("colors");
    for (std::size_t i = 0; i < offsets.size() && 4 * i + 3 < colors.size(); ++i)
        m_stops[offsets[i]] = Tint(&colors[4 * i]);
    if (m_stops.empty())
        m_stops = {{0, Tint(0, 0, 0, 1)}, {1, Tint::Ones()}};
}

Tint Gradient::at(double place) const
{
    const auto after = m_stops.upper_bound(place);
    if (after == m_stops.begin() || after == m_stops.end())
        return after == m_stops.end() ? m_stops.rbegin()->second : after->second;
    const auto& [from, color] = *std::prev(after);
    return color + (after->second - color) * (place - from) / (after->first - from);
}

} // namespace camber::godot
