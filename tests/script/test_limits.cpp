#include "tests/script/scripted.h"

namespace camber {

using namespace test;

class TestLimits : public QObject {
    Q_OBJECT

    static void stops(const char* cause, std::initializer_list<const char*> bodies)
    {
        for (const char* body : bodies)
            QTest::newRow(body) << body << cause;
    }

private slots:
    void aScriptIsStopped_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cause");
        // NOLINTBEGIN(bugprone-suspicious-missing-comma): some scripts take two lines.
        // spin() loops forever, and `long` claims to be a very long list.
        stops(
            "ran too long",
            {"spin()",
             "while true do pcall(spin) end",
             "while true do pcall(error) end",
             "xpcall(spin, spin)",
             "xpcall(error, spin)",
             "while true do coroutine.resume(coroutine.create(spin)) end",
             "coroutine.wrap(function() while true do pcall(spin) end end)()",
             "for _ in coroutine.wrap(function() while true do coroutine.yield(1) end end) do end",
             "local c <close> = setmetatable({}, {__close = spin}) spin()",
             "coroutine.wrap(function() local c <close> = setmetatable({}, {__close = spin}) "
             "spin() end)()",
             "local co = coroutine.create(function() local c <close> = setmetatable({}, "
             "{__close = spin}) coroutine.yield() end) coroutine.resume(co) coroutine.close(co)",
             "print(setmetatable({}, {__tostring = spin}))",
             "error(setmetatable({}, {__tostring = spin}))",
             "table.sort({1, 2, 3}, spin)",
             "load(spin)",
             "load('while true do end')()",
             "('a'):rep(40):find(('a*'):rep(20) .. 'b')",
             "('a'):rep(1e5):match('.-b')",
             "('('):rep(1e5):gsub('%b()', '')",
             "('a'):rep(1e6):find(('a'):rep(1e5) .. 'b', 1, true)",
             "table.move({}, 1, math.maxinteger - 1, 2)",
             "table.insert(setmetatable({}, {__len = getmetatable(long).__len}), 1, 0)",
             "table.remove(setmetatable({}, {__len = getmetatable(long).__len}), 1)",
             "table.unpack(long)",
             "table.concat(setmetatable({}, {__index = table.concat}), '', 1, 1e15)",
             "while true do print('again') end",
             "local a, b = ('a'):rep(1e6), ('a'):rep(1e6) while a == b do end",
             "local a = ('1'):rep(1e6) while true do tonumber(a) end",
             "local i = 0 while true do i = i + 1 local s = 'a' .. i end",
             "local function f(...) return f(1, ...) end f()",
             "local t = {} for i = 1, 1e4 do t['k' .. i] = i end while true do pairs(t) end",
             "while true do P:path_set_point(2, Vec3(2e3 + math.random(), 0, 0)) "
             "P:path_length() end",
             "while true do P:path_add_point(Vec3(math.random(), 0, 0)) P:path_length() end",
             "while true do P.closed = not P.closed P:path_length() end",
             "while true do P:path_closest_offset(Vec3()) end",
             "while true do node:get_node('Hero'):move_and_slide() end",
             "while true do Tween.to(node, 'position', node.position + Vec3(), 1) end",
             "while true do P:connect('curve_changed', print) end",
             "sample_path({Vec3(), Vec3(1, 0, 0)}, true, true, 1e9)"});
        stops("endless recursion",
              {"local function f() return 1 + f() end f()",
               "local function f() return 1 + f() end pcall(f)",
               "local function f() pcall(f) end f()", "local function f() xpcall(error, f) end f()",
               "local function f() coroutine.resume(coroutine.create(f)) end f()",
               "local function f() local c <close> = setmetatable({}, {__close = function() "
               "coroutine.wrap(f)() end}) error() end f()",
               "pcall(tostring, setmetatable({}, {__tostring = function(t) return tostring(t) "
               "end}))"});
        stops("too much memory",
              {"local t = {} while true do t[#t + 1] = {1, 2, 3, 4, 5, 6, 7, 8} end",
               "local t = {} pcall(function() while true do t[#t + 1] = ('x'):rep(1e5) end end)",
               "local s = 'x' while true do pcall(function() s = s .. s end) end",
               "coroutine.resume(coroutine.create(function() local s = 'x' while true do "
               "s = s .. s .. s end end))",
               "pcall(string.rep, 'x', 1e12)", "pcall(string.pack, 'c2000000000', '')",
               "local s = ('x'):rep(1e4) s:gsub('.', s)", "table.concat(long, ('x'):rep(1e3))"});
        stops("they have no access",
              {"io.open('x')", "pcall(function() os.exit() end)", "require('x')", "debug.sethook()",
               "dofile('x')", "loadfile('x')", "print(_G.package)",
               "coroutine.resume(coroutine.create(load('return io')))"});
        stops("bytecode", {"pcall(string.dump, spin)", "pcall(load, '\\27Lua', 'x', 'b')"});
        stops("__gc", {"pcall(setmetatable, {}, {__gc = spin})"});
        stops("has no point 2", {"P:path_remove_point(2) pcall(P.path_get_point, P, 2)"});
        // NOLINTEND(bugprone-suspicious-missing-comma)
    }
    void aScriptIsStopped()
    {
        QFETCH(QString, body);
        QFETCH(QString, cause);
        const std::string start =
            "local P = node:get_node('P') "
            "local function spin() while true do end end "
            "local long = setmetatable({}, {__index = function() return 1 end,"
            "__len = function() return 1 << 40 end}); ";
        Scripted run(sampleNodes,
                     {{"A", scriptOf(start + body.toStdString() + ";\nnode.visible = false",
                                     "physics_update")},
                      {"B", scriptOf("node.position = node.position + Vec3(1, 0, 0)", "update")}});
        run.simulation->step();
        run.simulation->step();
        const QString failure = run.failures.join('\n');
        QVERIFY2(run.failures.size() == 1 && failure.startsWith("/scripts/A.lua:2: ")
                     && failure.contains(cause),
                 qPrintable(failure));
        QVERIFY(run.node("A").visible);
        QCOMPARE(run.node("B").position.x(), 2.0);
    }

