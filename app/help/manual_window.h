#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace camber {

class ManualView;

/// The manual, in a window of its own that can stay open beside the editor.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the editor's one manual window. With no link, it is where it was left.
    static void open(QWidget* editor, const QString& link = {});

private:
    explicit ManualWindow(QWidget* editor);

    /// As docs/README.md lists them.
    void listPages();
    /// Brings the list, the title and the marked words in line with the page and the search field.
    void refresh();

    QLineEdit* m_search;
    QListWidget* m_pages;
    ManualView* m_view;
};

} // namespace camber
