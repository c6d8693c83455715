#include "core/meshing/bend.h"

#include <cmath>
#include <map>

namespace camber {
namespace {

/// In the space of a copy that is turned to face -Z, but with Z from 0 at the back end to the
/// number of slices at the front.
struct SlicedVertex {
    Vec3 position;
    Vec3 normal;
    Vec2 uv;
    Rgba color;
};

struct SlicedPart {
    Mesh::Part material;
    std::vector<SlicedVertex> corners; ///< Three to a triangle.
};

/// Sutherland and Hodgman's clipping, to the side of a plane of Z that `sign` gives.
void clipAtDepth(std::vector<SlicedVertex>& polygon, double z, double sign)
{
    std::vector<SlicedVertex> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const SlicedVertex& a = polygon[i];
        const SlicedVertex& b = polygon[(i + 1) % polygon.size()];
        if (sign * (a.position.z() - z) >= 0)
            kept.push_back(a);
        if ((a.position.z() - z) * (b.position.z() - z) >= 0)
            continue;
        // From the same end for both faces of an edge, so that they get the same numbers.
        const SlicedVertex& low = a.position.z() < z ? a : b;
        const SlicedVertex& high = a.position.z() < z ? b : a;
        const double t = (z - low.position.z()) / (high.position.z() - low.position.z());
        kept.push_back({low.position + (high.position - low.position) * t,
                        low.normal + (high.normal - low.normal) * t,
                        low.uv + (high.uv - low.uv) * t, low.color});
        kept.back().position.z() = z;
    }
    polygon = std::move(kept);
}

void addSliced(const std::vector<SlicedVertex>& triangle, std::vector<SlicedVertex>& corners)
{
    const auto [low, high] =
        std::minmax({triangle[0].position.z(), triangle[1].position.z(), triangle[2].position.z()});
    const int first = static_cast<int>(std::floor(low + 1e-9));
    const int last = std::max(first, static_cast<int>(std::ceil(high - 1e-9)) - 1);
    for (int slice = first; slice <= last; ++slice) {
        std::vector<SlicedVertex> polygon = triangle;
        if (slice > first)
            clipAtDepth(polygon, slice, 1);
        if (slice < last)
            clipAtDepth(polygon, slice + 1, -1);
        for (std::size_t i = 2; i < polygon.size(); ++i)
            corners.insert(corners.end(), {polygon[0], polygon[i - 1], polygon[i]});
    }
}

std::vector<SlicedPart> sliced(const std::vector<BentPart>& parts, const Mat3& facing,
                               const Box& box, int slices)
{
    const Box turned = transformedBox(box, Transform(facing));
    const double perUnit = turned.sizes().z() > 0 ? slices / turned.sizes().z() : 0;
    std::vector<SlicedPart> result;
    for (const BentPart& part : parts) {
        const Transform toCopy = Transform(facing) * part.toCopy;
        const Mat3 forNormals = toCopy.linear().inverse().transpose();
        for (const Mesh::Part& material : part.mesh->parts()) {
            SlicedPart& made = result.emplace_back(SlicedPart{material});
            if (part.color)
                made.material = {.color = *part.color, .shading = {.given = true}};
            for (Mesh::Triangle indices :
                 part.mesh->triangles().subspan(material.firstTriangle, material.triangleCount)) {
                if (toCopy.linear().determinant() < 0)
                    std::swap(indices[1], indices[2]);
                std::vector<SlicedVertex> triangle;
                for (const std::uint32_t index : indices) {
                    const Mesh::Vertex& vertex = part.mesh->vertices()[index];
                    Vec3 position = toCopy * Eigen::Vector3f(vertex.position.data()).cast<double>();
                    position.z() = std::clamp((turned.max().z() - position.z()) * perUnit, 0.0,
                                              double(slices));
                    const Vec3 normal =
                        forNormals * Eigen::Vector3f(vertex.normal.data()).cast<double>();
                    triangle.push_back({position,
                                        normal.allFinite() ? normal.normalized() : Vec3::Zero(),
                                        {vertex.uv[0], vertex.uv[1]},
                                        vertex.color});
                }
                addSliced(triangle, made.corners);
            }
        }
    }
    return result;
}

/// A power of two of them, enough to keep the piece within a thousandth of its length.
std::vector<CourseFrame> sliceFrames(const RepeatJob& job, double from, double to, double reach)
{
    const auto frameAt = [&](double part) {
        CourseFrame frame = frameOn(job.baked, job.course, std::lerp(from, to, part),
                                    part < 1 ? Approach::Leaving : Approach::Arriving);
        const Vec3 level = frame.centre + frame.right * frame.shift.x();
        if (job.layout.alignment == RepeatAlignment::Ground)
            frame.centre += job.drop(level).value_or(level) - level;
        return frame;
    };
    const auto edge = [reach](const CourseFrame& frame) {
        return Vec3(frame.origin() + frame.right * reach);
    };
    std::vector<CourseFrame> frames{frameAt(0), frameAt(1)};
    while (frames.size() <= 32) {
        std::vector<CourseFrame> finer{frames.front()};
        double sag = 0;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            const CourseFrame middle = frameAt((double(i) - 0.5) / double(frames.size() - 1));
            sag = std::max({sag,
                            distanceToSegment(edge(middle), edge(frames[i - 1]), edge(frames[i])),
                            (middle.tangent - frames[i].tangent).norm() * (to - from)
                                / double(4 * frames.size())});
            finer.insert(finer.end(), {middle, frames[i]});
        }
        if (sag < (to - from) / 1000)
            break;
        frames = std::move(finer);
    }
    return frames;
}

