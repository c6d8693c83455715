#include "app/common/widgets.h"

#include "app/common/theme.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace camber {
namespace {

QBoxLayout* fillBox(QBoxLayout* box, BoxItems items, const BoxSpacing& spacing)
{
    box->setContentsMargins(spacing.margins);
    box->setSpacing(spacing.spacing);
    for (const auto& [content, stretch] : items) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&content))
            box->addWidget(*widget, stretch);
        else if (QLayout* const* layout = std::get_if<QLayout*>(&content))
            box->addLayout(*layout, stretch);
        else if (const Gap* gap = std::get_if<Gap>(&content))
            box->addSpacing(gap->pixels);
        else
            box->addStretch(stretch);
    }
    return box;
}

} // namespace

QBoxLayout* hbox(QWidget* owner, BoxItems items, const BoxSpacing& spacing)
{
    return fillBox(new QHBoxLayout(owner), items, spacing);
}

QBoxLayout* vbox(QWidget* owner, BoxItems items, const BoxSpacing& spacing)
{
    return fillBox(new QVBoxLayout(owner), items, spacing);
}

QBoxLayout* hbox(BoxItems items, const BoxSpacing& spacing)
{
    return hbox(nullptr, items, spacing);
}

QBoxLayout* vbox(BoxItems items, const BoxSpacing& spacing)
{
    return vbox(nullptr, items, spacing);
}

void nameControl(QWidget* control, const QString& id, const QString& name, const QString& tip)
{
    control->setObjectName(id);
    control->setAccessibleName(name);
    control->setToolTip(tip);
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString(role));
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QToolButton* iconButton(const QString& id, const QString& picture, const QString& tip)
{
    auto* button = new QToolButton;
    nameControl(button, id, tip, tip);
    button->setIcon(icon(picture));
    return button;
}

QToolButton* textButton(const QString& id, const QString& text, const QString& tip)
{
    auto* button = new QToolButton;
    nameControl(button, id, text, tip);
    button->setText(text);
    button->setProperty("framed", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QMenu* dropDownMenu(QAbstractButton* button)
{
    auto* menu = new QMenu(button);
    QObject::connect(button, &QAbstractButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return menu;
}

} // namespace camber
