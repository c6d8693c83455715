#pragma once

#include "app/common/messages.h"

namespace camber {

/// A scene that is built into the program.
struct Example {
    QString name;
    QString title;
    QString description;

    [[nodiscard]] QString file() const { return ":/examples/" + name + ".camber.json"; }
    [[nodiscard]] QString thumbnail() const { return ":/thumbnails/" + name + ".png"; }
};

[[nodiscard]] inline std::vector<Example> examples()
{
    return {{"valley", App::tr("Valley"), App::tr("A banked camera rail with a loop")},
            {"river", App::tr("River"), App::tr("A carved river and a patrol")},
            {"circuit-2d", App::tr("2D Circuit"), App::tr("Cars on a track, and a lift")},
            {"race", App::tr("Race"), App::tr("Cars that brake for the bends")}};
}

} // namespace camber
