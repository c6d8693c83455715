// The part of Travellers for followers that choose at junctions.
#include "core/runtime/travellers.h"

namespace camber {
namespace {

/// The same marker of a path on another ride, where it is nearest to `progress`; or -1.
int markerOn(const Ride& ride, const std::pair<NodeId, int>& source, double progress)
{
    int found = -1;
    for (int i = 0; i < std::ssize(ride.markerSources); ++i) {
        if (ride.markerSources[i] == source
            && std::abs(ride.path.baked.markerOffset(i) - progress) < ride.path.baked.interval())
            found = i;
    }
    return found;
}

/// Carries a state from one ride to a place on the next.
void moveOver(FollowerState& state, const Ride* old, const Ride& ride, double progress)
{
    state.atMarker = old && state.atMarker >= 0
                         ? markerOn(ride, old->markerSources[state.atMarker], progress)
                         : -1;
    state.progress = state.atMarker >= 0 ? ride.path.baked.markerOffset(state.atMarker) : progress;
    state.waitLeft = state.atMarker >= 0 ? state.waitLeft : 0;
}

} // namespace

const Rides::Ticket* Travellers::ticketOf(NodeId follower)
{
    const Traveller* each = find(follower);
    return each ? each->ticket.get() : nullptr;
}

void Travellers::takeRide(Traveller& each)
{
    const std::shared_ptr<const Ride>& ride = each.ticket->ride;
    m_placed->setRide(each.node,
                      ride ? std::shared_ptr<const PlacedScene::PathCache>(ride, &ride->path)
                           : nullptr);
    const PlacedScene::PathCache& path = m_placed->ridden(m_scene->node(each.node));
    each.curve = &path.curve;
    each.baked = &path.baked;
    each.shared = ride ? ride->plan.lock() : nullptr;
    if (ride && (!each.shared || each.shared->travel != each.follower->travel()))
        ride->plan = each.shared =
            std::make_shared<SharedPlan>(SharedPlan{each.follower->travel(), {}});
    each.glides.clear();
}

void Travellers::board(Traveller& each, bool atStart)
{
    const std::shared_ptr<const Ride> old = each.ticket->ride;
    m_rides.board(m_scene->node(each.node), *each.ticket);
    takeRide(each);
    const Ride* ride = each.ticket->ride.get();
    if (!ride)
        return;
    double origin = ride->goesBack ? ride->path.length : 0;
    // A tour starts where its last corner ends, and the next may round that otherwise.
    if (old && old->itinerary.closed && !ride->goesBack)
        origin = std::max(0.0, ride->progressAt(0, old->pieces.front().leg.from));
    moveOver(each.state, old.get(), *ride, atStart ? each.ticket->progress() : origin);
    each.follower->progress = each.state.progress;
    each.jumped = true;
}

void Travellers::chooseAgain()
{
    for (std::size_t i = 0; i < m_travellers.size(); ++i) {
        if (!m_travellers[i].ticket)
            continue;
        Traveller& each = wake(i);
        const std::shared_ptr<const Ride> old = each.ticket->ride;
        if (!old) {
            each.ticket->start = each.state.progress;
            board(each, true);
            continue;
        }
        // It is too late to change a turn that it may have begun to round.
        const double margin = 2 * m_scene->node(each.path).as<Path>()->junctionRadius;
        const std::size_t decided =
            old->stepAt(each.state.progress + (old->goesBack ? -margin : margin));
        m_rides.board(m_scene->node(each.node), *each.ticket,
                      std::span(old->itinerary.steps).first(decided + 1));
        const Ride* ride = each.ticket->ride.get();
        if (ride == old.get())
            continue;
        takeRide(each);
        if (const std::size_t step = old->stepAt(each.state.progress); ride)
            moveOver(each.state, old.get(), *ride,
                     ride->progressAt(std::min(step, ride->pieces.size() - 1),
                                      old->offsetAt(step, each.state.progress)));
        each.state.progress = std::clamp(each.state.progress, 0.0, each.baked->length());
        each.state.finishedAt *=
            each.state.progress == (each.state.finishedAt > 0 ? each.baked->length() : 0) ? 1 : 0;
        each.follower->progress = each.state.progress;
        each.jumped = true;
    }
}

std::optional<double> Travellers::timeToNextTrip(Traveller& each, double seconds)
{
    const Ride* ride = each.ticket->ride.get();
    // A closed tour just repeats, unless a switch has been set since it was chosen.
    if (!ride || each.follower->endMode != EndMode::Loop
        || (ride->itinerary.closed && each.follower->atJunctions != AtJunctions::BySwitch)
        || (each.follower->speed < 0) != ride->goesBack)
        return std::nullopt;
    std::optional<double> time;
    const auto note = [&](const FollowerEvent& event) {
        if (event.type == FollowerEventType::Looped && !time)
            time = event.time;
    };
    FollowerState state = each.state;
    if (each.needsPlan())
        camber::advance(state, each.plan(), seconds, note);
    else
        camber::advance(state, *each.baked, each.follower->travel(), seconds, note);
    return time;
}

} // namespace camber
