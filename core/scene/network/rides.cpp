#include "core/scene/network/rides.h"

namespace camber {

double Ride::progressAt(std::size_t step, double offset) const
{
    const JoinedCurve::Piece& piece = pieces[step];
    return path.baked.pointOffset(piece.firstPoint)
           + (piece.leg.to < piece.leg.from ? piece.leg.from - offset : offset - piece.leg.from);
}

double Ride::offsetAt(std::size_t step, double progress) const
{
    const JoinedCurve::Piece& piece = pieces[step];
    return piece.leg.from
           + (progress - path.baked.pointOffset(piece.firstPoint))
                 * (piece.leg.to < piece.leg.from ? -1 : 1);
}

std::size_t Ride::stepAt(double progress) const
{
    std::size_t step = 0;
    while (step + 1 < pieces.size()
           && (goesBack ? progress < path.baked.pointOffset(pieces[step].firstPoint)
                        : progress > path.baked.pointOffset(pieces[step].lastPoint)))
        ++step;
    return step;
}

bool Rides::update(const Scene& scene, const PlacedScene& placed)
{
    m_scene = &scene;
    m_placed = &placed;
    std::vector<double> shapes;
    std::vector<double> switches;
    scene.forEach([&](const Node& node) {
        if (const Path* path = node.as<Path>()) {
            for (const double number :
                 {double(node.id), double(placed.revision(node.id)), path->oneWay ? 1.0 : 0.0,
                  path->weight, path->junctionRadius})
                shapes.push_back(number);
            switches.push_back(path->switchedTo ? 1 : 0);
        }
    });
    const bool reshaped = std::exchange(m_shapes, shapes) != shapes || !m_network;
    const bool switched = std::exchange(m_switches, switches) != switches;
    if (reshaped)
        m_network = std::make_unique<Network>(scene, placed);
    std::erase_if(m_pools, [&](const auto& pool) {
        return reshaped || (switched && pool.first[0] == double(AtJunctions::BySwitch));
    });
    return reshaped || switched;
}

void Rides::board(const Node& follower, Ticket& ticket, std::span<const Network::Step> taken)
{
    constexpr std::size_t mostInTurn = 360;
    constexpr double mostSamples = 1'000'000;
    const Follower& own = *follower.as<Follower>();
    if (const auto [first, end] = m_network->stepsOf(follower.parent); first == end)
        return ticket.ride.reset();
    Chooser chooser(*m_scene, *m_network, follower, ticket.start);
    const std::array key{double(own.atJunctions), double(chooser.start()), double(own.seed),
                         own.endMode == EndMode::Stop ? 1.0 : 0.0};
    Pool& pool = m_pools.try_emplace(key, Pool{chooser}).first->second;
    ticket.number = ticket.number < 0 ? pool.members : ticket.number;
    pool.members = std::max(pool.members, ticket.number + 1);
    const auto index =
        static_cast<std::size_t>(ticket.number + std::int64_t{ticket.trip} * pool.members);
    while (pool.inTurn.size() <= index
           && pool.inTurn.size() < (own.atJunctions == AtJunctions::BySwitch ? 1 : mostInTurn)
           && pool.samples < mostSamples)
        pool.inTurn.push_back(rideFor(pool, follower, pool.chooser.next()));
    ticket.ride = pool.inTurn[index % pool.inTurn.size()];
    const std::vector<Network::Step>& steps = ticket.ride->itinerary.steps;
    if (taken.size() > steps.size()
        || !std::ranges::equal(taken, std::span(steps).first(taken.size())))
        ticket.ride = rideFor(pool, follower, chooser.next(taken));
}

std::shared_ptr<const Ride> Rides::rideFor(Pool& pool, const Node& follower,
                                           Itinerary itinerary) const
{
    std::shared_ptr<const Ride>& known = pool.known[itinerary.steps];
    if (known)
        return known;
    const auto ride =
        std::make_shared<Ride>(Ride{std::move(itinerary), follower.as<Follower>()->speed < 0});
    std::vector<Leg> legs;
    legs.reserve(ride->itinerary.steps.size());
    for (const Network::Step step : ride->itinerary.steps)
        legs.push_back(m_network->legOf(ride->goesBack ? step ^ 1 : step));
    if (ride->goesBack)
        std::ranges::reverse(legs);
    JoinedCurve joined =
        joinLegs(*m_scene, *m_placed, m_scene->node(follower.parent), legs, ride->itinerary.closed);
    if (ride->goesBack)
        std::ranges::reverse(joined.pieces);
    ride->path.bake(joined.curve, follower.dimension());
    ride->pieces = std::move(joined.pieces);
    ride->markerSources = std::move(joined.markerSources);
    pool.samples += ride->path.baked.sampleCount();
    return known = ride;
}

Rides::Ticket firstTicket(const Scene& scene, const PlacedScene& placed, const Node& follower)
{
    if (follower.as<Follower>()->atJunctions == AtJunctions::Stay)
        return {follower.as<Follower>()->progress};
    Rides rides;
    rides.update(scene, placed);
    // Those before it on its path have had their turns.
    for (const NodeId id : scene.node(follower.parent).children) {
        const Node& node = scene.node(id);
        const Follower* own = scene.followsPath(id) ? node.as<Follower>() : nullptr;
        for (int copy = 0; own && own->atJunctions != AtJunctions::Stay && copy < own->count;
             ++copy) {
            FollowerState state;
            setProgress(state, placed.baked(node.parent), own->travel(), own->progress);
            Rides::Ticket ticket{state.progress};
            rides.board(node, ticket);
            if (id == follower.id)
                return ticket;
        }
    }
    return {};
}

} // namespace camber
