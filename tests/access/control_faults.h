#pragma once

// What can be wrong with the controls of a window that is showing.
#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace camber::test {

inline QString whatIs(const QWidget* widget)
{
    const QWidget* owner = widget->parentWidget();
    while (owner && !owner->isWindow() && owner->metaObject()->className()[0] == 'Q')
        owner = owner->parentWidget();
    const QString text = widget->property("text").toString();
    return QString("%1 %2 \"%3\" in %4")
        .arg(widget->metaObject()->className(), widget->objectName(),
             text.isEmpty() ? widget->accessibleName() : text,
             owner ? owner->metaObject()->className() : "nothing");
}

/// Not those of a panel behind another's tab, which Qt keeps visible but out of sight.
inline QWidgetList widgetsShowingIn(const QWidget& window)
{
    QWidgetList widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        for (const QWidget* above = widget; above; above = above->parentWidget()) {
            if (qobject_cast<const QDockWidget*>(above) && above->visibleRegion().isEmpty())
                return true;
        }
        return widget->window() != &window || !widget->isVisible();
    });
    return widgets;
}

/// Without the parts of other controls, such as a table's header or a field's icon.
inline QWidgetList controlsIn(const QWidget& window)
{
    QWidgetList controls = widgetsShowingIn(window);
    controls.removeIf([](const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        const bool part = parent->inherits("QLineEdit") || parent->inherits("QAbstractItemView")
                          || parent->inherits("QKeySequenceEdit") || widget->focusProxy();
        return part
               || !(widget->inherits("QAbstractButton") || widget->inherits("QLineEdit")
                    || widget->inherits("QComboBox") || widget->inherits("QAbstractItemView")
                    || widget->inherits("QTabBar") || (widget->focusPolicy() & Qt::TabFocus) != 0);
    });
    return controls;
}

/// As a screen reader is told them.
inline QStringList namelessControls(QWidget& window)
{
    QStringList faults;
    if (window.windowTitle().isEmpty())
        faults << whatIs(&window) + " has no title";
    for (QWidget* control : controlsIn(window)) {
        if (QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            faults << whatIs(control) + " has no name";
    }
    return faults;
}

inline bool offers(const QWidget& menu, const QAction* wanted)
{
    return std::ranges::any_of(menu.actions(), [wanted](const QAction* action) {
        return action == wanted || (action->menu() && offers(*action->menu(), wanted));
    });
}

/// The action that does what a button does, if any.
inline const QAction* actionBehind(const QWidget& control)
{
    const QWidget* parent = control.parentWidget();
    const auto named = [&](const QString& id) {
        const QList<QAction*> actions = control.window()->actions();
        const auto found = std::ranges::find(actions, id, &QObject::objectName);
        return found == actions.end() ? nullptr : *found;
    };
    if (control.objectName() == "qt_dockwidget_closebutton")
        return named("panel." + parent->objectName().remove("Dock"));
    if (control.inherits("QAbstractButton") && parent->objectName() == "tabs")
        return named("file.close");
    return control.actions().value(0);
}

inline bool comesAfter(const QWidget& next, const QWidget& last)
{
    const auto placeOf = [](const QWidget& widget) {
        return QRect(widget.mapToGlobal(QPoint()), widget.size());
    };
    const auto panelOf = [](const QWidget* widget) {
        while (!widget->isWindow() && !widget->parentWidget()->inherits("QMainWindow"))
            widget = widget->parentWidget();
        return widget;
    };
    return panelOf(&next) != panelOf(&last) || last.isAncestorOf(&next)
           || placeOf(next).top() > placeOf(last).center().y()
           || placeOf(next).left() > placeOf(last).center().x();
}

/// Presses Tab until it comes round, which it must do in reading order, and then Shift+Tab.
inline QStringList controlsOutOfReach(QWidget& window)
{
    QStringList faults;
    const auto press = [&](Qt::Key key, Qt::KeyboardModifiers modifiers) {
        // In a page of text, it goes through the links first.
        QWidget* from = window.focusWidget() ? window.focusWidget() : &window;
        int presses = from->inherits("QTextBrowser") ? 200 : 1;
        do {
            QTest::keyClick(from, key, modifiers);
        } while (--presses > 0 && window.focusWidget() == from);
        return window.focusWidget();
    };
    const auto walk = [&](Qt::Key key, Qt::KeyboardModifiers modifiers) {
        QWidgetList stops;
        for (QWidget* stop = press(key, modifiers); stop; stop = press(key, modifiers)) {
            if (stops.contains(stop)) {
                if (stop != stops.front())
                    faults << "Tab cannot get past " + whatIs(stops.back());
                break;
            }
            stops << stop;
        }
        return stops;
    };
    const QWidgetList forwards = walk(Qt::Key_Tab, {});
    const QWidgetList backwards = walk(Qt::Key_Backtab, Qt::ShiftModifier);
    const QWidgetList showing = widgetsShowingIn(window);
    QStringList turns;
    for (qsizetype i = 0; i < forwards.size(); ++i) {
        const QWidget* next = forwards[(i + 1) % forwards.size()];
        if (!showing.contains(next))
            faults << "Tab stops out of sight, at " + whatIs(next);
        else if (!comesAfter(*next, *forwards[i]))
            turns << "Tab goes back from " + whatIs(forwards[i]) + " to " + whatIs(next);
    }
    // Where all are in one panel, once is from the end to the start.
    if (turns.size() > (showing.contains(window.findChild<QDockWidget*>()) ? 0 : 1))
        faults += turns;
    const auto* menus = window.findChild<QMenuBar*>();
    for (QWidget* control : controlsIn(window)) {
        const bool tabbedTo = forwards.contains(control) && backwards.contains(control);
        const bool scrollsTabs = control->objectName().startsWith("Scroll");
        if (control->isEnabled() && !tabbedTo && !scrollsTabs
            && !(menus && actionBehind(*control) && offers(*menus, actionBehind(*control))))
            faults << whatIs(control) + " cannot be reached";
    }
    return faults;
}

/// In pixels.
inline int widthLacking(const QWidget& widget)
{
    const QFontMetrics metrics = widget.fontMetrics();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        // Such a label is meant to give way: it is a hint, or the start of a longer text.
        if (label->wordWrap() || label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
            return 0;
        return label->sizeHint().width() - label->width();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        // A tool button asks for two spaces more than it draws.
        const int spare = button->inherits("QToolButton") ? metrics.horizontalAdvance("  ") : 0;
        return button->text().isEmpty() ? 0 : button->sizeHint().width() - spare - button->width();
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        int widest = 0;
        for (int i = 0; i < box->count(); ++i)
            widest = std::max(widest, metrics.horizontalAdvance(box->itemText(i)));
        return widest
               - box->style()
                     ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField,
                                      box)
                     .width();
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget)) {
        return metrics.horizontalAdvance(field->placeholderText()) + 14
               + 22 * static_cast<int>(field->actions().size()) - field->width();
    }
    const auto* overflow =
        widget.findChild<QWidget*>("qt_toolbar_ext_button", Qt::FindDirectChildrenOnly);
    const bool row = widget.inherits("QTabBar") || (overflow && overflow->isVisible());
    return row ? widget.sizeHint().width() - widget.width() : 0;
}

