#pragma once

#include "core/formats/files/scene_files.h"
#include "core/sim/simulation.h"
#include "tests/formats/scratch_files.h"
#include "tests/support/suite.h"

namespace camber::test {

/// A file opened as the editor opens it, saved as a scene, opened again and simulated.
class Played {
public:
    Played(const QString& name, const QByteArray& bytes)
    {
        Result<OpenedScene> opened = openSceneFile(m_files.write(name, bytes));
        if (opened) {
            for (const Error& warning : opened->warnings)
                warnings += QString::fromStdString(warning.message.english()) + '\n';
            opened = openSceneFile(m_files.write(
                "a.camber.json", QByteArray::fromStdString(sceneToText(opened->scene))));
        }
        error = complaintOf(opened);
        if (!opened)
            return;
        scene = opened->scene;
        scene.forEach(
            [&](const Node& each) { names << QString::fromStdString(scene.pathOf(each.id)); });
        m_simulation = std::make_unique<Simulation>(scene, opened->assets);
    }

    [[nodiscard]] const Node& node(const char* path) const
    {
        return scene.node(scene.find(path).value());
    }

    /// Time only goes forwards, and by whole steps.
    Transform at(double time, const char* path)
    {
        while (m_simulation->time() < time - 1e-6)
            m_simulation->step();
        return m_simulation->cache().findToWorld(m_simulation->scene(), node(path).id);
    }

    [[nodiscard]] const Scene& running() const { return m_simulation->scene(); }

    QString error;
    QString warnings; ///< One a line.
    Scene scene;
    QStringList names; ///< Every node's path.

private:
    ScratchFiles m_files;
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace camber::test

#define VERIFY_PLAYED(played) QVERIFY2((played).error.isEmpty(), qPrintable((played).error))
