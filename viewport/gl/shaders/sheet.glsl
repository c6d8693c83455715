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
#else
    vec3 at = corner.xyz;
    tint = premultiplied(color);
    place = vec4(0.0, 0.0, dot(at, viewForward.xyz), corner.w);
#endif
    gl_Position = overlayProjection * vec4(at, 1.0);
}
#else
uniform sampler2D image;

void main()
{
    result = tint * (inFront(place.z, lens.w, gl_FragCoord.xy - viewport.xy) ? 1.0 : place.w);
#ifdef IMAGE
    result *= texture(image, place.xy);
#endif
}
#endif
