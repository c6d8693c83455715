// Plays a scene for ten seconds, and follows its cart: embed ride.camber.json
#include <camber/player.h>

#include <cstdio>

int main(int argc, char** argv)
{
    camber::ScenePlayer scene(argc > 1 ? argv[1] : "ride.camber.json");
    if (!scene) {
        std::fprintf(stderr, "%s\n", scene.error()->text().c_str());
        return 2;
    }
    const int cart = scene.find("Rail/Cart");
    for (int frame = 1; frame <= 600; ++frame) {
        scene.advance(1.0 / 60);
        for (const camber::SceneEvent& event : scene.events())
            std::printf("%5.2f s  reached %s\n", event.time, *event.name ? event.name : "the end");
        const camber::Vec3 at = scene.transform(cart).translation();
        if (frame % 120 == 0)
            std::printf("%5.2f s  is at (%.3f, %.3f, %.3f)\n", scene.time(), at.x(), at.y(),
                        at.z());
    }
    return 0;
}
