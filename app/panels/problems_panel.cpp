#include "app/panels/problems_panel.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace camber {

ProblemsPanel::ProblemsPanel()
    : m_list(new QTreeWidget), m_empty(plainLabel(tr("No problems found."), "muted"))
{
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setMinimumHeight(30);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMaximumSectionSize(2000);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_empty->setAlignment(Qt::AlignTop);
    m_empty->setContentsMargins(10, 6, 10, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(m_empty);

    const auto show = [this](QTreeWidgetItem* item) {
        document()->select({{m_problems[m_list->indexOfTopLevelItem(item)].node}});
        emit showRequested();
    };
    connect(m_list, &QTreeWidget::itemClicked, this, show);
    connect(m_list, &QTreeWidget::itemActivated, this, show);
}

void ProblemsPanel::documentReplaced()
{
    if (document())
        connect(document(), &Document::settled, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh()
{
    m_problems.clear();
    m_list->clear();
    if (document())
        m_problems = findProblems(document()->scene(), document()->cache(), document()->assets());
    // More than this is no longer a list that anyone reads, and would slow every edit.
    constexpr std::size_t mostShown = 500;
    for (const Problem& problem :
         std::span(m_problems).first(std::min(m_problems.size(), mostShown))) {
        const QString node = QString::fromStdString(document()->scene().pathOf(problem.node));
        auto* item = new QTreeWidgetItem(m_list, {node + "  ", describe(problem)});
        item->setIcon(0, problem.severity == Severity::Error ? icon("error", QColor(0xff6b6b))
                                                             : icon("warning", QColor(0xffb02e)));
        item->setToolTip(1, plainTooltip(describe(problem)));
        if (problem.cause && !problem.cause->file.empty()) {
            auto* locate = new QToolButton;
            locate->setText(tr("Locate…"));
            locate->setProperty("framed", true);
            connect(locate, &QToolButton::clicked, this,
                    [this, id = problem.node] { emit locateRequested(id); });
            m_list->setItemWidget(item, 2, locate);
        }
    }
    m_list->setVisible(!m_problems.empty());
    m_empty->setVisible(m_problems.empty());
    emit countChanged(static_cast<int>(m_problems.size()));
}

} // namespace camber
