#pragma once

#include "app/panels/document_panel.h"
#include "core/analysis/problems.h"

class QLabel;
class QTreeWidget;

namespace camber {

/// What is wrong with the scene. Clicking an entry selects its node.
class ProblemsPanel : public DocumentPanel {
    Q_OBJECT

public:
    ProblemsPanel();

signals:
    void countChanged(int count);
    /// The selection is something that the user wants to see.
    void showRequested();
    void locateRequested(camber::NodeId node);

private:
    void documentReplaced() override;
    void refresh();

    QTreeWidget* m_list;
    QLabel* m_empty;
    std::vector<Problem> m_problems;
};

} // namespace camber
