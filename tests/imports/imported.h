#pragma once

#include "core/formats/common/exchange.h"
#include "tests/support/suite.h"

namespace camber::test {

/// What an importer made of some text. Every scene is also saved and opened again on the way.
struct Imported {
    Imported(Importer importer, const QByteArray& bytes, const ImportOptions& options = {},
             const QString& file = "/nowhere/track.txt");

    QString error;    ///< "line:column: message", or empty.
    QString warnings; ///< One a line, in the same form.
    Scene scene;
    std::vector<NodeId> paths;

    [[nodiscard]] const Node& node(int path = 0) const { return scene.node(paths.at(path)); }
    [[nodiscard]] const Curve3D& curve(int path = 0) const { return node(path).as<Path>()->curve; }
    [[nodiscard]] Vec3 point(int index, int path = 0) const
    {
        return curve(path).point(index).position;
    }
    [[nodiscard]] double length(int path = 0) const { return BakedCurve3D(curve(path)).length(); }
    [[nodiscard]] double totalLength() const;
    [[nodiscard]] QStringList names() const;
};

struct Written {
    Written(Exporter exporter, const Scene& scene, const ExportOptions& options = {});

    QString error;
    QByteArray bytes;
    QString losses; ///< One a line.
};

} // namespace camber::test

#define VERIFY_IMPORTED(imported) QVERIFY2((imported).error.isEmpty(), qPrintable((imported).error))
#define VERIFY_SAYS(text, words) QVERIFY2((text).contains(words), qPrintable(text))
