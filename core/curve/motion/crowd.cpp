#include "core/curve/motion/crowd.h"

#include "core/curve/api/crowd_block.h"
#include "core/curve/motion/motion.h"

namespace camber {

class Crowd::Placing {
public:
    Placing(Crowd& crowd, const detail::Bake& bake, const detail::PoseStyle& style,
            const double* pathToWorld, bool flat)
        : m_bake(bake), m_style(style), m_flat(flat),
          m_turns(crowd.m_rotationMode != RotationMode::None), m_progress(crowd.m_progress.data()),
          m_toWorld(crowd.m_toWorld.data()), m_endModes(crowd.m_endModes.data()),
          m_variations(crowd.m_varies ? crowd.m_variations.data() : nullptr),
          m_blocks(crowd.m_blocks.data())
    {
        std::copy_n(pathToWorld, m_outer.size(), m_outer.begin());
        m_onlyMoves = std::ranges::equal(std::span(m_outer).first(9),
                                         std::array{1., 0., 0., 0., 1., 0., 0., 0., 1.});
    }

    [[nodiscard]] CAMBER_INLINE detail::CrowdBlock& block(std::size_t index) const
    {
        return m_blocks[index];
    }
    [[nodiscard]] CAMBER_INLINE double progress(std::size_t i) const { return *m_progress[i]; }

    CAMBER_NOINLINE void poseAlone(std::size_t i) const
    {
        const double offset = detail::admitted(progress(i), m_bake.length, m_endModes[i]);
        const Pose3D pose = m_flat ? flatPlace(offset) : poseAt(m_bake, offset, m_style);
        const double* const basis = pose.basis.data();
        using Vector = detail::Triples<1>;
        store<1>(i, {Vector::at(pose.position.data()), Vector::at(basis), Vector::at(basis + 3),
                     Vector::at(basis + 6)});
    }

    template <int Width>
    CAMBER_INLINE void store(std::size_t i, detail::LanePoses<Width>&& poses) const
    {
        auto& [at, x, y, z] = poses;
        const detail::Lanes<Width> zero = {};
        const detail::Triples<Width> aside = {z.y, -z.x, zero};
        if (m_flat) {
            x.set(m_turns ? detail::Triples<Width>{-z.x, -z.y, zero}
                          : detail::Triples<Width>{zero + 1.0, zero, zero});
            y.set({-x.y, x.x, zero});
            z.set({zero, zero, zero + 1.0});
        }
        if (m_variations != nullptr) {
            detail::Lanes<Width> own[6];
            detail::gather<Width, 6>(
                own, [&](int n) CAMBER_INLINE_LAMBDA { return m_variations + i + n; });
            const auto shift = x * own[0] + y * own[1];
            at.set(at + (m_flat ? shift + aside * own[5] : shift));
            x.set(x * own[2]);
            y.set(y * own[3]);
            z.set(z * own[4]);
        }
        if (!m_onlyMoves) {
            const auto turn = [&](detail::Triples<Width>& column) CAMBER_INLINE_LAMBDA {
                const auto row = [&](int n) CAMBER_INLINE_LAMBDA {
                    return m_outer[n] * column.x + m_outer[n + 3] * column.y
                           + m_outer[n + 6] * column.z;
                };
                column.set({row(0), row(1), row(2)});
            };
            turn(x);
            turn(y);
            turn(z);
            turn(at);
        }
        // As in compose(), no zero of an axis is negative.
        const detail::Lanes<Width> numbers[] = {
            x.x + 0.0, x.y + 0.0,         x.z + 0.0,          y.x + 0.0,
            y.y + 0.0, y.z + 0.0,         z.x + 0.0,          z.y + 0.0,
            z.z + 0.0, at.x + m_outer[9], at.y + m_outer[10], at.z + m_outer[11]};
        double* targets[Width];
        std::copy_n(m_toWorld + i, Width, targets);
        detail::scatter<Width, 12>(numbers, [&](int n) CAMBER_INLINE_LAMBDA { return targets[n]; });
    }

private:
    /// Of its basis, only the Z axis is set, to point back along the path.
    [[nodiscard]] Pose3D flatPlace(double offset) const
    {
        const detail::BakePosition place = locate(m_bake, offset);
        Pose3D pose = {toVec<Vec3>(positionAt(m_bake, place, true))};
        pose.basis.col(2) = toVec<Vec3>(-flatTangentAt(m_bake, place));
        return pose;
    }

    const detail::Bake& m_bake;
    detail::PoseStyle m_style;
    bool m_flat;
    bool m_turns;
    std::array<double, 12> m_outer;
    bool m_onlyMoves = false;
    const double* const* m_progress;
    double* const* m_toWorld;
    const EndMode* m_endModes;
    const std::array<double, 6>* m_variations;
    detail::CrowdBlock* m_blocks;
};

bool Crowd::suits(const FollowerSettings3D& settings)
{
    return settings.cubicInterp && detail::followsTangent(settings);
}

Crowd::Crowd(RotationMode rotationMode, bool tiltEnabled)
    : m_rotationMode(rotationMode), m_tiltEnabled(tiltEnabled)
{
}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

void Crowd::set(std::size_t index, const Member& member)
{
    if (index == size()) {
        m_progress.emplace_back();
        m_toWorld.emplace_back();
        m_endModes.emplace_back();
        m_variations.emplace_back();
        m_blocks.resize(index / detail::CrowdBlock::capacity + 1);
        m_stamp = 0;
    }
    m_progress[index] = member.progress;
    m_toWorld[index] = member.toWorld;
    m_endModes[index] = member.endMode;
    m_variations[index] = {member.hOffset,   member.vOffset,   member.scale.x(),
                           member.scale.y(), member.scale.z(), member.sideOffset};
    m_varies = m_varies || m_variations[index] != std::array<double, 6>{0, 0, 1, 1, 1};
}

void Crowd::place(const BakedCurve3D& baked, const double* pathToWorld)
{
    place(detail::BakeAccess::of(baked), pathToWorld, false);
}

void Crowd::place(const BakedCurve2D& baked, const double* pathToWorld)
{
    place(detail::BakeAccess::of(baked), pathToWorld, true);
}

void Crowd::place(const detail::Bake& bake, const double* pathToWorld, bool flat)
{
    if (std::exchange(m_stamp, bake.stamp) != bake.stamp) {
        for (detail::CrowdBlock& block : m_blocks)
            block.forget();
    }
    const detail::PoseStyle style =
        styleOf(bake, {.rotationMode = flat ? RotationMode::XYZ : m_rotationMode,
                       .tiltEnabled = m_tiltEnabled});
    poseCrowd(bake, style, Placing(*this, bake, style, pathToWorld, flat), size());
}

} // namespace camber
