// The part of Monkey that works the mouse and the keys.
#include "app/checks/profile_plot.h"
#include "app/play/timeline_view.h"
#include "app/qa/places.h"
#include "app/qa/steps.h"
#include "tests/monkey/monkey.h"
#include "viewport/gl/widget/viewport_widget.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QScrollArea>
#include <QTreeWidget>
#include <QWindow>

namespace camber::test {
namespace {

/// With the clock off a seek goes all the way at once, so the Timeline is kept this short.
constexpr double longestSpan = 20;

qa::Spot spotOn(const QWidget& widget, const QPoint& position)
{
    return {widget.window()->windowHandle(), widget.mapTo(widget.window(), position)};
}

QString nameOf(const QWidget& widget)
{
    const QWidget& named = widget.objectName().startsWith("qt_") && widget.parentWidget()
                               ? *widget.parentWidget()
                               : widget;
    const auto* button = qobject_cast<const QAbstractButton*>(&named);
    return QStringList{named.metaObject()->className(), named.objectName(), named.accessibleName(),
                       button ? button->text() : QString()}
        .join(' ')
        .simplified();
}

/// How much more often than a label it is chosen.
int appealOf(const QWidget* widget)
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget->parentWidget());
    if ((area && area->viewport() == widget && !area->inherits("QScrollArea")
         && !area->inherits("QHeaderView"))
        || qobject_cast<const ProfilePlot*>(widget))
        return 60;
    return widget->inherits("QTabBar") || widget->inherits("QMenuBar") ? 20
           : widget->inherits("QAbstractButton") || widget->inherits("QLineEdit")
                   || widget->inherits("QComboBox")
               ? 8
               : 1;
}

void runQaStep(qa::Session& session, const QStringList& words)
{
    qa::parseStep({0, {}, words}).run(session);
}

} // namespace

void Monkey::makeMove()
{
    if (auto* timeline = m_session.window().findChild<TimelineView*>();
        timeline->span() > longestSpan)
        timeline->setSpan(longestSpan);
    if (m_hold)
        return goOnDragging();
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (field && chance(field->isModified() ? 10 : 50))
        return typeText();
    if (QWidget& front = m_session.front(); &front != &m_session.window())
        return useDialog(front);
    // A drop changes the scene and leaves the focus where it is.
    if (chance(field && field->isModified() ? 20 : m_lag > 0 ? 3 : 0))
        return dropFile();
    if (workspace().tasks().busy() && chance(15)) {
        return trigger(oneWordOf("file.close file.save-as file.export file.quit path.simplify "
                                 "path.auto-bank edit.delete edit.undo view.next-tab"));
    }
    // Any other window, such as the manual or a floating panel, is used for a while.
    for (QWidget* other : m_session.window().findChildren<QWidget*>()) {
        if (other->isWindow() && other->isVisible() && other->windowType() != Qt::ToolTip
            && chance(50))
            return useDialog(*other);
    }
    if (!tab())
        return chance(50) ? triggerAny() : useWidgetIn(m_session.window());

    const Playback& playback = tab()->view.playback();
    if (playback.running() && chance(4))
        return trigger(oneWordOf("view.next-tab view.previous-tab"));
    if (!tab()->view.tool().target() && chance(20))
        return selectInTree();
    const int roll = below(1000);
    if (roll < 330)
        return useViewport();
    if (roll < 570)
        return usePanel();
    if (roll < 600)
        return useWidgetIn(m_session.window());
    if (roll < 640)
        return selectInTree();
    if (roll < 740)
        return pressAnyKey();
    if (roll < 915)
        return triggerAny();
    if (roll < 920)
        return joinTwoPaths();
    if (roll < 995) {
        return trigger(oneWordOf("view.frame-selection view.frame-selection edit.undo edit.undo "
                                 "edit.redo simulate.run simulate.play simulate.pause "
                                 "edit.select-all tool.select"));
    }
    return roll < 999 ? dropFile() : changeFileOutside();
}

void Monkey::useDialog(QWidget& front)
{
    ++m_tally.stepsInDialogs;
    if (chance(10)) {
        begin("close " + nameOf(front));
        front.close();
    } else if (chance(25)) {
        pressKey(oneWordOf("Return Return Esc Down Down Up Right Tab Space Del Ctrl+Z A"));
    } else {
        useWidgetIn(front);
    }
}

