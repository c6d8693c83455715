#pragma once

#include "app/help/manual.h"

#include <QWidget>

class QLineEdit;
class QToolButton;
class QTreeWidget;

namespace camber {

class ManualView;

/// The manual, in a window of its own that can stay open beside the editor.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the editor's one manual window. With no link, it is where it was left.
    static ManualWindow* open(QWidget* editor, const QString& link = {});

    /// An address on the web opens in the desktop's browser.
    void go(const QUrl& target);
    [[nodiscard]] QUrl address() const;

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Visit {
        QUrl address;
        int scrolled = 0;
    };

    explicit ManualWindow(QWidget* editor);

    [[nodiscard]] QWidget* buildSidebar();
    void listContents();
    void searchFor(const QString& words);
    /// Through the history; 0 shows the same place afresh.
    void travel(int steps);
    void showAddress();
    void markInContents();

    Manual m_manual;
    QToolButton* m_back;
    QToolButton* m_forward;
    QLineEdit* m_search;
    QTreeWidget* m_contents;
    ManualView* m_view;
    QList<Visit> m_history;
    qsizetype m_current = -1;
};

} // namespace camber
