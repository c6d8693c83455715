#pragma once

#include "core/curve/editing/handles.h"
#include "core/scene/nodes/node_types.h"
#include "undo/edit.h"

#include <span>

namespace camber {

class NodeEditor;
struct SegmentCut;

/// The path being edited, whatever its kind. It says which handles exist and where its points are
/// kept, so that 3D paths, 2D paths, rivers and waypoint paths share one tool.
/// It reads the document as of its last change; lists of points are sorted.
class CurveTarget {
public:
    CurveTarget(const Document& document, NodeId path) : m_document(&document), m_id(path) {}

    /// The current node if it is a path, or the path whose waypoint it is.
    [[nodiscard]] static std::optional<CurveTarget> selected(const Document& document);
    /// selected(), unless it is hidden, locked, flattened to nothing, a route or not of
    /// `dimension`.
    [[nodiscard]] static std::optional<CurveTarget> editable(const Document& document,
                                                             std::optional<int> dimension = {});

    /// The other selected paths that have handles, and that editable() would give.
    [[nodiscard]] static std::vector<CurveTarget> others(const Document& document, int dimension);

    [[nodiscard]] bool isEditable(std::optional<int> dimension = {}) const;
    [[nodiscard]] NodeId id() const { return m_id; }
    [[nodiscard]] const Scene& scene() const { return m_document->scene(); }
    [[nodiscard]] const Node& node() const { return m_document->scene().node(m_id); }
    [[nodiscard]] const Path& path() const { return *node().as<Path>(); }
    [[nodiscard]] const Curve3D& curve() const { return m_document->cache().curve(m_id); }
    [[nodiscard]] const BakedCurve3D& baked() const { return m_document->cache().baked(m_id); }
    [[nodiscard]] const Transform& toWorld() const { return m_document->cache().toWorld(m_id); }
    [[nodiscard]] int dimension() const { return node().dimension(); }

    [[nodiscard]] bool hasHandles() const { return node().type != NodeType::WaypointPath3D; }
    /// Whether its points may be anywhere and have any handles, unlike those on a level's cells.
    [[nodiscard]] bool isFreeForm() const { return hasHandles() && path().cellSize == 0; }
    /// In its own space: the side from which it is seen as on a map.
    [[nodiscard]] Vec3 up() const { return dimension() == 2 ? Vec3(0, 0, -1) : Vec3::UnitY(); }
    [[nodiscard]] bool hasTilt() const { return hasHandles() && dimension() == 3; }
    [[nodiscard]] bool isRiver() const { return typeInfo(node()).hasWidth; }
    [[nodiscard]] bool hasWidth() const { return m_document->scene().usesWidths(m_id); }

    [[nodiscard]] Vec3 worldPoint(int index) const;
    [[nodiscard]] Vec3 worldHandle(int index, Side side) const;
    [[nodiscard]] Vec3 worldOnSegment(int segment, double t) const;
    /// From world space to the path's own; z is exactly 0 in 2D.
    [[nodiscard]] Vec3 localPoint(const Vec3& world) const;
    [[nodiscard]] Vec3 localVector(const Vec3& world) const;

    [[nodiscard]] std::optional<int> selectedMarker() const
    {
        return m_document->selection().current() == m_id ? m_document->selection().marker
                                                         : std::nullopt;
    }
    [[nodiscard]] std::vector<int> selectedMarkers() const
    {
        return selectedMarker() ? m_document->selection().allMarkers() : std::vector<int>();
    }
    [[nodiscard]] std::vector<int> selectedPoints() const;
    [[nodiscard]] Selection selecting(std::vector<int> points) const;
    /// Whether Add puts new points before the first: when that alone is selected on an open path.
    [[nodiscard]] bool addsAtStart() const;

    /// Adds an Auto point, or a corner, at the end that addsAtStart() names. It selects that and
    /// returns its index.
    int addPoint(Edit& edit, const Vec3& world, bool corner = false) const;
    /// Inserts a point on the curve and returns its index. Only a waypoint path changes shape.
    int splitSegment(Edit& edit, int segment, double t) const;
    void splitSegments(Edit& edit, NodeEditor& editor, std::span<const SegmentCut> cuts) const;
    void setPosition(Edit& edit, int index, const Vec3& local) const;
    void removePoints(Edit& edit, std::span<const int> points) const;

    /// `point` with the tilt, width and depth of the end that it would be added to.
    [[nodiscard]] CurvePoint3D continuing(CurvePoint3D point) const;

private:
    void insertWaypoint(Edit& edit, int index, const Vec3& local) const;
    void insertWaypoints(Edit& edit, std::span<const SegmentCut> cuts) const;

    const Document* m_document;
    NodeId m_id;
};

} // namespace camber
