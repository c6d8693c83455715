#include "app/checks/profile_panel.h"

#include "app/checks/profile_plot.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"
#include "viewport/tools/editing/path_study.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolButton>

namespace camber {

ProfilePanel::ProfilePanel(const MenuContext& context)
    : m_context(context), m_plot(new ProfilePlot), m_against(new QComboBox),
      m_color(new QToolButton)
{
    auto* bar = new QWidget;
    QBoxLayout* row = hbox(bar, {}, {.margins = {6, 4, 6, 0}, .spacing = 2});
    for (const Quantity quantity : allQuantities) {
        QToolButton* chip = m_chips.emplace_back(new QToolButton);
        chip->setText(quantityName(quantity));
        nameControl(chip, "plot." + quantityId(quantity), tr("Plot %1").arg(chip->text()),
                    quantityTip(quantity));
        chip->setCheckable(true);
        chip->setFocusPolicy(Qt::TabFocus);
        connect(chip, &QToolButton::clicked, this,
                [this, quantity] { chooseQuantities(quantity); });
        row->addWidget(chip);
    }
    m_chips.front()->setChecked(true);

    nameControl(m_against, "profileAxis", tr("Plot against"),
                tr("What to plot against. Time needs a follower that has a speed."));
    m_against->addItems({tr("Distance"), tr("Time")});
    connect(m_against, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_plot->setAgainstTime(index == 1); });
    row->addSpacing(6);
    row->addWidget(m_against);
    row->addStretch();

    auto* colors = new QMenu(this);
    colors->addAction(context.actions->find("view.color.none"));
    for (const Quantity quantity : allQuantities)
        colors->addAction(context.actions->find("view.color." + quantityId(quantity)));
    m_color->setIcon(icon("color"));
    m_color->setCheckable(true);
    m_color->setText(tr("Colour Path By"));
    nameControl(m_color, "profileColor", m_color->text(),
                tr("Colours the path in the viewport by one of these quantities."));
    connect(m_color, &QToolButton::clicked, this, [this, colors] {
        refreshControls();
        colors->popup(m_color->mapToGlobal(m_color->rect().bottomLeft()));
    });
    row->addWidget(m_color);
    for (const QString id : {"view.comb", "path.level", "path.auto-bank"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(context.actions->find(id));
        button->setAccessibleName(bareText(button->defaultAction()->text()));
        if (id != "view.comb")
            m_bankButtons.push_back(button);
        row->addWidget(button);
    }
    // A narrow dock cuts the row short, and does not push the viewport's neighbours aside.
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    vbox(this, {bar, {m_plot, 1}}, {.margins = noMargins, .spacing = 0});
}

void ProfilePanel::resizeEvent(QResizeEvent* /*event*/)
{
    // They have their words only where there is room for them whole.
    for (const Qt::ToolButtonStyle look : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
        for (QToolButton* button : m_bankButtons)
            button->setToolButtonStyle(look);
        if (m_color->parentWidget()->sizeHint().width() <= width())
            break;
    }
}

void ProfilePanel::chooseQuantities(Quantity clicked)
{
    if (std::ranges::none_of(m_chips, &QToolButton::isChecked))
        m_chips[static_cast<std::size_t>(clicked)]->setChecked(true);
    std::vector<Quantity> chosen;
    for (const Quantity quantity : allQuantities) {
        if (m_chips[static_cast<std::size_t>(quantity)]->isChecked())
            chosen.push_back(quantity);
    }
    m_plot->setQuantities(std::move(chosen));
    makeRoom();
}

void ProfilePanel::watch(QDockWidget* dock)
{
    m_dock = dock;
    connect(dock, &QDockWidget::visibilityChanged, this, [this](bool seen) {
        if (std::exchange(m_seen, seen) == seen)
            return;
        refreshControls();
        QMetaObject::invokeMethod(this, &ProfilePanel::makeRoom, Qt::QueuedConnection);
    });
}

void ProfilePanel::makeRoom()
{
    auto* main = qobject_cast<QMainWindow*>(window());
    // A layout that is restored shows each of its tabs for a moment.
    if (!main || !m_seen || visibleRegion().isEmpty()) {
        // The room that it took goes back, unless the user has resized it since.
        const auto [own, taken] = std::exchange(m_heights, {});
        for (QDockWidget* other :
             main ? main->tabifiedDockWidgets(m_dock) : QList<QDockWidget*>()) {
            if (own > 0 && !other->visibleRegion().isEmpty()
                && std::abs(other->height() - taken) < 4)
                main->resizeDocks({other}, {own}, Qt::Vertical);
        }
        return;
    }
    const auto lanes = static_cast<int>(std::ranges::count_if(m_chips, &QToolButton::isChecked));
    const int wanted =
        std::min(m_dock->height() - m_plot->height() + 120 + 50 * lanes, main->height() * 9 / 20);
    if (wanted > m_dock->height()) {
        m_heights = {m_heights.first > 0 ? m_heights.first : m_dock->height(), wanted};
        main->resizeDocks({m_dock}, {wanted}, Qt::Vertical);
    }
}

void ProfilePanel::documentReplaced()
{
    PathStudy* study = document() ? &m_context.view().study() : nullptr;
    m_plot->setSubject(document(), study);
    if (study)
        connect(study, &PathStudy::changed, this, &ProfilePanel::refreshControls,
                Qt::UniqueConnection);
    refreshControls();
}

void ProfilePanel::refreshControls()
{
    if (!document() || !m_context.workspace->current())
        return;
    PathStudy& study = m_context.view().study();
    study.setPlotted(m_seen);
    m_color->setChecked(study.coloring().has_value());
    if (m_seen && !document()->editing())
        m_against->setEnabled(study.profile().timed());
}

} // namespace camber
