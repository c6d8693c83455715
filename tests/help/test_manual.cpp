#include "app/help/manual_view.h"
#include "app/help/manual_window.h"
#include "app/help/mouse_controls.h"
#include "tests/app/perform.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDesktopServices>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>
#include <QTreeWidget>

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

    /// Where some text starts, in the view.
    [[nodiscard]] QRect placeOf(const QString& text) const
    {
        QTextCursor found = m_view->document()->find(text, 0, QTextDocument::FindCaseSensitively);
        found.setPosition(found.selectionStart() + 1);
        return m_view->cursorRect(found);
    }

    void clickOn(const QString& text) const
    {
        QScrollBar* bar = m_view->verticalScrollBar();
        bar->setValue(bar->value() + placeOf(text).top() - 200);
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, placeOf(text).center());
    }

    [[nodiscard]] QString topLine() const
    {
        return m_view->cursorForPosition({m_view->width() / 2, 40}).block().text();
    }

    QTemporaryDir m_folder;
    std::unique_ptr<qa::Session> m_session;
    ManualWindow* m_window = nullptr;
    ManualView* m_view = nullptr;
    Manual m_manual;
    QList<QUrl> m_browsed;

public slots:
    void browse(const QUrl& address) { m_browsed << address; }

private slots:
    void initTestCase()
    {
        m_session = std::make_unique<qa::Session>(QDir(m_folder.path()), QDir(m_folder.path()));
        QCOMPARE(perform(*m_session, "key Shift+F1"), "");
        m_window = m_session->window().findChild<ManualWindow*>();
        QVERIFY(m_window && QTest::qWaitForWindowExposed(m_window));
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(m_window->address(), Manual::contentsAddress());
        m_view = m_window->findChild<ManualView*>();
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
        QStringList files = QDir(sourceFile("docs")).entryList({"*.md"});
        QCOMPARE(std::ssize(m_manual.pages()), files.size());
        files.removeOne("README.md");
        QStringList listed;
        for (const Manual::Group& group : m_manual.contents()) {
            for (const ManualPage* page : group.pages)
                listed << page->address.fileName();
        }
        QCOMPARE(captures(sourceText("README.md"), R"(^\| \[.*?\]\(docs/(.*?)\))"), listed);
        listed.sort();
        files.sort();
        QCOMPARE(listed, files);
    }

    void everyLinkAnchorAndPictureIsThere()
    {
        std::vector<ManualPage> pages = m_manual.pages();
        pages.push_back(pageFromMarkdown(Manual::address("../README.md"), sourceText("README.md")));
        QStringList faults;
        QStringList unused = QDir(sourceFile("docs/pictures")).entryList({"*.png"});
        const QStringList made =
            captures(sourceText("docs/pictures/pictures.qa"), R"(^screenshot \w+ (\S+))");
        for (const ManualPage& page : pages) {
            QList<QUrl> links;
            for (const ManualSection& section : page.sections)
                links += section.links;
            for (const QUrl& link : links) {
                const ManualPage* target = m_manual.page(link);
                bool there = !Manual::isOwn(link) || QFile::exists(sourceFile(link.path().mid(1)));
                if (target && link.hasFragment())
                    there = std::ranges::count(target->sections, link.fragment(),
                                               &ManualSection::anchor)
                            == 1;
                if (Manual::isPicture(link)) {
                    there = !QImage(Manual::resourceFor(link)).isNull()
                            && made.contains(link.fileName().chopped(4));
                    unused.removeOne(link.fileName());
                }
                if (!there)
                    faults << page.address.path() + " has " + link.toString();
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
        QVERIFY2(unused.isEmpty(), qPrintable("No page shows " + unused.join(", ")));
    }

    void everyPageShowsAllItsWordsWithinTheWidth()
    {
        for (const ManualPage& page : m_manual.pages()) {
            m_window->go(page.address);
            QString source = sourceText(page.address.path().mid(1));
            source.remove(QRegularExpression(R"(\]\([^ )]*\)|<!--.*-->|```\w+)"));
            // In order, so that no row or cell can have gone astray.
            const QString shown = m_view->toPlainText();
            qsizetype at = 0;
            for (const QString& word : captures(source, "([A-Za-z0-9]+)")) {
                at = shown.indexOf(word, at);
                QVERIFY2(at >= 0, qPrintable(page.address.fileName() + " lacks " + word));
            }
            QVERIFY2(!m_view->horizontalScrollBar()->isVisible(), qPrintable(page.title()));
        }
    }

    void markdownKeepsItsMeaning()
    {
        const ManualPage page =
            pageFromMarkdown(Manual::address("a.md"),
                             "# A\n\n## `Camber::load`, in 2D!\n\n<b>x</b> & [y](../b.md#c)\n\n"
                             "## Same\n\n## Same\n\n| P | Q | R |\n|---|---|---|\n| 1 | | 3 |\n");
        QCOMPARE(page.sections.size(), 4U);
        QCOMPARE(page.sections[1].anchor, "camberload-in-2d");
        QCOMPARE(page.sections[1].links, QList{QUrl("manual:/b.md#c")});
        QCOMPARE(page.sections[3].anchor, "same-1");
        QVERIFY(page.html.contains("&lt;b&gt;x&lt;/b&gt; &amp; "));
        QCOMPARE(captures(page.html, "<td class=cell>(.*?)</td>"), QStringList({"1", "", "3"}));
    }

    void linksGoToTheirHeadingAndBackReturns()
    {
        QCOMPARE(perform(*m_session, "action help.lua"), "");
        QCOMPARE(m_window->address(), Manual::address("lua.md"));
        m_window->go(Manual::address("formats.md"));
        m_window->go(Manual::address("play.md"));
        clickOn("markers");
        QCOMPARE(m_window->address().fileName(), "timing.md");
        m_window->findChild<QToolButton*>("back")->click();
        QCOMPARE(m_window->address(), Manual::address("play.md"));
        QCOMPARE(placeOf("markers").top(), 200);
        QTest::mouseClick(m_view->viewport(), Qt::ForwardButton);
        QCOMPARE(m_window->address().fileName(), "timing.md");
        QVERIFY(!m_window->findChild<QToolButton*>("forward")->isEnabled());

        m_window->go(Manual::address("nodes.md#river3d"));
        QCOMPARE(topLine(), "River3D");
        auto* contents = m_window->findChild<QTreeWidget*>();
        QCOMPARE(contents->currentItem()->text(0), "River3D");
        QTest::keyClick(contents, Qt::Key_Up);
        QTest::keyClick(contents, Qt::Key_Return);
        QVERIFY(topLine() != "River3D");
        QCOMPARE(topLine(), contents->currentItem()->text(0));
    }

    void searchLooksThroughEveryPage()
    {
        m_window->go(Manual::contentsAddress());
        auto* field = m_window->findChild<QLineEdit*>();
        QTest::keyClicks(field, "gdal_nodata");
        QVERIFY(m_view->toPlainText().contains("Heightmap formats"));
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(m_window->address().fileName(), "ground.md");
        QCOMPARE(m_view->extraSelections().size(), 2);
        QVERIFY(m_view->viewport()->rect().contains(placeOf("GDAL_NODATA")));

        field->clear();
        QTest::keyClicks(field, "<b>( 100% #&? %41");
        QCOMPARE(field->text(), "<b>( 100% #&? %41");
        QVERIFY(m_view->toPlainText().contains("No page has"));
        field->clear();
        QCOMPARE(m_window->address().fileName(), "ground.md");
        QCOMPARE(m_manual.search({"smooth", "TILT"}).value(0).fragment(), "smooth-tilt");
    }

    void linksThatLeaveTheManualLeadSomewhere()
    {
        m_window->go(Manual::address("../examples/embed"));
        clickOn("CMakeLists.txt");
        QVERIFY(m_view->toPlainText().contains("find_package(Camber"));
        m_window->go(Manual::address("../tests/benchmarks/workload.h"));
        QVERIFY(m_view->toPlainText().contains("source code"));

        QDesktopServices::setUrlHandler("camber-test", this, "browse");
        m_window->go(QUrl("camber-test:elsewhere"));
        QDesktopServices::unsetUrlHandler("camber-test");
        QCOMPARE(m_browsed, QList{QUrl("camber-test:elsewhere")});
        QCOMPARE(m_window->address().fileName(), "workload.h");
    }

    void picturesFollowTheWidthAndPagesTheTheme()
    {
        m_window->go(Manual::address("pictures/timing.png"));
        const double tall = m_view->document()->size().height();
        m_window->resize(700, 500);
        QTRY_VERIFY(m_view->document()->size().height() < tall * 0.7);
        QCOMPARE(m_view->horizontalScrollBar()->maximum(), 0);

        m_window->go(Manual::contentsAddress());
        const auto linkColor = [this] {
            return m_view->document()->find("tutorials").charFormat().foreground().color();
        };
        const QColor dark = linkColor();
        QCOMPARE(perform(*m_session, "action view.light-theme"), "");
        QVERIFY(linkColor() != dark);
        QCOMPARE(linkColor(), QApplication::palette().link().color());
    }
};

CAMBER_TEST(TestManual)

} // namespace camber

#include "test_manual.moc"
