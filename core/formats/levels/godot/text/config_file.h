#pragma once

#include "core/base/space.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace camber::godot {

/// The `key=value` lines of project.godot or of an .import file. A file that cannot be read has
/// none, and a value of the wrong kind gives the fallback.
class ConfigFile {
public:
    explicit ConfigFile(const std::filesystem::path& file);

    [[nodiscard]] bool empty() const { return m_text.empty(); }
    /// As spelled, or empty.
    [[nodiscard]] std::string_view value(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;
    [[nodiscard]] double number(std::string_view key, double fallback) const;
    [[nodiscard]] Vec3 vector(std::string_view key, const Vec3& fallback) const;

private:
    std::string m_text;
};

} // namespace camber::godot