void Monkey::useMouse(const qa::Spot& spot, const QString& where, int dragPercent)
{
    const Qt::MouseButton button = chance(88)   ? Qt::LeftButton
                                   : chance(50) ? Qt::RightButton
                                                : Qt::MiddleButton;
    Qt::KeyboardModifiers modifiers;
    for (const Qt::KeyboardModifier each :
         {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
        modifiers.setFlag(each, chance(8));
    const QString verb =
        chance(dragPercent) ? "drag" : oneWordOf("click click click click double-click wheel");
    begin(QString("%1 %2 at %3,%4 with %5button %6")
              .arg(verb, where)
              .arg(spot.position.x())
              .arg(spot.position.y())
              .arg(QKeySequence(modifiers.toInt()).toString())
              .arg(int(button)));
    m_session.jumpTo(spot, modifiers);
    if (verb == "wheel")
        return m_session.turnWheel(below(7) - 3);
    if (verb == "double-click")
        return m_session.doubleClick(button, modifiers);
    m_hold = Hold{button, modifiers, verb == "drag" ? 1 + below(5) : 0};
    m_session.setButton(button, true, modifiers);
}

void Monkey::goOnDragging()
{
    const qa::Spot from = m_session.cursor();
    if (m_hold->movesLeft-- <= 0 || !from.window)
        return letGo();
    if (chance(tab() && tab()->document.editing() ? 25 : 10))
        return interruptDrag();
    const int reach = chance(90) ? 30 : 300;
    QPoint to = from.position;
    to.rx() += below(2 * reach) - reach;
    to.ry() += below(2 * reach) - reach;
    // Inside the window, so that a dragged row is never dropped on another program.
    to = {std::clamp(to.x(), 1, std::max(1, from.window->width() - 1)),
          std::clamp(to.y(), 1, std::max(1, from.window->height() - 1))};
    m_trail.note(m_tally.steps, QString("  to %1,%2").arg(to.x()).arg(to.y()));
    m_session.jumpTo({from.window, to}, m_hold->modifiers);
}

void Monkey::interruptDrag()
{
    const int roll = below(100);
    if (roll < 30 || &m_session.front() != &m_session.window()) {
        pressKey(oneWordOf("X Y Z 1 5 0 - . Backspace Del Ctrl+Z Ctrl+Y Ctrl Shift Alt Return Esc "
                           "Tab W Space F5 Ctrl+Tab"));
    } else if (roll < 60) {
        trigger(m_tally.deletesInMidDrag > m_tally.undosInMidDrag ? "edit.undo" : "edit.delete");
    } else if (roll < 68) {
        trigger(oneWordOf("edit.redo edit.cut edit.paste file.save file.close view.next-tab "
                          "simulate.run simulate.play edit.select-none"));
    } else if (roll < 92) {
        triggerAny();
    } else if (roll < 95) {
        begin("wheel");
        m_session.turnWheel(below(7) - 3);
    } else if (roll < 97) {
        dropFile();
    } else if (m_hold->button == Qt::LeftButton) {
        begin("click another button");
        const Qt::MouseButton other = chance(50) ? Qt::RightButton : Qt::MiddleButton;
        m_session.setButton(other, true, {});
        m_session.setButton(other, false, {});
    }
}

void Monkey::letGo()
{
    const Hold hold = *std::exchange(m_hold, std::nullopt);
    m_trail.note(m_tally.steps, "  release");
    const int before = m_tally.edits;
    const bool editing = tab() && tab()->document.editing();
    m_session.setButton(hold.button, false, hold.modifiers);
    m_tally.draggedEdits += editing && m_tally.edits > before ? 1 : 0;
}

std::optional<NodeId> Monkey::anyNode()
{
    std::vector<NodeId> nodes;
    tab()->document.scene().forEach(
        [&](const Node& node) { nodes.insert(nodes.end(), node.as<Path>() ? 8 : 1, node.id); });
    return nodes.empty() ? std::nullopt : std::optional(oneOf(nodes));
}

QStringList Monkey::placeInViewport()
{
    const std::optional<CurveTarget> path = tab()->view.tool().target();
    const int roll = below(100);
    if (path && roll < 60) {
        const std::vector<int> selected = path->selectedPoints();
        const int point = below(path->curve().pointCount());
        if (roll < 20)
            return {"point", QString::number(point)};
        if (roll < 32)
            return {"curve", QString::number(point + below(100) / 100.0)};
        if (roll < 37)
            return {"marker", QString::number(below(std::ssize(path->curve().markers())))};
        return {oneWordOf("in out in out tilt width depth"),
                QString::number(selected.empty() ? point : oneOf(selected))};
    }
    if (const std::optional<NodeId> id = anyNode(); id && roll < 70)
        return {"node", QString::fromStdString(tab()->document.scene().pathOf(*id))};
    if (roll < 90)
        return {"gizmo", oneWordOf("x y z xy yz xz centre")};
    return {};
}

void Monkey::useViewport()
{
    for (int tries = 0; tries < 4; ++tries) {
        const QStringList place = placeInViewport();
        if (place.isEmpty())
            break;
        std::optional<qa::Spot> spot;
        try {
            qa::Words words(place);
            spot = qa::parsePlace(words)(m_session);
        } catch (const qa::Failure&) {
            continue; // It is not showing.
        }
        return useMouse(*spot, place.join(' '), 70);
    }
    QWidget& viewport = m_session.viewport();
    useMouse(spotOn(viewport, pointIn(viewport)), "viewport", 50);
}

void Monkey::usePanel()
{
    QDockWidget* dock = m_session.window().findChild<QDockWidget*>(
        oneWordOf("scene scene history inspector inspector inspector inspector inspector timeline "
                  "timeline timeline profile profile problems console")
        + "Dock");
    dock->show();
    dock->raise();
    settle();
    useWidgetIn(*dock);
}

QPoint Monkey::pointIn(QWidget& widget)
{
    const auto* timeline = qobject_cast<TimelineView*>(widget.parentWidget());
    if (timeline && tab() && chance(60)) {
        const Scene& scene = tab()->document.scene();
        const std::vector<Lane> lanes = lanesOf(scene);
        const int lane = below(std::ranges::count_if(lanes, &Lane::isTrack));
        const Track* track =
            lanes.empty() || !lanes[lane].isTrack() ? nullptr : lanes[lane].track.findTrack(scene);
        if (track && !track->keys.empty()) {
            const QPoint key =
                timeline->positionOf(std::min(oneOf(track->keys).time, longestSpan), lane);
            if (widget.rect().contains(key))
                return key;
        }
    }
    if (auto* plot = qobject_cast<ProfilePlot*>(&widget); plot && chance(60)) {
        const std::optional<QPointF> point = plot->pointPosition(below(4));
        if (point && widget.rect().contains(point->toPoint()))
            return point->toPoint();
    }
    const QRect shown = widget.visibleRegion().boundingRect();
    const QRect area = shown.isEmpty() ? widget.rect() : shown;
    // A check box ends long before its widget does.
    const int x = below(widget.inherits("QCheckBox") ? 12 : area.width());
    return area.topLeft() + QPoint(x, below(area.height()));
}

void Monkey::useWidgetIn(QWidget& area)
{
    QWidgetList choices{&area};
    for (QWidget* widget : area.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->isEnabled() && widget->window() == area.window())
            choices += QWidgetList(appealOf(widget), widget);
    }
    QWidget& chosen = *oneOf(choices);
    for (QWidget* above = chosen.parentWidget(); above; above = above->parentWidget()) {
        if (auto* scroll = qobject_cast<QScrollArea*>(above))
            scroll->ensureWidgetVisible(&chosen, 0, 0);
    }
    const bool pressed = chosen.inherits("QAbstractButton") || area.inherits("QMenu");
    useMouse(spotOn(chosen, pointIn(chosen)), nameOf(chosen), pressed ? 5 : 40);
}

void Monkey::selectInTree()
{
    const std::optional<NodeId> id = anyNode();
    auto* tree = m_session.window().findChild<QTreeWidget*>("sceneTree");
    if (auto* filter = m_session.window().findChild<QLineEdit*>("filter"); chance(50))
        filter->clear();
    for (QTreeWidgetItemIterator item(tree); id && tree->isVisible() && *item; ++item) {
        if ((*item)->isHidden() || NodeId{(*item)->data(0, Qt::UserRole).toUInt()} != *id)
            continue;
        tree->scrollToItem(*item);
        const QRect row = tree->visualRect(tree->indexFromItem(*item));
        return useMouse(spotOn(*tree->viewport(), row.center()), "row " + (*item)->text(0), 10);
    }
    triggerAny();
}

/// Clicks at random hardly ever select just two open paths of one type.
void Monkey::joinTwoPaths()
{
    Document& document = tab()->document;
    std::vector<NodeId> open;
    document.scene().forEach([&](const Node& node) {
        if (node.as<Path>() && !node.as<Path>()->curve.closed())
            open.push_back(node.id);
    });
    if (open.size() > 1) {
        const NodeId first = oneOf(open);
        std::erase(open, first);
        begin("select two paths");
        document.select({{first, oneOf(open)}});
        settle();
    }
    trigger("path.join");
}

void Monkey::pressKey(const QString& name)
{
    begin("key " + name);
    runQaStep(m_session, {"key", name});
}

void Monkey::pressAnyKey()
{
    if (const auto held = std::exchange(m_heldKey, std::nullopt)) {
        begin("key-up " + QKeySequence(*held).toString());
        return m_session.setKey(*held, {}, false);
    }
    if (chance(10)) {
        m_heldKey = oneOf(std::array{Qt::Key_W, Qt::Key_A, Qt::Key_D, Qt::Key_Space});
        begin("key-down " + QKeySequence(*m_heldKey).toString());
        return m_session.setKey(*m_heldKey, {}, true);
    }
    const QAction* action = oneOf(m_session.window().actionTable().entries()).action;
    if (!action->shortcut().isEmpty() && chance(60))
        return pressKey(action->shortcut().toString());
    pressKey(oneWordOf("Esc Return Tab Shift+Tab Space Up Down Left Right Ctrl+Left Ctrl+Right "
                       "Shift+Down Home End PgDown Del Backspace F2 Q W E R A S D 2 4 Ctrl+A"));
}

void Monkey::typeText()
{
    const QString text = chance(80)   ? oneWordOf("0 1 -1 2 2.5 0,25 0.05 8 45 -7 12 100")
                         : chance(40) ? oneWordOf("1e6 -1e9 1e-9 1e300 nan")
                                      : oneWordOf("Rail a/b .. <b>& path speed fov \" ü");
    begin("type " + text + " in " + nameOf(*QApplication::focusWidget()));
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); chance(80))
        field->selectAll();
    runQaStep(m_session, {"type", text});
    // Or it is left half typed.
    if (chance(70))
        runQaStep(m_session, {"key", oneWordOf("Return Return Return Tab Esc")});
}

