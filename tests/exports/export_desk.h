#pragma once

// Scenes for the tests of exports, and a scratch folder to write them to.
#include "core/formats/files/export_files.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace camber::test {

/// Closed, banked, and with no symmetry that could hide a swapped or mirrored axis.
inline const std::string bankedLoop = R"({
    "type": "Path3D", "name": "Loop", "properties": {"closed": true, "upVectorEnabled": true},
    "points": [
        {"position": [1, 2, 3], "in": [-1, 0, 4], "out": [1, 0, -4], "tilt": 0.3,
         "channels": {"fov": 0.6}},
        {"position": [12, 5, -9], "in": [-5, -1, 0], "out": [6, 1.2, 0], "tilt": -0.5},
        {"position": [25, 1, 4], "in": [0, 1, -5], "out": [0, -0.4, 2], "tilt": 0.8,
         "channels": {"fov": 1.2}},
        {"position": [9, 0, 14], "in": [7, 0, 1], "out": [-3.5, 0, -0.5]}],
    "markers": [{"name": "gate", "at": 1.5, "wait": 0.5}],
    "children": [
        {"type": "PathFollow3D", "name": "Cart",
         "properties": {"speed": 20, "rotationMode": "Oriented", "vOffset": 0.5},
         "children": [{"type": "Camera3D", "name": "Eye", "properties": {"position": [0, 1, 2]}}]}]})";

/// Along -Z, tilted by 30 degrees.
inline const std::string tiltedRiver = R"({
    "type": "River3D", "name": "Stream", "properties": {"upVectorEnabled": true},
    "points": [{"position": [3, 1, 0], "tilt": 0.5235987755982988},
               {"position": [3, 1, -10], "tilt": 0.5235987755982988}],
    "children": [{"type": "PathFollow3D", "name": "Boat", "properties": {"speed": 5}}]})";
inline const Vec3 tiltedUp(0.5, std::sqrt(0.75), 0);

inline std::string under(const std::string& properties, const std::string& children)
{
    return R"({"type": "Node3D", "name": "Group", "properties": {)" + properties
           + R"(}, "children": [)" + children + "]}";
}

inline OpenedScene openedOf(const std::string& nodes, Assets assets = {})
{
    OpenedScene opened{.scene = sceneOf(nodes), .assets = std::move(assets)};
    completeScene(opened);
    return opened;
}

inline Vec3 vectorOf(const QJsonValue& list)
{
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

inline std::vector<NodeId> pathsIn(const Scene& scene)
{
    std::vector<NodeId> paths;
    scene.forEach([&](const Node& node) {
        if (node.as<Path>())
            paths.push_back(node.id);
    });
    return paths;
}

template <class T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : QString::fromStdString(result.error().message.english());
}

class ExportDesk {
public:
    using Options = std::map<std::string, std::string>;

    [[nodiscard]] QString path(const QString& name) const { return m_files.path(name); }

    [[nodiscard]] Result<Exported> prepare(const OpenedScene& opened, const QString& name,
                                           const Options& options = {},
                                           const std::string& format = {},
                                           const ExportRules& rules = {}) const
    {
        return prepareExport(opened, {path(name).toStdString(), format, options}, rules);
    }

    /// Returns the losses, one a line.
    QString write(const OpenedScene& opened, const QString& name, const Options& options = {},
                  const std::string& format = {}) const
    {
        const Result<Exported> exported = prepare(opened, name, options, format);
        if (!exported || !writeExported(path(name), *exported))
            qFatal("%s was not exported: %s", qPrintable(name), qPrintable(errorOf(exported)));
        QStringList losses;
        for (const Message& loss : exported->losses)
            losses << QString::fromStdString(loss.english());
        return losses.join('\n');
    }

    void put(const QString& name, const QByteArray& bytes) const { m_files.write(name, bytes); }
    [[nodiscard]] QByteArray bytes(const QString& name) const { return m_files.read(name); }

    [[nodiscard]] QJsonValue json(const QString& name) const
    {
        return QJsonDocument::fromJson(bytes(name)).object();
    }

private:
    ScratchFiles m_files;
};

} // namespace camber::test

/// Fails with the error's message.
#define VERIFY_OK(result)                                                                          \
    QVERIFY2(static_cast<bool>(result), qPrintable(camber::test::errorOf(result)))
