#include "core/analysis/problems.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber {

class TestProblems : public QObject {
    Q_OBJECT

private slots:
    void listsEachOnce_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("expected");
        const QString line = R"({"type": "Path3D", "name": "P", "properties": {%1},
            "points": [{}, {"position": [5, 0, 0]}], "children": [%2]})";
        const QString oriented =
            R"({"type": "PathFollow3D", "name": "F", "properties": {"rotationMode": "Oriented"}})";
        QTest::newRow("sound") << line.arg(R"("upVectorEnabled": true)", oriented) << "";
        QTest::newRow("no up vectors") << line.arg("", oriented) << "P/F no-up-vectors";
        QTest::newRow("stray") << oriented << "F stray-follower";
        QTest::newRow("a grandchild is stray")
            << line.arg("", R"({"type": "Node3D", "name": "G", "children": [)" + oriented + "]}")
            << "P/G/F stray-follower";
        QTest::newRow("2D on 3D") << line.arg("", R"({"type": "PathFollow2D", "name": "F"})")
                                  << "P/F stray-follower";
        QTest::newRow("collapsed")
            << R"({"type": "Path3D", "name": "P", "children": [{"type": "PathFollow3D"}],
            "points": [{"position": [1, 2, 3]}, {"position": [1, 2, 3]}, {"position": [1, 2, 3]}]})"
            << "P degenerate";
        QTest::newRow("just begun") << R"({"type": "Path3D", "points": [{}]})" << "";
        QTest::newRow("misspelled") << line.arg(R"("closd": true)", "") << "P unknown-property";
        QTest::newRow("foreign") << R"({"type": "Spawner", "name": "S", "properties": {"a": 1}})"
                                 << "S unknown-type";
        QTest::newRow("too fine") << line.arg(R"("bakeInterval": 0.000001)", "")
                                  << "P wide-interval";
        QTest::newRow("missing file")
            << R"({"type": "Backdrop3D", "name": "B", "properties": {"file": "gone.obj"}})"
            << "B missing-file";
    }

    void listsEachOnce()
    {
        QFETCH(QString, nodes);
        const Scene scene = test::sceneOf(nodes.toStdString());
        const Assets assets{{{NodeType::Backdrop3D, "gone.obj"}, {.error = Error{}}}};
        SceneCache cache;
        cache.update(scene, assets);
        QStringList found;
        for (const Problem& problem : findProblems(scene, cache, assets))
            found << QString::fromStdString(scene.pathOf(problem.node) + ' '
                                            + std::string(problem.rule));
        QTEST(found.join("; "), "expected");
    }
};

CAMBER_TEST(TestProblems)

} // namespace camber

#include "test_problems.moc"
