#pragma once

// Plays levels in Godot 4 itself, which $CAMBER_GODOT4 runs.
#include "tests/godot/levels.h"

#include <QJsonArray>

namespace camber::test {

[[nodiscard]] QString godot4Program();

/// What Godot made of several levels, played side by side at 60 frames a second.
struct GodotRun {
    /// For each level, a look at its node called Seat every twentieth of a second.
    QJsonArray looks;
    QString output;
};

[[nodiscard]] GodotRun playInGodot4(const std::vector<std::string>& levels, int seconds);

/// The most by which Godot's Seat differed from that of a simulation.
struct Apart {
    double metres = 0; ///< In 2D, a hundred pixels.
    double degrees = 0;
    QString fault; ///< The first difference beyond what the manual allows, or empty.
};

[[nodiscard]] Apart compareWithSimulation(const Scene& scene, const QJsonArray& looks);

} // namespace camber::test
