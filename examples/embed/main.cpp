// Loads a scene and rides its first follower for ten seconds: embed ride.camber.json
#include <camber/load.h>

#include <cstdio>

int main(int argc, char** argv)
{
    const camber::LoadedPaths scene = camber::loadPaths(argc > 1 ? argv[1] : "ride.camber.json");
    if (!scene) {
        std::fprintf(stderr, "%s\n", scene.error->text().c_str());
        return 2;
    }
    if (scene.paths3D.empty() || scene.paths3D.front().followers.empty()) {
        std::fprintf(stderr, "The scene's first 3D path needs a follower.\n");
        return 2;
    }
    const camber::LoadedPath3D& path = scene.paths3D.front();
    const camber::LoadedFollower3D& follower = path.followers.front();
    const camber::BakedCurve3D baked(path.curve);
    std::printf("%s is %.3f m long\n", path.node.c_str(), baked.length());

    // The plan holds the follower to its limits, and to the waits and speeds of the path's markers.
    const camber::SpeedPlan plan(baked, follower.travel);
    camber::FollowerState state = follower.start;
    for (int frame = 1; frame <= 600; ++frame) {
        advance(state, plan, 1.0 / 60, [&](const camber::FollowerEvent& event) {
            const double time = (frame - 1) / 60.0 + event.time;
            if (event.type == camber::FollowerEventType::MarkerPassed)
                std::printf("%5.2f s  reached the marker %s\n", time,
                            path.curve.markers()[event.marker].name.c_str());
            else
                std::printf("%5.2f s  reached the end\n", time);
        });
        if (frame % 120 == 0) {
            const camber::Pose3D pose = followerPose(baked, state.progress, follower.settings);
            const camber::Vec3 world = path.toWorld * pose.position;
            std::printf("%5.2f s  %s is at (%.3f, %.3f, %.3f)\n", frame / 60.0,
                        follower.node.c_str(), world.x(), world.y(), world.z());
        }
    }
    return 0;
}
