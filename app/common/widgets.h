#pragma once

// What the panels and dialogs are put together from.
#include <QBoxLayout>

#include <variant>

class QAbstractButton;
class QLabel;
class QMenu;
class QToolButton;

namespace camber {

/// Empty places in a row or a column: one that takes up spare room, and one of a fixed size.
struct Spring {};
struct Gap {
    int pixels;
};

/// Something in a row or a column, with its share of the spare room.
struct BoxItem {
    template <class Content>
    BoxItem(Content held, int share = 0) : content(held), stretch(share)
    {
    }

    std::variant<QWidget*, QLayout*, Spring, Gap> content;
    int stretch;
};
using BoxItems = std::initializer_list<BoxItem>;

/// In pixels. -1 leaves it to the style.
struct BoxSpacing {
    QMargins margins{-1, -1, -1, -1};
    int spacing = -1;
};
inline constexpr QMargins noMargins;

/// A row or a column that lays out `owner`, or with none, one to go inside another layout.
QBoxLayout* hbox(QWidget* owner, BoxItems items, const BoxSpacing& spacing = {});
QBoxLayout* vbox(QWidget* owner, BoxItems items, const BoxSpacing& spacing = {});
[[nodiscard]] QBoxLayout* hbox(BoxItems items, const BoxSpacing& spacing = {});
[[nodiscard]] QBoxLayout* vbox(BoxItems items, const BoxSpacing& spacing = {});

/// `id` is for QA scripts and the style sheet, and `name` for screen readers.
void nameControl(QWidget* control, const QString& id, const QString& name, const QString& tip = {});

/// A label that never takes its text for markup. `role` is for the style sheet.
[[nodiscard]] QLabel* plainLabel(const QString& text, const char* role = nullptr);
/// The same, on as many lines as it needs.
[[nodiscard]] QLabel* wrappedLabel(const QString& text, const char* role = nullptr);

/// A button without words. Its tooltip is its name too.
[[nodiscard]] QToolButton* iconButton(const QString& id, const QString& picture,
                                      const QString& tip);
/// A button with words and a frame, which a click does not give the focus.
[[nodiscard]] QToolButton* textButton(const QString& id, const QString& text, const QString& tip);

/// A menu that drops from a button. QToolButton's own would run a nested event loop.
[[nodiscard]] QMenu* dropDownMenu(QAbstractButton* button);

} // namespace camber
