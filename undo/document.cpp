#include "undo/document.h"

#include "undo/edit.h"

namespace camber {

Document::Document(Scene scene, Assets assets, SceneCache cache)
    : m_scene(std::move(scene)), m_assets(std::move(assets)), m_cache(std::move(cache))
{
    m_cache.update(m_scene, m_assets);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::settled);
}

Document::~Document()
{
    assert(!m_openEdit);
    m_history.disconnect();
}

void Document::setAssets(Assets assets)
{
    m_assets = std::move(assets);
    publish(m_selection);
    emit assetsChanged();
    if (!editing())
        emit settled();
}

void Document::finishTerrain(NodeId terrain, ShapedTerrain made)
{
    m_cache.finishTerrain(terrain, std::move(made));
    publish(m_selection);
}

const Ground& Document::ground() const
{
    const NodeId current = m_selection.current().value_or(NodeId::Root);
    return m_cache.groundFor(m_scene.isWaypoint(current) ? m_scene.node(current).parent : current);
}

void Document::select(Selection selection)
{
    selection.prune(m_scene);
    if (selection != m_selection) {
        m_selection = std::move(selection);
        emit selectionChanged();
    }
}

void Document::markSaved(const QString& fileName)
{
    m_fileName = fileName;
    m_history.setClean();
    emit statusChanged();
}

void Document::undo()
{
    // In a drag, the drag is the last thing done.
    if (editing())
        cancelEdit();
    else
        m_history.undo();
}

void Document::redo()
{
    cancelEdit();
    m_history.redo();
}

void Document::goToStep(int index)
{
    cancelEdit();
    m_history.setIndex(index);
}

void Document::cancelEdit()
{
    if (m_openEdit)
        m_openEdit->cancel();
}

void Document::put(const NodeStates& nodes)
{
    for (const auto& [id, node] : nodes)
        m_scene.put(id, node);
}

void Document::publish(Selection selection)
{
    m_cache.update(m_scene, m_assets);
    selection.prune(m_scene);
    const bool reselected = selection != m_selection;
    m_selection = std::move(selection);
    emit changed();
    if (reselected)
        emit selectionChanged();
}

} // namespace camber
