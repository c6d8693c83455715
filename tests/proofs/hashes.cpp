// Prints hashes of the bits of the library's answers on seeded curves. Given a file of them, it
// fails unless they match. Run it from the top of the checkout. Every platform and every build must
// print hashes.txt.
#include "tests/proofs/fixtures.h"

#include <camber/player.h>

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace {

using namespace camber;
using namespace camber::test;

/// A crowd's progress, event times and poses, step by step.
void addJourneys(BitHash& hash, const BakedCurve3D& baked, Dice& dice)
{
    for (const RotationMode mode : rotationModes) {
        const TravelSettings travel = {dice.between(-40, 40), endModes[dice.below(3)]};
        std::vector<FollowerState> states(11);
        std::vector<Pose3D> poses(states.size());
        for (FollowerState& state : states) {
            setProgress(state, baked, travel, dice.between(-1, 2) * baked.length());
            advance(state, baked, travel, 1.7,
                    [&](const FollowerEvent& event) { hash.add(event.time); });
            hash.add(state.progress);
        }
        followerPoses(baked, states, poses, {.rotationMode = mode, .vOffset = 1});
        for (const Pose3D& pose : poses)
            hash.add(pose);
    }
}

/// Plans, planned steps and their events, on the curve with markers and a channel added.
void addTiming(BitHash& plans, BitHash& marks, Curve3D curve, Dice& dice)
{
    curve.setTiltInterpolation(TiltInterpolation::Smooth);
    for (int i = 0; i < 3; ++i) {
        curve.addMarker({.at = dice.between(0, 6), .wait = 0.4 * i, .speed = 3.0 * i});
        curve.setPointChannel(2 * i, "fov", dice.between(0, 2));
    }
    curve.removePoint(1);
    const BakedCurve3D baked(curve);
    const TravelSettings travel = {dice.between(-40, 40), endModes[dice.below(3)],
                                   dice.below(4) * 2.5,   dice.below(4) * 3.5,
                                   dice.below(4) * 4.5,   dice.oneIn(3) ? 7.0 : 0.0};
    const SpeedPlan plan(baked, travel);
    plans.add(plan.duration());
    FollowerState state;
    for (int i = 0; i < 20; ++i) {
        advance(state, plan, 0.7, [&](const FollowerEvent& event) { plans.add(event.time); });
        const double offset = state.progress;
        for (const double value :
             {offset, state.velocity, plan.speedAt(offset), plan.timeAt(offset), plan.offsetAt(i)})
            plans.add(value);
        const FollowerSettings3D settings = {
            .rotationMode = rotationModes[i % 5], .hOffset = 0.5, .lookAhead = 2};
        marks.add(followerPose(baked, offset, settings));
        marks.add(followerPoseFacing(baked, offset, {3, 4, 5}, settings));
        marks.add(baked.sampleChannel("fov", offset).value_or(0));
        marks.add(baked.markerOffset(i % 3));
    }
}

/// Every node's world transform and every event, over frames that are not fixed steps.
BitHash playedScene()
{
    BitHash hash;
    ScenePlayer scene("tests/data/motion.camber.json");
    for (int frame = 0; frame < 900; ++frame) {
        scene.advance(1.0 / 45);
        for (const SceneEvent& event : scene.events())
            hash.add(event.time);
        for (int node = 1; node <= scene.nodeCount(); ++node) {
            const Transform3D transform = scene.transform(node);
            for (const double number : std::span(transform.data(), 12))
                hash.add(number);
        }
    }
    return hash;
}

std::string hashesOfThisBuild()
{
    Answers answers;
    BitHash journeys;
    BitHash plans;
    BitHash marks;
    for (int seed = 0; seed < 90; ++seed) {
        Dice dice(seed);
        Curve3D curve = seed % 3 == 0 ? flowingCurve(dice, seed % 2 == 0)
                                      : (seed % 3 == 1 ? mixedCurve(dice) : degenerateCurve(dice));
        curve.splitSegment(0, 0.3);
        const BakedCurve3D baked(curve);
        answers.add(baked);
        answers.add(BakedCurve2D(flattened(curve)));
        if (baked.length() > 1)
            addJourneys(journeys, baked, dice);
        addTiming(plans, marks, curve, dice);
    }

    Answers longAnswers;
    Dice dice(1);
    const Curve3D road = longCurve(dice);
    longAnswers.add(BakedCurve3D(road));
    addTiming(plans, marks, road, dice);

    std::ostringstream text;
    const auto print = [&](const char* name, const BitHash& hash) {
        text << std::hex << std::setfill('0') << std::setw(16) << hash.value() << ' ' << name
             << '\n';
    };
    print("samples", answers.samples);
    print("positions", answers.positions);
    print("tangents", answers.tangents);
    print("up vectors", answers.ups);
    print("tilt, width and depth", answers.values);
    print("follower poses", answers.poses);
    print("closest offsets", answers.closest);
    print("a long curve", longAnswers.together());
    print("journeys", journeys);
    print("speed plans", plans);
    print("marks, smooth tilt and facing", marks);
    print("a played scene", playedScene());
    return text.str();
}

} // namespace

int main(int argc, char** argv)
{
    const std::string actual = hashesOfThisBuild();
    if (argc < 2) {
        std::cout << actual;
        return 0;
    }
    std::ostringstream expected;
    expected << std::ifstream(argv[1]).rdbuf();
    if (actual == expected.str())
        return 0;
    std::cerr << "This build gives:\n"
              << actual << "but " << argv[1] << " has:\n"
              << expected.str();
    return 1;
}
