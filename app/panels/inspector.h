#pragma once

#include "app/common/document_panel.h"
#include "viewport/tools/timing/keyed_properties.h"

#include <QSet>

class QLabel;
class QLineEdit;
class QScrollArea;
class QBoxLayout;

namespace camber {

class MarkerTable;
class CustomPropertyTable;
class PointTable;
class PropertyEditor;
class SceneView;
class TripLabel;
class Workspace;

/// The current node's properties, generated from its table, and for a path its points and
/// markers.
/// With nothing selected it offers first steps.
class Inspector : public DocumentPanel {
    Q_OBJECT

public:
    /// `findAction` gives the window's actions by id, for the buttons.
    Inspector(Workspace& workspace, std::function<QAction*(const QString&)> findAction);

private:
    /// What the page was built for. Anything else needs a new page.
    struct Subject {
        std::optional<NodeId> node; ///< For a selected waypoint, its path.
        NodeType type = NodeType::Node3D;
        std::vector<NodeId> others;
        int dimension = 0; ///< Of the view, when there is no node.

        bool isRoute = false;

        bool operator==(const Subject&) const = default;
    };

    void documentReplaced() override;
    void follow();
    void build();
    void refresh();
    void refreshKeyed();
    void addHeader(const Node& node);
    void addFirstSteps();
    void addBuildButton();
    void addButtons(const QStringList& ids);
    void addSections(const Node& node);
    /// A heading, and the properties under it.
    struct Section {
        QString title;
        std::vector<const Property*> rows;
    };
    /// In the order in which they are shown. Those of a path that few people change come last.
    [[nodiscard]] static std::vector<Section> sectionsOf(const Node& node);
    void addPoints(const Node& path);
    void addTiming(const Node& node);
    void addProperties(const Section& section, const Node& node);
    QWidget* addSection(const QString& title);
    [[nodiscard]] QWidget* actionButton(const QString& id) const;

    Workspace& m_workspace;
    QPointer<SceneView> m_view;
    KeyedProperties m_keyed;
    std::function<QAction*(const QString&)> m_findAction;
    QScrollArea* m_scroll;
    QSet<QString> m_collapsed;
    Subject m_subject;

    // Parts of the current page.
    QBoxLayout* m_page = nullptr;
    QLineEdit* m_name = nullptr;
    QLabel* m_summary = nullptr;
    PointTable* m_points = nullptr;
    MarkerTable* m_markers = nullptr;
    TripLabel* m_trip = nullptr;
    CustomPropertyTable* m_custom = nullptr;
    std::vector<PropertyEditor*> m_editors;
};

} // namespace camber
