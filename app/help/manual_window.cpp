#include "app/help/manual_window.h"

#include "app/common/theme.h"
#include "app/help/manual_view.h"

#include <QApplication>
#include <QDesktopServices>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace camber {
namespace {

constexpr int addressRole = Qt::UserRole;

QToolButton* historyButton(const char* name, const QString& text, const QKeySequence& keys)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(name));
    button->setIconSize({18, 18});
    button->setAccessibleName(text);
    button->setToolTip(text + "  " + keys.toString(QKeySequence::NativeText));
    button->setShortcut(keys);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

ManualWindow* ManualWindow::open(QWidget* editor, const QString& link)
{
    auto* manual = editor->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(editor);
    manual->setWindowState(manual->windowState() & ~Qt::WindowMinimized);
    manual->show();
    if (!link.isEmpty() || manual->address().isEmpty())
        manual->go(link.isEmpty() ? Manual::contentsAddress() : Manual::address(link));
    manual->raise();
    manual->activateWindow();
    return manual;
}

ManualWindow::ManualWindow(QWidget* editor)
    : QWidget(editor, Qt::Window), m_back(historyButton("back", tr("Back"), QKeySequence::Back)),
      m_forward(historyButton("forward", tr("Forward"), QKeySequence::Forward)),
      m_search(new QLineEdit), m_contents(new QTreeWidget), m_view(new ManualView)
{
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(QSize(1140, 820).boundedTo(screen()->availableSize() - QSize(16, 48)));
    setMinimumSize(640, 360);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(buildSidebar());
    row->addWidget(m_view, 1);
    listContents();

    m_view->viewport()->installEventFilter(this);
    m_view->setFocus();
    connect(m_view, &QTextBrowser::anchorClicked, this, &ManualWindow::go);
    connect(m_back, &QToolButton::clicked, this, [this] { travel(-1); });
    connect(m_forward, &QToolButton::clicked, this, [this] { travel(1); });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::searchFor);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        const QList<QUrl> found =
            m_manual.search(Manual::wordsIn(Manual::searchAddress(m_search->text())));
        if (!found.isEmpty()) {
            go(found.front());
            m_view->setFocus();
        }
    });
    const auto goToItem = [this](const QTreeWidgetItem* item) {
        if (item && item->data(0, addressRole).isValid())
            go(item->data(0, addressRole).toUrl());
    };
    connect(m_contents, &QTreeWidget::itemClicked, this, goToItem);
    connect(m_contents, &QTreeWidget::itemActivated, this, goToItem);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(new QShortcut(QKeySequence("Ctrl+W"), this), &QShortcut::activated, this,
            &QWidget::close);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, [this] {
        if (Manual::isSearch(address()))
            m_search->clear();
        else
            close();
    });
}

QWidget* ManualWindow::buildSidebar()
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setToolTip(m_search->accessibleName() + "  "
                         + QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setClearButtonEnabled(true);
    m_search->setMaxLength(200);
    m_contents->setObjectName("manualContents");
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setRootIsDecorated(false);
    m_contents->setItemsExpandable(false);
    m_contents->setIndentation(14);

    auto* sidebar = new QWidget;
    sidebar->setObjectName("manualSidebar");
    sidebar->setFixedWidth(260);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(0, 10, 1, 0);
    auto* top = new QHBoxLayout;
    column->addLayout(top);
    top->setContentsMargins(8, 0, 10, 2);
    top->setSpacing(2);
    top->addWidget(m_back);
    top->addWidget(m_forward);
    top->addSpacing(4);
    top->addWidget(m_search, 1);
    column->addWidget(m_contents);
    return sidebar;
}

