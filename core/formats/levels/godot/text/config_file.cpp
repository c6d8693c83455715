#include "core/formats/levels/godot/text/config_file.h"

#include "core/base/ascii.h"
#include "core/base/input_limits.h"
#include "core/base/text_file.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/linked_files.h"
#include "core/formats/levels/godot/text/variant_text.h"

#include <cmath>

namespace camber::godot {

ConfigFile::ConfigFile(const std::filesystem::path& file)
{
    if (!isLinkedFile(file))
        return;
    Result<std::string> bytes = readFileBytes(file);
    if (Result<std::string> text = bytes ? decodeText(std::move(*bytes)) : bytes)
        m_text = std::move(*text);
}

std::string_view ConfigFile::value(std::string_view key) const
{
    const std::string_view text = m_text;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view line = text.substr(at, text.find('\n', at) - at);
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos && trimmed(line.substr(0, equals)) == key) {
            const std::string_view value = trimmed(line.substr(equals + 1));
            const std::size_t start = value.data() - text.data();
            return value == "{" ? text.substr(start, scanValue(text, start).at - start) : value;
        }
        at += line.size() + 1;
    }
    return {};
}

bool ConfigFile::flag(std::string_view key, bool fallback) const
{
    return fallback ? value(key) != "false" : value(key) == "true";
}

double ConfigFile::number(std::string_view key, double fallback) const
{
    const double found = toNumber(value(key)).value_or(fallback);
    return std::abs(found) <= limits::coordinate ? found : fallback;
}

Vec3 ConfigFile::vector(std::string_view key, const Vec3& fallback) const
{
    const std::vector<double> numbers = toNumbers(value(key)).value_or(std::vector<double>());
    const Vec3 found = numbers.size() == 3 ? Vec3(numbers.data()) : fallback;
    return found.cwiseAbs().maxCoeff() <= limits::coordinate ? found : fallback;
}

} // namespace camber::godot
