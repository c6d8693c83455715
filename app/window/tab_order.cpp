// Qt's own order is that in which widgets were made, and goes through panels that are out of sight
// behind another's tab. The panels remake theirs all the time, so the order is found at each press.
#include "app/window/main_window.h"

#include <QLayout>
#include <QStatusBar>

#include <algorithm>
#include <tuple>

namespace camber {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem* item = layout.itemAt(i); item->widget())
            widgets << item->widget();
        else if (item->layout())
            addLaidOut(*item->layout(), widgets);
    }
}

void addTabStops(QWidget& widget, QWidgetList& stops)
{
    if (!widget.isVisible() || !widget.isEnabled() || widget.isWindow())
        return;
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy())
        stops << &widget;
    QWidgetList children;
    if (widget.layout())
        addLaidOut(*widget.layout(), children);
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children << child;
    }
    for (QWidget* child : children)
        addTabStops(*child, stops);
}

} // namespace

bool MainWindow::focusNextPrevChild(bool next)
{
    // Qt also calls this to move the focus off a widget that has been hidden or disabled.
    const QWidget* from = focusWidget();
    if (from && !(from->isVisible() && from->isEnabled()))
        return QMainWindow::focusNextPrevChild(next);

    QWidgetList parts = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    parts.removeIf([this](const QWidget* part) { return !rect().intersects(part->geometry()); });
    // Column by column, and then the status bar.
    std::ranges::stable_sort(parts, {}, [this](const QWidget* part) {
        return std::tuple(part == statusBar(), part->x(), part->y());
    });
    QWidgetList stops;
    for (QWidget* part : parts)
        addTabStops(*part, stops);
    if (stops.isEmpty())
        return false;

    while (from && !stops.contains(from))
        from = from->parentWidget();
    const qsizetype index = from ? stops.indexOf(from) + (next ? 1 : -1) : next ? 0 : -1;
    setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(index + stops.size()) % stops.size()]->setFocus(next ? Qt::TabFocusReason
                                                                : Qt::BacktabFocusReason);
    return true;
}

} // namespace camber
