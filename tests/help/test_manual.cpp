#include "app/help/manual_view.h"
#include "app/help/manual_window.h"
#include "app/help/mouse_controls.h"
#include "tests/app/perform.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolButton>

namespace camber {

using namespace test;

namespace {

QString sourceText(const QString& name)
{
    QFile file(sourceFile(name));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

QStringList captures(const QString& text, const QString& pattern)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text))
        found << match.captured(1);
    return found;
}

QString shortcutsPage(const Actions& actions)
{
    QString page =
        "# Shortcuts\n\n<!-- Made by `CAMBER_UPDATE_DOCS=1 build/release/bin/test_help`. -->\n\n"
        "These are the keys that Camber starts with. **Edit > Keyboard Shortcuts** "
        "changes them, and gives keys to\nthe actions that have none. There are more "
        "for [shaping a path](editor.md#shaping-a-path), [Play](play.md#play) and\n"
        "[the Timeline](play.md#the-timeline).\n\n"
        "## Mouse\n\n| To | Do |\n|---|---|\n";
    for (const auto& [effect, how] : mouseControls())
        page += "| " + effect + " | " + how + " |\n";
    QStringList menus;
    QHash<QString, QString> rows;
    for (const auto& [spec, action, menu] : actions.entries()) {
        QStringList keys;
        for (const QKeySequence& sequence : action->shortcuts())
            keys << '`' + sequence.toString().replace("Backtab", "Tab") + '`';
        if (keys.isEmpty())
            continue;
        if (!menus.contains(menu))
            menus << menu;
        rows[menu] += "| " + bareText(spec.text) + " | " + keys.join(" or ") + " |\n";
    }
    for (const QString& menu : menus)
        page += "\n## " + menu + "\n\n| Action | Keys |\n|---|---|\n" + rows[menu];
    return page;
}

} // namespace

class TestManual : public QObject {
    Q_OBJECT

    [[nodiscard]] QString topLine() const
    {
        return m_view->cursorForPosition({40, 20}).block().text();
    }

    static QStringList pages() { return QDir(sourceFile("docs")).entryList({"*.md"}); }

    QTemporaryDir m_folder;
    std::unique_ptr<qa::Session> m_session;
    ManualWindow* m_window = nullptr;
    ManualView* m_view = nullptr;
    QListWidget* m_list = nullptr;

private slots:
    void initTestCase()
    {
        m_session = std::make_unique<qa::Session>(QDir(m_folder.path()), QDir(m_folder.path()));
        QCOMPARE(perform(*m_session, "key Shift+F1"), "");
        m_window = m_session->window().findChild<ManualWindow*>();
        QVERIFY(m_window && QTest::qWaitForWindowExposed(m_window));
        QVERIFY(!QApplication::activeModalWidget());
        m_view = m_window->findChild<ManualView*>();
        m_list = m_window->findChild<QListWidget*>();
        QCOMPARE(m_view->source(), ManualView::address("README.md"));
    }

    void cleanupTestCase() { m_session.reset(); }

    void theShortcutsPageIsUpToDate()
    {
        const QString page = shortcutsPage(m_session->window().actionTable());
        if (QFile file(sourceFile("docs/shortcuts.md"));
            qEnvironmentVariableIsSet("CAMBER_UPDATE_DOCS") && file.open(QIODevice::WriteOnly))
            file.write(page.toUtf8());
        QVERIFY2(page == sourceText("docs/shortcuts.md"),
                 "Run: CAMBER_UPDATE_DOCS=1 build/release/bin/test_help");
    }

    void everyPageIsBuiltInAndListed()
    {
        QStringList listed;
        for (int i = 0; i < m_list->count(); ++i)
            listed << m_list->item(i)->data(Qt::UserRole).toUrl().fileName();
        QCOMPARE(captures(sourceText("README.md"), R"(^\| \[.*?\]\(docs/(.*?)\))"), listed.mid(1));
        listed.sort(Qt::CaseInsensitive);
        QCOMPARE(listed, pages());
    }

