#pragma once

#include "core/formats/levels/godot/text/project.h"
#include "core/formats/levels/stamps.h"

namespace camber::godot {

/// The properties of a node or a resource, as far as they are only looked at: one that is missing
/// or makes no sense gives its fallback.
class Values {
public:
    /// Later layers override earlier ones. With none, it has no properties.
    explicit Values(const std::vector<const Section*>& layers = {});
    /// Of the resource that a value refers to, in whichever file that is.
    Values(Project& project, Field reference);

    /// The resource's section, or null if there is none.
    [[nodiscard]] const Section* section() const
    {
        return m_layers.empty() ? nullptr : m_layers.back();
    }
    [[nodiscard]] std::string type() const { return section() ? resourceType(*section()) : ""; }
    [[nodiscard]] bool isGodot3() const { return section() && section()->file->dialect().godot3; }
    [[nodiscard]] Field operator[](std::string_view key) const;
    /// The keys that start in this way, each once.
    [[nodiscard]] std::set<std::string_view> keysFrom(std::string_view start) const;

    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    /// Brought within `least` and `most`.
    [[nodiscard]] int integer(std::string_view key, int fallback = 0, int least = -1'000'000,
                              int most = 1'000'000) const;
    [[nodiscard]] std::string text(std::string_view key) const
    {
        return toText((*this)[key].value).value_or("");
    }
    [[nodiscard]] Vec2 vec2(std::string_view key, const Vec2& fallback = Vec2::Zero()) const;
    [[nodiscard]] Vec3 vec3(std::string_view key, const Vec3& fallback = Vec3::Zero()) const;
    [[nodiscard]] Tint color(std::string_view key, const Tint& fallback = Tint::Ones()) const;
    [[nodiscard]] Eigen::AlignedBox2d rectangle(std::string_view key) const;
    [[nodiscard]] Transform transform(std::string_view key) const;
    [[nodiscard]] std::vector<double> numbers(std::string_view key) const;
    [[nodiscard]] std::vector<Vec2> points(std::string_view key) const;

private:
    template <class Vector>
    [[nodiscard]] Vector vector(std::string_view key, const Vector& fallback) const;

    std::vector<const Section*> m_layers;
    std::unordered_map<std::string_view, Field> m_index; ///< Of those with many properties.
};

/// The 32 bits of a number that a PackedInt32Array gave.
[[nodiscard]] inline std::uint32_t bitsOf(double number)
{
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(number, -3e9, 5e9)));
}

} // namespace camber::godot
