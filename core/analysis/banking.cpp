#include "core/analysis/banking.h"

#include "core/analysis/stations.h"
#include "core/scene/edits/path_edits.h"

#include <camber/speed_plan.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The tilts that one station asks for.
struct BankAim {
    Mat3 frame; ///< Untilted, in the path's space.
    bool steep = false;
    double level = 0; ///< The tilt at which it is level.
    double lean = 0;  ///< What the bend adds to that.
};

class Banker {
public:
    Banker(const Path& path, const Transform& toWorld, const BankRequest& request)
        : m_request(request), m_linear(toWorld.linear()), m_toLocal(m_linear.inverse()),
          m_baked(path.curve),
          m_stations(stationsAlong(path.curve, m_baked, toWorld, 0.25, 20'000)), m_result{path}
    {
        if (m_stations.empty())
            return;
        aimLevel();
        aimIntoBends();
        fitBest();
    }

    [[nodiscard]] const Banking& result() const { return m_result; }

    /// Halves the segments that stray from the aim. Returns whether there were any.
    bool split(Path& path) const
    {
        bool any = false;
        for (int segment = static_cast<int>(m_errors.size()) - 1; segment >= 0; --segment) {
            const auto [first, last] =
                std::ranges::equal_range(m_stations, segment, {}, &Station::segment);
            // A roll that takes under a quarter of a second is a jolt, however right it is.
            if (m_errors[segment] > bankTolerance
                && (last - 1)->distance - first->distance > std::max(1.0, m_fastest / 2)) {
                splitSegment(path, segment, 0.5);
                any = true;
            }
        }
        return any;
    }

private:
    /// The tilt nearest to `around` that turns a station's up towards a direction in the world.
    [[nodiscard]] double tiltTowards(const BankAim& aim, const Vec3& up, double around) const
    {
        const Vec3 local = aim.frame.transpose() * (m_toLocal * up);
        return around + std::remainder(std::atan2(local.x(), local.y()) - around, radians(360));
    }

    [[nodiscard]] double stepTo(std::size_t index) const
    {
        return index > 0 ? m_stations[index].distance - m_stations[index - 1].distance : 0;
    }

    void aimLevel()
    {
        const FollowerSettings3D untilted{
            .rotationMode = m_request.oriented ? RotationMode::Oriented : RotationMode::XYZ,
            .tiltEnabled = false};
        std::size_t lastSteep = 0;
        for (const Station& station : m_stations) {
            const double offset = station.offset - (station.t == 1 ? 1e-12 * m_baked.length() : 0);
            m_aims.push_back({followerPose(m_baked, offset, untilted).basis,
                              std::abs(station.tangent.y()) > std::sin(radians(60))});
            lastSteep = m_aims.back().steep ? m_aims.size() - 1 : lastSteep;
        }
        std::optional<std::size_t> last;
        Vec3 up = Vec3::UnitY();
        for (std::size_t i = 0; i < m_aims.size(); ++i) {
            BankAim& aim = m_aims[i];
            m_result.looping += aim.steep || up.y() < 0 ? stepTo(i) : 0;
            if (aim.steep)
                continue;
            const double before = last ? m_aims[*last].level : 0;
            if (last && *last + 1 < i) {
                // Between two steep parts is the top of a loop, if upright would need a half roll.
                const double roll = tiltTowards(aim, Vec3::UnitY(), before) - before;
                up.y() = i < lastSteep && std::abs(roll) > radians(90) ? -1 : 1;
            }
            aim.level = tiltTowards(aim, up, before);
            for (std::size_t k = last ? *last + 1 : 0; k < i; ++k)
                m_aims[k].level =
                    last ? std::lerp(before, aim.level, double(k - *last) / double(i - *last))
                         : aim.level;
            last = i;
        }
        for (std::size_t k = last.value_or(0) + 1; k < m_aims.size(); ++k)
            m_aims[k].level = m_aims[k - 1].level;
    }

    void aimIntoBends()
    {
        if (!m_request.travel && m_request.speed == 0)
            return;
        const SpeedPlan plan =
            m_request.travel ? SpeedPlan(m_baked, *m_request.travel) : SpeedPlan();
        for (std::size_t i = 0; i < m_aims.size(); ++i) {
            const Station& station = m_stations[i];
            BankAim& aim = m_aims[i];
            const double speed = m_request.travel ? plan.speedAt(station.offset)
                                                        / (m_toLocal * station.tangent).norm()
                                                  : m_request.speed;
            const Vec3 rough =
                m_linear * aim.frame * Vec3(std::sin(aim.level), std::cos(aim.level), 0);
            const Vec3 right = station.tangent.cross(rough).normalized();
            const Vec3 up = right.cross(station.tangent);
            const Vec3 load = station.bend * speed * speed / Body::gravity3D + Vec3::UnitY();
            // Over a crest that lifts riders out of their seats, the floor is not turned to the
            // sky.
            const double wanted = std::atan2(load.dot(right), std::max(load.dot(up), 0.1));
            const double bank = std::clamp(wanted, -m_request.largestAngle, m_request.largestAngle);
            aim.lean = tiltTowards(aim, up * std::cos(bank) + right * std::sin(bank), aim.level)
                       - aim.level;
            m_fastest = std::max(m_fastest, speed);
            m_result.steepest = std::max(m_result.steepest, std::abs(bank));
            m_result.limited += std::abs(wanted - bank) > radians(0.1) ? stepTo(i) : 0;
        }
    }

    /// With `spread`, a point takes the lean of the segments beside it and not just that at itself,
    /// which suits curves whose bends gather at their points.
    [[nodiscard]] Curve3D tilted(bool spread) const
    {
        Curve3D curve = m_result.path.curve;
        struct Sum {
            double level = 0;
            double ends = 0;
            double lean = 0;
            double weight = 0;
        };
        std::vector<Sum> sums(curve.pointCount());
        for (std::size_t i = 0; i < m_aims.size(); ++i) {
            const Station& station = m_stations[i];
            for (const int end : {0, 1}) {
                Sum& sum = sums[(station.segment + end) % curve.pointCount()];
                const double share = end == 0 ? 1 - station.t : station.t;
                // The aim may come round to the seam a whole roll from where it began.
                if (share == 1
                    && (sum.ends == 0 || std::abs(m_aims[i].level - sum.level) < radians(180))) {
                    sum.level += m_aims[i].level;
                    sum.ends += 1;
                }
                const double weight = spread       ? share * share * stepOf(station.segment)
                                      : share == 1 ? 1
                                                   : 0;
                sum.lean += m_aims[i].lean * weight;
                sum.weight += weight;
            }
        }
        double tilt = 0;
        for (int i = 0; i < curve.pointCount(); ++i) {
            if (sums[i].ends > 0)
                tilt = sums[i].level / sums[i].ends + sums[i].lean / sums[i].weight;
            curve.setPointTilt(i, std::round(tilt * 1e6) / 1e6 + 0.0);
        }
        return curve;
    }

    /// The parameter between a segment's stations.
    [[nodiscard]] double stepOf(int segment) const
    {
        return (std::ranges::lower_bound(m_stations, segment, {}, &Station::segment) + 1)->t;
    }

    void fitBest()
    {
        const TiltInterpolation own = m_result.path.curve.tiltInterpolation();
        const TiltInterpolation other = own == TiltInterpolation::Smooth
                                            ? TiltInterpolation::Parameter
                                            : TiltInterpolation::Smooth;
        double least = HUGE_VAL;
        for (const bool spread : {false, true}) {
            Curve3D curve = tilted(spread);
            for (const TiltInterpolation kind : {own, other}) {
                curve.setTiltInterpolation(kind);
                m_baked.update(curve);
                std::vector<double> errors(curve.segmentCount());
                double squares = 0;
                std::pair worst(0.0, 0.0);
                for (std::size_t i = 0; i < m_aims.size(); ++i) {
                    const Station& station = m_stations[i];
                    const double off =
                        m_baked.sampleTilt(station.offset) - m_aims[i].level - m_aims[i].lean;
                    const double error =
                        m_aims[i].steep ? 0 : std::abs(std::remainder(off, radians(360)));
                    errors[station.segment] = std::max(errors[station.segment], error);
                    worst = std::max(worst, std::pair(error, station.offset));
                    squares += error * error * stepTo(i);
                }
                // The earlier choices are the plainer, so a later one must be clearly better.
                const double mean = std::sqrt(squares / m_stations.back().distance);
                if (mean < 0.9 * least - radians(0.02)) {
                    least = mean;
                    m_result.path.curve = curve;
                    std::tie(m_result.error, m_result.errorOffset) = worst;
                    m_errors = std::move(errors);
                }
            }
        }
    }

    const BankRequest& m_request;
    Mat3 m_linear;
    Mat3 m_toLocal;
    BakedCurve3D m_baked;
    std::vector<Station> m_stations;
    Banking m_result;
    std::vector<BankAim> m_aims;
    std::vector<double> m_errors; ///< The largest on each segment.
    double m_fastest = 0;
};

} // namespace

Banking bankPath(const Path& path, const Transform& toWorld, const BankRequest& request)
{
    constexpr int mostHalvings = 6;
    Path refined = path;
    for (int round = 0;; ++round) {
        const Banker banker(refined, toWorld, request);
        if (!request.addPoints || round == mostHalvings || refined.curve.pointCount() > 20'000
            || !banker.split(refined))
            return banker.result();
    }
}

} // namespace camber