void Monkey::trigger(const QString& id)
{
    QAction* action = m_session.window().actionTable().find(id);
    if (!action)
        return m_trail.fault("There is no action " + id);
    if (!action->isEnabled())
        return;
    begin("action " + id);
    ++m_tally.actions[id];
    if (m_hold && tab() && tab()->document.editing()) {
        m_tally.deletesInMidDrag += id == "edit.delete" ? 1 : 0;
        m_tally.undosInMidDrag += id == "edit.undo" ? 1 : 0;
    }
    action->trigger();
}

void Monkey::triggerAny()
{
    QStringList ids;
    for (const Actions::Entry& entry : m_session.window().actionTable().entries()) {
        // There are many ways to open a tab, and each leaves what was being done.
        if (entry.action->isEnabled() && (!entry.spec.id.startsWith("file.example") || chance(10)))
            ids << entry.spec.id;
    }
    // Often the one that has had the fewest turns, since some are seldom enabled.
    const auto uses = [this](const QString& id) {
        return m_tally.actions.contains(id) ? m_tally.actions.at(id) : 0;
    };
    std::ranges::rotate(ids, ids.begin() + below(ids.size()));
    trigger(chance(50) ? *std::ranges::min_element(ids, {}, uses) : ids.front());
}

void Monkey::dropFile()
{
    const QString name = oneOf(QDir(m_folder.filePath("drops")).entryList(QDir::Files));
    begin("drop " + name);
    runQaStep(m_session, {"drop", "drops/" + name});
}

} // namespace camber::test
