#include "app/panels/scene_panel.h"

#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"
#include "core/scene/nodes/node_types.h"
#include "viewport/tools/commands/node_commands.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

#include <ranges>
#include <unordered_set>

namespace camber {
namespace {

enum TreeColumn { NameColumn, LockColumn, EyeColumn };

NodeId idOf(const QTreeWidgetItem* item)
{
    return item ? NodeId{item->data(NameColumn, Qt::UserRole).toUInt()} : NodeId::Root;
}

class NoEditor final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QWidget* createEditor(QWidget*, const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return nullptr;
    }
};

} // namespace

/// Reports drops and clicks on its switches, and moves no item itself: the document decides.
class NodeTree final : public QTreeWidget {
public:
    std::function<void(NodeId parent, int index)> onDrop;
    std::function<void(QTreeWidgetItem*, int column)> onSwitch;

    [[nodiscard]] bool renaming() const { return state() == EditingState; }

    /// From the row that the item remembers, where indexFromItem() would search for it.
    [[nodiscard]] QModelIndex indexOf(const QTreeWidgetItem* item) const
    {
        return item ? model()->index(item->data(EyeColumn, Qt::UserRole).toInt(), NameColumn,
                                     indexOf(item->parent()))
                    : QModelIndex();
    }

protected:
    void dropEvent(QDropEvent* event) override
    {
        QTreeWidgetItem* item = itemAt(event->position().toPoint());
        const DropIndicatorPosition place = dropIndicatorPosition();
        NodeId parent = idOf(item);
        int index = -1;
        if (item && (place == AboveItem || place == BelowItem)) {
            parent = idOf(item->parent());
            index = indexFromItem(item).row() + (place == BelowItem ? 1 : 0);
        }
        event->setDropAction(Qt::IgnoreAction);
        event->accept();
        stopAutoScroll();
        setState(NoState);
        // After the drag has ended, since the items that it holds are about to be replaced.
        QMetaObject::invokeMethod(
            this, [this, parent, index] { onDrop(parent, index); }, Qt::QueuedConnection);
    }

    void startDrag(Qt::DropActions /*supported*/) override
    {
        QTreeWidget::startDrag(Qt::CopyAction);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QModelIndex index = indexAt(event->position().toPoint());
        if (index.isValid() && index.column() != NameColumn && event->button() == Qt::LeftButton)
            onSwitch(itemFromIndex(index), index.column());
        else
            QTreeWidget::mousePressEvent(event);
    }
};

