#pragma once

#include "app/common/document_panel.h"

class QLineEdit;
class QMenu;
class QTreeWidgetItem;

namespace camber {

class NodeTree;

/// The scene tree: select, rename, drag to reorder or reparent, hide, lock and filter.
class ScenePanel : public DocumentPanel {
    Q_OBJECT

public:
    ScenePanel(QMenu* addMenu, QMenu* contextMenu);

    void renameCurrent();
    /// That of the row at a place on the screen.
    [[nodiscard]] std::optional<NodeId> nodeAt(const QPoint& globalPosition) const;

private:
    void documentReplaced() override;
    /// Builds and describes the items again if the tree has another shape. Returns whether it did.
    bool rebuild();
    void refresh();
    void describeItems();
    void showSelection();
    void takeSelection();
    void applyFilter();
    void toggle(QTreeWidgetItem* item, int column);

    QLineEdit* m_filter;
    NodeTree* m_tree;
    std::vector<std::pair<NodeId, NodeId>> m_shape; ///< Each node and its parent, in tree order.
    std::unordered_map<NodeId, QTreeWidgetItem*> m_items;
    bool m_refreshing = false;
};

} // namespace camber
