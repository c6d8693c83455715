#include "app/qa/steps.h"

#include "app/cli/command.h"
#include "app/common/image_file.h"
#include "app/exchange/preview_dialog.h"
#include "app/qa/places.h"
#include "app/qa/script/editor_state.h"
#include "app/qa/session_values.h"
#include "core/scene/text/scene_text.h"
#include "viewport/gl/widget/viewport_widget.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>
#include <QWindow>

#include <set>

namespace camber::qa {
namespace {

using Run = std::function<void(Session&)>;

/// "[with Ctrl+Shift+middle]".
struct Grip {
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
};

Grip takeGrip(Words& words)
{
    Grip grip;
    if (!words.skip("with"))
        return grip;
    const QString held = words.take(App::tr("keys or a button"));
    for (const QString& part : held.toLower().split('+')) {
        const qsizetype index =
            QStringList{"shift", "ctrl", "alt", "left", "middle", "right"}.indexOf(part);
        if (index < 0)
            failScript(App::tr("\"%1\" is not one of: %2.")
                           .arg(part, "Shift, Ctrl, Alt, left, middle, right"));
        if (index < 3)
            grip.modifiers |=
                std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}[index];
        else
            grip.button = std::array{Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}[index - 3];
    }
    return grip;
}

void openScene(Session& session, const QString& file)
{
    session.window().files().open(file);
    session.settle();
    // As a command does, it takes the likeliest reading of a file that leaves a doubt.
    if (auto* question = qobject_cast<PreviewDialog*>(QApplication::activeModalWidget())) {
        question->findChild<QPushButton*>("import")->click();
        session.settle();
    }
    if (const QString complaint = session.dialogText(); !complaint.isEmpty())
        failStep(complaint);
}

Run parseMouse(const QString& verb, Words& words)
{
    const PlaceFinder place = verb == "release" ? PlaceFinder() : parsePlace(words);
    std::vector<PlaceFinder> route;
    while (verb == "drag" && (route.empty() || words.peek() == "to")) {
        words.require("to");
        route.push_back(parsePlace(words));
    }
    return [verb, place, route, grip = takeGrip(words)](Session& session) {
        if (place)
            session.moveTo(place(session), grip.modifiers);
        if (verb == "double-click")
            session.doubleClick(grip.button, grip.modifiers);
        if (verb == "click" || verb == "press" || verb == "drag")
            session.setButton(grip.button, true, grip.modifiers);
        for (const PlaceFinder& next : route)
            session.moveTo(next(session), grip.modifiers);
        if (verb == "click" || verb == "release" || verb == "drag")
            session.setButton(grip.button, false, grip.modifiers);
    };
}

Run parseTrace(const QString&, Words& words)
{
    std::vector<QPoint> pixels;
    do {
        pixels.push_back(takePixels(words, "X,Y"));
    } while (!words.empty() && words.peek() != "with");
    return [pixels, grip = takeGrip(words)](Session& session) {
        QWidget& window = session.window();
        for (const QPoint& pixel : pixels)
            session.jumpTo({window.windowHandle(), session.viewport().mapTo(&window, pixel)},
                           grip.modifiers);
    };
}

Run parseWheel(const QString&, Words& words)
{
    const double steps = words.number(App::tr("a number of notches"));
    words.require("at");
    const PlaceFinder place = parsePlace(words);
    return [steps, place, grip = takeGrip(words)](Session& session) {
        session.moveTo(place(session), grip.modifiers);
        session.turnWheel(steps, grip.modifiers);
    };
}

Run parseKey(const QString& verb, Words& words)
{
    const QString name = words.take(App::tr("a key"));
    const QKeySequence sequence(name);
    QKeyCombination keys = sequence.count() == 1 ? sequence[0] : QKeyCombination();
    if (const qsizetype held = QStringList{"shift", "ctrl", "alt"}.indexOf(name.toLower());
        held >= 0)
        keys = std::array{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt}[held];
    if (keys.key() == Qt::Key_unknown)
        failScript(
            App::tr("\"%1\" is not a key. Write it as a menu shows it, such as Ctrl+Z or Esc.")
                .arg(name));
    QString text;
    if (keys.key() < 0x7f && !(keys.keyboardModifiers() & ~Qt::ShiftModifier))
        text = keys.keyboardModifiers() ? QChar(char16_t(keys.key()))
                                        : QChar(char16_t(keys.key())).toLower();
    return [verb, keys, text](Session& session) {
        if (verb != "key-up")
            session.setKey(keys, text, true);
        if (verb != "key-down")
            session.setKey(keys, text, false);
    };
}

Run parseType(const QString&, Words& words)
{
    return [text = words.take(App::tr("the text"))](Session& session) {
        for (const char32_t code : text.toUcs4()) {
            for (const bool down : {true, false})
                session.setKey(static_cast<Qt::Key>(QChar::toUpper(code)),
                               QString::fromUcs4(&code, 1), down);
        }
    };
}

Run parseOpen(const QString&, Words& words)
{
    return [name = words.take(App::tr("a file"))](Session& session) {
        openScene(session, session.inputFile(name));
    };
}

Run parseReopen(const QString&, Words&)
{
    return [](Session& session) {
        const QString file = session.tab().document.fileName();
        if (file.isEmpty())
            failStep(App::tr("The scene has no file yet. Save it first."));
        session.window().workspace().close(session.tab());
        openScene(session, file);
    };
}

Run parseDrop(const QString&, Words& words)
{
    const QString name = words.take(App::tr("a file"));
    return [name, place = words.skip("on") ? parsePlace(words) : PlaceFinder()](Session& session) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(session.inputFile(name))});
        // Each Qt takes one of the two without a warning.
        using Place = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        // Without a place, on nothing in particular.
        const Place centre =
            place ? place(session).position : QPoint(session.window().width() - 2, 2);
        QDragEnterEvent enter(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(centre, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(session.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(session.window().windowHandle(), &drop);
    };
}

Run parseSave(const QString&, Words& words)
{
    return [name = words.take(App::tr("a file"))](Session& session) {
        orFailStep(session.window().files().saveTo(session.tab(), session.outputFile(name)));
    };
}

Run parseWindow(const QString& verb, Words& words)
{
    const Result<QSize> size = sizeArgument(words.take(App::tr("a size")), verb);
    if (!size)
        failScript(describe(size.error()));
    return [verb, wanted = *size](Session& session) {
        verb == "window" ? session.resize(wanted) : session.resizeViewport(wanted);
    };
}

Run parseView(const QString&, Words& words)
{
    if (words.peek() == "at")
        return [place = takeExactView(words)](Session& session) { place(session.tab().view); };
    if (words.skip("box")) {
        const Vec3 from = words.vector("X,Y", 2, 3);
        words.require("to");
        return [box = Box(from).extend(words.vector("X,Y", 2, 3))](Session& session) {
            SceneView& view = session.tab().view;
            view.navigate(
                [&](Navigator& navigator) { navigator.frame(box, view.navigation().size()); });
        };
    }
    words.require("from");
    const Vec3 eye = words.vector("X,Y,Z", 3, 3);
    words.require("to");
    return [eye, target = words.vector("X,Y,Z", 3, 3)](Session& session) {
        session.tab().view.navigate([&](Navigator& navigator) { navigator.lookAt(eye, target); });
    };
}

Run parseAction(const QString&, Words& words)
{
    return [id = words.take(App::tr("an action's id"))](Session& session) {
        const Actions& actions = session.window().actionTable();
        QAction* action = actions.find(id);
        if (!action)
            failScript(
                App::tr("There is no action \"%1\". \"camber qa --actions\" lists them.").arg(id));
        if (!action->isEnabled())
            failStep(App::tr("\"%1\" is disabled. %2").arg(id, actions.whyNot(id)));
        action->trigger();
    };
}

Run parseSelect(const QString&, Words& words)
{
    QStringList names;
    while (!words.empty())
        names << words.take({});
    return [names](Session& session) {
        Selection selection;
        for (const QString& name : names)
            selection.nodes.push_back(session.node(name));
        session.tab().document.select(selection);
    };
}

Run parseSelectParts(const QString& verb, Words& words)
{
    const bool marker = verb == "select-marker";
    std::vector<int> numbers;
    do {
        numbers.push_back(words.wholeNumber(App::tr("a point's number")));
    } while (!words.empty());
    return [marker, numbers](Session& session) {
        Document& document = session.tab().document;
        Selection wanted = document.selection();
        const std::set<int> sorted(numbers.begin(), numbers.end());
        if (marker) {
            wanted.marker = numbers.back();
            wanted.otherMarkers.assign(sorted.begin(), sorted.end());
            std::erase(wanted.otherMarkers, numbers.back());
        } else {
            wanted.points.assign(sorted.begin(), sorted.end());
        }
        document.select(wanted);
        if (document.selection() != wanted)
            failStep(App::tr("No path is selected that has those."));
    };
}

Run parseTool(const QString&, Words& words)
{
    return [change = takeToolSetting(words)](Session& session) {
        change(session.window().workspace().toolSettings());
        session.tab().view.refresh();
        emit session.window().workspace().stateChanged();
    };
}

Run parseSet(const QString&, Words& words)
{
    const QString node = words.take(App::tr("a node"));
    const QString key = words.take(App::tr("a property"));
    return [node, key, value = words.take(App::tr("a value"))](Session& session) {
        setNodeValue(session, node, key, value);
    };
}

Run parseAdvance(const QString&, Words& words)
{
    const double seconds = words.number(App::tr("seconds"));
    if (seconds < 0 || seconds > 1e6)
        failScript(App::tr("Time advances by 0 to 1000000 seconds."));
    return [seconds](Session& session) {
        session.tab().view.playback().start();
        session.tab().view.playback().advance(seconds);
    };
}

Run parseExpect(const QString&, Words& words)
{
    const QString node = words.take(App::tr("a node"));
    const QString key = words.take(App::tr("a property"));
    return [node, key, expected = Expectation(words)](Session& session) {
        expected.check(node + ' ' + key, nodeValue(session, node, key));
    };
}

Run parseExpectEditor(const QString&, Words& words)
{
    const QString key = words.take(App::tr("what to check"));
    return [key, expected = Expectation(words)](Session& session) {
        expected.check(key, editorValue(session, key));
    };
}

Run parseExpectScene(const QString& verb, Words& words)
{
    return [verb, name = words.take(App::tr("a file"))](Session& session) {
        const OpenedScene saved = orFailStep(openSceneFile(
            verb == "expect-scene" ? session.outputFile(name) : session.inputFile(name)));
        const QStringList have =
            QString::fromStdString(sceneToText(session.tab().document.scene())).split('\n');
        const QStringList want = QString::fromStdString(sceneToText(saved.scene)).split('\n');
        for (qsizetype i = 0; i < std::max(have.size(), want.size()); ++i) {
            if (have.value(i) != want.value(i)) {
                failStep(App::tr("The scene differs from %1 at line %2: it has %3")
                             .arg(name, QString::number(i + 1), have.value(i).trimmed()));
            }
        }
    };
}

Run parseScreenshot(const QString&, Words& words)
{
    const bool whole = words.skip("window");
    if (!whole)
        words.require("viewport");
    const QString name = words.take(App::tr("a file"));
    return [whole, name, overlays = whole || !words.skip("no-overlays")](Session& session) {
        const QImage image = whole ? session.grabWindow() : session.grabViewport(overlays);
        orFailStep(savePng(
            image,
            session.outputFile(name.endsWith(".png", Qt::CaseInsensitive) ? name : name + ".png")));
    };
}

struct StepKind {
    const char* verb;
    Run (*parse)(const QString& verb, Words& words);
    bool reachesDialogs = false;
};

constexpr std::array<StepKind, 32> stepKinds{{
    {"open", parseOpen},
    {"drop", parseDrop},
    {"save", parseSave},
    {"reopen", parseReopen},
    {"window", parseWindow},
    {"viewport", parseWindow},
    {"view", parseView},
    {"action", parseAction},
    {"select", parseSelect},
    {"select-points", parseSelectParts},
    {"select-marker", parseSelectParts},
    {"tool", parseTool},
    {"set", parseSet},
    {"advance", parseAdvance},
    {"hover", parseMouse, true},
    {"click", parseMouse, true},
    {"double-click", parseMouse, true},
    {"drag", parseMouse, true},
    {"press", parseMouse, true},
    {"release", parseMouse, true},
    {"trace", parseTrace},
    {"wheel", parseWheel, true},
    {"key", parseKey, true},
    {"key-down", parseKey, true},
    {"key-up", parseKey, true},
    {"type", parseType, true},
    {"expect", parseExpect},
    {"expect-editor", parseExpectEditor, true},
    {"expect-scene", parseExpectScene},
    {"screenshot", parseScreenshot, true},
    {"compare", parseCompare, true},
    {"compare-scene", parseExpectScene},
}};

} // namespace

Step parseStep(const Line& line)
{
    Words words(line.words);
    const QString verb = words.take({});
    QStringList verbs;
    for (const StepKind& kind : stepKinds) {
        verbs << kind.verb;
        if (verb != kind.verb)
            continue;
        Step step{kind.parse(verb, words), kind.reachesDialogs};
        words.requireEnd();
        return step;
    }
    failScript(App::tr("\"%1\" is not a step. They are: %2.").arg(verb, verbs.join(", ")));
}

} // namespace camber::qa
