#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

namespace camber {

inline constexpr double metresPerFoot = 0.3048;
inline constexpr double metresPerSurveyFoot = 1200.0 / 3937;

/// The metres in a unit of length, from its name in lower case and without spaces or punctuation.
[[nodiscard]] inline std::optional<double> metresPerUnit(std::string_view name)
{
    // clang-format off
    static constexpr std::pair<std::string_view, double> units[] = {
        {"mm", 0.001}, {"millimeter", 0.001}, {"millimetre", 0.001},
        {"cm", 0.01}, {"centimeter", 0.01}, {"centimetre", 0.01},
        {"dm", 0.1}, {"decimeter", 0.1}, {"decimetre", 0.1},
        {"m", 1}, {"meter", 1}, {"metre", 1}, {"masl", 1},
        {"km", 1000}, {"kilometer", 1000}, {"kilometre", 1000},
        {"in", 0.0254}, {"inch", 0.0254}, {"inches", 0.0254},
        {"ft", metresPerFoot}, {"foot", metresPerFoot}, {"feet", metresPerFoot},
        {"usft", metresPerSurveyFoot}, {"ftus", metresPerSurveyFoot},
        {"footus", metresPerSurveyFoot}, {"usfeet", metresPerSurveyFoot},
        {"ussurveyfoot", metresPerSurveyFoot}, {"ussurveyfeet", metresPerSurveyFoot},
        {"yd", 0.9144}, {"yard", 0.9144}, {"mi", 1609.344}, {"mile", 1609.344}};
    // clang-format on
    const std::string_view singular =
        name.size() > 4 && name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
    const auto* found = std::ranges::find_if(
        units, [&](const auto& unit) { return unit.first == name || unit.first == singular; });
    return found == std::end(units) ? std::nullopt : std::optional(found->second);
}

} // namespace camber
