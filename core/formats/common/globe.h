#pragma once

// Turns longitudes and latitudes into metres. Angles are in radians.
#include "core/base/space.h"

#include <cmath>

namespace camber {

/// The shape of a planet: by default the Earth's, as WGS 84 has it.
struct Ellipsoid {
    double radius = 6'378'137; ///< At the equator, in metres.
    double flattening = 1 / 298.257223563;

    /// How far one radian of longitude and one of latitude reach, at a latitude.
    [[nodiscard]] Vec2 metresPerRadian(double latitude) const
    {
        const double across = radiusAcross(latitude);
        return {across * std::cos(latitude),
                across * (1 - eccentricitySquared()) * std::pow(across / radius, 2)};
    }

    /// A place on the surface, from the planet's centre and with Z to the north pole.
    [[nodiscard]] Vec3 surfacePoint(double longitude, double latitude) const
    {
        return radiusAcross(latitude)
               * Vec3(std::cos(latitude) * std::cos(longitude),
                      std::cos(latitude) * std::sin(longitude),
                      (1 - eccentricitySquared()) * std::sin(latitude));
    }

private:
    [[nodiscard]] double eccentricitySquared() const { return flattening * (2 - flattening); }
    /// The radius of curvature from east to west.
    [[nodiscard]] double radiusAcross(double latitude) const
    {
        return radius / std::sqrt(1 - eccentricitySquared() * std::pow(std::sin(latitude), 2));
    }
};

/// A flat map of the Earth that keeps each place's distance and bearing from one origin: the
/// azimuthal equidistant projection. It has no seam at the antimeridian.
class LocalMap {
public:
    LocalMap(double longitude, double latitude)
        : m_origin(Ellipsoid().surfacePoint(longitude, latitude)),
          m_east(-std::sin(longitude), std::cos(longitude), 0),
          m_up(std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
               std::sin(latitude))
    {
    }

    /// Metres to the east and to the north.
    [[nodiscard]] Vec2 project(double longitude, double latitude) const
    {
        constexpr double meanRadius = 6'371'009;
        const Vec3 chord = Ellipsoid().surfacePoint(longitude, latitude) - m_origin;
        const Vec2 bearing(chord.dot(m_east), chord.dot(m_up.cross(m_east)));
        const double arc = 2 * meanRadius * std::asin(std::min(chord.norm() / meanRadius / 2, 1.0));
        return bearing.normalized() * arc;
    }

private:
    Vec3 m_origin;
    Vec3 m_east;
    Vec3 m_up;
};

/// Whether an EPSG code is that of web maps, whose "metres" are true only at the equator.
[[nodiscard]] constexpr bool isWebMercator(int code)
{
    return code == 3857 || code == 3785 || code == 900913;
}

/// The longitude and latitude of a place on a web map.
[[nodiscard]] inline Vec2 fromWebMercator(const Vec2& place)
{
    const Vec2 angles = place / Ellipsoid().radius;
    return {angles.x(), std::atan(std::sinh(angles.y()))};
}

} // namespace camber