    void aFileOfBytecodeIsRefused()
    {
        QCOMPARE(Scripted(sampleNodes, {{"A", "\x1bLuaT"}}).output(),
                 "/scripts/A.lua:1: Scripts cannot make or load bytecode.");
    }

    void soundWorkIsLeftAlone()
    {
        const Scripted run(sampleNodes, {{"A", scriptOf(R"(
            local sum, list = 0, {}
            for i = 1, 1e6 do sum = sum + i end
            for i = 1, 1e4 do list[i] = math.random() end
            table.sort(list)
            local function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end
            for i = 1, 150 do local garbage = ('x'):rep(1000):rep(500) end
            print(sum, depth(20000), pcall(error, 'stack overflow')))")}});
        QCOMPARE(run.output(), "500000500000\t20000\tfalse\tstack overflow");
    }

    void heavyWorkInEveryStepIsStopped()
    {
        Scripted run(sampleNodes, {{"A", scriptOf("for i = 1, 19e6 do end", "update")}});
        run.simulation->step();
        QCOMPARE(run.output(), "");
        run.simulation->step();
        QVERIFY2(run.output().contains("A.lua:2: The script of \"A\" does too much work in every"),
                 qPrintable(run.output()));
    }

    void slowScriptsGetOneWarning()
    {
        const std::string slow = scriptOf("for i = 1, 1.9e6 do end", "update");
        Scripted run(sampleNodes, {{"A", scriptOf("", "update")}, {"B", slow}, {"P", slow}});
        run.simulation->runTo(0.2);
        QCOMPARE(run.failures, QStringList());
        QCOMPARE(run.printed.size(), 1);
        QVERIFY(run.printed[0].startsWith("slow: /scripts/B.lua"));
    }

    void nodesThatShareALoopShareABudget()
    {
        std::string nodes = R"({"type": "Node3D", "name": "Calm"})";
        std::vector<std::pair<std::string, std::string>> files;
        for (int i = 0; i < 50; ++i) {
            files.emplace_back(std::to_string(i), scriptOf("while true do end"));
            nodes += R"(, {"type": "Node3D", "name": ")" + files.back().first + "\"}";
        }
        files.emplace_back("Calm", scriptOf("for i = 1, 1e6 do end print('calm')"));
        const Scripted run(nodes, files);
        QCOMPARE(run.failures.size(), 50);
        QCOMPARE(run.failures.filter("together with the other nodes").size(), 47);
        QCOMPARE(run.printed, QStringList{"calm"});
    }

    void aSlowLeakStopsOnlyItsOwner()
    {
        const auto keeping = [](const std::string& count) {
            return scriptOf("self[#self + 1] = ('x'):rep(1e3):rep(" + count + ")", "update");
        };
        Scripted run(sampleNodes, {{"A", keeping("4000")}, {"B", keeping("100")}});
        run.simulation->runTo(0.5);
        QCOMPARE(run.failures.size(), 1);
        QVERIFY2(run.failures[0].contains("A.lua:2: The script of \"A\" uses too much memory"),
                 qPrintable(run.output()));
    }

    void printedTextIsBoundedAndValid()
    {
        const Scripted run(sampleNodes,
                           {{"A", scriptOf("print('a\\xff\\0') print(('x'):rep(1e5))")}});
        QCOMPARE(run.printed[0], QString("a") + QChar(0xfffd) + QChar(0xfffd));
        QCOMPARE(run.printed[1].size(), 10001);
    }
};

CAMBER_TEST(TestLimits)

} // namespace camber

#include "test_limits.moc"
