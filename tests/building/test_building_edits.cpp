#include "core/analysis/problems.h"
#include "tests/building/built.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/build_commands.h"
#include "viewport/tools/commands/built_rigs.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/picking/stretch_handles.h"

using namespace camber;
using namespace camber::test;

namespace {

/// A wall from X = 12 to 27, on one side of a path along X.
const std::string wallOnAStretch =
    pathWith(cornersAt({{0, 0, 0}, {10, 0, 0}, {20, 0, 0}, {30, 0, 0}}), "",
             sweepText(R"("profile": "Wall", "width": 1, "from": 12, "to": 27, "hOffset": 2)"));

/// Of every sweep, in the world.
ExportMesh sweptIn(const Document& document)
{
    ExportMesh all;
    document.scene().forEach([&](const Node& node) {
        if (node.as<Sweep>())
            std::ranges::move(exportMesh(document.cache().geometry(node.id).meshes,
                                         document.cache().toWorld(node.id)),
                              std::back_inserter(all));
    });
    return all;
}

} // namespace

class TestBuildingEdits : public QObject {
    Q_OBJECT

private slots:
    void aStretchStaysInPlace()
    {
        const std::vector<std::pair<std::vector<int>, std::function<void(Desk&)>>> edits{
            {{0}, [](Desk& desk) { desk.drag(desk.atPoint(0), desk.at(Vec3(-5, 4, 0))); }},
            {{0}, [](Desk& desk) { commands::deletePoints(desk.document); }},
            {{2}, [](Desk& desk) { commands::deletePoints(desk.document); }},
            {{1, 2}, [](Desk& desk) { commands::subdivide(desk.document); }},
            {{}, [](Desk& desk) { commands::reverse(desk.document); }},
            {{}, [](Desk& desk) { commands::toggleClosed(desk.document); }},
            {{1}, [](Desk& desk) { commands::split(desk.document); }},
            {{2}, [](Desk& desk) { commands::split(desk.document); }}};
        for (const auto& [points, edit] : edits) {
            Desk desk(wallOnAStretch);
            const std::string before = desk.text();
            desk.selectPoints(points);
            edit(desk);
            QCOMPARE(desk.document.history().index(), 1);
            const ExportMesh mesh = sweptIn(desk.document);
            COMPARE_NEAR(boxOf(mesh).min(), Vec3(12, 0, 1.5), 1e-3);
            COMPARE_NEAR(boxOf(mesh).max(), Vec3(27, 1, 2.5), 1e-3);
            COMPARE_NEAR(volumeOf(mesh), 15.0, 1e-3);
            desk.document.undo();
            QCOMPARE(desk.text(), before);
        }
    }

    void joiningWhatWasSplitGivesOneSweep()
    {
        Desk desk(wallOnAStretch);
        desk.selectPoints({2});
        commands::split(desk.document);
        desk.document.select({desk.document.scene().root().children});
        commands::join(desk.document);
        QCOMPARE(desk.node("P").children.size(), 1U);
        COMPARE_NEAR(desk.node("S").along()->from, 12.0, 1e-6);
        COMPARE_NEAR(desk.node("S").along()->to, 27.0, 1e-6);
    }

    void theEndsOfAStretchAreDragged()
    {
        Desk desk(wallOnAStretch);
        desk.document.select({{desk.node("S").id}});
        const Vec2 knob =
            desk.at(StretchHandles::of(desk.document, 3)->knob(0, desk.view.camera()));
        ONE_STEP(desk, "Move Start",
                 desk.drag(knob, knob + desk.at(Vec3(4, 0, 0)) - desk.at(Vec3(12, 0, 0))));
        COMPARE_NEAR(desk.node("S").along()->from, 4.0, 0.05);
    }

    void whatIsBuiltIsPickedCopiedAndPasted()
    {
        Desk desk(pathWith(cornersAt({{0, 0, 0}, {10, 0, 0}}), "",
                           repeatText(R"("count": 3, "vOffset": 4)")));
        desk.click(desk.at(Vec3(5, 4, 0)));
        QCOMPARE(desk.document.selection().current(), desk.find("R"));
        desk.document.select({{desk.node("P").id}});
        QVERIFY(commands::paste(desk.document, commands::copy(desk.document)));
        const Node& pasted =
            desk.document.scene().node(desk.document.scene().root().children.back());
        QVERIFY(pasted.name != "P");
        QCOMPARE(desk.document.cache().geometry(pasted.children.front()).copies->size(), 3U);
    }

    void everythingBuildsOnAnyPath()
    {
        const std::string flat =
            nodeText("Path2D", "P", R"("closed": true)", "",
                     R"(, "points": [{}, {"position": [900, 0]}, {"position": [400, 800]}])");
        for (const std::string& path :
             {pathWith(hillyLoop, R"("closed": true, "position": [0, 8, 0])", ""), flat}) {
            Desk desk(path);
            int made = 0;
            for (int i = 0; i < static_cast<int>(commands::Buildable::Bridge); ++i) {
                if (!commands::whyNotBuild(desk.document, commands::Buildable(i)).isEmpty())
                    continue;
                commands::buildAlongPath(desk.document, commands::Buildable(i));
                QCOMPARE(desk.document.history().index(), ++made);
                const Geometry& geometry =
                    desk.document.cache().geometry(*desk.document.selection().current());
                QVERIFY2(!geometry.meshes.empty() || !geometry.instancedCopies().empty(),
                         qPrintable(desk.document.history().undoText()));
            }
            QCOMPARE(made, path == flat ? 7 : 10);
            QCOMPARE(sceneToText(sceneFromText(desk.text())->scene), desk.text());
        }
    }

    void kerbsStayAtTheEdgeOfTheirRoad()
    {
        Desk desk(pathWith(cornersAt({{0, 0, 0}, {30, 0, 0}}), "", ""));
        commands::buildAlongPath(desk.document, commands::Buildable::Road);
        commands::buildAlongPath(desk.document, commands::Buildable::Kerbs);
        for (const auto& [key, value] :
             {std::pair{"width", Value(16.0)}, {"pointWidths", true}, {"pointWidths", false}}) {
            Edit edit(desk.document, "Set");
            QVERIFY(commands::setProperty(edit, desk.node("Road").id,
                                          *findProperty(desk.node("Road"), key), value));
            edit.commit();
            COMPARE_NEAR(
                boxOf(exportMesh(desk.document.cache().geometry(desk.node("Kerbs").id).meshes,
                                 Transform::Identity()))
                    .max()
                    .z(),
                7.95, 1e-5);
        }
    }

    void rigsHaveNoProblems()
    {
        for (int i = 0; i < 6; ++i) {
            Desk desk(terrainNode, groundOf([](double x, double z) {
                          return 2 * std::sin(x / 20) * std::cos(z / 15);
                      }));
            commands::createBuiltRig(desk.document, commands::BuiltRig(i), desk.view.focus());
            QCOMPARE(desk.document.history().index(), 1);
            for (const Problem& problem :
                 findProblems(desk.document.scene(), desk.document.cache(), desk.document.assets()))
                QFAIL((std::to_string(i) + problem.message.english()).c_str());
        }
    }
};

CAMBER_TEST(TestBuildingEdits)
#include "test_building_edits.moc"
