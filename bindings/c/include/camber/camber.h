/* Plays the motion of a Camber scene: its followers, look targets, cameras and tracks.
 *
 * A node is an id from camber_scene_find(). Given any other id, or a null pointer, a call changes
 * nothing and answers with 0, -1, "" or the identity. Text is UTF-8, and lasts as long as its
 * scene. Scenes share nothing. Any number of threads may use the const calls while none uses the
 * others. */
#ifndef CAMBER_CAMBER_H
#define CAMBER_CAMBER_H

#include <stddef.h>

#if defined(_WIN32) && defined(CAMBER_EXPORTS)
#define CAMBER_API __declspec(dllexport)
#elif defined(_WIN32)
#define CAMBER_API __declspec(dllimport)
#else
#define CAMBER_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming, modernize-use-using) */

typedef struct camber_scene camber_scene;

typedef struct camber_error {
    int line;   /* From 1, or 0 if the cause has no place in the text. */
    int column; /* From 1, in characters. */
    char message[256];
} camber_error;

enum { CAMBER_FINISHED, CAMBER_LOOPED, CAMBER_TURNED, CAMBER_MARKER };

typedef struct camber_event {
    double time; /* The scene's time, which may be within the step. */
    int type;
    int node;         /* The follower; of a wave, the one that the file has. */
    const char* name; /* Of a marker. */
    const char* data; /* A marker's JSON, or empty. */
    int copy;         /* Which of a wave. */
} camber_event;

/* A stretch of one path, between offsets along it. `to` is the lower against its direction. */
typedef struct camber_leg {
    double from;
    double to;
    int node;
} camber_leg;

/* Reads the text of a .camber.json file. Null on failure. `error` may be null. */
CAMBER_API camber_scene* camber_scene_load(const char* json, size_t size, camber_error* error);
CAMBER_API void camber_scene_free(camber_scene* scene);

CAMBER_API void camber_scene_advance(camber_scene* scene, double seconds);
/* Plays from the start up to `time`, with no events. What the game has set, moved or spawned counts
 * as having been so from the start. */
CAMBER_API void camber_scene_seek(camber_scene* scene, double time);
CAMBER_API double camber_scene_time(const camber_scene* scene);
/* One event of the last advance, from 0 and in order of time. Returns 0 past the last. */
CAMBER_API int camber_scene_event(const camber_scene* scene, int index, camber_event* out);

/* By its names from the top of the scene, such as "Rail/Cart". -1 if there is none. */
CAMBER_API int camber_scene_find(const camber_scene* scene, const char* path);
/* The ids of the file's nodes run from 1 to this, parents first. */
CAMBER_API int camber_scene_node_count(const camber_scene* scene);
CAMBER_API const char* camber_scene_name(const camber_scene* scene, int node);
CAMBER_API int camber_scene_parent(const camber_scene* scene, int node);
/* The JSON under the node's "metadata" key. */
CAMBER_API const char* camber_scene_metadata(const camber_scene* scene, int node);

/* Of a wave's follower, or of a node that it carries: how many there are. Otherwise 1. */
CAMBER_API int camber_scene_copy_count(const camber_scene* scene, int node);
/* The id of one of those. Number 0 is the node itself. */
CAMBER_API int camber_scene_copy(const camber_scene* scene, int node, int index);
/* Whether the game should show it. A follower is hidden until it sets off. */
CAMBER_API int camber_scene_visible(const camber_scene* scene, int node);

/* In the world: the columns X, Y and Z, then the origin. */
CAMBER_API void camber_scene_transform(const camber_scene* scene, int node, double out[12]);
/* The same for `count` nodes, into 12 * count numbers. */
CAMBER_API void camber_scene_transforms(const camber_scene* scene, const int* nodes, size_t count,
                                        double* out);

/* These return 1 if they give an answer or make the change. */

/* A channel's value where a follower is. `node` may also be something that it carries. */
CAMBER_API int camber_scene_channel(const camber_scene* scene, int node, const char* name,
                                    double* out);
/* Of a 3D camera, from top to bottom, in radians. */
CAMBER_API int camber_scene_field_of_view(const camber_scene* scene, int camera, double* out);
/* The nearest place on a path: its position in the world, then its offset along the path. */
CAMBER_API int camber_scene_closest(const camber_scene* scene, int path, const double world[3],
                                    double out[4]);
/* The shortest way along linked paths, between the places on them that are nearest to two in the
 * world. Returns how many legs it has, or -1 if there is none, and fills in up to `room` of them.
 * `length` and `legs` may be null. */
CAMBER_API int camber_scene_route(camber_scene* scene, const double from[3], const double to[3],
                                  double* length, camber_leg* legs, int room);
/* A property that is a number, such as "speed". A switch is 0 or 1, and a choice its index. */
CAMBER_API int camber_scene_get(const camber_scene* scene, int node, const char* property,
                                double* out);
CAMBER_API int camber_scene_set(camber_scene* scene, int node, const char* property, double value);
/* Puts a node, such as a look target, somewhere in the world. A follower stays on its path. */
CAMBER_API int camber_scene_set_position(camber_scene* scene, int node, const double world[3]);
/* Only a follower that was spawned. */
CAMBER_API int camber_scene_remove(camber_scene* scene, int follower);

/* Adds a follower, and returns its id. Given a follower, it is one like that at its start, without
 * its children. Given a path, it stands at the start of that, with a speed of 0. */
CAMBER_API int camber_scene_spawn(camber_scene* scene, int node);

/* NOLINTEND(readability-identifier-naming, modernize-use-using) */
#ifdef __cplusplus
}
#endif
#endif
