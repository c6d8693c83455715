#include "viewport/tools/editing/path_study.h"

#include "viewport/tools/painting/study_painter.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/view/palette.h"

namespace camber {

PathStudy::PathStudy(const Document& document, QObject* parent)
    : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &PathStudy::forget);
    connect(&document, &Document::settled, this, &PathStudy::forget);
    connect(&document, &Document::selectionChanged, this, &PathStudy::forget);
}

void PathStudy::forget()
{
    m_stale = true;
    m_spotlight.reset();
    if (path() != m_profile.path)
        m_mark.reset();
    emit changed();
}

NodeId PathStudy::path() const
{
    const Scene& scene = m_document.scene();
    NodeId id = m_document.selection().current().value_or(NodeId::Root);
    while (id != NodeId::Root && !scene.node(id).as<Path>())
        id = scene.node(id).parent;
    return id;
}

const Profile& PathStudy::profile()
{
    if (!m_stale)
        return m_profile;
    const NodeId id = path();
    const SceneCache& cache = m_document.cache();
    const bool dragging = m_document.editing();
    if (id == NodeId::Root) {
        m_profile = {};
    } else if (dragging && id == m_profile.path
               && (cache.curve(id).pointCount() > 1000 || cache.baked(id).sampleCount() > 30'000)) {
        return m_profile;
    } else {
        const Scene& scene = m_document.scene();
        m_profile =
            profileOf(scene, cache, id, riderOf(scene, id, *m_document.selection().current()),
                      dragging ? 1500 : 6000);
    }
    m_stale = false;
    return m_profile;
}

void PathStudy::setColoring(std::optional<Quantity> quantity)
{
    if (std::exchange(m_coloring, quantity) != quantity)
        emit changed();
}

std::optional<ColorScale> PathStudy::colorScale()
{
    if (!m_coloring || !profile().has(*m_coloring))
        return std::nullopt;
    return ColorScale(m_profile, *m_coloring);
}

void PathStudy::setShowsComb(bool shown)
{
    if (std::exchange(m_comb, shown) != shown)
        emit changed();
}

void PathStudy::setMark(std::optional<double> at)
{
    if (std::exchange(m_mark, at) != at)
        emit markMoved();
}

void PathStudy::hover(const ViewCamera& camera, const Vec2& pixel)
{
    const NodeId id = m_plotted || m_coloring ? path() : NodeId::Root;
    if (id == NodeId::Root || m_document.editing())
        return setMark(std::nullopt);
    const Handle place = pickOnCurve({m_document, id}, camera, pixel, 10);
    setMark(place.kind == Handle::Kind::Curve ? std::optional(place.index + place.t)
                                              : std::nullopt);
}

void PathStudy::setSpotlight(const std::optional<ProblemPlace>& place)
{
    m_spotlight = place;
    emit changed();
}

Box PathStudy::spotlightBounds() const
{
    if (!m_spotlight)
        return {};
    const SceneCache& cache = m_document.cache();
    Box box(m_spotlight->position, m_spotlight->position);
    for (const Vec3& place : placesAlong(cache, *m_spotlight))
        box.extend(place);
    const double length = cache.baked(m_spotlight->path).length()
                          * cache.toWorld(m_spotlight->path).linear().col(0).norm();
    const bool flat = m_document.scene().node(m_spotlight->path).dimension() == 2;
    const double room = std::max(box.sizes().norm() / 4, std::min(length / 6, flat ? 150.0 : 15.0));
    const Vec3 margin(room, room, flat ? 0 : room);
    return {box.min() - margin, box.max() + margin};
}

bool PathStudy::isShownIn(int dimension) const
{
    const NodeId id = path();
    return id != NodeId::Root && m_document.scene().node(id).dimension() == dimension
           && m_document.cache().placement(id).visible;
}

void PathStudy::paint(DrawList& list, const ViewCamera& camera, int dimension)
{
    m_painted = isShownIn(dimension) ? colorScale() : std::nullopt;
    if (!isShownIn(dimension))
        return;
    if (m_comb && !profile().samples.empty() && !m_stale)
        paintComb(list, camera, m_profile);
    if (m_painted)
        paintColoring(list, camera, m_document.cache(), m_profile, *m_painted);
    if (m_spotlight)
        paintSpotlight(list, m_document.cache(), *m_spotlight);
}

void PathStudy::paintMark(DrawList& list, const ViewCamera& camera, int dimension)
{
    if (!m_mark || !isShownIn(dimension) || profile().samples.empty())
        return;
    const ProfileSample sample = m_profile.sampleWhere(&ProfileSample::at, *m_mark);
    list.mark(sample.position, DrawList::Glyph::Ring, 22, palette::white);
    const std::optional<Vec2> pixel = camera.project(sample.position);
    if (pixel && m_coloring && m_profile.has(*m_coloring)) {
        list.labels.push_back(
            {*pixel + Vec2(10, -20),
             quantityText(*m_coloring, shownValue(sample, *m_coloring), dimension)});
    }
}

} // namespace camber
