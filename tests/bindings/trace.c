/* Prints what compare.py reads. */
#include <camber/camber.h>

#include <stdio.h>

int main(int argc, char** argv)
{
    static char json[1 << 20];
    FILE* file = fopen(argv[argc - 1], "rb");
    camber_scene* scene = camber_scene_load(json, fread(json, 1, sizeof json, file), NULL);
    for (int frame = 0; frame < 2400; ++frame) {
        camber_scene_advance(scene, 1.0 / 60);
        camber_event event;
        for (int i = 0; camber_scene_event(scene, i, &event); ++i)
            printf("event %.17g %d %d %d %s\n", event.time, event.type, event.node, event.copy,
                   event.name);
    }
    for (int node = 1; node <= camber_scene_node_count(scene); ++node) {
        double numbers[12];
        camber_scene_transform(scene, node, numbers);
        for (int i = 0; i < 12; ++i)
            printf("%s %.17g%s", i == 0 ? "node" : "", numbers[i], i == 11 ? "\n" : "");
        for (int i = 0; i < camber_scene_copy_count(scene, node); ++i) {
            const int copy = camber_scene_copy(scene, node, i);
            camber_scene_transform(scene, copy, numbers);
            printf("copy %d %d %.17g %.17g %.17g\n", node, camber_scene_visible(scene, copy),
                   numbers[9], numbers[10], numbers[11]);
        }
    }
    camber_scene_free(scene);
    return fclose(file);
}
