#pragma once

#include "core/ground/ground.h"
#include "core/ground/height_field.h"
#include "core/ground/mesh.h"

#include <cmath>
#include <random>

namespace camber::test {

inline constexpr double noClip = std::numeric_limits<double>::infinity();

/// A field whose stored values are `height(column, row)`.
template <class Height>
std::shared_ptr<const HeightField> fieldOf(int columns, int rows, const Height& height)
{
    std::vector<float> values;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            values.push_back(static_cast<float>(height(column, row)));
    }
    return std::make_shared<const HeightField>(columns, rows, values);
}

inline std::shared_ptr<const HeightField> flatField(int side, double height = 0)
{
    return fieldOf(side, side, [height](int, int) { return height; });
}

inline Ground groundOf(std::shared_ptr<const HeightField> field, const TerrainShape& shape,
                       const Transform& toWorld = Transform::Identity())
{
    Ground ground;
    ground.addTerrain(std::move(field), shape, toWorld, 1);
    return ground;
}

/// Level squares from -1 to 1 in X and Z, one at each height.
inline std::shared_ptr<const Mesh> floorsAt(std::initializer_list<float> heights,
                                            std::vector<Mesh::Part> parts = {})
{
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    for (const float y : heights) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (const float v : {0.0F, 1.0F}) {
            for (const float u : {0.0F, 1.0F})
                vertices.push_back({.position = {2 * u - 1, y, 2 * v - 1}, .uv = {u, v}});
        }
        triangles.push_back({first, first + 2, first + 1});
        triangles.push_back({first + 1, first + 2, first + 3});
    }
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles),
                                        std::move(parts));
}

/// Seeded, and the same with every standard library.
class UniformRandom {
public:
    double operator()(double low, double high) { return low + (high - low) * m_bits() / 0x1p32; }

    Vec3 within(double reach)
    {
        Vec3 point;
        for (double& coordinate : point)
            coordinate = (*this)(-reach, reach);
        return point;
    }

private:
    std::mt19937 m_bits{7};
};

} // namespace camber::test