    void everyLinkAnchorAndPictureIsThere()
    {
        QStringList faults;
        QStringList unused = QDir(sourceFile("docs/pictures")).entryList({"*.png"});
        const QStringList made =
            captures(sourceText("docs/pictures/pictures.qa"), R"(^screenshot \w+ (\S+))");
        for (const QString& page : pages() + QStringList{"../README.md", "../CHANGELOG.md"}) {
            const QString text = sourceText("docs/" + page).remove(QRegularExpression("`[^`\n]*`"));
            for (const QString& written : captures(text, R"(\]\(([^ )]*)\))")) {
                const QUrl link = ManualView::address(page).resolved(QUrl(written));
                bool there = link.scheme() != "qrc" || QFileInfo(':' + link.path()).isFile()
                             || (page.startsWith("..")
                                 && QFile::exists(sourceFile(link.path().section('/', 2))));
                if (link.scheme() == "qrc" && link.hasFragment()) {
                    there = std::ranges::count(captures(ManualView::textAt(link), "^#+ (.*)"),
                                               link.fragment(), ManualView::anchorOf)
                            > 0;
                }
                if (link.path().endsWith(".png")) {
                    there = there && made.contains(link.fileName().chopped(4));
                    unused.removeOne(link.fileName());
                }
                if (!there)
                    faults << page + " has " + written;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
        QVERIFY2(unused.isEmpty(), qPrintable("No page shows " + unused.join(", ")));
    }

    void everyPageShowsAllItsWordsWithinTheWidth()
    {
        for (const QString& page : pages()) {
            m_view->setSource(ManualView::address(page));
            QString source = sourceText("docs/" + page);
            source.remove(QRegularExpression(
                R"(!\[[^\]]*\]\([^ )]*\)|\]\([^ )]*\)|<!--.*-->|```\w+|(?m)^ *\d+\. )"));
            // In order, so that no row or cell can have gone astray.
            const QString shown = m_view->toPlainText();
            qsizetype at = 0;
            for (const QString& word : captures(source, "([A-Za-z0-9]+)")) {
                at = shown.indexOf(word, at);
                QVERIFY2(at >= 0, qPrintable(page + " lacks " + word));
            }
            const double excess = m_view->document()->size().width() - m_view->viewport()->width();
            QVERIFY2(excess <= 0, qPrintable(QString("%1: %2 px too wide").arg(page).arg(excess)));
        }
    }

    void linksGoToTheirHeadingAndBackReturns()
    {
        QCOMPARE(perform(*m_session, "action help.lua"), "");
        QCOMPARE(m_view->source(), ManualView::address("lua.md"));
        m_view->setSource(ManualView::address("nodes.md#river3d"));
        QCOMPARE(topLine(), "River3D");
        QCOMPARE(m_list->currentItem()->text(), "Nodes");
        m_window->findChild<QToolButton*>("back")->click();
        QCOMPARE(m_list->currentItem()->text(), "Lua");
        m_view->setSource(ManualView::address("../examples/embed/CMakeLists.txt"));
        QVERIFY(m_view->toPlainText().contains("find_package(Camber"));
    }

    void searchLooksThroughEveryPage()
    {
        m_list->setCurrentRow(0);
        auto* field = m_window->findChild<QLineEdit*>();
        QTest::keyClicks(field, "gdal_nodata");
        QVERIFY(m_list->item(0)->isHidden());
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(m_view->source().fileName(), "ground.md");
        QCOMPARE(m_view->textCursor().selectedText(), "GDAL_NODATA");
        QVERIFY(!m_view->extraSelections().isEmpty());
        QVERIFY(m_view->viewport()->rect().contains(m_view->cursorRect()));
        field->clear();
        QVERIFY(!m_list->item(0)->isHidden());
    }
};

CAMBER_TEST(TestManual)

} // namespace camber

#include "test_manual.moc"
