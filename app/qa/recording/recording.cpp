#include "app/qa/recording/recording.h"

#include "app/common/image_file.h"
#include "app/common/messages.h"
#include "app/qa/recording/scene_changes.h"
#include "app/qa/script/editor_state.h"
#include "core/formats/files/atomic_file.h"
#include "core/scene/edits/scene_merge.h"
#include "viewport/gl/widget/gl_support.h"
#include <QImage>

namespace camber::qa {
namespace {

bool sameView(const ViewCamera& a, const ViewCamera& b)
{
    return a.pose.position == b.pose.position && a.pose.basis == b.pose.basis
           && a.orthoHeight == b.orthoHeight;
}

} // namespace

Recording::Recording(Workspace& workspace, const QString& file, const QSize& windowSize)
    : m_workspace(workspace), m_file(QFileInfo(file).absoluteFilePath()),
      m_lines{"camber-qa 1", QString(),
              QString("window %1x%2").arg(windowSize.width()).arg(windowSize.height())}
{
}

Recording::~Recording()
{
    if (!m_finished)
        std::ignore = finish();
}

void Recording::add(const QStringList& words)
{
    m_lines << lineOf(words);
    m_finished = false;
}

void Recording::addLatest(const QStringList& words)
{
    if (m_lines.back().startsWith(words.front() + ' '))
        m_lines.removeLast();
    add(words);
}

bool Recording::takeBack(const QStringList& step)
{
    const bool found = m_lines.back() == lineOf(step);
    if (found)
        m_lines.removeLast();
    return found;
}

bool Recording::canRepeat(const QString& action) const
{
    return m_inStep && m_workspace.current() && &m_workspace.current()->document == m_document
           && (action != "edit.undo" || m_undoable > 0)
           && (action != "edit.redo" || m_redoable > 0);
}

void Recording::addDone(const std::vector<QStringList>& steps)
{
    if (!canRepeat({}))
        return;
    for (const QStringList& step : steps)
        add(step);
    const Tab& tab = *m_workspace.current();
    const int pushed = tab.document.history().index() - m_historyIndex;
    const QString action = steps.front().value(1);
    const bool travelled = action == "edit.undo" || action == "edit.redo";
    m_undoable = std::max(0, m_undoable + pushed);
    m_redoable = travelled ? m_redoable - pushed : pushed > 0 ? 0 : m_redoable;
    adopt(tab);
    m_selection = tab.document.selection();
    m_tools = m_workspace.toolSettings();
    write({});
}

void Recording::adopt(const Tab& tab)
{
    m_document = &tab.document;
    m_scene = tab.document.scene();
    m_historyIndex = tab.document.history().index();
}

void Recording::catchUp()
{
    Tab* tab = m_workspace.current();
    m_inStep = false;
    if (!tab || tab->document.editing() || tab->view.capturesKeys())
        return;
    const qsizetype before = m_lines.size();
    if (&tab->document != m_document || !catchUpScene(tab->document))
        startAnew(*tab);
    catchUpSelection(tab->document);
    catchUpTools();
    catchUpTime(tab->view.playback());
    if (!tab->view.playback().riding())
        catchUpView(tab->view);
    // While it runs, what is under the mouse depends on the clock.
    m_inStep = !tab->view.playback().running();
    if (m_lines.size() != before)
        write({});
}

void Recording::startAnew(Tab& tab)
{
    const QString file = tab.document.fileName();
    const bool first = m_copies == 0 && m_opened.empty();
    // Opening a file a second time would only go back to its tab.
    const bool real = !tab.document.modified() && QFileInfo(file).isNativePath()
                      && QFileInfo::exists(file)
                      && std::ranges::count(m_opened, file, &Opened::file) == 0;
    if (!first) {
        const QString step = tab.document.history().undoText().simplified();
        m_lines << QString()
                << "# "
                       + (&tab.document == m_document
                              ? App::tr("No step repeats this change (%1), so a copy stands in.")
                                    .arg(step)
                              : App::tr("Another scene."));
    } else if (!real) {
        m_lines << "# " + App::tr("The scene was not saved, so a copy stands in.");
    }
    adopt(tab);
    if (real) {
        m_opened.push_back({m_lines.size(), file, QFileInfo(file).lastModified(), m_scene});
        add({"open",
             QDir(realFileName(QFileInfo(m_file).path())).relativeFilePath(realFileName(file))});
    } else {
        ++m_copies;
        add({"open",
             saveScene(m_scene, first ? QString("start") : QString("copy-%1").arg(m_copies))});
    }
    // A view of the other dimension puts these back to 0.
    m_tools.cornerRadius = m_tools.cornerRadius > 0 ? -1 : 0;
    m_tools.falloff = m_tools.falloff > 0 ? -1 : 0;
    m_selection.reset();
    m_camera.reset();
    m_time.reset();
    m_undoable = m_redoable = 0;
    if (!m_tools.selecting())
        m_tools.mode = ToolMode::Select;
}

void Recording::replaceSavedFiles()
{
    for (Opened& opened : m_opened) {
        if (!opened.changed.isValid() || QFileInfo(opened.file).lastModified() == opened.changed)
            continue;
        opened.changed = {};
        m_lines[opened.line] =
            lineOf({"open", saveScene(opened.scene, QString("copy-%1").arg(++m_copies))}) + " # "
            + App::tr("%1 was saved meanwhile, so a copy stands in.")
                  .arg(QFileInfo(opened.file).fileName().simplified());
    }
}

Result<QString> Recording::addCheckpoint()
{
    catchUp();
    Tab* tab = m_workspace.current();
    if (!tab || tab->view.playback().riding() || tab->view.playback().playing()
        || tab->view.piloted())
        return Error{CAMBER_TR("Qa", "A checkpoint needs the editor's own view of a scene.")};
    const QString name = QString("checkpoint-%1").arg(++m_checkpoints);
    const QFileInfo script(m_file);
    const QDir folder(script.dir().filePath("baselines/" + script.completeBaseName()));
    folder.mkpath(".");
    CAMBER_TRY_SET(const QImage picture, renderFrame(tab->view.bareFrame(), RenderStyle::dark()));
    CAMBER_TRY(savePng(picture, folder.filePath(name + ".png")));
    if (!tab->view.playback().running())
        add({"compare-scene", saveScene(m_scene, name)});
    add({"compare", "viewport", name, "no-overlays"});
    write({});
    return name;
}

bool Recording::catchUpScene(const Document& document)
{
    const int pushed = document.history().index() - m_historyIndex;
    if (pushed == 0 && sameNodes(m_scene, document.scene()))
        return true;
    const std::optional<std::vector<QStringList>> steps = setStepsFrom(m_scene, document);
    if (!steps)
        return false;
    for (const QStringList& step : *steps)
        add(step);
    const bool undoesAlike =
        pushed == 1 && steps->size() == 1 && m_selection == document.selection();
    m_undoable = undoesAlike ? m_undoable + 1 : 0;
    m_redoable = 0;
    adopt(*m_workspace.current());
    return true;
}

void Recording::catchUpSelection(const Document& document)
{
    const Selection& selection = document.selection();
    if (std::exchange(m_selection, selection) == selection)
        return;
    QStringList words{"select"};
    for (const NodeId id : selection.nodes)
        words << QString::fromStdString(document.scene().pathOf(id));
    add(words);
    words = QStringList{"select-points"};
    for (const int index : selection.points)
        words << QString::number(index);
    if (!selection.points.empty())
        add(words);
    words = QStringList{"select-marker"};
    for (const int index : selection.allMarkers())
        words << QString::number(index);
    if (selection.marker)
        add(words);
}

void Recording::catchUpTools()
{
    for (const QStringList& step : toolSteps(m_tools, m_workspace.toolSettings()))
        add(step);
    m_tools = m_workspace.toolSettings();
}

void Recording::catchUpTime(const Playback& playback)
{
    if (m_time && (!playback.running() || playback.time() < *m_time)) {
        add({"action", "simulate.run"});
        m_time.reset();
    }
    if (playback.running() && playback.time() > m_time.value_or(0)) {
        const bool merges = m_time && m_lines.back().startsWith("advance ");
        const double earlier = merges ? m_lines.back().section(' ', 1).toDouble() : 0;
        addLatest({"advance", QString::number(earlier + playback.time() - m_time.value_or(0))});
        m_time = playback.time();
    }
}

void Recording::catchUpView(SceneView& view)
{
    const ViewCamera now = view.navigation().camera();
    if (!m_camera || m_camera->size != now.size)
        addLatest({"viewport", QString("%1x%2").arg(now.size.x()).arg(now.size.y())});
    else if (sameView(*m_camera, now))
        return;
    // The editor takes the rounded numbers too, so that a pixel is the very same place in both.
    const QStringList words = viewWords(view);
    Words rounded(words);
    takeExactView(rounded)(view);
    addLatest(QStringList{"view"} + words);
    m_camera = view.navigation().camera();
}

QString Recording::saveScene(const Scene& saved, const QString& name)
{
    const QFileInfo script(m_file);
    const QString folderName = script.completeBaseName() + "-scenes";
    script.dir().mkdir(folderName);
    const QDir folder(realFileName(script.dir().filePath(folderName)));
    Scene scene = saved;
    // An example's Lua scripts are inside the program, where a scene file cannot point.
    saved.forEach([&](const Node& node) {
        if (QFile source(QString::fromStdString(node.script));
            node.script.starts_with(":/") && source.open(QIODevice::ReadOnly)) {
            const QString copy = folder.filePath(QFileInfo(source.fileName()).fileName());
            keep(writeAtomically(copy, source.readAll().toStdString()));
            scene.node(node.id).script = copy.toStdString();
        }
    });
    keep(saveSceneFile(scene, folder.filePath(name + ".camber.json")));
    return folderName + '/' + name + ".camber.json";
}

void Recording::keep(const Result<>& result)
{
    if (m_written)
        m_written = result;
}

// After every step, so that a crash leaves the script that leads up to it.
void Recording::write(const QString& ending)
{
    keep(writeAtomically(m_file, (m_lines.join('\n') + '\n' + ending).toStdString()));
}

Result<> Recording::finish()
{
    replaceSavedFiles();
    write(m_copies == 0 && m_opened.empty()
              ? QString()
              : '\n' + lineOf({"compare-scene", saveScene(m_scene, "end")}) + '\n');
    m_finished = true;
    return m_written;
}

} // namespace camber::qa
