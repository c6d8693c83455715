#pragma once

#include "app/common/document_panel.h"

class QMenu;
class QToolButton;

namespace camber {

struct MenuContext;

class KeyBar;
class NumberField;
class Playback;
class TimelineView;
class Workspace;

/// One time slider for the whole scene, with the controls for running it and for editing keys.
class TimelinePanel : public DocumentPanel {
    Q_OBJECT

public:
    /// Fills `menu` with its actions.
    TimelinePanel(const MenuContext& context, QMenu* menu);

protected:
    void documentReplaced() override;

private:
    void fillTrackMenu(QMenu* menu);
    void refreshTime();
    void refreshSelection();

    Workspace& m_workspace;
    QPointer<Playback> m_playback;
    TimelineView* m_view;
    KeyBar* m_keyBar;
    NumberField* m_time;
    QToolButton* m_speed;
    QToolButton* m_addKey;
    QToolButton* m_remove;
};

} // namespace camber
