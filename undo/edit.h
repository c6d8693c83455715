#pragma once

#include "undo/document.h"

#include "core/scene/edits/link_keeper.h"
#include "core/scene/network/route_keeper.h"
#include <span>

namespace camber {

/// One undo step in the making. It copies each node on first touch and changes the document's own
/// scene. Destroyed without commit(), it rolls back. Opening one cancels any other that is open.
class Edit {
public:
    /// `name` is what the history shows.
    Edit(Document& document, QString name);
    ~Edit();
    Edit(const Edit&) = delete;
    Edit& operator=(const Edit&) = delete;

    /// False once committed or cancelled. Nothing may be changed through it then.
    [[nodiscard]] bool isOpen() const { return m_document.m_openEdit == this; }
    /// Its cache is as of the last show().
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const Scene& scene() const { return m_document.scene(); }
    void rename(QString name) { m_name = std::move(name); }

    /// A node, to change anything but its id, parent and children.
    [[nodiscard]] Node& node(NodeId id);
    [[nodiscard]] Path& path(NodeId id) { return *node(id).as<Path>(); }

    /// Adds a childless node before child `index`, or else last. Its name is made free.
    NodeId add(NodeId parent, Node added, int index = -1);
    /// Removes a node and all below it.
    void remove(NodeId id) { removeAll({&id, 1}); }
    /// `index` counts among the new siblings, without the node itself. Its name is made free.
    void move(NodeId id, NodeId parent, int index = -1) { moveAll({&id, 1}, parent, index); }

    // For many nodes, none of them below another, in a time in step with their number.
    /// Adds a copy of each and of all below it. `from` must be another scene.
    std::vector<NodeId> addCopies(NodeId parent, const Scene& from, std::span<const NodeId> sources,
                                  int index = -1);
    void removeAll(std::span<const NodeId> ids);
    void moveAll(std::span<const NodeId> ids, NodeId parent, int index = -1);

    /// Makes the scene equal to `other`, in which the same id is the same node.
    void replaceAll(const Scene& other);

    void setOrder(NodeId parent, std::vector<NodeId> children);
    void select(Selection selection) { m_selection = std::move(selection); }

    /// Makes the changes so far the state that rewind() returns to.
    void keep()
    {
        m_kept = currentStates();
        m_keptLinks = m_links;
    }
    /// Stretches of a path are kept in place as it changes, unless this says that the caller has.
    void leaveStretches() { m_carriesStretches = false; }
    /// Drops the changes since keep(), or all. A drag does this and then applies its whole offset,
    /// so that the result depends on where the cursor is and not on how it got there.
    void rewind();

    /// Lets everyone see the changes so far.
    void show();
    /// Pushes one step, or none if nothing has changed. Returns whether it did.
    bool commit();
    void cancel();

private:
    [[nodiscard]] NodeStates currentStates() const;
    /// Keeps what is built along each changed path in its place.
    void carryStretches();
    /// Gives the curve of each changed path to those that are linked with it.
    void shareCurves();
    /// Brings all that follows from the changes up to date.
    void settle();
    /// Takes nodes out of their parents' lists of children, but for those of `spared`.
    void detach(std::span<const NodeId> ids, std::optional<NodeId> spared = std::nullopt);

    Document& m_document;
    QString m_name;
    NodeStates m_before;
    NodeStates m_kept;
    Selection m_selectionBefore;
    std::optional<Selection> m_selection;
    bool m_carriesStretches = true;
    std::map<NodeId, AlongPath> m_carried; ///< As carryStretches() last left them.
    std::map<NodeId, Curve3D> m_shared;    ///< As shareCurves() last left them.
    LinkKeeper m_links{nullptr};
    LinkKeeper m_keptLinks{nullptr};
    std::optional<RouteKeeper> m_routes; ///< None if the scene is being replaced.
};

} // namespace camber
