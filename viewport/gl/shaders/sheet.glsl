// Unlit, blended triangles: a DrawList's own, or with IMAGE the square of a picture.
VARYING vec4 tint;
VARYING vec4 place; // Texture coordinates, depth, and opacity when hidden.

#ifdef VERTEX
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 color;

uniform mat4x3 model;
uniform float opacity;

void main()
{
#ifdef IMAGE
    vec3 at = model * vec4(corner.xy - 0.5, 0.0, 1.0);
    tint = vec4(opacity);
    place = vec4(corner.xy, dot(at, viewForward.xyz), 0.0);
    gl_Position = sceneProjection * vec4(at, 1.0);
#else
    vec3 at = corner.xyz;
    tint = premultiplied(color);
    place = vec4(0.0, 0.0, dot(at, viewForward.xyz), corner.w);
    gl_Position = overlayProjection * vec4(at, 1.0);
#endif
}
#else
uniform sampler2D image;

void main()
{
#ifdef IMAGE
    bool withinClips = place.z >= viewRight.w && place.z <= viewUp.w;
    // Magnified, a texel is a square, blended with its neighbour over just one pixel.
    vec2 size = vec2(textureSize(image, 0));
    vec2 seam = floor(place.xy * size + 0.5);
    vec2 narrowed = (place.xy * size - seam) / clamp(fwidth(place.xy) * size, 1e-5, 1.0);
    vec2 uv = (seam + clamp(narrowed, -0.5, 0.5)) / size;
    result = tint * textureGrad(image, uv, dFdx(place.xy), dFdy(place.xy)) * float(withinClips);
#else
    // A little nearer than it is, so that a triangle that lies on the ground shows.
    float depth = place.z - lens.w * (lens.x * place.z + lens.y);
    float limit = depthMap.x + depthMap.y * depth + depthMap.z / max(depth, 1e-9) - 4e-7;
    result = tint * max(step(min(limit, 1.0), depthAt(gl_FragCoord.xy - viewport.xy)), place.w);
#endif
}
#endif
