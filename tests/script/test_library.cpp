#include "tests/script/scripted.h"

#include <lua.hpp>

namespace camber {

using namespace test;

class TestLibrary : public QObject {
    Q_OBJECT

    /// Runs `body` in the sandbox and in plain Lua. It calls show() with what should agree, or
    /// try() with a function and its arguments.
    static void compareWithLua(const std::string& body)
    {
        const std::string source = R"(local lines = {}
            local function show(...)
                local line = ''
                for i = 1, select('#', ...) do line = line .. tostring((select(i, ...))) .. ' ' end
                lines[#lines + 1] = line
            end
            local function unlessFailed(ok, ...) if ok then return ... end return 'error' end
            local function try(...) return unlessFailed(pcall(...)) end
            local seed = 1
            local function pick(n) seed = seed * 48271 % 2147483647 return seed % n + 1 end
            )" + body;
        const std::unique_ptr<lua_State, void (*)(lua_State*)> plain(luaL_newstate(), lua_close);
        luaL_openlibs(plain.get());
        const bool failed =
            luaL_dostring(plain.get(), (source + " return table.concat(lines, '\\n')").c_str());
        const QString answer = lua_tostring(plain.get(), -1);
        QVERIFY2(!failed, qPrintable(answer));
        const Scripted run(
            sampleNodes, {{"A", source + " for _, l in ipairs(lines) do print(l) end return {}"}});
        QCOMPARE(run.failures, QStringList());
        QCOMPARE(run.printed, answer.split('\n'));
    }

private slots:
    void patternsAgreeWithLua()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            compareWithLua("seed = " + std::to_string(seed) + R"(
                local items = {'a', 'b', 'a', '.', '%a', '%d', '%S', '%p', '%W', '[ab]', '[^a]',
                    '[a-c1]', '[]a]', '[%d-]', '*', '+', '-', '?', '*', '(a)', '(.-)', '(%w*)', '(',
                    ')', '()', '^', '$', '%1', '%b()', '%f[%w]', '%(', '[', '%', ' ', '%u', '%x'}
                local letters = {'a', 'a', 'b', 'c', '1', ' ', '(', ')', ']', '-', 'B'}
                local forms = {'<%0>', '%1', '%2%%', '', {a = 'A', b = false}, string.upper, '%'}
                local function all(...)
                    local found = ''
                    for a, b in string.gmatch(...) do found = found .. a .. ',' .. (b or '') .. ';' end
                    return found
                end
                for i = 1, 400 do
                    local text, pattern = '', ''
                    for j = 2, pick(10) do text = text .. letters[pick(#letters)] end
                    for j = 2, pick(5) do pattern = pattern .. items[pick(#items)] end
                    local from = pick(3) == 1 and pick(20) - 10 or nil
                    show(text, pattern, from, try(string.find, text, pattern, from, pick(8) == 1))
                    show(text, pattern, from, try(string.match, text, pattern, from))
                    show(text, pattern, from, try(all, text, pattern, from))
                    show(text, pattern, try(string.gsub, text, pattern, forms[pick(#forms)], from))
                end )");
        }
    }

    void listsAgreeWithLua()
    {
        compareWithLua(R"(
            for i = 1, 400 do
                local t = {}
                for j = 2, pick(12) do t[#t + 1] = pick(9) end
                local size = #t
                local function place() return pick(size + 4) - 2 end
                local function list() return table.unpack(t, -1, size + 6) end
                show(try(table.concat, t, '-', place(), place()))
                show(table.unpack(t, place(), place()))
                table.sort(t, pick(2) == 1 and function(a, b) return a > b end or nil)
                show(try(table.insert, t, place(), 0), list())
                show(try(table.remove, t, pick(2) == 1 and place() or nil), list())
                table.move(t, place(), place(), place())
                show(list())
            end
            show(('ab'):rep(7, ','), ('ab'):rep(1, ','), (''):rep(3, '-'), (''):rep(9), ('c'):rep(5))
            show(('x'):rep(-1), ('%5.2f %s %q %%p'):format(1, nil, 'a'), '2' + 1)
            )");
    }

    void errorsAndCoroutinesAgreeWithLua()
    {
        compareWithLua(R"(
            local function closing(name)
                return setmetatable({}, {__close = function(_, e) show('closed', name, e) end})
            end
            show(pcall(math.max, 1, 2))
            show(xpcall(error, function(e) return e + 1 end, 1))
            show(xpcall(select, print, 2, 'a', 'b', 'c'))
            local co = coroutine.create(function(a, b)
                show(pcall(function() show(coroutine.yield(a, b)) error(5) end))
                show(coroutine.resume(coroutine.running()))
                local c <close> = closing('failed')
                error(coroutine.yield(), 0)
            end)
            for i = 1, 4 do show(coroutine.status(co), coroutine.resume(co, i, 'x')) end
            co = coroutine.create(function() local c <close> = closing('early') error(7) end)
            show(coroutine.resume(co))
            show(coroutine.close(co))
            co = coroutine.create(function() local c <close> = closing('held') coroutine.yield() end)
            show(coroutine.resume(co))
            show(coroutine.close(co), coroutine.status(co))
            local wrapped = coroutine.wrap(function()
                local c <close> = closing('wrapped') coroutine.yield(1, 2) error(3)
            end)
            for i = 1, 3 do show(pcall(wrapped)) end
            show(load('return 1 + 1')(), load('return x', 'name', 't', {x = 4})(), (load('+')))
            local pieces = {'return ', '7'}
            show(load(function() return table.remove(pieces, 1) end)())
            )");
    }

    // The expected text is fixed here, so this holds from process to process.
    void keysComeInAFixedOrder()
    {
        const Scripted run(sampleNodes, {{"A", scriptOf(R"(
            local made = {{}, function() end, Vec2(), coroutine.create(print), node:get_node('P'), {}}
            local t = {'first', 'second', pear = 'pear', apple = 'apple', [-1] = 'minus',
                       [0.5] = 'half', [10] = 'ten', [true] = 'true', [false] = 'false'}
            for i = #made, 1, -1 do t[made[i]] = i end
            local byPairs, byNext = {}, {}
            for _, value in pairs(t) do byPairs[#byPairs + 1] = value end
            for key, value in next, t do byNext[#byNext + 1] = value t[key] = nil end
            print(table.concat(byPairs, ' ')) print(table.concat(byNext, ' ')) print(next(t)))")}});
        const QString order = "first second ten minus half apple pear false true 1 2 3 4 5 6";
        QCOMPARE(run.output(), order + '\n' + order + "\nnil");
    }

    void sortingIsStable()
    {
        const Scripted run(sampleNodes, {{"A", scriptOf(R"(
            local t = {}
            for i = 1, 500 do t[i] = i end
            table.sort(t, function(a, b) return a % 3 < b % 3 end)
            for i = 2, #t do assert(t[i - 1] % 3 < t[i] % 3 or t[i - 1] + 3 == t[i]) end
            table.sort(t, function() return true end)
            print(#t))")}});
        QCOMPARE(run.output(), "500");
    }

    void runsRepeat()
    {
        const std::string script = scriptOf(R"(
            print({}, print, coroutine.running(), ('%s'):format({}), collectgarbage('count'))
            print(math.random(), math.random(1000)) math.randomseed() print(math.random(0))
            local weak = setmetatable({{}}, {__mode = 'v'})
            for i = 1, 2e4 do local garbage = {} end
            print(#weak))");
        // The first is kept, so that the second has other addresses.
        const Scripted first(sampleNodes, {{"A", script}, {"B", script}});
        const Scripted second(sampleNodes, {{"A", script}, {"B", script}});
        QCOMPARE(first.failures, QStringList());
        QCOMPARE(first.printed, second.printed);
        QVERIFY(first.printed[1] != first.printed[5]);
        // SplitMix64's first number from a seed of 0 is 0xe220a8397b1dcdaf.
        QCOMPARE(first.printed[2], "-2152535657050944081");
        QCOMPARE(first.printed[3], "1");
    }
};

CAMBER_TEST(TestLibrary)

} // namespace camber

#include "test_library.moc"
