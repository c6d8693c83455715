#pragma once

#include "app/common/document_panel.h"
#include "core/analysis/problems.h"

class QBoxLayout;
class QLabel;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace camber {

class Workspace;

/// What is wrong with the scene. Clicking an entry shows its place, and its buttons mend or silence
/// it. The scene is checked when an edit settles: a large one, on another thread.
class ProblemsPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

signals:
    void countChanged(int count);
    /// The selection is something that the user wants to see.
    void showRequested();
    void locateRequested(camber::NodeId node);

private:
    void documentReplaced() override;
    void check();
    void showResults(std::vector<Problem> problems);
    void addProblemRow(int index);
    void addSilencedRow(NodeId node, const std::string& rule);
    [[nodiscard]] QBoxLayout* buttonsOf(QTreeWidgetItem* item);
    /// `run` is called only while the list is that of the scene as it is.
    QToolButton* addButton(QBoxLayout* row, const QString& text, const QString& tip,
                           std::function<void()> run);
    void showProblem(QTreeWidgetItem* item);
    void locateScript(NodeId node);

    Workspace& m_workspace;
    QTreeWidget* m_list;
    QLabel* m_note;
    std::vector<Problem> m_problems;
    QStringList m_listed; ///< What the rows say, so that they are rebuilt only when that changes.
    int m_version = 0;    ///< Rises with each change of the scene.
    int m_checkedVersion = -1;
    bool m_checking = false;
};

} // namespace camber
