#include "app/window/preferences.h"

#include <QSettings>

namespace camber {
namespace {

constexpr std::array savedSwitches{std::pair{"tools/snapToGround", &ToolSettings::snapToGround},
                                   std::pair{"tools/tiltHandles", &ToolSettings::tiltHandles},
                                   std::pair{"tools/timeTicks", &ToolSettings::timeTicks},
                                   std::pair{"tools/snapToTiles", &ToolSettings::snapToTiles},
                                   std::pair{"tools/snapToCentres", &ToolSettings::snapToCentres},
                                   std::pair{"tools/snap", &ToolSettings::snap}};
constexpr std::array savedSteps{std::pair{"tools/metreStep", &ToolSettings::metreStep},
                                std::pair{"tools/pixelStep", &ToolSettings::pixelStep},
                                std::pair{"tools/angleStep", &ToolSettings::angleStep}};

} // namespace

Theme readTheme(const QSettings& settings)
{
    return settings.value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void writeTheme(QSettings& settings, Theme theme)
{
    settings.setValue("theme", theme == Theme::Light ? "light" : "dark");
}

void readToolSettings(const QSettings& settings, ToolSettings& tools)
{
    for (const auto& [key, flag] : savedSwitches)
        tools.*flag = settings.value(key, tools.*flag).toBool();
    for (const auto& [key, step] : savedSteps) {
        if (const double value = settings.value(key).toDouble(); value > 1e-9 && value <= 1e6)
            tools.*step = value;
    }
}

void writeToolSettings(QSettings& settings, const ToolSettings& tools)
{
    for (const auto& [key, flag] : savedSwitches)
        settings.setValue(key, tools.*flag);
    for (const auto& [key, step] : savedSteps)
        settings.setValue(key, tools.*step);
}

} // namespace camber
