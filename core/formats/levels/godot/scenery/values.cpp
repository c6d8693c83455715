#include "core/formats/levels/godot/scenery/values.h"
#include "core/base/input_limits.h"

namespace camber::godot {

Values::Values(const std::vector<const Section*>& layers) : m_layers(layers)
{
    if (std::ranges::none_of(layers,
                             [](const Section* layer) { return layer->properties.size() > 64; }))
        return;
    for (const Section* layer : layers) {
        for (const auto& [key, value] : layer->properties)
            m_index[key] = {layer, value};
    }
}

Values::Values(Project& project, Field reference)
{
    if (const Section* resource = project.resource(reference))
        *this = Values({resource});
}

Field Values::operator[](std::string_view key) const
{
    if (!m_index.empty()) {
        const auto found = m_index.find(key);
        return found == m_index.end() ? Field() : found->second;
    }
    for (std::size_t i = m_layers.size(); i-- > 0;) {
        if (const Entry* entry = m_layers[i]->property(key))
            return {m_layers[i], entry->value};
    }
    return {};
}

std::set<std::string_view> Values::keysFrom(std::string_view start) const
{
    std::set<std::string_view> keys;
    for (const Section* layer : m_layers) {
        for (const Entry& entry : layer->properties) {
            if (entry.key.starts_with(start))
                keys.insert(entry.key);
        }
    }
    return keys;
}

bool Values::flag(std::string_view key, bool fallback) const
{
    const std::string_view value = (*this)[key].value;
    return fallback ? value != "false" : value == "true";
}

double Values::number(std::string_view key, double fallback) const
{
    return std::clamp(toNumber((*this)[key].value).value_or(fallback), -limits::coordinate,
                      limits::coordinate);
}

int Values::integer(std::string_view key, int fallback, int least, int most) const
{
    return std::clamp(static_cast<int>(number(key, fallback)), least, most);
}

std::vector<double> Values::numbers(std::string_view key) const
{
    return toNumbers((*this)[key].value).value_or(std::vector<double>());
}

template <class Vector>
Vector Values::vector(std::string_view key, const Vector& fallback) const
{
    const std::vector<double> found = numbers(key);
    return std::ssize(found) == fallback.size() ? Vector(Vector(found.data())
                                                             .cwiseMax(-limits::coordinate)
                                                             .cwiseMin(limits::coordinate))
                                                : fallback;
}

Vec2 Values::vec2(std::string_view key, const Vec2& fallback) const
{
    return vector(key, fallback);
}

Vec3 Values::vec3(std::string_view key, const Vec3& fallback) const
{
    return vector(key, fallback);
}

Tint Values::color(std::string_view key, const Tint& fallback) const
{
    return vector(key, fallback);
}

Eigen::AlignedBox2d Values::rectangle(std::string_view key) const
{
    const auto numbers = vector<Eigen::Vector4d>(key, Eigen::Vector4d::Zero());
    return {Vec2(numbers.head<2>()), Vec2(numbers.head<2>() + numbers.tail<2>())};
}

Transform Values::transform(std::string_view key) const
{
    Transform result = Transform::Identity();
    if (const std::vector<double> found = numbers(key); found.size() == 12) {
        result.linear() = Mat3(found.data()).transpose();
        result.translation() = Vec3(&found[9]);
    }
    return result;
}

std::vector<Vec2> Values::points(std::string_view key) const
{
    const std::vector<double> found = numbers(key);
    std::vector<Vec2> pairs;
    for (std::size_t i = 1; i < found.size(); i += 2)
        pairs.emplace_back(found[i - 1], found[i]);
    return pairs;
}

} // namespace camber::godot
