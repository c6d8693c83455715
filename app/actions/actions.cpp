#include "app/actions/actions.h"

#include "app/common/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace camber {
namespace {

QString shortcutKey(const QString& id)
{
    return "shortcuts/" + id;
}

QList<QKeySequence> shortcutsOf(const QSettings& settings, const ActionSpec& spec)
{
    QList<QKeySequence> keys = QKeySequence::listFromString(
        settings.value(shortcutKey(spec.id), spec.shortcuts).toString());
    keys.removeAll(QKeySequence());
    return keys;
}

} // namespace

QString bareText(QString text)
{
    // Japanese appends a mnemonic in brackets.
    static const QRegularExpression appended(R"(\(&\w\))");
    static const QRegularExpression marked("&(.)");
    return text.remove(appended).replace(marked, "\\1").remove(QChar(0x2026));
}

Actions::Actions(QWidget* window, QSettings& settings) : m_window(window), m_settings(settings) {}

QAction* Actions::add(QMenu* menu, ActionSpec spec)
{
    assert(!find(spec.id));
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setIconText(spec.shortText.isEmpty() ? bareText(spec.text) : spec.shortText);
    action->setCheckable(spec.checked != nullptr);
    action->setShortcuts(shortcutsOf(m_settings, spec));
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        // What is half typed in a field counts as typed, so that Save saves it.
        if (auto* field = qobject_cast<QLineEdit*>(m_window->focusWidget()))
            field->clearFocus();
        run();
        refresh();
    });
    menu->addAction(action);
    m_window->addAction(action);
    m_entries.push_back({std::move(spec), action, bareText(menu->title())});
    return action;
}

QAction* Actions::find(const QString& id) const
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.spec.id == id; });
    return found == m_entries.end() ? nullptr : found->action;
}

QString Actions::whyNot(const QString& id) const
{
    for (const Entry& entry : m_entries) {
        if (entry.spec.id == id && entry.spec.whyNot)
            return entry.spec.whyNot();
    }
    return {};
}

void Actions::refresh()
{
    for (const auto& [spec, action, menu] : m_entries) {
        const QString reason = spec.whyNot ? spec.whyNot() : QString();
        action->setEnabled(reason.isEmpty());
        if (spec.checked)
            action->setChecked(spec.checked());
        if (spec.currentText)
            action->setText(spec.currentText());
        QString tip = "<nobr><b>" + bareText(spec.text).toHtmlEscaped() + "</b>&nbsp;&nbsp;"
                      + action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped()
                      + "</nobr>";
        if (!spec.tip.isEmpty())
            tip += "<br>" + spec.tip.toHtmlEscaped();
        if (!reason.isEmpty())
            tip += "<br><i>" + reason.toHtmlEscaped() + "</i>";
        action->setToolTip(tip);
    }
}

QString Actions::setShortcut(const QString& id, const QKeySequence& keys)
{
    QString robbed;
    for (const auto& [spec, action, menu] : m_entries) {
        if (QList<QKeySequence> others = action->shortcuts();
            spec.id != id && others.removeAll(keys) > 0) {
            m_settings.setValue(shortcutKey(spec.id), QKeySequence::listToString(others));
            robbed = bareText(spec.text);
        }
    }
    m_settings.setValue(shortcutKey(id), keys.toString());
    applyShortcuts();
    return robbed;
}

void Actions::resetShortcuts()
{
    m_settings.remove("shortcuts");
    applyShortcuts();
}

void Actions::applyShortcuts()
{
    for (const Entry& entry : m_entries)
        entry.action->setShortcuts(shortcutsOf(m_settings, entry.spec));
    refresh();
}

} // namespace camber
