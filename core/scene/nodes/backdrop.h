#pragma once

#include <string>

namespace camber {

enum class UpAxis { Y, Z };

struct Backdrop {
    std::string file;
    std::string part; ///< Of a level: the path of a piece of its Scenery.
    bool dimmed = false;
    bool solid = false; ///< 2D: all that it draws is a wall.
    double unitScale = 1;
    UpAxis upAxis = UpAxis::Y;
    bool clip = false;
    double clipHeight = 3;

    bool operator==(const Backdrop&) const = default;
};

} // namespace camber
