/* Plays a scene for ten seconds, and follows its cart: embed_c ride.camber.json */
#include <camber/camber.h>

#include <stdio.h>

int main(int argc, char** argv)
{
    static char json[1 << 20];
    FILE* file = fopen(argc > 1 ? argv[1] : "ride.camber.json", "rb");
    const size_t size = file ? fread(json, 1, sizeof json, file) : 0;

    camber_error error;
    camber_scene* scene = camber_scene_load(json, size, &error);
    if (!scene) {
        fprintf(stderr, "%d:%d: %s\n", error.line, error.column, error.message);
        return 2;
    }
    const int cart = camber_scene_find(scene, "Rail/Cart");
    for (int frame = 1; frame <= 600; ++frame) {
        camber_scene_advance(scene, 1.0 / 60);
        camber_event event;
        for (int i = 0; camber_scene_event(scene, i, &event); ++i)
            printf("%5.2f s  reached %s\n", event.time, *event.name ? event.name : "the end");
        double m[12];
        camber_scene_transform(scene, cart, m);
        if (frame % 120 == 0)
            printf("%5.2f s  is at (%.3f, %.3f, %.3f)\n", camber_scene_time(scene), m[9], m[10],
                   m[11]);
    }
    camber_scene_free(scene);
    return fclose(file);
}
