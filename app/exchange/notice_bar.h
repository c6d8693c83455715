#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace camber {

class Workspace;

/// A strip over the viewport that says what an import skipped or an export lost. It asks for no
/// answer, and stays with its scene until it is closed or there is other news.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Workspace& workspace);

private:
    void refresh();
    void showDetails();

    Workspace& m_workspace;
    QLabel* m_icon;
    QLabel* m_heading;
    QLabel* m_first;
    QToolButton* m_details;
};

} // namespace camber
