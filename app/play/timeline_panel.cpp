#include "app/play/timeline_panel.h"

#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "app/common/theme.h"
#include "app/common/widgets.h"
#include "app/play/key_bar.h"
#include "app/play/timeline_menu.h"
#include "app/play/timeline_view.h"
#include "app/workspace/workspace.h"
#include "core/scene/nodes/node_types.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace camber {
namespace {

QToolButton* barButton(const char* name, const QString& picture, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);

    button->setToolButtonStyle(picture.isEmpty() ? Qt::ToolButtonTextOnly
                                                 : Qt::ToolButtonTextBesideIcon);

    button->setText(text);
    if (!picture.isEmpty())
        button->setIcon(icon(picture));
    return button;
}

} // namespace

TimelinePanel::TimelinePanel(const MenuContext& context, QMenu* menu)
    : m_workspace(*context.workspace), m_view(new TimelineView), m_keyBar(new KeyBar),
      m_time(new NumberField({App::tr("s"), 0, 3600, 0.05, 2})),
      m_speed(barButton("speedMenu", {}, {})), m_addKey(barButton("addKey", "key", tr("Add Key"))),
      m_remove(barButton("removeKey", "trash", {}))
{
    Actions& actions = *context.actions;
    fillTimelineMenu(menu, context, m_view);
    connect(m_view, &TimelineView::menuWanted, menu,
            [menu](const QPoint& position) { menu->popup(position); });
    connect(
        m_view, &TimelineView::selectionChanged, &actions,
        [this, &actions, last = std::tuple<bool, bool, bool, std::optional<Easing>>()]() mutable {
            const std::tuple now{m_view->selected().has_value(), m_view->selectedKeys().empty(),
                                 m_view->canPaste(), m_view->sharedEasing()};
            if (std::exchange(last, now) != now)
                actions.refresh();
        });
    QBoxLayout* bar = hbox({}, {.margins = {6, 2, 6, 2}, .spacing = 3});
    const auto addAction = [&](const char* id) {
        QToolButton* button = barButton(id, {}, {});
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setDefaultAction(actions.find(id));
        bar->addWidget(button);
    };
    for (const char* id : {"simulate.rewind", "simulate.step-back", "simulate.pause",
                           "simulate.step", "timeline.loop"})
        addAction(id);
    auto* span = new NumberField({App::tr("s"), 1, 3600, 0.5, 1});
    const auto addField = [&](NumberField* field, const char* name, const QString& tip) {
        nameControl(field, name, tip, tip);
        field->setFixedWidth(64);
        bar->addWidget(field);
    };
    addField(m_time, "playhead", tr("The time that is shown"));
    bar->addWidget(plainLabel("/", "muted"));
    addField(span, "timelineSpan",
             tr("How much time the Timeline shows. Ctrl+wheel changes it too."));
    connect(m_time, &NumberField::edited, this, [this](double time) { m_playback->seek(time); });
    connect(span, &NumberField::edited, m_view, &TimelineView::setSpan);
    connect(m_view, &TimelineView::spanChanged, span, &NumberField::setValue);

    QMenu* speeds = dropDownMenu(m_speed);
    m_speed->setToolTip(tr("How fast time runs"));
    m_speed->setAccessibleName(m_speed->toolTip());
    for (const Actions::Entry& entry : actions.entries()) {
        if (entry.spec.id.startsWith("simulate.speed-"))
            speeds->addAction(entry.action);
    }
    QToolButton* addTrack = barButton("addTrack", "plus", tr("Add Track"));
    addTrack->setToolTip(tr("Animate a property of the selected node"));
    QMenu* properties = dropDownMenu(addTrack);
    connect(properties, &QMenu::aboutToShow, this,
            [this, properties] { fillTrackMenu(properties); });
    connect(m_addKey, &QToolButton::clicked, actions.find("timeline.add-key"), &QAction::trigger);
    connect(m_remove, &QToolButton::clicked, m_view, &TimelineView::deleteSelected);
    m_remove->setToolButtonStyle(Qt::ToolButtonIconOnly);
    bar->addWidget(m_speed);
    bar->addStretch();
    addAction("timeline.curve");
    for (QToolButton* button : {addTrack, m_addKey, m_remove})
        bar->addWidget(button);

    vbox(this, {bar, {m_view, 1}, m_keyBar}, {.margins = noMargins, .spacing = 0});
    connect(m_view, &TimelineView::selectionChanged, this, &TimelinePanel::refreshSelection);
    connect(m_keyBar, &KeyBar::keyMoved, m_view, &TimelineView::select);
}

void TimelinePanel::documentReplaced()
{
    if (m_playback)
        m_playback->disconnect(this);
    m_playback = document() ? &m_workspace.current()->view.playback() : nullptr;
    m_view->setSubject(document(), m_playback);
    if (!m_playback)
        return;
    connect(m_playback, &Playback::moved, this, &TimelinePanel::refreshTime);
    connect(m_playback, &Playback::stateChanged, this, &TimelinePanel::refreshTime);
    refreshTime();
}

void TimelinePanel::refreshTime()
{
    m_time->setValue(m_playback->playhead());
    m_speed->setText(App::tr("%L1×").arg(m_playback->speed()));
}

void TimelinePanel::refreshSelection()
{
    const std::optional<TrackPlace> place = m_view->selected();
    const QString why = tr("Click a track first.");
    m_addKey->setEnabled(place.has_value());
    m_addKey->setToolTip(
        place ? tr("Add a key at the playhead. A double-click on a track does so too.") : why);
    m_remove->setEnabled(place.has_value());
    m_remove->setAccessibleName(place && place->key < 0 ? tr("Delete the track")
                                                        : tr("Delete the key"));
    m_remove->setToolTip(place ? m_remove->accessibleName() : why);
    // Its room is kept, so that selecting a key moves nothing.
    QSizePolicy policy = m_keyBar->sizePolicy();
    policy.setRetainSizeWhenHidden(m_view->hasTracks());
    m_keyBar->setSizePolicy(policy);
    m_keyBar->showKey(document(), m_view->selectedKeys().size() > 1 ? std::nullopt : place);
}

void TimelinePanel::fillTrackMenu(QMenu* menu)
{
    menu->clear();
    const Scene& scene = document()->scene();
    const std::optional<NodeId> target = document()->selection().current();
    if (!target || scene.node(*target).as<Animation>()) {
        menu->addAction(tr("First select the node to animate"))->setEnabled(false);
        return;
    }
    // It goes into the animation that is selected too, or whose track is.
    std::optional<NodeId> animation =
        m_view->selected() ? std::optional(m_view->selected()->animation) : std::nullopt;
    for (const NodeId id : document()->selection().nodes)
        animation = scene.node(id).as<Animation>() ? id : animation;
    const Node& node = scene.node(*target);
    for (const Property& property : typeInfo(node).properties) {
        if (!property.takesKeys() || property.key == "locked"
            || (property.applies && !property.applies(node)))
            continue;
        menu->addAction(translated(property.label), this,
                        [this, animation, id = node.id, &property] {
                            if (document() && document()->scene().contains(id))
                                m_view->select(commands::animateProperty(
                                    *document(), animation, id, property, m_playback->playhead()));
                        });
    }
}

} // namespace camber
