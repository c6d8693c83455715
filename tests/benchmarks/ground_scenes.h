#pragma once

#include "core/ground/ground.h"
#include "core/ground/height_field.h"
#include "core/ground/hills.h"
#include "core/ground/noise.h"

#include <algorithm>

namespace camber::test {

inline const TerrainShape benchShape{{512, 512}, 60, 0};

/// The default hills as a 16-bit heightmap, with roughness right down to a sample of the largest.
template <int Side>
const std::shared_ptr<const HeightField>& benchField()
{
    static const auto field = [] {
        const auto hills = generateHills(1);
        std::vector<std::uint16_t> values;
        values.reserve(std::size_t{Side} * Side);
        for (int row = 0; row < Side; ++row) {
            for (int column = 0; column < Side; ++column) {
                const double x = column * 512.0 / (Side - 1);
                const double z = row * 512.0 / (Side - 1);
                const int left = std::min(static_cast<int>(x), 511);
                const int top = std::min(static_cast<int>(z), 511);
                const auto along = [&](int at) {
                    return std::lerp(hills->sample(left, at), hills->sample(left + 1, at),
                                     x - left);
                };
                values.push_back(static_cast<std::uint16_t>(
                    500 + 64000 * std::lerp(along(top), along(top + 1), z - top)
                    + 60 * noise::gradient(1.7 * x, 1.7 * z, 1)));
            }
        }
        return std::make_shared<const HeightField>(Side, Side, values, 65535);
    }();
    return field;
}

inline Ground benchGround(const std::shared_ptr<const HeightField>& field)
{
    Ground ground;
    ground.addTerrain(field, benchShape, Transform::Identity(), 1);
    return ground;
}

} // namespace camber::test
