#include "app/window/start_page.h"

#include "app/actions/actions.h"
#include "app/common/dialogs.h"
#include "app/files/file_flows.h"
#include "app/window/examples.h"

#include <QDir>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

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
    : m_files(files), m_recent(new QVBoxLayout)
{
    setObjectName("startPage");
    setAccessibleName(tr("Start page"));
    setWidgetResizable(true);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/camber.svg").pixmap(QSize(64, 64), devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(plainLabel(QCoreApplication::applicationName(), "title"));
    words->addWidget(plainLabel(tr("Draw the paths that things move along."), "muted"));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(16);
    heading->addWidget(logo);
    heading->addLayout(words, 1);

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
                                   QIcon(example.thumbnail()), {168, 104});
        button->setToolTip(example.description);
        button->setAccessibleDescription(example.description);
        button->setObjectName(example.description); // QA scripts may name a card by it.
        const int index = cards->count();
        cards->addWidget(button, index / 5, index % 5);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(heading);
    column->addSpacing(16);
    column->addLayout(starts);
    column->addSpacing(12);
    column->addWidget(plainLabel(tr("Examples"), "heading"));
    column->addLayout(cards);
    column->addSpacing(12);
    column->addLayout(m_recent);
    column->addStretch(3);
    m_recent->setSpacing(0);

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addLayout(column);
    centred->addStretch();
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
