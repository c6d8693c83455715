// QA scripts, the values that people type, and what Lua scripts pass to Camber.
#include "app/cli/command.h"
#include "app/common/number_field.h"
#include "app/qa/session_values.h"
#include "app/qa/steps.h"
#include "core/scene/nodes/property.h"
#include "core/scene/values/conventions.h"
#include "core/sim/simulation.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scenes.h"

namespace camber::fuzz {
namespace {

/// The intervals are wide, so that far points bake quickly.
const Scene& scriptedScene()
{
    static const Scene scene = test::sceneOf(R"(
        {"type": "Node3D", "name": "A"},
        {"type": "Path3D", "name": "Rail", "properties": {"bakeInterval": 1e6},
         "points": [{"channels": {"fov": 1}}, {"position": [6, 0, 0], "mode": "Auto"},
                    {"position": [6, 1, 5]}],
         "markers": [{"name": "gate", "at": 0.5, "data": {"tags": ["a", 1.5]}}],
         "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {"speed": 2},
                       "children": [{"type": "Camera3D", "name": "Eye"}]}]},
        {"type": "Path2D", "name": "Flat", "properties": {"bakeInterval": 1e6},
         "points": [{}, {"position": [0, 100]}],
         "children": [{"type": "PathFollow2D", "name": "Cart"}]},
        {"type": "CharacterBody3D", "name": "Hero",
         "children": [{"type": "Shape3D", "name": "Shape"}]})");
    return scene;
}

void checkTypedWord(const QString& word)
{
    const std::string text = word.toStdString();
    if (const std::optional<Color> color = colorFromName(text))
        require(colorFromName(colorName(*color)) == color, "a colour's name reads back");
    if (const Result<TypedNumber> number = parseNumber(word, "m"))
        require(std::isfinite(number->added) && std::isfinite(number->factor),
                "a typed number is finite");
    if (const Result<std::vector<double>> list = numberList(word, "--at")) {
        for (const double number : *list)
            require(std::isfinite(number), "an argument's numbers are finite");
    }
    if (const Result<QSize> size = sizeArgument(word, "--size"))
        require(!size->isEmpty(), "a size is not empty");

    const Scene& scene = scriptedScene();
    if (const std::optional<NodeId> id = scene.find(text, test::idOf(scene, "Rail/Cart")))
        require(scene.contains(*id), "a path leads to a node");
    const std::string name = legalName(text);
    requireSame(legalName(name), name, "a legal name stays as it is");
}

/// The recorder writes lines this way.
void checkRewriting(const QStringList& words)
{
    const std::string line = qa::lineOf(QStringList{"type"} + words).toStdString();
    const std::vector<qa::Line> lines =
        accepted(qa::parseScript("camber-qa 1\n" + line), "a written line can be read");
    require(lines.size() == 1, "a written line is one line");
    QStringList read = lines.front().words.mid(1);
    for (QString& word : read)
        word = qa::withVariables(word, {});
    requireSame(read.join('\n').toStdString(), words.join('\n').toStdString(),
                "a written line has the same words");
}

/// The part of "set" and "expect" that needs no window. No other step is run.
void applyValues(Document& document, const QStringList& line)
{
    qa::Words words(line);
    const QString verb = words.take({});
    const std::optional<NodeId> id = document.scene().find(words.take({}).toStdString());
    const QString key = words.take({});
    if (!id || *id == NodeId::Root)
        return;
    if (verb == "set")
        qa::setValue(document, *id, key, words.take({}));
    else if (verb == "expect")
        qa::Expectation(words).check(key, qa::valueText(document, *id, key));
}

} // namespace

void fuzzQa(std::string_view bytes)
{
    Result<std::vector<qa::Line>> lines = qa::parseScript(std::string(bytes));
    if (!lines)
        return;
    Document document(scriptedScene());
    if (!lines->empty())
        checkRewriting(lines->back().words + QStringList{lines->back().text});
    for (qa::Line& line : *lines) {
        try {
            for (QString& word : line.words) {
                word = qa::withVariables(word, {{"NAME", "Rail"}, {"EMPTY", ""}});
                checkTypedWord(word);
            }
            std::ignore = qa::parseStep(line);
            if (isLight(document.scene()))
                applyValues(document, line.words);
        } catch (const qa::Failure& failure) {
            require(!failure.why.isEmpty(), "a failure gives its cause");
        }
    }
    if (document.modified())
        checkScene(document.scene());
}

void fuzzLua(std::string_view bytes)
{
    Scene scene = scriptedScene();
    scene.node(test::idOf(scene, "Rail/Cart")).script = "script.lua";
    ScriptHost host;
    host.read = [&](const std::string&) -> Result<std::string> { return std::string(bytes); };
    host.print = [](std::string_view) {};
    host.fail = host.warn = [](const Error&) {};
    Simulation simulation(std::move(scene), {}, Simulation::defaultRate, std::move(host));
    simulation.step();
    simulation.step();
    for (const SceneCache::Placement& placement : simulation.cache().placements())
        require(placement.toWorld.matrix().allFinite(), "a script leaves places finite");
}

} // namespace camber::fuzz
