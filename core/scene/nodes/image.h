#pragma once

#include <string>

namespace camber {

struct Image {
    std::string file;
    double opacity = 1;

    bool operator==(const Image&) const = default;
};

} // namespace camber
