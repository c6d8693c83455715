#pragma once

// Short ways to read and write Godot files in tests.
#include "core/formats/levels/godot/godot.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace camber::test {

/// A folder of Godot files, which goes when this does.
class GodotFolder {
public:
    [[nodiscard]] std::string path(const std::string& name) const;
    /// Returns its path.
    std::string write(const std::string& name, const std::string& bytes) const;
    /// Writes a file and its companions, and returns its bytes.
    std::string write(const std::string& name, const Exported& exported) const;

private:
    QTemporaryDir m_folder;
};

[[nodiscard]] std::string bytesOf(const std::string& file);
/// One of the files in tests/data/godot, which Godot itself saved.
[[nodiscard]] std::string savedByGodot(const std::string& name);

inline const std::string nowhere = "/nowhere/level.tscn";

// These end the run if the file is refused.
LoadedScene imported(const std::string& bytes, const std::string& file = nowhere);
LoadedScene opened(const std::string& file);
Exported exported(const Scene& scene, int version = 4, const std::string& file = nowhere,
                  NodeId node = NodeId::Root);
Exported updated(const Scene& scene, const std::string& bytes, const std::string& file = nowhere);
/// As the editor saves a level that it opened as `before`.
Exported saved(const Scene& before, const Scene& scene, const std::string& bytes,
               const std::string& file = nowhere);

Result<Exported> tryUpdate(const Scene& scene, const std::string& bytes, const std::string& file);
/// "line: message", or "" if the file is read.
[[nodiscard]] QString refusalOf(const std::string& bytes);
[[nodiscard]] QString said(const LoadedScene& loaded);
[[nodiscard]] QString said(const Exported& result);

/// As it is after being saved as a scene file and opened again.
[[nodiscard]] Scene reopened(const Scene& scene);
[[nodiscard]] SceneCache cacheOf(const Scene& scene);
[[nodiscard]] Node& nodeAt(Scene& scene, std::string_view path);
[[nodiscard]] Curve3D& curveAt(Scene& scene, std::string_view path);
[[nodiscard]] Vec3 worldPoint(const Scene& scene, std::string_view path, int point);
void removeNode(Scene& scene, std::string_view path);
/// With the first `from`, which must be there, replaced.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);
[[nodiscard]] inline QString shown(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace camber::test

#define VERIFY_HOLDS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
