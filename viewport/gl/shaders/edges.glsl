// Morphological antialiasing (Reshetov 2009) of the steps in the depth buffer. Multisampling costs
// a software rasteriser three times the frame, and this leaves textures and shading sharp.

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main()
{
    gl_Position = vec4(corner, 0.0, 1.0);
}
#else
uniform sampler2D image;

const float longestStair = 12.0;

// Follows an edge. x: how many pixels it runs on; y: 1 if it then turns into this pixel's row.
vec2 follow(vec2 pixel, vec2 along, vec2 across, float here, float jump)
{
    for (float run = 1.0; run < longestStair; ++run) {
        float ours = depthAt(pixel + run * along);
        float theirs = depthAt(pixel + run * along + across);
        if ((theirs - ours) / jump < 0.4)
            return vec2(run - 0.5, step(0.5, (ours - here) / jump));
    }
    return vec2(longestStair, 0.0);
}

void main()
{
    vec2 pixel = gl_FragCoord.xy - viewport.xy;
    float here = depthAt(pixel);
    vec2 ahead = vec2(depthAt(pixel + vec2(1.0, 0.0)), depthAt(pixel + vec2(0.0, 1.0))) - here;
    vec2 behind = vec2(depthAt(pixel - vec2(1.0, 0.0)), depthAt(pixel - vec2(0.0, 1.0))) - here;
    // Depth is linear across a plane, so a bend in it is an edge.
    vec2 bend = abs(ahead + behind);
    float onePixel = lens.x * (depthMap.x - here) * viewForward.w + lens.y * depthMap.y;
    if (max(bend.x, bend.y) < 5.0 * onePixel + 1e-6)
        discard;

    vec2 axis = bend.x > bend.y * 1.2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    bool forwards = abs(dot(ahead, axis)) > abs(dot(behind, axis));
    vec2 across = forwards ? axis : -axis;
    float jump = dot(forwards ? ahead : behind, axis);
    vec2 one = follow(pixel, axis.yx, across, here, jump);
    vec2 other = follow(pixel, -axis.yx, across, here, jump);
    vec2 nearer = one.x + 0.01 * other.y < other.x + 0.01 * one.y ? one : other;
    float share = nearer.y * max(0.5 - nearer.x / (one.x + other.x), 0.0);
    share = max(share, 0.25 / (one.x + other.x));

    ivec2 beside = ivec2(clamp(pixel + across, vec2(0.0), viewport.zw - 1.0));
    result = mix(texelFetch(image, ivec2(pixel), 0), texelFetch(image, beside, 0), share);
}
#endif
