#include "app/play/console_panel.h"

#include "app/common/messages.h"
#include "app/common/widgets.h"
#include "app/workspace/workspace.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace camber {

ConsolePanel::ConsolePanel(Workspace& workspace)
    : m_workspace(workspace), m_text(new QPlainTextEdit)
{
    nameControl(m_text, "console", tr("Console"));
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setMinimumHeight(40);
    m_text->setPlaceholderText(
        tr("What scripts print, and their errors, appear here while the scene runs."));
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    m_text->setFont(font);
    QToolButton* clear = iconButton("clearConsole", "trash", tr("Clear the console"));
    connect(clear, &QToolButton::clicked, this, [this] { m_playback->clearOutput(); });
    QBoxLayout* layout = hbox(this, {m_text}, {.margins = {0, 0, 2, 0}, .spacing = 2});
    layout->addWidget(clear, 0, Qt::AlignTop);
}

void ConsolePanel::documentReplaced()
{
    if (m_playback)
        m_playback->disconnect(this);
    m_playback = document() ? &m_workspace.current()->view.playback() : nullptr;
    if (m_playback)
        connect(m_playback, &Playback::outputChanged, this, &ConsolePanel::outputChanged);
    outputChanged();
}

void ConsolePanel::outputChanged()
{
    const auto failed = [](const Playback::Output& line) { return line.error.has_value(); };
    const int errors =
        m_playback ? static_cast<int>(std::ranges::count_if(m_playback->output(), failed)) : 0;
    if (std::exchange(m_errors, errors) != errors)
        emit errorCountChanged(errors);
    if (!isVisible())
        return;
    // Laying out a long log in every frame would slow the scene that fills it.
    if (!m_playback || !m_playback->needsFrames() || m_playback->output().size() < 100)
        refill();
    else if (!std::exchange(m_refillDue, true))
        QTimer::singleShot(300, this, &ConsolePanel::refill);
}

void ConsolePanel::refill()
{
    m_refillDue = false;
    QScrollBar* bar = m_text->verticalScrollBar();
    // It follows the end, unless someone has scrolled up to read.
    const int place =
        bar->value() < bar->maximum() ? bar->value() : std::numeric_limits<int>::max();
    m_text->clear();
    if (!m_playback)
        return;
    QTextCharFormat muted;
    muted.setForeground(palette().placeholderText());
    QTextCharFormat alarming;
    alarming.setForeground(
        QColor(palette().base().color().lightness() < 128 ? 0xff7b72 : 0xc62828));
    QTextCursor cursor(m_text->document());
    cursor.beginEditBlock();
    for (const Playback::Output& line : m_playback->output()) {
        if (cursor.position() > 0)
            cursor.insertBlock();
        cursor.insertText(tr("%L1 s").arg(line.time, 7, 'f', 2) + "  ", muted);
        if (line.error)
            cursor.insertText(describe(*line.error), alarming);
        else
            cursor.insertText(QString::fromStdString(line.text), {});
    }
    cursor.endEditBlock();
    bar->setValue(place);
}

} // namespace camber
