// Comes before every shader. Positions are in world axes, relative to the eye.

layout(std140) uniform Frame {
    mat4 sceneProjection;   // Its depth range hugs the opaque scene.
    mat4 overlayProjection; // Its depth range is the camera's.
    vec4 viewport;          // Origin and size, in device pixels.
    vec4 viewRight;         // To the picture's edge at depth 1; w: the camera's near clip.
    vec4 viewUp;            // Likewise; w: the far clip.
    vec4 viewForward;       // w: 1 in perspective, 0 if orthographic.
    vec4 lens;              // A pixel is x * depth + y long; z: pixel ratio; w: see visibility().
    vec4 depthMap;          // The depth buffer holds x + y * depth + z / depth.
    vec4 sun;               // Towards it; w: exposure.
    vec4 haze;              // The horizon's colour.
};

uniform sampler2D sceneDepth;

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 result; // Premultiplied.
#endif

float depthAt(vec2 pixel)
{
    return texelFetch(sceneDepth, ivec2(clamp(pixel, vec2(0.0), viewport.zw - 1.0)), 0).r;
}

// 1 if the scene is at or beyond `limit` anywhere around a pixel, else 0. Ground that a point lies
// on always falls away on some side, however flat the angle, so it never hides the point.
float visibility(vec2 pixel, float limit)
{
    vec2 rising = vec2(lens.w);
    vec2 falling = vec2(lens.w, -lens.w);
    float furthest = max(max(depthAt(pixel + rising), depthAt(pixel - rising)),
                         max(depthAt(pixel + falling), depthAt(pixel - falling)));
    return step(min(limit, 1.0), furthest);
}

vec4 premultiplied(vec4 color)
{
    return vec4(color.rgb * color.a, color.a);
}

vec4 pixelToClip(vec2 pixel)
{
    return vec4(pixel / viewport.zw * 2.0 - 1.0, 0.0, 1.0);
}

// Light is worked out on squared colours, which are close enough to linear.
vec3 displayed(vec3 light)
{
    return sqrt(light * sun.w);
}

#ifdef VERTEX
// Which of a quad's four vertices this is, as -1 or 1 each way.
vec2 quadCorner()
{
    return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}
#endif
