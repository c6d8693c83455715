#include "app/window/status_bar.h"

#include "app/common/widgets.h"
#include "app/workspace/workspace.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace camber {

StatusBar::StatusBar(Workspace& workspace)
    : m_workspace(workspace), m_hint(plainLabel({}, "muted")), m_note(plainLabel({})),
      m_task(plainLabel({})), m_progress(new QWidget)
{
    setSizeGripEnabled(false);
    setMinimumHeight(28);
    m_hint->setTextFormat(Qt::RichText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setContentsMargins(8, 0, 8, 0);
    m_note->setContentsMargins(8, 0, 8, 0);
    m_note->setMinimumWidth(1);

    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedWidth(120);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    connect(cancel, &QToolButton::clicked, &workspace.tasks(), &BackgroundTasks::cancelAll);
    hbox(m_progress, {m_task, bar, cancel}, {.margins = noMargins});
    addPermanentWidget(m_hint, 1);
    addPermanentWidget(m_note);
    addPermanentWidget(m_progress);
    m_progress->hide();

    m_patience.setSingleShot(true);
    m_patience.setInterval(250);
    connect(&m_patience, &QTimer::timeout, m_progress, &QWidget::show);
    connect(&workspace.tasks(), &BackgroundTasks::changed, this, &StatusBar::refreshProgress);
    // A note stays until the next thing happens, however long it takes to read.
    connect(&workspace, &Workspace::noted, m_note, &QLabel::setText);
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        m_note->clear();
        refreshHint();
    });
}

void StatusBar::refreshHint()
{
    const Tab* tab = m_workspace.current();
    const QString hint = tab ? tab->view.hint() : QString();
    if (std::exchange(m_shownHint, hint) == hint)
        return;
    QStringList parts;
    for (const QString& part : hint.split(" | ", Qt::SkipEmptyParts)) {
        const qsizetype colon = part.indexOf(": ");
        parts << (colon < 0 ? part.toHtmlEscaped()
                            : "<b>" + part.left(colon).toHtmlEscaped() + "</b>&nbsp;"
                                  + part.mid(colon + 2).toHtmlEscaped());
    }
    m_hint->setText(parts.join(QString("&nbsp;").repeated(7)));
}

void StatusBar::refreshProgress()
{
    m_task->setText(m_workspace.tasks().title());
    if (!m_workspace.tasks().busy()) {
        m_patience.stop();
        m_progress->hide();
    } else if (m_progress->isHidden() && !m_patience.isActive()) {
        m_patience.start();
    }
}

} // namespace camber
