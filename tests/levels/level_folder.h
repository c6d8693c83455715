#pragma once

#include "core/formats/files/save_files.h"
#include "core/scene/nodes/scenery.h"
#include "tests/formats/scratch_files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber::test {

/// A copy of the levels in tests/data/levels, or of another folder.
class LevelFolder : public ScratchFiles {
public:
    explicit LevelFolder(const QString& original = sourceFile("tests/data/levels"));

    /// Ends the run if the file is refused.
    [[nodiscard]] OpenedScene open(const QString& name) const;
    /// As the editor does. Returns the error, or else the losses.
    QString save(OpenedScene& opened, const QString& name) const;
    /// As another program would. `from` must be there.
    void replace(const QString& name, const QByteArray& from, const QByteArray& to) const;
    /// Returns what a program that is run in the folder printed.
    QString run(const QString& program, const QStringList& arguments) const;
};

[[nodiscard]] const Scenery& sceneryOf(const OpenedScene& opened);
[[nodiscard]] Node& nodeOf(OpenedScene& opened, std::string_view path);
[[nodiscard]] Curve3D& curveOf(OpenedScene& opened, std::string_view path);
/// The lines between those that two texts start and end with: "-" and the old, then "+" and the
/// new.
[[nodiscard]] QStringList changedLines(const QByteArray& before, const QByteArray& after);

} // namespace camber::test
