#pragma once

// The world transforms of many followers on one path, with the bits that they have one by one.
#include <camber/follower.h>

#include <array>
#include <cstdint>
#include <vector>

namespace camber {

namespace detail {
class CrowdBlock;
struct Bake;
} // namespace detail

/// Followers that differ only in what a Member has. It remembers where each was on the curve, which
/// saves time and changes no result.
class Crowd {
public:
    struct Member {
        const double* progress = nullptr;
        double* toWorld = nullptr; ///< Receives the columns X, Y and Z, then the origin.
        EndMode endMode = EndMode::Loop;
        double hOffset = 0;
        double vOffset = 0;
        Vec3 scale = Vec3::Ones();
        double sideOffset = 0; ///< In 2D.
    };

    /// Whether followers with these settings can be in one.
    [[nodiscard]] static bool suits(const FollowerSettings3D& settings);

    Crowd(RotationMode rotationMode, bool tiltEnabled);
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    [[nodiscard]] bool takes(const FollowerSettings3D& settings) const
    {
        return settings.rotationMode == m_rotationMode && settings.tiltEnabled == m_tiltEnabled;
    }
    [[nodiscard]] std::size_t size() const { return m_progress.size(); }
    /// `index` may be size(), which adds one.
    void set(std::size_t index, const Member& member);

    /// Scales each member's followerPose(), and composes it with `pathToWorld`, which is laid out
    /// as `toWorld` is. Never allocates.
    void place(const BakedCurve3D& baked, const double* pathToWorld);
    /// The same by flatPose(). With the mode None the members have a rotation of 0, and with any
    /// other they turn.
    void place(const BakedCurve2D& baked, const double* pathToWorld);

private:
    class Placing;

    void place(const detail::Bake& bake, const double* pathToWorld, bool flat);

    RotationMode m_rotationMode;
    bool m_tiltEnabled;
    std::vector<const double*> m_progress;
    std::vector<double*> m_toWorld;
    std::vector<EndMode> m_endModes;
    std::vector<std::array<double, 6>>
        m_variations; ///< Two offsets, the scale, and the side offset.
    bool m_varies = false;
    std::vector<detail::CrowdBlock> m_blocks;
    std::uint64_t m_stamp = 0; ///< Of the bake that those are from.
};

} // namespace camber