void ManualWindow::listContents()
{
    const QColor muted = QApplication::palette().placeholderText().color();
    const auto addRow = [](QTreeWidgetItem* parent, const QString& text, const QUrl& target) {
        auto* item = new QTreeWidgetItem(parent, {text});
        item->setData(0, addressRole, target);
        item->setToolTip(0, text);
        return item;
    };
    m_contents->clear();
    addRow(m_contents->invisibleRootItem(), tr("Contents"), Manual::contentsAddress());
    for (const Manual::Group& group : m_manual.contents()) {
        auto* heading = new QTreeWidgetItem(m_contents, {group.heading.toUpper()});
        QFont small = font();
        small.setPixelSize(11);
        small.setWeight(QFont::DemiBold);
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(0, small);
        heading->setForeground(0, muted);
        heading->setSizeHint(0, {0, 36});
        for (const ManualPage* page : group.pages) {
            QTreeWidgetItem* item =
                addRow(m_contents->invisibleRootItem(), page->title(), page->address);
            for (const ManualSection& section : page->sections) {
                QUrl target = page->address;
                target.setFragment(section.anchor);
                if (section.level == 2)
                    addRow(item, section.heading, target)->setForeground(0, muted);
            }
        }
    }
}

QUrl ManualWindow::address() const
{
    return m_history.value(m_current).address;
}

void ManualWindow::go(const QUrl& target)
{
    if (!Manual::isOwn(target)) {
        QDesktopServices::openUrl(target);
        return;
    }
    // Each letter that is typed replaces the search before it.
    if (target == address() || (Manual::isSearch(target) && Manual::isSearch(address()))) {
        m_history[m_current].address = target;
    } else {
        if (m_current >= 0)
            m_history[m_current].scrolled = m_view->verticalScrollBar()->value();
        m_history.resize(++m_current);
        m_history.append({target});
    }
    showAddress();
    m_view->scrollToSection(target.fragment());
}

void ManualWindow::searchFor(const QString& words)
{
    if (words == address().query(QUrl::FullyDecoded))
        return;
    if (!words.trimmed().isEmpty())
        go(Manual::searchAddress(words));
    else if (Manual::isSearch(address()))
        travel(-1);
}

void ManualWindow::travel(int steps)
{
    if (m_current < 0 || m_current + steps < 0 || m_current + steps >= m_history.size())
        return;
    m_history[m_current].scrolled = m_view->verticalScrollBar()->value();
    m_current += steps;
    showAddress();
    m_view->verticalScrollBar()->setValue(m_history[m_current].scrolled);
}

void ManualWindow::showAddress()
{
    const QUrl shown = address();
    const ManualPage* page = m_manual.page(shown);
    m_view->showHtml(m_manual.html(shown), Manual::isPicture(shown));
    if (page)
        m_view->markWords(Manual::wordsIn(shown));
    if (const QString words = shown.query(QUrl::FullyDecoded); words != m_search->text())
        m_search->setText(words);
    setWindowTitle(page && shown != Manual::contentsAddress()
                       ? tr("%1 – Camber Manual").arg(page->title())
                       : tr("Camber Manual"));
    m_back->setEnabled(m_current > 0);
    m_forward->setEnabled(m_current + 1 < m_history.size());
    markInContents();
}

void ManualWindow::markInContents()
{
    const QUrl section = address().adjusted(QUrl::RemoveQuery);
    const QUrl file = section.adjusted(QUrl::RemoveFragment);
    QTreeWidgetItem* current = nullptr;
    for (QTreeWidgetItemIterator rows(m_contents); *rows; ++rows) {
        const QUrl target = (*rows)->data(0, addressRole).toUrl();
        (*rows)->setExpanded(target == file);
        if (target == file || target == section)
            current = *rows;
    }
    m_contents->setCurrentItem(current);
}

void ManualWindow::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() != QEvent::StyleChange)
        return;
    // Queued, so that the whole of the new theme is in place.
    QMetaObject::invokeMethod(
        this,
        [this] {
            listContents();
            travel(0);
        },
        Qt::QueuedConnection);
}

bool ManualWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
        if (button == Qt::BackButton || button == Qt::ForwardButton) {
            travel(button == Qt::BackButton ? -1 : 1);
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace camber