inline QStringList clippedCells(const QAbstractItemView& view, const QHeaderView& header)
{
    QStringList faults;
    const QAbstractItemModel& model = *view.model();
    for (int column = 0; column < header.count(); ++column) {
        if (header.isSectionHidden(column))
            continue;
        if (header.isVisible() && header.sectionSizeHint(column) > header.sectionSize(column))
            faults << "The heading " + model.headerData(column, Qt::Horizontal).toString()
                          + " is cut";
        const auto* tree = qobject_cast<const QTreeView*>(&view);
        for (int row = 0; row < model.rowCount() && !(tree && tree->wordWrap()); ++row) {
            const QModelIndex cell = model.index(row, column);
            if (view.sizeHintForIndex(cell).width() > header.sectionSize(column))
                faults << '"' + cell.data().toString() + "\" is cut in " + whatIs(&view);
        }
    }
    return faults;
}

inline QStringList clippedTexts(QWidget& window)
{
    QStringList faults;
    if (window.width() > 1280 || window.height() > 820)
        faults << window.windowTitle() + " is too large for a laptop";
    for (const QWidget* widget : widgetsShowingIn(window)) {
        if (const int lacking = widthLacking(*widget); lacking > 0)
            faults << whatIs(widget) + QString(" is %1 px too narrow").arg(lacking);
        if (widget->inherits("QLabel")
            && widget->heightForWidth(widget->width()) > widget->height())
            faults << whatIs(widget) + " lacks a line";
        if (widget->geometry().right() >= widget->parentWidget()->width())
            faults << whatIs(widget) + " runs over the edge";
        if (const auto* table = qobject_cast<const QTableView*>(widget))
            faults += clippedCells(*table, *table->horizontalHeader());
        if (const auto* tree = qobject_cast<const QTreeView*>(widget))
            faults += clippedCells(*tree, *tree->header());
    }
    return faults;
}

} // namespace camber::test
