#include "core/ground/ground.h"

#include "core/ground/height_field.h"
#include "core/ground/mesh.h"
#include "core/ground/ray_probe.h"

#include <algorithm>

namespace camber {
namespace {

/// Whether a ray's line is sure to miss a box. It is cheap, for a level of thousands of boxes.
bool passesBy(const Ray& ray, const Box& box)
{
    const Vec3 toCentre = box.center() - ray.origin;
    const double reach = 0.26 * box.sizes().squaredNorm() + 1e-12 * toCentre.squaredNorm();
    return toCentre.cross(ray.direction).squaredNorm() > reach * ray.direction.squaredNorm();
}

void traceField(const HeightField& field, RayProbe& probe)
{
    const int right = field.columns() - 1;
    const int bottom = field.rows() - 1;
    const std::optional<Vec2> plumb = probe.plumbLine();
    if (!plumb)
        return field.search(probe, field.topLevel());
    if (!plumb->allFinite())
        return;
    // On an edge, the cells at both sides are asked, since one may be a hole.
    constexpr double margin = 1e-6;
    const auto cell = [](double at, int limit) {
        return static_cast<int>(std::clamp<double>(at, 0, limit));
    };
    field.offerCells(probe, cell(plumb->x() - margin, right - 1),
                     cell(plumb->y() - margin, bottom - 1), cell(plumb->x() + margin + 1, right),
                     cell(plumb->y() + margin + 1, bottom));
}

/// Heights this close are the same height: meshes keep single precision.
double heightSlack(double y)
{
    return 1e-6 * std::max(1.0, std::abs(y));
}

/// Narrows a stretch of a ray to its part at or below a height.
void keepBelow(const Ray& ray, double height, double& from, double& to)
{
    if (height == HUGE_VAL)
        return;
    const double rise = height + heightSlack(height) - ray.origin.y();
    if (ray.direction.y() > 0)
        to = std::min(to, rise / ray.direction.y());
    else if (ray.direction.y() < 0)
        from = std::max(from, rise / ray.direction.y());
    else if (rise < 0)
        to = -HUGE_VAL;
}

} // namespace

Transform gridToWorld(const HeightField& field, const TerrainShape& shape, const Transform& toWorld)
{
    Transform toLocal = Transform::Identity();
    toLocal.linear().diagonal() =
        Vec3(shape.size.x() / (field.columns() - 1), shape.heightScale / field.fullScale(),
             shape.size.y() / (field.rows() - 1));
    toLocal.translation() = Vec3(-shape.size.x() / 2, shape.heightOffset, -shape.size.y() / 2);
    return toWorld * toLocal;
}

Box transformedBox(const Box& box, const Transform& transform)
{
    if (box.isEmpty())
        return box;
    const Vec3 centre = transform.linear() * box.center() + transform.translation();
    const Vec3 half = transform.linear().cwiseAbs() * box.sizes() / 2;
    return {centre - half, centre + half};
}

void Ground::clear()
{
    m_terrains.clear();
    m_backdrops.clear();
}

void Ground::addTerrain(std::shared_ptr<const HeightField> field, const TerrainShape& shape,
                        const Transform& toWorld, std::uint32_t owner)
{
    if (!field || !field->hasData())
        return;
    const Transform placed = gridToWorld(*field, shape, toWorld);
    const Box grid(Vec3(0, field->storedMin(), 0),
                   Vec3(field->columns() - 1, field->storedMax(), field->rows() - 1));
    if (placed.matrix().allFinite())
        m_terrains.push_back({std::move(field), placed, transformedBox(grid, placed), owner});
}

void Ground::addMesh(std::shared_ptr<const Mesh> mesh, const Transform& toWorld, double clipHeight,
                     std::uint32_t owner, bool dimmed)
{
    if (!mesh || mesh->triangleCount() == 0 || !toWorld.matrix().allFinite())
        return;
    Box box = transformedBox(mesh->bounds(), toWorld);
    if (!(box.min().y() - heightSlack(box.min().y()) <= clipHeight))
        return;
    box.max().y() = std::clamp(clipHeight, box.min().y(), box.max().y());
    m_backdrops.push_back({std::move(mesh), toWorld, clipHeight, box, owner, dimmed});
}

void Ground::removeMeshes(std::uint32_t owner)
{
    std::erase_if(m_backdrops, [owner](const Backdrop& each) { return each.owner == owner; });
}

Box Ground::bounds(std::optional<std::uint32_t> owner) const
{
    Box box;
    const auto add = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            if (!owner || piece.owner == *owner)
                box.extend(piece.bounds);
        }
    };
    add(m_terrains);
    add(m_backdrops);
    return box;
}

std::optional<GroundHit> Ground::firstHit(const Ray& ray, double from, double to) const
{
    std::optional<GroundHit> first;
    const auto keep = [&](const RayProbe& probe, std::uint32_t owner) {
        if (probe.hit()) {
            to = probe.distance();
            first = GroundHit{ray.at(to), probe.normal(), to, owner};
        }
    };
    for (const Terrain& terrain : m_terrains) {
        RayProbe probe(ray, terrain.gridToWorld, from, to);
        if (probe.canHit())
            traceField(*terrain.field, probe);
        keep(probe, terrain.owner);
    }
    for (const Backdrop& backdrop : m_backdrops) {
        if (passesBy(ray, backdrop.bounds))
            continue;
        double start = from;
        double end = to;
        keepBelow(ray, backdrop.clipHeight, start, end);
        RayProbe probe(ray, backdrop.toWorld, start, end);
        if (start <= end && probe.canHit())
            backdrop.mesh->search(probe);
        keep(probe, backdrop.owner);
    }
    return first;
}

std::optional<GroundHit> Ground::raycast(const Ray& ray, double maxDistance) const
{
    return firstHit(ray, 0, maxDistance);
}

std::optional<double> Ground::heightAt(double x, double z) const
{
    const auto hit = firstHit({Vec3(x, 0, z), -Vec3::UnitY()}, -HUGE_VAL, HUGE_VAL);
    return hit ? std::optional(hit->position.y()) : std::nullopt;
}

std::optional<double> Ground::floorAt(const Vec3& point) const
{
    // Rays start at height 0 so that a floor's height has the same bits from wherever it is asked.
    const Vec3 origin(point.x(), 0, point.z());
    const double start = point.y() + heightSlack(point.y());
    std::optional<GroundHit> hit = firstHit({origin, -Vec3::UnitY()}, -start, HUGE_VAL);
    if (!hit)
        hit = firstHit({origin, Vec3::UnitY()}, point.y(), HUGE_VAL);
    return hit ? std::optional(hit->position.y()) : std::nullopt;
}

} // namespace camber
