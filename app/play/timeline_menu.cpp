#include "app/play/timeline_menu.h"

#include "app/common/messages.h"
#include "app/play/timeline_view.h"
#include "core/scene/links.h"
#include "core/scene/references.h"

#include <QMenu>

namespace camber {
namespace {

void changeSelectedKeys(const MenuContext& c, TimelineView* view, const QString& step,
                        const std::function<void(TrackKey&)>& change)
{
    Edit edit(c.document(), step);
    const std::vector<TrackPlace> keys = commands::changeKeys(edit, view->selectedKeys(), change);
    edit.commit();
    view->selectKeys(keys);
}

void tieKey(const MenuContext& c, TimelineView* view, NodeId follower, const std::string& marker,
            double time)
{
    Edit edit(c.document(), App::tr("Tie Key to Marker"));
    const TrackPlace key = commands::changeKeys(edit, view->selectedKeys(), [&](TrackKey& moved) {
                               moved.time = time;
                           }).front();
    commands::changeKeys(edit, std::span(&key, 1), [&](TrackKey& tied) {
        tied.follower = referenceTo(edit.scene(), key.animation, follower);
        tied.marker = marker;
    });
    edit.commit();
    view->select(key);
}

void fillTieMenu(QMenu* menu, const MenuContext& c, TimelineView* view)
{
    menu->clear();
    const std::vector<TrackPlace> keys = view->selectedKeys();
    if (keys.size() != 1)
        return menu->addAction(App::tr("Select one key first."))->setEnabled(false);
    const Scene& scene = c.document().scene();
    const TrackKey& key = *keys.front().findKey(scene);
    if (!key.follower.empty()) {
        menu->addAction(App::tr("Untie"), view, [c, view] {
            changeSelectedKeys(c, view, App::tr("Untie Key"),
                               [](TrackKey& tied) { tied.follower = tied.marker = ""; });
        });
    }
    constexpr int mostEntries = 200;
    scene.forEach([&](const Node& node) {
        if (!scene.followsPath(node.id) || node.as<Follower>()->atJunctions != AtJunctions::Stay
            || c.document().cache().curve(node.parent).markers().empty()
            || menu->actions().size() > mostEntries)
            return;
        const std::vector<Marker>& markers = c.document().cache().curve(node.parent).markers();
        const std::vector<double> times = arrivalTimes(scene, node.id);
        for (std::size_t i = 0; i < times.size() && menu->actions().size() <= mostEntries; ++i) {
            // A key finds the first marker of a name.
            if (times[i] > 3600
                || &*std::ranges::find(markers, markers[i].name, &Marker::name) != &markers[i])
                continue;
            QAction* action = menu->addAction(
                plainCaption(App::tr("%1 at %2")
                                 .arg(QString::fromStdString(node.name),
                                      QString::fromStdString(markers[i].name))),
                view, [c, view, id = node.id, name = markers[i].name, time = times[i]] {
                    tieKey(c, view, id, name, time);
                });
            action->setCheckable(true);
            action->setChecked(!key.follower.empty() && key.marker == markers[i].name
                               && scene.find(key.follower, keys.front().animation) == node.id);
        }
    });
    if (menu->isEmpty())
        menu->addAction(App::tr("No follower reaches a marker by its own speed."))
            ->setEnabled(false);
}

void addRangeActions(QMenu* menu, const MenuContext& c, TimelineView* view)
{
    const auto changing = [c, view](void (*change)(Playback::Range&, double, double)) {
        return [=] {
            Playback& playback = c.view().playback();
            Playback::Range range = playback.range();
            change(range, playback.playhead(), view->span());
            playback.setRange(range);
        };
    };
    const auto range = [c] {
        return c.workspace->current() ? c.view().playback().range() : Playback::Range();
    };
    c.actions->add(menu,
                   {"timeline.range-start", App::tr("&Start Range Here"), "", "",
                    App::tr("Plays from the playhead. Shift+drag on the ruler sets both ends."),
                    changing([](Playback::Range& own, double time, double span) {
                        own = {time, own.to > time ? own.to : span, own.loops};
                    }),
                    c.needsScene()});
    c.actions->add(menu, {"timeline.range-end", App::tr("&End Range Here"), "", "",
                          App::tr("Plays up to the playhead, and then stops or loops."),
                          changing([](Playback::Range& own, double time, double) {
                              own = {own.from < time ? own.from : 0, time, own.loops};
                          }),
                          c.needsScene()});
    c.actions->add(menu, {"timeline.range-clear", App::tr("C&lear Range"), "", "", "",
                          changing([](Playback::Range& own, double, double) { own = {}; }),
                          c.needsScene([range](const Document&) { return range().isSet(); },
                                       App::tr("There is no play range."))});
    c.actions->add(menu,
                   {"timeline.loop", App::tr("L&oop"), "loop", "",
                    App::tr("Plays the range again and again, instead of stopping at its end."),
                    changing([](Playback::Range& own, double, double span) {
                        own = {own.from, own.isSet() ? own.to : own.from + span, !own.loops};
                    }),
                    c.needsScene(), [range] { return range().loops; }});
}

} // namespace

void fillTimelineMenu(QMenu* menu, const MenuContext& context, TimelineView* view)
{
    const MenuContext& c = context;
    const MenuContext::Reason needsKeys =
        c.needsScene([view](const Document&) { return !view->selectedKeys().empty(); },
                     App::tr("Select keys on the Timeline first."));
    const MenuContext::Reason needsTrack =
        c.needsScene([view](const Document&) { return view->selected().has_value(); },
                     App::tr("Click a track first."));
    c.actions->add(menu,
                   {"timeline.add-key", App::tr("&Add Key"), "key", "",
                    App::tr("Add a key at the playhead. A double-click on a track does so too."),
                    [c, view] {
                        view->select(commands::addKey(c.document(), *view->selected(),
                                                      c.view().playback().playhead()));
                    },
                    needsTrack});
    c.actions->add(menu, {"timeline.copy", App::tr("&Copy Keys"), "", "", "",
                          [view] { view->copyKeys(); }, needsKeys});
    c.actions->add(menu, {"timeline.paste", App::tr("&Paste Keys"), "", "",
                          App::tr("The first goes at the playhead."), [view] { view->pasteKeys(); },
                          c.needsScene([view](const Document&) { return view->canPaste(); },
                                       App::tr("Copy keys first."))});
    c.actions->add(menu, {"timeline.delete",
                          App::tr("&Delete Keys"),
                          "trash",
                          "",
                          "",
                          [view] { view->deleteSelected(); },
                          needsTrack,
                          {},
                          [view] {
                              return view->selected() && view->selectedKeys().empty()
                                         ? App::tr("&Delete Track")
                                         : App::tr("&Delete Keys");
                          }});
    menu->addSeparator();
    for (const auto& [name, text] : {std::pair{"in_out_sine", App::tr("Ease In and Out")},
                                     {"in_sine", App::tr("Ease In")},
                                     {"out_sine", App::tr("Ease Out")},
                                     {"linear", App::tr("Linear")},
                                     {"hold", App::tr("Hold")}}) {
        const Easing easing = *easingFromName(name);
        const auto set = [c, view, easing] {
            changeSelectedKeys(c, view, App::tr("Set Easing"),
                               [easing](TrackKey& key) { key.easing = easing; });
        };
        c.actions->add(menu,
                       {"timeline.easing." + QString(name).replace('_', '-'), text, "", "",
                        App::tr("How the value goes from each selected key to the next."), set,
                        needsKeys, [view, easing] { return view->sharedEasing() == easing; }});
    }
    QMenu* ties = menu->addMenu(App::tr("&Tie Key to Marker"));
    QObject::connect(ties, &QMenu::aboutToShow, view,
                     [ties, c, view] { fillTieMenu(ties, c, view); });
    const auto hasTracks = [](const Document& document) {
        return std::ranges::any_of(document.cache().placements(),
                                   [&](const SceneCache::Placement& placed) {
                                       return document.scene().node(placed.id).as<Animation>();
                                   });
    };
    c.actions->add(menu, {"timeline.curve", App::tr("Cur&ve View"), "curve", "",
                          App::tr("Plots the selected track at full height, where its keys can be "
                                  "dragged up and down too."),
                          [view] { view->showCurve(!view->showsCurve()); },
                          c.needsScene(hasTracks, App::tr("The scene has no tracks.")),
                          [view] { return view->showsCurve(); }});
    menu->addSeparator();
    addRangeActions(menu, c, view);
}

} // namespace camber