Mesh::Vertex bentVertex(const SlicedVertex& corner, const std::vector<CourseFrame>& frames)
{
    const std::size_t slice =
        std::min(static_cast<std::size_t>(corner.position.z()), frames.size() - 2);
    const double t = corner.position.z() - double(slice);
    Vec3 position = Vec3::Zero();
    Vec3 normal = Vec3::Zero();
    for (const std::size_t side : {0U, 1U}) {
        const CourseFrame& frame = frames[slice + side];
        const double weight = side == 0 ? 1 - t : t;
        position +=
            weight
            * (frame.origin() + frame.right * corner.position.x() + frame.up * corner.position.y());
        normal += weight
                  * (frame.right * corner.normal.x() + frame.up * corner.normal.y()
                     - frame.ahead() * corner.normal.z());
    }
    Mesh::Vertex vertex{.uv = {float(corner.uv.x()), float(corner.uv.y())}, .color = corner.color};
    Eigen::Vector3f::Map(vertex.position.data()) = position.cast<float>();
    Eigen::Vector3f::Map(vertex.normal.data()) = normal.normalized().cast<float>();
    return vertex;
}

} // namespace

std::optional<std::vector<Mesh::Instance>>
bendCopies(const RepeatJob& job, std::span<const PlacedCopy> pieces,
           const std::vector<std::vector<BentPart>>& variants, std::int64_t mostTriangles)
{
    Mat3 facing = Mat3::Identity();
    if (job.flat)
        facing << 0, 1, 0, 0, 0, -1, -1, 0, 0;
    if (job.turnedRound)
        facing = Vec3(-1, 1, -1).asDiagonal() * facing;

    std::map<std::pair<int, int>, std::vector<SlicedPart>> slicings;
    std::vector<Mesh::Instance> instances;
    for (const PlacedCopy& piece : pieces) {
        const int variant = piece.variant;
        const Box& box = job.variants[variant];
        if (box.isEmpty() || !(piece.end > piece.offset))
            continue;
        const std::vector<CourseFrame> frames =
            sliceFrames(job, piece.offset, piece.end, box.sizes()[job.flat ? 1 : 0] / 2);
        const int slices = static_cast<int>(frames.size()) - 1;
        const auto [slicing, isNew] = slicings.try_emplace({variant, slices});
        if (isNew)
            slicing->second = sliced(variants[variant], facing, box, slices);

        std::vector<Mesh::Vertex> vertices;
        std::vector<Mesh::Triangle> triangles;
        std::vector<Mesh::Part> parts;
        for (const SlicedPart& part : slicing->second) {
            parts.push_back(part.material);
            parts.back().firstTriangle = static_cast<std::uint32_t>(triangles.size());
            parts.back().triangleCount = static_cast<std::uint32_t>(part.corners.size() / 3);
            mostTriangles -= parts.back().triangleCount;
            if (mostTriangles < 0)
                return std::nullopt;
            for (const SlicedVertex& corner : part.corners) {
                const auto index = static_cast<std::uint32_t>(vertices.size());
                vertices.push_back(bentVertex(corner, frames));
                if (index % 3 == 2)
                    triangles.push_back({index - 2, index - 1, index});
            }
        }
        if (!triangles.empty())
            instances.push_back({std::make_shared<const Mesh>(
                std::move(vertices), std::move(triangles), std::move(parts))});
    }
    return instances;
}

} // namespace camber
