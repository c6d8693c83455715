#include "app/qa/script/editor_state.h"

#include "app/common/messages.h"

#include <QLocale>

namespace camber::qa {
namespace {

constexpr std::array toolSwitches{std::pair{"snap-to-ground", &ToolSettings::snapToGround},
                                  std::pair{"tilt-handles", &ToolSettings::tiltHandles},
                                  std::pair{"time-ticks", &ToolSettings::timeTicks},
                                  std::pair{"snap-to-tiles", &ToolSettings::snapToTiles},
                                  std::pair{"snap-to-centres", &ToolSettings::snapToCentres},
                                  std::pair{"soft-selection", &ToolSettings::softSelection},
                                  std::pair{"snap", &ToolSettings::snap}};
constexpr std::array toolSizes{std::pair{"metre-step", &ToolSettings::metreStep},
                               std::pair{"pixel-step", &ToolSettings::pixelStep},
                               std::pair{"angle-step", &ToolSettings::angleStep},
                               std::pair{"corner-radius", &ToolSettings::cornerRadius},
                               std::pair{"falloff", &ToolSettings::falloff}};
constexpr std::array addStyleNames{"smooth", "straight", "rounded"};

QString roundedWord(double number, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return QString::number(std::round(number * scale) / scale + 0.0, 'g', 15);
}

} // namespace

QStringList toolNames()
{
    return {"select", "move", "rotate", "scale", "add",  "insert",
            "delete", "draw", "marker", "route", "stops"};
}

std::function<void(ToolSettings&)> takeToolSetting(Words& words)
{
    const QString name = words.take(App::tr("a tool or a setting"));
    QStringList known = toolNames();
    if (const qsizetype mode = known.indexOf(name); mode >= 0)
        return [mode](ToolSettings& tools) { tools.mode = static_cast<ToolMode>(mode); };
    for (const auto& each : toolSwitches) {
        known << each.first;
        if (name != each.first)
            continue;
        const bool on = words.skip("true");
        if (!on)
            words.require("false");
        return [flag = each.second, on](ToolSettings& tools) { tools.*flag = on; };
    }
    for (const auto& each : toolSizes) {
        known << each.first;
        if (name != each.first)
            continue;
        const double size = words.number(App::tr("a size"));
        if (size < 0 || (size == 0 && name.endsWith("step")))
            failScript(App::tr("A step must be above 0."));
        return [step = each.second, size](ToolSettings& tools) { tools.*step = size; };
    }
    if (name != "add-style")
        failScript(
            App::tr("\"%1\" is not one of: %2.").arg(name, known.join(", ") + ", add-style"));
    const QString style = words.take(App::tr("a value"));
    const QStringList styles(addStyleNames.begin(), addStyleNames.end());
    if (!styles.contains(style))
        failScript(App::tr("\"%1\" is not one of: %2.").arg(style, styles.join(", ")));
    return [index = styles.indexOf(style)](ToolSettings& tools) {
        tools.addStyle = static_cast<AddStyle>(index);
    };
}

std::vector<QStringList> toolSteps(const ToolSettings& from, const ToolSettings& to)
{
    std::vector<QStringList> steps;
    if (from.mode != to.mode)
        steps.push_back({"tool", toolNames().value(static_cast<int>(to.mode))});
    if (from.addStyle != to.addStyle)
        steps.push_back(
            {"tool", "add-style", addStyleNames[static_cast<std::size_t>(to.addStyle)]});
    for (const auto& [name, flag] : toolSwitches) {
        if (from.*flag != to.*flag)
            steps.push_back({"tool", name, to.*flag ? "true" : "false"});
    }
    for (const auto& [name, step] : toolSizes) {
        if (from.*step != to.*step)
            steps.push_back(
                {"tool", name, QString::number(to.*step, 'g', QLocale::FloatingPointShortest)});
    }
    return steps;
}

std::function<void(SceneView&)> takeExactView(Words& words)
{
    words.require("at");
    std::vector<double> at = words.numbers("X,Y,Z", 2, 3);
    const int dimension = static_cast<int>(at.size());
    at.resize(3);
    const Vec3 target(at.data());
    words.require("distance");
    const double distance = words.number(App::tr("a distance"));
    if (distance <= 0)
        failScript(App::tr("A distance must be above 0."));

    Navigator placed(dimension);
    placed.lookAt(target + Vec3(0, 0, distance), target);
    if (dimension == 3) {
        words.require("turned");
        const std::vector<double> angles = words.numbers("YAW,PITCH", 2, 2);
        placed.orbit(target, angles[0], angles[1]);
        placed.setOrthographic(words.skip("orthographic"));
    }
    return [placed, dimension](SceneView& view) {
        if (view.dimension() != dimension)
            view.setDimension(dimension);
        view.navigate([&](Navigator& navigator) { navigator = placed; });
    };
}

QStringList viewWords(const SceneView& view)
{
    const ViewCamera camera = view.navigation().camera();
    const Navigator& navigator = view.navigation().navigator();
    const double distance = std::max(1e-3, (camera.pose.position - navigator.target()).norm());
    const int decimals = std::max(0, 4 - static_cast<int>(std::floor(std::log10(distance))));
    QStringList target;
    for (int i = 0; i < view.dimension(); ++i)
        target << roundedWord(std::clamp(navigator.target()[i], -1e15, 1e15), decimals);
    QStringList words{"at", target.join(','), "distance", roundedWord(distance, decimals)};
    if (view.dimension() == 2)
        return words;
    const double yaw = std::atan2(-camera.right().z(), camera.right().x());
    const double pitch = std::atan2(camera.forward().y(), camera.up().y());
    words << "turned"
          << roundedWord(yaw / radians(1), 2) + "deg," + roundedWord(pitch / radians(1), 2) + "deg";
    if (navigator.orthographic())
        words << "orthographic";
    return words;
}

} // namespace camber::qa
