#include "app/window/start_page.h"

#include "app/actions/actions.h"
#include "app/common/widgets.h"
#include "app/files/file_flows.h"
#include "app/window/examples.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace camber {
namespace {

QToolButton* card(QAction* action, const QString& text, const QIcon& picture, const QSize& size)
{
    auto* button = new QToolButton;
    button->setProperty("card", true);
    button->setText(text);
    button->setIcon(picture);
    button->setIconSize(size);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setCursor(Qt::PointingHandCursor);
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartPage::StartPage(const Actions& actions, FileFlows& files)
    : m_files(files), m_recent(vbox({}, {.spacing = 0}))
{
    nameControl(this, "startPage", tr("Start page"));
    setWidgetResizable(true);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/camber.svg").pixmap(QSize(64, 64), devicePixelRatio()));
    QBoxLayout* words = vbox({plainLabel(QCoreApplication::applicationName(), "title"),
                              plainLabel(tr("Draw the paths that things move along."), "muted")},
                             {.spacing = 0});
    QBoxLayout* heading = hbox({logo, {words, 1}}, {.spacing = 16});

    auto* starts = new QHBoxLayout;
    for (const char* id : {"file.new-3d", "file.new-2d", "file.open", "help.tutorials"}) {
        QAction* action = actions.find(id);
        QToolButton* button = card(action, "  " + action->iconText(), action->icon(), {28, 28});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        starts->addWidget(button, 1);
    }
    auto* cards = new QGridLayout;
    for (const Example& example : examples()) {
        QToolButton* button = card(actions.find("file.example." + example.name), example.title,
                                   QIcon(example.thumbnail()), {132, 82});
        button->setToolTip(example.description);
        button->setAccessibleDescription(example.description);
        button->setObjectName(example.description); // QA scripts may name a card by it.
        const int index = cards->count();
        cards->addWidget(button, index / 7, index % 7);
    }

    QLabel* caption = plainLabel(tr("Examples"), "heading");
    QBoxLayout* column = vbox({{Spring(), 2},
                               heading,
                               Gap{16},
                               starts,
                               Gap{12},
                               caption,
                               cards,
                               Gap{12},
                               m_recent,
                               {Spring(), 3}},
                              {.spacing = 10});
    auto* page = new QWidget;
    hbox(page, {Spring(), column, Spring()});
    setWidget(page);
    connect(&files, &FileFlows::recentFilesChanged, this, &StartPage::showRecentFiles);
    showRecentFiles();
}

void StartPage::showRecentFiles()
{
    while (const QLayoutItem* item = m_recent->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    const QStringList files = m_files.recentFiles().mid(0, 5);
    m_recent->addWidget(
        files.isEmpty()
            ? plainLabel(tr("You can also drop a scene, a heightmap, a level or a picture here."),
                         "muted")
            : plainLabel(tr("Recent"), "heading"));
    for (const QString& file : files) {
        auto* button = new QToolButton;
        button->setText(plainCaption(
            fontMetrics().elidedText(QDir::toNativeSeparators(file), Qt::ElideMiddle, 720)));
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QToolButton::clicked, this, [this, file] { m_files.open(file); });
        m_recent->addWidget(button);
    }
}

} // namespace camber
