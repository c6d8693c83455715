#pragma once

#include "core/scene/cache/scene_cache.h"
#include "undo/selection.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace camber {

class Edit;

/// Nodes by id, as they were or will be; nothing where the node does not exist.
using NodeStates = std::map<NodeId, std::optional<Node>>;

/// One open scene, with its selection, its history and what is derived from it.
/// The scene changes only through an Edit, or by undoing or redoing one.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene = {}, Assets assets = {}, SceneCache cache = {});
    ~Document() override;

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const SceneCache& cache() const { return m_cache; }
    /// What the points of the current node are snapped to.
    [[nodiscard]] const Ground& ground() const;

    [[nodiscard]] const Assets& assets() const { return m_assets; }
    /// Loading a file is not an edit.
    void setAssets(Assets assets);

    /// Leaves the grading of large terrains to whoever calls finishTerrain(). See SceneCache.
    void deferSlowTerrains() { m_cache.deferSlowTerrains(true); }
    void finishTerrain(NodeId terrain, ShapedTerrain made);

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    /// Selecting is not an edit either, though undo brings back what was selected.
    void select(Selection selection);

    /// The moment that is being shown.
    struct Playhead {
        double time = 0;
        const SceneCache* cache = nullptr; ///< Of the running scene. Null if it is not running.
    };
    [[nodiscard]] Playhead playhead() const { return m_playhead ? m_playhead() : Playhead(); }
    void findPlayheadBy(std::function<Playhead()> find) { m_playhead = std::move(find); }

    /// Absolute, or empty until the scene is first saved.
    [[nodiscard]] const QString& fileName() const { return m_fileName; }
    [[nodiscard]] bool modified() const { return !m_history.isClean(); }
    void markSaved(const QString& fileName);
    /// For when the file has gone, so that what is open is the only copy.
    void markUnsaved() { m_history.resetClean(); }

    [[nodiscard]] const QUndoStack& history() const { return m_history; }
    // Each cancels an open Edit first.
    void undo();
    void redo();
    void goToStep(int index);

    /// Decides whether an Edit may be committed, given the nodes that it touched as they were.
    using Rule = std::function<Result<>(const NodeStates& before)>;
    void setRule(Rule rule) { m_rule = std::move(rule); }

    [[nodiscard]] bool editing() const { return m_openEdit != nullptr; }
    /// Rolls back the open Edit, if any. Its owner finds it closed.
    void cancelEdit();

signals:
    /// The scene or its assets changed. In a drag this comes with every move.
    void changed();
    void assetsChanged();
    void selectionChanged();
    /// An Edit was committed or cancelled, or a step undone or redone.
    void settled();
    /// The file name, or whether there are unsaved changes.
    void statusChanged();
    /// An Edit was rolled back, because it broke the rule or took the scene past a limit.
    void refused(const camber::Error& error);

private:
    friend class Edit;
    friend class EditCommand;

    void put(const NodeStates& nodes);
    /// Brings the cache and the selection up to date with the scene, and then tells everyone.
    void publish(Selection selection);

    Scene m_scene;
    Assets m_assets;
    SceneCache m_cache;
    Selection m_selection;
    QString m_fileName;
    QUndoStack m_history;
    Rule m_rule;
    std::function<Playhead()> m_playhead;
    Edit* m_openEdit = nullptr;
};

} // namespace camber
