#pragma once

#include "app/actions/menu_context.h"
#include "app/common/document_panel.h"
#include "core/analysis/profile.h"

class QComboBox;
class QDockWidget;
class QToolButton;

namespace camber {

class ProfilePlot;

/// Plots of the selected path, under the controls for them, for colouring it and for banking it.
class ProfilePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ProfilePanel(const MenuContext& context);

    /// So that it knows when it is seen, and can make itself room.
    void watch(QDockWidget* dock);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void documentReplaced() override;
    void chooseQuantities(Quantity clicked);
    void refreshControls();
    void makeRoom();

    MenuContext m_context;
    ProfilePlot* m_plot;
    QComboBox* m_against;
    QToolButton* m_color;
    std::vector<QToolButton*> m_chips; ///< One for each quantity.
    std::vector<QToolButton*> m_bankButtons;
    QDockWidget* m_dock = nullptr;
    bool m_seen = false;
    std::pair<int, int> m_heights; ///< The dock's, before and after it made room.
};

} // namespace camber
