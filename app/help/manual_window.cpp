#include "app/help/manual_window.h"

#include "app/common/widgets.h"
#include "app/help/manual_view.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace camber {
namespace {

QToolButton* historyButton(const char* name, const QString& text, const QKeySequence& keys)
{
    QToolButton* button = iconButton(name, name, text);
    button->setIconSize({18, 18});
    button->setToolTip(text + "  " + keys.toString(QKeySequence::NativeText));
    button->setShortcut(keys);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

void ManualWindow::open(QWidget* editor, const QString& link)
{
    auto* manual = editor->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(editor);
    manual->setWindowState(manual->windowState() & ~Qt::WindowMinimized);
    manual->show();
    if (!link.isEmpty() || manual->m_view->source().isEmpty())
        manual->m_view->setSource(ManualView::address(link.isEmpty() ? "README.md" : link));
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget* editor)
    : QWidget(editor, Qt::Window), m_search(new QLineEdit), m_pages(new QListWidget),
      m_view(new ManualView)
{
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(QSize(1120, 820).boundedTo(screen()->availableSize() - QSize(16, 48)));
    QToolButton* back = historyButton("back", tr("Back"), QKeySequence::Back);
    QToolButton* forward = historyButton("forward", tr("Forward"), QKeySequence::Forward);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setClearButtonEnabled(true);
    nameControl(m_pages, "manualContents", tr("Contents"));
    m_pages->setFixedWidth(250);
    auto* grid = new QGridLayout(this);
    grid->addWidget(back, 0, 0);
    grid->addWidget(forward, 0, 1);
    grid->addWidget(m_search, 0, 2);
    grid->addWidget(m_pages, 1, 0, 1, 3);
    grid->addWidget(m_view, 0, 3, 2, 1);
    grid->setColumnStretch(3, 1);
    listPages();

    m_view->setFocus();
    connect(back, &QToolButton::clicked, m_view, &QTextBrowser::backward);
    connect(forward, &QToolButton::clicked, m_view, &QTextBrowser::forward);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_view, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);
    connect(m_view, &QTextBrowser::historyChanged, this, &ManualWindow::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::refresh);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_view->setSource(item->data(Qt::UserRole).toUrl());
    });
    // Enter goes to the next match, and from a page's last match to the next page in the list.
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        const QString word = m_search->text().simplified().section(' ', 0, 0);
        const int first = m_pages->currentRow();
        for (int i = 1; i <= m_pages->count() && (i > 1 || !m_view->find(word)); ++i) {
            QListWidgetItem* next = m_pages->item((first + i) % m_pages->count());
            if (next->isHidden())
                continue;
            m_pages->setCurrentItem(next);
            m_view->moveCursor(QTextCursor::Start);
            m_view->find(word);
            break;
        }
    });
    new QShortcut(QKeySequence::Find, this,
                  [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    for (const char* keys : {"Ctrl+W", "Esc"})
        new QShortcut(QKeySequence(keys), this, [this] { close(); });
}

void ManualWindow::listPages()
{
    const auto add = [this](const QString& title, const QString& link) {
        (new QListWidgetItem(title, m_pages))->setData(Qt::UserRole, ManualView::address(link));
    };
    add(tr("Contents"), "README.md");
    static const QRegularExpression row(R"(^\| \[(.*?)\]\((.*?)\))",
                                        QRegularExpression::MultilineOption);
    const QString contents = ManualView::textAt(ManualView::address("README.md"));
    for (const QRegularExpressionMatch& match : row.globalMatch(contents))
        add(match.captured(1), match.captured(2));
}

void ManualWindow::refresh()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    const QSignalBlocker quiet(m_pages);
    for (int i = 0; i < m_pages->count(); ++i) {
        const QUrl page = m_pages->item(i)->data(Qt::UserRole).toUrl();
        const QString text = ManualView::textAt(page);
        m_pages->item(i)->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        if (page.path() == m_view->source().path())
            m_pages->setCurrentRow(i);
    }
    setWindowTitle(m_pages->currentRow() > 0
                       ? tr("%1 – Camber Manual").arg(m_pages->currentItem()->text())
                       : tr("Camber Manual"));
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(palette().highlight());
    for (const QString& word : words) {
        for (QTextCursor at; !(at = m_view->document()->find(word, at)).isNull();)
            marks.append({at, marked});
    }
    m_view->setExtraSelections(marks);
}

} // namespace camber
