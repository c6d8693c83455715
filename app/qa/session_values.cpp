#include "app/qa/session_values.h"

#include "app/checks/profile_plot.h"
#include "app/common/messages.h"
#include "app/qa/script/editor_state.h"
#include "core/analysis/problems.h"

namespace camber::qa {

QString nodeValue(Session& session, const QString& node, const QString& key)
{
    const ShownScene shown = session.tab().view.playback().shown();
    const Node& found = shown.scene.node(session.node(node));
    if (found.as<Body>() && key == "onFloor")
        return scriptText(session.tab().view.playback().isOnFloor(found.id));
    return shownValue(shown, found, key);
}

QString editorValue(Session& session, const QString& key)
{
    Workspace& workspace = session.window().workspace();
    if (key == "dialog")
        return session.dialogText();
    if (key == "tabs")
        return QString::number(workspace.count());
    if (key == "tool")
        return toolNames().value(static_cast<int>(workspace.toolSettings().mode));
    const Document& document = session.tab().document;
    QStringList list;
    if (const Notice& notice = session.tab().notice; key == "notice")
        return notice.lines.isEmpty() ? QString() : notice.heading + ' ' + notice.lines.join(' ');
    if (key == "steps")
        return QString::number(document.history().index());
    if (key == "last-step")
        return document.history().undoText();
    if (key == "modified")
        return scriptText(document.modified());
    if (key == "hint")
        return session.tab().view.hint();
    if (key == "time")
        return scriptText(session.tab().view.playback().time());
    if (key == "console") {
        for (const Playback::Output& line : session.tab().view.playback().output())
            list << (line.error ? describe(*line.error) : QString::fromStdString(line.text));
        return list.join('\n');
    }
    if (key == "readout")
        return session.window().findChild<ProfilePlot*>()->readout();
    if (key == "problems")
        return QString::number(
            findProblems(document.scene(), document.cache(), document.assets()).size());
    if (key == "selection") {
        for (const NodeId id : document.selection().nodes)
            list << QString::fromStdString(document.scene().pathOf(id));
    } else if (key == "selected-points") {
        const std::optional<CurveTarget> path = CurveTarget::selected(document);
        for (const int index : path ? path->selectedPoints() : std::vector<int>())
            list << QString::number(index);
    } else {
        failScript(
            App::tr("The editor has no \"%1\". It has: %2.")
                .arg(key,
                     "steps, last-step, modified, problems, selection, "
                     "selected-points, tool, hint, time, console, readout, tabs, dialog, notice"));
    }
    return list.join(',');
}

void setNodeValue(Session& session, const QString& node, const QString& key, const QString& value)
{
    Document& document = session.tab().document;
    const NodeId id = session.node(node);
    const Property* property = findProperty(document.scene().node(id), key.toStdString());
    const bool file = property && property->type() == PropertyType::File && !value.isEmpty();
    setValue(document, id, key, file ? session.inputFile(value) : value);
}

} // namespace camber::qa
