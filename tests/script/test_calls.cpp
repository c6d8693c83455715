#include "core/scene/nodes/node_types.h"
#include "core/sim/script/calls.h"
#include "core/sim/script/definitions.h"
#include "tests/proofs/memory/heap_counter.h"
#include "tests/script/scripted.h"

#include <QRegularExpression>

namespace camber {

using namespace test;

class TestCalls : public QObject {
    Q_OBJECT

    static std::string withNames(const std::string& body)
    {
        return "local P, F, Flat, G = node:get_node('P'), node:get_node('P/F'), "
               "node:get_node('Flat'), node:get_node('Flat/F') "
               "local function r(v) if type(v) == 'number' then return ('%.5g'):format(v) end "
               "v = v * 1e4 for i = 1, v.z and 3 or 2 do v[i] = math.floor(v[i] + 0.5) end "
               "return v / 1e4 end "
               + body;
    }

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* body, const char* expected) {
            QTest::newRow(name) << body << expected;
        };
        row("tree",
            "print(F:get_parent() == P, P:get_parent(), P:get_children()[1], F.name, F.type)",
            "true nil P/F F PathFollow3D");
        row("finding",
            "print(P:get_node('F'), F:get_node('../../A'), P.get_node('./F/S'), P:get_node('no'))",
            "P/F A P/F/S nil");
        row("nodes as keys", "print(({[F] = 1})[P:get_children()[1]])", "1");
        row("properties",
            "F.speed = 2 F.endMode = 'pingpong' P.color = '#F00' P.closed = true "
            "print(F.speed, F.endMode, P.color, P.closed, node:get_node('Wall').collisionLayer)",
            "2.0 PingPong #ff0000 true 1");
        row("2D names",
            "G.loop = 'Stop' G.rotate = false print(G.endMode, G.rotates, G.loop, G.rotate)",
            "Stop false Stop false");
        row("a follower's place",
            "F.progress = 2 G:follow_set_ratio(0.5) print(r(F.position), r(F.global_position), "
            "r(G.global_position), r(G.rotation), r(G:follow_ratio())) F:follow_restart() "
            "print(F.progress)",
            "(2, 0, 0) (2, 1, 0) (10, 50) 1.5708 0.5|0.0");
        row("global position",
            "local w = node:get_node('W/1') w:get_parent().position = {1, 2, 3} "
            "w.global_position = {x = 1, y = 2, z = 0} print(w.position, "
            "r(w:get_parent():path_length()))",
            "(0, 0, -3) 7");
        row("one component",
            "node.position.x = 5\nnode.scale.x, node.scale.y = 2, 3\nlocal p = node.position p.y = "
            "1"
            "\nself.home = node.position\nself.home.z = 9 print(node.position, node.scale)",
            "(5, 0, 0) (2, 3, 1)");
        row("point at",
            "P.rotation = Vec3(0, math.pi / 2, 0) local p, d = P:path_point_at(2) print(r(p), "
            "r(d)) "
            "p, d = Flat.path_point_at(30) print(r(p), r(d), r(Flat:path_length()))",
            "(0, 1, -2) (0, 0, -1)|(10, 30) (0, 1) 100");
        row("closest",
            "print(r(P:path_closest_offset(Vec3(4, 9, 0))), "
            "r(P:path_closest_offset(Vec3(4, 9, 0), 1, 0.5)), r(Flat:path_closest_offset(0, 40)), "
            "r(Flat:path_closest_offset(0, 40, 80, 10)), r(Flat:path_closest_offset(Vec2(5, 7))))",
            "4 1.5 40 70 7");
        row("points",
            "P:path_add_point(Vec3(6, 0, 8)) print(P:path_point_count(), r(P:path_length())) "
            "P:path_set_point(1, {1, 0, 0}, {-1, 0, 0}, {2, 0, 0}) P:path_set_point(1, {0, 0, 0}) "
            "print(P:path_get_point(1)) P:path_remove_point(3) print(r(P:path_length())) "
            "Flat:path_clear() Flat:path_add_point(0, 0) Flat:path_add_point(Vec2(3, 4)) "
            "print(r(Flat:path_length()), Flat:path_get_point(2))",
            "3 14|(0, 0, 0) (-1, 0, 0) (2, 0, 0)|6|5 (3, 4) (0, 0) (0, 0)");
        row("rounded corners",
            "Flat:path_clear() Flat:path_add_point(0, 0) Flat:path_add_point(10, 0) "
            "Flat:path_add_point(10, 10) "
            "Flat:path_round_corners(4) print(Flat:path_point_count(), (Flat:path_get_point(2))) "
            "Flat:path_round_corners(0) print(Flat:path_point_count(), r(Flat:path_length()))",
            "4 (6, 0)|3 20");
        row("no metadata", "print(next(Flat:get_metadata()))", "nil");
        row("waypoints",
            "local w = node:get_node('W') w:path_set_point(2, Vec3(3, 0, 0)) "
            "print(w:path_point_count(), r(w:path_length()), w:get_node('2').position)",
            "2 3 (3, 0, 0)");
        row("markers and channels",
            "local m = P:path_markers() print(m[1].name, m[1].data, r(m[2].offset), "
            "m[2].data.code, "
            "m[2].data.tags[2], r(P:path_channel('fov', 3)), P:path_channel('x', 0))",
            "gate nil 3 7 1.5 1.5 nil");
        row("trip time", "F.speed = 2 print(r(F:follow_trip_time()))", "3");
        row("velocity", "print(node:get_node('Wall').velocity)", "(0, 0, 0)");
        row("arithmetic",
            "local a, b = Vec3(1, 2, 3), Vec3.new(4, 5, 6) print(a + b, b - a, 2 * a, a * b, b / "
            "2, "
            "-a, a == Vec3(1, 2, 3), a == b, Vec2() == Vec3(), 'at ' .. Vec2(1, 2) + {1, 1})",
            "(5, 7, 9) (3, 3, 3) (2, 4, 6) (4, 10, 18) (2, 2.5, 3) (-1, -2, -3) true false false "
            "at (2, 3)");
        row("vector methods",
            "local a = Vec2(3, 4) print(a:length(), a:normalized(), a:dot(a), a:cross(Vec2(0, 1)), "
            "a:distance_to(Vec2(3, 0)), a:lerp(Vec2(5, 4), 0.5), r(Vec2(0, 1):angle()), "
            "r(a:rotated(math.pi / 2)), Vec2():normalized(), a:move_toward(Vec2(3, 0), 1)) "
            "local x, y = Vec3(1, 0, 0), Vec3(0, 1, 0) "
            "print(x:cross(y), r(x:angle_to(y)), r(x:rotated(y, math.pi / 2)))",
            "5.0 (0.6, 0.8) 25.0 3.0 4.0 (4, 4) 1.5708 (-4, 3) (0, 0) (3, 3)|"
            "(0, 0, 1) 1.5708 (0, 0, -1)");
        row("sample_path",
            "print(table.unpack(sample_path({{0, 0}, {4, 0}}, true, false, 2))) "
            "print(sample_path({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}, true, true, 2)[2], "
            "#sample_path({}, false, true, 4))",
            "(0, 0) (2, 0) (4, 0) (2, 0) (0, 0)|(0.5, -0.125, 0) 0");
    }
    void answers()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const Scripted run(sampleNodes, {{"A", scriptOf(withNames(body.toStdString()))}});
        QCOMPARE(run.output().replace('\t', ' ').replace('\n', '|'), expected);
    }

    void mistakes_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* body, const char* expected) {
            QTest::newRow(body) << body << expected;
        };
        row("F.sped = 1", "The PathFollow3D \"F\" has no \"sped\". Did you mean \"speed\"?");
        row("print(F.progress_ratio)", "Did you mean \"progressRatio\"?");
        row("print(node.wheels)", "Its properties are: position, rotation");
        row("F:path_length()", "has no \"path_length\"");
        row("P.path_length(F)", "has no \"path_length\"");
        row("F.speed = 'fast'", "\"speed\" must be a number, not \"fast\".");
        row("F.speed = 0 / 0", "\"speed\" must be between");
        row("F.endMode = 'Bounce'", "must be one of \"Stop\", \"Loop\", \"PingPong\", not Bounce.");
        row("P.color = 'red'", "must be a colour such as");
        row("P.position = Vec2(1, 2)", "must be a Vec3, not (1, 2).");
        row("node.name = 'x'", "can be read but not set");
        row("node.script = 'x'", "cannot change while the scene is running");
        row("print(Vec2() + Vec3())", "Expected a Vec2, but got Vec3.");
        row("P:path_add_point(Vec3(0 / 0, 0, 0))", "Expected finite numbers");
        row("P:path_add_point(Vec3(1e8, 0, 0))", "too long for its bake interval");
        row("P.bakeInterval = 1e-6", "too long for its bake interval");
        row("node:get_node('W/1').position = Vec3(1e8, 0, 0)", "too long for its bake interval");
        row("node:get_node('W'):path_clear()", "are its children");
        row("F:connect('done', print)", "has no event \"done\". It has: path_finished");
        row("Tween.to(F, 'speed', 1, 1, 'smooth')", "There is no easing \"smooth\".");
        row("Tween.to(P, 'closed', true, 1)", "cannot be tweened");
        row("Input.pressed('f13')", "There is no key \"f13\".");
        row("local t = nil; t.x = 1", "attempt to index a nil value (local 't') (in the script of");
        row("error(setmetatable({}, {__tostring = function() return 'odd' end}))", "odd");
        row("x = = 1", "unexpected symbol near '='");
    }
    void mistakes()
    {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        const Scripted run(sampleNodes, {{"A", scriptOf(withNames(body.toStdString()))}});
        QVERIFY2(run.output().startsWith("/scripts/A.lua:2: ") && run.output().contains(expected),
                 qPrintable(run.output()));
    }

    void callbacksComeInOrder()
    {
        Scripted run(sampleNodes, {{"A", R"(return {ready = function(self) print(self.node) end,
            update = function(dt) print('frame', dt) end,
            physics_update = function(self, dt) print('step', dt) end})"}},
                     4);
        run.simulation->runTo(0.375);
        QCOMPARE(run.output(), "A\nstep\t0.25\nframe\t0.25\nframe\t0.125");
    }

    void nodesThatShareAFileShareNothing()
    {
        const std::string counter = R"(local M, mine = {count = 0}, 0
            function M:add(n) self.count = self.count + n mine = mine + n total = (total or 0) + n
                return self.count, mine, total end
            return M)";
        const Scripted run(sampleNodes, {{"B", counter}, {"P", counter}, {"A", scriptOf(R"(
            local b, p = node:get_node('B'), node:get_node('P')
            b:add(1) p.count = 10 print(b.add(2)) print(p:add(5))
            print(b.count, b:has('add'), b:has('subtract'), total))")}});
        QCOMPARE(run.output(), "3\t3\t3\n15\t5\t5\n3\ttrue\tfalse\tnil");
    }

    void eventsFireOnceForEachPassing_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("expected");
        QTest::newRow("stop") << "Stop" << "path_finished end_reached";
        QTest::newRow("loop") << "Loop" << "path_looped path_looped";
        QTest::newRow("turn") << "PingPong" << "path_looped end_reached path_looped end_reached";
    }
    void eventsFireOnceForEachPassing()
    {
        QFETCH(QString, mode);
        QFETCH(QString, expected);
        const std::string script = scriptOf("node.endMode = '" + mode.toStdString() + R"('
            node.speed = node:get_parent():path_length()
            for _, name in ipairs{'path_finished', 'path_looped', 'end_reached'} do
                node:connect(name, function() print(name) end)
            end)");
        for (const char* follower : {"P/F", "Flat/F"}) {
            Scripted run(sampleNodes, {{follower, script}});
            run.simulation->runTo(2.5);
            QCOMPARE(run.output().replace('\n', ' '), expected);
        }
    }

    void markersBringTheirData()
    {
        Scripted run(sampleNodes, {{"P/F", scriptOf(R"(node.speed = 6
            node:connect('marker', function(name, data)
                print(name, data and data.code, node:follow_speed())
                if data then data.code = 0 end
            end))")}});
        run.simulation->runTo(1.9);
        QCOMPARE(run.output(), "gate\tnil\t6.0\ndoor\t7\t6.0\ngate\tnil\t6.0\ndoor\t7\t6.0");
    }

    void changingACurveIsAnEvent()
    {
        Scripted run(sampleNodes, {{"P", scriptOf(R"(
            node:connect('curve_changed', function() print(node:path_point_count()) end)
            node:path_add_point(Vec3(9, 0, 0)))")}});
        run.simulation->runTo(0.1);
        QCOMPARE(run.output(), "3");
    }

    void tweensAndKeys()
    {
        Scripted run(sampleNodes, {{"A", scriptOf(R"(
            if Input.pressed('space') and not self.tween then
                self.tween = Tween.to(node, 'position', Vec3(4, 0, 0), 1, 'in_quad')
                Tween:to(node:get_node('P/F'), 'progressRatio', 1, 1)
                Tween.to(node, 'scale', {2, 2, 2}, 1):stop()
            end
            node.visible = not (self.tween and self.tween:is_running()))",
                                                  "update")}});
        run.simulation->runTo(1);
        Input input;
        input.set("space", true);
        run.simulation->setInput(input);
        run.simulation->step();
        run.simulation->runTo(run.simulation->time() + 0.5);
        QCOMPARE(run.output(), "");
        COMPARE_NEAR(run.node("A").position, Vec3(1, 0, 0), 1e-9);
        COMPARE_NEAR(run.node("A").scale, Vec3(1, 1, 1), 0);
        COMPARE_NEAR(run.node("P/F").as<Follower>()->progress, 3.0, 1e-9);
        QVERIFY(!run.node("A").visible);
        run.simulation->runTo(3);
        QVERIFY(run.node("A").visible);
    }

    void aTweenFadesAColour()
    {
        Scripted run(
            sampleNodes,
            {{"P", scriptOf("node.color = '#ff0000' Tween.to(node, 'color', '#0000ff00', 1)")}});
        run.simulation->runTo(2);
        QVERIFY(run.node("P").as<Path>()->color == Color::rgb(0x0000ff).withAlpha(0));
    }

    void oneLoopMayMoveOrTweenThousandsOfWaypoints()
    {
        std::string children = R"({"type": "Node3D"})";
        for (int i = 1; i < 2000; ++i)
            children += R"(, {"type": "Node3D", "properties": {"position": [)" + std::to_string(i)
                        + ", 0, 0]}}";
        Scripted run(
            R"({"type": "WaypointPath3D", "name": "W", "properties": {"closed": false, "smooth": false}, "children": [)"
                + children + "]}",
            {{"W", scriptOf(R"(
            for i, child in ipairs(node:get_children()) do
                node:path_set_point(i, Vec3(i, 1, 0))
                Tween.to(child, 'scale', Vec3(2, 2, 2), 1)
            end
            print(node:path_point_at(1999)))")}});
        QVERIFY2(run.output().contains("(2000, 1, 0)"), qPrintable(run.output()));
    }

    void editsMayRemoveNodes()
    {
        const std::string watcher = "self.b = self.b or node:get_node('B') ";
        Scripted run(sampleNodes, {{"B", scriptOf("print('B')", "update")},
                                   {"A", scriptOf(watcher + "print(self.b:exists())", "update")},
                                   {"P", scriptOf(watcher + "self.b.visible = true", "update")}});
        run.simulation->step();
        Scene edited = run.scene;
        const NodeId removed = idOf(edited, "B");
        std::erase(edited.node(NodeId::Root).children, removed);
        edited.put(removed, std::nullopt);
        for (const Scene* scene : {&edited, &run.scene}) {
            run.simulation->follow(*scene, {});
            run.simulation->step();
        }
        QCOMPARE(run.output(), "true\nB\nfalse\ntrue\nB\n"
                               "/scripts/P.lua:2: That node has been removed from the scene.");
    }

    void filesMayBeSavedInAnyUsualWay()
    {
        const QString text = QString::fromUtf8("print('é')\r\n\r\nerror('here')\r\n");
        const QString marked = QChar(0xfeff) + text;
        const std::string utf16(reinterpret_cast<const char*>(marked.utf16()), 2 * marked.size());
        for (const std::string& bytes : {text.toStdString(), marked.toStdString()}) {
            QCOMPARE(Scripted(sampleNodes, {{"A", bytes}}).output(),
                     QString::fromUtf8("é\n/scripts/A.lua:3: here (in the script of \"A\")"));
        }
        QVERIFY(Scripted(sampleNodes, {{"A", utf16}}).output().contains("not UTF-8"));
        QVERIFY(Scripted(sampleNodes, {{"A", "\n-- caf\xe9"}}).output().contains("A.lua:2: "));
        QVERIFY(Scripted(sampleNodes, {{"A", "x = 1\ny = 2\n"}})
                    .output()
                    .startsWith("/scripts/A.lua:2: a script must end by returning a table"));
    }

    void aSteadyStepAllocatesNothing()
    {
        Scripted run(sampleNodes, {{"A", scriptOf(withNames(R"(
            if not self.started then
                self.started = true
                F.speed = 30
                F:connect('marker', function(name, data) self.last = data end)
                F:connect('path_looped', function() Tween.to(node, 'scale', Vec3(2, 2, 2), 1) end)
            end
            local hero = node:get_node('Hero')
            hero.platformOnLeave = 'AddUpwardVelocity'
            for key, value in pairs{b = hero.platformOnLeave, a = node.script, c = P.color} do
                self[key] = value:upper():gsub('%a', '%0') .. tostring(F)
            end
            node.global_position = P:path_point_at(P:path_closest_offset(F.position, 1, 2))
            P:path_set_point(2, Vec3(6, math.random() / 100, 0))
            self.line = sample_path({F.global_position, node.position}, false, true, 4)
            self.markers = P:path_markers()
            hero:move_and_slide())"),
                                                  "physics_update")}});
        for (int i = 0; i < 60; ++i)
            run.simulation->step();
        const std::size_t before = heapUse().allocations;
        for (int i = 0; i < 300; ++i)
            run.simulation->step();
        QCOMPARE(heapUse().allocations - before, 0U);
        QCOMPARE(run.output(), "");
    }

    void theDefinitionsMatchWhatThereIs()
    {
        const QString text = QString::fromStdString(luaDefinitions());
        // What the file declares for each class, and every name that it or a table has.
        std::map<QString, QSet<QString>> declared;
        QSet<QString> names;
        QString owner;
        const QRegularExpression member(R"(^(?:---@field |function (\w+)[:.])(\w+))");
        for (const QString& line : text.split('\n')) {
            if (line.startsWith("---@class "))
                owner = line.mid(10).section(':', 0, 0);
            if (const QRegularExpressionMatch found = member.match(line); found.hasMatch()) {
                declared[found.capturedLength(1) > 0 ? found.captured(1) : owner]
                    << found.captured(2);
                names << found.captured(2);
            }
        }
        for (const auto calls : {script::nodeCalls(), script::pathCalls(), script::followerCalls(),
                                 script::characterCalls()}) {
            for (const script::Call& call : calls)
                names << call.name;
        }
        for (const NodeTypeInfo& type : nodeTypes()) {
            for (const Property& property : type.properties)
                names << QString::fromStdString(std::string(property.key));
        }
        names.remove("node"); // Every script has that field.
        names.remove("ready");
        const auto setOf = [](const QStringList& list) { return QSet(list.begin(), list.end()); };
        const std::string probe =
            scriptOf("for _, name in ipairs{'" + names.values().join("', '").toStdString()
                     + "'} do if node:has(name) then print(name) end end");
        for (const NodeTypeInfo& type : nodeTypes()) {
            const std::string name(type.name);
            const Scripted run(R"({"name": "N", "type": ")" + name + "\"}", {{"N", probe}});
            QCOMPARE(setOf(run.printed), declared[name.c_str()] + declared["Node"]);
        }
        const auto keysOf = [&](const std::string& table) {
            return setOf(Scripted(sampleNodes, {{"A", scriptOf("for k in pairs(" + table
                                                               + ") do print(k) end")}})
                             .printed);
        };
        QCOMPARE(keysOf("Vec2") + setOf({"x", "y"}), declared["Vec2"]);
        QCOMPARE(keysOf("Vec3") + setOf({"x", "y", "z"}), declared["Vec3"]);
        QCOMPARE(keysOf("Input"), declared["Input"]);
        QCOMPARE(keysOf("Tween") + keysOf("Tween.to(node, 'position', Vec3(), 1)"),
                 declared["Tween"]);
        QVERIFY(text.contains("\nfunction sample_path(") && keysOf("_G").contains("sample_path"));
        // It is Lua, too.
        QCOMPARE(Scripted(sampleNodes, {{"A", text.toStdString() + "return {}"}}).output(), "");
    }
};

CAMBER_TEST(TestCalls)

} // namespace camber

#include "test_calls.moc"
