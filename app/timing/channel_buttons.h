#pragma once

#include "viewport/tools/common/curve_target.h"

#include <QWidget>

class QToolButton;

namespace camber {

/// Adds, renames and removes a path's channels.
class ChannelButtons : public QWidget {
    Q_OBJECT

public:
    ChannelButtons(Document& document, NodeId path);

    /// `chosen` is the channel that Rename and Remove act on, if there is one.
    void refresh(std::optional<std::string> chosen);

private:
    void askForName(const QString& title, const QString& name,
                    const std::function<void(const std::string&)>& given);

    Document& m_document;
    CurveTarget m_target;
    QToolButton* m_add;
    QToolButton* m_rename;
    QToolButton* m_remove;
    std::optional<std::string> m_chosen;
};

} // namespace camber
