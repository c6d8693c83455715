#include "tests/monkey/monkey.h"
#include "tests/support/suite.h"

#include <QDesktopServices>
#include <QUrl>

namespace camber {

using namespace test;

/// CAMBER_MONKEY_SEED and CAMBER_MONKEY_STEPS choose the run.
class TestMonkey : public QObject {
    Q_OBJECT

    static int numberFrom(const char* variable, int otherwise)
    {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable)
                                                   : otherwise;
    }

    /// Whether a run has had its share of each situation that it is meant to try.
    static bool didEnough(const Tally& did, int steps)
    {
        return did.edits >= steps / 20 && did.draggedEdits >= steps / 200
               && did.deletesInMidDrag >= steps / 700 && did.undosInMidDrag >= steps / 700
               && did.switchesWhileSimulating >= steps / 400 && did.stepsWhilePlaying >= steps / 700
               && did.stepsInDialogs >= steps / 200 && did.stepsWhileBusy >= steps / 700
               && did.frames >= steps / 40 && did.historiesChecked >= steps / 250
               && std::ssize(did.actions) >= std::min(steps / 15, 100);
    }

    QTemporaryDir m_folder;

public:
    // The trail has its own limit, for each step.
    TestMonkey() { qputenv("QTEST_FUNCTION_TIMEOUT", "86400000"); }

public slots:
    void openNothing(const QUrl& /*url*/) {}

private slots:
    void initTestCase()
    {
        // Qt's own dialogs keep settings too.
        for (const QSettings::Format format : {QSettings::NativeFormat, QSettings::IniFormat})
            QSettings::setPath(format, QSettings::UserScope, m_folder.filePath("settings"));
        for (const char* scheme : {"file", "http", "https", "mailto"})
            QDesktopServices::setUrlHandler(scheme, this, "openNothing");
    }

    void cleanupTestCase()
    {
        for (const char* scheme : {"file", "http", "https", "mailto"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void randomUseBreaksNothingAndCanAllBeUndone()
    {
        const auto seed = static_cast<unsigned>(numberFrom("CAMBER_MONKEY_SEED", 1));
        const int steps = numberFrom("CAMBER_MONKEY_STEPS",
                                     qEnvironmentVariableIsSet("CAMBER_LONG_TESTS") ? 20'000 : 750);
        Trail trail(seed);
        Monkey monkey(seed, QDir(m_folder.path()), trail);
        try {
            monkey.run(steps);
            // Any change to the editor changes where the steps lead, so a short run may need more.
            for (int more = 0; more < 20 && !didEnough(monkey.tally(), steps); ++more)
                monkey.run(monkey.tally().steps + 250);
        } catch (const std::exception& thrown) {
            trail.fault(QString("The editor threw: ") + thrown.what());
        }

        const Tally& did = monkey.tally();
        qInfo("Seed %u, %d steps: %d edits, %d by dragging; %d deletes and %d undos in mid-drag; "
              "%d tab switches while simulating; %d steps in Play, %d in dialogs and %d during "
              "background work; %d different "
              "actions; %d frames; %d histories undone and redone",
              seed, did.steps, did.edits, did.draggedEdits, did.deletesInMidDrag,
              did.undosInMidDrag, did.switchesWhileSimulating, did.stepsWhilePlaying,
              did.stepsInDialogs, did.stepsWhileBusy, int(did.actions.size()), did.frames,
              did.historiesChecked);
        QCOMPARE(trail.faults().join('\n'), "");
        QVERIFY(didEnough(did, steps));
        if (steps >= 20'000)
            QCOMPARE(monkey.unusedActions().join(' '), "");
    }
};

CAMBER_TEST(TestMonkey)

} // namespace camber

#include "test_monkey.moc"
