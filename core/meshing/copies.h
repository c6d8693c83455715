#pragma once

#include "core/meshing/course.h"

#include <functional>

namespace camber {

/// Where one copy of something goes.
struct PlacedCopy {
    Transform toNode = Transform::Identity();
    double offset = 0; ///< Along the curve.
    double end = 0;    ///< Of a piece that joins up.
    int variant = 0;   ///< Which of the things that are repeated.
};

enum class RepeatMode { Place, Span, Bend, Fill, Pillar };
enum class RepeatAlignment { Upright, Banked, Ground };
enum class RepeatChoice { All, InTurn, Random };

/// What a user sets, apart from the course.
struct RepeatLayout {
    RepeatMode mode = RepeatMode::Place;
    double spacing = 5;
    int count = 0; ///< Above 0, it takes the place of `spacing`.
    bool atPoints = false;
    bool posts = false; ///< Between spans. The first variant is the post.
    RepeatAlignment alignment = RepeatAlignment::Upright;
    RepeatChoice choice = RepeatChoice::All;
    int seed = 1;
    double offsetVariation = 0;
    double turnVariation = 0;
    double sizeVariation = 0;
    double clearance = 0;

    [[nodiscard]] bool joinsUp() const
    {
        return mode == RepeatMode::Span || mode == RepeatMode::Bend;
    }
    bool operator==(const RepeatLayout&) const = default;
};

/// Copies face along -Z, with Y up. 2D ones face along +X, in the XY plane.
struct RepeatJob {
    const Curve3D& curve;
    const BakedCurve3D& baked;
    RepeatLayout layout;
    Course course;
    bool flat = false;
    bool turnedRound = false;  ///< On the left side, so that copies show the path the same face.
    std::vector<Box> variants; ///< The box around each. There is at least one.
    /// A place moved up or down onto the ground, or nothing.
    std::function<std::optional<Vec3>(const Vec3&)> drop;
    /// Whether a place is far enough from roads and rivers. May be empty.
    std::function<bool(const Vec3&)> isClear;
    std::int64_t mostCopies = 0;
};

/// For Place, Span and Pillar; and for Bend, one for each piece. Nothing if there are too many.
[[nodiscard]] std::optional<std::vector<PlacedCopy>> placeCopies(const RepeatJob& job);

/// A copy on a frame, with the variation that the bits of `key` decide. Nothing if it is not clear.
[[nodiscard]] std::optional<PlacedCopy> variedCopy(const RepeatJob& job, const CourseFrame& frame,
                                                   std::uint32_t key, std::size_t index);

} // namespace camber
