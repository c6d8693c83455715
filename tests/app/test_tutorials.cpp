#include "tests/app/window_fixture.h"

#include <QLineEdit>

namespace camber {

using namespace test;

/// What someone who follows the tutorials expects of the window.
class TestTutorials : public QObject, private WindowFixture {
    Q_OBJECT

    /// What a field of the Inspector says.
    [[nodiscard]] QString field(const char* key) const
    {
        for (const QLineEdit* each : m_session->window().findChildren<QLineEdit*>(key)) {
            if (each->isVisible())
                return each->text();
        }
        return {};
    }

private slots:
    void init() { openWindow(); }
    void cleanup() { m_session.reset(); }

    void theInspectorShowsAndSetsKeysAtThePlayhead()
    {
        QCOMPARE(steps(R"(action file.new-3d
            action create.camera-rail
            select Cart
            click widget "Add Track"
            click widget "Progress ratio"
            click time 8
            click widget progressRatio
            type 0.5
            key Return
            expect-editor steps 3
            expect Cart progressRatio 0.5
            click time 2
            expect Cart progressRatio 0.125)"),
                 "");
        QCOMPARE(field("progressRatio"), "0.125");
        // On a key it changes that key, and at the start also where the cart waits.
        QCOMPARE(steps(R"(click time 8
            click widget progressRatio
            type 1
            key Return
            action simulate.run
            click widget progressRatio
            type 0.2
            key Return
            expect Cart progressRatio 0.2
            click time 4
            expect Cart progressRatio 0.6)"),
                 "");
        const Scene& scene = m_session->tab().document.scene();
        QCOMPARE(scene.node(scene.find("Animation").value_or(NodeId::Root))
                     .as<Animation>()
                     ->tracks[0]
                     .keys.size(),
                 2U);
    }

    void aLimitOfZeroSaysThatThereIsNone()
    {
        QCOMPARE(steps("action file.new-3d\naction create.circle\nclick widget Limits"), "");
        QCOMPARE(field("maxSlope"), "No limit");
        QCOMPARE(steps("click widget maxSlope\ntype 20\nkey Return"), "");
        QCOMPARE(field("maxSlope"), QString::fromUtf8("20°"));
    }

    void doubleClickingACellSetsEverySelectedRow()
    {
        QCOMPARE(steps(R"(action file.new-3d
            action create.circle
            set Circle point.0.tilt 7deg
            select-points 0 1 2
            double-click cell points 0 Tilt
            key Return
            expect-editor steps 2
            click cell points 3 X
            select-points 0 1 2
            double-click cell points 0 Tilt
            type 7
            key Return
            expect Circle point.1.tilt 7deg
            expect Circle point.2.tilt 7deg
            expect Circle point.3.tilt 0)"),
                 "");
    }

    void cancellingAQuitKeepsWhatWasToBeDiscarded()
    {
        QCOMPARE(steps(R"(action file.new-3d
            action create.circle
            action file.new-3d
            action create.arc
            action file.quit
            click widget Discard
            click widget Cancel
            expect-editor tabs 2
            action view.next-tab
            expect Circle points 4
            action file.quit
            click widget Discard
            click widget Discard)"),
                 "");
        QTRY_VERIFY(!m_session->window().isVisible());
    }

    void a2DSceneIsOffered2DThings()
    {
        QCOMPARE(steps("action file.new-2d"), "");
        QVERIFY(!steps("click widget \"Generate hills\"").isEmpty());
        QCOMPARE(steps(R"(action create.circle
            action edit.find-action
            type follower
            key Return
            expect Circle/Follower type PathFollow2D)"),
                 "");
    }

    void levellingRunsInTheBackgroundForEverySelectedPath()
    {
        QCOMPARE(steps(R"(action file.new-3d
            action create.circle
            action create.arc
            set Circle point.1.tilt 30deg
            set Arc point.1.tilt 30deg
            select Circle Arc)"),
                 "");
        MainWindow& window = m_session->window();
        window.actionTable().find("path.level")->trigger();
        QVERIFY(window.workspace().tasks().busy());
        window.workspace().tasks().cancelAll();
        QCOMPARE(steps(R"(expect-editor steps 4
            action path.level
            expect-editor steps 5
            expect Circle point.1.tilt 0 within 0.001
            expect Arc point.1.tilt 0 within 0.001)"),
                 "");
        window.actionTable().find("path.auto-bank")->trigger();
        QVERIFY(window.workspace().tasks().busy());
        m_session->settle();
        QCOMPARE(steps("expect-editor dialog contains \"Banks up to\"\nkey Return\nexpect-editor "
                       "last-step Auto-bank"),
                 "");
    }
};

CAMBER_TEST(TestTutorials)

} // namespace camber

#include "test_tutorials.moc"