ScenePanel::ScenePanel(QMenu* addMenu, QMenu* contextMenu)
    : m_filter(new QLineEdit), m_tree(new NodeTree)
{
    auto* add = new QToolButton;
    add->setObjectName("addNode");
    add->setIcon(icon("plus"));
    add->setText(tr("Add Node"));
    add->setToolTip(tr("Add a path, a follower, a terrain or any other node"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setProperty("framed", true);
    connect(add, &QToolButton::clicked, this,
            [=] { addMenu->popup(add->mapToGlobal(add->rect().bottomLeft())); });

    nameControl(m_filter, "filter", tr("Filter nodes by name or type"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(m_filter, &QLineEdit::textChanged, this, &ScenePanel::applyFilter);

    nameControl(m_tree, "sceneTree", tr("Scene"));
    m_tree->setColumnCount(3);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(16);
    m_tree->setIconSize({18, 18});
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setDragDropMode(QAbstractItemView::DragDrop);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(24);
    m_tree->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    for (const int column : {LockColumn, EyeColumn}) {
        m_tree->setColumnWidth(column, 26);
        m_tree->setItemDelegateForColumn(column, new NoEditor(this));
    }
    m_tree->onSwitch = [this](QTreeWidgetItem* item, int column) { toggle(item, column); };
    m_tree->onDrop = [this](NodeId parent, int index) {
        commands::reparent(*document(), document()->selection().nodes, parent, index);
    };
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &ScenePanel::takeSelection);
    // Pressing a row that is already selected means the node, and no longer its points.
    connect(m_tree, &QTreeWidget::itemPressed, this, &ScenePanel::takeSelection);
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (!m_refreshing)
            commands::rename(*document(), idOf(item), item->text(NameColumn).toStdString());
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [=, this](const QPoint& place) {
        contextMenu->popup(m_tree->viewport()->mapToGlobal(place));
    });

    QBoxLayout* top = hbox({add, m_filter}, {.margins = {8, 8, 8, 6}, .spacing = 6});
    vbox(this, {top, m_tree}, {.margins = noMargins, .spacing = 0});
}

std::optional<NodeId> ScenePanel::nodeAt(const QPoint& globalPosition) const
{
    const QTreeWidgetItem* item = m_tree->itemAt(m_tree->viewport()->mapFromGlobal(globalPosition));
    const auto found =
        std::ranges::find_if(m_items, [item](const auto& entry) { return entry.second == item; });
    return item && found != m_items.end() ? std::optional(found->first) : std::nullopt;
}

void ScenePanel::renameCurrent()
{
    if (const std::optional<NodeId> id = document()->selection().current())
        m_tree->editItem(m_items.at(*id), NameColumn);
}

void ScenePanel::documentReplaced()
{
    {
        const QScopedValueRollback guard(m_refreshing, true);
        m_tree->clear();
        m_items.clear();
        m_shape.clear();
        m_filter->clear();
    }
    if (!document())
        return;
    connect(document(), &Document::changed, this, [this] {
        if (rebuild()) {
            applyFilter();
            showSelection();
        }
    });
    connect(document(), &Document::settled, this, &ScenePanel::refresh);
    connect(document(), &Document::selectionChanged, this, &ScenePanel::showSelection);
    refresh();
}

bool ScenePanel::rebuild()
{
    std::vector<std::pair<NodeId, NodeId>> shape;
    document()->scene().forEach(
        [&](const Node& node) { shape.emplace_back(node.id, node.parent); });
    if (shape == m_shape)
        return false;
    m_shape = std::move(shape);

    const QScopedValueRollback guard(m_refreshing, true);
    std::unordered_set<NodeId> collapsed;
    // A level starts folded, as far as it holds nothing but its own scenery.
    std::unordered_set<NodeId> holdMore;
    for (const auto& [id, parent] : std::views::reverse(m_shape)) {
        const Node& node = document()->scene().node(id);
        if (!showsLevel(node) || holdMore.contains(node.id))
            holdMore.insert(node.parent);
        else if (node.children.empty() || !m_items.contains(id))
            collapsed.insert(node.id);
    }
    for (const auto& [id, item] : std::exchange(m_items, {})) {
        if (item->childCount() > 0 && !item->isExpanded())
            collapsed.insert(id);
    }
    m_tree->clear();
    QList<QTreeWidgetItem*> tops;
    for (const auto& [id, parent] : m_shape) {
        auto* item = m_items[id] = new QTreeWidgetItem;
        item->setData(NameColumn, Qt::UserRole, static_cast<uint>(id));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        QTreeWidgetItem* above = parent == NodeId::Root ? nullptr : m_items.at(parent);
        item->setData(EyeColumn, Qt::UserRole, above ? above->childCount() : int(tops.size()));
        above ? above->addChild(item) : tops.append(item);
    }
    // Beforehand, since an item in the tree searches its siblings for its row to report a change.
    describeItems();
    m_tree->addTopLevelItems(tops);
    m_tree->expandAll();
    for (const NodeId id : collapsed) {
        if (m_items.contains(id))
            m_items.at(id)->setExpanded(false);
    }
    return true;
}

void ScenePanel::refresh()
{
    if (!rebuild())
        describeItems();
    applyFilter();
    showSelection();
}

void ScenePanel::describeItems()
{
    const QScopedValueRollback guard(m_refreshing, true);
    const QColor dim(0x6b7585);
    document()->scene().forEach([&](const Node& node) {
        QTreeWidgetItem* item = m_items.at(node.id);
        item->setText(NameColumn, QString::fromStdString(node.name));
        // Most edits change none of this, and a large tree is slow to decorate.
        const SceneCache::Placement& placed = document()->cache().placement(node.id);
        const bool shown = placed.repeated ? node.visible : placed.visible;
        const Color tint = node.as<Path>() ? node.as<Path>()->color : Color();
        const QVariant look = QVariantList{int(node.type), node.shownInEditor(), node.locked, shown,
                                           qRgb(tint.red, tint.green, tint.blue)};
        if (item->data(LockColumn, Qt::UserRole) == look)
            return;
        item->setData(LockColumn, Qt::UserRole, look);
        item->setIcon(NameColumn, iconFor(node));
        item->setToolTip(NameColumn, plainTooltip(QString::fromUtf8(typeName(node))));
        item->setData(NameColumn, Qt::ForegroundRole, shown ? QVariant() : QVariant(dim));
        item->setIcon(LockColumn, node.locked ? icon("locked") : icon("unlocked", dim));
        item->setToolTip(LockColumn, node.locked ? tr("Unlock") : tr("Lock"));
        item->setIcon(EyeColumn,
                      node.shownInEditor() ? icon("visible", dim.lighter(125)) : icon("hidden"));
        item->setToolTip(EyeColumn, node.shownInEditor() ? tr("Hide") : tr("Show"));
    });
}

void ScenePanel::showSelection()
{
    if (m_refreshing)
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    const Selection& selection = document()->selection();
    QItemSelection rows;
    for (const NodeId id : selection.nodes) {
        // Neighbours share a range, of which Qt keeps track far faster than of many.
        const QModelIndex index = m_tree->indexOf(m_items.at(id));
        const bool continues = !rows.empty() && rows.back().bottom() + 1 == index.row()
                               && rows.back().parent() == index.parent();
        const QModelIndex first = continues ? QModelIndex(rows.takeLast().topLeft()) : index;
        rows.select(first, index.siblingAtColumn(EyeColumn));
    }
    // Going to another row would close the name's editor while it is handing over its text.
    if (const std::optional<NodeId> current = selection.current(); current && !m_tree->renaming())
        m_tree->setCurrentItem(m_items.at(*current), NameColumn, QItemSelectionModel::NoUpdate);
    m_tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void ScenePanel::takeSelection()
{
    if (m_refreshing || !document())
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    Selection selection;
    for (const QTreeWidgetItem* item : m_tree->selectedItems())
        selection.nodes.push_back(idOf(item));
    const NodeId current = idOf(m_tree->currentItem());
    std::ranges::stable_partition(selection.nodes, [&](NodeId id) { return id != current; });
    document()->select(selection);
}

void ScenePanel::applyFilter()
{
    if (!document())
        return;
    // Children come after their parents, so going backwards tells each parent of its matches.
    const QString wanted = m_filter->text().trimmed();
    std::unordered_set<NodeId> needed;
    for (const auto& [id, parent] : m_shape | std::views::reverse) {
        QTreeWidgetItem* item = m_items.at(id);
        const std::string_view type = typeName(document()->scene().node(id));
        const bool shown = wanted.isEmpty() || needed.contains(id)
                           || item->text(NameColumn).contains(wanted, Qt::CaseInsensitive)
                           || QString::fromUtf8(type).startsWith(wanted, Qt::CaseInsensitive);
        if (item->isHidden() == shown)
            item->setHidden(!shown);
        if (!wanted.isEmpty() && shown) {
            needed.insert(parent);
            item->setExpanded(true);
        }
    }
}

void ScenePanel::toggle(QTreeWidgetItem* item, int column)
{
    const NodeId id = idOf(item);
    Edit edit(*document(), item->toolTip(column));
    Node& node = edit.node(id);
    if (column == LockColumn)
        node.locked = !node.locked;
    else
        node.showInEditor(!node.shownInEditor());
    edit.commit();
}

} // namespace camber
